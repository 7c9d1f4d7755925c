//! The period and speed of a puffer or a rake.
//!
//! Leave the spaceships out, and wait until all that lies still has come back: what has gone is the front. It
//! has a period when everything near it is found again further on, and again after many such periods.

use super::alone::pick_out_ships;
use super::cycle::{Motion, divisors};
use super::fate::Front;
use crate::base::geometry::{Point, Rect};
use crate::world::grid::{Grid, GridError};

/// Round the front, so that the start of its trail must match too.
const MARGIN: i64 = 24;
const PERIODS_TO_CONFIRM: u64 = 256;
const MOST_CELLS: u64 = 300_000;

/// `grid` gains the same number of cells in every `gain_period`.
pub fn front_of(grid: &Grid, gain_period: u64) -> Result<Option<Front>, GridError> {
    let longest = 12 * gain_period;
    // At first the front may still be close to where it started.
    for wait in [0, 8 * longest] {
        let grid = grid.after(wait)?;
        if grid.population() > MOST_CELLS {
            break;
        } else if let Some(front) = front_within(&grid, longest)? {
            return Ok(Some(front));
        }
    }
    Ok(None)
}

fn cells_in(grid: &Grid, area: Rect) -> Result<Vec<Point>, GridError> {
    let mut cells = Vec::new();
    grid.space().visit(area, &mut |strip| {
        cells.extend(strip.points());
        Ok(())
    })?;
    cells.sort_unstable();
    Ok(cells)
}

/// Its period divides `longest`.
fn front_within(grid: &Grid, longest: u64) -> Result<Option<Front>, GridError> {
    let end = grid.after(longest)?;
    let (_, rest) = pick_out_ships(&grid.cells()?, grid.rule())?;
    let front: Vec<Point> = rest.iter().copied().filter(|&cell| !end.space().get(cell)).collect();
    let Some(&first) = front.first().filter(|_| end.population() <= 10 * MOST_CELLS) else { return Ok(None) };
    let window = Rect::around(front.iter().copied()).grown(MARGIN);
    let seen = cells_in(grid, window)?;
    let is_back = |later: &Grid, shift: Point| {
        Ok::<_, GridError>(
            front.iter().all(|&cell| later.space().get(cell + shift))
                && cells_in(later, window.moved(shift))?
                    .into_iter()
                    .eq(seen.iter().map(|&cell| cell + shift)),
        )
    };
    let (mut later, mut done) = (grid.clone(), 0);
    for period in divisors(longest) {
        later.step(period - std::mem::replace(&mut done, period))?;
        for cell in cells_in(&later, Rect::cell(first).grown(period as i64))? {
            let motion = Motion { period, shift: cell - first };
            let far = period * PERIODS_TO_CONFIRM;
            if motion.moves()
                && is_back(&later, motion.shift)?
                && is_back(&grid.after(far)?, motion.shift_over(far as i64))?
            {
                let is_rake = pick_out_ships(&end.cells()?, grid.rule())?.1.len() <= rest.len();
                return Ok(Some(Front { motion, is_rake }));
            }
        }
    }
    Ok(None)
}
