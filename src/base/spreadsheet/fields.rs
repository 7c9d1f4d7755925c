//! What one field holds, which for a number depends on the country that the file comes from.

use super::Remark;
use super::records::Record;
use crate::base::numbers::shifted;
use crate::base::text::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Empty,
    Whole(i64),
    Decimal(f64),
    Truth(bool),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    pub const NAMES: [(&str, Self); 2] = [(".", Self::Point), (",", Self::Comma)];

    fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }

    fn symbol(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }
}

/// Such as -1,234.5, 1E+06 or 35%. A code with a zero first, such as 007, is none.
fn number(text: &str, mark: DecimalMark) -> Option<Field> {
    let (is_percentage, text) = text.strip_suffix('%').map_or((false, text), |rest| (true, rest.trim_end()));
    let unsigned = text.strip_prefix(['-', '+', '−']).unwrap_or(text);
    let (whole, rest) = unsigned.split_at(unsigned.find([mark.symbol(), 'e', 'E']).unwrap_or(unsigned.len()));
    let mut groups = whole.split([mark.other().symbol(), '\'', '’', '\u{a0}', '\u{202f}']);
    let first = groups.next()?;
    let is_grouped_well = (1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3);
    let is_digits = first.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits || first != whole && !is_grouped_well || first.starts_with('0') && whole != "0" {
        return None;
    }
    let sign = if text.starts_with(['-', '−']) { "-" } else { "" };
    let digits: String = whole.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
    let plain = format!("{sign}{digits}{}", rest.replace(mark.symbol(), "."));
    let decimal = plain.parse::<f64>().ok().filter(|number| number.is_finite())?;
    Some(match plain.parse() {
        _ if is_percentage => Field::Decimal(shifted(decimal, -2)),
        Ok(whole) => Field::Whole(whole),
        Err(_) => Field::Decimal(decimal),
    })
}

pub fn is_number(text: &str) -> bool {
    DecimalMark::NAMES.iter().any(|&(_, mark)| number(text, mark).is_some())
}

pub fn starts_as_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// Without the `'` that keeps a spreadsheet from running it as a formula.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| starts_as_formula(rest)).unwrap_or(text)
}

impl Field {
    pub(super) fn read(text: &str, mark: DecimalMark) -> Self {
        number(text, mark).or_else(|| number(text, mark.other())).unwrap_or_else(|| match text {
            "" => Self::Empty,
            "true" | "True" | "TRUE" => Self::Truth(true),
            "false" | "False" | "FALSE" => Self::Truth(false),
            _ => Self::Text(unguarded(text).to_owned()),
        })
    }
}

/// It decides only numbers such as 1,234, which can be read both ways. The others are the evidence.
pub(super) fn decimal_mark(
    body: &[Record],
    separator: Option<u8>,
    doubts: &mut Vec<Remark>,
) -> Result<DecimalMark, Remark> {
    let (mut has_points, mut has_commas, mut two_faced) = (false, false, Vec::new());
    for record in body {
        for field in record.fields.iter().filter(|field| field.contains(['.', ','])) {
            match (number(field, DecimalMark::Point), number(field, DecimalMark::Comma)) {
                (Some(_), Some(_)) => two_faced.push((record.line, field)),
                (as_point, as_comma) => {
                    has_points |= as_point.is_some();
                    has_commas |= as_comma.is_some();
                }
            }
        }
    }
    let Some(&(line, field)) = two_faced.first() else { return Ok(DecimalMark::Point) };
    let remark = |line: usize, cause: String| Remark {
        line,
        cause: format!(
            "{cause}\nSay which mark starts the decimals: #{{ decimal: \",\" }} or #{{ decimal: \".\" }}"
        ),
    };
    let with = |symbol: char| two_faced.iter().find(|(_, field)| field.contains(symbol));
    match (has_points, has_commas) {
        (true, false) => Ok(DecimalMark::Point),
        (false, true) => Ok(DecimalMark::Comma),
        // Where commas part the columns, a point starts the decimals.
        (false, false) if separator == Some(b',') => Ok(DecimalMark::Point),
        (false, false) if with('.').is_none() || with(',').is_none() => {
            let mark = if field.contains(',') { DecimalMark::Comma } else { DecimalMark::Point };
            if !matches!((mark, separator), (DecimalMark::Comma, Some(b';')) | (DecimalMark::Point, None)) {
                doubts.push(remark(line, format!("{} is read as having three decimals", quoted(field))));
            }
            Ok(mark)
        }
        _ => Err(remark(
            line,
            format!("{} could have decimals or thousands, since the file has both marks", quoted(field)),
        )),
    }
}
