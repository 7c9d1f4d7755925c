//! The screen for two-player Life: the board, and beside it what the move in hand would lead to.

mod display;

use crate::script::console::ScreenError;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;

use super::colors::{Colors, Depth};
use super::screen::{self, Exit, Program, direction};
use super::viewport::Viewport;
use crate::base::geometry::Point;
use crate::show::palette::THEMES;
use crate::world::duel::{Duel, Level, Move};
use crate::world::grid::Grid;
use crate::world::layer::Team;

/// Long enough to see what one's own move did, before the computer answers.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(500);

struct Game {
    duel: Duel,
    /// Each earlier position, with the move made in it.
    past: Vec<(Duel, Move)>,
    computer: Option<(Team, Level)>,
    /// The first half of the move in hand.
    killed: Option<Point>,
    cursor: Point,
    has_preview: bool,
    shows_help: bool,
    message: Option<String>,
    last_move_at: Instant,
    colors: Colors,
    board: Viewport,
}

/// `computer` is its colour and level, if it is playing. Gives back the duel as it was left.
pub fn play(duel: Duel, computer: Option<(Team, Level)>) -> Result<(Duel, Exit), ScreenError> {
    let mut game = Game {
        cursor: duel.grid().extent().centre(),
        duel,
        past: Vec::new(),
        computer,
        killed: None,
        has_preview: true,
        shows_help: false,
        message: None,
        last_move_at: Instant::now(),
        colors: Colors::new(&THEMES[0], Depth::of_terminal()),
        board: Viewport::default(),
    };
    let exit = screen::run(&mut game)?;
    Ok((game.duel, exit))
}

impl Game {
    /// The computer's level, if it is its turn.
    fn computer_to_move(&self) -> Option<Level> {
        self.computer
            .filter(|(team, _)| *team == self.duel.player() && self.duel.outcome().is_none())
            .map(|(_, level)| level)
    }

    fn choose(&mut self) {
        let result = match self.killed {
            _ if self.computer_to_move().is_some() || self.duel.outcome().is_some() => return,
            None => self.duel.check_kill(self.cursor).map(|()| self.killed = Some(self.cursor)),
            Some(kill) => self.make(Move { kill, fill: self.cursor }),
        };
        self.message =
            result.err().map(|error| format!("Not allowed: {}", error.to_string().replace('\n', ". ")));
    }

    fn make(&mut self, chosen: Move) -> Result<(), crate::world::duel::DuelError> {
        let next = self.duel.after(chosen)?;
        self.past.push((std::mem::replace(&mut self.duel, next), chosen));
        (self.killed, self.last_move_at) = (None, Instant::now());
        Ok(())
    }

    /// Takes back the half move in hand, or else goes back to a person's last turn.
    fn undo(&mut self) {
        let is_a_persons =
            |(duel, _): &(Duel, Move)| self.computer.is_none_or(|(team, _)| team != duel.player());
        match (self.killed.take(), self.past.iter().rposition(is_a_persons)) {
            (Some(_), _) => {}
            (None, Some(turn)) => self.go_back_to(turn),
            (None, None) => self.message = Some("There is nothing to undo.".into()),
        }
    }

    fn go_back_to(&mut self, turn: usize) {
        if let Some((duel, _)) = self.past.drain(turn..).next() {
            self.duel = duel;
        }
        self.killed = None;
    }

    /// The board with the move in hand made as far as it goes, the cursor's cell included.
    fn with_move_in_hand(&self) -> Grid {
        let mut grid = self.duel.grid().clone();
        let hovered = Some(self.cursor)
            .filter(|&cell| self.computer_to_move().is_none() && self.duel.check_kill(cell).is_ok());
        if let Some(kill) = self.killed.or(hovered) {
            // Both cells are on the board, so neither change can fail.
            _ = grid.set(kill, false);
            if self.killed.is_some() && !grid.space().get(self.cursor) {
                _ = grid.set_team(self.cursor, self.duel.player());
            }
        }
        grid
    }
}

impl Program for Game {
    fn draw(&mut self, buffer: &mut Buffer) {
        self.display(buffer);
    }

    fn press(&mut self, key: KeyCode, _: KeyModifiers) -> bool {
        self.message = None;
        match key {
            _ if self.shows_help => self.shows_help = false,
            _ if let Some(way) = direction(key) => {
                self.cursor = self.duel.grid().space().resolve(self.cursor + way).unwrap_or(self.cursor)
            }
            KeyCode::Enter | KeyCode::Char(' ') => self.choose(),
            KeyCode::Char('u') | KeyCode::Backspace => self.undo(),
            KeyCode::Esc => self.killed = None,
            KeyCode::Char('p') => self.has_preview ^= true,
            KeyCode::Char('r') => self.go_back_to(0),
            KeyCode::Char('?') => self.shows_help = true,
            _ => return matches!(key, KeyCode::Char('q' | 'Q')),
        }
        false
    }

    fn point(&mut self, mouse: MouseEvent) {
        let board = self.duel.grid().extent();
        let Some(cell) = self
            .board
            .cell_at(mouse.column, mouse.row)
            .filter(|&cell| board.contains(cell) && !self.shows_help)
        else {
            return;
        };
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.cursor = cell;
                self.choose();
            }
            // Where the board scrolls, following the mouse would move it from under the pointer.
            MouseEventKind::Moved if self.board.window().covers(board) => self.cursor = cell,
            _ => {}
        }
    }

    fn paste(&mut self, _: &str) {
        self.message = Some("Nothing can be pasted into a duel.".into());
    }

    fn next_work(&self) -> Option<Duration> {
        self.computer_to_move().map(|_| COMPUTERS_PAUSE.saturating_sub(self.last_move_at.elapsed()))
    }

    fn work(&mut self) {
        let made = self
            .computer_to_move()
            .map(|level| self.duel.computer_move(level).and_then(|chosen| self.make(chosen)));
        if let Some(Err(error)) = made {
            (self.message, self.computer) = (Some(error.to_string()), None);
        }
    }
}
