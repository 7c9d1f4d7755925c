//! A model of a student's program, into which any of the known bugs can be put.

use super::assignment::{Assignment, Cells, at};
use crate::base::geometry::{Point, Rect};
use crate::world::rule::Rule;
use crate::world::space::Edge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Left,
    Bottom,
    Right,
}

impl Side {
    pub const NAMES: [(&str, Self); 4] =
        [("top", Self::Top), ("left", Self::Left), ("bottom", Self::Bottom), ("right", Self::Right)];

    /// Whether `cell` is in the row or the column of `area` that is on this side.
    fn has(self, area: Rect, cell: Point) -> bool {
        match self {
            Self::Top => cell.row == area.top,
            Self::Left => cell.col == area.left,
            Self::Bottom => cell.row == area.bottom - 1,
            Self::Right => cell.col == area.right - 1,
        }
    }
}

/// One way of being wrong, in full detail. An offset leads from a cell to one of its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    InPlace {
        by_columns: bool,
    },
    CountsSelf,
    NoDiagonals,
    BirthOnTwo,
    FertileBorder,
    Torus,
    /// Where the edge wraps, or is alive.
    DeadEdge,
    /// In Python, index -1 is the last one. So a program that guards only the far sides wraps at two.
    NegativeIndex,
    /// Only this part is visited. The rest keeps its cells, or is left dead.
    ShortLoop {
        visited: Rect,
        keeps: bool,
    },
    Missed(Point),
    Doubled(Point),
    /// Only the offsets in this part of the 3x3 square are looked at.
    ShortNeighborLoop(Rect),
    /// Neighbours that lie along this side are not counted: all of them, or those at one offset.
    WrongBound {
        side: Side,
        offset: Option<Point>,
    },
    /// One array holds all the rows, so past the end of a row is the start of the next.
    FlatArray,
}

impl Bug {
    pub fn all(assignment: &Assignment) -> Vec<Self> {
        let (whole, around) = (assignment.fertile_area(), Point::ORIGIN.neighbors());
        let mut bugs = vec![
            Self::InPlace { by_columns: false },
            Self::InPlace { by_columns: true },
            Self::CountsSelf,
            Self::NoDiagonals,
            Self::BirthOnTwo,
        ];
        bugs.extend((assignment.edge == Edge::Infertile).then_some(Self::FertileBorder));
        bugs.extend(matches!(assignment.edge, Edge::Wrap | Edge::Alive).then_some(Self::DeadEdge));
        bugs.extend([Self::Torus, Self::NegativeIndex].into_iter().filter(|_| assignment.edge != Edge::Wrap));
        let shortened = |area: Rect, sides: i64| {
            let short = |side: u8| sides >> side & 1;
            Rect {
                top: area.top + short(0),
                left: area.left + short(1),
                bottom: area.bottom - short(2),
                right: area.right - short(3),
            }
        };
        for sides in 1..16 {
            bugs.extend(
                [true, false].map(|keeps| Self::ShortLoop { visited: shortened(whole, sides), keeps }),
            );
        }
        bugs.extend(around.into_iter().flat_map(|offset| [Self::Missed(offset), Self::Doubled(offset)]));
        let square = Rect::cell(Point::ORIGIN).grown(1);
        bugs.extend(
            [0b0001, 0b0010, 0b0011, 0b0100, 0b1000, 0b1100]
                .map(|sides| Self::ShortNeighborLoop(shortened(square, sides))),
        );
        for (_, side) in Side::NAMES {
            bugs.extend(
                around.into_iter().map(Some).chain([None]).map(|offset| Self::WrongBound { side, offset }),
            );
        }
        bugs.push(Self::FlatArray);
        bugs
    }
}

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub assignment: &'a Assignment,
    pub bugs: &'a [Bug],
}

impl Program<'_> {
    fn has(self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }

    fn edge(self) -> Edge {
        let spills = |bug: &Bug| matches!(bug, Bug::FertileBorder | Bug::NegativeIndex | Bug::DeadEdge);
        match () {
            () if self.has(Bug::Torus) => Edge::Wrap,
            () if self.bugs.iter().any(spills) => Edge::Dead,
            () => self.assignment.edge,
        }
    }

    /// How many times the neighbour at that offset is counted.
    fn weight(self, cell: Point, offset: Point) -> u8 {
        let changed = |weight: u8, bug: &Bug| match *bug {
            Bug::CountsSelf if offset == Point::ORIGIN => 1,
            Bug::NoDiagonals if offset.row != 0 && offset.col != 0 => 0,
            Bug::Missed(missed) if offset == missed => 0,
            Bug::Doubled(doubled) if offset == doubled => 2 * weight,
            Bug::ShortNeighborLoop(square) if !square.contains(offset) => 0,
            Bug::WrongBound { side, offset: only } if only.is_none_or(|only| only == offset) => {
                let area = if self.edge() == Edge::Infertile {
                    self.assignment.fertile_area()
                } else {
                    self.assignment.area()
                };
                if side.has(area, cell + offset) { 0 } else { weight }
            }
            _ => weight,
        };
        self.bugs.iter().fold(u8::from(offset != Point::ORIGIN), changed)
    }

    /// The cell that the program reads when it means `near`.
    fn read_for(self, near: Point) -> Option<Point> {
        let area = self.assignment.area();
        if self.has(Bug::FlatArray) {
            let index = near.row * area.width() + near.col;
            return (0..area.width() * area.height())
                .contains(&index)
                .then(|| Point::new(index / area.width(), index % area.width()));
        }
        let wraps = self.has(Bug::NegativeIndex) && near.row < area.bottom && near.col < area.right;
        if wraps { Edge::Wrap } else { self.edge() }.resolve(area, near)
    }

    /// What it makes of one cell. `after` need only be right for the cells that it has already done.
    pub fn cell(self, before: &Cells, after: &Cells, cell: Point) -> bool {
        let (edge, alive) = (self.edge(), at(before, cell));
        if !edge.is_fertile(self.assignment.area(), cell) {
            return false;
        }
        let mut is_done: fn(Point, Point) -> bool = |_, _| false;
        for bug in self.bugs {
            match *bug {
                Bug::ShortLoop { visited, keeps } if !visited.contains(cell) => return keeps && alive,
                Bug::InPlace { by_columns: false } => {
                    is_done = |near, cell| (near.row, near.col) < (cell.row, cell.col)
                }
                Bug::InPlace { by_columns: true } => {
                    is_done = |near, cell| (near.col, near.row) < (cell.col, cell.row)
                }
                _ => {}
            }
        }
        let is_alive = |near: Point| {
            self.read_for(near).map_or(edge == Edge::Alive, |near| {
                at(if is_done(near, cell) { after } else { before }, near)
            })
        };
        let square = Rect::cell(Point::ORIGIN).grown(1);
        let count: u8 = square
            .points()
            .filter(|&offset| is_alive(cell + offset))
            .map(|offset| self.weight(cell, offset))
            .sum();
        next(self.assignment.rule, alive, count) || self.has(Bug::BirthOnTwo) && !alive && count == 2
    }

    pub fn step(self, before: &Cells) -> Cells {
        let (mut after, mut order) = (before.clone(), self.assignment.area().points().collect::<Vec<_>>());
        if self.has(Bug::InPlace { by_columns: true }) {
            order.sort_by_key(|cell| (cell.col, cell.row));
        }
        for cell in order {
            after[cell.row as usize][cell.col as usize] = self.cell(before, &after, cell);
        }
        after
    }
}

/// With a cell counted twice, there can be more than eight.
fn next(rule: Rule, alive: bool, count: u8) -> bool {
    count <= 8 && rule.next(alive, count)
}
