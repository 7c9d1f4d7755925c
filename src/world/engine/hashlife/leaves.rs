//! The bottom of the recursion: four leaves make a block, which the shared kernel runs.

use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u32x8, u64x2};

use crate::world::engine::kernel::{Circuit, step_block};
use crate::world::space::tree::store::Leaf;

/// The middle 16x16 of four leaves, after at most eight generations.
#[inline(always)]
pub fn run_leaves<S: Simd>(simd: S, circuit: &impl Circuit, leaves: [&Leaf; 4], generations: u32) -> Leaf {
    /// One of the block's four vectors, from the same part of each leaf.
    #[inline(always)]
    fn part<S: Simd>(simd: S, [nw, ne, sw, se]: [&Leaf; 4], part: usize) -> u32x8<S> {
        let halves = |upper: &Leaf, lower: &Leaf| [upper.words()[part], lower.words()[part]];
        let [left, right]: [u16x8<S>; 2] = [
            u64x2::simd_from(simd, halves(nw, sw)).bitcast(),
            u64x2::simd_from(simd, halves(ne, se)).bitcast(),
        ];
        left.zip_low(right).combine(left.zip_high(right)).bitcast()
    }
    #[inline(always)]
    fn middle<S: Simd>(rows: u32x8<S>) -> [u16; 4] {
        [(rows[2] >> 8) as u16, (rows[3] >> 8) as u16, (rows[4] >> 8) as u16, (rows[5] >> 8) as u16]
    }
    let mut block =
        [part(simd, leaves, 0), part(simd, leaves, 1), part(simd, leaves, 2), part(simd, leaves, 3)];
    for _ in 0..generations {
        block = step_block(circuit, block);
    }
    Leaf([middle(block[0]), middle(block[1]), middle(block[2]), middle(block[3])])
}
