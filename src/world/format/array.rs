//! Array literals from C, Java, Python and Rhai: `{{0,1},{1,0}}` or `[[0, 1], [1, 0]]`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Reading;
use super::coordinates::AMBIGUOUS_PAIRS;
use super::rows::{self, cell_word};
use crate::base::lines::{Fault, Line, lines};
use crate::base::text::{self, quoted};
use crate::world::grid::Grid;

static COMMENT: LazyLock<Regex> =
    LazyLock::new(|| text::pattern(r#"(?s)"[^"\n]*"|'[^'\n]*'|/\*.*?\*/|//[^\n]*|#[^\n]*"#));
/// An opening bracket, then the start of a row: another bracket and a cell, or a string of cells.
static START: LazyLock<Regex> = LazyLock::new(|| {
    text::pattern(r#"(?i)[\[{(]\s*(?:[\[{(]\s*(?:-?\d|true|false|["'].["'])|["'][-.01ox*#_ ]{2,}["'])"#)
});
static DECLARED_SIZE: LazyLock<Regex> =
    LazyLock::new(|| text::pattern(r"\[\s*(\d+)\s*\]\s*\[\s*(\d+)\s*\]\s*=\s*$"));
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| text::pattern(r#"[\[\]{}()]|"[^"\n]*"|'[^'\n]*'|[^\s,\[\]{}()]+"#));

pub fn read(text: &str) -> Option<Result<Reading, Fault>> {
    if !text.contains(['[', '{', '(']) {
        return None;
    }
    // Comments become their line ends, so that line numbers stay true.
    let code = COMMENT.replace_all(text, |found: &regex_lite::Captures| match &found[0] {
        string if string.starts_with(['"', '\'']) => string.to_owned(),
        comment => comment.matches('\n').collect(),
    });
    let start = START.find(&code)?.start();
    Some(read_literal(&code, start))
}

fn read_literal(code: &str, start: usize) -> Result<Reading, Fault> {
    let skipped_lines = code[..start].matches('\n').count();
    let mut tokens = lines(&code[start..]).flat_map(|line| {
        TOKEN
            .find_iter(line.text)
            .map(move |token| Line { number: line.number + skipped_lines, text: token.as_str() })
    });
    let (mut rows, mut depth) = (Vec::<(Line, Vec<Line>)>::new(), 0);
    for token in tokens.by_ref() {
        match (token.text, depth) {
            ("[" | "{" | "(", 0 | 1) => {
                rows.extend((depth == 1).then(|| (token, Vec::new())));
                depth += 1;
            }
            ("]" | "}" | ")", _) => depth -= 1,
            (string, 1) if string.len() > 2 && string.starts_with(['"', '\'']) => {
                let inside = string.get(1..string.len() - 1).unwrap_or_default();
                rows.push((
                    token,
                    inside.split_inclusive(|_| true).map(|text| Line { text, ..token }).collect(),
                ));
            }
            (_, 2) if let Some((_, cells)) = rows.last_mut() => cells.push(token),
            _ => {
                return Err(token.fault(format!(
                    "{} is not a row of the array\nEach row needs its own brackets: [[0, 1], [1, 0]]",
                    quoted(token.text)
                )));
            }
        }
        if depth == 0 {
            break;
        }
    }
    let first_line = Line { number: skipped_lines + 1, text: "" };
    if depth != 0 {
        return Err(
            first_line.fault("the array that starts here is never closed\nCheck that it was copied whole.")
        );
    }
    let cells = cells_of(&rows)?;
    let before = &code[..start];
    if let Some(size) =
        DECLARED_SIZE.captures(&before[before.floor_char_boundary(start.saturating_sub(200))..])
        && (size[1].parse(), size[2].parse()) != (Ok(cells.len()), Ok(cells[0].len()))
    {
        return Err(first_line.fault(format!(
            "the array is declared as [{}][{}], but has {} rows of {}\n\
             Write out every row and cell, or correct the size.",
            &size[1],
            &size[2],
            cells.len(),
            cells[0].len()
        )));
    }
    let mut reading = Reading::new(Grid::from_rows(&cells)?, "array literal");
    if let Some(next) = tokens.next()
        && START.is_match(&code[next.text.as_ptr() as usize - code.as_ptr() as usize..])
    {
        reading.warnings.push(first_line.fault(
            "another array follows this one, and only the first was read\nPut it in a file of its own.",
        ));
    }
    Ok(reading)
}

fn cells_of(rows: &[(Line, Vec<Line>)]) -> Result<Vec<Vec<bool>>, Fault> {
    let value = |word: &Line| cell_word(word.text.trim_matches(['"', '\'']));
    if let Some(stray) = rows.iter().flat_map(|(_, words)| words).find(|word| value(word).is_none()) {
        let are_pairs = rows
            .iter()
            .all(|(_, words)| words.len() == 2 && words.iter().all(|word| word.text.parse::<i64>().is_ok()));
        return Err(if are_pairs {
            rows[0].0.fault(AMBIGUOUS_PAIRS)
        } else {
            rows::not_a_cell(*stray, stray.text)
        });
    }
    rows::check_symbols(
        rows[0].0,
        rows.iter().flat_map(|(_, words)| words).map(|word| word.text.trim_matches(['"', '\''])),
    )?;
    rows::check_lengths(rows.iter().map(|(line, words)| (*line, words.len())))?;
    Ok(rows.iter().map(|(_, words)| words.iter().filter_map(value).collect()).collect())
}
