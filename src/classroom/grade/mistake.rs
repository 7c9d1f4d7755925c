//! The mistakes that have a name, and what to tell a student about each.

use super::assignment::Assignment;
use super::program::{Bug, Side};
use crate::base::geometry::Point;
use crate::base::text::name_of;
use crate::world::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    MistypedStart,
    /// It is no bug in the stepping, of which nothing can be told.
    IgnoresBoard,
    ClassmatesBoard,
    InPlace,
    CountsSelf,
    NoDiagonals,
    BirthOnTwo,
    FertileBorder,
    Wraps,
    DeadEdge,
    ShortLoop,
    NoCopyBack,
    OtherRule(Rule),
    /// Each of these three says where, if the grids leave no doubt.
    NeighborMissed(Option<Point>),
    NeighborDoubled(Option<Point>),
    WrongBound(Option<Side>),
    ShortNeighborLoop,
    FlatArray,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::MistypedStart => "mistyped-start",
            Self::IgnoresBoard => "ignores-board",
            Self::ClassmatesBoard => "classmates-board",
            Self::InPlace => "in-place",
            Self::CountsSelf => "counts-self",
            Self::NoDiagonals => "no-diagonals",
            Self::BirthOnTwo => "birth-on-two",
            Self::FertileBorder => "fertile-border",
            Self::Wraps => "wraps",
            Self::DeadEdge => "dead-edge",
            Self::ShortLoop => "short-loop",
            Self::NoCopyBack => "no-copy-back",
            Self::OtherRule(_) => "other-rule",
            Self::NeighborMissed(_) => "neighbour-missed",
            Self::NeighborDoubled(_) => "neighbour-doubled",
            Self::WrongBound(_) => "wrong-bound",
            Self::ShortNeighborLoop => "short-neighbour-loop",
            Self::FlatArray => "flat-array",
        }
    }

    /// Without saying where.
    pub fn in_general(self) -> Self {
        match self {
            Self::NeighborMissed(_) => Self::NeighborMissed(None),
            Self::NeighborDoubled(_) => Self::NeighborDoubled(None),
            Self::WrongBound(_) => Self::WrongBound(None),
            other => other,
        }
    }

    /// For the student.
    pub fn advice(self, assignment: &Assignment) -> String {
        match self {
            Self::MistypedStart => {
                "Your starting board is not the one that was set. Correct the marked cells."
            }
            Self::IgnoresBoard => {
                "Your program starts from a board of its own, and ignores the one that it is given. Read the \
                 board from the standard input, as rows of 0 and 1 with spaces; in Rhai, load(param(\"board\", \"\"))."
            }
            Self::ClassmatesBoard => "This is not for the board that you were given. Use the one on your own handout.",
            Self::InPlace => {
                "You change the board while you are still counting on it. Count in the old board, and write \
                 into a second one."
            }
            Self::CountsSelf => {
                "You count the cell as one of its own neighbours. Leave out the middle of the 3x3 square."
            }
            Self::NoDiagonals => "You count only four neighbours. Add the four diagonal ones.",
            Self::BirthOnTwo => {
                "You give birth to a dead cell that has 2 neighbours. Test whether the cell is alive before \
                 you let 2 count."
            }
            Self::FertileBorder => {
                "You let cells live in the outer ring. Update only the cells inside it, and leave the ring \
                 dead."
            }
            Self::Wraps => {
                "Your board wraps round, so cells at one edge count those at the other. Take out the % or \
                 the negative index."
            }
            Self::DeadEdge => {
                return format!(
                    "You treat the cells beyond the board as dead, but its edge is \"{}\". Look again at what an \
                     outer cell's neighbours are.",
                    assignment.edge
                );
            }
            Self::ShortLoop => {
                "Your loop misses a row or a column at the edge. Check where it starts and stops (< against \
                 <=)."
            }
            Self::NoCopyBack => {
                "You work out a new board but never carry on from it. Copy it over the old one after each \
                 generation."
            }
            Self::ShortNeighborLoop => {
                "Your loops over the neighbours leave out a side of the 3x3 square. Both must take -1, 0 and 1: \
                 check < against <=, or the end of the range."
            }
            Self::FlatArray => {
                "Your rows are in one long array, so past the end of a row you count the start of the next. \
                 Test the row and the column, each against its own limits."
            }
            Self::NeighborMissed(offset) => {
                return format!("You never count {}. Go through your eight, one by one.", neighbor_at(offset));
            }
            Self::NeighborDoubled(offset) => {
                return format!("You count one neighbour twice: {}. Go through your eight, one by one.", neighbor_at(offset));
            }
            Self::WrongBound(side) => {
                let edge = side.map_or("one edge".into(), |side| format!("the {} edge", name_of(&side, &Side::NAMES)));
                return format!(
                    "You miss neighbours that lie along {edge}. Check the test that keeps you on the board \
                     (> against >=, or a - 1 too many)."
                );
            }
            Self::OtherRule(rule) => {
                return format!(
                    "Your program runs the rule {rule}, not {}. Check the counts for birth (B) and survival \
                     (S).",
                    assignment.rule
                );
            }
        }
        .into()
    }
}

impl From<Bug> for Mistake {
    fn from(bug: Bug) -> Self {
        match bug {
            Bug::InPlace { .. } => Self::InPlace,
            Bug::CountsSelf => Self::CountsSelf,
            Bug::NoDiagonals => Self::NoDiagonals,
            Bug::BirthOnTwo => Self::BirthOnTwo,
            Bug::FertileBorder => Self::FertileBorder,
            Bug::Torus | Bug::NegativeIndex => Self::Wraps,
            Bug::DeadEdge => Self::DeadEdge,
            Bug::ShortLoop { .. } => Self::ShortLoop,
            Bug::Missed(offset) => Self::NeighborMissed(Some(offset)),
            Bug::Doubled(offset) => Self::NeighborDoubled(Some(offset)),
            Bug::ShortNeighborLoop(_) => Self::ShortNeighborLoop,
            Bug::WrongBound { side, .. } => Self::WrongBound(Some(side)),
            Bug::FlatArray => Self::FlatArray,
        }
    }
}

fn neighbor_at(offset: Option<Point>) -> String {
    const PLACES: [[&str; 3]; 3] = [
        ["upper left", "upper", "upper right"],
        ["left", "", "right"],
        ["lower left", "lower", "lower right"],
    ];
    offset.map_or("one of the eight neighbours".into(), |Point { row, col }| {
        format!(
            "the {} neighbour, at [row{row:+}][col{col:+}]",
            PLACES[(row + 1) as usize][(col + 1) as usize]
        )
        .replace("+0", "")
    })
}
