//! The bottom of the recursion: four leaves make a block, which the shared kernel runs.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8, u32x8, u64x2};

use crate::world::engine::kernel::BlockKernel;
use crate::world::space::tree::store::{Leaf, Quarters, Store};

/// What the recursion needs of a rule.
pub trait Bottom {
    /// Adds the middle of each block to `middles`, as it is after at most eight generations.
    fn run(&mut self, store: &Store, blocks: &[Quarters], generations: u32, middles: &mut Vec<Leaf>);

    /// How many futures a block counts for.
    fn weight(&self) -> u64 {
        1
    }
}

impl<K: BlockKernel> Bottom for K {
    fn run(&mut self, store: &Store, blocks: &[Quarters], generations: u32, middles: &mut Vec<Leaf>) {
        dispatch!(Level::new(), simd => for &[a, b, c, d] in blocks {
            let block = [store.leaf(a), store.leaf(b), store.leaf(c), store.leaf(d)];
            middles.push(run_leaves(simd, self, block, generations));
        });
    }

    fn weight(&self) -> u64 {
        K::FUTURES_FOR_A_BLOCK
    }
}

/// The middle 16x16 of four leaves, after at most eight generations.
#[inline(always)]
fn run_leaves<S: Simd>(simd: S, kernel: &impl BlockKernel, leaves: [&Leaf; 4], generations: u32) -> Leaf {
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
    for left in (0..generations).rev() {
        block = kernel.step_block(block, 8 - left);
    }
    Leaf([middle(block[0]), middle(block[1]), middle(block[2]), middle(block[3])])
}
