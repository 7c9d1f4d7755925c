//! The kinds of symmetry, by the names that Catagolue gives them: a pattern's own, and soups that have each.

use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::random::Random;
use crate::base::text::{UnknownChoice, choose};
use crate::world::grid::{Grid, GridError};
use crate::world::rule::Rule;

/// Bit `n` is set if the pattern is left as it was by number `n` of `Symmetry::all`.
type Group = u8;
const NONE: Group = 0b0000_0001;
const HALF_TURN: Group = 0b0000_1001;
const QUARTER_TURN: Group = 0b0110_1001;
const SIDEWAYS_MIRROR: Group = 0b0000_0011;
const MIRROR: Group = 0b0000_0101;
const DIAGONAL: Group = 0b0001_0001;
const OTHER_DIAGONAL: Group = 0b1000_0001;
const TWO_MIRRORS: Group = 0b0000_1111;
const TWO_DIAGONALS: Group = 0b1001_1001;
const ALL: Group = 0b1111_1111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    pub name: &'static str,
    group: Group,
    /// Of its soups. Whether they are odd or even is what tells the classes of one group apart.
    height: i64,
    width: i64,
}

const fn class(name: &'static str, group: Group, height: i64, width: i64) -> Class {
    Class { name, group, height, width }
}

pub const CLASSES: [Class; 20] = [
    class("C1", NONE, 16, 16),
    class("C2_1", HALF_TURN, 31, 17),
    class("C2_2", HALF_TURN, 31, 16),
    class("C2_4", HALF_TURN, 32, 16),
    class("C4_1", QUARTER_TURN, 31, 31),
    class("C4_4", QUARTER_TURN, 32, 32),
    class("D2_+1", MIRROR, 31, 16),
    class("D2_+2", MIRROR, 32, 16),
    class("D2_x", DIAGONAL, 16, 16),
    class("D4_+1", TWO_MIRRORS, 31, 31),
    class("D4_+2", TWO_MIRRORS, 31, 32),
    class("D4_+4", TWO_MIRRORS, 32, 32),
    class("D4_x1", TWO_DIAGONALS, 31, 31),
    class("D4_x4", TWO_DIAGONALS, 32, 32),
    class("D8_1", ALL, 31, 31),
    class("D8_4", ALL, 32, 32),
    class("8x32", NONE, 8, 32),
    class("4x64", NONE, 4, 64),
    class("2x128", NONE, 2, 128),
    class("1x256", NONE, 1, 256),
];

impl Class {
    pub fn named(name: &str) -> Result<Self, UnknownChoice> {
        choose("symmetry", name, &CLASSES.map(|class| (class.name, class)))
    }

    /// That of the live cells as they are now.
    pub fn of(grid: &Grid) -> Result<Self, GridError> {
        let (shape, mut group) = (grid.shape()?, 0);
        let frame = shape.bounds();
        for (bit, symmetry) in
            Symmetry::all().enumerate().filter(|(_, symmetry)| symmetry.frame(frame) == frame)
        {
            group |= Group::from(bit == 0 || shape.turned(symmetry)?.same_cells(&shape)?) << bit;
        }
        let [height, width] = [frame.height() % 2, frame.width() % 2];
        let fits = |class: &Self| match group {
            DIAGONAL | OTHER_DIAGONAL => class.group == DIAGONAL,
            MIRROR => class.group == MIRROR && class.height % 2 == height,
            SIDEWAYS_MIRROR => class.group == MIRROR && class.height % 2 == width,
            _ => class.group == group && class.height % 2 + class.width % 2 == height + width,
        };
        Ok(CLASSES.into_iter().find(fits).filter(|_| group != NONE).unwrap_or(CLASSES[0]))
    }

    pub fn in_words(self) -> &'static str {
        match self.group {
            HALF_TURN => "the same after half a turn",
            QUARTER_TURN => "the same after a quarter turn",
            MIRROR => "one mirror line",
            DIAGONAL => "one diagonal mirror line",
            TWO_MIRRORS => "two mirror lines",
            TWO_DIAGONALS => "two diagonal mirror lines",
            ALL => "all the symmetry of a square",
            _ => "none",
        }
    }

    /// Half full, on the plane. Without symmetry it has the cells of `Grid::soup`.
    pub fn soup(self, seed: u64, rule: Rule) -> Result<Grid, GridError> {
        let (frame, mut random) = (Rect::new(Point::ORIGIN, self.height, self.width), Random::new(seed));
        let drawn: Vec<bool> = frame.points().map(|_| random.chance(0.5)).collect();
        let others = Symmetry::all().enumerate().skip(1).filter(|(bit, _)| self.group >> bit & 1 == 1);
        let others: Vec<Symmetry> = others.map(|(_, symmetry)| symmetry).collect();
        let is_alive = |&cell: &Point| {
            let first = others.iter().map(|symmetry| symmetry.apply(cell, frame)).fold(cell, Point::min);
            drawn[(first.row * self.width + first.col) as usize]
        };
        Grid::from_points(frame.points().filter(is_alive), rule)
    }
}
