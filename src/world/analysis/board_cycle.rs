//! On a board everything repeats in the end, so classifying is waiting for a state to come back.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cycle::{Motion, Patience};
use super::fate::Fate;
use crate::base::geometry::Point;
use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::grid::Grid;
use crate::world::space::Space;

/// Stepping and hashing this many words takes about as long as a visit to a tile.
const WORDS_PER_VISIT: u64 = 32;

pub fn classify(start: &Grid, patience: Patience) -> Result<Fate, Stop> {
    let meter = Meter::new("Watching", patience.generations);
    let (mut grid, mut first_seen) = (start.clone(), FxHashMap::default());
    let (mut now, slowness) = (0, if start.rule().has_many_states() { 32 } else { 1 });
    while let Some(board) = grid.space().board() {
        meter.update(now)?;
        let words = grid.sheets().filter_map(Space::board).map(|sheet| &sheet.words);
        // Equal hashes are only a hint, which running the cycle again confirms.
        if let Some(lifespan) = first_seen.insert(FxBuildHasher.hash_one(Vec::from_iter(words)), now)
            && grid.after(now - lifespan)?.same_cells(&grid)?
        {
            let (period, final_population) = (now - lifespan, grid.population());
            return Ok(match lifespan {
                _ if final_population == 0 && period == 1 => Fate::Dies { lifespan },
                0 => Fate::Repeats(Motion { period, shift: Point::ORIGIN }),
                _ => Fate::Settles { lifespan, period, shift: Some(Point::ORIGIN), final_population },
            });
        }
        let is_dead = || grid.population() == 0;
        if now >= patience.generations + u64::from(is_dead())
            || now * (slowness * board.words.len() as u64 / WORDS_PER_VISIT + 4) > patience.visits
        {
            break;
        }
        grid.step(1)?;
        now += 1;
    }
    Ok(Fate::Unknown { watched: now })
}
