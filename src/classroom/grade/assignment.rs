//! What was set, and its right answer.

use crate::base::geometry::{Point, Rect};
use crate::base::limits;
use crate::world::grid::{Grid, GridError};
use crate::world::rule::Rule;
use crate::world::space::Edge;

/// Plain rows, as a student's program has them.
pub type Cells = Vec<Vec<bool>>;

const CLASSIC_START: &str = "x = 12, y = 12, rule = B3/S23:P12,12\n\
                             $4bobobo$3bobobo2$4bobobo$3bobobo$b10o$4b4o$4bobobo$3bobobo$4bobobo!";
const MOST_CELLS: u64 = 10_000_000;
/// Two boards may well both come down to a block or two.
const FEWEST_TO_TELL_BY: usize = 10;

pub struct Assignment {
    pub rule: Rule,
    pub edge: Edge,
    /// Only the last generation need be shown.
    pub is_final_only: bool,
    /// From the start to the last one asked for.
    pub(super) generations: Vec<Cells>,
}

impl Assignment {
    /// The 12x12 board of `scripts/assignment.rhai`.
    pub fn classic_start() -> Grid {
        crate::world::format::read(CLASSIC_START, None).expect("a test grades against it").grid
    }

    /// `start` is a board.
    pub fn new(start: &Grid, rule: Rule, edge: Edge, generations: u64) -> Result<Self, GridError> {
        let cells = start.extent().area().saturating_mul(generations.saturating_add(1));
        limits::at_most(
            cells,
            MOST_CELLS,
            "cells in all the generations of a report",
            "Set a smaller board, or fewer generations.",
        )?;
        let unfinished =
            Self { rule, edge, is_final_only: false, generations: vec![start.rows_in(start.extent())?] };
        Ok(unfinished.run_for(generations as usize))
    }

    fn run_for(mut self, generations: usize) -> Self {
        for generation in 0..generations {
            self.generations.push(self.next(&self.generations[generation]));
        }
        self
    }

    /// The same task on another board of its size.
    pub(super) fn starting_from(&self, start: Cells) -> Self {
        Self { generations: vec![start], ..*self }.run_for(self.generations.len() - 1)
    }

    pub fn start(&self) -> Result<Grid, GridError> {
        self.as_grid(&self.generations[0])
    }

    /// The grids that a right report may begin with, and that say which board it is for.
    pub fn telling_grids(&self) -> impl Iterator<Item = &Cells> {
        self.generations
            .iter()
            .filter(|cells| cells.iter().flatten().filter(|alive| **alive).count() >= FEWEST_TO_TELL_BY)
    }

    /// Rows of 0 and 1 with spaces, as a program is given it.
    pub fn start_as_text(&self) -> String {
        let row = |cells: &Vec<bool>| {
            cells.iter().map(|&alive| if alive { "1" } else { "0" }).collect::<Vec<_>>().join(" ") + "\n"
        };
        self.generations[0].iter().map(row).collect()
    }

    /// Whether it differs from `other` in nothing but its start.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.rule, self.edge, self.area(), self.generations.len())
            == (other.rule, other.edge, other.area(), other.generations.len())
    }

    pub(super) fn area(&self) -> Rect {
        Rect::new(Point::ORIGIN, self.generations[0].len() as i64, self.generations[0][0].len() as i64)
    }

    pub(super) fn fertile_area(&self) -> Rect {
        self.area().grown(-i64::from(self.edge == Edge::Infertile))
    }

    pub(super) fn neighbors(&self, cells: &Cells, cell: Point, edge: Edge) -> u8 {
        cell.neighbors()
            .into_iter()
            .filter(|&near| edge.look(self.area(), near, |inside| at(cells, inside)))
            .count() as u8
    }

    /// A new board, in which `decide` gives each cell that `edge` lets live.
    pub(super) fn filled(&self, edge: Edge, decide: impl Fn(Point) -> bool) -> Cells {
        let area = self.area();
        let cell = |point| edge.is_fertile(area, point) && decide(point);
        (0..area.bottom).map(|row| (0..area.right).map(|col| cell(Point::new(row, col))).collect()).collect()
    }

    pub(super) fn next_under(&self, cells: &Cells, rule: Rule, edge: Edge) -> Cells {
        self.filled(edge, |cell| rule.next(at(cells, cell), self.neighbors(cells, cell, edge)))
    }

    pub(super) fn next(&self, cells: &Cells) -> Cells {
        self.next_under(cells, self.rule, self.edge)
    }

    pub(super) fn as_grid(&self, cells: &Cells) -> Result<Grid, GridError> {
        let mut grid = Grid::from_rows(cells)?;
        grid.set_edge(self.edge).and_then(|()| grid.set_rule(self.rule)).map(|()| grid)
    }
}

pub fn at(cells: &Cells, cell: Point) -> bool {
    cells[cell.row as usize][cell.col as usize]
}
