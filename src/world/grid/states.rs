//! A grid's cells by their states.

use std::rc::Rc;

use super::{Grid, GridError};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::world::rule::{Around, Rule, Shape};
use crate::world::space::{Digits, Space, Strip};

impl Grid {
    /// With other cells, whose `digits` are as many as the rule needs.
    pub fn with_cells(&self, live: Space, digits: Digits) -> Self {
        Self { space: live.into(), digits: digits.into(), ..self.clone() }
    }

    /// To hold cells on their way to a board. It has this rule even if the plane cannot run it.
    pub fn blank_plane(&self) -> Result<Self, Stop> {
        self.plain().blank_on(Space::plane())
    }

    pub fn digits(&self) -> &Digits {
        &self.digits
    }

    pub fn sheets(&self) -> impl Iterator<Item = &Space> {
        self.digits.sheets(&self.space)
    }

    /// The same rule, generation and settings on an empty space.
    pub(super) fn blank_on(&self, space: Space) -> Result<Self, Stop> {
        Digits::blank(&space, self.rule.states()).map(|digits| self.with_cells(space, digits))
    }

    pub fn state(&self, point: Point) -> Result<u8, GridError> {
        self.check_position(point)?;
        Ok(self.digits.state_at(&self.space, point))
    }

    pub fn check_state(&self, state: i64) -> Result<u8, GridError> {
        let valid = u8::try_from(state).ok().filter(|&state| usize::from(state) < self.rule.states());
        valid.ok_or(GridError::NoSuchState { state, rule: self.rule })
    }

    pub fn set_state(&mut self, point: Point, state: u8) -> Result<(), GridError> {
        self.check_position(point)?;
        self.check_state(state.into())?;
        if state == 0 && self.layers.marks.contains_key(&point) {
            self.layers_mut().marks.remove(&point);
        }
        Rc::make_mut(&mut self.space).paint(Strip::cell(point), state != 0)?;
        if self.rule.has_many_states() {
            for (digit, sheet) in Rc::make_mut(&mut self.digits).0.iter_mut().zip(1..) {
                digit.paint(Strip::cell(point), Digits::is_in_sheet(state, sheet))?;
            }
        }
        Ok(())
    }

    /// What the rule sees there, given the edge.
    pub fn around(&self, cell: Point) -> Around {
        let stored = |point| self.digits.state_at(&self.space, point);
        Shape::around(cell, |near| {
            self.edge().map_or_else(|| stored(near), |edge| edge.state_at(self.extent(), near, stored))
        })
    }

    pub fn population_of(&self, state: u8) -> Result<u64, GridError> {
        match self.check_state(state.into())? {
            0 if self.is_board() => Ok(self.extent().area() - self.population()),
            0 => Err(GridError::EndlesslyMany),
            _ => Ok(self.digits.only(&self.space, state)?.population()),
        }
    }

    /// The live cells in reading order, with their states.
    pub fn cells_with_states(&self) -> Result<Vec<(Point, u8)>, Stop> {
        let mut cells: Vec<(Point, u8)> = self.cells()?.into_iter().map(|cell| (cell, 1)).collect();
        for (digit, sheet) in self.digits.0.iter().zip(1..) {
            let mut rest = cells.iter_mut();
            for point in digit.list()? {
                rest.find(|(cell, _)| *cell == point)
                    .into_iter()
                    .for_each(|(_, state)| *state += Digits::weight(sheet));
            }
        }
        Ok(cells)
    }

    /// A board from rows of equal length. It has the rule only if that has many states.
    pub fn from_states(rows: &[Vec<u8>], rule: Rule) -> Result<Self, GridError> {
        let mut grid = Self::from_rows(&Vec::from_iter(
            rows.iter().map(|row| row.iter().map(|&state| state != 0).collect()),
        ))?;
        if rule.has_many_states() {
            grid.set_rule(rule)?;
            grid.extent()
                .points()
                .zip(rows.concat())
                .try_for_each(|(cell, state)| grid.set_state(cell, state))?;
        }
        Ok(grid)
    }

    /// On the plane.
    pub fn from_cells(cells: impl IntoIterator<Item = (Point, u8)>, rule: Rule) -> Result<Self, GridError> {
        let mut grid = Self::from_points([], rule)?;
        cells.into_iter().try_for_each(|(cell, state)| grid.set_state(cell, state))?;
        Ok(grid)
    }

    /// The cells of `area`, row by row.
    pub fn states_in(&self, area: Rect) -> Result<Vec<Vec<u8>>, Stop> {
        let advice =
            "Take a part with cropped(top, left, height, width), or use rle(), which leaves out empty space.";
        limits::at_most(area.area(), limits::LIST_ITEMS, "cells to write out one by one", advice)?;
        let mut rows = vec![vec![0; area.width() as usize]; area.height() as usize];
        for (sheet, space) in self.sheets().enumerate() {
            space.visit(area, &mut |strip| {
                for Point { row, col } in strip.points().map(|point| point - area.corner()) {
                    rows[row as usize][col as usize] += Digits::weight(sheet);
                }
                Ok(())
            })?;
        }
        Ok(rows)
    }

    /// A warning, if placing `pattern` here could change its cells' states.
    pub fn states_lost_from(&self, pattern: &Self) -> Option<String> {
        (pattern.rule.states() > self.rule.states() && !pattern.digits.are_all_zero()).then(|| {
            format!(
                "the pattern is for the rule {}, which has states that this grid's rule lacks",
                pattern.rule
            )
        })
    }

    /// Has `paint` make each live cell of `source` here, sheet by sheet. It is told whether to draw or to rub out.
    pub(super) fn paint_sheets(
        &mut self,
        source: &Self,
        paint: impl Fn(&mut Space, &Space, bool) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if self.rule.has_many_states() {
            let theirs = match source.rule.states() > self.rule.states() {
                true => Rc::new(source.digits.fitted(&source.space, self.rule.states())?),
                false => Rc::clone(&source.digits),
            };
            for (index, digit) in Rc::make_mut(&mut self.digits).0.iter_mut().enumerate() {
                if digit.population() > 0 {
                    paint(digit, &source.space, false)?;
                }
                theirs.0.get(index).map_or(Ok(()), |theirs| paint(digit, theirs, true))?;
            }
        }
        paint(Rc::make_mut(&mut self.space), &source.space, true)
    }
}
