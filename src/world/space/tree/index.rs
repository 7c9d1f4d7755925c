//! From a hash to the numbers of the items that may have it, in one read from memory.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

/// Slots fill from the left, and 0 is a free one. A slot holds an item's number in its low bits and
/// a tag in the rest: part of the hash, which nearly always tells whether that is the item wanted.
type Bucket = [u32; 4];

/// This keeps buckets half empty, so that few overflow into the next.
const ITEMS_PER_BUCKET: usize = 2;

/// Where to start looking, and for what.
#[derive(Clone, Copy, Default)]
pub struct Place {
    bucket: u32,
    tag: u32,
}

#[derive(Default)]
pub struct Index {
    buckets: Vec<Bucket>,
}

impl Index {
    /// Empties it, and sizes it for numbers below `capacity`, which is a power of two.
    pub fn clear_for(&mut self, capacity: usize) {
        self.buckets.clear();
        self.buckets.reserve_exact(capacity / ITEMS_PER_BUCKET);
        self.buckets.resize(capacity / ITEMS_PER_BUCKET, Bucket::default());
    }

    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.buckets.len() * ITEMS_PER_BUCKET
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.buckets[..])
    }

    /// The top bit keeps a tag from matching a free slot.
    #[inline(always)]
    pub fn place(&self, hash: u64) -> Place {
        let tag = ((hash >> 32) as u32 | 1 << 31) & !(self.capacity() as u32 - 1);
        Place { bucket: self.wrapped(hash as u32), tag }
    }

    #[inline(always)]
    fn wrapped(&self, bucket: u32) -> u32 {
        bucket & (self.buckets.len() as u32 - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, place: Place) {
        prefetch_index(&self.buckets, place.bucket as usize);
    }

    /// A number with that tag in the first bucket, or else 0. It has no branch to mispredict.
    #[inline(always)]
    pub fn guess(&self, Place { bucket, tag }: Place) -> u32 {
        let least = self.buckets[bucket as usize].iter().fold(u32::MAX, |least, slot| least.min(slot ^ tag));
        select_unpredictable(least < self.capacity() as u32, least, 0)
    }

    #[inline(always)]
    pub fn find(&self, Place { mut bucket, tag }: Place, is_wanted: impl Fn(u32) -> bool) -> Option<u32> {
        loop {
            let slots = &self.buckets[bucket as usize];
            for slot in slots {
                if slot ^ tag < self.capacity() as u32 && is_wanted(slot ^ tag) {
                    return Some(slot ^ tag);
                }
            }
            if slots[3] == 0 {
                return None;
            }
            bucket = self.wrapped(bucket + 1);
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, Place { mut bucket, tag }: Place, number: u32) {
        while self.buckets[bucket as usize][3] != 0 {
            bucket = self.wrapped(bucket + 1);
        }
        let slots = &mut self.buckets[bucket as usize];
        slots[usize::from(slots[0] != 0) + usize::from(slots[1] != 0) + usize::from(slots[2] != 0)] =
            tag | number;
    }
}
