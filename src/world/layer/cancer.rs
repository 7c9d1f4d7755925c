//! Cells that ignore the rules: how they arise and how they spread.

use crate::base::geometry::Point;
use crate::base::random::Random;
use crate::world::space::Space;

/// A survivor older than this can be damaged.
const SAFE_AGE: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Benign,
    /// Takes the live cells next to it that are about to die.
    Spreading,
    /// Takes those, and every dead cell next to it.
    Growing,
}

impl Growth {
    pub const NAMES: [(&str, Self); 3] =
        [("benign", Self::Benign), ("spreading", Self::Spreading), ("growing", Self::Growing)];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cancer {
    pub odds: f64,
    pub growth: Growth,
    pub seed: u64,
}

impl Default for Cancer {
    fn default() -> Self {
        Self { odds: 1e-4, growth: Growth::Spreading, seed: 1 }
    }
}

impl Cancer {
    pub const ODDS: [(&str, f64); 3] = [("rare", 1e-6), ("frequent", 1e-4), ("high radiation", 1e-2)];

    /// Mutation of a newborn, or damage to an old cell. The dice depend only on the seed, the
    /// generation and the place, so ten steps of one equal one step of ten.
    pub(super) fn strikes(self, cell: Point, generation: u64, is_newborn: bool, age: u64) -> bool {
        (is_newborn || age > SAFE_AGE)
            && Random::keyed(self.seed, &[generation, cell.row as u64, cell.col as u64]).chance(self.odds)
    }

    /// The tumour's own cells and those that it takes in this step, each with the cell that took it.
    pub(super) fn reach(self, tumour: &[Point], before: &Space, after: &Space) -> Vec<(Point, Point)> {
        let is_taken = |cell: &Point| match self.growth {
            Growth::Benign => false,
            Growth::Spreading => before.get(*cell) && !after.get(*cell),
            Growth::Growing => !before.get(*cell) || !after.get(*cell),
        };
        let around = |source: Point| {
            source.neighbors().into_iter().filter_map(|near| before.resolve(near)).filter(is_taken)
        };
        let reached =
            tumour.iter().flat_map(|&source| around(source).chain([source]).map(move |cell| (cell, source)));
        reached.filter(|&(cell, _)| before.is_fertile(cell)).collect()
    }
}
