//! Reads a table of named columns from CSV, in the forms that spreadsheets save it in, and writes one.

mod fields;
mod records;
#[cfg(test)]
mod tests;
mod writing;

pub use fields::{DecimalMark, Field, unguarded};
pub use records::{Record, commonest};
pub use writing::to_csv;

use super::limits::{self, Stop};
use super::text::{counted, quoted, with_plain_line_ends};

const SUMMARIES: [&str; 7] = ["total", "totals", "grand total", "sum", "mean", "average", "median"];

/// What is otherwise worked out from the file.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    pub separator: Option<u8>,
    pub decimal_mark: Option<DecimalMark>,
    /// The line that has the columns' names.
    pub header: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Remark {
    line: usize,
    cause: String,
}

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("it is empty\nIts first row should name the columns.")]
    Empty,
    #[error(transparent)]
    At(#[from] Remark),
    #[error(transparent)]
    Stop(#[from] Stop),
}

pub struct Sheet {
    pub names: Vec<String>,
    /// Each has a field for every name.
    pub rows: Vec<Vec<Field>>,
    /// Where the file could have been meant another way.
    pub doubts: Vec<Remark>,
}

/// Every row that has something in it, as text.
pub fn rows(text: &str) -> Result<Vec<Record>, SheetError> {
    Ok(records::split(&with_plain_line_ends(text), None)?.1)
}

pub fn read(text: &str, hints: Hints) -> Result<Sheet, SheetError> {
    let (separator, records) = records::split(&with_plain_line_ends(text), hints.separator)?;
    let mut doubts = Vec::new();
    let start = match hints.header {
        Some(line) => records.iter().position(|record| record.line == line).ok_or_else(|| Remark {
            line,
            cause: "there is no row here\nGive the line that names the columns.".into(),
        })?,
        None if records
            .iter()
            .flat_map(|record| &record.fields)
            .all(|field| field.trim_matches([',', ';']).is_empty()) =>
        {
            return Err(SheetError::Empty);
        }
        None => find_header(&records, &mut doubts)?,
    };
    let (header, body) = (&records[start], &records[start + 1..]);
    let columns = columns(header, body)?;
    doubts.extend(body.iter().find(|record| record.fields.len() < header.width()).map(|record| Remark {
        line: record.line,
        cause: format!(
            "this row has {}, but there are {} columns\nThe rest are read as ().",
            counted(record.fields.len() as u64, "value"),
            header.width()
        ),
    }));
    if separator.is_none() && hints.separator.is_none() {
        doubts.extend(other_separator(header, body).map(|separator| Remark {
            line: header.line,
            cause: format!(
                "this is read as one column\nIf it is several, give #{{ separator: \"{separator}\" }}."
            ),
        }));
    }
    let is_summary =
        |field: &String| SUMMARIES.contains(&field.trim_end_matches(':').to_lowercase().as_str());
    let summaries = body.iter().skip(1).rev().take_while(|record| record.fields.iter().any(is_summary));
    doubts.extend(summaries.last().map(|record| Remark {
        line: record.line,
        cause: "this row seems to sum up the others, but it is read as one of them\nrows.pop() takes the last row off.".into(),
    }));
    let mark = match hints.decimal_mark {
        Some(mark) => mark,
        None => fields::decimal_mark(body, separator, &mut doubts)?,
    };
    let mut rows = Vec::new();
    for record in body {
        limits::check()?;
        rows.push(columns.iter().map(|&(index, _)| Field::read(record.field(index), mark)).collect());
    }
    for (column, (_, name)) in columns.iter().enumerate() {
        doubts.extend(make_alike(&mut rows, column).map(|row| Remark {
            line: body[row].line,
            cause: format!(
                "the column {} has numbers, but {} is read as text\nIf there is no value, leave it empty.",
                quoted(name),
                quoted(body[row].field(columns[column].0))
            ),
        }));
    }
    Ok(Sheet { names: columns.into_iter().map(|(_, name)| name).collect(), rows, doubts })
}

/// One that no spreadsheet uses, but that parts the names and every row alike, and sets numbers free.
fn other_separator(header: &Record, body: &[Record]) -> Option<char> {
    ['|', ' '].into_iter().find(|&separator| {
        let parts =
            |record: &Record| record.field(0).split(separator).filter(|part| !part.is_empty()).count();
        let has_number =
            |record: &Record| record.field(0).split(separator).any(|part| fields::is_number(part.trim()));
        parts(header) > 1
            && body.iter().all(|record| parts(record) == parts(header))
            && body.iter().any(has_number)
    })
}

/// The first row that is as wide as most. Those before it are titles.
fn find_header(records: &[Record], doubts: &mut Vec<Remark>) -> Result<usize, Remark> {
    let numbers = |record: &Record| record.fields.iter().filter(|field| fields::is_number(field)).count();
    let usual = records::commonest(records.iter().map(Record::width));
    let is_title = |index: usize| match records.get(index + 1) {
        None => false,
        Some(_) if records[index].width() < usual => true,
        // One cell alone, or a row above an empty one, is a title if what follows could name the columns.
        Some(next) => {
            let has_numbers_under = || records.get(index + 2).is_some_and(|below| numbers(below) > 0);
            let is_set_apart = records[index].filled() == 1 || next.line > records[index].line + 1;
            is_set_apart && numbers(next) == 0 && has_numbers_under()
        }
    };
    let start = (0..records.len()).find(|&index| !is_title(index)).unwrap_or(0);
    let (header, advice) = (
        &records[start],
        "If it does not, add a row of names to the file, or give their line as the option `header`.",
    );
    let remark = |cause: String| Remark { line: header.line, cause };
    match records[..start].last() {
        Some(above) if numbers(header) > 0 && above.width() > 1 => Ok(start - 1),
        _ if numbers(header) == header.filled() => Err(remark(
            "this row should name the columns, but it has only numbers\n\
             Put a row of names above it, with the same separator between them as the numbers have."
                .into(),
        )),
        above => {
            if numbers(header) > 0 || above.is_some_and(|above| above.filled() > 1) {
                doubts.push(remark(format!("this row is taken to name the columns\n{advice}")));
            }
            Ok(start)
        }
    }
}

/// The place and the name of each. One with neither a name nor a value is left out.
fn columns(header: &Record, body: &[Record]) -> Result<Vec<(usize, String)>, Remark> {
    if let Some(long) = body.iter().find(|record| record.width() > header.width()) {
        return Err(Remark {
            line: long.line,
            cause: format!(
                "this row has {} values, but line {} names {}\n\
                 Name every column, and put quotes round a value that has a comma in it.",
                long.width(),
                header.line,
                counted(header.width() as u64, "column")
            ),
        });
    }
    let (mut columns, mut taken) = (Vec::new(), std::collections::BTreeSet::new());
    for (index, name) in header.fields.iter().enumerate() {
        let name = match fields::unguarded(name) {
            "" if body.iter().all(|record| record.field(index).is_empty()) => continue,
            "" => format!("column {}", index + 1),
            name => name.to_owned(),
        };
        if !taken.insert(name.clone()) {
            let cause = format!("two columns are called {}\nGive each a name of its own.", quoted(&name));
            return Err(Remark { line: header.line, cause });
        }
        columns.push((index, name));
    }
    Ok(columns)
}

/// A spreadsheet saves 2.0 as 2, which would then divide as a whole number does. Gives the first row
/// with text, if the column has a fair share of numbers.
fn make_alike(rows: &mut [Vec<Field>], column: usize) -> Option<usize> {
    if rows.iter().any(|row| matches!(row[column], Field::Decimal(_))) {
        for row in rows.iter_mut() {
            if let Field::Whole(number) = row[column] {
                row[column] = Field::Decimal(number as f64);
            }
        }
    }
    let is_text = |row: &Vec<Field>| matches!(row[column], Field::Text(_));
    let numbers =
        rows.iter().filter(|row| matches!(row[column], Field::Whole(_) | Field::Decimal(_))).count();
    rows.iter().position(is_text).filter(|_| 5 * numbers >= rows.iter().filter(|row| is_text(row)).count())
}
