//! The cells that must be looked at. Without chance, one can change only if one of its nine has just changed.

use crate::base::limits::{self, Stop};

/// Between looks at Ctrl-C.
const WORDS_PER_CHECK: usize = 1 << 10;

/// A bit for each place in rows that lie end to end.
pub struct Stirred {
    stride: usize,
    can_change: Vec<u64>,
    changed: Vec<u64>,
    /// Working memory: those with a change in their own row.
    beside: Vec<u64>,
    is_first: bool,
}

impl Stirred {
    /// Only these places can ever change, and none is at either end of its row.
    pub fn all(places: impl Iterator<Item = usize>, length: usize, stride: usize) -> Self {
        let mut can_change = vec![0; length.div_ceil(64)];
        places.for_each(|at| can_change[at / 64] |= 1 << (at % 64));
        let (changed, beside) =
            (vec![0; can_change.len() + 2], vec![0; can_change.len() + 2 * (stride / 64 + 1)]);
        Self { stride, can_change, changed, beside, is_first: true }
    }

    #[inline]
    pub fn mark_changed(&mut self, at: usize) {
        self.changed[1 + at / 64] |= 1 << (at % 64);
    }

    /// In order. None is stirred afterwards.
    #[inline]
    pub fn take_each(&mut self, mut look_at: impl FnMut(usize)) -> Result<(), Stop> {
        let (words, bits, count) = (self.stride / 64, self.stride as u32 % 64, self.can_change.len());
        for (beside, near) in self.beside[words + 1..].iter_mut().zip(self.changed.windows(3)) {
            *beside = near[1] | near[1] << 1 | near[0] >> 63 | near[1] >> 1 | near[2] << 63;
        }
        // `changed` now gathers the stirred ones.
        let (stirred, everything) = (&mut self.changed[1..=count], if self.is_first { !0 } else { 0 });
        let from = |start: usize| &self.beside[start..][..count];
        let (above, level, below) =
            ([from(0), from(1)], from(words + 1), [from(2 * words + 1), from(2 * words + 2)]);
        for word in 0..count {
            let above = above[1][word] << bits | above[0][word].unbounded_shr(64 - bits);
            let below = below[0][word] >> bits | below[1][word].unbounded_shl(64 - bits);
            stirred[word] = (above | level[word] | below | everything) & self.can_change[word];
        }
        self.is_first = false;
        for (word, stirred) in stirred.iter_mut().enumerate() {
            if word % WORDS_PER_CHECK == 0 {
                limits::check()?;
            }
            while *stirred != 0 {
                look_at(64 * word + stirred.trailing_zeros() as usize);
                *stirred &= *stirred - 1;
            }
        }
        Ok(())
    }
}
