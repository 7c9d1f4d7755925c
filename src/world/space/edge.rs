//! What lies beyond a board. Only this file and `rim` know.

use std::fmt;
use std::str::FromStr;

use crate::base::geometry::{Point, Rect};
use crate::base::text::{UnknownChoice, choose, name_of};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    #[default]
    Dead,
    Alive,
    /// A torus.
    Wrap,
    /// Dead outside, and nothing lives on in the board's own outer ring.
    Infertile,
}

impl Edge {
    pub const NAMES: [(&str, Self); 4] =
        [("dead", Self::Dead), ("alive", Self::Alive), ("wrap", Self::Wrap), ("infertile", Self::Infertile)];

    /// The position on the board that `point` stands for, if there is one.
    pub fn resolve(self, board: Rect, point: Point) -> Option<Point> {
        match self {
            _ if board.contains(point) => Some(point),
            Self::Wrap => {
                Some(Point::new(point.row.rem_euclid(board.height()), point.col.rem_euclid(board.width())))
            }
            _ => None,
        }
    }

    /// Whether `point`, on the board or off it, counts as alive.
    pub fn look(self, board: Rect, point: Point, is_alive: impl Fn(Point) -> bool) -> bool {
        self.resolve(board, point).map_or(self == Self::Alive, is_alive)
    }

    /// Whether a cell at `point` can be alive after a step.
    pub fn is_fertile(self, board: Rect, point: Point) -> bool {
        board.grown(if self == Self::Infertile { -1 } else { 0 }).contains(point)
    }
}

impl FromStr for Edge {
    type Err = UnknownChoice;

    fn from_str(name: &str) -> Result<Self, UnknownChoice> {
        choose("edge", name, &Self::NAMES)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(name_of(self, &Self::NAMES))
    }
}
