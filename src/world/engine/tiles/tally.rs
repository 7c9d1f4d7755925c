//! The population of every generation, from only the tiles that are visited.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use crate::world::engine::kernel::BlockVectors;
use crate::world::space::tiles::TileId;

/// The populations of an odd generation and of the even one after it, in all and for each tile.
#[derive(Default)]
pub struct Tally {
    pub totals: [u64; 2],
    pub by_tile: Vec<[u16; 2]>,
}

impl Tally {
    #[inline(always)]
    pub fn recount<S: Simd>(&mut self, id: TileId, odd: BlockVectors<S>, even: BlockVectors<S>) {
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
