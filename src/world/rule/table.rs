//! Any two-state rule, as its answer to each of the 512 neighbourhoods.

use super::shape::{Around, turned};
use crate::base::geometry::Symmetry;

/// The north-west cell is the highest bit of a neighbourhood's number, as in a MAP rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table(pub [bool; 512]);

impl Table {
    pub fn neighborhood(number: usize) -> Around {
        std::array::from_fn(|place| (number >> (8 - place) & 1) as u8)
    }

    pub fn number(around: &Around) -> usize {
        around.iter().fold(0, |number, &state| number << 1 | usize::from(state == 1))
    }

    pub fn from_fn(mut lives: impl FnMut(&Around) -> bool) -> Self {
        Self(std::array::from_fn(|number| lives(&Self::neighborhood(number))))
    }

    /// Only state 1 counts as alive.
    pub fn lives(&self, around: &Around) -> bool {
        self.0[Self::number(around)]
    }

    pub fn has(&self, symmetry: Symmetry) -> bool {
        let sources = turned(&std::array::from_fn(|place| place as u8), symmetry);
        *self == Self::from_fn(|around| self.lives(&sources.map(|place| around[usize::from(place)])))
    }
}
