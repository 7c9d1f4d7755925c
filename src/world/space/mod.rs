//! Where cells are stored. Nothing here knows the rules.

pub mod board;
mod edge;
pub mod rim;
mod states;
pub mod tiles;
pub mod tree;

use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};

use tree::Overlay;

pub use board::Board;
pub use edge::{Edge, Seam};
pub use states::Digits;
pub use tiles::Tiles;
pub use tree::Tree;

/// Up to 64 cells of one row: bit `n` is the cell `n` columns right of `start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strip {
    pub start: Point,
    pub bits: u64,
}

impl Strip {
    pub fn cell(point: Point) -> Self {
        Self { start: point, bits: 1 }
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        let mut rest = self.bits;
        std::iter::from_fn(move || {
            let offset = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(self.start + Point::new(0, offset.into()))
        })
    }

    /// The box around its live cells.
    pub fn bounds(self) -> Rect {
        let (first, end) = (self.bits.trailing_zeros(), 64 - self.bits.leading_zeros());
        Rect::new(self.start + Point::new(0, first.into()), 1, end.saturating_sub(first).into())
    }

    /// The part inside `area`, if any cell of it is alive.
    pub fn within(self, area: Rect) -> Option<Self> {
        let left_of = |col: i64| low_bits(col.saturating_sub(self.start.col).clamp(0, 64) as u32);
        let bits = self.bits & left_of(area.right) & !left_of(area.left);
        (bits != 0 && (area.top..area.bottom).contains(&self.start.row)).then_some(Self { bits, ..self })
    }
}

/// A word whose lowest `count` bits are set.
pub fn low_bits(count: u32) -> u64 {
    u64::MAX.checked_shr(64 - count).unwrap_or(0)
}

/// Receives live cells, and may stop the visit.
pub type Visitor<'a> = &'a mut dyn FnMut(Strip) -> Result<(), Stop>;

/// What every kind of storage can do.
pub trait Cells {
    /// Positions outside a board read as dead.
    fn get(&self, point: Point) -> bool;

    /// Makes the strip's cells alive or dead. On a board they must be inside it.
    fn paint(&mut self, strip: Strip, alive: bool) -> Result<(), Stop>;

    fn population(&self) -> u64;

    /// The box around the live cells; `Rect::default()` when there are none.
    fn bounds(&self) -> Rect;

    /// Hands over the live cells inside `area`, in no particular order.
    fn visit(&self, area: Rect, visitor: Visitor) -> Result<(), Stop>;

    /// Hands over at least one live cell from each square of `scale` cells that has any, where
    /// the squares start at the corner of `area`.
    fn sample(&self, area: Rect, scale: i64, found: &mut dyn FnMut(Point)) -> Result<(), Stop> {
        sample_strips(self, area, scale, found)
    }

    /// Every live cell, in reading order.
    fn list(&self) -> Result<Vec<Point>, Stop> {
        let population = self.population();
        let advice = limits::INSTEAD_OF_LISTING;
        limits::at_most(population, limits::LIST_ITEMS, "live cells to go through one by one", advice)?;
        let mut points = Vec::with_capacity(population as usize);
        self.visit(Rect::PLANE, &mut |strip| {
            points.extend(strip.points());
            Ok(())
        })?;
        points.sort_unstable();
        Ok(points)
    }
}

fn sample_strips(
    cells: &(impl Cells + ?Sized),
    area: Rect,
    scale: i64,
    found: &mut dyn FnMut(Point),
) -> Result<(), Stop> {
    cells.visit(area, &mut |Strip { start, mut bits }| {
        while bits != 0 {
            let offset = i64::from(bits.trailing_zeros());
            found(start + Point::new(0, offset));
            let rest_of_square = scale - (start.col + offset - area.left) % scale;
            bits &= !low_bits(offset.saturating_add(rest_of_square).min(64) as u32);
        }
        limits::check()
    })
}

/// A tree with no more cells than this is painted onto tiles; a larger one makes them a tree.
const SMALL_TREE: u64 = 1000;
const MOST_CELLS_TO_UNFOLD: u64 = 200_000_000;

#[derive(Clone)]
pub enum Space {
    Board(Board),
    Tiles(Tiles),
    Tree(Tree),
}

impl Space {
    pub fn plane() -> Self {
        Self::Tiles(Tiles::default())
    }

    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Board(board) => Some(board),
            _ => None,
        }
    }

    /// The positions that exist.
    pub fn extent(&self) -> Rect {
        self.board().map_or(Rect::PLANE, Board::area)
    }

    /// An empty space of the same size and edge.
    pub fn blank(&self) -> Result<Self, Stop> {
        Ok(match self.board() {
            Some(board) => Self::Board(Board::new(board.rows(), board.cols(), board.edge)?),
            None => Self::plane(),
        })
    }

    /// The same cells as tiles.
    pub fn to_tiles(&self) -> Result<Tiles, Stop> {
        if let Self::Tiles(tiles) = self {
            return Ok(tiles.clone());
        }
        self.check_unfolding()?;
        let mut tiles = Tiles::default();
        self.visit(Rect::PLANE, &mut |strip| limits::check().and_then(|()| tiles.paint(strip, true)))?;
        Ok(tiles)
    }

    pub fn to_tree(&self) -> Result<Tree, Stop> {
        if let Self::Tree(tree) = self { Ok(tree.clone()) } else { Tree::of(&**self) }
    }

    /// Refuses to go cell by cell through a tree that is far larger than any other space.
    pub fn check_unfolding(&self) -> Result<(), Stop> {
        let cells = if let Self::Tree(tree) = self { tree.population() } else { 0 };
        limits::at_most(
            cells,
            MOST_CELLS_TO_UNFOLD,
            "live cells to go through one by one",
            "Take a part with cropped(top, left, height, width).",
        )
    }

    /// The position that `point` stands for: on a torus it wraps, and off another board it has none.
    pub fn resolve(&self, point: Point) -> Option<Point> {
        self.board().map_or(Some(point), |board| board.edge.resolve(board.area(), point))
    }

    /// Whether a cell at `point` can be alive after a step.
    pub fn is_fertile(&self, point: Point) -> bool {
        self.board().is_none_or(|board| board.edge.is_fertile(board.area(), point))
    }

    /// Whether a position counts as a live neighbour. It may be just outside a board.
    pub fn counts_as_alive(&self, point: Point) -> bool {
        match self.board() {
            Some(board) => board.edge.look(board.area(), point, |inside| board.get(inside)),
            None => self.get(point),
        }
    }

    /// Paints wherever `brush` has a live cell inside `area`, moved by `offset`.
    pub fn paint_from(&mut self, brush: &Self, area: Rect, offset: Point, alive: bool) -> Result<(), Stop> {
        let is_for_trees = match (&*self, brush) {
            (Self::Tiles(tiles), Self::Tree(tree)) => {
                tiles.tiles.len() == 1 || tree.population() > SMALL_TREE
            }
            (base, _) => matches!(base, Self::Tree(_)),
        };
        if is_for_trees {
            let brush = brush.to_tree()?.cropped(area)?.moved(offset)?;
            *self = Self::Tree(
                self.to_tree()?.overlaid(&brush, if alive { Overlay::Add } else { Overlay::Remove })?,
            );
            return Ok(());
        }
        brush.visit(area, &mut |strip| {
            limits::check()?;
            self.paint(Strip { start: strip.start + offset, ..strip }, alive)
        })
    }

    /// With the cells of `brush` made alive, or dead.
    pub fn painted(&self, brush: &Self, alive: bool) -> Result<Self, Stop> {
        let mut result = self.clone();
        result.paint_from(brush, Rect::PLANE, Point::ORIGIN, alive).map(|()| result)
    }

    /// The cells that are alive in both.
    pub fn within(&self, other: &Self) -> Result<Self, Stop> {
        self.painted(&self.painted(other, false)?, false)
    }

    /// Whether exactly the same positions are alive, however each side stores them.
    pub fn same_cells(&self, other: &Self) -> Result<bool, Stop> {
        if self.population() != other.population() {
            return Ok(false);
        }
        if matches!((self, other), (Self::Tree(_), _) | (_, Self::Tree(_))) {
            let (one, other) = (self.to_tree()?, other.to_tree()?);
            return Ok(one.root() == other.root());
        }
        let mut same = true;
        self.visit(Rect::PLANE, &mut |strip| {
            same = same && strip.points().all(|point| other.get(point));
            limits::check()
        })?;
        Ok(same)
    }
}

impl std::ops::Deref for Space {
    type Target = dyn Cells;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Board(board) => board,
            Self::Tiles(tiles) => tiles,
            Self::Tree(tree) => tree,
        }
    }
}

impl std::ops::DerefMut for Space {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Board(board) => board,
            Self::Tiles(tiles) => tiles,
            Self::Tree(tree) => tree,
        }
    }
}
