//! Groups of cells that lie close together, and what each would do if it were alone.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::cycle::{Course, Motion, find_motion, phases};
use crate::geometry::{Point, Rect};
use crate::grid::{Grid, GridError};
use crate::limits::{self, Stop};
use crate::rule::Rule;

/// Cells this close share a neighbour, and so can affect each other.
pub const INTERACTING: i64 = 2;

/// Joins cells that are at most `reach` rows and columns apart. Takes and gives reading order.
pub fn groups(cells: &[Point], reach: i64) -> Result<Vec<Vec<Point>>, Stop> {
    fn root(parents: &mut [usize], mut item: usize) -> usize {
        while parents[item] != item {
            parents[item] = parents[parents[item]];
            item = parents[item];
        }
        item
    }
    let mut parents: Vec<usize> = (0..cells.len()).collect();
    // For each row above, the first cell that can still be near; these only ever move forwards.
    let mut cursors = vec![0; reach as usize + 1];
    for (index, &cell) in cells.iter().enumerate() {
        limits::check()?;
        for (up, cursor) in (0..).zip(&mut cursors) {
            while cells[*cursor] < cell + Point::new(-up, -reach) {
                *cursor += 1;
            }
            for near in (*cursor..index).take_while(|&near| cells[near] <= cell + Point::new(-up, reach)) {
                let (a, b) = (root(&mut parents, near), root(&mut parents, index));
                parents[a.max(b)] = a.min(b);
            }
        }
    }
    let (mut groups, mut group_of) = (Vec::<Vec<Point>>::new(), vec![0; cells.len()]);
    for (index, &cell) in cells.iter().enumerate() {
        let first = root(&mut parents, index);
        if first == index {
            group_of[index] = groups.len();
            groups.push(Vec::new());
        }
        groups[group_of[first]].push(cell);
    }
    Ok(groups)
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
    static COURSES: Memo<Option<Course>> = Memo::new();
}

/// The course of a group that repeats, by itself, within a short period.
pub fn course_alone(cells: &[Point], rule: Rule) -> Result<Option<Course>, GridError> {
    let course = COURSES.with(|memo| {
        memo.get(cells, rule, |shape| {
            let grid = Grid::from_points(shape.iter().copied(), rule)?;
            find_motion(&grid, 1, SHORT_PERIOD)?.map(|motion| course_of(&grid, motion)).transpose()
        })
    })?;
    Ok(course.map(|course| Course { envelope: course.envelope.moved(cells[0]), ..course }))
}

pub fn course_of(grid: &Grid, motion: Motion) -> Result<Course, GridError> {
    Ok(Course { envelope: Rect::around(phases(grid, motion.period)?.into_iter().flatten()), motion })
}

pub struct Ship {
    pub cells: Vec<Point>,
    pub course: Course,
}

/// Sorts cells into the small spaceships among them, and the rest in reading order.
pub fn pick_out_ships(cells: &[Point], rule: Rule) -> Result<(Vec<Ship>, Vec<Point>), GridError> {
    let (mut ships, mut rest) = (Vec::new(), Vec::new());
    for cells in groups(cells, INTERACTING)? {
        match if cells.len() <= 100 { course_alone(&cells, rule)? } else { None } {
            Some(course) if course.motion.moves() => ships.push(Ship { cells, course }),
            _ => rest.extend(cells),
        }
    }
    rest.sort_unstable();
    Ok((ships, rest))
}
