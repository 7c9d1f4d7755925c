//! Cuts a periodic group of cells into the objects that do not need each other. Two blocks side by
//! side are two objects; the twelve bars of a pulsar are one.

use rustc_hash::FxHashSet;

use super::code_of;
use super::cycle::{Motion, find_motion, phases};
use super::islands::groups;
use crate::engine::reference::count_neighbors;
use crate::geometry::{Point, Rect};
use crate::grid::{Grid, GridError};
use crate::limits;
use crate::rule::Rule;

/// Up to this many islands, every way of splitting them is tried. Beyond it, one at a time.
const ISLANDS_TO_COMBINE: usize = 12;

/// The apgcodes of the objects in `cells`, or `None` if they do not repeat within `longest`.
pub fn objects(cells: &[Point], rule: Rule, longest: u64) -> Result<Option<Vec<String>>, GridError> {
    let grid = Grid::from_points(cells.iter().copied(), rule)?;
    let Some(motion) = find_motion(&grid, 1, longest)? else { return Ok(None) };
    let mut whole: Vec<FxHashSet<Point>> =
        phases(&grid, motion.period + 1)?.into_iter().map(FxHashSet::from_iter).collect();
    let (mut islands, mut codes) = (groups(cells, 1)?, Vec::new());

    let mut take_out = |part: &[Point], whole: &mut Vec<FxHashSet<Point>>| -> Result<bool, GridError> {
        let Some(history) = history_if_independent(part, whole, rule, motion)? else { return Ok(false) };
        for (all, own) in whole.iter_mut().zip(history) {
            own.iter().for_each(|cell| _ = all.remove(cell));
        }
        codes.push(code(part, rule, motion)?);
        Ok(true)
    };
    let mut kept = Vec::new();
    for island in islands {
        if island.len() == whole[0].len() || !take_out(&island, &mut whole)? {
            kept.push(island);
        }
    }
    islands = kept;
    'smaller: while (4..=ISLANDS_TO_COMBINE).contains(&islands.len()) {
        let mut subsets: Vec<u32> = (1..1 << islands.len())
            .filter(|set: &u32| (2..=islands.len() / 2).contains(&(set.count_ones() as usize)))
            .collect();
        subsets.sort_by_key(|set| set.count_ones());
        for set in subsets {
            let chosen = |index: &usize| set >> index & 1 == 1;
            let part: Vec<Point> =
                (0..islands.len()).filter(chosen).flat_map(|index| islands[index].clone()).collect();
            if take_out(&part, &mut whole)? {
                islands = (0..islands.len())
                    .filter(|index| !chosen(index))
                    .map(|index| islands[index].clone())
                    .collect();
                continue 'smaller;
            }
        }
        break;
    }
    codes.push(code(&islands.concat(), rule, motion)?);
    Ok(Some(codes))
}

fn code(cells: &[Point], rule: Rule, whole: Motion) -> Result<String, GridError> {
    let grid = Grid::from_points(cells.iter().copied(), rule)?;
    let motion = find_motion(&grid, 1, whole.period)?.unwrap_or(whole);
    Ok(code_of(&phases(&grid, motion.period)?, motion))
}

/// The phases of `part`, if it runs alone just as it does in the whole, and so does the rest.
fn history_if_independent(
    part: &[Point],
    whole: &[FxHashSet<Point>],
    rule: Rule,
    motion: Motion,
) -> Result<Option<Vec<Vec<Point>>>, GridError> {
    let mut grid = Grid::from_points(part.iter().copied(), rule)?;
    let mut history = vec![grid.cells()?];
    for pair in whole.windows(2) {
        limits::check()?;
        grid.step(1)?;
        let (before, after) = (&history[history.len() - 1], grid.cells()?);
        if !after.iter().all(|cell| pair[1].contains(cell)) {
            return Ok(None);
        }
        // Only next to the part can the rest miss it.
        let in_rest = |all: &FxHashSet<Point>, own: &[Point], cell| {
            all.contains(&cell) && own.binary_search(&cell).is_err()
        };
        let is_unaffected = |cell: Point| {
            let was_alive = |cell| in_rest(&pair[0], before, cell);
            rule.next(was_alive(cell), count_neighbors(cell, was_alive)) == in_rest(&pair[1], &after, cell)
        };
        if !before.iter().flat_map(|&cell| Rect::cell(cell).grown(1).points()).all(is_unaffected) {
            return Ok(None);
        }
        history.push(after);
    }
    let returns =
        history[0].iter().map(|&cell| cell + motion.shift).eq(history[history.len() - 1].iter().copied());
    Ok(returns.then_some(history))
}
