//! One leap: the future of the root, from the futures of ever smaller squares.
//!
//! The textbook recursion takes one square at a time, and spends its life waiting for one read
//! from memory after another. Squares of one level do not depend on each other, so this takes
//! them a batch at a time, and their reads overlap. The same futures are worked out either way.

use std::array::from_fn;

use super::leaves::Bottom;
use crate::world::rule::Rule;
use crate::world::space::tree::store::{EMPTY, Id, LEAF_LEVEL, Leaf, Quarters, Store};
use crate::world::space::tree::{Halt, Root};

/// The level of a square whose quarters are leaves.
const BASE_LEVEL: u32 = LEAF_LEVEL + 1;
pub const LEAP_OF_LEAVES: u32 = longest_leap(BASE_LEVEL);
/// More would push a batch's own squares out of the cache.
const SQUARES_AT_ONCE: usize = 1024;
/// A fraction of a millisecond's worth.
const FUTURES_PER_REPORT: u64 = 1 << 8;

/// A quarter of the square's side, as a power of two.
const fn longest_leap(level: u32) -> u32 {
    level - 2
}

/// Why a leap was not finished. The futures that it did work out are kept.
pub enum Pause {
    OverAllowance,
    Halt(Halt),
}

impl<Cause: Into<Halt>> From<Cause> for Pause {
    fn from(cause: Cause) -> Self {
        Self::Halt(cause.into())
    }
}

/// Working memory for one level.
#[derive(Default)]
struct Desk {
    /// The squares whose futures are being worked out.
    batch: Vec<Id>,
    /// The same number of smaller squares for each of those, as their quarters or joined.
    to_join: Vec<Quarters>,
    joined: Vec<Id>,
    parts: Vec<Id>,
}

/// One for each level from the base up, kept from leap to leap so that a batch allocates nothing.
#[derive(Default)]
pub struct Desks(Vec<Desk>);

/// One leap of 2 to the power `leap` generations.
pub struct Leaper<'a> {
    store: &'a mut Store,
    bottom: &'a mut dyn Bottom,
    /// A future is stamped with its rule, and with its leap in the low byte. No stamp is 0.
    rule_stamp: u32,
    leap: u32,
    leaves: Vec<Leaf>,
    /// Is told how many more futures have been worked out, and may call a halt.
    report: &'a mut dyn FnMut(u64) -> Result<(), Pause>,
    unreported: u64,
}

impl<'a> Leaper<'a> {
    pub fn new(
        store: &'a mut Store,
        bottom: &'a mut dyn Bottom,
        rule: Rule,
        leap: u32,
        report: &'a mut dyn FnMut(u64) -> Result<(), Pause>,
    ) -> Self {
        let rule_stamp = 1 << 31 | rule.number() << 8;
        Self { store, bottom, rule_stamp, leap, leaves: Vec::new(), report, unreported: 0 }
    }

    pub fn leap(mut self, root: Root, Desks(desks): &mut Desks) -> Result<Root, Pause> {
        // With two rings of padding and a side of eight leaps, not even light leaves the future.
        let Root { id, level } = root.padded_to((root.level + 2).max(self.leap + 3), self.store)?;
        let levels = (level - LEAF_LEVEL) as usize;
        desks.resize_with(levels.max(desks.len()), Desk::default);
        let mut ids = [id];
        self.look_ahead(&mut ids, &mut desks[..levels])?;
        (self.report)(self.unreported)?;
        Ok(Root { id: ids[0], level: level - 1 }.trimmed(self.store)?)
    }

    /// Replaces each square by its future. The last desk is the one for their level.
    fn look_ahead(&mut self, ids: &mut [Id], desks: &mut [Desk]) -> Result<(), Pause> {
        let level = LEAF_LEVEL + desks.len() as u32;
        let (desk, lower) = desks.split_last_mut().expect("a leaf is never asked for its future");
        // A small square cannot leap as far as a large one, so its future serves every longer leap.
        let stamp = self.rule_stamp | self.leap.min(longest_leap(level));
        for ids in ids.chunks_mut(SQUARES_AT_ONCE) {
            self.claim_unknown(ids, stamp, &mut desk.batch);
            if !desk.batch.is_empty()
                && let Err(pause) = self.work_out(desk, lower, level)
            {
                desk.batch.iter().for_each(|&id| self.store.node_mut(id).stamp = 0);
                return Err(pause);
            }
            ids.iter_mut().for_each(|id| *id = self.store.node(*id).future);
        }
        Ok(())
    }

    /// Lists the squares that lack the stamp, and gives it to them, so that none is listed twice.
    #[inline(always)]
    fn claim_unknown(&mut self, ids: &[Id], stamp: u32, batch: &mut Vec<Id>) {
        batch.resize(ids.len(), EMPTY);
        let (listed, mut count) = (&mut batch[..], 0);
        for &id in ids {
            listed[count] = id;
            count += usize::from((self.store.node(id).stamp != stamp) & (id != EMPTY));
        }
        let unknown = std::mem::take(&mut count);
        for index in 0..unknown {
            let id = listed[index];
            listed[count] = id;
            count += usize::from(std::mem::replace(&mut self.store.node_mut(id).stamp, stamp) != stamp);
            self.store.prefetch_quarters(id);
        }
        batch.truncate(count);
    }

    fn work_out(&mut self, desk: &mut Desk, lower: &mut [Desk], level: u32) -> Result<(), Pause> {
        let weight = if level == BASE_LEVEL { self.bottom.weight() } else { 1 };
        self.unreported += weight * desk.batch.len() as u64;
        if self.unreported >= FUTURES_PER_REPORT {
            (self.report)(std::mem::take(&mut self.unreported))?;
        }
        if level == BASE_LEVEL {
            desk.to_join.clear();
            desk.to_join.extend(desk.batch.iter().map(|&id| self.store.quarters(id)));
            self.run_blocks(&desk.to_join, 1 << self.leap.min(LEAP_OF_LEAVES), &mut desk.joined)?;
        } else {
            self.cut_into_nine(desk)?;
            self.look_ahead(&mut desk.parts, lower)?;
            desk.to_join.resize(4 * desk.batch.len(), [EMPTY; 4]);
            for (four, &[a, b, c, d, e, f, g, h, i]) in
                desk.to_join.as_chunks_mut().0.iter_mut().zip(desk.parts.as_chunks().0)
            {
                *four = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
            }
            if self.leap >= longest_leap(level) {
                self.store.join_all(&desk.to_join, &mut desk.parts)?;
                self.look_ahead(&mut desk.parts, lower)?;
            } else {
                // The nine have made the whole leap already.
                self.take_middles(&mut desk.to_join, level - 1, &mut desk.parts)?;
            }
            self.store.join_all(desk.parts.as_chunks().0, &mut desk.joined)?;
        }
        for (&id, &future) in desk.batch.iter().zip(&desk.joined) {
            self.store.node_mut(id).future = future;
        }
        Ok(())
    }

    /// Makes `parts` the nine overlapping squares of each in the batch, in reading order.
    #[inline(always)]
    fn cut_into_nine(&mut self, Desk { batch, to_join, joined, parts }: &mut Desk) -> Result<(), Halt> {
        to_join.resize(5 * batch.len(), [EMPTY; 4]);
        for (between, &id) in to_join.as_chunks_mut().0.iter_mut().zip(&*batch) {
            let quarters = self.store.quarters(id);
            let [nw, ne, sw, se] = from_fn(|quarter| self.store.quarters(quarters[quarter]));
            *between = [
                [nw[1], ne[0], nw[3], ne[2]],
                [nw[2], nw[3], sw[0], sw[1]],
                [nw[3], ne[2], sw[1], se[0]],
                [ne[2], ne[3], se[0], se[1]],
                [sw[1], se[0], sw[3], se[2]],
            ];
        }
        self.store.join_all(to_join, joined)?;
        parts.clear();
        for (&id, &[north, west, middle, east, south]) in batch.iter().zip(joined.as_chunks().0) {
            let [nw, ne, sw, se] = self.store.quarters(id);
            parts.extend_from_slice(&[nw, north, ne, west, middle, east, sw, south, se]);
        }
        Ok(())
    }

    /// The middle of each square, as it is now.
    fn take_middles(
        &mut self,
        squares: &mut [Quarters],
        level: u32,
        middles: &mut Vec<Id>,
    ) -> Result<(), Halt> {
        if level == BASE_LEVEL {
            return self.run_blocks(squares, 0, middles);
        }
        for square in &mut *squares {
            *square = from_fn(|quarter| self.store.quarters(square[quarter])[3 - quarter]);
        }
        Ok(self.store.join_all(squares, middles)?)
    }

    fn run_blocks(
        &mut self,
        blocks: &[Quarters],
        generations: u32,
        middles: &mut Vec<Id>,
    ) -> Result<(), Halt> {
        let Self { store, bottom, leaves, .. } = self;
        leaves.clear();
        bottom.run(store, blocks, generations, leaves);
        Ok(store.add_leaves(leaves, middles)?)
    }
}
