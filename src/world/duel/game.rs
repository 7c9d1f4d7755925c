//! A duel as people play it: a move is made in two halves, and can be taken back.

use super::{Duel, DuelError, Level, Move};
use crate::base::geometry::Point;
use crate::world::grid::Grid;
use crate::world::layer::Team;

pub struct Game {
    pub duel: Duel,
    /// Each earlier position, with the move made in it.
    pub past: Vec<(Duel, Move)>,
    /// Its colour and level, if it is playing.
    computer: Option<(Team, Level)>,
    /// The first half of the move in hand.
    pub killed: Option<Point>,
}

impl Game {
    pub fn new(duel: Duel, computer: Option<(Team, Level)>) -> Self {
        Self { duel, past: Vec::new(), computer, killed: None }
    }

    /// The computer's level, if it is its turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.computer
            .filter(|(team, _)| *team == self.duel.player() && self.duel.outcome().is_none())
            .map(|(_, level)| level)
    }

    /// The cell to kill, and then the cell to fill. It does nothing unless it is a person's turn.
    pub fn choose(&mut self, cell: Point) -> Result<(), DuelError> {
        match self.killed {
            _ if self.computer_to_move().is_some() || self.duel.outcome().is_some() => Ok(()),
            None => self.duel.check_kill(cell).map(|()| self.killed = Some(cell)),
            Some(kill) => self.make(Move { kill, fill: cell }),
        }
    }

    /// If it cannot, it leaves the game to people.
    pub fn let_computer_move(&mut self) -> Result<(), DuelError> {
        let Some(level) = self.computer_to_move() else { return Ok(()) };
        self.duel
            .computer_move(level)
            .and_then(|chosen| self.make(chosen))
            .inspect_err(|_| self.computer = None)
    }

    fn make(&mut self, chosen: Move) -> Result<(), DuelError> {
        let next = self.duel.after(chosen)?;
        self.past.push((std::mem::replace(&mut self.duel, next), chosen));
        self.killed = None;
        Ok(())
    }

    /// Takes back the half move in hand, or else goes back to a person's last turn. Says whether it could.
    pub fn undo(&mut self) -> bool {
        let is_a_persons =
            |(duel, _): &(Duel, Move)| self.computer.is_none_or(|(team, _)| team != duel.player());
        let turn = self.past.iter().rposition(is_a_persons);
        self.killed.take().is_some() || turn.map(|turn| self.go_back_to(turn)).is_some()
    }

    pub fn go_back_to(&mut self, turn: usize) {
        if let Some((duel, _)) = self.past.drain(turn..).next() {
            self.duel = duel;
        }
        self.killed = None;
    }

    /// The board with the move in hand made as far as it goes, the cursor's cell included.
    pub fn with_move_in_hand(&self, cursor: Option<Point>) -> Grid {
        let mut grid = self.duel.grid().clone();
        let hovered =
            cursor.filter(|&cell| self.computer_to_move().is_none() && self.duel.check_kill(cell).is_ok());
        if let Some(kill) = self.killed.or(hovered) {
            // A cell that is off the board is passed over.
            _ = grid.set(kill, false);
            if let Some(fill) = cursor.filter(|&cell| self.killed.is_some() && !grid.space().get(cell)) {
                _ = grid.set_team(fill, self.duel.player());
            }
        }
        grid
    }
}
