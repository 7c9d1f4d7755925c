//! Catagolue's names for objects, such as `xq4_153`: a kind, a number, then strips five rows high.

use super::Reading;
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::lines::{Fault, Line, lines};
use crate::base::text::quoted;
use crate::world::grid::Grid;
use crate::world::rule::Rule;

const STRIP_HEIGHT: i64 = 5;

/// The part after the `_`, if the word starts as an apgcode with cells does.
fn data(word: &str) -> Option<&str> {
    let (prefix, data) = word.split_once('_')?;
    let number = ["xs", "xp", "xq"].iter().find_map(|kind| prefix.strip_prefix(kind))?;
    number.parse::<u64>().is_ok().then_some(data)
}

pub fn is_apgcode(word: &str) -> bool {
    data(word).is_some()
}

pub fn read(text: &str) -> Option<Result<Reading, Fault>> {
    let without_cells = |word: &str| {
        word.starts_with("ov_")
            || word.starts_with("zz_")
            || word.contains('_')
                && word.strip_prefix("yl").is_some_and(|rest| rest.starts_with(char::is_numeric))
    };
    let mut codes = lines(text)
        .map(|line| (line, line.text.trim().to_lowercase()))
        .filter(|(_, word)| !word.contains(' ') && (is_apgcode(word) || without_cells(word)));
    let (line, code) = codes.next()?;
    Some(decode(line, &code).map(|grid| {
        let more = codes.next().map(|(second, _)| {
            second
                .fault("a second apgcode is here, and only the first was read\nPut it in a file of its own.")
        });
        Reading { warnings: more.into_iter().collect(), ..Reading::new(grid, "apgcode") }
    }))
}

fn decode(line: Line, code: &str) -> Result<Grid, Fault> {
    let data = data(code).ok_or_else(|| {
        line.fault(format!(
            "the apgcode {} names a kind of pattern but holds no cells\n\
             Only codes that start with xs, xp or xq do. Use the pattern's RLE.",
            quoted(code)
        ))
    })?;
    let malformed = |cause: &str| {
        line.fault(format!("the apgcode {} {cause}\nCheck that it was copied whole.", quoted(code)))
    };
    let mut digits = data.chars().map(|character| {
        character
            .to_digit(36)
            .map(i64::from)
            .ok_or_else(|| malformed("has a character that is no letter or digit"))
    });
    let (mut cells, mut next) = (Vec::new(), Point::ORIGIN);
    while let Some(digit) = digits.next() {
        match digit? {
            column @ 0..32 => {
                cells.extend(
                    (0..STRIP_HEIGHT)
                        .filter(|row| column >> row & 1 == 1)
                        .map(|row| next + Point::new(row, 0)),
                );
                next.col += 1;
            }
            gap @ (32 | 33) => next.col += gap - 30,
            34 => next.col += 4 + digits.next().ok_or_else(|| malformed("ends in the middle of a gap"))??,
            _ => next = Point::new(next.row + STRIP_HEIGHT, 0),
        }
    }
    let stated_population =
        code.strip_prefix("xs").and_then(|rest| rest.split('_').next()?.parse::<usize>().ok());
    if data.is_empty() || stated_population.is_some_and(|stated| stated != cells.len()) {
        return Err(malformed("does not hold the cells that its start promises"));
    }
    Ok(Grid::from_points(cells, Rule::LIFE)?)
}

/// The standard data for an object: the shortest, then the first, over every phase and orientation.
pub fn canonical(phases: &[Vec<Point>]) -> String {
    let encodings =
        phases.iter().flat_map(|cells| Symmetry::all().map(move |symmetry| encode(cells, symmetry)));
    encodings
        .min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))
        .filter(|data| !data.is_empty())
        .unwrap_or("0".into())
}

fn encode(cells: &[Point], symmetry: Symmetry) -> String {
    let frame = Rect::around(cells.iter().copied());
    let mut columns = std::collections::BTreeMap::new();
    for cell in cells.iter().map(|&cell| symmetry.apply(cell, frame) - frame.corner()) {
        *columns.entry(Point::new(cell.row / STRIP_HEIGHT, cell.col)).or_insert(0) |=
            1 << (cell.row % STRIP_HEIGHT);
    }
    let digit = |value: i64| char::from_digit(value as u32, 36).expect("the value is below 36");
    let (mut data, mut next) = (String::new(), Point::ORIGIN);
    for (place, column) in columns {
        data.extend((next.row..place.row).map(|_| 'z'));
        let mut gap = place.col - if place.row == next.row { next.col } else { 0 };
        while gap > 0 {
            let part = gap.min(39);
            match part {
                1..=3 => data.push(['0', 'w', 'x'][part as usize - 1]),
                _ => data.extend(['y', digit(part - 4)]),
            }
            gap -= part;
        }
        data.push(digit(column));
        next = place + Point::new(0, 1);
    }
    data
}
