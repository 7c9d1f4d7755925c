//! Seeded randomness (SplitMix64). It is spelt out here, not taken from a crate, because a seed
//! must give the same numbers on every platform and in every release.

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Scrambles a number so that similar inputs give unrelated outputs.
pub fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// A hash of two numbers, in one multiplication.
#[inline(always)]
pub fn fold(first: u64, second: u64) -> u64 {
    let product = u128::from(first ^ GOLDEN_RATIO) * u128::from(second ^ 0xd6e8_feb8_6659_fd93);
    product as u64 ^ (product >> 64) as u64
}

#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: mix(seed) }
    }

    /// A stream that depends only on the seed and the keys, not on what was drawn before.
    pub fn keyed(seed: u64, keys: &[u64]) -> Self {
        Self::new(keys.iter().fold(seed, |state, key| mix(state.wrapping_add(GOLDEN_RATIO)) ^ key))
    }

    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(GOLDEN_RATIO);
        mix(self.state)
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let choices = u128::from(high.abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.bits()) * choices) >> 64) as i64)
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.between(0, last as i64) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_published_splitmix64_sequence() {
        let mut random = Random::new(0);
        assert_eq!(random.bits(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(random.bits(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn between_includes_both_ends_and_nothing_else() {
        let mut random = Random::new(1);
        let seen: std::collections::BTreeSet<i64> = (0..200).map(|_| random.between(-1, 2)).collect();
        assert_eq!(Vec::from_iter(seen), [-1, 0, 1, 2]);
    }
}
