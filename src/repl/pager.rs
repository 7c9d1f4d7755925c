//! The prompt's console. It stops for Enter before anything unread would scroll off the screen.

use std::cell::Cell;

use colored::Colorize;
use crossterm::terminal::{Clear, ClearType};
use textwrap::core::display_width;

use crate::limits::{self, Stop};
use crate::script::console::Terminal;
use crate::script::{Console, Output};
use crate::terminal::{self, film};

/// For a line of advice and the prompt.
const LINES_KEPT_FREE: usize = 2;

#[derive(Default)]
pub struct Pager {
    /// Lines shown since the user last pressed Enter.
    unread: Cell<usize>,
    /// Prose is always paged. So is all else while this is set, as it is for a lesson's own output.
    pub pages_everything: Cell<bool>,
}

impl Pager {
    pub fn start_page(&self) {
        self.unread.set(0);
    }

    /// Shows a line that has its colours already.
    pub fn say(&self, line: &str) {
        terminal::say(line);
        self.unread.set(self.unread.get() + 1);
    }

    /// Waits for Enter if so many more lines would not fit.
    pub fn make_room(&self, lines: usize) {
        let room = terminal::screen().height.saturating_sub(LINES_KEPT_FREE).max(1);
        if self.unread.get() > 0 && self.unread.get() + lines > room {
            terminal::write_raw(&terminal::as_shown(&"-- Enter for more --".reversed().to_string()));
            terminal::keys::wait_for_enter();
            terminal::write_raw(&format!("\r{}", Clear(ClearType::FromCursorDown)));
            self.start_page();
        }
    }

    /// Keeps each paragraph or picture on one page where it can.
    fn page(&self, text: &str) {
        let screen = terminal::screen();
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
                terminal::say(line);
                self.unread.set(self.unread.get() + rows(line));
            }
        }
    }
}

impl Console for Pager {
    fn show(&self, output: Output) -> Result<(), Stop> {
        let is_paged = self.pages_everything.get() || matches!(output, Output::Markdown(_));
        if !is_paged || !terminal::is_interactive() || !terminal::is_capable() {
            self.unread.set(self.unread.get() + 1);
            return Terminal.show(output);
        }
        match output {
            Output::Animation(animation) => {
                let free_lines =
                    terminal::screen().height.saturating_sub(LINES_KEPT_FREE + self.unread.get());
                let (screen, height) = film::fit(&animation, terminal::screen(), free_lines)?;
                self.make_room(height);
                self.unread.set(self.unread.get() + height);
                film::play(&animation, screen)?;
            }
            other => self.page(&format!("{}\n", other.render(terminal::screen())?)),
        }
        Ok(())
    }

    fn is_watched(&self) -> bool {
        Terminal.is_watched()
    }
}
