//! The kernel for a binary rule that does more than count: its gates, each run on a thousand cells at once.

use std::array::from_fn;
use std::cell::RefCell;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::kernel::{BlockVectors, Kernel};
use crate::world::rule::gates::{ALWAYS_ALIVE, FIRST_GATE, Gates};
use crate::world::space::Board;

const WORDS: usize = 16;

/// Plain loops over these are compiled to the widest vectors that there are.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Wire([u64; WORDS]);

pub struct Wiring {
    gates: &'static Gates,
    wires: RefCell<Vec<Wire>>,
}

impl Wiring {
    pub fn new(gates: &'static Gates) -> Self {
        let mut wires = vec![Wire([0; WORDS]); FIRST_GATE + gates.gates.len()];
        wires[usize::from(ALWAYS_ALIVE)] = Wire([!0; WORDS]);
        Self { gates, wires: wires.into() }
    }

    /// The nine cells' wires have been filled.
    #[inline(always)]
    fn run(&self, wires: &mut [Wire]) -> [u64; WORDS] {
        for (gate, output) in self.gates.gates.iter().zip(FIRST_GATE..) {
            let (cell, dead, alive) = (
                wires[usize::from(gate.cell)].0,
                wires[usize::from(gate.if_dead)].0,
                wires[usize::from(gate.if_alive)].0,
            );
            for (word, result) in wires[output].0.iter_mut().enumerate() {
                *result = dead[word] & !cell[word] | alive[word] & cell[word];
            }
        }
        wires[usize::from(self.gates.result)].0
    }
}

impl Kernel for Wiring {
    #[inline(always)]
    fn step_block<S: Simd>(&self, block: BlockVectors<S>) -> BlockVectors<S> {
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
            for part in 0..4 {
                let cells = rows[row + part];
                for (col, cells) in [cells << 1, cells, cells >> 1].into_iter().enumerate() {
                    let words: fearless_simd::u64x4<S> = cells.bitcast();
                    words.store_slice(&mut wires[3 * row + col].0[4 * part..][..4]);
                }
            }
        }
        let next = self.run(wires);
        #[inline(always)]
        fn part<S: Simd>(simd: S, words: &[u64]) -> u32x8<S> {
            fearless_simd::u64x4::from_slice(simd, words).bitcast()
        }
        [part(simd, &next[..4]), part(simd, &next[4..8]), part(simd, &next[8..12]), part(simd, &next[12..])]
    }

    /// The rows lie end to end, so it goes straight through them.
    #[inline(always)]
    fn step_board<S: Simd>(&self, _: S, board: &Board, next: &mut [u64]) {
        let (words, all, wires) =
            (&board.words[..], board.row_words(0..board.rows()), &mut self.wires.borrow_mut()[..]);
        for (results, at) in next[all.clone()].chunks_mut(WORDS).zip(all.step_by(WORDS)) {
            for row in 0..3 {
                let (rest, at_the_end): (_, [u64; WORDS + 2]);
                rest = &words[at + row * board.stride() - board.stride() - 1..];
                let near: &[u64; WORDS + 2] = match rest.first_chunk() {
                    Some(near) => near,
                    None => {
                        at_the_end = from_fn(|word| rest.get(word).copied().unwrap_or(0));
                        &at_the_end
                    }
                };
                for word in 0..WORDS {
                    wires[3 * row].0[word] = near[word + 1] << 1 | near[word] >> 63;
                    wires[3 * row + 1].0[word] = near[word + 1];
                    wires[3 * row + 2].0[word] = near[word + 1] >> 1 | near[word + 2] << 63;
                }
            }
            let next = self.run(wires);
            match results.first_chunk_mut() {
                Some(whole) => *whole = next,
                None => results.copy_from_slice(&next[..results.len()]),
            }
        }
    }
}

/// Evaluates `$body` with `$kernel` bound to the fastest one for `$rule`.
macro_rules! with_kernel {
    ($rule:expr, |$kernel:ident| $body:expr) => {
        if let Some(definition) = $rule.definition() {
            let $kernel = $crate::world::engine::wiring::Wiring::new(definition.gates());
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
