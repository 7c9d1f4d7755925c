//! Points, rectangles and the eight ways to turn or flip a square. Rows go down, columns right.

use std::fmt;
use std::ops::{Add, Sub};

/// Points order as they are read: row by row, left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub row: i64,
    pub col: i64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    /// The eight cells around this one, in reading order.
    pub fn neighbors(self) -> [Self; 8] {
        let at = |down, right| Self::new(self.row + down, self.col + right);
        [at(-1, -1), at(-1, 0), at(-1, 1), at(0, -1), at(0, 1), at(1, -1), at(1, 0), at(1, 1)]
    }
}

// Saturating, so that an absurd offset lands beyond the coordinate limit and is refused there.
impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.row.saturating_add(other.row), self.col.saturating_add(other.col))
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.row.saturating_sub(other.row), self.col.saturating_sub(other.col))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "row {}, column {}", self.row, self.col)
    }
}

/// `bottom` and `right` are the first row and column outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub top: i64,
    pub left: i64,
    pub bottom: i64,
    pub right: i64,
}

impl Rect {
    /// Every position that the plane has. Any width or height inside it fits in an `i64`.
    pub const PLANE: Self = {
        let reach = 4_000_000_000_000_000_000;
        Self { top: -reach, left: -reach, bottom: reach + 1, right: reach + 1 }
    };

    pub fn new(corner: Point, height: i64, width: i64) -> Self {
        let end = corner + Point::new(height, width);
        Self { top: corner.row, left: corner.col, bottom: end.row, right: end.col }
    }

    pub fn cell(point: Point) -> Self {
        Self::new(point, 1, 1)
    }

    /// The smallest rectangle that holds all the points.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        points.into_iter().map(Self::cell).fold(Self::default(), Self::union)
    }

    pub fn corner(self) -> Point {
        Point::new(self.top, self.left)
    }

    pub fn centre(self) -> Point {
        self.corner() + Point::new(self.height() / 2, self.width() / 2)
    }

    pub fn height(self) -> i64 {
        self.bottom.saturating_sub(self.top).max(0)
    }

    pub fn width(self) -> i64 {
        self.right.saturating_sub(self.left).max(0)
    }

    pub fn area(self) -> u64 {
        (self.height() as u64).saturating_mul(self.width() as u64)
    }

    pub fn is_empty(self) -> bool {
        self.bottom <= self.top || self.right <= self.left
    }

    pub fn contains(self, point: Point) -> bool {
        (self.top..self.bottom).contains(&point.row) && (self.left..self.right).contains(&point.col)
    }

    pub fn covers(self, other: Self) -> bool {
        other.is_empty() || self.intersection(other) == other
    }

    /// The part of it, of at most that size, that has `focus` nearest to its middle.
    pub fn part_round(self, focus: Point, rows: i64, cols: i64) -> Self {
        let start = |focus: i64, first: i64, end: i64, most: i64| {
            focus.saturating_sub(most / 2).min(end - most).max(first)
        };
        let corner = Point::new(
            start(focus.row, self.top, self.bottom, rows),
            start(focus.col, self.left, self.right, cols),
        );
        Self::new(corner, rows, cols).intersection(self)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self {
            top: self.top.max(other.top),
            left: self.left.max(other.left),
            bottom: self.bottom.min(other.bottom),
            right: self.right.min(other.right),
        }
    }

    pub fn union(self, other: Self) -> Self {
        if other.is_empty() {
            return self;
        }
        if self.is_empty() {
            return other;
        }
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub fn moved(self, offset: Point) -> Self {
        Self::new(self.corner() + offset, self.height(), self.width())
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: i64) -> Self {
        Self {
            top: self.top.saturating_sub(margin),
            left: self.left.saturating_sub(margin),
            bottom: self.bottom.saturating_add(margin),
            right: self.right.saturating_add(margin),
        }
    }

    /// Every position inside, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |col| Point::new(row, col)))
    }
}

/// A symmetry of the square: rows and columns may swap, and then each may be reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    pub transpose: bool,
    pub reverse_rows: bool,
    pub reverse_cols: bool,
}

impl Symmetry {
    pub const LEFT_RIGHT: Self = Self::from_bits(0b001);
    pub const TOP_BOTTOM: Self = Self::from_bits(0b010);

    /// In the line from the top left to the bottom right.
    pub const DIAGONAL: Self = Self::from_bits(0b100);
    pub const OTHER_DIAGONAL: Self = Self::from_bits(0b111);

    const fn from_bits(bits: u8) -> Self {
        Self { transpose: bits & 4 != 0, reverse_rows: bits & 2 != 0, reverse_cols: bits & 1 != 0 }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_bits)
    }

    pub fn clockwise(quarter_turns: i64) -> Self {
        Self::from_bits([0b000, 0b101, 0b011, 0b110][quarter_turns.rem_euclid(4) as usize])
    }

    /// What `frame` becomes. Its top-left corner stays where it is.
    pub fn frame(self, frame: Rect) -> Rect {
        if self.transpose { Rect::new(frame.corner(), frame.width(), frame.height()) } else { frame }
    }

    /// Where `point` goes when `frame` is turned or flipped.
    pub fn apply(self, point: Point, frame: Rect) -> Point {
        let Point { row, col } = point - frame.corner();
        let (row, col) = if self.transpose { (col, row) } else { (row, col) };
        let frame = self.frame(frame);
        frame.corner()
            + Point::new(
                if self.reverse_rows { frame.height() - 1 - row } else { row },
                if self.reverse_cols { frame.width() - 1 - col } else { col },
            )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_turn_takes_the_top_left_corner_to_the_top_right() {
        let frame = Rect::new(Point::new(-1, 10), 2, 5);
        assert_eq!(Symmetry::clockwise(1).apply(frame.corner(), frame), Point::new(-1, 11));
        assert_eq!(Symmetry::clockwise(-1).apply(frame.corner(), frame), Point::new(3, 10));
        assert_eq!(Symmetry::clockwise(2).apply(frame.corner(), frame), Point::new(0, 14));
    }

    #[test]
    fn an_empty_rectangle_adds_nothing_to_a_union() {
        let far = Rect::new(Point::new(50, 60), 2, 3);
        assert_eq!(Rect::default().union(far), far);
        assert_eq!(far.union(Rect::default()), far);
    }
}
