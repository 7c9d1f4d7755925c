//! Proof that a pattern has settled: it is a periodic core and some spaceships, and no two of those
//! will ever meet. That gives every later generation, and also says when the settling happened.

use super::alone::{pick_out_ships, trajectory_of};
use super::cycle::{Motion, Trajectory, common_multiple, find_motion};
use crate::base::geometry::{Point, Rect};
use crate::world::grid::{Grid, GridError};

pub struct Settled {
    parts: Vec<(Grid, Trajectory)>,
    /// The period of the whole.
    pub period: u64,
}

impl Settled {
    /// `stride` is the period that the population shows, which may be shorter than the true one.
    pub fn prove(grid: &Grid, stride: u64, longest: u64) -> Result<Option<Self>, GridError> {
        let (mut ships, mut core) = pick_out_ships(&grid.cells()?, grid.rule())?;
        let has_ships = !ships.is_empty();
        // A glider that is heading into the core may be a working part of it.
        loop {
            let still = Trajectory { envelope: Rect::around(core.iter().copied()), motion: Motion::STILL };
            let inside: Vec<_> =
                ships.extract_if(.., |ship| !ship.trajectory.stays_clear_of(still)).collect();
            if inside.is_empty() {
                break;
            }
            core.extend(inside.into_iter().flat_map(|ship| ship.cells));
        }
        let stride = ships.iter().map(|ship| ship.trajectory.motion.period).fold(stride, common_multiple);
        let longest = longest.max(12 * stride);
        let mut parts = Vec::new();
        let mut is_whole = ships.is_empty();
        if !core.is_empty() {
            let core = Grid::from_points(core, grid.rule())?;
            match find_motion(&core, stride.max(2), longest)? {
                Some(motion) => parts.push((core.clone(), trajectory_of(&core, motion)?)),
                None if is_whole => return Ok(None),
                None => is_whole = true,
            }
        }
        if has_ships && is_whole && parts.is_empty() {
            // The small ships may be the escorts of a large one.
            let Some(motion) = find_motion(grid, stride, 12 * stride)? else { return Ok(None) };
            return Ok(Some(Self {
                parts: vec![(grid.clone(), trajectory_of(grid, motion)?)],
                period: motion.period,
            }));
        }
        for ship in ships {
            parts.push((Grid::from_points(ship.cells, grid.rule())?, ship.trajectory));
        }
        let period = parts.iter().map(|(_, trajectory)| trajectory.motion.period).fold(1, common_multiple);
        let settled = Self { parts, period };
        // Parts that keep pace can be close, so they are tried out for a period instead.
        let is_proved = settled.parts.len() == 1
            || settled.trajectories_never_cross() && settled.matches(&grid.after(period)?, period as i64)?;
        Ok(is_proved.then_some(settled))
    }

    fn trajectories_never_cross(&self) -> bool {
        self.parts.iter().enumerate().all(|(index, (_, a))| {
            self.parts[..index]
                .iter()
                .all(|(_, b)| a.motion.keeps_pace_with(b.motion) || a.stays_clear_of(*b))
        })
    }

    /// The movement in one period, if all the parts move alike.
    pub fn shift(&self) -> Option<Point> {
        let mut shifts =
            self.parts.iter().map(|(_, trajectory)| trajectory.motion.shift_over(self.period as i64));
        let first = shifts.next()?;
        shifts.all(|shift| shift == first).then_some(first)
    }

    /// Whether `grid` is the parts as they would be `generations` later, or earlier if negative.
    pub fn matches(&self, grid: &Grid, generations: i64) -> Result<bool, GridError> {
        let mut expected = Vec::new();
        for (part, Trajectory { motion, .. }) in &self.parts {
            let phase = generations.rem_euclid(motion.period as i64);
            let shift = motion.shift_over(generations - phase);
            expected.extend(part.after(phase as u64)?.cells()?.into_iter().map(|cell| cell + shift));
        }
        Ok(expected.len() as u64 == grid.population()
            && expected.into_iter().all(|cell| grid.space().get(cell)))
    }
}
