//! Formats that give positions: Life 1.05 (blocks of `*`), Life 1.06, and bare lists of pairs.

use super::surface::Surface;
use super::{Reading, remarks, rows};
use crate::base::geometry::Point;
use crate::base::limits;
use crate::base::lines::{Fault, Line, lines};
use crate::base::text::quoted;
use crate::world::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairOrder {
    RowCol,
    XY,
}

impl PairOrder {
    pub const NAMES: [(&str, Self); 3] =
        [("row col", Self::RowCol), ("x y", Self::XY), ("col row", Self::XY)];

    fn point(self, (first, second): (i64, i64)) -> Point {
        if self == Self::RowCol { Point::new(first, second) } else { Point::new(second, first) }
    }
}

/// How to read a bare list of number pairs.
#[derive(Clone, Copy, Debug)]
pub struct Pairs {
    pub order: PairOrder,
    /// The first pair is the size of a board, not a cell.
    pub size_line: bool,
}

pub const AMBIGUOUS_PAIRS: &str = "this is a list of number pairs, which could be (row, column) or (x, y)\n\
                                   Say which: load(file, #{ pairs: \"row col\" }) or #{ pairs: \"x y\" }.\n\
                                   If the first pair is the board's size, add size_line: true.\n\
                                   On the command line, these are --pairs and --size-line.";

/// The whole numbers of a text that has nothing else but separators and brackets.
pub fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|character: char| character.is_whitespace() || ",;()[]{}\"".contains(character));
    words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

pub fn pair(text: &str) -> Option<(i64, i64)> {
    numbers(text).and_then(|numbers| <[i64; 2]>::try_from(numbers).ok()).map(Into::into)
}

pub fn x_y(text: &str) -> Option<Point> {
    pair(text).map(|pair| PairOrder::XY.point(pair))
}

pub fn read_pairs(text: &str, options: Pairs) -> Result<Reading, Fault> {
    let (mut cells, mut warnings) = (Vec::new(), Vec::new());
    for line in lines(text).filter(|line| !line.is_blank()) {
        // A list in a program may start with `cells =`.
        let code = line.text.split('#').next().unwrap_or_default();
        let list = code
            .split_once('=')
            .filter(|(name, _)| name.trim_start().starts_with(char::is_alphabetic))
            .map_or(code, |(_, list)| list);
        match numbers(list) {
            Some(numbers) if numbers.len() % 2 == 0 => {
                cells.extend(numbers.chunks(2).map(|pair| (line, options.order.point((pair[0], pair[1])))));
            }
            None if list.trim_start_matches([' ', '\t', '"']).starts_with(char::is_alphabetic) => {
                let numbers =
                    code.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty());
                warnings.extend((numbers.count() > 1 && warnings.len() < 5).then(|| {
                    line.fault("this line has numbers, but it was taken for a remark and passed over\nIf they are a cell, take the words off. If not, start the line with #.")
                }));
            }
            _ => {
                return Err(line.fault(format!(
                    "{} is not a pair of whole numbers\nPut two numbers on each line.",
                    quoted(line.text)
                )));
            }
        }
    }
    let mut cells = cells.into_iter();
    let Some((first, size)) = cells.as_slice().first().copied() else {
        return Err(Fault::new(
            None,
            "it has no number pairs\nLeave out the pairs option to read other formats.",
        ));
    };
    let mut grid = Grid::plane();
    if options.size_line {
        cells.next();
        grid = Grid::board(size.row, size.col).map_err(|error| first.fault(error))?;
    }
    for (line, cell) in cells {
        grid.set(cell, true).map_err(|error| line.fault(error))?;
    }
    Ok(Reading { warnings, ..Reading::new(grid, "number pairs") })
}

/// One reader serves both versions, because files often have the wrong one in their first line.
pub fn read_life(text: &str) -> Option<Result<Reading, Fault>> {
    let starts_block = |line: &Line| line.after("#P").and_then(pair).is_some();
    let first = lines(text).find(|line| line.after("#Life 1.0").is_some() || starts_block(line))?;
    let is_comment = |line: &Line| line.text.trim_start().starts_with('#');
    let start = lines(text).take(first.number).find(is_comment).unwrap_or(first);
    Some(read_life_from(lines(text).skip(start.number - 1)))
}

/// Whether a line of words starts with a row, or ends with a pair.
fn may_hold_cells(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    remarks::first_word(text).chars().all(|symbol| rows::cell_symbol(symbol).is_some())
        || words.iter().rev().take(2).all(|word| word.parse::<i64>().is_ok())
}

fn read_life_from<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Reading, Fault> {
    let mut reading = Reading::new(Grid::plane(), "Life 1.05");
    let (mut surface, mut cells, mut next_row) = (Surface::default(), Vec::new(), Point::ORIGIN);
    for line in lines.filter(|line| !line.is_blank()) {
        limits::check()?;
        let text = line.text.trim();
        if let Some(position) = line.after("#P") {
            next_row = x_y(position)
                .or(position.trim().is_empty().then_some(Point::ORIGIN))
                .ok_or_else(|| line.fault("cannot read this position\nIt should look like #P -3 5"))?;
        } else if let Some(rule) = line.after("#R") {
            surface = Surface::parse(rule.trim(), None).map_err(|cause| line.fault(cause))?;
        } else if text.eq_ignore_ascii_case("#N") {
            surface = Surface::default();
        } else if text.starts_with('#') {
            reading.comments.extend(
                ["#D", "#C", "#N", "#O"]
                    .iter()
                    .find_map(|tag| line.after(tag))
                    .map(|comment| comment.trim().to_owned()),
            );
        } else if let Some(cell) = x_y(text) {
            reading.format = "Life 1.06";
            cells.push((line, cell));
        } else if let Some(row) = text
            .chars()
            .map(rows::cell_symbol)
            .collect::<Option<Vec<bool>>>()
            .filter(|_| numbers(text).is_none())
        {
            cells.extend(
                (0..)
                    .zip(row)
                    .filter(|(_, alive)| *alive)
                    .map(|(col, _)| (line, next_row + Point::new(0, col))),
            );
            next_row = next_row + Point::new(1, 0);
        } else if text.starts_with(char::is_alphabetic) && text.contains(' ') && !may_hold_cells(text) {
            reading.comments.push(text.to_owned());
        } else {
            return Err(line.fault(format!(
                "{} is neither a row of . and * nor a pair of numbers\n\
                 Correct the line, or start it with #D if it is a remark.",
                quoted(text)
            )));
        }
    }
    let origin = surface.origin();
    reading.grid = surface.grid;
    for (line, cell) in cells {
        reading.grid.set(origin + cell, true).map_err(|error| line.fault(error))?;
    }
    Ok(reading)
}
