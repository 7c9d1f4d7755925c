//! The bottom of the recursion for a tree of states: four leaves make 8x8 bytes, whose middle is run cell by cell.

use super::leaves::Bottom;
use crate::world::engine::answers::Answers;
use crate::world::space::tree::states::SHRINK;
use crate::world::space::tree::store::{Leaf, Quarters, Store};

const INNER_COLS: u64 = 0x00ff_ffff_ffff_ff00;

/// The cells from `MARGIN` in, of a block of 8x8 bytes. A row with nothing `astir` beside it stays as it is.
#[inline(always)]
fn inner<const MARGIN: usize>(answers: &mut Answers, rows: &[u64; 8], astir: &[u64; 8]) -> [u64; 8] {
    let mut next = *rows;
    for row in MARGIN..8 - MARGIN {
        if astir[row - 1] | astir[row] | astir[row + 1] != 0 {
            let mut states = 0;
            for col in MARGIN..8 - MARGIN {
                let three = |row: usize| rows[row] >> (8 * (col - 1));
                states |= u64::from(answers.next([three(row - 1), three(row), three(row + 1)])) << (8 * col);
            }
            next[row] = states;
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
            let rows = match generations >> SHRINK {
                0 => rows,
                1 => inner::<2>(self, &rows, &rows),
                _ => {
                    let halfway = inner::<1>(self, &rows, &rows);
                    inner::<2>(
                        self,
                        &halfway,
                        &std::array::from_fn(|row| (halfway[row] ^ rows[row]) & INNER_COLS),
                    )
                }
            };
            middles.push(Leaf::of_states(std::array::from_fn(|row| (rows[row + 2] >> 16) as u32)));
        }
    }
}
