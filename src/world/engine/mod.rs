//! Advancing a space by some generations. `many` does so for rules that are not binary.

mod answers;
mod board;
mod cycle;
mod hashlife;
mod kernel;
mod legs;
mod lender;
mod look_up;
pub mod many;
mod novelty;
mod plane;
mod recent;
pub mod reference;
#[cfg(test)]
mod tests;
pub mod tiles;
mod wiring;

use std::rc::Rc;

use crate::base::limits::Stop;
use crate::world::rule::Rule;
use crate::world::space::{Digits, Space};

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

/// For a binary rule. All or nothing: after a `Stop`, the space is as it was.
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
    Ok(many::plainly(space, &Digits::default(), rule, 0..generations)?.0)
}
