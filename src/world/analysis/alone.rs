//! What a group of cells would do if it were alone, remembered by its shape.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::cycle::{Motion, Trajectory, find_motion};
use super::islands::{INTERACTING, groups};
use crate::base::geometry::{Point, Rect};
use crate::world::grid::{Grid, GridError};
use crate::world::rule::Rule;

/// A larger group is seldom one object, and would take long to follow.
pub const SMALL_GROUP: usize = 100;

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

pub fn trajectory_if_small(cells: &[Point], rule: Rule) -> Result<Option<Trajectory>, GridError> {
    if cells.len() <= SMALL_GROUP { trajectory_alone(cells, rule) } else { Ok(None) }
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
