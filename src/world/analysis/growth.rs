//! Evidence that a pattern keeps growing, and whether it does so as a gun.
//!
//! Steady growth can end: a puffer may be heading for a block, and a sawtooth falls back again and
//! again. So the trend has to predict the population exactly, far ahead, where HashLife can leap.

use super::alone::pick_out_ships;
use super::cycle::{Motion, Trajectory, divisors};
use super::fate::Fate;
use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::grid::{Combination, Grid, GridError};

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

/// A round number of generations: far beyond those that it took to see the trend, and enough for
/// the slowest of the usual spaceships to cross the starting pattern many times.
pub fn far_enough(start: &Grid, now: u64) -> u64 {
    let size = start.bounds().height().max(start.bounds().width()) as u64;
    let least = now.max(size).saturating_mul(100).clamp(1_000_000, 10u64.pow(15));
    10u64.pow((least - 1).ilog10() + 1)
}

/// A steady gain, carried on.
pub struct Trend {
    now: u64,
    period: u64,
    population: i128,
    gain: i128,
    speeding_up: i128,
}

impl Trend {
    pub fn of(history: &[u64], period: u64) -> Self {
        let now = history.len() as u64 - 1;
        let [population, before, earlier] =
            [0, 1, 2].map(|back| i128::from(history[(now - back * period) as usize]));
        Self {
            now,
            period,
            population,
            gain: population - before,
            speeding_up: population - 2 * before + earlier,
        }
    }

    pub fn is_linear(&self) -> bool {
        self.speeding_up == 0
    }

    /// A generation up to about `far` at which the trend has failed, if there is one. `grid` is the
    /// pattern now. Leaps grow by a quarter, so little time is spent on whatever follows a break.
    pub fn first_break(&self, mut grid: Grid, far: u64) -> Result<Option<u64>, Stop> {
        let (meter, mut periods) = (Meter::new("Looking ahead", far), 0);
        grid.engine_choice = crate::world::engine::Choice::HashLife;
        while self.now + periods * self.period < far {
            let reached = self.now + periods * self.period;
            meter.update(reached)?;
            let leap = (reached / self.period / 4).next_power_of_two();
            periods += leap;
            grid.step(leap * self.period)?;
            let count = i128::from(periods);
            if i128::from(grid.population())
                != self.population + count * self.gain + count * (count + 1) / 2 * self.speeding_up
            {
                return Ok(Some(reached + leap * self.period));
            }
        }
        Ok(None)
    }
}

/// For a pattern with a steady gain. `None` means that it is too early to say: what it has sent
/// out is still on its way towards the rest of it.
pub fn gun_or_growth(grid: &Grid, gain_period: u64, watched: u64) -> Result<Option<Fate>, GridError> {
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
            let engine = Trajectory { envelope: Rect::around(rest), motion: Motion::STILL };
            let is_free = |trajectory: Trajectory| {
                trajectory.stays_clear_of(engine)
                    && new_ships.iter().all(|other| {
                        trajectory.motion.keeps_pace_with(other.trajectory.motion)
                            || trajectory.stays_clear_of(other.trajectory)
                    })
            };
            return Ok(new_ships.iter().all(|ship| is_free(ship.trajectory)).then_some(Fate::Gun { period }));
        }
    }
    let is_spreading = !grid.bounds().covers(grid.after(gain_period.max(64))?.bounds());
    Ok(is_spreading.then_some(Fate::Grows { watched, front: None }))
}
