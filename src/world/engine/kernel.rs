//! The arithmetic that every fast engine shares: many cells at once, one bit each.
//!
//! A count is held "bit-sliced": one word has the ones digit of every cell's count, another the
//! twos digit. Adding counts then takes a few `&` and `^`, like an adder on a chip, however many
//! cells the word holds. Each row is summed across once, and serves the rows above and below it.
//!
//! Everything is `inline(always)` so that it is compiled for the vector instructions of its caller.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::prelude::*;
use fearless_simd::{u32x8, u64x4};

use crate::world::rule::Rule;

/// A vector of cells. fearless_simd gives it the best instructions that this processor has.
pub trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    /// A vector like this one, filled from a mask that is all zeros or all ones.
    fn filled(self, mask: u64) -> Self;
}

impl<S: Simd> Bits for u64x4<S> {
    #[inline(always)]
    fn filled(self, mask: u64) -> Self {
        Self::splat(self.simd, mask)
    }
}

impl<S: Simd> Bits for u32x8<S> {
    #[inline(always)]
    fn filled(self, mask: u64) -> Self {
        Self::splat(self.simd, mask as u32)
    }
}

/// A count from 0 to 3 for every cell.
#[derive(Clone, Copy)]
pub struct Count<B> {
    ones: B,
    twos: B,
}

#[inline(always)]
fn add<B: Bits>(first: B, second: B, third: B) -> Count<B> {
    let odd = first ^ second;
    Count { ones: odd ^ third, twos: first & second | odd & third }
}

/// A row of cells, summed across.
#[derive(Clone, Copy)]
pub struct Row<B> {
    alive: B,
    /// Left and right: what the row adds to its own cells' counts.
    beside: Count<B>,
    /// Left, middle and right: what it adds to the rows above and below.
    across: Count<B>,
}

impl<B: Bits> Row<B> {
    #[inline(always)]
    pub fn new(left: B, alive: B, right: B) -> Self {
        Self {
            alive,
            beside: Count { ones: left ^ right, twos: left & right },
            across: add(left, right, alive),
        }
    }
}

/// A rule as a circuit.
pub trait Circuit: Copy + Send + Sync {
    fn next<B: Bits>(&self, above: Count<B>, row: Row<B>, below: Count<B>) -> B;

    #[inline(always)]
    fn next_row<B: Bits>(&self, above: Row<B>, row: Row<B>, below: Row<B>) -> B {
        self.next(above.across, row, below.across)
    }
}

/// B3/S23, in a third of the operations that an arbitrary rule takes.
#[derive(Clone, Copy)]
pub struct Life;

impl Circuit for Life {
    #[inline(always)]
    fn next<B: Bits>(&self, above: Count<B>, row: Row<B>, below: Count<B>) -> B {
        // The count is 2 or 3 when exactly one of the four twos is set. With 2, only the living live.
        let low = add(above.ones, below.ones, row.beside.ones);
        let odd = (above.twos ^ below.twos) ^ (row.beside.twos ^ low.twos);
        let one_side = (above.twos | below.twos) ^ (row.beside.twos | low.twos);
        odd & one_side & (low.ones | row.alive)
    }
}

/// Any B/S rule, as a table that the digits of the count select from.
#[derive(Clone, Copy)]
pub struct AnyRule {
    if_dead: [u64; 9],
    differs_if_alive: [u64; 9],
}

impl AnyRule {
    pub fn new(rule: Rule) -> Self {
        let mask = |alive, count: usize| if rule.next(alive, count as u8) { !0 } else { 0 };
        Self {
            if_dead: from_fn(|count| mask(false, count)),
            differs_if_alive: from_fn(|count| mask(false, count) ^ mask(true, count)),
        }
    }

    #[inline(always)]
    fn outcome<B: Bits>(&self, count: usize, alive: B) -> B {
        alive.filled(self.if_dead[count]) ^ alive & alive.filled(self.differs_if_alive[count])
    }

    /// The outcome for the four counts from `first` on.
    #[inline(always)]
    fn among_four<B: Bits>(&self, first: usize, ones: B, twos: B, alive: B) -> B {
        let lower = select(ones, self.outcome(first, alive), self.outcome(first + 1, alive));
        let upper = select(ones, self.outcome(first + 2, alive), self.outcome(first + 3, alive));
        select(twos, lower, upper)
    }
}

#[inline(always)]
fn select<B: Bits>(digit: B, if_clear: B, if_set: B) -> B {
    if_clear ^ digit & (if_clear ^ if_set)
}

impl Circuit for AnyRule {
    #[inline(always)]
    fn next<B: Bits>(&self, above: Count<B>, row: Row<B>, below: Count<B>) -> B {
        let low = add(above.ones, below.ones, row.beside.ones);
        let high = add(above.twos, below.twos, row.beside.twos);
        let (twos, carry) = (low.twos ^ high.ones, low.twos & high.ones);
        let (fours, eights) = (high.twos ^ carry, high.twos & carry);
        let below_four = self.among_four(0, low.ones, twos, row.alive);
        let below_eight = select(fours, below_four, self.among_four(4, low.ones, twos, row.alive));
        select(eights, below_eight, self.outcome(8, row.alive))
    }
}

/// Evaluates `$body` with `$circuit` bound to the fastest circuit for `$rule`.
macro_rules! with_circuit {
    ($rule:expr, |$circuit:ident| $body:expr) => {
        if $rule == $crate::world::rule::Rule::LIFE {
            let $circuit = $crate::world::engine::kernel::Life;
            $body
        } else {
            let $circuit = $crate::world::engine::kernel::AnyRule::new($rule);
            $body
        }
    };
}
pub(super) use with_circuit;

/// 32x32 cells, laid out as `space::tiles::Block` is.
pub type BlockVectors<S> = [u32x8<S>; 4];

/// The outermost cells come out wrong, having no neighbours, so the part of the block that is right
/// shrinks by one all round each generation.
#[inline(always)]
pub fn step_block<S: Simd>(circuit: &impl Circuit, block: BlockVectors<S>) -> BlockVectors<S> {
    #[inline(always)]
    fn summed<S: Simd>(cells: u32x8<S>) -> Row<u32x8<S>> {
        Row::new(cells << 1, cells, cells >> 1)
    }
    #[inline(always)]
    fn rotated<const BY: usize, S: Simd>(Count { ones, twos }: Count<u32x8<S>>) -> Count<u32x8<S>> {
        Count { ones: ones.slide::<BY>(ones), twos: twos.slide::<BY>(twos) }
    }
    let rows = [summed(block[0]), summed(block[1]), summed(block[2]), summed(block[3])];
    [
        circuit.next(rotated::<7, S>(rows[3].across), rows[0], rows[1].across),
        circuit.next_row(rows[0], rows[1], rows[2]),
        circuit.next_row(rows[1], rows[2], rows[3]),
        circuit.next(rows[2].across, rows[3], rotated::<1, S>(rows[0].across)),
    ]
}
