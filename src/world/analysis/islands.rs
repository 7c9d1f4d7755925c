//! Groups of cells that lie close together, and what each would do if it were alone.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::cycle::{Motion, Trajectory, find_motion};
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::limits::{self, Stop};
use crate::world::grid::{Grid, GridError};
use crate::world::rule::Rule;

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

/// Remembers an answer for each shape, wherever on the plane it turns up.
pub struct Memo<T>(RefCell<FxHashMap<(Rule, Vec<Point>), T>>);

impl<T: Clone> Memo<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    /// `compute` is given the cells with the first one at (0, 0).
    pub fn get(
        &self,
        cells: &[Point],
        rule: Rule,
        compute: impl FnOnce(&[Point]) -> Result<T, GridError>,
    ) -> Result<T, GridError> {
        let key = (rule, cells.iter().map(|&cell| cell - cells[0]).collect::<Vec<_>>());
        if let Some(known) = self.0.borrow().get(&key) {
            return Ok(known.clone());
        }
        let answer = compute(&key.1)?;
        let mut known = self.0.borrow_mut();
        if known.len() > 20_000 {
            known.clear();
        }
        if cells.len() < 200 {
            known.insert(key, answer.clone());
        }
        Ok(answer)
    }
}

/// A lone group is watched for this long. It covers the spaceships that soups and guns make.
const SHORT_PERIOD: u64 = 32;

thread_local! {
    static TRAJECTORIES: Memo<Option<Trajectory>> = Memo::new();
}

/// The trajectory of a group that repeats, by itself, within a short period.
pub fn trajectory_alone(cells: &[Point], rule: Rule) -> Result<Option<Trajectory>, GridError> {
    let trajectory = TRAJECTORIES.with(|memo| {
        memo.get(cells, rule, |shape| {
            let grid = Grid::from_points(shape.iter().copied(), rule)?;
            find_motion(&grid, 1, SHORT_PERIOD)?.map(|motion| trajectory_of(&grid, motion)).transpose()
        })
    })?;
    Ok(trajectory
        .map(|trajectory| Trajectory { envelope: trajectory.envelope.moved(cells[0]), ..trajectory }))
}

/// A larger group is seldom one object, and would take long to follow.
pub fn trajectory_if_small(cells: &[Point], rule: Rule) -> Result<Option<Trajectory>, GridError> {
    const MOST_CELLS: usize = 100;
    if cells.len() <= MOST_CELLS { trajectory_alone(cells, rule) } else { Ok(None) }
}

pub fn trajectory_of(grid: &Grid, motion: Motion) -> Result<Trajectory, GridError> {
    let (mut grid, mut envelope) = (grid.clone(), Rect::default());
    for _ in 0..motion.period {
        envelope = envelope.union(grid.bounds());
        grid.step(1)?;
    }
    Ok(Trajectory { envelope, motion })
}

pub struct Ship {
    pub cells: Vec<Point>,
    pub trajectory: Trajectory,
}

/// Sorts cells into the small spaceships among them, and the rest in reading order.
pub fn pick_out_ships(cells: &[Point], rule: Rule) -> Result<(Vec<Ship>, Vec<Point>), GridError> {
    let (mut ships, mut rest) = (Vec::new(), Vec::new());
    for cells in groups(cells, INTERACTING)? {
        match trajectory_if_small(&cells, rule)? {
            Some(trajectory) if trajectory.motion.moves() => ships.push(Ship { cells, trajectory }),
            _ => rest.extend(cells),
        }
    }
    rest.sort_unstable();
    Ok((ships, rest))
}
