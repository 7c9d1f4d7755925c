//! A board's kernel for a binary rule that does more than count: its gates, each run on two thousand cells at once.

use std::array::from_fn;
use std::cell::RefCell;

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::kernel::{BoardKernel, digits_of_count};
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
    gates: &'static Gates,
    wires: RefCell<Vec<Wire>>,
}

impl Wiring {
    pub fn new(definition: &'static Definition) -> Self {
        let gates = definition.gates();
        let mut wires = vec![Wire([[0; LANES]; VECTORS]); FIRST_GATE + gates.count()];
        wires[usize::from(ALWAYS_ALIVE)] = Wire([[!0; LANES]; VECTORS]);
        Self { gates, wires: wires.into() }
    }

    /// The nine cells' wires have been filled.
    #[inline(always)]
    fn run<'a, S: Simd>(&self, simd: S, wires: &'a mut [Wire]) -> &'a Wire {
        if self.gates.needs_count {
            let (cells, digits) = wires[..FIRST_GATE].split_at_mut(FIRST_DIGIT.into());
            for part in 0..VECTORS {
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
            let mut cells = [u64x8::splat(simd, 0); VECTORS];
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
        &wires[usize::from(self.gates.result)]
    }
}

impl BoardKernel for Wiring {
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
            let next = self.run(simd, wires).0.as_flattened();
            match results.first_chunk_mut::<WORDS>() {
                Some(whole) => whole.copy_from_slice(next),
                None => results.copy_from_slice(&next[..results.len()]),
            }
        }
    }
}
