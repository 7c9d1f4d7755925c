//! Cuts a run into leaps, each a power of two.
//!
//! Leaps grow, so that progress is made, and can be kept, from the start. That also puts the short ones first,
//! while most patterns are at their smallest. But a new length goes through the whole pattern afresh, and the
//! same length again only through what has changed. So a short run of a pattern that is mostly still keeps to one.

const LONGEST_FIRST_LEAP: u32 = 6;
/// A guess, until some leap has been made twice.
const SHARE_TO_REPEAT: f64 = 1.0 / 32.0;
/// What even a leap that is wholly remembered costs.
const FUTURES_FOR_ANY_LEAP: f64 = 30.0;

pub struct Pace {
    pub longest: u32,
    /// The last leap, and the futures that the first of its length took.
    last: Option<(u32, f64)>,
    /// Of those, what the latest repeat took.
    share_to_repeat: f64,
}

impl Pace {
    pub fn new() -> Self {
        Self::at_most(LONGEST_FIRST_LEAP)
    }

    pub fn at_most(longest: u32) -> Self {
        Self { longest, last: None, share_to_repeat: SHARE_TO_REPEAT }
    }

    /// `left` is not 0.
    pub fn next_leap(&self, left: u64) -> u32 {
        let is_worth_repeating = |&(leap, at_first): &(u32, f64)| {
            let by_repeating =
                (left >> leap) as f64 * (FUTURES_FOR_ANY_LEAP + self.share_to_repeat * at_first);
            by_repeating < f64::from(left.count_ones()) * at_first
        };
        self.last.filter(is_worth_repeating).map_or(self.longest, |(leap, _)| leap).min(left.trailing_zeros())
    }

    pub fn record(&mut self, leap: u32, futures: u64) {
        match self.last {
            Some((last, at_first)) if last == leap => {
                self.share_to_repeat = futures as f64 / at_first.max(1.0)
            }
            _ => self.last = Some((leap, futures as f64)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The leaps of a run in which a new length costs 10,000 futures, and the same one again `to_repeat`.
    fn leaps(mut left: u64, to_repeat: u64) -> Vec<u32> {
        let (mut pace, mut leaps) = (Pace::new(), Vec::new());
        while left > 0 {
            let leap = pace.next_leap(left);
            pace.record(leap, if leaps.last() == Some(&leap) { to_repeat } else { 10_000 });
            pace.longest = pace.longest.max(leap + 1);
            leaps.push(leap);
            left -= 1 << leap;
        }
        leaps
    }

    #[test]
    fn a_leap_is_repeated_only_while_that_is_the_cheaper_way_to_the_end() {
        assert_eq!(leaps(1000, 10), [3; 125]);
        assert!(leaps(1000, 10_000).len() < 16);
        assert!(leaps(1 << 40, 10).contains(&30));
    }
}
