//! Proves and counts, in one pass, what most soups end as: things of period 1 or 2, and spaceships that are
//! clear of them. Anything else is left to the general proof.

use std::rc::Rc;

use super::separating::identify;
use crate::base::geometry::Rect;
use crate::world::analysis::alone::trajectory_if_small;
use crate::world::analysis::cycle::{Motion, Trajectory};
use crate::world::analysis::islands::{INTERACTING, groups};
use crate::world::engine::tiles::Runner;
use crate::world::grid::GridError;
use crate::world::rule::Rule;
use crate::world::space::{Cells, Strip, Tiles};

pub enum Look {
    /// The apgcodes in each group of cells.
    Settled(Vec<Rc<[String]>>),
    ShipOnItsWay,
    NotPlain,
}

/// The rule is isotropic.
pub fn look_at(tiles: &Tiles, rule: Rule, runner: &mut Runner) -> Result<Look, GridError> {
    let groups = groups(&tiles.list()?, INTERACTING)?;
    let (mut core, mut ships, mut places) = (tiles.clone(), Vec::new(), Vec::new());
    for group in &groups {
        match trajectory_if_small(group, rule)? {
            Some(ship) if ship.motion.moves() => {
                group.iter().try_for_each(|&cell| core.paint(Strip::cell(cell), false))?;
                ships.push(ship);
            }
            // Whatever its neighbours do to it in the other phase, it stays within a cell of this one.
            Some(_) => places.push(Rect::around(group.iter().copied()).grown(1)),
            None => return Ok(Look::NotPlain),
        }
    }
    runner.run(&mut core, rule, 2);
    if !core.schedule.awake.is_empty() {
        return Ok(Look::NotPlain);
    }
    for (index, ship) in ships.iter().enumerate() {
        if !places.iter().all(|&envelope| ship.stays_clear_of(Trajectory { envelope, motion: Motion::STILL }))
        {
            return Ok(Look::ShipOnItsWay);
        }
        if !ships[..index].iter().all(|&other| ship.stays_clear_of(other)) {
            return Ok(Look::NotPlain);
        }
    }
    let codes = groups.iter().map(|group| identify(group, rule)).collect::<Result<Option<_>, _>>()?;
    Ok(codes.map_or(Look::NotPlain, Look::Settled))
}
