//! The latest results of some function, each found again with one multiplication.

use crate::base::random::fold;

/// The slots are few at first, because clearing them all would take longer than a short run does.
const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 15;

pub type Key = (u64, u64);

pub struct Recent {
    /// As many as a power of two.
    slots: Vec<(Key, u32)>,
    misses: usize,
}

impl Recent {
    /// The function gives this for the key of all zeros.
    pub fn new(for_zeros: u32) -> Self {
        Self { slots: vec![((0, 0), for_zeros); FEWEST_SLOTS], misses: 0 }
    }

    #[inline(always)]
    pub fn get_or(&mut self, key: Key, work_out: impl FnOnce() -> u32) -> u32 {
        let place = fold(key.0, key.1) as usize & (self.slots.len() - 1);
        match self.slots[place] {
            (known, result) if known == key => result,
            _ => self.keep(place, key, work_out()),
        }
    }

    #[cold]
    fn keep(&mut self, place: usize, key: Key, result: u32) -> u32 {
        self.slots[place] = (key, result);
        self.misses = self.misses.saturating_add(1);
        if self.misses > 2 * self.slots.len() && self.slots.len() < MOST_SLOTS {
            // A result's new place is its old one, in one half or the other.
            self.slots.extend_from_within(..);
        }
        result
    }
}
