//! Pictures with one character a cell: `.cells` files, and what people draw by hand.

use super::rows::{self, cell_symbol};
use super::{Reading, remarks};
use crate::base::geometry::Point;
use crate::base::limits;
use crate::base::lines::{Fault, Line, lines};
use crate::world::grid::Grid;

const DASHES: [char; 2] = ['–', '—'];

/// A `.cells` file has comments that start with `!`. Every other line is a row, empty ones too.
pub fn read_cells(text: &str) -> Option<Result<Reading, Fault>> {
    let first = lines(text).find(|line| line.after("!").is_some() || is_row(line))?;
    first.after("!")?;
    let (comments, mut rest): (Vec<Line>, Vec<Line>) =
        lines(text).skip(first.number - 1).partition(|line| line.after("!").is_some());
    if let Err(fault) = remarks::settle_keys(&mut rest) {
        return Some(Err(fault));
    }
    let warnings = remarks::separate(&mut rest, resembles_row);
    // After the last row, and an empty line or in words, come remarks.
    let end = rest.iter().rposition(|line| is_row(line) || resembles_row(line)).map_or(0, |last| last + 1);
    let comments = comments.iter().filter_map(|line| Some(line.after("!")?.trim().to_owned())).collect();
    let is_table = rest[..end]
        .iter()
        .any(|line| line.text.contains([',', ';']) || line.text.contains("0 ") || line.text.contains("1 "));
    if is_table || end == 0 && rest.iter().any(|line| !line.is_blank()) {
        return None;
    }
    // The format itself lets any row leave out its last dead cells, so `draw` has nothing to add.
    Some(draw(&rest[..end], "plain text (.cells)").map(|reading| Reading { comments, warnings, ..reading }))
}

pub fn is_row(line: &Line) -> bool {
    !line.is_blank() && line.text.trim().chars().all(|symbol| cell_symbol(symbol).is_some())
}

/// Mostly cells: a row with a slip in it, which must not be taken for a title or a remark.
pub fn resembles_row(line: &Line) -> bool {
    let visible = || line.text.chars().filter(|symbol| !symbol.is_whitespace());
    let cells = visible().filter(|&symbol| cell_symbol(symbol).is_some()).count();
    let has_word = line
        .text
        .split(|symbol: char| !symbol.is_alphabetic() || cell_symbol(symbol).is_some())
        .any(|word| word.len() > 1);
    cells > 0 && cells * 2 >= visible().count() && !has_word
}

/// Puts the rows on the plane, with the first one's first character at (0, 0).
pub fn draw(rows: &[Line], format: &'static str) -> Result<Reading, Fault> {
    let drawn = || rows.iter().filter(|line| !line.is_blank());
    for line in drawn() {
        if let Some(stray) = line.text.trim().chars().find(|&symbol| cell_symbol(symbol).is_none()) {
            return Err(rows::not_a_cell(*line, &stray.to_string()));
        }
    }
    let Some(first) = drawn().next() else { return Ok(Reading::new(Grid::plane(), format)) };
    // Where dead cells have a symbol of their own, spaces around a row are only indentation.
    let spaces_are_cells = !drawn()
        .any(|line| line.text.chars().any(|symbol| symbol != ' ' && cell_symbol(symbol) == Some(false)));
    let indent = |line: &Line| line.text.len() - line.text.trim_start_matches([' ', '\t']).len();
    let margin = drawn().map(indent).min().unwrap_or(0);
    let cells = |line: &Line| -> String {
        let text = if spaces_are_cells {
            line.text.get(margin..).unwrap_or_default().trim_end()
        } else {
            line.text.trim()
        };
        text.to_owned()
    };
    let texts = with_dashes_undone(rows.iter().map(cells).collect());
    rows::check_symbols(*first, texts.iter().flat_map(|text| text.split_inclusive(|_| true)))?;
    if let Some((line, _)) = rows.iter().zip(&texts).find(|(_, text)| text.contains('\t')) {
        return Err(line
            .fault("a tab here stands for an unknown number of dead cells\nWrite a . for each dead cell."));
    }
    let spaced_out =
        !spaces_are_cells && texts.iter().all(|text| text.chars().skip(1).step_by(2).all(|gap| gap == ' '));
    let mut reading = Reading::new(Grid::plane(), format);
    if !spaces_are_cells {
        reading.warnings.extend(check_rows(rows, &texts, spaced_out)?);
    }
    for (row, text) in (0..).zip(&texts) {
        limits::check()?;
        for (col, symbol) in (0..).zip(text.chars().step_by(if spaced_out { 2 } else { 1 })) {
            if cell_symbol(symbol) == Some(true) {
                reading.grid.set(Point::new(row, col), true)?;
            }
        }
    }
    Ok(reading)
}

/// A word processor makes one dash of two hyphens. They are put back if the rows then line up.
fn with_dashes_undone(texts: Vec<String>) -> Vec<String> {
    let line_up = |texts: &[String]| {
        let mut lengths = texts.iter().filter(|text| !text.is_empty()).map(|text| text.chars().count());
        lengths.next().is_none_or(|first| lengths.all(|length| length == first))
    };
    if line_up(&texts) || !texts.iter().any(|text| text.contains(DASHES)) {
        return texts;
    }
    let undone: Vec<String> = texts.iter().map(|text| text.replace(DASHES, "--")).collect();
    if line_up(&undone) { undone } else { texts }
}

/// For a picture whose dead cells have a symbol. Rows may all stop at their last live cell. But if some
/// go on and others do not, a cell may be missing anywhere in a short one.
fn check_rows(rows: &[Line], texts: &[String], spaced_out: bool) -> Result<Option<Fault>, Fault> {
    let drawn = || rows.iter().copied().zip(texts).filter(|(_, text)| !text.is_empty());
    if let Some((line, _)) = drawn().find(|(_, text)| text.contains(' ') && !spaced_out) {
        return Err(line.fault(
            "this row has a space in it, so it is not clear where its cells are\n\
             Take the space out, or put any remark on a line of its own.",
        ));
    }
    let is_alive = |symbol| cell_symbol(symbol) == Some(true);
    let is_written_in_full = drawn()
        .any(|(_, text)| text.contains(is_alive) && !text.ends_with(is_alive) || text.contains(DASHES));
    let length = |text: &str| text.chars().count().div_ceil(if spaced_out { 2 } else { 1 });
    // A lone dot is the usual way to write an empty row.
    let full_rows = drawn().filter(|(_, text)| *text != ".").map(|(line, text)| (line, length(text)));
    match rows::check_lengths(full_rows) {
        Err(fault)
            if is_written_in_full && texts.iter().any(|text| text.contains('-') || text.contains(DASHES)) =>
        {
            Err(fault)
        }
        Err(fault) if is_written_in_full || spaced_out => Ok(Some(Fault {
            cause: format!(
                "{}\nShort rows were filled out with dead cells on the right. Check that no cell is missing.",
                crate::base::text::cause(&fault.cause)
            ),
            ..fault
        })),
        _ => Ok(None),
    }
}
