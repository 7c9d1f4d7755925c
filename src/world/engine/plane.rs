//! Chooses between tiles and HashLife, and changes its mind as the pattern changes.
//!
//! Tiles take a steady time for each generation. HashLife is about six times slower on chaos, and
//! almost free once the pattern repeats itself. So tiles run first, and show both what the rest would
//! cost them and how much of what they see is new. HashLife is then lent a share of that cost, the
//! larger the less is new, and earns more with each generation that it completes. If it runs out,
//! tiles go on from where it got to, until there is reason to lend it more.
//!
//! Work is counted, not timed, so the choice does not depend on how busy the computer is. While many tiles
//! are awake, they run in bands on all cores.

use std::cell::RefCell;

use super::hashlife::{self, Allowance, LEAP_OF_LEAVES};
use super::novelty::Novelty;
use super::tiles::Runner;
use super::tiles::bands::{Bands, LAP};
use crate::base::host;
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::rule::Rule;
use crate::world::space::{Cells, Space, Tiles, Tree};

/// A millisecond or two: what is run without looking at Ctrl-C.
const VISITS_PER_LEG: u64 = 1 << 15;
/// Other work, in visits to a tile under Life.
const VISITS_PER_FUTURE: f64 = 6.0;
const VISITS_TO_LOOK_UP_A_TILE: f64 = 9.0;
const VISITS_TO_CONVERT_A_TILE: f64 = 20.0;
const SLOWER_ON_CHAOS: f64 = 6.0;
/// Of what the rest of the run would cost on tiles. It is also the most that a wrong guess wastes.
const LARGEST_SHARE: f64 = 1.0 / 3.0;
/// With less than this share of the tiles new, HashLife is nearly always the faster.
const LITTLE_NOVELTY: f64 = 0.08;
/// The dearer the rule, the less HashLife's own work matters.
const LITTLE_NOVELTY_WITH_LOOK_UPS: f64 = 0.2;
/// A pattern that is stored as a tree came from HashLife, or was saved for it.
const NOVELTY_OF_A_TREE: f64 = 0.3;
/// A smaller loan would be used up before HashLife had learnt anything.
const SMALLEST_LOAN: f64 = 12_000.0;
/// A guess, for a pattern that has not run on tiles lately.
const VISITS_PER_LEAF: f64 = 0.5;
const MOST_CELLS_FOR_TILES: u64 = 10_000_000;
/// HashLife must be thrifty where tiles would do nearly as well in no memory: in a run of a second or so, of a
/// small pattern that keeps making something new. Anywhere else, thrift can cost a hundred times the time.
const VISITS_OF_A_SHORT_RUN: f64 = 200e6;
const VISITS_OF_A_SMALL_PATTERN: f64 = 200.0;
const HARDLY_ANY_NOVELTY: f64 = 0.01;
/// For each thread. With fewer awake, the bands would spend their time trading.
const LEAST_TILES_FOR_A_BAND: usize = 70;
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

fn cost_of_a_visit(rule: Rule) -> f64 {
    if rule.is_counted() { 1.0 } else { VISITS_TO_LOOK_UP_A_TILE }
}

fn guess_at_novelty(space: &Space, rule: Rule) -> f64 {
    match space {
        // Everything grows at the speed of light, so a loan is little of what tiles would come to.
        _ if rule.is_counted() && rule.next(false, 1) => LITTLE_NOVELTY,
        Space::Tree(_) => NOVELTY_OF_A_TREE,
        _ => 1.0,
    }
}

struct Race {
    rule: Rule,
    generations: u64,
    done: u64,
    meter: Meter,
    may_switch: bool,
    /// What a generation last cost on tiles.
    visits_per_generation: Option<f64>,
    novelty: Novelty,
    /// HashLife's last loan, and the work that tiles have done since it was lost.
    lost_loan: f64,
    visits_since: f64,
    was_thrifty: bool,
    /// What it learnt is kept until tiles settle in, since a pattern that has grown goes straight back to it.
    owes_memory: bool,
}

/// Starts with the engine that the space is stored for.
pub fn advance(mut space: Space, rule: Rule, generations: u64, may_switch: bool) -> Result<Space, Stop> {
    let mut race = Race {
        rule,
        generations,
        done: 0,
        meter: Meter::new("Stepping", generations),
        may_switch,
        visits_per_generation: None,
        novelty: Novelty::guessed(guess_at_novelty(&space, rule), cost_of_a_visit(rule)),
        lost_loan: 0.0,
        visits_since: 0.0,
        was_thrifty: false,
        owes_memory: false,
    };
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

    fn share_to_lend(&self) -> f64 {
        let little = if self.rule.is_counted() { LITTLE_NOVELTY } else { LITTLE_NOVELTY_WITH_LOOK_UPS };
        LARGEST_SHARE * (little / self.novelty.share().max(little)).powi(2)
    }

    /// What the rest would cost on tiles, going by their last leg.
    fn visits_left(&self) -> Option<f64> {
        self.visits_per_generation.map(|cost| cost * self.left() as f64)
    }

    fn loan(&self, visits_per_generation: f64) -> f64 {
        visits_per_generation * self.left() as f64 * self.share_to_lend()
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
                if std::mem::take(&mut self.owes_memory) {
                    hashlife::free_memory();
                }
                tiles = self.in_bands(tiles)?;
            }
            if tiles.schedule.awake.is_empty() {
                self.done = self.generations - self.left() % 2;
            }
            if is_warm && self.deserves_a_loan(tiles.tiles.len()) {
                self.round_off(&mut tiles);
                return Ok(Space::Tree(Tree::of(&tiles)?));
            }
            (is_warm, length) = (true, leg_length(&tiles).min(length * 4));
        }
        Ok(Space::Tiles(tiles))
    }

    /// Spares HashLife the leaps that are shorter than its leaves', each of which goes through the whole pattern.
    /// The work is not counted, since an odd generation wakes every tile.
    fn round_off(&mut self, tiles: &mut Tiles) {
        let spare = self.left() % (1 << LEAP_OF_LEAVES);
        if tiles.has_room_for(spare) {
            run_leg(tiles, self.rule, spare);
            self.done += spare;
        }
    }

    fn count(&mut self, visits: u64, generations: u64) -> Result<(), Stop> {
        self.done += generations;
        let cost = visits as f64 * cost_of_a_visit(self.rule);
        self.visits_per_generation = Some(cost / generations as f64);
        self.visits_since += cost;
        self.meter.update(self.done)
    }

    fn calls_for_thrift(&self) -> bool {
        self.visits_left().is_some_and(|rest| rest < VISITS_OF_A_SHORT_RUN)
            && self.visits_per_generation.is_some_and(|cost| cost < VISITS_OF_A_SMALL_PATTERN)
            && self.novelty.share() >= HARDLY_ANY_NOVELTY
    }

    fn deserves_a_loan(&self, tiles: usize) -> bool {
        let loan = self.loan(self.visits_per_generation.unwrap_or(0.0));
        // Whatever was new to the tiles will be new to HashLife too.
        let to_learn = SLOWER_ON_CHAOS * self.novelty.novel_visits() as f64 * cost_of_a_visit(self.rule);
        let can_repay = self.visits_left().is_some_and(|rest| rest > to_learn);
        let is_due = loan > 3.0 * self.lost_loan
            || self.visits_since * self.share_to_lend() > self.lost_loan
            || self.was_thrifty && !self.calls_for_thrift();
        let is_enough = loan > SMALLEST_LOAN + 2.0 * tiles as f64 * VISITS_TO_CONVERT_A_TILE;
        self.may_switch && is_due && is_enough && can_repay
    }

    /// Whether enough is left for what is new to matter.
    fn is_watching(&self) -> bool {
        self.may_switch && self.visits_left().is_some_and(|rest| rest * LARGEST_SHARE >= SMALLEST_LOAN)
    }

    /// Runs on several threads for as long as that pays, which may be no time at all.
    fn in_bands(&mut self, tiles: Tiles) -> Result<Tiles, Stop> {
        let (awake, all) = (tiles.schedule.awake.len(), tiles.tiles.len());
        // Every lap passes over the sleeping tiles too.
        let is_busy = |awake: usize, all: usize| awake >= 2 * LEAST_TILES_FOR_A_BAND && awake * 16 >= all;
        let rest = (awake as u64).saturating_mul(self.left() / 2);
        if !is_busy(awake * 3 / 4, all) || rest < 2 * (VISITS_PER_LEG + VISITS_TO_SHARE_A_TILE * all as u64) {
            return Ok(tiles);
        }
        let count = host::get().threads().min(awake / LEAST_TILES_FOR_A_BAND).min(awake.isqrt() / 2);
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
            self.novelty.record(sample);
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
            let part = generations.min(self.novelty.generations_to_next_look());
            visits += run_leg(tiles, self.rule, part);
            self.novelty.after(part, tiles);
            generations -= part;
        }
        visits
    }

    /// Runs to the end, or gives the pattern as tiles when HashLife has lost its loan.
    fn on_tree(&mut self, tree: &Tree) -> Result<Space, Stop> {
        let fits_in_tiles = |tree: &Tree| tree.population() <= MOST_CELLS_FOR_TILES && tree.root().level < 62;
        let mut allowance = Allowance::UNLIMITED;
        if self.may_switch && fits_in_tiles(tree) {
            let visits = tree.leaves() as f64 * VISITS_PER_LEAF;
            let cost = self.visits_per_generation.unwrap_or((1.0 + visits) * cost_of_a_visit(self.rule));
            let conversion = visits * VISITS_TO_CONVERT_A_TILE;
            // For a few generations of a small pattern, nothing beats tiles.
            if self.left() < 32 && conversion < SMALLEST_LOAN {
                return Ok(Space::Tiles(Space::Tree(tree.clone()).to_tiles()?));
            }
            allowance = Allowance {
                at_first: self.loan(cost).max(conversion).max(SMALLEST_LOAN) / VISITS_PER_FUTURE,
                per_generation: cost / VISITS_PER_FUTURE,
                is_thrifty: self.calls_for_thrift(),
            };
        }
        let run = match hashlife::advance(tree, self.rule, self.left(), allowance, &self.meter, self.done) {
            Err(Stop::OutOfMemory) if allowance.at_first.is_finite() => {
                // Tiles remember nothing, and so may fit where HashLife does not.
                self.may_switch = false;
                return Ok(Space::Tiles(Space::Tree(tree.clone()).to_tiles()?));
            }
            result => result?,
        };
        self.done += run.generations;
        self.owes_memory = run.was_wasteful;
        (self.lost_loan, self.visits_since, self.was_thrifty) =
            (allowance.at_first * VISITS_PER_FUTURE, 0.0, allowance.is_thrifty);
        let stays = self.done == self.generations || !fits_in_tiles(&run.tree);
        let space = Space::Tree(run.tree);
        Ok(if stays { space } else { Space::Tiles(space.to_tiles()?) })
    }
}
