//! HashLife, after Bill Gosper: never work out the same square's future twice.
//!
//! Nothing travels faster than a cell a generation. So a square of side 4n, by itself, fixes its
//! middle square of side 2n for n generations. Call that its future. The future of a large square
//! is put together from those of thirteen squares of half its side: nine overlapping ones take it
//! half way, and four made from their results take it the rest. Equal squares are one node, and
//! each node keeps its future, so a pattern that repeats in space or time soon needs no new work.
//!
//! At the bottom, a 32x32 square is run for eight generations by the shared kernel.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8, u32x8, u64x2};

use super::kernel::{Circuit, step_block, with_circuit};
use crate::limits::{self, Stop};
use crate::progress::Task;
use crate::rule::Rule;
use crate::space::Tree;
use crate::space::tree::store::{EMPTY, Id, LEAF_LEVEL, Leaf, Quarters, Store};
use crate::space::tree::{Halt, Root, with_store};

const BASE_LEVEL: u32 = LEAF_LEVEL + 1;
/// A fraction of a millisecond's worth.
const FUTURES_PER_CHECK: u64 = 1 << 10;

/// When HashLife should give up in favour of tiles, counted in futures worked out.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub at_first: f64,
    /// Earned for each generation, those of the leap under way included.
    pub per_generation: f64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self { at_first: f64::INFINITY, per_generation: 0.0 };
}

pub struct Run {
    pub tree: Tree,
    pub generations: u64,
    pub futures: u64,
}

/// Runs as far towards `generations` as the allowance lets it. `task` has had `earlier` ones.
pub fn advance(
    start: &Tree,
    rule: Rule,
    generations: u64,
    allowance: Allowance,
    task: &Task,
    earlier: u64,
) -> Result<Run, Stop> {
    let mut run = Run { tree: start.clone(), generations: 0, futures: 0 };
    // Leaps double, so that progress is made, and can be kept, from the start.
    let (mut longest_leap, mut has_just_collected) = (LONGEST_FIRST_LEAP, false);
    let result = loop {
        let left = generations - run.generations;
        if left == 0 {
            break Ok(());
        }
        let leap = longest_leap.min(left.ilog2());
        let most_futures =
            (allowance.at_first + allowance.per_generation * (run.generations + (1 << leap)) as f64) as u64;
        let report = || task.update(earlier + run.generations);
        let outcome = with_store(|store| {
            let squares = store.squares();
            let mut leaper = Leaper {
                store,
                vectors: Level::new(),
                leap,
                rule_stamp: stamp_of(rule),
                futures: &mut run.futures,
                most_futures,
                report: &report,
            };
            let root = with_circuit!(rule, |circuit| leaper.leap(&circuit, run.tree.root()))?;
            Ok((Tree::holding(root, store), store.squares() - squares))
        });
        match outcome {
            Ok((tree, new_squares)) => {
                (run.tree, run.generations, has_just_collected) =
                    (tree, run.generations + (1 << leap), false);
                // A leap that fills the store is wasted, so they stop growing well before that.
                if new_squares * BYTES_PER_SQUARE < limits::memory_budget() / 8 {
                    longest_leap = (longest_leap + 1).min(62);
                }
            }
            Err(Pause::OverAllowance) => break Ok(()),
            Err(Pause::Halt(Halt::Stop(stop))) => break Err(stop),
            // With no room for even the leap that the leaves make, it would only crawl.
            Err(Pause::Halt(Halt::Full)) if has_just_collected && leap <= BASE_LEVEL - 2 => {
                break Err(Stop::OutOfMemory);
            }
            Err(Pause::Halt(Halt::Full)) => {
                with_store(|store| make_room(store, has_just_collected));
                longest_leap =
                    leap.saturating_sub(if has_just_collected { 2 } else { 1 }).max(BASE_LEVEL - 2);
                has_just_collected = true;
            }
        }
    };
    // What is remembered speeds up the next run, but must leave the script its memory.
    if result != Err(Stop::Interrupted) {
        with_store(|store| {
            (result.is_err() || store.bytes() > limits::memory_budget() / 2).then(|| make_room(store, false))
        });
    }
    result?;
    Ok(Run { tree: run.tree.checked()?, ..run })
}

const LONGEST_FIRST_LEAP: u32 = 5;
const BYTES_PER_SQUARE: usize = 36;

fn make_room(store: &mut Store, forget_futures: bool) {
    let before = store.squares();
    store.collect(!forget_futures);
    if !forget_futures && store.squares() > before / 2 {
        store.collect(false);
    }
}

/// The rule's share of a stamp; the leap takes the low byte, and no stamp is 0.
fn stamp_of(rule: Rule) -> u32 {
    let bits = |alive| rule.counts(alive).map(|count| 1 << count).sum::<u32>();
    1 << 31 | bits(false) << 17 | bits(true) << 8
}

enum Pause {
    OverAllowance,
    Halt(Halt),
}

impl<Cause: Into<Halt>> From<Cause> for Pause {
    fn from(cause: Cause) -> Self {
        Self::Halt(cause.into())
    }
}

/// One leap of 2 to the power `leap` generations.
struct Leaper<'a> {
    store: &'a mut Store,
    vectors: Level,
    leap: u32,
    rule_stamp: u32,
    futures: &'a mut u64,
    most_futures: u64,
    report: &'a dyn Fn() -> Result<(), Stop>,
}

impl Leaper<'_> {
    fn leap(&mut self, circuit: &impl Circuit, root: Root) -> Result<Root, Pause> {
        // With two rings of padding and a side of eight leaps, not even light leaves the future.
        let root = root.padded_to((root.level + 2).max(self.leap + 3), self.store)?;
        let id = self.future(circuit, root.id, root.level).map_err(|pause| *pause)?;
        Ok(Root { id, level: root.level - 1 }.trimmed(self.store)?)
    }

    /// A small square cannot leap as far as a large one, so its future serves every longer leap.
    #[inline(always)]
    fn stamp(&self, level: u32) -> u32 {
        self.rule_stamp | self.leap.min(level - 2)
    }

    #[inline(always)]
    fn future(&mut self, circuit: &impl Circuit, id: Id, level: u32) -> Result<Id, Box<Pause>> {
        let node = self.store.node(id);
        if id == EMPTY || node.stamp == self.stamp(level) {
            Ok(node.future)
        } else {
            self.work_out(circuit, id, level)
        }
    }

    #[inline(always)]
    fn futures<const N: usize>(
        &mut self,
        circuit: &impl Circuit,
        mut ids: [Id; N],
        level: u32,
    ) -> Result<[Id; N], Box<Pause>> {
        for id in &mut ids {
            *id = self.future(circuit, *id, level)?;
        }
        Ok(ids)
    }

    fn work_out(&mut self, circuit: &impl Circuit, id: Id, level: u32) -> Result<Id, Box<Pause>> {
        fn boxed(cause: impl Into<Pause>) -> Box<Pause> {
            Box::new(cause.into())
        }
        *self.futures += 1;
        if self.futures.is_multiple_of(FUTURES_PER_CHECK) {
            (self.report)().map_err(boxed)?;
            if *self.futures > self.most_futures {
                return Err(boxed(Pause::OverAllowance));
            }
        }
        let quarters = self.store.quarters(id);
        let future = if level == BASE_LEVEL {
            let leaf = run_leaves(
                self.vectors,
                circuit,
                quarters.map(|id| self.store.leaf(id)),
                1 << self.leap.min(3),
            );
            self.store.add_leaf(leaf).map_err(boxed)?
        } else {
            let [nw, ne, sw, se] = quarters.map(|id| self.store.quarters(id));
            let between = [
                [nw[1], ne[0], nw[3], ne[2]],
                [nw[2], nw[3], sw[0], sw[1]],
                [nw[3], ne[2], sw[1], se[0]],
                [ne[2], ne[3], se[0], se[1]],
                [sw[1], se[0], sw[3], se[2]],
            ];
            let [north, west, middle, east, south] = self.store.join_all(between).map_err(boxed)?;
            let nine = [quarters[0], north, quarters[1], west, middle, east, quarters[2], south, quarters[3]];
            let nine = self.futures(circuit, nine, level - 1)?;
            let four =
                [0, 1, 3, 4].map(|first| [nine[first], nine[first + 1], nine[first + 3], nine[first + 4]]);
            let quarters = if self.leap >= level - 2 {
                let four = self.store.join_all(four).map_err(boxed)?;
                self.futures(circuit, four, level - 1)?
            } else {
                // The nine have made the whole leap already.
                self.middles(circuit, four, level - 1).map_err(boxed)?
            };
            self.store.join(quarters).map_err(boxed)?
        };
        let stamp = self.stamp(level);
        let node = self.store.node_mut(id);
        (node.future, node.stamp) = (future, stamp);
        Ok(future)
    }

    /// The middle of each square, as it is now.
    fn middles(
        &mut self,
        circuit: &impl Circuit,
        squares: [Quarters; 4],
        level: u32,
    ) -> Result<Quarters, Halt> {
        if level > BASE_LEVEL {
            let inner = squares.map(|quarters| {
                let [nw, ne, sw, se] = quarters;
                [
                    self.store.quarters(nw)[3],
                    self.store.quarters(ne)[2],
                    self.store.quarters(sw)[1],
                    self.store.quarters(se)[0],
                ]
            });
            return Ok(self.store.join_all(inner)?);
        }
        let mut middles = [EMPTY; 4];
        for (middle, quarters) in middles.iter_mut().zip(squares) {
            *middle = self.store.add_leaf(run_leaves(
                self.vectors,
                circuit,
                quarters.map(|id| self.store.leaf(id)),
                0,
            ))?;
        }
        Ok(middles)
    }
}

/// The middle 16x16 of four leaves, after at most eight generations.
fn run_leaves(vectors: Level, circuit: &impl Circuit, leaves: [&Leaf; 4], generations: u32) -> Leaf {
    dispatch!(vectors, simd => run_leaves_with(simd, circuit, leaves, generations))
}

#[inline(always)]
fn run_leaves_with<S: Simd>(simd: S, circuit: &impl Circuit, leaves: [&Leaf; 4], generations: u32) -> Leaf {
    /// One of the block's four vectors, from the same part of each leaf.
    #[inline(always)]
    fn part<S: Simd>(simd: S, [nw, ne, sw, se]: [&Leaf; 4], part: usize) -> u32x8<S> {
        let halves = |upper: &Leaf, lower: &Leaf| [upper.words()[part], lower.words()[part]];
        let [left, right]: [u16x8<S>; 2] = [
            u64x2::simd_from(simd, halves(nw, sw)).bitcast(),
            u64x2::simd_from(simd, halves(ne, se)).bitcast(),
        ];
        left.zip_low(right).combine(left.zip_high(right)).bitcast()
    }
    #[inline(always)]
    fn middle<S: Simd>(rows: u32x8<S>) -> [u16; 4] {
        [(rows[2] >> 8) as u16, (rows[3] >> 8) as u16, (rows[4] >> 8) as u16, (rows[5] >> 8) as u16]
    }
    let mut block =
        [part(simd, leaves, 0), part(simd, leaves, 1), part(simd, leaves, 2), part(simd, leaves, 3)];
    for _ in 0..generations {
        block = step_block(circuit, block);
    }
    Leaf([middle(block[0]), middle(block[1]), middle(block[2]), middle(block[3])])
}
