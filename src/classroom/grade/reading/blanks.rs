//! Grids whose dead cells are spaces. Nothing shows where such a grid begins, so the starting board
//! is looked for first, and the later grids are taken to be laid out like it.

use super::FoundGrid;
use crate::classroom::grade::assignment::Cells;
use crate::world::format::Line;
use crate::world::format::rows::cell_symbol;

/// Where a grid's cells are in its lines.
#[derive(Clone, Copy)]
struct Layout {
    symbol: char,
    left: usize,
    pitch: usize,
    height: usize,
    width: usize,
}

impl Layout {
    fn cells(self, lines: &[Vec<char>]) -> Cells {
        lines[..self.height]
            .iter()
            .map(|line| {
                (0..self.width)
                    .map(|col| line.get(self.left + col * self.pitch) == Some(&self.symbol))
                    .collect()
            })
            .collect()
    }

    /// What is on a line besides live cells: a row number, a border, or a heading.
    fn skeleton(self, line: &[char]) -> String {
        let is_cell = |(at, symbol): &(usize, &char)| {
            **symbol == self.symbol && (self.left..self.left + self.width * self.pitch).contains(at)
        };
        line.iter()
            .enumerate()
            .filter(|place| !is_cell(place) && !place.1.is_whitespace())
            .map(|(_, symbol)| symbol)
            .collect()
    }
}

pub fn find(all: &[Line], start: &Cells) -> Vec<FoundGrid> {
    let (height, width) = (start.len(), start[0].len());
    // Empty rows at the very end may have been trimmed away.
    let lines: Vec<Vec<char>> = all
        .iter()
        .map(|line| line.text.chars().take(200 + 4 * width).collect())
        .chain(vec![Vec::new(); height])
        .collect();
    let Some((top, layout)) = find_start(&lines, start) else { return Vec::new() };
    let skeletons: Vec<String> = lines.iter().map(|line| layout.skeleton(line)).collect();
    let below_heading =
        |first: usize| skeletons[..first].iter().rev().take(height).position(|skeleton| !skeleton.is_empty());
    let (mut grids, mut first) = (Vec::new(), top);
    while first < all.len() {
        let is_framed = !skeletons[top].is_empty();
        if skeletons[first..first + height] == skeletons[top..top + height]
            && (is_framed
                || first == top
                || below_heading(first).is_some() && below_heading(first) == below_heading(top))
        {
            let columns = vec![(0..width).map(|col| layout.left + col * layout.pitch + 1).collect(); height];
            grids.push(FoundGrid {
                cells: layout.cells(&lines[first..]),
                line: first + 1,
                has_row_numbers: skeletons[top].contains(char::is_numeric),
                columns,
            });
            first += height;
        } else {
            first += 1;
        }
    }
    grids
}

/// The first line of the starting board, found by lining up its first live cell with each symbol.
fn find_start(lines: &[Vec<char>], start: &Cells) -> Option<(usize, Layout)> {
    let (row, col) = start
        .iter()
        .enumerate()
        .find_map(|(row, cells)| Some((row, cells.iter().position(|alive| *alive)?)))?;
    (0..=lines.len() - start.len()).find_map(|top| {
        let symbols = lines[top + row]
            .iter()
            .enumerate()
            .filter(|(_, symbol)| cell_symbol(**symbol) == Some(true))
            .take(3);
        let mut layouts = symbols.flat_map(|(at, &symbol)| {
            (1..=4).filter_map(move |pitch| {
                Some(Layout {
                    symbol,
                    left: at.checked_sub(col * pitch)?,
                    pitch,
                    height: start.len(),
                    width: start[0].len(),
                })
            })
        });
        Some((top, layouts.find(|layout| layout.cells(&lines[top..]) == *start)?))
    })
}
