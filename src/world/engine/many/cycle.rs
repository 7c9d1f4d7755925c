//! Notices that a rectangle of bytes has come round again, by Brent's method as in `legs`.
//!
//! This looks at every generation, so a period need not be a round number. That costs little, because two
//! generations that differ nearly always differ in the few cells that have just changed.

/// A cell's place, and its new state.
pub type Change = (u32, u8);

const FIRST_WAIT: u64 = 16;

pub struct Cycle {
    states: Vec<u8>,
    changes: Vec<Change>,
    /// Generations since that snapshot, and how many it is kept for.
    age: u64,
    wait: u64,
}

impl Cycle {
    pub fn new() -> Self {
        Self { states: Vec::new(), changes: Vec::new(), age: 0, wait: FIRST_WAIT }
    }

    /// Is shown each generation in turn. It may give a multiple of the period.
    pub fn period(&mut self, states: &[u8], changes: &[Change]) -> Option<u64> {
        self.age += 1;
        if self.changes == changes && self.states == states {
            return Some(self.age);
        }
        if self.age >= self.wait {
            states.clone_into(&mut self.states);
            changes.clone_into(&mut self.changes);
            (self.age, self.wait) = (0, 2 * self.wait);
        }
        None
    }
}
