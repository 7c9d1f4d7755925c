//! Advancing a space by some generations. Engines know only alive and dead.

mod board;
mod kernel;
pub mod reference;
#[cfg(test)]
mod tests;
pub mod tiles;

use std::cell::RefCell;
use std::rc::Rc;

use crate::limits::Stop;
use crate::progress::Task;
use crate::rule::Rule;
use crate::space::{Space, Strip, Tiles};

/// The engine that a script asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    #[default]
    Auto,
    Reference,
    Tiles,
}

impl Choice {
    pub const NAMES: [(&str, Self); 3] =
        [("auto", Self::Auto), ("reference", Self::Reference), ("tiles", Self::Tiles)];
}

/// The engine that ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Reference,
    Board,
    Tiles,
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reference => "reference",
            Self::Board => "board",
            Self::Tiles => "tiles",
        }
    }
}

/// A few milliseconds' worth: what is run without looking at Ctrl-C.
const VISITS_PER_LEG: u64 = 1 << 15;

thread_local! {
    static RUNNER: RefCell<tiles::Runner> = RefCell::default();
}

/// All or nothing: after a `Stop`, the space is as it was.
pub fn advance(space: &mut Rc<Space>, rule: Rule, generations: u64, choice: Choice) -> Result<Engine, Stop> {
    let (next, engine) = match (&**space, choice) {
        (_, Choice::Reference) => (advance_plainly(space, rule, generations)?, Engine::Reference),
        (Space::Board(board), _) => (Space::Board(board::advance(board, rule, generations)?), Engine::Board),
        (Space::Tiles(tiles), _) if !tiles.has_room_for(generations) => return Err(Stop::OffThePlane),
        (Space::Tiles(tiles), _) if generations <= leg_length(tiles) => {
            // Too short to be interrupted, so there is no need to work on a copy.
            crate::limits::check()?;
            if let Space::Tiles(tiles) = Rc::make_mut(space) {
                RUNNER.with_borrow_mut(|runner| runner.run(tiles, rule, generations))?;
            }
            return Ok(Engine::Tiles);
        }
        (Space::Tiles(tiles), _) => {
            (Space::Tiles(advance_tiles(tiles.clone(), rule, generations)?), Engine::Tiles)
        }
    };
    *space = Rc::new(next);
    Ok(engine)
}

/// An even number of generations that will take about `VISITS_PER_LEG` visits at most.
fn leg_length(tiles: &Tiles) -> u64 {
    (VISITS_PER_LEG / tiles.tiles.len() as u64).clamp(1, 128) * 2
}

fn advance_tiles(mut tiles: Tiles, rule: Rule, generations: u64) -> Result<Tiles, Stop> {
    let task = Task::new("Stepping", generations);
    let mut done = 0;
    while done < generations {
        let length = leg_length(&tiles).min(generations - done);
        RUNNER.with_borrow_mut(|runner| runner.run(&mut tiles, rule, length))?;
        done += length;
        if tiles.schedule.awake.is_empty() {
            done = generations - (generations - done) % 2;
        }
        task.update(done)?;
    }
    Ok(tiles)
}

fn advance_plainly(space: &Space, rule: Rule, generations: u64) -> Result<Space, Stop> {
    let task = Task::new("Stepping", generations);
    let mut live: reference::Generation = space.list()?.into_iter().collect();
    for done in 0..generations {
        task.update(done)?;
        live = match space.board() {
            Some(board) => reference::next_on_board(&live, rule, board.area(), board.edge),
            None => reference::next_on_plane(&live, rule),
        };
    }
    let mut next = space.blank()?;
    live.into_iter().try_for_each(|cell| next.paint(Strip::cell(cell), true))?;
    Ok(next)
}
