//! Tells from the tiles whether HashLife would do well, at a fraction of the cost of trying it.
//!
//! HashLife pays only for squares that it has not met before. So this looks at the busy tiles every
//! eight generations, as HashLife's leaves would, and counts how many hold something new. Only one
//! content in sixteen is remembered, chosen by its hash, and stands for the other fifteen.

use fearless_simd::{Level, dispatch};

use crate::base::random::mix;
use crate::world::space::Tiles;
use crate::world::space::tiles::Block;

pub const GENERATIONS_PER_LOOK: u64 = 8;
const SAMPLED: u64 = 16;
const SLOTS: usize = 1 << 15;
/// For one estimate. With fewer, chance plays a larger part, but under a dear rule waiting costs more than erring.
const TILES_UNDER_LIFE: f64 = 4096.0;
const LEAST_TILES: u64 = 512;

/// What some looks have shown.
#[derive(Default)]
pub struct Sample {
    tiles: u64,
    hashes: Vec<u64>,
}

impl Sample {
    pub fn look_at(&mut self, tiles: &Tiles) {
        self.tiles += tiles.schedule.awake.len() as u64;
        dispatch!(Level::new(), _ => for &id in &tiles.schedule.awake {
            let hash = hash_of(&tiles.tiles[id as usize].cells);
            if hash.is_multiple_of(SAMPLED) {
                self.hashes.push(hash);
            }
        });
    }

    pub fn add(&mut self, other: Self) {
        self.tiles += other.tiles;
        self.hashes.extend(other.hashes);
    }
}

#[derive(Default)]
pub struct Novelty {
    share: f64,
    generations_since_look: u64,
    /// Part of the hash of a content, in a slot chosen by another part.
    remembered: Vec<u16>,
    /// Seen since the last estimate.
    tiles: u64,
    new_tiles: u64,
    /// Seen before it. Each estimate takes in more, so that a long run has few chances to err.
    earlier_tiles: u64,
    tiles_wanted: u64,
    new_tiles_ever: u64,
}

impl Novelty {
    /// With a share to go by until there is an estimate. A visit costs `cost` times what it does under Life.
    pub fn guessed(share: f64, cost: f64) -> Self {
        let tiles_wanted = LEAST_TILES.max((TILES_UNDER_LIFE / cost) as u64);
        Self { share, tiles_wanted, ..Self::default() }
    }

    /// Of the busy tiles lately, those that were new.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// Of the visits so far, about how many made something new.
    pub fn novel_visits(&self) -> u64 {
        (self.new_tiles_ever + self.new_tiles) * GENERATIONS_PER_LOOK / 2
    }

    pub fn generations_to_next_look(&self) -> u64 {
        GENERATIONS_PER_LOOK - self.generations_since_look
    }

    /// `tiles` have run for `generations`, and not past the next look.
    pub fn after(&mut self, generations: u64, tiles: &Tiles) {
        self.generations_since_look = (self.generations_since_look + generations) % GENERATIONS_PER_LOOK;
        if self.generations_since_look == 0 {
            let mut sample = Sample::default();
            sample.look_at(tiles);
            self.record(sample);
        }
    }

    pub fn record(&mut self, sample: Sample) {
        self.remembered.resize(SLOTS, 0);
        self.tiles += sample.tiles;
        for hash in sample.hashes {
            let (slot, mark) = (&mut self.remembered[(hash / SAMPLED) as usize % SLOTS], (hash >> 48) as u16);
            self.new_tiles += SAMPLED * u64::from(std::mem::replace(slot, mark) != mark);
        }
        if self.tiles >= self.tiles_wanted.max(self.earlier_tiles / 4) {
            self.earlier_tiles += self.tiles;
            self.new_tiles_ever += self.new_tiles;
            self.share = std::mem::take(&mut self.new_tiles) as f64 / std::mem::take(&mut self.tiles) as f64;
        }
    }
}

/// Rough, since a rare collision only makes the count a little low.
#[inline(always)]
fn hash_of(Block([a, b, c, d]): &Block) -> u64 {
    let lanes: [u32; 8] = std::array::from_fn(|lane| {
        a[lane] ^ b[lane].rotate_left(7) ^ c[lane].rotate_left(15) ^ d[lane].rotate_left(23)
    });
    let pair = |first: usize| u64::from(lanes[first]) | u64::from(lanes[first + 1]) << 32;
    mix(pair(0) ^ pair(2).rotate_left(11) ^ pair(4).rotate_left(37) ^ pair(6).rotate_left(50))
}
