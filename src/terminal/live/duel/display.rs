//! What the duel's screen looks like.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect as Area;
use ratatui::style::Style;

use super::Table;
use crate::base::geometry::Point;
use crate::show::frame::Ink;
use crate::show::picture::wide_symbol;
use crate::terminal::live::viewport::Viewport;
use crate::terminal::live::writing::{fitted, show_box, write_line, write_message};
use crate::world::grid::Grid;
use crate::world::layer::Team;

const HELP: &str = "\
On your turn, kill one enemy cell, and then fill one empty
cell with your colour. The one just emptied is allowed.
Then one generation runs. A newborn cell takes the colour
of most of its three parents.

A player with no cells loses. At the turn limit, the one
with more cells wins.

Arrows, then Enter or space   choose a cell (or click it)
u   undo                      p   preview on or off
r   play again                q   quit";

fn initial(team: Team) -> char {
    if team == Team::Red { 'R' } else { 'B' }
}

impl Table {
    pub(super) fn display(&mut self, buffer: &mut Buffer) {
        let whole = Area { y: 1, height: buffer.area.height.saturating_sub(4), ..buffer.area }
            .intersection(buffer.area);
        let half = Area { width: whole.width / 2, ..whole };
        let has_room = i64::from(half.width) >= 2 * self.game.duel.grid().extent().width();
        let wants_preview = self.has_preview && self.game.duel.outcome().is_none();
        let preview =
            wants_preview.then(|| self.game.with_move_in_hand(Some(self.cursor)).after(1).ok()).flatten();
        self.board = self.draw_board(
            buffer,
            if has_room && self.has_preview { half } else { whole },
            self.game.duel.grid(),
            "Now",
        );
        match preview {
            Some(next) if has_room => {
                _ = self.draw_board(buffer, Area { x: half.width, ..half }, &next, "Next")
            }
            Some(next) => self.mark_changes(buffer, &next),
            None => {}
        }
        self.mark_move_in_hand(buffer);
        self.write_status(buffer);
        if self.shows_help {
            show_box(buffer, "Two-player Life (press any key)", HELP);
        }
    }

    /// With no room for the next generation beside the board, what will change is marked on it.
    fn mark_changes(&self, buffer: &mut Buffer, next: &Grid) {
        for cell in next.extent().points() {
            let (sign, style) = match (self.game.duel.grid().team(cell), next.team(cell)) {
                (Ok(None), Ok(Some(team))) => {
                    (['+', initial(team).to_ascii_lowercase()], self.colors.style(Ink::of_team(team)))
                }
                (Ok(Some(team)), Ok(None)) => {
                    (['-', initial(team)], self.colors.style(Ink::of_team(team)).reversed())
                }
                _ => continue,
            };
            self.board.mark(buffer, cell, sign, style);
        }
    }

    fn mark_move_in_hand(&self, buffer: &mut Buffer) {
        self.game.killed.inspect(|&cell| {
            self.board.mark(
                buffer,
                cell,
                ['>', '<'],
                self.colors.style(Ink::of_team(self.game.duel.player().other())),
            )
        });
        let under_cursor = self
            .game
            .duel
            .grid()
            .team(self.cursor)
            .ok()
            .flatten()
            .filter(|_| self.game.killed != Some(self.cursor));
        let style = under_cursor
            .map_or(self.colors.style(Ink::Alive), |team| self.colors.style(Ink::of_team(team)).reversed());
        self.board.mark(buffer, self.cursor, [under_cursor.map_or('[', initial), ']'], style.bold());
    }

    fn write_status(&self, buffer: &mut Buffer) {
        let bottom = buffer.area.height.saturating_sub(1);
        let last = self
            .game
            .past
            .last()
            .map(|(duel, chosen)| format!("Last move, by {}: {chosen}.  ", duel.player().name()))
            .unwrap_or_default();
        write_line(buffer, 0, &format!(" {}", self.game.duel), Style::new().reversed());
        write_line(
            buffer,
            bottom.saturating_sub(2),
            &format!(" {last}Cursor: ({}, {})", self.cursor.row, self.cursor.col),
            Style::new(),
        );
        let message = self.message.clone().unwrap_or_else(|| self.instruction());
        write_message(buffer, bottom.saturating_sub(1), &message, Style::new().bold());
        write_line(
            buffer,
            bottom,
            &format!(
                " {}",
                fitted(
                    &["click, or arrows and Enter", "u undo", "p preview", "r restart", "? rules  q quit"],
                    buffer.area.width
                )
            ),
            Style::new(),
        );
    }

    fn instruction(&self) -> String {
        let (player, enemy) = (self.game.duel.player().name(), self.game.duel.player().other().name());
        match self.game.killed {
            _ if self.game.duel.outcome().is_some() => {
                "The game is over. r plays again, and u takes back a move.".into()
            }
            _ if self.game.computer_to_move().is_some() => "The computer is thinking...".into(),
            None => format!("{}: choose a {enemy} cell to kill.", player.to_uppercase()),
            Some(_) => format!("{}: now choose an empty cell to fill.", player.to_uppercase()),
        }
    }

    /// Draws a board under its title, in the middle of `area`.
    fn draw_board(&self, buffer: &mut Buffer, area: Area, grid: &Grid, title: &str) -> Viewport {
        let mut viewport = Viewport {
            area: Area { y: area.y + 1, height: area.height.saturating_sub(1), ..area },
            centre: grid.extent().centre(),
            zoom: 1,
        };
        if !viewport.window().covers(grid.extent()) {
            viewport.reveal(self.cursor);
        }
        _ = viewport.draw(buffer, grid, &self.colors, true);
        number_the_frame(buffer, viewport, grid);
        let counts = Team::NAMES.map(|(name, team)| {
            format!(
                "{} {name} {}",
                wide_symbol(Ink::of_team(team), crate::terminal::streams::has_unicode()),
                grid.team_population(team)
            )
        });
        let heading = ratatui::widgets::Paragraph::new(format!("{title}: {}", counts.join("  "))).centered();
        ratatui::widgets::Widget::render(heading, Area { height: area.height.min(1), ..area }, buffer);
        viewport
    }
}

/// Row numbers down the left of the board, and column numbers along its top: every one that has a
/// single digit, and then every second, so that they do not run together.
fn number_the_frame(buffer: &mut Buffer, viewport: Viewport, grid: &Grid) {
    let board = grid.extent();
    let rows = (0..board.bottom).map(|row| (Point::new(row, -1), row));
    let cols = (0..board.right).map(|col| (Point::new(-1, col), col));
    for (cell, number) in rows.chain(cols) {
        let digit = |value: i64| char::from(b'0' + value as u8);
        let sign = match number {
            ..10 => [' ', digit(number)],
            _ if cell.row < 0 && number % 2 == 0 => [' ', ' '],
            _ => [digit(number / 10), digit(number % 10)],
        };
        viewport.mark(buffer, cell, sign, Style::new().dim());
    }
}
