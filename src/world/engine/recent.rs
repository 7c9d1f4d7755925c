//! The latest results of some function, each found again with one multiplication.

/// Few slots are used at first, because touching them all would take longer than a short run does.
const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 15;

pub type Key = (u64, u64);

pub struct Recent {
    slots: Box<[(Key, u32); MOST_SLOTS]>,
    /// The last in use, which is one below a power of two.
    last_slot: usize,
    misses: usize,
}

impl Recent {
    /// It must be cleared before it is used.
    pub fn new() -> Self {
        let slots = vec![((0, 0), 0); MOST_SLOTS].try_into().expect("it has that length");
        Self { slots, last_slot: 0, misses: 0 }
    }

    /// For another function, which gives this for the key of all zeros.
    pub fn clear(&mut self, for_zeros: u32) {
        self.slots[..FEWEST_SLOTS].fill(((0, 0), for_zeros));
        (self.last_slot, self.misses) = (FEWEST_SLOTS - 1, 0);
    }

    #[inline(always)]
    pub fn get_or(&mut self, key: Key, work_out: impl FnOnce() -> u32) -> u32 {
        let product = u128::from(key.0 ^ 0x9e37_79b9_7f4a_7c15) * u128::from(key.1 ^ 0xd6e8_feb8_6659_fd93);
        let place = ((product >> 64) as u64 ^ product as u64) as usize & self.last_slot & (MOST_SLOTS - 1);
        match self.slots[place] {
            (known, result) if known == key => result,
            _ => self.keep(place, key, work_out()),
        }
    }

    #[cold]
    fn keep(&mut self, place: usize, key: Key, result: u32) -> u32 {
        self.slots[place] = (key, result);
        self.misses = self.misses.saturating_add(1);
        let count = self.last_slot + 1;
        if self.misses > count / 4 && count < MOST_SLOTS {
            // A result's new place is its old one, in one half or the other.
            self.slots.copy_within(..count, count);
            self.last_slot += count;
        }
        result
    }
}
