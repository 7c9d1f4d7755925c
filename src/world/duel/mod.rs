//! Two-player Life. On a turn a player kills one enemy cell and fills one empty cell, and then one
//! generation runs.

mod computer;
mod game;
mod position;
#[cfg(test)]
mod tests;

use std::fmt;

pub use computer::Level;
pub use game::Game;

use crate::base::geometry::{Point, Symmetry};
use crate::base::random::Random;
use crate::world::grid::{Grid, GridError};
use crate::world::layer::Team;
use crate::world::space::Edge;

pub const SIDES: std::ops::RangeInclusive<i64> = 5..=40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub kill: Point,
    pub fill: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Team),
    Draw,
}

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub rows: i64,
    pub cols: i64,
    pub edge: Edge,
    pub seed: u64,
    /// Both players' turns count.
    pub turns: u64,
}

impl Default for Setup {
    fn default() -> Self {
        Self { rows: 12, cols: 12, edge: Edge::Dead, seed: 1, turns: 60 }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DuelError {
    #[error(
        "a duel needs a board with {} to {} rows and columns\nFor example, 12 of each.",
        SIDES.start(), SIDES.end()
    )]
    Size,
    #[error("the duel is over\nStart a new one.")]
    Over,
    #[error("{0} is empty, so there is nothing to kill\nChoose a {1} cell.")]
    KillsNothing(Point, &'static str),
    #[error("{0} is your own cell\nChoose a {1} cell to kill.")]
    KillsOwn(Point, &'static str),
    #[error("{0} is not empty\nFill an empty cell, or the one just emptied.")]
    FillsLiveCell(Point),
    #[error(transparent)]
    Grid(#[from] GridError),
}

#[derive(Clone)]
pub struct Duel {
    grid: Grid,
    pub turns_played: u64,
    pub turn_limit: u64,
    /// For the computer's choices between equally good moves.
    seed: u64,
}

impl Duel {
    /// A random start in which blue is red turned upside down.
    pub fn new(setup: Setup) -> Result<Self, DuelError> {
        if !SIDES.contains(&setup.rows) || !SIDES.contains(&setup.cols) {
            return Err(DuelError::Size);
        }
        let mut random = Random::new(setup.seed);
        loop {
            let mut grid = Grid::board(setup.rows, setup.cols)?;
            grid.set_edge(setup.edge)?;
            let board = grid.extent();
            for cell in board.points().take(board.area() as usize / 2) {
                if grid.space().is_fertile(cell) && random.chance(0.36) {
                    let team = if random.chance(0.5) { Team::Red } else { Team::Blue };
                    grid.set_team(cell, team)?;
                    grid.set_team(Symmetry::clockwise(2).apply(cell, board), team.other())?;
                }
            }
            // A start that dies out by itself would be no game.
            if grid.after(2).map_err(GridError::from)?.population()
                >= (board.area() / 8).min(grid.population()).max(2)
            {
                return Self::on(grid, setup);
            }
        }
    }

    /// From a position of one's own. Live cells with no team are red.
    pub fn on(mut grid: Grid, setup: Setup) -> Result<Self, DuelError> {
        let board = grid.extent();
        if !SIDES.contains(&board.height()) || !SIDES.contains(&board.width()) {
            return Err(DuelError::Size);
        }
        grid.stop_cancer();
        grid.start_teams()?;
        Ok(Self { grid, turns_played: 0, turn_limit: setup.turns, seed: setup.seed })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whose turn it is. Red starts.
    pub fn player(&self) -> Team {
        if self.turns_played.is_multiple_of(2) { Team::Red } else { Team::Blue }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let [red, blue] = [Team::Red, Team::Blue].map(|team| self.grid.team_population(team));
        (red == 0 || blue == 0 || self.turns_played >= self.turn_limit).then_some(match red.cmp(&blue) {
            std::cmp::Ordering::Greater => Outcome::Won(Team::Red),
            std::cmp::Ordering::Less => Outcome::Won(Team::Blue),
            std::cmp::Ordering::Equal => Outcome::Draw,
        })
    }

    /// Every legal move: by the cell to kill, then by the cell to fill, in reading order.
    pub fn moves(&self) -> Vec<Move> {
        let cells = || self.grid.extent().points();
        let kills = cells().filter(|&kill| self.check_kill(kill).is_ok());
        kills
            .flat_map(|kill| {
                cells()
                    .filter(move |&fill| fill == kill || !self.grid.space().get(fill))
                    .map(move |fill| Move { kill, fill })
            })
            .collect()
    }

    pub fn check_kill(&self, cell: Point) -> Result<(), DuelError> {
        let enemy = self.player().other();
        match self.grid.team(cell)? {
            None => Err(DuelError::KillsNothing(cell, enemy.name())),
            Some(team) if team != enemy => Err(DuelError::KillsOwn(cell, enemy.name())),
            Some(_) if self.outcome().is_some() => Err(DuelError::Over),
            Some(_) => Ok(()),
        }
    }

    pub fn after(&self, chosen: Move) -> Result<Self, DuelError> {
        if self.outcome().is_some() {
            return Err(DuelError::Over);
        }
        self.check_kill(chosen.kill)?;
        let mut grid = self.grid.clone();
        grid.set(chosen.kill, false)?;
        if grid.get(chosen.fill)? {
            return Err(DuelError::FillsLiveCell(chosen.fill));
        }
        grid.set_team(chosen.fill, self.player())?;
        grid.step(1).map_err(GridError::from)?;
        Ok(Self { grid, turns_played: self.turns_played + 1, ..*self })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "kill ({}, {}), fill ({}, {})",
            self.kill.row, self.kill.col, self.fill.row, self.fill.col
        )
    }
}

impl fmt::Display for Duel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "red {}, blue {}: ",
            self.grid.team_population(Team::Red),
            self.grid.team_population(Team::Blue)
        )?;
        match self.outcome() {
            None => write!(
                formatter,
                "{} to move, turn {} of {}",
                self.player().name(),
                self.turns_played + 1,
                self.turn_limit
            ),
            Some(Outcome::Won(team)) => write!(formatter, "{} wins", team.name()),
            Some(Outcome::Draw) => write!(formatter, "a draw"),
        }
    }
}
