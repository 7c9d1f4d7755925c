//! HashLife, after Bill Gosper: never work out the same square's future twice.
//!
//! Nothing travels faster than a cell a generation. So a square of side 4n, by itself, fixes its
//! middle square of side 2n for n generations. Call that its future. The future of a large square
//! is put together from those of thirteen squares of half its side: nine overlapping ones take it
//! half way, and four made from their results take it the rest. Equal squares are one node, and
//! each node keeps its future, so a pattern that repeats in space or time soon needs no new work.
//!
//! `leap` is that recursion, and `leaves` or `states` its bottom. This file runs the leaps that `pace`
//! chooses, and makes room between them.

mod leap;
mod leaves;
mod pace;
mod states;

use super::answers::Answers;
use super::kernel::with_kernel;
use super::look_up::LookUp;
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::rule::Rule;
use crate::world::space::Tree;
use crate::world::space::tree::states::SHRINK;
use crate::world::space::tree::store::Store;
use crate::world::space::tree::{Halt, with_store};
use leap::{Desks, LEAP_OF_LEAVES, Leaper, Pause};
use leaves::Bottom;
use pace::Pace;

const BYTES_PER_SQUARE: usize = 36;

/// When HashLife should give up in favour of tiles, counted in futures worked out.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub at_first: f64,
    /// Earned for each generation, those of the leap under way included.
    pub per_generation: f64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self::only(f64::INFINITY);

    pub const fn only(futures: f64) -> Self {
        Self { at_first: futures, per_generation: 0.0 }
    }

    fn after(self, generations: u64) -> f64 {
        self.at_first + self.per_generation * generations as f64
    }

    /// Whether so many generations took a fair part of what they earned.
    fn is_barely_enough(self, futures: u64, generations: u64) -> bool {
        self.per_generation > 0.0 && 4.0 * futures as f64 > self.per_generation * generations as f64
    }
}

pub struct Run {
    pub tree: Tree,
    pub generations: u64,
    pub futures: u64,
}

/// Runs as far towards `generations` as the allowance lets it. `meter` has had `earlier` ones.
/// Under a rule with many states, the tree is one of states.
pub fn advance(
    start: &Tree,
    rule: Rule,
    generations: u64,
    allowance: Allowance,
    meter: &Meter,
    earlier: u64,
) -> Result<Run, Stop> {
    let mut run = Run { tree: start.clone(), generations: 0, futures: 0 };
    let (mut desks, mut pace, mut has_just_collected) = (Desks::default(), Pace::new(), false);
    let result = loop {
        let left = generations - run.generations;
        if left == 0 {
            break Ok(());
        }
        let leap = pace.next_leap(left);
        let most_futures = allowance.after(run.generations + (1 << leap));
        let futures_before = run.futures;
        let mut report = |more_futures: u64| {
            meter.update(earlier + run.generations)?;
            run.futures += more_futures;
            if run.futures as f64 > most_futures { Err(Pause::OverAllowance) } else { Ok(()) }
        };
        let outcome = with_store(|store| {
            let squares = store.squares();
            let mut leap_with = |bottom: &mut dyn Bottom, leap| {
                Leaper::new(store, bottom, rule, leap, &mut report).leap(run.tree.root(), &mut desks)
            };
            let root = match rule.has_many_states() {
                true => Answers::with(rule, |answers| leap_with(answers, leap + SHRINK)),
                false => with_kernel!(rule, LookUp, |kernel| leap_with(&mut { kernel }, leap)),
            }?;
            Ok((Tree::holding(root, store), store.squares() - squares))
        });
        match outcome {
            Ok((tree, new_squares)) => {
                (run.tree, run.generations, has_just_collected) =
                    (tree, run.generations + (1 << leap), false);
                // A leap that fills the store is wasted, so they stop growing well before that.
                let has_room = new_squares * BYTES_PER_SQUARE < limits::memory_budget() / 8;
                // So is one that overruns the allowance. In a close race, none may be much of the run.
                let is_close = allowance.is_barely_enough(run.futures - futures_before, 1 << leap);
                if has_room && !(is_close && generations >> leap < 8) {
                    pace.longest = pace.longest.max(leap + 1).min(62);
                }
                pace.record(leap, run.futures - futures_before);
            }
            Err(Pause::OverAllowance) => break Ok(()),
            Err(Pause::Halt(Halt::Stop(stop))) => break Err(stop),
            // With no room for even the leap that the leaves make, it would only crawl.
            Err(Pause::Halt(Halt::Full)) if has_just_collected && leap <= LEAP_OF_LEAVES => {
                break Err(Stop::OutOfMemory);
            }
            Err(Pause::Halt(Halt::Full)) => {
                with_store(|store| make_room(store, has_just_collected));
                let shorter = leap.saturating_sub(if has_just_collected { 2 } else { 1 });
                pace = Pace::at_most(shorter.max(LEAP_OF_LEAVES));
                has_just_collected = true;
            }
        }
    };
    // What is remembered speeds up the next run, but must leave the script its memory.
    if result != Err(Stop::Interrupted)
        && (result.is_err() || with_store(|store| store.bytes()) > limits::memory_budget() / 2)
    {
        free_memory();
    }
    result?;
    Ok(Run { tree: run.tree.checked()?, ..run })
}

pub fn free_memory() {
    with_store(|store| make_room(store, false));
}

fn make_room(store: &mut Store, forget_futures: bool) {
    let before = store.squares();
    store.collect(!forget_futures);
    if !forget_futures && store.squares() > before / 2 {
        store.collect(false);
    }
}
