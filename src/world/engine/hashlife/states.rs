//! The bottom of the recursion for a tree of states: four leaves make 8x8 bytes, whose middle is run 2x2 cells at a time.

use super::leaves::Bottom;
use crate::world::engine::answers::Answers;
use crate::world::space::tree::states::SHRINK;
use crate::world::space::tree::store::{Leaf, Quarters, Store};

/// A block of bytes becomes one of `SQUARES` by `SQUARES` middles, which starts a cell further down and right.
#[inline(always)]
fn stepped<const SQUARES: usize>(answers: &mut Answers, rows: &[u64; 8]) -> [u64; 8] {
    let mut next = [0; 8];
    for top in (0..SQUARES).map(|square| 2 * square) {
        for shift in (0..SQUARES).map(|square| 16 * square) {
            let two = |row: usize| rows[row] >> shift & 0xffff_ffff | rows[row + 1] >> shift << 32;
            let middle = u64::from(answers.middle((two(top), two(top + 2))));
            next[top] |= (middle & 0xffff) << shift;
            next[top + 1] |= middle >> 16 << shift;
        }
    }
    next
}

impl Bottom for Answers {
    fn run(&mut self, store: &Store, blocks: &[Quarters], generations: u32, middles: &mut Vec<Leaf>) {
        for block in blocks {
            let leaves = block.map(|id| store.leaf(id).states());
            let rows = std::array::from_fn(|row| {
                u64::from(leaves[row / 4 * 2][row % 4]) | u64::from(leaves[row / 4 * 2 + 1][row % 4]) << 32
            });
            let (rows, margin) = match generations >> SHRINK {
                0 => (rows, 2),
                1 => (stepped::<3>(self, &rows), 1),
                _ => {
                    let halfway = stepped::<3>(self, &rows);
                    (stepped::<2>(self, &halfway), 0)
                }
            };
            middles.push(Leaf::of_states(std::array::from_fn(|row| {
                (rows[row + margin] >> (8 * margin)) as u32
            })));
        }
    }
}
