//! Pictures with one character a cell: `.cells` files, and what people draw by hand.

use super::rows::{self, cell_symbol};
use super::{Fault, Line, Reading, lines};
use crate::geometry::Point;
use crate::grid::Grid;
use crate::limits;

/// A `.cells` file has comments that start with `!`. Every other line is a row, empty ones too.
pub fn read_cells(text: &str) -> Option<Result<Reading, Fault>> {
    let first = lines(text).find(|line| line.after("!").is_some() || is_row(line))?;
    first.after("!")?;
    let (comments, rest): (Vec<Line>, Vec<Line>) =
        lines(text).skip(first.number - 1).partition(|line| line.after("!").is_some());
    // After the last row, and an empty line or in words, come remarks.
    let end = rest.iter().rposition(|line| is_row(line) || resembles_row(line)).map_or(0, |last| last + 1);
    let comments = comments.iter().filter_map(|line| Some(line.after("!")?.trim().to_owned())).collect();
    let is_table = rest[..end]
        .iter()
        .any(|line| line.text.contains([',', ';']) || line.text.contains("0 ") || line.text.contains("1 "));
    if is_table || end == 0 && rest.iter().any(|line| !line.is_blank()) {
        return None;
    }
    Some(draw(&rest[..end]).map(|grid| Reading { comments, ..Reading::new(grid, "plain text (.cells)") }))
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
pub fn draw(rows: &[Line]) -> Result<Grid, Fault> {
    let drawn = || rows.iter().filter(|line| !line.is_blank());
    for line in drawn() {
        if let Some(stray) = line.text.trim().chars().find(|&symbol| cell_symbol(symbol).is_none()) {
            return Err(rows::not_a_cell(*line, &stray.to_string()));
        }
    }
    let Some(first) = drawn().next() else { return Ok(Grid::plane()) };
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
    let texts: Vec<String> = rows.iter().map(cells).collect();
    rows::check_symbols(*first, texts.iter().flat_map(|text| text.split_inclusive(|_| true)))?;
    if let Some((line, _)) = rows.iter().zip(&texts).find(|(_, text)| text.contains('\t')) {
        return Err(line
            .fault("a tab here stands for an unknown number of dead cells\nWrite a . for each dead cell."));
    }
    let spaced_out =
        !spaces_are_cells && texts.iter().all(|text| text.chars().skip(1).step_by(2).all(|gap| gap == ' '));
    let mut grid = Grid::plane();
    for (row, text) in (0..).zip(&texts) {
        limits::check()?;
        for (col, symbol) in (0..).zip(text.chars().step_by(if spaced_out { 2 } else { 1 })) {
            if cell_symbol(symbol) == Some(true) {
                grid.set(Point::new(row, col), true)?;
            }
        }
    }
    Ok(grid)
}
