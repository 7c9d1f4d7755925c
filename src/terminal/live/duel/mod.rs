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
use crate::world::duel::{Duel, Game, Level};
use crate::world::layer::Team;

/// Long enough to see what one's own move did, before the computer answers.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(500);

struct Table {
    game: Game,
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
    let mut table = Table {
        cursor: duel.grid().extent().centre(),
        game: Game::new(duel, computer),
        has_preview: true,
        shows_help: false,
        message: None,
        last_move_at: Instant::now(),
        colors: Colors::new(&THEMES[0], Depth::of_terminal()),
        board: Viewport::default(),
    };
    let exit = screen::run(&mut table)?;
    Ok((table.game.duel, exit))
}

impl Table {
    fn choose(&mut self) {
        let result = self.game.choose(self.cursor);
        self.last_move_at = Instant::now();
        self.message =
            result.err().map(|error| format!("Not allowed: {}", error.to_string().replace('\n', ". ")));
    }
}

impl Program for Table {
    fn draw(&mut self, buffer: &mut Buffer) {
        self.display(buffer);
    }

    fn press(&mut self, key: KeyCode, _: KeyModifiers) -> bool {
        self.message = None;
        match key {
            _ if self.shows_help => self.shows_help = false,
            _ if let Some(way) = direction(key) => {
                self.cursor = self.game.duel.grid().space().resolve(self.cursor + way).unwrap_or(self.cursor)
            }
            KeyCode::Enter | KeyCode::Char(' ') => self.choose(),
            KeyCode::Char('u') | KeyCode::Backspace => {
                self.message = (!self.game.undo()).then(|| "There is nothing to undo.".into())
            }
            KeyCode::Esc => self.game.killed = None,
            KeyCode::Char('p') => self.has_preview ^= true,
            KeyCode::Char('r') => self.game.go_back_to(0),
            KeyCode::Char('?') => self.shows_help = true,
            _ => return matches!(key, KeyCode::Char('q' | 'Q')),
        }
        false
    }

    fn point(&mut self, mouse: MouseEvent) {
        let board = self.game.duel.grid().extent();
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
        self.game.computer_to_move().map(|_| COMPUTERS_PAUSE.saturating_sub(self.last_move_at.elapsed()))
    }

    fn work(&mut self) {
        if let Err(error) = self.game.let_computer_move() {
            self.message = Some(error.to_string());
        }
    }
}
