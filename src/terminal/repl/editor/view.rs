//! Draws the text under the cursor's line of the scrolling terminal, and draws it again in place.

use std::io::{self, IsTerminal, Write};

use colored::Colorize;
use crossterm::cursor::{MoveTo, MoveToColumn, MoveUp};
use crossterm::terminal::{Clear, ClearType};
use textwrap::core::display_width;
use unicode_width::UnicodeWidthChar;

use super::text::{INDENT, Text};
use crate::base::syntax::{self, Kind};
use crate::base::text::harmless;
use crate::show::highlight;
use crate::terminal::keys::{self, Raw};
use crate::terminal::streams;

/// The rows of the screen that a text takes, and the row and column of its cursor.
struct Layout {
    rows: Vec<String>,
    cursor: (usize, usize),
}

fn lay_out(prompt: &str, text: &Text, width: usize) -> Layout {
    let margin = |label: &str| format!("{label:>0$}", prompt.len()).blue().bold().to_string();
    let mut layout = Layout { rows: vec![margin(prompt)], cursor: (0, 0) };
    let (mut column, is_command) = (prompt.len(), text.as_str().starts_with(':'));
    for token in syntax::tokens(text.as_str()) {
        let (kind, mut run) = (if is_command { Kind::Name } else { token.kind }, String::new());
        for (at, character) in token.text.char_indices() {
            let shown =
                if character == '\t' { INDENT.into() } else { harmless(&character.to_string()).into_owned() };
            let length: usize = shown.chars().filter_map(UnicodeWidthChar::width).sum();
            // The last column stays empty, since terminals differ in where it leaves the cursor.
            if character != '\n' && column + length >= width {
                layout.add(&highlight::painted(kind, &std::mem::take(&mut run)));
                layout.rows.push(String::new());
                column = 0;
            }
            if token.start + at == text.cursor() {
                layout.cursor = (layout.rows.len() - 1, column);
            }
            if character == '\n' {
                layout.add(&highlight::painted(kind, &std::mem::take(&mut run)));
                layout.rows.push(margin("...> "));
                column = prompt.len();
            } else {
                (run, column) = (run + shown.as_str(), column + length);
            }
        }
        layout.add(&highlight::painted(kind, &run));
    }
    if text.after().is_empty() {
        layout.cursor = (layout.rows.len() - 1, column);
    }
    layout
}

impl Layout {
    fn add(&mut self, piece: &str) {
        self.rows.last_mut().into_iter().for_each(|row| row.push_str(piece));
    }
}

#[derive(Default)]
pub struct View {
    /// The width of each row that was drawn above the cursor's, and the cursor's column.
    above: Vec<usize>,
    column: usize,
    /// The first row in sight, of a text that is taller than the window.
    top: usize,
}

/// With the output going to a file, the prompt still belongs on the terminal.
fn write(text: &str) {
    let mut stream: Box<dyn Write> = if io::stdout().is_terminal() {
        Box::new(io::stdout().lock())
    } else {
        Box::new(io::stderr().lock())
    };
    _ = stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
}

impl View {
    /// `notes` go under the text, for as long as it is being edited.
    /// With `lines_to_spare`, no more of the text is shown than leaves so many lines above it on the screen.
    pub fn draw(&mut self, prompt: &str, text: &Text, notes: &str, lines_to_spare: usize) {
        let (width, height) = streams::window();
        let Layout { mut rows, cursor } = lay_out(prompt, text, width);
        let is_folded = lines_to_spare > 0 && rows.len() + lines_to_spare >= height;
        let notes = if is_folded {
            "That is the end of your answer. Up shows the rest, to correct. Or type afresh."
        } else {
            notes
        };
        let notes: Vec<_> = textwrap::wrap(notes, width.max(2) - 1)
            .into_iter()
            .filter(|line| !line.is_empty())
            .take(height / 3)
            .collect();
        let room = (height - notes.len()).saturating_sub(lines_to_spare).max(1);
        self.top = self
            .top
            .min(rows.len().saturating_sub(room))
            .clamp((cursor.0 + 1).saturating_sub(room), cursor.0);
        rows = rows.into_iter().skip(self.top).take(room).collect();
        rows.extend(notes.iter().map(|line| line.dimmed().to_string()));
        let row = cursor.0 - self.top;
        let up = rows.len() - 1 - row;
        let back = format!(
            "{}{}",
            if up > 0 { MoveUp(up as u16).to_string() } else { String::new() },
            MoveToColumn(cursor.1 as u16)
        );
        write(&[self.redrawn(&rows, width), back].concat());
        (self.above, self.column) = (rows[..row].iter().map(|row| display_width(row)).collect(), cursor.1);
    }

    /// Leaves all of the text on the screen, and the cursor under it.
    pub fn finish(&mut self, prompt: &str, text: &Text) {
        let width = streams::window().0;
        write(&(self.redrawn(&lay_out(prompt, text, width).rows, width) + "\r\n"));
        *self = Self::default();
    }

    pub fn clear_screen(&mut self) {
        write(&format!("{}{}", Clear(ClearType::All), MoveTo(0, 0)));
        *self = Self::default();
    }

    fn redrawn(&self, rows: &[String], width: usize) -> String {
        // A window that has become narrower has wrapped the rows that were drawn.
        let up = self.above.iter().map(|row| row.div_ceil(width).max(1)).sum::<usize>() + self.column / width;
        let start = if up > 0 { MoveUp(up as u16).to_string() } else { String::new() };
        let rows: Vec<String> = rows.iter().map(|row| streams::as_shown(row)).collect();
        format!(
            "{start}\r{}{}",
            rows.join(&format!("{}\r\n", Clear(ClearType::UntilNewLine))),
            Clear(ClearType::FromCursorDown)
        )
    }
}

/// The terminal as the editor needs it, for as long as this is held.
pub struct Modes {
    _raw: Raw,
}

impl Modes {
    pub fn new() -> io::Result<Self> {
        let modes = Self { _raw: Raw::new()? };
        write(&keys::marking_pastes(true));
        Ok(modes)
    }

    /// Ctrl-Z, which raw mode keeps the terminal from acting on.
    pub fn suspend(self) -> io::Result<Self> {
        drop(self);
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        Self::new()
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        write(&keys::marking_pastes(false));
    }
}
