//! Runs the plane on tiles or HashLife, and changes between them when `lender` says so.
//!
//! While many tiles are awake, they run in bands on all cores.

use std::cell::RefCell;

use super::hashlife::{self, Allowance};
use super::lender::{self, Lender, Loss};
use super::tiles::Runner;
use super::tiles::bands::{Bands, LAP};
use crate::base::host;
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::rule::Rule;
use crate::world::space::{Cells, Space, Tiles, Tree};

/// A millisecond or two: what is run without looking at Ctrl-C.
const VISITS_PER_LEG: u64 = 1 << 15;
/// In generations.
const ROUND_FOR_HASHLIFE: u64 = 32;
const MOST_CELLS_FOR_TILES: u64 = 10_000_000;
/// For each thread. With fewer awake, the bands would spend their time trading.
const LEAST_TILES_FOR_A_BAND: usize = 70;
/// A visit that looks up its squares takes far longer, and trading no longer. So its tile counts for this many.
const WEIGHT_WITH_LOOK_UPS: usize = 3;
/// Cutting a plane into bands and joining them again, in visits for each tile.
const VISITS_TO_SHARE_A_TILE: u64 = 16;

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

/// An even number of generations that is over too soon to need interrupting.
pub fn leg_length(tiles: &Tiles) -> u64 {
    (VISITS_PER_LEG / tiles.tiles.len() as u64).clamp(1, 64) * 2
}

/// Gives the number of visits that it took.
pub fn run_leg(tiles: &mut Tiles, rule: Rule, generations: u64) -> u64 {
    RUNNER.with_borrow_mut(|runner| {
        let before = runner.visits;
        runner.run(tiles, rule, generations);
        runner.visits - before
    })
}

struct Race {
    rule: Rule,
    generations: u64,
    done: u64,
    meter: Meter,
    may_switch: bool,
    lender: Lender,
}

/// Starts with the engine that the space is stored for.
pub fn advance(mut space: Space, rule: Rule, generations: u64, may_switch: bool) -> Result<Space, Stop> {
    let (meter, lender) =
        (Meter::new("Stepping", generations), Lender::new(rule, matches!(space, Space::Tree(_))));
    let mut race = Race { rule, generations, done: 0, meter, may_switch, lender };
    while race.done < generations {
        space = match space {
            Space::Tree(tree) => race.on_tree(&tree)?,
            Space::Tiles(tiles) => race.on_tiles(tiles)?,
            board @ Space::Board(_) => return Ok(board),
        };
    }
    Ok(space)
}

impl Race {
    fn left(&self) -> u64 {
        self.generations - self.done
    }

    /// Runs to the end, or gives the pattern as a tree when HashLife is worth a try.
    fn on_tiles(&mut self, mut tiles: Tiles) -> Result<Space, Stop> {
        // The first strides wake every tile, and say little about the rest.
        let (mut length, mut is_warm) = (2, false);
        while self.left() > 0 {
            length = length.min(self.left());
            if !tiles.has_room_for(length) {
                return if self.may_switch {
                    Ok(Space::Tree(Tree::of(&tiles)?))
                } else {
                    Err(Stop::OffThePlane)
                };
            }
            let visits = self.run_watching(&mut tiles, length);
            self.count(visits, length)?;
            if is_warm && !self.deserves_a_loan(tiles.tiles.len()) {
                tiles = self.in_bands(tiles)?;
            }
            if tiles.schedule.awake.is_empty() {
                self.done = self.generations - self.left() % 2;
            }
            if is_warm && self.deserves_a_loan(tiles.tiles.len()) {
                self.round_off(&mut tiles)?;
                return Ok(Space::Tree(Tree::of(&tiles)?));
            }
            (is_warm, length) = (true, leg_length(&tiles).min(length * 4));
        }
        Ok(Space::Tiles(tiles))
    }

    /// Spares HashLife its shortest leaps, each of which goes through the whole pattern.
    /// The work is not counted, since an odd generation wakes every tile.
    fn round_off(&mut self, tiles: &mut Tiles) -> Result<(), Stop> {
        loop {
            let length = (self.left() % ROUND_FOR_HASHLIFE).min(leg_length(tiles));
            if length == 0 || !tiles.has_room_for(length) {
                return Ok(());
            }
            run_leg(tiles, self.rule, length);
            self.done += length;
            self.meter.update(self.done)?;
        }
    }

    fn count(&mut self, visits: u64, generations: u64) -> Result<(), Stop> {
        self.done += generations;
        self.lender.record_visits(visits, generations);
        self.meter.update(self.done)
    }

    fn deserves_a_loan(&self, tiles: usize) -> bool {
        self.may_switch && self.lender.would_lend(tiles, self.done, self.left())
    }

    fn is_watching(&self) -> bool {
        self.may_switch && self.lender.is_watching(self.left())
    }

    /// Runs on several threads for as long as that pays, which may be no time at all.
    fn in_bands(&mut self, tiles: Tiles) -> Result<Tiles, Stop> {
        let (awake, all) = (tiles.schedule.awake.len(), tiles.tiles.len());
        let weight = if self.rule.is_counted() { 1 } else { WEIGHT_WITH_LOOK_UPS };
        let least = LEAST_TILES_FOR_A_BAND.div_ceil(weight);
        // Every lap passes over the sleeping tiles too.
        let is_busy = |awake: usize, all: usize| awake >= 2 * least && awake * 16 >= all;
        let rest = ((awake * weight) as u64).saturating_mul(self.left() / 2);
        if !is_busy(awake * 3 / 4, all) || rest < 2 * (VISITS_PER_LEG + VISITS_TO_SHARE_A_TILE * all as u64) {
            return Ok(tiles);
        }
        let count = host::get().threads().min(awake / least).min(awake.isqrt() / 2);
        if count < 2 || self.left() < LAP || limits::reserve(size_of_val(&tiles.tiles[..]) * 2).is_err() {
            return Ok(tiles);
        }
        let (mut bands, mut most_laps) = (Bands::of(tiles, self.rule, count), 1);
        loop {
            let awake: usize = bands.parts().map(|part| part.schedule.awake.len()).sum();
            let all: usize = bands.parts().map(|part| part.tiles.len()).sum();
            let laps = (VISITS_PER_LEG * count as u64 / (LAP / 2 * awake as u64).max(1))
                .clamp(1, most_laps)
                .min(self.left() / LAP);
            let has_room = bands.parts().all(|part| part.has_room_for((laps + 2) * LAP));
            if laps == 0 || !has_room || !is_busy(awake, all) || self.deserves_a_loan(all) {
                return Ok(bands.joined());
            }
            let (visits, sample) = bands.run(laps, self.is_watching());
            self.lender.novelty.record(sample);
            self.count(visits, laps * LAP)?;
            most_laps = laps * 2;
        }
    }

    /// A leg, with stops to look for what is new.
    fn run_watching(&mut self, tiles: &mut Tiles, mut generations: u64) -> u64 {
        if !self.is_watching() {
            return run_leg(tiles, self.rule, generations);
        }
        let mut visits = 0;
        while generations > 0 {
            let part = generations.min(self.lender.novelty.generations_to_next_look());
            visits += run_leg(tiles, self.rule, part);
            self.lender.novelty.after(part, tiles);
            generations -= part;
        }
        visits
    }

    /// Runs to the end, or gives the pattern as tiles when HashLife has lost its loan.
    fn on_tree(&mut self, tree: &Tree) -> Result<Space, Stop> {
        let fits_in_tiles = |tree: &Tree| tree.population() <= MOST_CELLS_FOR_TILES && tree.root().level < 62;
        let leaves = (self.may_switch && fits_in_tiles(tree)).then(|| tree.leaves());
        let allowance = match leaves {
            Some(leaves) if lender::is_too_little_to_leap(leaves, self.left()) => {
                return Ok(Space::Tiles(Space::Tree(tree.clone()).to_tiles()?));
            }
            Some(leaves) => self.lender.allowance(leaves, self.left()),
            None => Allowance::UNLIMITED,
        };
        let run = match hashlife::advance(tree, self.rule, self.left(), allowance, &self.meter, self.done) {
            Err(Stop::OutOfMemory) if allowance.at_first.is_finite() => {
                // Tiles remember nothing, and so may fit where HashLife does not.
                self.may_switch = false;
                return Ok(Space::Tiles(Space::Tree(tree.clone()).to_tiles()?));
            }
            result => result?,
        };
        self.done += run.generations;
        if self.left() == 0 {
            return Ok(Space::Tree(run.tree));
        }
        let has_pattern_doubled = leaves.is_some_and(|leaves| run.tree.leaves() >= 2 * leaves);
        self.lender.record_loss(Loss { allowance, futures: run.futures, has_pattern_doubled }, self.left());
        if self.lender.wants_memory_back() {
            hashlife::free_memory();
        }
        Ok(if fits_in_tiles(&run.tree) {
            Space::Tiles(Space::Tree(run.tree).to_tiles()?)
        } else {
            Space::Tree(run.tree)
        })
    }
}
