//! A tile's block in vectors: filling its margin, emptying it again, and seeing whose margin a
//! change falls in.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x8, u32x8};

use crate::world::engine::kernel::BlockVectors;
use crate::world::space::tiles::{Block, SIDE, Tile};

/// The tile's own columns, and the two of them that each neighbour sees.
const OWN: u32 = 0x3fff_fffc;
const LEFT: u32 = 0x0000_000c;
const RIGHT: u32 = 0x3000_0000;

#[inline(always)]
pub fn stored<S: Simd>([a, b, c, d]: BlockVectors<S>) -> Block {
    Block([*a, *b, *c, *d])
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, Block([a, b, c, d]): &Block) -> BlockVectors<S> {
    [
        u32x8::simd_from(simd, *a),
        u32x8::simd_from(simd, *b),
        u32x8::simd_from(simd, *c),
        u32x8::simd_from(simd, *d),
    ]
}

/// The tile's block, with the margin filled in from its neighbours.
#[inline(always)]
pub fn with_margin<S: Simd>(simd: S, tile: &Tile, tiles: &[Tile]) -> BlockVectors<S> {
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
pub fn own_cells<S: Simd>([a, b, c, d]: BlockVectors<S>) -> BlockVectors<S> {
    let upper = u32x8::simd_from(a.simd, [0, OWN, OWN, OWN, OWN, OWN, OWN, OWN]);
    let lower = u32x8::simd_from(a.simd, [OWN, OWN, OWN, OWN, OWN, OWN, OWN, 0]);
    [a & upper, b & upper, c & lower, d & lower]
}

/// Where in a tile something is: a byte each for its left side, all of it, and its right side. In
/// each, bit 0 stands for the top two rows and bit 7 for the bottom two.
#[derive(Clone, Copy, Default)]
pub struct Footprint(u32);

impl Footprint {
    /// The block's margin is empty.
    #[inline(always)]
    pub fn of<S: Simd>([a, b, c, d]: BlockVectors<S>) -> Self {
        #[inline(always)]
        fn empty_lanes<S: Simd>(cells: u32x8<S>) -> u32 {
            cells.simd_eq(u32x8::splat(cells.simd, 0)).to_bitmask() as u32
        }
        let cells = a | b | c | d;
        Self(
            (empty_lanes(cells & LEFT) | empty_lanes(cells) << 8 | empty_lanes(cells & RIGHT) << 16)
                ^ 0xff_ffff,
        )
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// For each of a tile's links, whether that neighbour sees none of it.
    #[inline(always)]
    pub fn is_unseen<S: Simd>(self, simd: S) -> mask32x8<S> {
        const IN_VIEW: [u32; 8] =
            [0x01, 0x01 << 8, 0x01 << 16, 0xff, 0xff << 16, 0x80, 0x80 << 8, 0x80 << 16];
        (u32x8::simd_from(simd, IN_VIEW) & self.0).simd_eq(u32x8::splat(simd, 0))
    }
}
