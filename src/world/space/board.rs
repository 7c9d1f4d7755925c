//! A board of fixed size, one bit a cell.
//!
//! The rows lie end to end in one array, with a spare row above and below and at least two spare
//! bits after each row. Those spare cells are dead, except during a step, when `rim` fills them
//! with what lies beyond the board. The stepping loop therefore never meets an edge.

use std::ops::Range;

use super::{Cells, Edge, Strip, Visitor};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};

/// Spare words at the end, so that the engine may read and write whole vectors.
const SLACK: usize = 8;

#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    pub edge: Edge,
    pub words: Vec<u64>,
}

impl Board {
    pub fn new(rows: usize, cols: usize, edge: Edge) -> Result<Self, Stop> {
        let advice = "Use a smaller board, or plane(), which has no size and stores only what is alive.";
        limits::at_most(rows.max(cols) as u64, limits::BOARD_SIDE, "rows or columns for a board", advice)?;
        limits::at_most(rows as u64 * cols as u64, limits::BOARD_CELLS, "cells for a board", advice)?;
        let mut board = Self { rows, cols, edge, words: Vec::new() };
        let length = board.row_start(rows as isize + 1) + SLACK;
        limits::reserve(length * size_of::<u64>())?;
        board.words = vec![0; length];
        Ok(board)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn area(&self) -> Rect {
        Rect::new(Point::ORIGIN, self.rows as i64, self.cols as i64)
    }

    /// The words from one row to the next.
    pub fn stride(&self) -> usize {
        (self.cols + 2).div_ceil(64)
    }

    /// Where a row begins in `words`. Row -1 is the spare one; the bit before a row is its column -1.
    pub fn row_start(&self, row: isize) -> usize {
        1 + (row + 1) as usize * self.stride()
    }

    pub fn row_words(&self, rows: Range<usize>) -> Range<usize> {
        self.row_start(rows.start as isize)..self.row_start(rows.end as isize)
    }
}

impl Cells for Board {
    fn get(&self, point: Point) -> bool {
        let col = point.col as usize;
        self.area().contains(point)
            && self.words[self.row_start(point.row as isize) + col / 64] >> (col % 64) & 1 == 1
    }

    fn paint(&mut self, strip: Strip, alive: bool) -> Result<(), Stop> {
        if strip.bits == 0 {
            return Ok(());
        }
        #[cfg(test)]
        assert!(self.area().covers(strip.bounds()));
        let skipped = strip.bits.trailing_zeros();
        let col = (strip.start.col + i64::from(skipped)) as usize;
        let first = self.row_start(strip.start.row as isize) + col / 64;
        let bits = u128::from(strip.bits >> skipped) << (col % 64);
        for (word, bits) in self.words[first..].iter_mut().zip([bits as u64, (bits >> 64) as u64]) {
            *word = if alive { *word | bits } else { *word & !bits };
        }
        Ok(())
    }

    fn population(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    fn bounds(&self) -> Rect {
        self.strips(self.area()).map(Strip::bounds).fold(Rect::default(), Rect::union)
    }

    fn visit(&self, area: Rect, visitor: Visitor) -> Result<(), Stop> {
        self.strips(area).try_for_each(visitor)
    }
}

impl Board {
    fn strips(&self, area: Rect) -> impl Iterator<Item = Strip> {
        let area = Some(area.intersection(self.area())).filter(|area| !area.is_empty()).unwrap_or_default();
        let words = area.left as usize / 64..(area.right as usize).div_ceil(64);
        (area.top..area.bottom).flat_map(move |row| {
            let start = self.row_start(row as isize);
            words.clone().filter_map(move |word| {
                Strip { start: Point::new(row, word as i64 * 64), bits: self.words[start + word] }
                    .within(area)
            })
        })
    }
}
