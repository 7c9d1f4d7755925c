//! Neighbourhoods: which of the eight cells round a cell are its neighbours.

use crate::base::geometry::{Point, Rect, Symmetry};

/// The states of a square of nine cells, in reading order.
pub type Around = [u8; 9];
pub const CENTRE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Moore,
    VonNeumann,
    /// As in Golly, the north-east and south-west corners are left out.
    Hexagonal,
    /// Left and right.
    Line,
}

impl Shape {
    pub const NAMES: [(&str, Self); 4] = [
        ("Moore", Self::Moore),
        ("von Neumann", Self::VonNeumann),
        ("hexagonal", Self::Hexagonal),
        ("one-dimensional", Self::Line),
    ];

    /// The neighbours' places in an `Around`, clockwise from the north.
    pub fn ring(self) -> &'static [usize] {
        match self {
            Self::Moore => &[1, 2, 5, 8, 7, 6, 3, 0],
            Self::VonNeumann => &[1, 5, 7, 3],
            Self::Hexagonal => &[1, 5, 8, 7, 3, 0],
            Self::Line => &[3, 5],
        }
    }

    /// Whether a place is the cell's own, or a neighbour's.
    pub fn has(self, place: usize) -> bool {
        place == CENTRE || self.ring().contains(&place)
    }

    #[inline]
    pub fn count(self, around: &Around, state: u8) -> usize {
        self.ring().iter().filter(|&&place| around[place] == state).count()
    }

    pub fn offset(place: usize) -> Point {
        Point::new(place as i64 / 3 - 1, place as i64 % 3 - 1)
    }

    /// What there is round `cell`, going by `state_at`.
    pub fn around(cell: Point, state_at: impl Fn(Point) -> u8) -> Around {
        std::array::from_fn(|place| state_at(cell + Self::offset(place)))
    }
}

pub fn turned(around: &Around, symmetry: Symmetry) -> Around {
    let square = Rect::cell(Point::ORIGIN).grown(1);
    Shape::around(Point::ORIGIN, |offset| {
        let Point { row, col } = symmetry.apply(offset, square);
        around[(3 * row + col + 4) as usize]
    })
}

/// One arrangement of so many live neighbours.
pub fn with_count(alive: bool, neighbors: u8) -> Around {
    let mut around = Around::default();
    Shape::Moore.ring().iter().take(neighbors.into()).for_each(|&place| around[place] = 1);
    around[CENTRE] = alive.into();
    around
}
