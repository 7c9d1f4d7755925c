//! The one type that users hold: cells, a rule, a generation count and layers. Clones share their storage
//! until one of them changes.

mod error;
mod layers;
mod states;
#[cfg(test)]
mod tests;
mod transform;

use std::rc::Rc;

pub use error::{GridError, valid_states};
pub use transform::Combination;

use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::base::random::Random;
use crate::world::engine::{self, Choice, Engine};
use crate::world::layer::Layers;
use crate::world::rule::{Rule, Shape};
use crate::world::space::{Board, Digits, Edge, Space, Strip};

#[derive(Clone)]
pub struct Grid {
    /// The cells in any state but 0.
    space: Rc<Space>,
    /// As many as the rule needs, and on a board if the space is one.
    digits: Rc<Digits>,
    rule: Rule,
    layers: Rc<Layers>,
    pub generation: u64,
    pub engine_choice: Choice,
    last_engine: Option<Engine>,
}

impl From<Space> for Grid {
    fn from(space: Space) -> Self {
        Self {
            space: Rc::new(space),
            digits: Rc::default(),
            rule: Rule::LIFE,
            layers: Rc::default(),
            generation: 0,
            engine_choice: Choice::Auto,
            last_engine: None,
        }
    }
}

impl Grid {
    pub fn plane() -> Self {
        Space::plane().into()
    }

    pub fn board(rows: i64, cols: i64) -> Result<Self, GridError> {
        if rows < 1 || cols < 1 {
            return Err(GridError::NoSize { rows, cols });
        }
        let [rows, cols] = [rows, cols].map(|side| usize::try_from(side).unwrap_or(usize::MAX));
        Ok(Space::Board(Board::new(rows, cols, Edge::Dead)?).into())
    }

    /// A board from rows of equal length.
    pub fn from_rows(rows: &[Vec<bool>]) -> Result<Self, GridError> {
        let mut grid = Self::board(rows.len() as i64, rows.first().map_or(0, Vec::len) as i64)?;
        let area = grid.extent();
        grid.fill(area, |point| rows[point.row as usize][point.col as usize])?;
        Ok(grid)
    }

    pub fn from_points(points: impl IntoIterator<Item = Point>, rule: Rule) -> Result<Self, GridError> {
        let mut grid = Self::from(Space::Tiles(crate::world::space::Tiles::from_points(points)?));
        grid.set_rule(rule)?;
        Ok(grid)
    }

    pub fn soup(rows: i64, cols: i64, density: f64, seed: u64) -> Result<Self, GridError> {
        let mut grid = Self::board(rows, cols)?;
        grid.sprinkle(grid.extent(), density, seed)?;
        Ok(grid)
    }

    /// Makes each cell of `area` alive with the given chance.
    pub fn sprinkle(&mut self, area: Rect, density: f64, seed: u64) -> Result<(), GridError> {
        if !(0.0..=1.0).contains(&density) {
            return Err(GridError::Density(density));
        }
        let mut random = Random::new(seed);
        Ok(self.fill(area.intersection(self.extent()), |_| random.chance(density))?)
    }

    /// Asks about each cell of `area` in reading order.
    fn fill(&mut self, area: Rect, mut is_alive: impl FnMut(Point) -> bool) -> Result<(), Stop> {
        let space = Rc::make_mut(&mut self.space);
        for row in area.top..area.bottom {
            limits::check()?;
            for left in (area.left..area.right).step_by(64) {
                let bits = (0..(area.right - left).min(64)).fold(0, |bits, offset| {
                    bits | u64::from(is_alive(Point::new(row, left + offset))) << offset
                });
                space.paint(Strip { start: Point::new(row, left), bits }, true)?;
            }
        }
        Ok(())
    }

    pub fn space(&self) -> &Space {
        &self.space
    }

    /// Whether one is a clone of the other, with no change to the cells of either since.
    pub fn shares_cells_with(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.space, &other.space) && Rc::ptr_eq(&self.digits, &other.digits)
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// A cell in a state past the rule's last is put in the last.
    pub fn set_rule(&mut self, rule: Rule) -> Result<(), GridError> {
        if rule.fills_empty_space() && !self.is_board() {
            return Err(GridError::BirthOnZero(rule));
        }
        if self.layers.teams {
            layers::check_teams(rule, self.edge())?;
        }
        if self.layers.cancer.is_some() && rule.has_many_states() {
            return Err(GridError::TwoStatesOnly("cancer", rule));
        }
        if rule.states() != self.rule.states() {
            self.digits = Rc::new(self.digits.fitted(&self.space, rule.states())?);
        }
        self.rule = rule;
        Ok(())
    }

    /// About how much memory it holds. A quadtree's is in the store that they all share.
    pub fn bytes(&self) -> usize {
        let cells = |space: &Space| match space {
            Space::Board(board) => size_of_val(&board.words[..]),
            Space::Tiles(tiles) => size_of_val(&tiles.tiles[..]),
            Space::Tree(_) => 0,
        };
        self.sheets().map(cells).sum::<usize>() + self.layers().marks.len() * 2 * size_of::<Point>()
    }

    pub fn is_board(&self) -> bool {
        self.space.board().is_some()
    }

    /// The plane has none.
    pub fn edge(&self) -> Option<Edge> {
        self.space.board().map(|board| board.edge)
    }

    /// The board, if its sides are joined.
    pub fn torus(&self) -> Option<Rect> {
        (self.edge() == Some(Edge::Wrap)).then(|| self.extent())
    }

    pub fn set_edge(&mut self, edge: Edge) -> Result<(), GridError> {
        if self.layers.teams {
            layers::check_teams(self.rule, Some(edge))?;
        }
        match Rc::make_mut(&mut self.space) {
            Space::Board(board) if edge == Edge::Sphere && board.rows() != board.cols() => {
                return Err(GridError::SphereNotSquare(board.area()));
            }
            Space::Board(board) => board.edge = edge,
            _ => return Err(GridError::PlaneHasNoEdge),
        }
        Ok(())
    }

    pub fn last_engine(&self) -> Option<Engine> {
        self.last_engine
    }

    pub fn population(&self) -> u64 {
        self.space.population()
    }

    /// The box around the live cells.
    pub fn bounds(&self) -> Rect {
        self.space.bounds()
    }

    /// The positions that exist: the board, or the whole plane.
    pub fn extent(&self) -> Rect {
        self.space.extent()
    }

    /// What there is to show: the whole board, or the plane's live box.
    pub fn frame(&self) -> Rect {
        if self.is_board() { self.extent() } else { self.bounds() }
    }

    /// The live cells, in reading order.
    pub fn cells(&self) -> Result<Vec<Point>, Stop> {
        self.space.list()
    }

    /// The cells of `area`, row by row.
    pub fn rows_in(&self, area: Rect) -> Result<Vec<Vec<bool>>, Stop> {
        Ok(self
            .states_in(area)?
            .into_iter()
            .map(|row| row.into_iter().map(|state| state != 0).collect())
            .collect())
    }

    pub fn check_position(&self, point: Point) -> Result<(), GridError> {
        match self.extent() {
            extent if extent.contains(point) => Ok(()),
            board if self.is_board() => Err(GridError::OffTheBoard { point, board }),
            _ => Err(Stop::OffThePlane.into()),
        }
    }

    pub fn get(&self, point: Point) -> Result<bool, GridError> {
        self.check_position(point)?;
        Ok(self.space.get(point))
    }

    pub fn set(&mut self, point: Point, alive: bool) -> Result<(), GridError> {
        self.set_state(point, alive.into())
    }

    /// How many of the rule's neighbours count as alive, given the edge.
    pub fn neighbors(&self, point: Point) -> Result<u8, GridError> {
        self.check_position(point)?;
        let around = Shape::around(point, |near| self.space.counts_as_alive(near).into());
        Ok(self.rule.shape().count(&around, 1) as u8)
    }

    pub fn clear(&mut self) -> Result<(), Stop> {
        *self = self.blank_on(self.space.blank()?)?;
        self.layers = Rc::new(self.layers.rearranged(|_| None));
        self.generation = 0;
        Ok(())
    }

    pub fn step(&mut self, generations: u64) -> Result<(), Stop> {
        let end = self.generation.saturating_add(generations);
        limits::at_most(end, limits::COUNT, "generations", "Set the grid's generation back to 0 to go on.")?;
        if self.layers.is_active() {
            *self = self.after_with_layers(generations)?;
        } else if generations > 0 {
            self.advance(generations)?;
        }
        Ok(())
    }

    /// The cells and the count, but not the layers.
    fn advance(&mut self, generations: u64) -> Result<(), Stop> {
        let (rule, choice) = (self.rule, self.engine_choice);
        self.last_engine = Some(if rule.is_binary() {
            engine::advance(&mut self.space, rule, generations, choice)?
        } else {
            let ((live, digits), engine) =
                engine::many::advance(&self.space, &self.digits, rule, self.generation, generations, choice)?;
            (self.space, self.digits) = (live.into(), digits.into());
            engine
        });
        self.generation += generations;
        Ok(())
    }

    pub fn after(&self, generations: u64) -> Result<Self, Stop> {
        let mut later = self.clone();
        later.step(generations)?;
        Ok(later)
    }

    /// Cells, their states and their places only: not size, edge, rule or generation.
    pub fn same_cells(&self, other: &Self) -> Result<bool, Stop> {
        let (mut ours, mut theirs) = (self.sheets(), other.sheets());
        while !self.shares_cells_with(other) {
            match (ours.next(), theirs.next()) {
                (None, None) => break,
                (Some(one), Some(other)) if one.same_cells(other)? => {}
                (Some(only), None) | (None, Some(only)) if only.population() == 0 => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
