//! The bottom of the recursion for a tree of states: four leaves make 8x8 bytes, whose middle is run cell by cell.

use super::leaves::Bottom;
use crate::world::engine::answers::Answers;
use crate::world::space::tree::states::SHRINK;
use crate::world::space::tree::store::{Leaf, Quarters, Store};

/// The cells from `MARGIN` in, of a block of 8x8 bytes.
#[inline(always)]
fn inner<const MARGIN: usize>(answers: &Answers, rows: &[u64; 8]) -> [u64; 8] {
    let mut next = [0; 8];
    for row in MARGIN..8 - MARGIN {
        let near = [rows[row - 1], rows[row], rows[row + 1]];
        if near != [0; 3] {
            for col in MARGIN..8 - MARGIN {
                let shift = 8 * (col - 1);
                let state = answers.next(
                    (near[0] >> shift) as u32,
                    (near[1] >> shift) as u32,
                    (near[2] >> shift) as u32,
                );
                next[row] |= u64::from(state) << (8 * col);
            }
        }
    }
    next
}

impl Bottom for Answers {
    fn run(&self, store: &Store, blocks: &[Quarters], generations: u32, middles: &mut Vec<Leaf>) {
        for block in blocks {
            let leaves = block.map(|id| store.leaf(id).states());
            let rows = std::array::from_fn(|row| {
                u64::from(leaves[row / 4 * 2][row % 4]) | u64::from(leaves[row / 4 * 2 + 1][row % 4]) << 32
            });
            let rows = match generations >> SHRINK {
                0 => rows,
                1 => inner::<2>(self, &rows),
                _ => inner::<2>(self, &inner::<1>(self, &rows)),
            };
            middles.push(Leaf::of_states(std::array::from_fn(|row| (rows[row + 2] >> 16) as u32)));
        }
    }
}
