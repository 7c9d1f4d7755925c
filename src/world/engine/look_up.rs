//! The plane's kernel for a binary rule that does more than count: it looks up the middle of each 4x4 square.
//!
//! Most squares on the plane are empty, and a rule's gates would cost as much for them as for full ones. So
//! vectors cut a block into its squares, and one loop goes through only the places where there is something.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32, u32x8, u32x16};

use super::kernel::{BlockKernel, BlockVectors};
use crate::world::rule::Definition;
use crate::world::rule::squares::Squares;

const LOW_NIBBLES: u32 = 0x0f0f_0f0f;

/// Squares start at every other row and column. So each of a block's 64 places, of two rows by eight columns,
/// has four: at its columns 0, 4, 2 and 6.
#[repr(align(64))]
struct BySquare([[u16; 64]; 4]);

/// For each margin, a bit for each place that reaches further in.
const WITHIN: [u64; 9] = {
    let (mut places, mut index) = ([0; 9], 0);
    while index < 9 * 64 {
        let (margin, place) = (index / 64, index % 64);
        let (top, left) = (place % 32 / 4 * 4 + place / 32 * 2, place % 4 * 8 + 1);
        if top + 1 >= margin && top < 32 - margin && left < 32 - margin {
            places[margin] |= 1 << place;
        }
        index += 1;
    }
    places
};

/// Of each byte, the low halves of the two side by side, and then the high halves. It is its own undoing.
#[inline(always)]
fn paired<S: Simd>(first: u32x16<S>, second: u32x16<S>) -> [u32x16<S>; 2] {
    [first & LOW_NIBBLES | second << 4 & !LOW_NIBBLES, first >> 4 & LOW_NIBBLES | second & !LOW_NIBBLES]
}

/// Two rows of every square.
#[inline(always)]
fn halves<S: Simd>(first: u32x16<S>, second: u32x16<S>) -> [u8x64<S>; 4] {
    let ([at_0, at_4], [at_2, at_6]) = (paired(first, second), paired(first >> 2, second >> 2));
    [at_0.bitcast(), at_4.bitcast(), at_2.bitcast(), at_6.bitcast()]
}

/// The number of every square, from the squares' four rows.
#[inline(always)]
fn numbered<S: Simd>([a, b, c, d]: [u32x16<S>; 4]) -> BySquare {
    let (uppers, lowers, mut numbers) = (halves(a, b), halves(c, d), BySquare([[0; 64]; 4]));
    for (square, numbers) in numbers.0.iter_mut().enumerate() {
        uppers[square].zip_low(lowers[square]).bitcast::<u16x32<S>>().store_slice(&mut numbers[..32]);
        uppers[square].zip_high(lowers[square]).bitcast::<u16x32<S>>().store_slice(&mut numbers[32..]);
    }
    numbers
}

/// The rule must leave empty space empty.
pub struct LookUp(&'static Squares);

impl LookUp {
    pub fn new(definition: &'static Definition) -> Self {
        Self(definition.squares())
    }
}

impl BlockKernel for LookUp {
    const FUTURES_FOR_A_BLOCK: u64 = 7;

    #[inline(always)]
    fn step_block<S: Simd>(&self, [a, b, c, d]: BlockVectors<S>, margin: u32) -> BlockVectors<S> {
        let (simd, nothing, Squares(table)) = (a.simd, u32x8::splat(a.simd, 0), self.0);
        // The squares round rows `a` and `b` come first, and then those round `c` and `d`.
        let rows =
            [nothing.slide::<7>(d).combine(b), a.combine(c), b.combine(d), c.combine(a.slide::<1>(nothing))];
        let cells = rows[0] | rows[1] | rows[2] | rows[3];
        let by_place: u8x64<S> = (cells | cells >> 2).bitcast();
        let mut occupied = !by_place.simd_eq(u8x64::splat(simd, 0)).to_bitmask() & WITHIN[margin as usize];
        let (numbers, mut middles) = (numbered(rows), [[0; 2]; 64]);
        while occupied != 0 {
            let place = occupied.trailing_zeros() as usize;
            occupied &= occupied - 1;
            let middle = |square: usize| u16::from(table[usize::from(numbers.0[square][place])]);
            middles[place] = (middle(0) | middle(2) << 2 | middle(1) << 8 | middle(3) << 10).to_le_bytes();
        }
        let (first, second) = middles.as_flattened().split_at(64);
        let (first, second) = (u8x64::from_slice(simd, first), u8x64::from_slice(simd, second));
        let [upper, lower] = paired(first.unzip_low(second).bitcast(), first.unzip_high(second).bitcast());
        // A middle starts a column in from its square.
        let ((a, c), (b, d)) = ((upper << 1).split(), (lower << 1).split());
        [a, b, c, d]
    }
}
