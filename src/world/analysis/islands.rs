//! Groups of cells that lie close together.

use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::limits::{self, Stop};

/// Cells this close share a neighbour, and so can affect each other.
pub const INTERACTING: i64 = 2;

/// Cells of one row, each within reach of the next.
struct Run {
    row: i64,
    first: i64,
    last: i64,
    /// How many cells it has.
    length: usize,
}

/// Sets that can be joined. The smallest member stands for each.
pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn root(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    pub fn join(&mut self, first: usize, second: usize) {
        let (first, second) = (self.root(first), self.root(second));
        self.0[first.max(second)] = first.min(second);
    }
}

/// Joins cells that are at most `reach` rows and columns apart. Takes and gives reading order.
pub fn groups(cells: &[Point], reach: i64) -> Result<Vec<Vec<Point>>, Stop> {
    let runs: Vec<Run> = cells
        .chunk_by(|left, right| left.row == right.row && right.col - left.col <= reach)
        .map(|run| Run {
            row: run[0].row,
            first: run[0].col,
            last: run[run.len() - 1].col,
            length: run.len(),
        })
        .collect();
    let mut sets = Sets::new(runs.len());
    // For each row above, the first run that can still be near; these only ever move forwards.
    let mut cursors = vec![0; reach as usize];
    for (index, run) in runs.iter().enumerate() {
        limits::check()?;
        for (up, cursor) in (1..).zip(&mut cursors) {
            while (runs[*cursor].row, runs[*cursor].last) < (run.row - up, run.first - reach) {
                *cursor += 1;
            }
            let is_near =
                |&near: &usize| (runs[near].row, runs[near].first) <= (run.row - up, run.last + reach);
            (*cursor..index).take_while(is_near).for_each(|near| sets.join(near, index));
        }
    }
    let (mut groups, mut group_of, mut rest) = (Vec::<Vec<Point>>::new(), vec![0; runs.len()], cells);
    for (index, run) in runs.iter().enumerate() {
        let first = sets.root(index);
        if first == index {
            group_of[index] = groups.len();
            groups.push(Vec::new());
        }
        groups[group_of[first]].extend(rest.split_off(..run.length).unwrap_or_default());
    }
    Ok(groups)
}

/// The cells at (0, 0) in reading order, turned the one way that all their turnings and mirror
/// images share. Whatever is worked out from this does not depend on how they lay.
pub fn upright(cells: &[Point]) -> Vec<Point> {
    let frame = Rect::around(cells.iter().copied());
    let turned = |symmetry: Symmetry| {
        let mut turned: Vec<Point> =
            cells.iter().map(|&cell| symmetry.apply(cell, frame) - frame.corner()).collect();
        turned.sort_unstable();
        turned
    };
    Symmetry::all().map(turned).min().unwrap_or_default()
}
