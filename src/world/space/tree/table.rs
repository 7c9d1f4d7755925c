//! A set that gives each distinct item a number, made for looking up many items at once.
//!
//! A large table does not fit in the processor's cache, and a read from memory then takes as long
//! as several hundred instructions. But a dozen reads can be under way together, so long as no
//! branch waits for one of them. That is what shapes the code here.

use prefetch_index::prefetch_index;

use super::index::{Index, Place};
use crate::base::limits;

pub trait Item: Copy + Default {
    /// What tells items apart. The default is that of item 0, which is always there.
    type Key: Copy + Default + PartialEq;
    /// A power of two.
    const LEAST_CAPACITY: usize;

    fn new(key: Self::Key) -> Self;
    fn key(&self) -> Self::Key;
    fn hash(key: Self::Key) -> u64;
}

/// There is no room for another item within the memory budget.
#[derive(Debug)]
pub struct Full;

const MOST_CAPACITY: usize = 1 << 30;
const SMALL_CAPACITY: usize = 1 << 16;
const KEYS_AT_ONCE: usize = u64::BITS as usize;

pub struct Table<T> {
    /// In the order in which they were made, which keeps related ones near each other in memory.
    pub items: Vec<T>,
    index: Index,
    /// Working memory for `add_all`.
    places: [Place; KEYS_AT_ONCE],
}

impl<T: Item> Table<T> {
    pub fn new() -> Self {
        let mut table = Self {
            items: vec![T::default()],
            index: Index::default(),
            places: [Place::default(); KEYS_AT_ONCE],
        };
        table.reindex();
        table
    }

    pub fn bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>() + self.index.bytes()
    }

    /// The key's number, which is a new one if it was not there.
    #[inline(always)]
    pub fn add(&mut self, key: T::Key) -> Result<u32, Full> {
        if key == T::Key::default() {
            return Ok(0);
        }
        let place = self.index.place(T::hash(key));
        if let Some(number) = self.index.find(place, |number| self.items[number as usize].key() == key) {
            return Ok(number);
        }
        let number = self.items.len() as u32;
        if self.items.len() == self.index.capacity() {
            self.grow_for(key)?;
        } else {
            self.items.push(T::new(key));
            self.index.insert(place, number);
        }
        Ok(number)
    }

    /// Replaces what is in `numbers` with the number of each key. It fetches all their buckets,
    /// then all the items that those suggest, and only then deals with the few wrong guesses.
    #[inline(always)]
    pub fn add_all(&mut self, keys: &[T::Key], numbers: &mut Vec<u32>) -> Result<(), Full> {
        numbers.resize(keys.len(), 0);
        for (keys, numbers) in keys.chunks(KEYS_AT_ONCE).zip(numbers.chunks_mut(KEYS_AT_ONCE)) {
            let mut wrong = guess_all(&self.index, &self.items, keys, &mut self.places, numbers);
            while wrong != 0 {
                let index = wrong.trailing_zeros() as usize;
                numbers[index] = self.add(keys[index])?;
                wrong &= wrong - 1;
            }
        }
        Ok(())
    }

    #[cold]
    fn grow_for(&mut self, key: T::Key) -> Result<(), Full> {
        // An eighth of the budget is left for collecting, and for the script.
        if self.items.len() == MOST_CAPACITY
            || limits::reserve(self.bytes() + limits::memory_budget() / 8).is_err()
        {
            return Err(Full);
        }
        self.items.push(T::new(key));
        self.reindex();
        Ok(())
    }

    /// Frees the index, until `reindex` makes it afresh.
    pub fn drop_index(&mut self) {
        self.index = Index::default();
    }

    /// Makes room for another item, and no more than is usual for so many.
    pub fn reindex(&mut self) {
        let mut capacity = (self.items.len() + 1).next_power_of_two().max(T::LEAST_CAPACITY);
        // Growing is much of a short run, so a small table skips every other size.
        if capacity < SMALL_CAPACITY && capacity.ilog2() % 2 == 1 {
            capacity *= 2;
        }
        self.items.shrink_to(capacity);
        self.items.reserve_exact(capacity - self.items.len());
        self.index.clear_for(capacity);
        for (items, first) in self.items[1..].chunks(KEYS_AT_ONCE).zip((1..).step_by(KEYS_AT_ONCE)) {
            for (place, item) in self.places.iter_mut().zip(items) {
                *place = self.index.place(T::hash(item.key()));
                self.index.prefetch(*place);
            }
            for (&place, number) in self.places[..items.len()].iter().zip(first..) {
                self.index.insert(place, number);
            }
        }
    }

    /// Keeps the items whose entry in `moved` is not 0, and sets that to their new number.
    pub fn compact(&mut self, moved: &mut [u32]) {
        let mut kept = 1;
        for (number, new) in moved.iter_mut().enumerate().skip(1).filter(|(_, new)| **new != 0) {
            (self.items[kept], *new) = (self.items[number], kept as u32);
            kept += 1;
        }
        self.items.truncate(kept);
    }
}

/// Fills in `numbers`, and gives a bit for each that is wrong.
#[inline(always)]
fn guess_all<T: Item>(
    index: &Index,
    items: &[T],
    keys: &[T::Key],
    places: &mut [Place],
    numbers: &mut [u32],
) -> u64 {
    for (place, &key) in places.iter_mut().zip(keys) {
        *place = index.place(T::hash(key));
        index.prefetch(*place);
    }
    for (number, &place) in numbers.iter_mut().zip(&*places) {
        *number = index.guess(place);
        prefetch_index(items, *number as usize);
    }
    let is_wrong = |(&key, &number): (&T::Key, &u32)| u64::from(items[number as usize].key() != key);
    keys.iter().zip(&*numbers).rev().fold(0, |wrong, pair| wrong << 1 | is_wrong(pair))
}
