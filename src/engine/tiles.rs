//! Steps the plane by visiting only the tiles where something is happening.
//!
//! A visit lays the neighbours' nearest cells round a tile and runs two generations in registers.
//! Still lifes and blinkers come back unchanged, and a tile that is unchanged falls asleep. A tile
//! that did change stays awake, and wakes those neighbours whose margin it touched.

use multiversion::multiversion;

use super::kernel::{BlockLanes, Circuit, Lanes, step_block, with_circuit};
use crate::limits::{self, Stop};
use crate::rule::Rule;
use crate::space::tiles::{Block, NOWHERE, SIDE, Tile, TileId, Tiles};

/// The tile's own columns, and the two of them that each neighbour sees.
const OWN: u32 = 0x3fff_fffc;
const LEFT: u32 = 0x0000_000c;
const RIGHT: u32 = 0x3000_0000;

/// Masks the margin off a block.
const OWN_CELLS: [[u32; 8]; 4] = {
    let upper = [0, OWN, OWN, OWN, OWN, OWN, OWN, OWN];
    let lower = [OWN, OWN, OWN, OWN, OWN, OWN, OWN, 0];
    [upper, upper, lower, lower]
};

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
    /// For each tile, the stride in which it was last woken.
    woken_in: Vec<u64>,
    strides: u64,
    /// Tiles visited so far: the measure of work done.
    pub visits: u64,
}

impl Runner {
    /// Runs without a pause, so callers keep `generations` small.
    pub fn run(&mut self, tiles: &mut Tiles, rule: Rule, generations: u64) -> Result<(), Stop> {
        with_circuit!(rule, |circuit| {
            if generations >= 2 {
                self.prepare(tiles, rule, 2);
                run_strides::<_, 2>(circuit, self, tiles, generations / 2)?;
            }
            if generations % 2 == 1 {
                self.prepare(tiles, rule, 1);
                run_strides::<_, 1>(circuit, self, tiles, 1)?;
            }
        });
        Ok(())
    }

    /// Runs an even number of generations, and adds the population after each one to `history`,
    /// whose last entry is the population now.
    pub fn run_counting(
        &mut self,
        tiles: &mut Tiles,
        rule: Rule,
        generations: u64,
        history: &mut Vec<u64>,
    ) -> Result<(), Stop> {
        // Waking every tile finds out what the sleeping ones hold in the odd generations.
        tiles.schedule.valid_for = None;
        self.prepare(tiles, rule, 2);
        with_circuit!(rule, |circuit| count_strides(circuit, self, tiles, generations / 2, history))
    }

    /// Wakes everything, unless the schedule was made for this rule and stride.
    fn prepare(&mut self, tiles: &mut Tiles, rule: Rule, stride: u64) {
        if tiles.schedule.valid_for.replace((rule, stride)) == Some((rule, stride)) {
            return;
        }
        let mut awake = std::mem::take(&mut tiles.schedule.awake);
        awake.clear();
        self.strides += 1;
        for id in 1..tiles.tiles.len() as TileId {
            if let Some(touched) = touched(tiles.tiles[id as usize].cells.0.map(Lanes)) {
                self.wake_around(tiles, id, touched, &mut awake);
            }
        }
        tiles.schedule.awake = awake;
    }

    #[inline(always)]
    fn wake_around(&mut self, tiles: &mut Tiles, id: TileId, mut touched: u8, awake: &mut Vec<TileId>) {
        let mut next = id;
        loop {
            if self.woken_in.len() <= next as usize {
                self.woken_in.resize(tiles.tiles.len() * 2, 0);
            }
            if std::mem::replace(&mut self.woken_in[next as usize], self.strides) != self.strides {
                awake.push(next);
            }
            if touched == 0 {
                return;
            }
            let direction = touched.trailing_zeros() as usize;
            touched &= touched - 1;
            next = match tiles.tiles[id as usize].links[direction] {
                NOWHERE => tiles.add_neighbor(id, direction),
                neighbor => neighbor,
            };
        }
    }

    /// One stride over the awake tiles. `observe` sees each tile's id, then its cells before, half
    /// way and after.
    #[inline(always)]
    fn stride<const GENERATIONS: usize>(
        &mut self,
        circuit: &impl Circuit,
        tiles: &mut Tiles,
        mut observe: impl FnMut(TileId, &Block, &Block, &Block),
    ) {
        let mut awake = std::mem::take(&mut tiles.schedule.awake);
        let mut changes = std::mem::take(&mut self.changes);
        changes.clear();
        for &id in &awake {
            let tile = &tiles.tiles[id as usize];
            let half_way = step_block(circuit, with_margin(tile, &tiles.tiles));
            let after = own_cells(if GENERATIONS == 2 { step_block(circuit, half_way) } else { half_way });
            observe(id, &tile.cells, &own_cells(half_way), &after);
            let difference = std::array::from_fn(|part| Lanes(after.0[part]) ^ Lanes(tile.cells.0[part]));
            if let Some(touched) = touched(difference) {
                changes.push(Change { cells: after, tile: id, touched });
            }
        }
        self.visits += awake.len() as u64;
        self.strides += 1;
        awake.clear();
        for change in &changes {
            tiles.tiles[change.tile as usize].cells = change.cells;
            self.wake_around(tiles, change.tile, change.touched, &mut awake);
        }
        (tiles.schedule.awake, self.changes) = (awake, changes);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn run_strides<C: Circuit, const GENERATIONS: usize>(
    circuit: C,
    runner: &mut Runner,
    tiles: &mut Tiles,
    strides: u64,
) -> Result<(), Stop> {
    for _ in 0..strides {
        if tiles.schedule.awake.is_empty() {
            break;
        }
        runner.stride::<GENERATIONS>(&circuit, tiles, |_, _, _, _| {});
        if tiles.needs_sweeping() {
            tiles.sweep();
        }
    }
    Ok(())
}

#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn count_strides<C: Circuit>(
    circuit: C,
    runner: &mut Runner,
    tiles: &mut Tiles,
    strides: u64,
    history: &mut Vec<u64>,
) -> Result<(), Stop> {
    let mut odd_by_tile: Vec<u32> = Vec::new();
    let (mut odd, mut even) = (0, history.last().copied().unwrap_or(0));
    for _ in 0..strides {
        limits::check()?;
        odd_by_tile.resize(tiles.tiles.len(), 0);
        runner.stride::<2>(&circuit, tiles, |id, before, half_way, after| {
            let count = half_way.population();
            odd = odd + u64::from(count) - u64::from(std::mem::replace(&mut odd_by_tile[id as usize], count));
            even = even + u64::from(after.population()) - u64::from(before.population());
        });
        history.extend([odd, even]);
    }
    // Only now, because a sweep renumbers the tiles.
    if tiles.needs_sweeping() {
        tiles.sweep();
    }
    Ok(())
}

/// The tile's block, with the margin filled in from its neighbours.
#[inline(always)]
fn with_margin(tile: &Tile, tiles: &[Tile]) -> [BlockLanes; 4] {
    const SHIFT: u32 = SIDE as u32;
    let neighbor = |direction: usize| &tiles[tile.links[direction] as usize].cells.0;
    // The neighbours' own margins are empty, so nothing needs masking.
    let row_of = |first: usize, part: usize, lane: usize| {
        neighbor(first)[part][lane] >> SHIFT
            | neighbor(first + 1)[part][lane]
            | neighbor(first + 2)[part][lane] << SHIFT
    };
    let middle = |part: usize| {
        Lanes(neighbor(3)[part]) >> SHIFT | Lanes(tile.cells.0[part]) | Lanes(neighbor(4)[part]) << SHIFT
    };
    let top = |part: usize| Lanes([row_of(0, part, 7), 0, 0, 0, 0, 0, 0, 0]);
    let bottom = |part: usize| Lanes([0, 0, 0, 0, 0, 0, 0, row_of(5, part, 0)]);
    [middle(0) | top(0), middle(1) | top(1), middle(2) | bottom(2), middle(3) | bottom(3)]
}

#[inline(always)]
fn own_cells(block: [BlockLanes; 4]) -> Block {
    Block(std::array::from_fn(|part| (block[part] & Lanes(OWN_CELLS[part])).0))
}

/// The neighbours that can see any of these cells, or `None` if there are no cells.
#[inline(always)]
fn touched(cells: [BlockLanes; 4]) -> Option<u8> {
    let (upper, lower) = (cells[0] | cells[1], cells[2] | cells[3]);
    let all = (upper | lower).0.into_iter().fold(0, |all, row| all | row);
    let (top, bottom) = (lower.0[0], upper.0[7]);
    let seen = [top & LEFT, top, top & RIGHT, all & LEFT, all & RIGHT, bottom & LEFT, bottom, bottom & RIGHT];
    (all != 0).then(|| (0..8).fold(0, |links, direction| links | u8::from(seen[direction] != 0) << direction))
}
