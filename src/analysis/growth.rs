//! Evidence that a pattern grows for ever, and whether it does so as a gun.

use super::classify::Fate;
use super::cycle::{Course, Motion, divisors};
use super::islands::pick_out_ships;
use crate::geometry::Rect;
use crate::grid::{Combination, Grid, GridError};

/// The gain must have been the same for this many periods, and at least this many generations.
const PERIODS: usize = 8;
const GENERATIONS: usize = 480;

/// The shortest period over which the population has lately gained the same each time, or (as a
/// spacefiller does) the same amount more each time.
pub fn steady_gain(history: &[u64]) -> Option<u64> {
    let last = history.len() - 1;
    let holds = |period: usize| {
        let gain = |at: usize| history[at] as i64 - history[at - period] as i64;
        let speeding_up = |at: usize| gain(at) - gain(at - period);
        let window = (PERIODS * period).max(GENERATIONS);
        window + period <= last
            && gain(last) > 0
            && speeding_up(last) >= 0
            && (last + period - window..last)
                .rev()
                .all(|at| at >= 2 * period && speeding_up(at) == speeding_up(last))
            && (speeding_up(last) > 0 || gain(last) == gain(last - 1))
    };
    (1..=last / PERIODS).find(|&period| holds(period)).map(|period| period as u64)
}

/// For a pattern with a steady gain. `None` means that it is too early to say: what it has sent
/// out is still on its way towards the rest of it.
pub fn gun_or_growth(grid: &Grid, gain_period: u64) -> Result<Option<Fate>, GridError> {
    let (ships, rest) = pick_out_ships(&grid.cells()?, grid.rule())?;
    // The cells can repeat sooner than the population, whose ships change size, or later.
    let (mut later, mut done) = (grid.clone(), 0);
    for period in divisors(12 * gain_period).filter(|_| !ships.is_empty()) {
        later.step(period - done)?;
        done = period;
        if !rest.iter().all(|&cell| later.space().get(cell)) || later.population() <= grid.population() {
            continue;
        }
        // A gun is back as it was, and all that is new is spaceships that will meet nothing.
        let (new_ships, other) =
            pick_out_ships(&grid.combined(&later, Combination::EitherButNotBoth)?.cells()?, grid.rule())?;
        if other.is_empty() {
            let engine = Course { envelope: Rect::around(rest), motion: Motion::STILL };
            let is_free = |course: Course| {
                course.stays_clear_of(engine)
                    && new_ships.iter().all(|other| {
                        course.motion.keeps_pace_with(other.course.motion)
                            || course.stays_clear_of(other.course)
                    })
            };
            return Ok(new_ships.iter().all(|ship| is_free(ship.course)).then_some(Fate::Gun { period }));
        }
    }
    let is_spreading = !grid.bounds().covers(grid.after(gain_period.max(64))?.bounds());
    Ok(is_spreading.then_some(Fate::Grows))
}
