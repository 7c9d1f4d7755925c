//! Stops for Enter before anything unread would scroll off the screen.

use std::cell::Cell;

use colored::Colorize;
use crossterm::terminal::{Clear, ClearType};
use textwrap::core::display_width;

use crate::base::limits::{self, Stop};
use crate::script::{Console, Output};
use crate::show::Screen;
use crate::terminal::console::Terminal;
use crate::terminal::streams;
use crate::terminal::system::bar;
use crate::terminal::{film, keys};

/// For a line of advice and the prompt.
const LINES_KEPT_FREE: usize = 2;

#[derive(Default)]
pub struct Pager {
    /// Lines shown since the user last pressed Enter.
    unread: Cell<usize>,
}

impl Pager {
    pub fn start_page(&self) {
        self.unread.set(0);
    }

    pub fn unread(&self) -> usize {
        self.unread.get()
    }

    /// Shows a line that has its colours already.
    pub fn say(&self, line: &str) {
        streams::say(line);
        self.unread.set(self.unread.get() + 1);
    }

    /// Waits for Enter if so many more lines would not fit.
    pub fn make_room(&self, lines: usize) {
        let room = streams::screen().height.saturating_sub(LINES_KEPT_FREE).max(1);
        if self.unread.get() > 0 && self.unread.get() + lines > room {
            bar::hide();
            keys::wait_for_enter(&streams::as_shown(&"-- Enter for more --".reversed().to_string()));
            streams::write_raw(&format!("\r{}", Clear(ClearType::FromCursorDown)));
            self.start_page();
        }
    }

    /// Keeps each paragraph or picture on one page where it can.
    fn page(&self, text: &str) {
        let screen = streams::screen();
        let rows = |line: &str| display_width(line).div_ceil(screen.width).max(1);
        for paragraph in text.split_inclusive("\n\n") {
            let height = paragraph.trim_end().lines().map(rows).sum::<usize>();
            self.make_room(if height + LINES_KEPT_FREE <= screen.height { height } else { 1 });
            for line in paragraph.lines() {
                if limits::is_interrupted() {
                    return;
                }
                // An empty line is not worth a page of its own.
                if !line.is_empty() {
                    self.make_room(rows(line));
                }
                streams::say(line);
                self.unread.set(self.unread.get() + rows(line));
            }
        }
    }

    /// For the user's own results, which may scroll by. What follows must not push a warning away.
    pub fn let_through(&self, output: Output) -> Result<(), Stop> {
        let lines = match &output {
            Output::Diagnostic(diagnostic) => diagnostic.render(streams::screen().width).lines().count(),
            _ => 1,
        };
        self.unread.set(self.unread.get() + lines);
        Terminal.show(output)
    }

    /// With pictures kept low, and no empty line after it.
    pub fn show_briefly(&self, output: Output) -> Result<(), Stop> {
        if !streams::is_interactive() || !streams::is_capable() || matches!(output, Output::Animation(_)) {
            return self.show(output);
        }
        let screen = streams::screen();
        self.page(output.render(Screen { height: screen.height / 2 + 1, ..screen })?.trim_end());
        Ok(())
    }

    pub fn show(&self, output: Output) -> Result<(), Stop> {
        if !streams::is_interactive() || !streams::is_capable() {
            return self.let_through(output);
        }
        match output {
            Output::Animation(animation) => {
                let free_lines = streams::screen().height.saturating_sub(LINES_KEPT_FREE + self.unread.get());
                let (screen, height) = film::fit(&animation, streams::screen(), free_lines)?;
                self.make_room(height);
                self.unread.set(self.unread.get() + height);
                film::play(&animation, screen)?;
            }
            Output::Saved(_) => {}
            other => self.page(&format!("{}\n", other.render(streams::screen())?)),
        }
        Ok(())
    }
}
