//! Steps the plane by visiting only the tiles where something is happening.
//!
//! A visit lays the neighbours' nearest cells round a tile and runs two generations.
//! Still lifes and blinkers come back unchanged, and a tile that is unchanged falls asleep. A tile
//! that did change stays awake, and wakes those neighbours whose margin it touched.
//!
//! Which tiles change is as good as random, so the loops avoid branching on it.

pub mod bands;
mod margin;
mod tally;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32, u32x8};

use super::kernel::{BlockKernel, with_kernel};
use super::look_up::LookUp;
use crate::base::limits::{self, Stop};
use crate::world::rule::Rule;
use crate::world::space::tiles::{Block, NOWHERE, TileId, Tiles};
use margin::{Footprint, load, own_cells, stored, with_margin};
use tally::Tally;

/// A visit is made in three passes over this many tiles. Short passes need no more registers than
/// there are, and let the processor overlap one tile with the next.
const TILES_AT_ONCE: usize = 32;

/// A tile's new cells, held back until every tile has been read.
#[derive(Clone, Copy, Default)]
struct Change {
    cells: Block,
    tile: TileId,
    footprint: Footprint,
}

/// Working memory, kept from one run to the next so that a short run allocates nothing.
#[derive(Default)]
pub struct Runner {
    changes: Vec<Change>,
    blocks: [Block; TILES_AT_ONCE],
    /// A flag for each tile. All are clear between strides.
    woken: Vec<u8>,
    /// Tiles visited so far: the measure of work done.
    pub visits: u64,
}

impl Runner {
    /// Runs without a pause, so callers keep `generations` small.
    pub fn run(&mut self, tiles: &mut Tiles, rule: Rule, generations: u64) {
        for (length, strides) in [(2, generations / 2), (1, generations % 2)] {
            if strides > 0 {
                if tiles.schedule.valid_for != Some((rule, length)) {
                    self.wake_all(tiles, rule, length);
                }
                self.strides(tiles, rule, length, strides, None);
            }
        }
    }

    /// Runs an even number of generations, and adds the population after each one to `history`.
    pub fn run_counting(
        &mut self,
        tiles: &mut Tiles,
        rule: Rule,
        generations: u64,
        history: &mut Vec<u64>,
    ) -> Result<(), Stop> {
        // Only here, because a sweep renumbers the tiles.
        tiles.sweep_if_due();
        // A first visit to every tile counts the sleeping ones too.
        self.wake_all(tiles, rule, 2);
        let mut tally = Tally::default();
        for _ in 0..generations / 2 {
            limits::check()?;
            tally.by_tile.resize(tiles.tiles.len(), [0; 2]);
            self.strides(tiles, rule, 2, 1, Some(&mut tally));
            history.extend(tally.totals);
        }
        Ok(())
    }

    /// Makes a schedule afresh, as if every live cell had just changed.
    fn wake_all(&mut self, tiles: &mut Tiles, rule: Rule, stride: u64) {
        self.make_flags(tiles);
        dispatch!(Level::new(), simd => {
            for id in 1..tiles.tiles.len() as TileId {
                let footprint = Footprint::of(load(simd, &tiles.tiles[id as usize].cells));
                if !footprint.is_empty() {
                    self.wake_around(simd, tiles, id, footprint);
                }
            }
            self.list_woken(simd, tiles);
        });
        tiles.schedule.valid_for = Some((rule, stride));
    }

    /// The one caller of `stride`, which is compiled afresh for each kernel on each kind of processor.
    fn strides(
        &mut self,
        tiles: &mut Tiles,
        rule: Rule,
        length: u64,
        count: u64,
        mut tally: Option<&mut Tally>,
    ) {
        with_kernel!(rule, LookUp, |kernel| dispatch!(Level::new(), simd => for _ in 0..count {
            self.stride(simd, &kernel, tiles, length, tally.as_deref_mut());
            if tally.is_none() {
                tiles.sweep_if_due();
            }
        }))
    }

    /// One or two generations.
    #[inline(always)]
    fn stride<S: Simd>(
        &mut self,
        simd: S,
        kernel: &impl BlockKernel,
        tiles: &mut Tiles,
        length: u64,
        mut tally: Option<&mut Tally>,
    ) {
        let (mut changes, mut count) = (std::mem::take(&mut self.changes), 0);
        changes.resize(changes.len().max(tiles.schedule.awake.len()), Change::default());
        let (all, blocks) = (&tiles.tiles[..], &mut self.blocks);
        for ids in tiles.schedule.awake.chunks(TILES_AT_ONCE) {
            let blocks = &mut blocks[..ids.len()];
            for (block, &id) in blocks.iter_mut().zip(ids) {
                *block = stored(with_margin(simd, &all[id as usize], all));
            }
            if length == 2 {
                for block in blocks.iter_mut() {
                    *block = stored(kernel.step_block(load(simd, block), 1));
                }
            }
            for (block, &id) in blocks.iter().zip(ids) {
                let after = own_cells(kernel.step_block(load(simd, block), 2));
                if let Some(tally) = &mut tally {
                    tally.recount(id, own_cells(load(simd, block)), after);
                }
                let before = load(simd, &all[id as usize].cells);
                let footprint = Footprint::of([
                    after[0] ^ before[0],
                    after[1] ^ before[1],
                    after[2] ^ before[2],
                    after[3] ^ before[3],
                ]);
                changes[count] = Change { cells: stored(after), tile: id, footprint };
                count += usize::from(!footprint.is_empty());
            }
        }
        self.visits += tiles.schedule.awake.len() as u64;
        self.make_flags(tiles);
        for change in &changes[..count] {
            tiles.tiles[change.tile as usize].cells = change.cells;
            self.wake_around(simd, tiles, change.tile, change.footprint);
        }
        self.list_woken(simd, tiles);
        self.changes = changes;
    }

    #[inline(always)]
    fn make_flags(&mut self, tiles: &Tiles) {
        if self.woken.len() < tiles.tiles.len() {
            self.woken.resize(tiles.tiles.len().next_multiple_of(32), 0);
        }
    }

    #[inline(always)]
    fn wake_around<S: Simd>(&mut self, simd: S, tiles: &mut Tiles, id: TileId, footprint: Footprint) {
        let nowhere = u32x8::splat(simd, NOWHERE);
        let unseen = footprint.is_unseen(simd);
        let missing = (u32x8::simd_from(simd, tiles.tiles[id as usize].links).simd_eq(nowhere) & !unseen)
            .to_bitmask() as u8;
        if missing != 0 {
            tiles.add_neighbors(id, missing);
            self.make_flags(tiles);
        }
        // A link that is not to be woken sets the flag of `NOWHERE` instead.
        let links = unseen.select(nowhere, u32x8::simd_from(simd, tiles.tiles[id as usize].links));
        let flags = &mut self.woken[..];
        for link in *links {
            flags[link as usize] = 1;
        }
        flags[id as usize] = 1;
    }

    #[inline(always)]
    fn list_woken<S: Simd>(&mut self, simd: S, tiles: &mut Tiles) {
        self.woken[NOWHERE as usize] = 0;
        tiles.schedule.awake.clear();
        for (flags, first) in
            self.woken[..tiles.tiles.len().next_multiple_of(32)].chunks_exact_mut(32).zip((0..).step_by(32))
        {
            let mut set = u8x32::from_slice(simd, flags).simd_eq(u8x32::splat(simd, 1)).to_bitmask();
            flags.fill(0);
            while set != 0 {
                tiles.schedule.awake.push(first + set.trailing_zeros());
                set &= set - 1;
            }
        }
    }
}
