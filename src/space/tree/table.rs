//! A set that gives each distinct item a number, made for looking up many items at once.
//!
//! A large table does not fit in the processor's cache, and a read from memory then takes as long
//! as several hundred instructions. But a dozen reads can be under way together, so long as no
//! branch waits for one of them. That is what shapes the code here.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use crate::limits;

pub trait Item: Copy + Default {
    /// What tells items apart. The default is that of item 0, which is always there.
    type Key: Copy + Default + PartialEq;

    fn new(key: Self::Key) -> Self;
    fn key(&self) -> Self::Key;
    fn hash(key: Self::Key) -> u64;
}

/// There is no room for another item within the memory budget.
#[derive(Debug)]
pub struct Full;

/// Slots fill from the left, and 0 is a free one. A slot holds an item's number in its low bits and
/// a tag in the rest: part of the hash, which nearly always tells whether that is the item wanted.
type Bucket = [u32; 4];

/// This keeps buckets half empty, so that few overflow into the next.
const ITEMS_PER_BUCKET: usize = 2;
const LEAST_CAPACITY: usize = 1 << 10;
const MOST_CAPACITY: usize = 1 << 30;
const KEYS_AT_ONCE: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
struct Place {
    bucket: u32,
    tag: u32,
}

pub struct Table<T> {
    /// In the order in which they were made, which keeps related ones near each other in memory.
    pub items: Vec<T>,
    buckets: Vec<Bucket>,
    /// Working memory for `add_all`.
    places: [Place; KEYS_AT_ONCE],
}

impl<T: Item> Table<T> {
    pub fn new() -> Self {
        let mut table = Self { items: vec![T::default()], buckets: Vec::new(), places: [Place::default(); KEYS_AT_ONCE] };
        table.reindex();
        table
    }

    /// A power of two.
    fn capacity(&self) -> usize {
        self.buckets.len() * ITEMS_PER_BUCKET
    }

    pub fn bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>() + size_of_val(&self.buckets[..])
    }

    /// The bucket to start at, and the tag. The top bit keeps a tag from matching a free slot.
    #[inline(always)]
    fn place(&self, key: T::Key) -> Place {
        let hash = T::hash(key);
        let tag = ((hash >> 32) as u32 | 1 << 31) & !(self.capacity() as u32 - 1);
        Place { bucket: hash as u32 & (self.buckets.len() as u32 - 1), tag }
    }

    /// The number of an item with that tag, or else 0.
    #[inline(always)]
    fn guess(&self, Place { bucket, tag }: Place) -> u32 {
        let [a, b, c, d] = self.buckets[bucket as usize];
        let least = (a ^ tag).min(b ^ tag).min((c ^ tag).min(d ^ tag));
        select_unpredictable((least as usize) < self.capacity(), least, 0)
    }

    /// The key's number, which is a new one if it was not there.
    #[inline(always)]
    pub fn add(&mut self, key: T::Key) -> Result<u32, Full> {
        if key == T::Key::default() {
            return Ok(0);
        }
        let mut place = self.place(key);
        loop {
            let slots = self.buckets[place.bucket as usize];
            for slot in slots {
                let number = slot ^ place.tag;
                if (number as usize) < self.capacity() && self.items[number as usize].key() == key {
                    return Ok(number);
                }
            }
            if slots[3] == 0 {
                break;
            }
            place.bucket = (place.bucket + 1) & (self.buckets.len() as u32 - 1);
        }
        let number = self.items.len() as u32;
        if self.items.len() == self.capacity() {
            self.grow_for(key)?;
        } else {
            self.items.push(T::new(key));
            self.fill_slot(place, number);
        }
        Ok(number)
    }

    /// Replaces what is in `numbers` with the number of each key. It fetches all their buckets,
    /// then all the items that those suggest, and only then deals with the few wrong guesses.
    #[inline(always)]
    pub fn add_all(&mut self, keys: &[T::Key], numbers: &mut Vec<u32>) -> Result<(), Full> {
        numbers.resize(keys.len(), 0);
        for (keys, numbers) in keys.chunks(KEYS_AT_ONCE).zip(numbers.chunks_mut(KEYS_AT_ONCE)) {
            for (index, &key) in keys.iter().enumerate() {
                self.places[index] = self.place(key);
                prefetch_index(&self.buckets, self.places[index].bucket as usize);
            }
            for (number, &place) in numbers.iter_mut().zip(&self.places) {
                *number = self.guess(place);
                prefetch_index(&self.items, *number as usize);
            }
            let mut wrong = 0_u64;
            for (index, (&key, &number)) in keys.iter().zip(&*numbers).enumerate() {
                wrong |= u64::from(self.items[number as usize].key() != key) << index;
            }
            while wrong != 0 {
                let index = wrong.trailing_zeros() as usize;
                numbers[index] = self.add(keys[index])?;
                wrong &= wrong - 1;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn fill_slot(&mut self, Place { mut bucket, tag }: Place, number: u32) {
        while self.buckets[bucket as usize][3] != 0 {
            bucket = (bucket + 1) & (self.buckets.len() as u32 - 1);
        }
        let slots = &mut self.buckets[bucket as usize];
        slots[usize::from(slots[0] != 0) + usize::from(slots[1] != 0) + usize::from(slots[2] != 0)] = tag | number;
    }

    #[cold]
    fn grow_for(&mut self, key: T::Key) -> Result<(), Full> {
        // An eighth of the budget is left for collecting, and for the script.
        if self.capacity() == MOST_CAPACITY || limits::reserve(self.bytes() + limits::memory_budget() / 8).is_err() {
            return Err(Full);
        }
        self.items.push(T::new(key));
        self.reindex();
        Ok(())
    }

    /// Frees the index, until `reindex` makes it afresh.
    pub fn drop_index(&mut self) {
        self.buckets = Vec::new();
    }

    /// Makes the least room that leaves some for another item.
    pub fn reindex(&mut self) {
        let capacity = (self.items.len() + 1).next_power_of_two().max(LEAST_CAPACITY);
        self.items.shrink_to(capacity);
        self.items.reserve_exact(capacity - self.items.len());
        self.buckets.clear();
        self.buckets.reserve_exact(capacity / ITEMS_PER_BUCKET);
        self.buckets.resize(capacity / ITEMS_PER_BUCKET, Bucket::default());
        for number in 1..self.items.len() {
            if let Some(later) = self.items.get(number + KEYS_AT_ONCE / 2) {
                prefetch_index(&self.buckets, self.place(later.key()).bucket as usize);
            }
            self.fill_slot(self.place(self.items[number].key()), number as u32);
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
