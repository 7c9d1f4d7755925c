//! Steps a nearly empty block by looking up only the squares that hold something.
//!
//! Most blocks on the plane are like that, and a rule's gates cost the same for them as for full ones.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::kernel::BlockVectors;
use crate::world::rule::squares::Squares;

/// A square starts at every other column, as far as column 28.
const STARTS: u32 = 0x1555_5555;

/// `None` if it would take more than `most` look-ups. The rule leaves empty space empty.
#[inline(always)]
pub fn step_block<S: Simd>(
    squares: impl FnOnce() -> &'static Squares,
    block: BlockVectors<S>,
    most: u32,
) -> Option<BlockVectors<S>> {
    #[inline(always)]
    fn occupied<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
        let pairs = cells | cells >> 1;
        (pairs | pairs >> 2) & STARTS
    }
    // Squares start at every other row too: at the top of a lane, or half way down it.
    let ([a, b, c, d], nothing) = (block, u32x8::splat(block[0].simd, 0));
    let (next_a, next_b) = (a.slide::<1>(nothing), b.slide::<1>(nothing));
    let wanted = [occupied(a | b | c | d), occupied(c | d | next_a | next_b)];
    let mut count = 0;
    for starts in *(wanted[0] | wanted[1] << 1) {
        count += starts.count_ones();
    }
    if count > most {
        return None;
    }
    let (squares, rows, mut next) = (squares(), [*a, *b, *c, *d, *next_a, *next_b], [[0; 8]; 4]);
    for (top, wanted) in [(0, wanted[0]), (2, wanted[1])] {
        let mut lanes = !wanted.simd_eq(nothing).to_bitmask() as u8;
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            lanes &= lanes - 1;
            let two = |row: usize| u64::from(rows[row][lane]) | u64::from(rows[row + 1][lane]) << 32;
            let (upper, lower, mut starts, mut middles) = (two(top), two(top + 2), wanted[lane], 0);
            while starts != 0 {
                let col = starts.trailing_zeros();
                starts &= starts - 1;
                middles |= squares.middle(upper >> col, lower >> col) << col;
            }
            (next[top][lane], next[top + 1][lane]) = (middles as u32, (middles >> 32) as u32);
        }
    }
    // Each is a row lower than the top of its square.
    let (simd, [b, c, d, a]) = (a.simd, next);
    Some([
        nothing.slide::<7>(u32x8::simd_from(simd, a)),
        u32x8::simd_from(simd, b),
        u32x8::simd_from(simd, c),
        u32x8::simd_from(simd, d),
    ])
}
