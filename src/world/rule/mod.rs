//! A rule gives a cell's next state from the nine cells round it. One that only counts live neighbours
//! is held as its counts, and any other as a `Definition` that is kept once.

mod definition;
pub mod diagram;
mod error;
pub mod file;
pub mod gates;
pub mod interview;
mod lookup;
mod named;
mod notation;
mod shape;
pub mod squares;
mod table;
#[cfg(test)]
mod tests;
mod transitions;
mod tree;
mod tree_writer;

use std::fmt;

pub use definition::{Definition, Law, Looks};
pub use error::RuleError;
pub use named::{NAMED_RULES, rule_names};
pub use notation::case_name;
pub use shape::{Around, CENTRE, Shape};

use crate::base::geometry::{Point, Symmetry};
use table::Table;

pub const MOST_STATES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Bit `n` of each field stands for `n` live neighbours.
    Counts {
        birth: u16,
        survival: u16,
    },
    Other(&'static Definition),
}

/// Which cell is being worked out, and when. Chances depend on nothing else, so every engine agrees.
#[derive(Clone, Copy, Default)]
pub struct Occasion {
    pub generation: u64,
    pub cell: Point,
}

impl Rule {
    pub const LIFE: Self = Self::Counts { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    /// The rule under which `lives(alive, neighbors)` decides each cell.
    pub fn from_fn(mut lives: impl FnMut(bool, u8) -> bool) -> Self {
        let mut mask = |alive| (0..=8).map(|count| u16::from(lives(alive, count)) << count).sum();
        Self::Counts { birth: mask(false), survival: mask(true) }
    }

    pub fn definition(self) -> Option<&'static Definition> {
        if let Self::Other(definition) = self { Some(definition) } else { None }
    }

    /// Whether it is a B/S rule, for which `next` and `counts` say all that there is to say.
    pub fn is_counted(self) -> bool {
        self.definition().is_none()
    }

    /// Under any other than a B/S rule, this is for one arrangement of so many neighbours.
    pub fn next(self, alive: bool, neighbors: u8) -> bool {
        match self {
            Self::Counts { birth, survival } => (if alive { survival } else { birth }) >> neighbors & 1 == 1,
            Self::Other(_) => self.next_state(&shape::with_count(alive, neighbors), Occasion::default()) != 0,
        }
    }

    /// The neighbour counts with which a live cell survives, or a dead one is born.
    pub fn counts(self, alive: bool) -> impl Iterator<Item = u8> {
        (0..=8).filter(move |&count| self.next(alive, count))
    }

    #[inline]
    pub fn next_state(self, around: &Around, occasion: Occasion) -> u8 {
        match self {
            Self::Counts { .. } => {
                self.next(around[CENTRE] != 0, around.iter().sum::<u8>() - around[CENTRE]).into()
            }
            Self::Other(definition) => definition.law.next(around, occasion),
        }
    }

    pub fn states(self) -> usize {
        self.definition().map_or(2, |definition| definition.states)
    }

    pub fn has_many_states(self) -> bool {
        self.states() > 2
    }

    pub fn shape(self) -> Shape {
        self.definition().map_or(Shape::Moore, |definition| definition.shape)
    }

    /// False only where it is known that no empty cell ever changes, as in Wireworld.
    pub fn has_births(self) -> bool {
        !matches!(self.definition().map(|it| &it.law), Some(Law::Transitions(table)) if !table.has_births())
    }

    pub fn takes_chances(self) -> bool {
        self.definition().is_some_and(
            |definition| matches!(&definition.law, Law::Diagram(diagram) if diagram.takes_chances()),
        )
    }

    /// Whether cells are only alive or dead, and follow from their neighbours alone.
    pub fn is_binary(self) -> bool {
        !self.has_many_states() && !self.takes_chances()
    }

    /// Whether it is binary, and a pattern runs the same however it is turned or flipped.
    pub fn is_isotropic(self) -> bool {
        self.definition().is_none_or(|definition| definition.is_isotropic)
    }

    /// The turns and flips under which the rule is known to stay the same.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        Symmetry::all().filter(move |&symmetry| self.definition().is_none_or(|it| it.has(symmetry)))
    }

    /// Birth on 0 would fill the whole plane in one step.
    pub fn fills_empty_space(self) -> bool {
        match self.definition().map(|definition| &definition.law) {
            Some(Law::Diagram(diagram)) => diagram.may_fill_empty_space(),
            _ => self.next(false, 0),
        }
    }

    /// No two rules have the same, and all are below 2^23.
    pub fn number(self) -> u32 {
        match self {
            Self::Counts { birth, survival } => u32::from(birth) << 9 | u32::from(survival),
            Self::Other(definition) => (1 << 18) + definition.number,
        }
    }

    /// A cell's state in words, such as "alive" or "in state 2 (tail)".
    pub fn describe(self, state: u8) -> String {
        match self.definition().and_then(|definition| definition.looks.names.get(usize::from(state))) {
            Some(name) if !name.is_empty() => format!("in state {state} ({name})"),
            _ if self.has_many_states() => format!("in state {state}"),
            _ => ["dead", "alive"][usize::from(state != 0)].into(),
        }
    }

    fn table(self) -> Table {
        Table::from_fn(|around| self.next_state(around, Occasion::default()) != 0)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digits = |alive| self.counts(alive).map(|count| count.to_string()).collect::<String>();
        match self.definition() {
            Some(definition) => formatter.write_str(&definition.name),
            None => write!(formatter, "B{}/S{}", digits(false), digits(true)),
        }
    }
}
