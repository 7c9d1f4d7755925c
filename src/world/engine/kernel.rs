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
use fearless_simd::{u32x8, u64x4, u64x8};

use crate::world::rule::Rule;
use crate::world::space::Board;

const LANES: usize = 4;
/// Rows to finish across the whole width before moving down, so that they stay in the cache.
const STRIP_ROWS: usize = 32;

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

impl<S: Simd> Bits for u64x8<S> {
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

/// The ones, twos, fours and eights of three counts together.
#[inline(always)]
fn total<B: Bits>(first: Count<B>, second: Count<B>, third: Count<B>) -> [B; 4] {
    let (low, high) = (add(first.ones, second.ones, third.ones), add(first.twos, second.twos, third.twos));
    let (twos, carry) = (low.twos ^ high.ones, low.twos & high.ones);
    [low.ones, twos, high.twos ^ carry, high.twos & carry]
}

/// The ones, twos and fours of the count of eight neighbours.
#[inline(always)]
pub fn digits_of_count<B: Bits>([a, b, c, d, e, f, g, h]: [B; 8]) -> [B; 3] {
    let [ones, twos, fours, _] = total(add(a, b, c), add(d, e, f), Count { ones: g ^ h, twos: g & h });
    [ones, twos, fours]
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
        let [ones, twos, fours, eights] = total(above, below, row.beside);
        let below_four = self.among_four(0, ones, twos, row.alive);
        let below_eight = select(fours, below_four, self.among_four(4, ones, twos, row.alive));
        select(eights, below_eight, self.outcome(8, row.alive))
    }
}

/// A binary rule, as tiles and HashLife use it.
pub trait BlockKernel {
    /// What HashLife's eight generations of a block cost, against working out the future of a larger square.
    const FUTURES_FOR_A_BLOCK: u64 = 1;

    /// The outermost cells come out wrong, having no neighbours, so the part of the block that is right
    /// shrinks by one all round each generation. Nothing within `margin` of the edge, at most 8, need be right.
    fn step_block<S: Simd>(&self, block: BlockVectors<S>, margin: u32) -> BlockVectors<S>;
}

/// A binary rule, as a board uses it.
pub trait BoardKernel {
    /// The board's spare cells have been filled, and those of `next` may be left with anything in them.
    fn step_board<S: Simd>(&self, simd: S, board: &Board, next: &mut [u64]);
}

impl<C: Circuit> BlockKernel for C {
    #[inline(always)]
    fn step_block<S: Simd>(&self, block: BlockVectors<S>, _: u32) -> BlockVectors<S> {
        step_block(self, block)
    }
}

impl<C: Circuit> BoardKernel for C {
    #[inline(always)]
    fn step_board<S: Simd>(&self, simd: S, board: &Board, next: &mut [u64]) {
        step_board(simd, *self, board, next);
    }
}

/// Evaluates `$body` with `$kernel` bound to the fastest one for `$rule`. `$Other` serves a rule that does
/// more than count.
macro_rules! with_kernel {
    ($rule:expr, $Other:ty, |$kernel:ident| $body:expr) => {
        if let Some(definition) = $rule.definition() {
            let $kernel = <$Other>::new(definition);
            $body
        } else if $rule == $crate::world::rule::Rule::LIFE {
            let $kernel = $crate::world::engine::kernel::Life;
            $body
        } else {
            let $kernel = $crate::world::engine::kernel::AnyRule::new($rule);
            $body
        }
    };
}
pub(super) use with_kernel;

/// 32x32 cells, laid out as `space::tiles::Block` is.
pub type BlockVectors<S> = [u32x8<S>; 4];

#[inline(always)]
fn step_block<S: Simd>(circuit: &impl Circuit, block: BlockVectors<S>) -> BlockVectors<S> {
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

/// Goes down strips 256 cells wide, keeping the last two rows' sums in registers.
///
/// A strip may overhang its row. It then computes the start of the next row, and does so rightly,
/// because the rows lie end to end.
#[inline(always)]
fn step_board<S: Simd>(simd: S, circuit: impl Circuit, board: &Board, next: &mut [u64]) {
    #[inline(always)]
    fn summed<S: Simd>(simd: S, words: &[u64], at: usize) -> Row<u64x4<S>> {
        let words = &words[at - 1..at + LANES + 1];
        let (before, cells) =
            (u64x4::from_slice(simd, &words[..LANES]), u64x4::from_slice(simd, &words[1..=LANES]));
        Row::new(cells << 1 | before >> 63, cells, cells >> 1 | u64x4::from_slice(simd, &words[2..]) << 63)
    }
    let (words, stride) = (&board.words[..], board.stride());
    for top in (0..board.rows()).step_by(STRIP_ROWS) {
        for word in (0..board.cols().div_ceil(64)).step_by(LANES) {
            let mut at = board.row_start(top as isize) + word;
            let (mut above, mut row) = (summed(simd, words, at - stride), summed(simd, words, at));
            for _ in top..board.rows().min(top + STRIP_ROWS) {
                let below = summed(simd, words, at + stride);
                circuit.next_row(above, row, below).store_slice(&mut next[at..at + LANES]);
                (above, row, at) = (row, below, at + stride);
            }
        }
    }
}
