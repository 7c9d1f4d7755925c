//! Cuts a periodic group of cells into the objects that do not need each other. Two blocks side by
//! side are two objects; the twelve bars of a pulsar are one.
//!
//! An object is a set of islands that, alone, runs just as it does in the whole. What is left may
//! not: of four blocks in a square, any three give birth to a cell between them.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use super::alone::Memo;
use super::cycle::{Motion, code_of, find_motion, phases};
use super::islands::{INTERACTING, Sets, groups, upright};
use crate::base::geometry::{Point, Rect};
use crate::base::limits;
use crate::world::grid::{Grid, GridError};
use crate::world::rule::{Occasion, Rule, Shape};

/// Sets times cells: how long to look for the smallest company in which an island can run.
const MOST_TO_TRY: usize = 64_000;

thread_local! {
    static CODES: Memo<String> = Memo::new();
}

/// The cells in each generation of a period, and in the first of the next.
type History = Vec<Vec<Point>>;

struct Whole {
    rule: Rule,
    motion: Motion,
    history: Vec<FxHashSet<Point>>,
}

/// The apgcodes of the objects in `cells`, or `None` if they do not repeat within `longest`.
pub fn objects(cells: &[Point], rule: Rule, longest: u64) -> Result<Option<Vec<String>>, GridError> {
    let Some(motion) = find_motion(&Grid::from_points(cells.iter().copied(), rule)?, 1, longest)? else {
        return Ok(None);
    };
    let cells = upright(cells);
    let grid = Grid::from_points(cells.iter().copied(), rule)?;
    let motion = find_motion(&grid, 1, motion.period)?.unwrap_or(motion);
    let history = phases(&grid, motion.period + 1)?.into_iter().map(FxHashSet::from_iter).collect();
    let mut whole = Whole { rule, motion, history };
    let (mut parts, mut entangled) = (Vec::new(), Vec::new());
    for island in groups(&cells, 1)? {
        match whole.history_alone(&island)?.filter(|history| whole.is_unaffected_by(history)) {
            Some(history) => {
                for (all, own) in whole.history.iter_mut().zip(history) {
                    own.iter().for_each(|cell| _ = all.remove(cell));
                }
                parts.push(island);
            }
            None => entangled.push(island),
        }
    }
    parts.extend(whole.split(entangled)?);
    parts.iter().map(|part| whole.code(part)).collect::<Result<_, _>>().map(Some)
}

impl Whole {
    fn code(&self, cells: &[Point]) -> Result<String, GridError> {
        let compute = |cells: &[Point]| {
            let grid = Grid::from_points(cells.iter().copied(), self.rule)?;
            let motion = find_motion(&grid, 1, self.motion.period)?.unwrap_or(self.motion);
            Ok(code_of(&phases(&grid, motion.period)?, motion))
        };
        CODES.with(|memo| memo.get(cells, self.rule, compute))
    }

    /// The phases of `part`, if alone it stays within the whole and comes back with it.
    fn history_alone(&self, part: &[Point]) -> Result<Option<History>, GridError> {
        let mut grid = Grid::from_points(part.iter().copied(), self.rule)?;
        let mut history = vec![grid.cells()?];
        for all in &self.history[1..] {
            limits::check()?;
            grid.step(1)?;
            let cells = grid.cells()?;
            if cells.is_empty() || !cells.iter().all(|cell| all.contains(cell)) {
                return Ok(None);
            }
            history.push(cells);
        }
        let returns = history[0]
            .iter()
            .map(|&cell| cell + self.motion.shift)
            .eq(history[history.len() - 1].iter().copied());
        Ok(returns.then_some(history))
    }

    /// Whether the rest runs the same without a part. Only next to the part can it be missed.
    fn is_unaffected_by(&self, part: &History) -> bool {
        let in_rest = |phase: usize, cell| {
            self.history[phase].contains(&cell) && part[phase].binary_search(&cell).is_err()
        };
        (1..part.len()).all(|phase| {
            let was_alive = |cell| in_rest(phase - 1, cell);
            let mut near = part[phase - 1].iter().flat_map(|&cell| Rect::cell(cell).grown(1).points());
            near.all(|cell| {
                let around = Shape::around(cell, |near| was_alive(near).into());
                self.rule.next_state(&around, Occasion::default()) == u8::from(in_rest(phase, cell))
            })
        })
    }

    /// Joins each island that cannot run alone to as few others as will do.
    fn split(&self, islands: Vec<Vec<Point>>) -> Result<Vec<Vec<Point>>, GridError> {
        if islands.len() < 2 {
            return Ok(islands);
        }
        let mut parts = Parts::new(islands);
        for island in 0..parts.cells.len() {
            let mut part = island;
            while !parts.cells[part].is_empty() && self.history_alone(&parts.cells[part])?.is_none() {
                let company =
                    self.smallest_company(&mut parts, part)?.unwrap_or_else(|| parts.beside(&[part]));
                if company.is_empty() {
                    // It needs something that is far away in this phase.
                    return Ok(vec![parts.all_cells()]);
                }
                part = parts.join(part, &company);
            }
        }
        // Parts that each run alone may still make cells together that none makes by itself.
        let mut counts = vec![0; self.history.len()];
        for part in parts.cells.iter().filter(|part| !part.is_empty()) {
            let history = self.history_alone(part)?.unwrap_or_default();
            counts.iter_mut().zip(history).for_each(|(count, phase)| *count += phase.len());
        }
        if !counts.into_iter().eq(self.history.iter().map(FxHashSet::len)) {
            return Ok(vec![parts.all_cells()]);
        }
        Ok(parts.cells.into_iter().filter(|part| !part.is_empty()).collect())
    }

    fn smallest_company(&self, parts: &mut Parts, part: usize) -> Result<Option<Vec<usize>>, GridError> {
        let (mut waiting, mut seen) = (VecDeque::from([vec![part]]), BTreeSet::new());
        while let Some(set) = waiting.pop_front() {
            for other in parts.beside(&set) {
                let mut larger = [&set[..], &[other]].concat();
                larger.sort_unstable();
                if !seen.insert(larger.clone()) {
                    continue;
                }
                let cells: Vec<Point> =
                    larger.iter().flat_map(|&part| parts.cells[part].iter().copied()).collect();
                if self.history_alone(&cells)?.is_some() {
                    return Ok(Some(larger));
                }
                if seen.len() * cells.len() > MOST_TO_TRY {
                    return Ok(None);
                }
                waiting.push_back(larger);
            }
        }
        Ok(None)
    }
}

/// Islands, some of which have been joined.
struct Parts {
    sets: Sets,
    /// Those of an island that has been joined to an earlier one are with that one.
    cells: Vec<Vec<Point>>,
    island_at: FxHashMap<Point, usize>,
}

impl Parts {
    fn new(islands: Vec<Vec<Point>>) -> Self {
        let numbered = islands
            .iter()
            .enumerate()
            .flat_map(|(index, island)| island.iter().map(move |&cell| (cell, index)));
        Self { sets: Sets::new(islands.len()), island_at: numbered.collect(), cells: islands }
    }

    /// The other parts that share a neighbour with one of these.
    fn beside(&mut self, parts: &[usize]) -> Vec<usize> {
        let near = parts
            .iter()
            .flat_map(|&part| &self.cells[part])
            .flat_map(|&cell| Rect::cell(cell).grown(INTERACTING).points());
        let others: BTreeSet<usize> =
            near.filter_map(|cell| self.island_at.get(&cell)).map(|&island| self.sets.root(island)).collect();
        others.into_iter().filter(|other| !parts.contains(other)).collect()
    }

    fn join(&mut self, part: usize, others: &[usize]) -> usize {
        let first = others.iter().copied().fold(part, usize::min);
        for other in others.iter().copied().chain([part]).filter(|&other| other != first) {
            let cells = std::mem::take(&mut self.cells[other]);
            self.cells[first].extend(cells);
            self.sets.join(first, other);
        }
        first
    }

    fn all_cells(self) -> Vec<Point> {
        self.cells.concat()
    }
}
