//! New grids from old: moving, turning, cropping and combining.

use std::rc::Rc;

use super::{Grid, GridError};
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::limits::{self, Stop};
use crate::world::space::{Digits, Edge, Space, Strip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Combination {
    Union,
    Difference,
    Intersection,
    EitherButNotBoth,
}

impl Grid {
    /// Takes the marks along with the cells. Those of cells that are no longer alive are dropped.
    fn with_marks_at(mut self, destination: impl Fn(Point) -> Point) -> Self {
        if !self.layers.marks.is_empty() {
            let alive = |cell| self.space.resolve(destination(cell)).filter(|&cell| self.space.get(cell));
            self.layers = Rc::new(self.layers.rearranged(alive));
        }
        self
    }

    /// Gives the cells that came from `source`, and were dead in `before`, the team that they had.
    fn adopt_teams(&mut self, source: &Self, before: &Self, offset: Point) -> Result<(), GridError> {
        for cell in if source.layers.teams { source.cells()? } else { Vec::new() } {
            let arrived =
                self.space.resolve(cell + offset).filter(|&at| self.space.get(at) && !before.space.get(at));
            arrived.map_or(Ok(()), |at| self.set_team(at, source.layers.mark(cell).team))?;
        }
        Ok(())
    }

    /// Refuses to move `source` by `offset` if a live cell would leave this grid.
    fn check_fit(&self, source: &Self, offset: Point) -> Result<(), GridError> {
        let (bounds, board) = (source.bounds(), self.extent());
        if board.covers(bounds.moved(offset)) && board.contains(bounds.corner() + offset) || bounds.is_empty()
        {
            return Ok(());
        }
        if !self.is_board() {
            return Err(Stop::OffThePlane.into());
        }
        // One of the four sides of the live box must be outside, and each side has a live cell.
        let sides = [
            Rect { bottom: bounds.top + 1, ..bounds },
            Rect { right: bounds.left + 1, ..bounds },
            Rect { left: bounds.right - 1, ..bounds },
            Rect { top: bounds.bottom - 1, ..bounds },
        ];
        let mut outside = Vec::new();
        for side in sides {
            source.space.visit(side, &mut |strip| {
                outside.extend(
                    strip.points().map(|point| point + offset).filter(|&point| !board.contains(point)),
                );
                limits::check()
            })?;
        }
        Err(GridError::LandsOffTheBoard { point: outside.into_iter().min().unwrap_or(offset), board })
    }

    /// On a torus, the short way to the same place, so that adding to it cannot overflow.
    fn shortest(&self, way: Point) -> Point {
        self.torus().and_then(|board| Edge::Wrap.resolve(board, way)).unwrap_or(way)
    }

    /// Adds `source`'s live cells, moved by `offset`. They wrap on a torus and must fit elsewhere.
    fn add_moved(&mut self, source: &Self, offset: Point) -> Result<(), GridError> {
        if let Some(board) = self.torus() {
            return Ok(
                self.add_mapped(source, |point| Edge::Wrap.resolve(board, point + offset).unwrap_or(point))?
            );
        }
        self.check_fit(source, offset)?;
        Ok(self.paint_sheets(source, |space, brush, alive| {
            space.paint_from(brush, Rect::PLANE, offset, alive)
        })?)
    }

    fn add_mapped(&mut self, source: &Self, destination: impl Fn(Point) -> Point) -> Result<(), Stop> {
        source.space.check_unfolding()?;
        self.paint_sheets(source, |space, brush, alive| {
            brush.visit(Rect::PLANE, &mut |strip| {
                limits::check()?;
                strip.points().try_for_each(|point| space.paint(Strip::cell(destination(point)), alive))
            })
        })
    }

    /// Adds the pattern's live cells, with their box's top-left corner at `corner`.
    pub fn place(&mut self, pattern: &Self, corner: Point) -> Result<(), GridError> {
        let offset = self.shortest(corner) - pattern.bounds().corner();
        if pattern.population() <= 1000 && !pattern.layers.teams {
            return self.add_moved(pattern, offset);
        }
        // This much can fail half way, so it is done on a copy.
        let mut placed = self.clone();
        placed.add_moved(pattern, offset)?;
        placed.adopt_teams(pattern, self, offset)?;
        *self = placed;
        Ok(())
    }

    pub fn moved(&self, offset: Point) -> Result<Self, GridError> {
        let (mut moved, offset) = (self.blank_on(self.space.blank()?)?, self.shortest(offset));
        moved.add_moved(self, offset)?;
        Ok(moved.with_marks_at(|cell| cell + offset))
    }

    /// A board turns whole. On the plane, the live box keeps its top-left corner.
    pub fn turned(&self, symmetry: Symmetry) -> Result<Self, GridError> {
        let frame = self.frame();
        let mut turned = self.blank_over(symmetry.frame(frame))?;
        self.edge().map_or(Ok(()), |edge| turned.set_edge(edge.turned(symmetry)))?;
        if let Space::Tree(_) = self.space() {
            let turn = |sheet: &Space| sheet.to_tree()?.turned(symmetry).map(Space::Tree);
            let digits = Digits(self.digits.0.iter().map(turn).collect::<Result<_, _>>()?);
            let about_centre = self.with_cells(turn(&self.space)?, digits);
            turned.add_moved(&about_centre, frame.corner() - about_centre.bounds().corner())?;
        } else {
            turned.add_mapped(self, |point| symmetry.apply(point, frame))?;
        }
        Ok(turned.with_marks_at(|cell| symmetry.apply(cell, frame)))
    }

    /// An empty grid like this one; if this is a board, one of the size of `frame`.
    fn blank_over(&self, frame: Rect) -> Result<Self, GridError> {
        if self.is_board() {
            self.blank_board(frame.height(), frame.width())
        } else {
            Ok(self.blank_on(Space::plane())?)
        }
    }

    fn blank_board(&self, rows: i64, cols: i64) -> Result<Self, GridError> {
        let mut board = self.blank_on(Rc::unwrap_or_clone(Self::board(rows, cols)?.space))?;
        board.set_edge(self.edge().unwrap_or_default())?;
        Ok(board)
    }

    /// Centres the live box, rounding up and left.
    pub fn on_board(&self, rows: i64, cols: i64) -> Result<Self, GridError> {
        let (mut board, needed) = (self.blank_board(rows, cols)?, self.bounds());
        if needed.height() > rows || needed.width() > cols {
            return Err(GridError::DoesNotFit { needed, rows, cols });
        }
        let offset = Point::new((rows - needed.height()) / 2, (cols - needed.width()) / 2) - needed.corner();
        board.add_moved(self, offset)?;
        Ok(board.with_marks_at(|cell| cell + offset))
    }

    pub fn on_plane(&self) -> Result<Self, GridError> {
        if !self.is_board() {
            return Ok(self.clone());
        }
        if self.layers.cancer.is_some() {
            return Err(GridError::CancerNeedsBoard);
        }
        let mut plane = self.blank_on(Space::plane())?;
        plane.set_rule(self.rule)?;
        plane.add_moved(self, Point::ORIGIN)?;
        Ok(plane)
    }

    /// The plane keeps its positions. A board becomes a smaller board, which starts at (0, 0).
    pub fn cropped(&self, area: Rect) -> Result<Self, GridError> {
        let mut part = self.blank_over(area)?;
        let mut offset = Point::ORIGIN;
        if self.is_board() {
            self.check_position(area.corner())?;
            self.check_position(Point::new(area.bottom - 1, area.right - 1))?;
            offset = Point::ORIGIN - area.corner();
        }
        part.paint_sheets(self, |space, brush, alive| space.paint_from(brush, area, offset, alive))?;
        part.layers = Rc::new(self.layers.rearranged(|cell| area.contains(cell).then(|| cell + offset)));
        Ok(part)
    }

    /// This grid gives the size, edge, rule and generation, and the state of a cell that is in both.
    pub fn combined(&self, other: &Self, combination: Combination) -> Result<Self, GridError> {
        self.check_fit(other, Point::ORIGIN)?;
        let (left, right) = (self.space(), other.space());
        let space = match combination {
            Combination::Union => left.painted(right, true)?,
            Combination::Difference => left.painted(right, false)?,
            Combination::Intersection => left.within(right)?,
            Combination::EitherButNotBoth => {
                left.painted(right, true)?.painted(&left.within(right)?, false)?
            }
        };
        let theirs = other.digits.fitted(right, self.rule.states())?;
        let digit = |(ours, theirs): (&Space, &Space)| {
            ours.painted(&theirs.painted(left, false)?, true)?.within(&space)
        };
        let digits = Digits(self.digits.0.iter().zip(&theirs.0).map(digit).collect::<Result<_, _>>()?);
        let mut result = self.with_cells(space, digits).with_marks_at(|cell| cell);
        result.adopt_teams(other, self, Point::ORIGIN)?;
        Ok(result)
    }

    /// The live cells and their states alone, on the plane, with their box at (0, 0).
    pub fn shape(&self) -> Result<Self, GridError> {
        let mut shape = if self.rule.has_many_states() { self.blank_plane()? } else { Self::plane() };
        shape.place(&self.plain(), Point::ORIGIN)?;
        Ok(shape)
    }

    /// The same up to moving, turning and flipping.
    pub fn same_shape(&self, other: &Self) -> Result<bool, GridError> {
        if self.population() != other.population() {
            return Ok(false);
        }
        let (shape, target) = (self.shape()?, other.shape()?);
        for symmetry in Symmetry::all().filter(|symmetry| symmetry.frame(shape.bounds()) == target.bounds()) {
            if shape.turned(symmetry)?.same_cells(&target)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
