//! The changes that a person can make to a grid that is being watched.

use crate::base::geometry::{Point, Rect};
use crate::base::limits;
use crate::world::grid::{Grid, GridError};
use crate::world::layer::Cancer;
use crate::world::rule::Rule;
use crate::world::space::Edge;

/// The side of a random fill, and the cells of a stroke, are no more than this however far out the zoom is.
const LONGEST_REACH: i64 = 1000;

/// Its cells are listed for every frame.
pub const LARGEST_STAMP: u64 = 200_000;

#[cfg_attr(not(feature = "browser"), allow(dead_code, reason = "some have no key in the terminal"))]
pub enum Edit<'a> {
    Set {
        cell: Point,
        state: u8,
    },
    /// Puts the cell in that state, or if it is there already in state 0.
    Flip(Point, u8),
    /// Whatever of it is off the board is passed over.
    Stroke {
        from: Point,
        to: Point,
        state: u8,
    },
    Stamp {
        pattern: &'a Grid,
        centre: Point,
    },
    Clear,
    /// The whole of a board, or what is in sight of the plane.
    Randomise {
        in_sight: Rect,
        density: f64,
        seed: u64,
    },
    /// Puts the plane's pattern on a board that holds what is in sight.
    Enclose {
        in_sight: Rect,
    },
    NextEdge,
    /// Of a board. With none, the pattern goes on the plane.
    Edge(Option<Edge>),
    Resize {
        rows: i64,
        cols: i64,
    },
    Rule(Rule),
    Replace(&'a Grid),
    Erase(Rect),
    /// Starts, changes or stops it.
    Cancer(Option<Cancer>),
}

/// The item after `current`, going round.
pub fn following<T: Copy + PartialEq>(items: impl IntoIterator<Item = T> + Clone, current: T) -> T {
    items
        .clone()
        .into_iter()
        .skip_while(|item| *item != current)
        .nth(1)
        .or(items.into_iter().next())
        .unwrap_or(current)
}

/// What a pen for `state` draws from `cell` on: it rubs out what it has drawn.
pub fn flipped(grid: &Grid, cell: Point, state: u8) -> u8 {
    let state = state.min((grid.rule().states() - 1) as u8);
    if grid.state(cell) == Ok(state) { 0 } else { state }
}

impl Edit<'_> {
    pub(super) fn make(&self, grid: &mut Grid) -> Result<(), GridError> {
        match *self {
            Self::Set { cell, state } => grid.set_state(cell, state),
            Self::Flip(cell, state) => grid.set_state(cell, flipped(grid, cell, state)),
            Self::Stroke { from, to, state } => {
                let extent = grid.extent();
                line(from, to)
                    .filter(|&cell| extent.contains(cell))
                    .try_for_each(|cell| grid.set_state(cell, state))
            }
            Self::Stamp { pattern, centre } => {
                grid.place(pattern, centre - (pattern.bounds().centre() - pattern.bounds().corner()))
            }
            Self::Clear => Ok(grid.clear()?),
            Self::Randomise { in_sight, density, seed } => {
                grid.clear()?;
                let near = in_sight.intersection(Rect::cell(in_sight.centre()).grown(LONGEST_REACH / 2));
                grid.sprinkle(if grid.is_board() { grid.extent() } else { near }, density, seed)
            }
            Self::Enclose { in_sight } => {
                let area = in_sight.union(grid.bounds());
                grid.on_board(area.height(), area.width()).map(|board| *grid = board)
            }
            Self::NextEdge => {
                let edges =
                    [Edge::Dead, Edge::Alive, Edge::Wrap, Edge::KLEIN, Edge::CrossSurface, Edge::Sphere]
                        .into_iter()
                        .filter(|edge| {
                            *edge != Edge::Sphere || grid.extent().height() == grid.extent().width()
                        })
                        .filter(|edge| *edge != Edge::Alive || !grid.layers().teams);
                let next = following(edges, grid.edge().unwrap_or_default());
                grid.set_edge(next)
            }
            Self::Edge(Some(edge)) => grid.set_edge(edge),
            Self::Edge(None) => grid.on_plane().map(|plane| *grid = plane),
            Self::Resize { rows, cols } => grid.on_board(rows, cols).map(|board| *grid = board),
            Self::Rule(rule) => grid.set_rule(rule),
            Self::Replace(other) => {
                grid.clone_from(other);
                Ok(())
            }
            Self::Erase(area) => cells_in(grid, area)?.into_iter().try_for_each(|cell| grid.set(cell, false)),
            Self::Cancer(Some(cancer)) => grid.start_cancer(cancer),
            Self::Cancer(None) => {
                grid.stop_cancer();
                Ok(())
            }
        }
    }
}

/// The live cells of a selection.
pub fn cells_in(grid: &Grid, area: Rect) -> Result<Vec<Point>, GridError> {
    let area = area.intersection(grid.bounds());
    if area.is_empty() {
        return Ok(Vec::new());
    }
    let mut cells = Vec::new();
    grid.space().visit(area, &mut |strip| {
        cells.extend(strip.points());
        limits::at_most(
            cells.len() as u64,
            LARGEST_STAMP,
            "cells or more in a selection",
            "Select a smaller part.",
        )
    })?;
    Ok(cells)
}

/// The straight line between two cells, which is dotted if it is longer than `LONGEST_REACH`.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let offset = to - from;
    let steps = offset.row.abs().max(offset.col.abs()).clamp(1, LONGEST_REACH);
    let part = move |distance: i64, step: i64| (distance as f64 * step as f64 / steps as f64).round() as i64;
    (0..=steps).map(move |step| from + Point::new(part(offset.row, step), part(offset.col, step)))
}
