//! The kernel for a binary rule that does more than count: its gates, each run on two thousand cells at once.

use std::array::from_fn;
use std::cell::RefCell;

use fearless_simd::prelude::*;
use fearless_simd::{u64x4, u64x8};

use super::kernel::{BlockVectors, Kernel, digits_of_count};
use super::sparse;
use crate::world::rule::Definition;
use crate::world::rule::gates::{ALWAYS_ALIVE, FIRST_DIGIT, FIRST_GATE, Gates};
use crate::world::space::Board;

const LANES: usize = 8;
/// As many as fit in the registers, where the cell that the gates choose by is kept.
const VECTORS: usize = 4;
const WORDS: usize = LANES * VECTORS;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Wire([[u64; LANES]; VECTORS]);

pub struct Wiring {
    definition: &'static Definition,
    gates: &'static Gates,
    /// As many as take no longer than the gates do for a block.
    most_look_ups: u32,
    wires: RefCell<Vec<Wire>>,
}

impl Wiring {
    pub fn new(definition: &'static Definition) -> Self {
        let gates = definition.gates();
        let mut wires = vec![Wire([[0; LANES]; VECTORS]); FIRST_GATE + gates.count()];
        wires[usize::from(ALWAYS_ALIVE)] = Wire([[!0; LANES]; VECTORS]);
        Self { definition, gates, most_look_ups: gates.cost() as u32 * 3 / 4, wires: wires.into() }
    }

    /// The first `USED` vectors of the nine cells' wires have been filled.
    #[inline(always)]
    fn run<'a, S: Simd, const USED: usize>(&self, simd: S, wires: &'a mut [Wire]) -> &'a [u64] {
        if self.gates.needs_count {
            let (cells, digits) = wires[..FIRST_GATE].split_at_mut(FIRST_DIGIT.into());
            for part in 0..USED {
                let cell = |place: usize| u64x8::simd_from(simd, cells[place].0[part]);
                let count =
                    digits_of_count([cell(0), cell(1), cell(2), cell(3), cell(5), cell(6), cell(7), cell(8)]);
                for (wire, digit) in digits.iter_mut().zip(count) {
                    wire.0[part] = *digit;
                }
            }
        }
        let mut output = FIRST_GATE;
        for (input, gates) in &self.gates.by_input {
            let mut cells = [u64x8::splat(simd, 0); USED];
            for (part, cells) in cells.iter_mut().enumerate() {
                *cells = u64x8::simd_from(simd, wires[usize::from(*input)].0[part]);
            }
            for gate in gates {
                let (earlier, rest) = wires.split_at_mut(output);
                let (dead, alive) =
                    (&earlier[usize::from(gate.if_dead)], &earlier[usize::from(gate.if_alive)]);
                for (part, &cells) in cells.iter().enumerate() {
                    let dead = u64x8::simd_from(simd, dead.0[part]);
                    rest[0].0[part] = *(dead ^ cells & (dead ^ u64x8::simd_from(simd, alive.0[part])));
                }
                output += 1;
            }
        }
        wires[usize::from(self.gates.result)].0.as_flattened()
    }
}

impl Kernel for Wiring {
    #[inline(always)]
    fn step_block<S: Simd>(&self, block: BlockVectors<S>) -> BlockVectors<S> {
        if let Some(next) = sparse::step_block(|| self.definition.squares(), block, self.most_look_ups) {
            return next;
        }
        let (simd, wires) = (block[0].simd, &mut self.wires.borrow_mut()[..]);
        let rows = [
            block[3].slide::<7>(block[3]),
            block[0],
            block[1],
            block[2],
            block[3],
            block[0].slide::<1>(block[0]),
        ];
        for row in 0..3 {
            for part in 0..2 {
                // Stored whole, since a vector that was written in halves is slow to read.
                let cells = rows[row + 2 * part].combine(rows[row + 2 * part + 1]);
                for (col, cells) in [cells << 1, cells, cells >> 1].into_iter().enumerate() {
                    wires[3 * row + col].0[part] = *cells.bitcast::<u64x8<S>>();
                }
            }
        }
        let (next, mut block) = (self.run::<S, 2>(simd, wires), block);
        for (part, cells) in block.iter_mut().enumerate() {
            *cells = u64x4::from_slice(simd, &next[4 * part..][..4]).bitcast();
        }
        block
    }

    /// The rows lie end to end, so it goes straight through them.
    #[inline(always)]
    fn step_board<S: Simd>(&self, simd: S, board: &Board, next: &mut [u64]) {
        let (words, all, wires) =
            (&board.words[..], board.row_words(0..board.rows()), &mut self.wires.borrow_mut()[..]);
        for (results, at) in next[all.clone()].chunks_mut(WORDS).zip(all.step_by(WORDS)) {
            for (row, wires) in wires[..9].as_chunks_mut::<3>().0.iter_mut().enumerate() {
                let (rest, at_the_end): (_, [u64; WORDS + 2]);
                rest = &words[at + row * board.stride() - board.stride() - 1..];
                let near: &[u64; WORDS + 2] = match rest.first_chunk() {
                    Some(near) => near,
                    None => {
                        at_the_end = from_fn(|word| rest.get(word).copied().unwrap_or(0));
                        &at_the_end
                    }
                };
                for part in 0..VECTORS {
                    let near = &near[LANES * part..];
                    let cells = u64x8::from_slice(simd, &near[1..=LANES]);
                    wires[0].0[part] = *(cells << 1 | u64x8::from_slice(simd, &near[..LANES]) >> 63);
                    wires[1].0[part] = *cells;
                    wires[2].0[part] = *(cells >> 1 | u64x8::from_slice(simd, &near[2..LANES + 2]) << 63);
                }
            }
            let next = self.run::<S, VECTORS>(simd, wires);
            match results.first_chunk_mut::<WORDS>() {
                Some(whole) => whole.copy_from_slice(next),
                None => results.copy_from_slice(&next[..results.len()]),
            }
        }
    }
}

/// Evaluates `$body` with `$kernel` bound to the fastest one for `$rule`.
macro_rules! with_kernel {
    ($rule:expr, |$kernel:ident| $body:expr) => {
        if let Some(definition) = $rule.definition() {
            let $kernel = $crate::world::engine::wiring::Wiring::new(definition);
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
