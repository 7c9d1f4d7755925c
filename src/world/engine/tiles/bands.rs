//! Runs a busy plane on several threads, as bands of rows.
//!
//! Each band also has a copy of the row of tiles above it and the one below. What is wrong beyond those
//! spreads a cell a generation, so bands run alone for a lap, and then trade fresh copies.
//!
//! A lap is over sooner than a sleeping thread could wake, so between laps the threads wait without sleeping.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, RwLock};

use super::Runner;
use crate::base::host;
use crate::world::engine::novelty::{GENERATIONS_PER_LOOK, Sample};
use crate::world::rule::Rule;
use crate::world::space::Tiles;
use crate::world::space::tiles::{MARGIN, Parcel, SIDE};

/// The margin must still be right at its end, since a change there wakes a tile of the band.
pub const LAP: u64 = (SIDE as u64 - MARGIN as u64) / GENERATIONS_PER_LOOK * GENERATIONS_PER_LOOK;
const EVERY_ROW: Range<i64> = i64::MIN / 2..i64::MAX / 2;
const NO_ROW: Range<i64> = EVERY_ROW.end..EVERY_ROW.end;

#[derive(Default)]
struct Band {
    rows: Range<i64>,
    /// Between laps, it has nothing outside its rows.
    tiles: Tiles,
    runner: Runner,
    sample: Sample,
    laps: u64,
}

impl Band {
    fn is_outermost(rows: &Range<i64>, row: i64) -> bool {
        row == rows.start || row == rows.end - 1
    }

    fn run_lap(&mut self, rule: Rule, is_watched: bool) {
        for _ in 0..LAP / GENERATIONS_PER_LOOK {
            self.runner.run(&mut self.tiles, rule, GENERATIONS_PER_LOOK);
            if is_watched {
                self.sample.look_at(&self.tiles);
            }
        }
    }
}

pub struct Bands {
    bands: Vec<Band>,
    rule: Rule,
}

impl Bands {
    /// The tiles have just made a stride of two generations under that rule.
    pub fn of(tiles: Tiles, rule: Rule, count: usize) -> Self {
        let mut bands = vec![Band { rows: EVERY_ROW, tiles, ..Band::default() }];
        bands.resize_with(count, || Band { rows: NO_ROW, ..Band::default() });
        bands.iter_mut().for_each(|band| band.tiles.schedule.valid_for = Some((rule, 2)));
        Self { bands, rule }
    }

    pub fn joined(mut self) -> Tiles {
        self.cut_at(&vec![NO_ROW.start; self.bands.len() - 1]);
        self.bands.swap_remove(0).tiles
    }

    pub fn parts(&self) -> impl Iterator<Item = &Tiles> + Clone {
        self.bands.iter().map(|band| &band.tiles)
    }

    fn cut_at(&mut self, cuts: &[i64]) {
        let ends = [&[EVERY_ROW.start], cuts, &[EVERY_ROW.end]].concat();
        let mut parcels = Vec::new();
        for (band, ends) in self.bands.iter_mut().zip(ends.windows(2)) {
            let rows = ends[0]..ends[1];
            band.tiles.send(&rows, |row| !rows.contains(&row), &mut parcels);
            band.rows = rows;
        }
        for Band { rows, tiles, .. } in &mut self.bands {
            tiles.receive(|row| rows.contains(&row), &parcels);
            tiles.schedule.awake.sort_unstable();
        }
    }

    /// Gives each band as many of the tiles that are awake.
    fn share_out(&mut self) {
        let mut rows: Vec<i64> = self.parts().flat_map(Tiles::busy_rows).collect();
        rows.sort_unstable();
        let count = self.bands.len();
        let cuts = (1..count).map(|band| {
            let place = rows.len() * band / count;
            let row = rows.get(place).copied().unwrap_or(0);
            let (first, end) =
                (rows.partition_point(|&other| other < row), rows.partition_point(|&other| other <= row));
            row + i64::from(place - first > end - place)
        });
        self.cut_at(&cuts.collect::<Vec<_>>());
    }

    /// Gives the number of visits that it took, and what was seen if it `is_watched`.
    pub fn run(&mut self, laps: u64, is_watched: bool) -> (u64, Sample) {
        self.share_out();
        // What each band sends after an even and an odd number of laps.
        let post = self.bands.iter_mut().map(|Band { rows, tiles, .. }| {
            let mut parcels = Vec::new();
            tiles.send(rows, |row| Band::is_outermost(rows, row), &mut parcels);
            [RwLock::new(parcels), RwLock::default()]
        });
        let team = Team {
            post: post.collect(),
            bands: self.bands.iter_mut().map(Mutex::new).collect(),
            rule: self.rule,
            is_watched,
            arrivals: AtomicUsize::new(0),
            finished: AtomicU64::new(0),
        };
        host::get().in_parallel(team.bands.len(), &|| _ = team.work(laps));
        let (mut visits, mut sample) = (0, Sample::default());
        for band in &mut self.bands {
            visits += std::mem::take(&mut band.runner.visits);
            sample.add(std::mem::take(&mut band.sample));
            band.laps = 0;
        }
        (visits, sample)
    }
}

struct Team<'a> {
    bands: Vec<Mutex<&'a mut Band>>,
    post: Vec<[RwLock<Vec<Parcel>>; 2]>,
    rule: Rule,
    is_watched: bool,
    arrivals: AtomicUsize,
    /// Laps, of all bands together.
    finished: AtomicU64,
}

impl Team<'_> {
    /// A thread keeps to one band, which is then in its cache, but takes any that lacks a thread. `None` if
    /// another has panicked.
    fn work(&self, laps: u64) -> Option<()> {
        const SPINS_BEFORE_HELPING: u32 = 200;
        let (count, own) = (self.bands.len(), self.arrivals.fetch_add(1, Ordering::Relaxed));
        for lap in 0..laps {
            self.run_if_free(own % count, lap)?;
            let mut spins = 0;
            while self.finished.load(Ordering::Acquire) < (lap + 1) * count as u64 {
                spins += 1;
                if spins < SPINS_BEFORE_HELPING && self.arrivals.load(Ordering::Relaxed) >= count {
                    std::hint::spin_loop();
                } else {
                    (0..count).try_for_each(|index| self.run_if_free(index, lap))?;
                    host::get().let_others_run();
                }
            }
        }
        Some(())
    }

    fn run_if_free(&self, index: usize, lap: u64) -> Option<()> {
        let Ok(mut band) = self.bands[index].try_lock() else {
            return (!self.bands[index].is_poisoned()).then_some(());
        };
        if band.laps == lap {
            let (rows, parity) = (band.rows.clone(), lap as usize % 2);
            for (_, post) in self.post.iter().enumerate().filter(|(sender, _)| *sender != index) {
                band.tiles
                    .receive(|row| row == rows.start - 1 || row == rows.end, &post[parity].read().ok()?);
            }
            band.run_lap(self.rule, self.is_watched);
            let mut parcels = self.post[index][1 - parity].write().ok()?;
            parcels.clear();
            band.tiles.send(&rows, |row| rows.contains(&row) && Band::is_outermost(&rows, row), &mut parcels);
            band.laps += 1;
            drop((parcels, band));
            self.finished.fetch_add(1, Ordering::Release);
        }
        Some(())
    }
}
