//! Advancing a space by some generations. Engines know only alive and dead.

mod board;
mod hashlife;
mod kernel;
mod novelty;
mod plane;
pub mod reference;
#[cfg(test)]
mod tests;
pub mod tiles;

use std::rc::Rc;

use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::rule::Rule;
use crate::world::space::{Space, Strip};

/// The engine that a script asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    #[default]
    Auto,
    Reference,
    Tiles,
    HashLife,
}

impl Choice {
    pub const NAMES: [(&str, Self); 4] = [
        ("auto", Self::Auto),
        ("reference", Self::Reference),
        ("tiles", Self::Tiles),
        ("hashlife", Self::HashLife),
    ];
}

/// The engine that ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Reference,
    Board,
    Tiles,
    HashLife,
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reference => "reference",
            Self::Board => "board",
            Self::Tiles => "tiles",
            Self::HashLife => "hashlife",
        }
    }
}

/// All or nothing: after a `Stop`, the space is as it was.
pub fn advance(space: &mut Rc<Space>, rule: Rule, generations: u64, choice: Choice) -> Result<Engine, Stop> {
    let next = match (&**space, choice) {
        (_, Choice::Reference) => {
            *space = Rc::new(advance_plainly(space, rule, generations)?);
            return Ok(Engine::Reference);
        }
        (Space::Board(board), _) => Space::Board(board::advance(board, rule, generations)?),
        (_, Choice::HashLife) => plane::advance(Space::Tree(space.to_tree()?), rule, generations, false)?,
        (Space::Tiles(tiles), _)
            if generations <= plane::leg_length(tiles) && tiles.has_room_for(generations) =>
        {
            // Too short to be interrupted, so there is no need to work on a copy.
            crate::base::limits::check()?;
            if let Space::Tiles(tiles) = Rc::make_mut(space) {
                plane::run_leg(tiles, rule, generations);
            }
            return Ok(Engine::Tiles);
        }
        (_, Choice::Tiles) => plane::advance(Space::Tiles(space.to_tiles()?), rule, generations, false)?,
        (start, Choice::Auto) => plane::advance(start.clone(), rule, generations, true)?,
    };
    *space = Rc::new(next);
    Ok(match **space {
        Space::Board(_) => Engine::Board,
        Space::Tiles(_) => Engine::Tiles,
        Space::Tree(_) => Engine::HashLife,
    })
}

fn advance_plainly(space: &Space, rule: Rule, generations: u64) -> Result<Space, Stop> {
    let meter = Meter::new("Stepping", generations);
    let mut live: reference::Generation = space.list()?.into_iter().collect();
    for done in 1..=generations {
        live = match space.board() {
            Some(board) => reference::next_on_board(&live, rule, board.area(), board.edge),
            None => reference::next_on_plane(&live, rule),
        };
        meter.update(done)?;
    }
    let mut next = space.blank()?;
    live.into_iter().try_for_each(|cell| next.paint(Strip::cell(cell), true))?;
    Ok(next)
}
