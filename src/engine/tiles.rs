//! Steps the plane by visiting only the tiles where something is happening.
//!
//! A visit lays the neighbours' nearest cells round a tile and runs two generations in registers.
//! Still lifes and blinkers come back unchanged, and a tile that is unchanged falls asleep. A tile
//! that did change stays awake, and wakes those neighbours whose margin it touched.
//!
//! Which tiles change is as good as random, so the loops avoid branching on it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask32x8, u8x32, u32x8};

use super::kernel::{BlockVectors, Circuit, step_block, with_circuit};
use crate::limits::{self, Stop};
use crate::rule::Rule;
use crate::space::tiles::{Block, NOWHERE, SIDE, Tile, TileId, Tiles};

/// The tile's own columns, and the two of them that each neighbour sees.
const OWN: u32 = 0x3fff_fffc;
const LEFT: u32 = 0x0000_000c;
const RIGHT: u32 = 0x3000_0000;

/// A tile's new cells, held back until every tile has been read.
#[derive(Clone, Copy, Default)]
struct Change {
    cells: Block,
    tile: TileId,
    /// Bit `n` is set when link `n` must be woken.
    touched: u8,
}

/// Working memory, kept from one run to the next so that a short run allocates nothing.
#[derive(Default)]
pub struct Runner {
    changes: Vec<Change>,
    /// A flag for each tile. All are clear between strides.
    woken: Vec<u8>,
    /// Tiles visited so far: the measure of work done.
    pub visits: u64,
}

/// The populations of an odd generation and of the even one after it, in all and for each tile.
#[derive(Default)]
struct Tally {
    totals: [u64; 2],
    by_tile: Vec<[u16; 2]>,
}

impl Runner {
    /// Runs without a pause, so callers keep `generations` small.
    pub fn run(&mut self, tiles: &mut Tiles, rule: Rule, generations: u64) {
        with_circuit!(rule, |circuit| {
            if generations >= 2 {
                dispatch!(Level::new(), simd => self.run_strides::<_, 2>(simd, &circuit, tiles, rule, generations / 2));
            }
            if generations % 2 == 1 {
                dispatch!(Level::new(), simd => self.run_strides::<_, 1>(simd, &circuit, tiles, rule, 1));
            }
        });
    }

    /// Runs an even number of generations, and adds the population after each one to `history`.
    pub fn run_counting(
        &mut self,
        tiles: &mut Tiles,
        rule: Rule,
        generations: u64,
        history: &mut Vec<u64>,
    ) -> Result<(), Stop> {
        with_circuit!(
            rule,
            |circuit| dispatch!(Level::new(), simd => self.count_strides(simd, &circuit, tiles, rule, generations / 2, history))
        )
    }

    #[inline(always)]
    fn run_strides<S: Simd, const GENERATIONS: u64>(
        &mut self,
        simd: S,
        circuit: &impl Circuit,
        tiles: &mut Tiles,
        rule: Rule,
        strides: u64,
    ) {
        if tiles.schedule.valid_for != Some((rule, GENERATIONS)) {
            self.wake_all(simd, tiles, rule, GENERATIONS);
        }
        for _ in 0..strides {
            self.stride::<S, GENERATIONS>(simd, circuit, tiles, None);
            if tiles.needs_sweeping() {
                tiles.sweep();
            }
        }
    }

    #[inline(always)]
    fn count_strides<S: Simd>(
        &mut self,
        simd: S,
        circuit: &impl Circuit,
        tiles: &mut Tiles,
        rule: Rule,
        strides: u64,
        history: &mut Vec<u64>,
    ) -> Result<(), Stop> {
        // Only here, because a sweep renumbers the tiles.
        if tiles.needs_sweeping() {
            tiles.sweep();
        }
        // A first visit to every tile counts the sleeping ones too.
        self.wake_all(simd, tiles, rule, 2);
        let mut tally = Tally::default();
        for _ in 0..strides {
            limits::check()?;
            tally.by_tile.resize(tiles.tiles.len(), [0; 2]);
            self.stride::<S, 2>(simd, circuit, tiles, Some(&mut tally));
            history.extend(tally.totals);
        }
        Ok(())
    }

    /// Makes a schedule afresh, as if every live cell had just changed.
    #[inline(always)]
    fn wake_all<S: Simd>(&mut self, simd: S, tiles: &mut Tiles, rule: Rule, stride: u64) {
        self.make_flags(tiles);
        for id in 1..tiles.tiles.len() as TileId {
            if let (true, touched) = touched(load(simd, &tiles.tiles[id as usize].cells)) {
                self.wake_around(simd, tiles, id, touched);
            }
        }
        self.list_woken(simd, tiles);
        tiles.schedule.valid_for = Some((rule, stride));
    }

    #[inline(always)]
    fn stride<S: Simd, const GENERATIONS: u64>(
        &mut self,
        simd: S,
        circuit: &impl Circuit,
        tiles: &mut Tiles,
        mut tally: Option<&mut Tally>,
    ) {
        let (mut changes, mut count) = (std::mem::take(&mut self.changes), 0);
        changes.resize(changes.len().max(tiles.schedule.awake.len()), Change::default());
        for &id in &tiles.schedule.awake {
            let tile = &tiles.tiles[id as usize];
            let half_way = step_block(circuit, with_margin(simd, tile, &tiles.tiles));
            let after = own_cells(if GENERATIONS == 2 { step_block(circuit, half_way) } else { half_way });
            if let Some(tally) = &mut tally {
                tally.recount(id, own_cells(half_way), after);
            }
            let before = load(simd, &tile.cells);
            let (has_changed, touched) = touched([
                after[0] ^ before[0],
                after[1] ^ before[1],
                after[2] ^ before[2],
                after[3] ^ before[3],
            ]);
            changes[count] =
                Change { cells: Block([*after[0], *after[1], *after[2], *after[3]]), tile: id, touched };
            count += usize::from(has_changed);
        }
        self.visits += tiles.schedule.awake.len() as u64;
        self.make_flags(tiles);
        for change in &changes[..count] {
            tiles.tiles[change.tile as usize].cells = change.cells;
            self.wake_around(simd, tiles, change.tile, change.touched);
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
    fn wake_around<S: Simd>(&mut self, simd: S, tiles: &mut Tiles, id: TileId, touched: u8) {
        let nowhere = u32x8::splat(simd, NOWHERE);
        let missing = u32x8::simd_from(simd, tiles.tiles[id as usize].links).simd_eq(nowhere).to_bitmask()
            as u8
            & touched;
        if missing != 0 {
            tiles.add_neighbors(id, missing);
            self.make_flags(tiles);
        }
        // A link that is not to be woken sets the flag of `NOWHERE` instead.
        let links = mask32x8::from_bitmask(simd, touched.into())
            .select(u32x8::simd_from(simd, tiles.tiles[id as usize].links), nowhere);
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

impl Tally {
    #[inline(always)]
    fn recount<S: Simd>(&mut self, id: TileId, odd: BlockVectors<S>, even: BlockVectors<S>) {
        #[inline(always)]
        fn by_lane<S: Simd>([a, b, c, d]: BlockVectors<S>) -> u32x8<S> {
            // Three bits sum to two, which saves one count in four.
            ((a & b | c & (a ^ b)).count_ones() << 1) + (a ^ b ^ c).count_ones() + d.count_ones()
        }
        let both = (by_lane(odd) | by_lane(even) << 16).reduce_sum();
        let now = [both as u16, (both >> 16) as u16];
        let before = std::mem::replace(&mut self.by_tile[id as usize], now);
        for parity in 0..2 {
            self.totals[parity] = self.totals[parity] + u64::from(now[parity]) - u64::from(before[parity]);
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, Block([a, b, c, d]): &Block) -> BlockVectors<S> {
    [
        u32x8::simd_from(simd, *a),
        u32x8::simd_from(simd, *b),
        u32x8::simd_from(simd, *c),
        u32x8::simd_from(simd, *d),
    ]
}

/// The tile's block, with the margin filled in from its neighbours.
#[inline(always)]
fn with_margin<S: Simd>(simd: S, tile: &Tile, tiles: &[Tile]) -> BlockVectors<S> {
    /// The neighbours' own margins are empty, so nothing needs masking.
    #[inline(always)]
    fn across<S: Simd>(simd: S, [left, middle, right]: [&Tile; 3], part: usize) -> u32x8<S> {
        u32x8::simd_from(simd, left.cells.0[part]) >> SIDE as u32
            | u32x8::simd_from(simd, middle.cells.0[part])
            | u32x8::simd_from(simd, right.cells.0[part]) << SIDE as u32
    }
    let near = |direction: usize| &tiles[tile.links[direction] as usize];
    let (above, level, below) =
        ([near(0), near(1), near(2)], [near(3), tile, near(4)], [near(5), near(6), near(7)]);
    let nothing = u32x8::splat(simd, 0);
    // The last lane of the tiles above slides into the first, and the first of those below into the last.
    [
        across(simd, level, 0) | across(simd, above, 0).slide::<7>(nothing),
        across(simd, level, 1) | across(simd, above, 1).slide::<7>(nothing),
        across(simd, level, 2) | nothing.slide::<1>(across(simd, below, 2)),
        across(simd, level, 3) | nothing.slide::<1>(across(simd, below, 3)),
    ]
}

#[inline(always)]
fn own_cells<S: Simd>([a, b, c, d]: BlockVectors<S>) -> BlockVectors<S> {
    let upper = u32x8::simd_from(a.simd, [0, OWN, OWN, OWN, OWN, OWN, OWN, OWN]);
    let lower = u32x8::simd_from(a.simd, [OWN, OWN, OWN, OWN, OWN, OWN, OWN, 0]);
    [a & upper, b & upper, c & lower, d & lower]
}

/// Whether there are any cells, and the neighbours that can see some. The margin is empty.
#[inline(always)]
fn touched<S: Simd>([a, b, c, d]: BlockVectors<S>) -> (bool, u8) {
    /// Bit 0 stands for the tile's top two rows, and bit 7 for its bottom two.
    #[inline(always)]
    fn lanes<S: Simd>(cells: u32x8<S>) -> u8 {
        !cells.simd_eq(u32x8::splat(cells.simd, 0)).to_bitmask() as u8
    }
    let cells = a | b | c | d;
    let (all, left, right) = (lanes(cells), lanes(cells & LEFT), lanes(cells & RIGHT));
    let above = left & 1 | (all & 1) << 1 | (right & 1) << 2;
    let below = left >> 7 | all >> 7 << 1 | right >> 7 << 2;
    (all != 0, above | u8::from(left != 0) << 3 | u8::from(right != 0) << 4 | below << 5)
}
