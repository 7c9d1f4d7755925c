//! The cells that must be looked at. Without chance, one can change only if one of its nine has just changed.

use std::ops::Range;

use crate::base::limits::{self, Stop};

/// Between looks at Ctrl-C.
const WORDS_PER_CHECK: usize = 1 << 10;
const NO_WORDS: Range<usize> = Range { start: usize::MAX, end: 0 };

/// A bit for each place in rows that lie end to end.
pub struct Stirred {
    stride: usize,
    can_change: Vec<u64>,
    changed: Vec<u64>,
    /// The words from the first change to the last, so that one ant on a large board costs little.
    changed_words: Range<usize>,
    /// Working memory, left clear: those with a change in their own row.
    beside: Vec<u64>,
}

impl Stirred {
    /// Only these places can ever change, and none is at either end of its row.
    pub fn all(places: impl Iterator<Item = usize>, length: usize, stride: usize) -> Self {
        let count = length.div_ceil(64);
        let mut can_change = vec![0; count];
        places.for_each(|at| can_change[at / 64] |= 1 << (at % 64));
        let (changed, beside) =
            ([&[0], &can_change[..], &[0]].concat(), vec![0; count + 2 * (stride / 64 + 1)]);
        Self { stride, can_change, changed, changed_words: 0..count, beside }
    }

    #[inline]
    pub fn mark_changed(&mut self, places: impl IntoIterator<Item = usize>) {
        let Range { mut start, mut end } = self.changed_words;
        for at in places {
            self.changed[1 + at / 64] |= 1 << (at % 64);
            (start, end) = (start.min(at / 64), end.max(at / 64 + 1));
        }
        self.changed_words = start..end;
    }

    /// In order. None is stirred afterwards.
    #[inline]
    pub fn take_each(&mut self, mut look_at: impl FnMut(usize)) -> Result<(), Stop> {
        let Range { start, end } = std::mem::replace(&mut self.changed_words, NO_WORDS);
        if start >= end {
            return limits::check();
        }
        let (words, bits) = (self.stride / 64, self.stride as u32 % 64);
        let (start, end) = (start.saturating_sub(words + 2), self.can_change.len().min(end + words + 2));
        let (count, beside) = (end - start, &mut self.beside[start..]);
        for (beside, near) in beside[words + 1..].iter_mut().zip(self.changed[start..end + 2].windows(3)) {
            *beside = near[1] | near[1] << 1 | near[0] >> 63 | near[1] >> 1 | near[2] << 63;
        }
        // `changed` now gathers the stirred ones.
        let (stirred, can_change) = (&mut self.changed[1 + start..][..count], &self.can_change[start..end]);
        let from = |first: usize| &beside[first..][..count];
        let (above, level, below) =
            ([from(0), from(1)], from(words + 1), [from(2 * words + 1), from(2 * words + 2)]);
        for word in 0..count {
            let above = above[1][word] << bits | above[0][word].unbounded_shr(64 - bits);
            let below = below[0][word] >> bits | below[1][word].unbounded_shl(64 - bits);
            stirred[word] = (above | level[word] | below) & can_change[word];
        }
        beside[words + 1..][..count].fill(0);
        for (done, stirred) in stirred.iter_mut().enumerate() {
            if done % WORDS_PER_CHECK == 0 {
                limits::check()?;
            }
            let mut left = std::mem::take(stirred);
            while left != 0 {
                look_at(64 * (start + done) + left.trailing_zeros() as usize);
                left &= left - 1;
            }
        }
        Ok(())
    }
}
