//! What a live cell can have besides being alive: an age, a team, cancer.
//!
//! Engines know none of it. A step runs as usual, and the layers are then worked out from the
//! cells before and after, so a new variant of the game changes no engine.

mod cancer;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

pub use cancer::{Cancer, Growth};

use crate::base::geometry::Point;
use crate::base::limits::{self, Stop};
use crate::world::space::{Space, Strip};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Team {
    #[default]
    Red,
    Blue,
}

impl Team {
    pub const NAMES: [(&str, Self); 2] = [("red", Self::Red), ("blue", Self::Blue)];

    pub fn name(self) -> &'static str {
        crate::base::text::name_of(&self, &Self::NAMES)
    }

    pub fn other(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub age: u64,
    pub team: Team,
    pub cancerous: bool,
}

#[derive(Clone, Default)]
pub struct Layers {
    /// For live cells only. One that is missing is newborn, red and healthy.
    pub marks: FxHashMap<Point, Mark>,
    pub ages: bool,
    pub teams: bool,
    pub cancer: Option<Cancer>,
}

impl Layers {
    /// In reading order.
    pub fn cancer_cells(&self) -> Vec<Point> {
        let mut cells: Vec<Point> =
            self.marks.iter().filter(|(_, mark)| mark.cancerous).map(|(&cell, _)| cell).collect();
        cells.sort_unstable();
        cells
    }

    /// The names of those that are in use.
    pub fn in_use(&self) -> Vec<&'static str> {
        let layers = [("ages", self.ages), ("cancer", self.cancer.is_some()), ("teams", self.teams)];
        layers.into_iter().filter(|(_, on)| *on).map(|(name, _)| name).collect()
    }

    pub fn is_active(&self) -> bool {
        self.ages || self.teams || self.cancer.is_some()
    }

    pub fn mark(&self, cell: Point) -> Mark {
        self.marks.get(&cell).copied().unwrap_or_default()
    }

    /// The same layers, with each mark at its `destination`, or dropped if it has none.
    pub fn rearranged(&self, destination: impl Fn(Point) -> Option<Point>) -> Self {
        let marks = self.marks.iter().filter_map(|(&cell, &mark)| Some((destination(cell)?, mark))).collect();
        Self { marks, ..*self }
    }

    /// The layers for `after`, which is one step on from `before`. Cancer amends `after` too.
    pub fn stepped(&self, before: &Space, after: &mut Space, generation: u64) -> Result<Self, Stop> {
        limits::reserve((after.population() as usize).saturating_mul(4 * size_of::<(Point, Mark)>()))?;
        let mut marks = FxHashMap::with_capacity_and_hasher(self.marks.len(), rustc_hash::FxBuildHasher);
        after.visit(after.extent(), &mut |strip| {
            for cell in strip.points() {
                let is_newborn = !before.get(cell);
                let mut mark = if is_newborn { self.newborn(before, cell) } else { self.survivor(cell) };
                mark.cancerous |=
                    self.cancer.is_some_and(|cancer| cancer.strikes(cell, generation, is_newborn, mark.age));
                marks.insert(cell, mark);
            }
            limits::check()
        })?;
        if let Some(cancer) = self.cancer {
            for (cell, source) in cancer.reach(&self.cancer_cells(), before, after) {
                let mark = if before.get(cell) {
                    self.survivor(cell)
                } else {
                    Mark { team: self.mark(source).team, ..Mark::default() }
                };
                marks.insert(cell, Mark { cancerous: true, ..mark });
                after.paint(Strip::cell(cell), true)?;
            }
        }
        Ok(Self { marks, ..*self })
    }

    fn survivor(&self, cell: Point) -> Mark {
        let mark = self.mark(cell);
        Mark { age: mark.age + u64::from(self.ages), ..mark }
    }

    fn newborn(&self, before: &Space, cell: Point) -> Mark {
        if !self.teams {
            return Mark::default();
        }
        let parents = cell
            .neighbors()
            .into_iter()
            .filter_map(|near| before.resolve(near))
            .filter(|&near| before.get(near));
        let blue_lead: i32 =
            parents.map(|parent| if self.mark(parent).team == Team::Blue { 1 } else { -1 }).sum();
        Mark { team: if blue_lead > 0 { Team::Blue } else { Team::Red }, ..Mark::default() }
    }
}
