//! The text that is being edited. Letters, words and lines are rustyline's; indenting is ours.

use rustyline::line_buffer::{ChangeListener, DeleteListener, Direction, LineBuffer};
use rustyline::{At, Movement, Word};

use crate::classroom::entry::Draft;

pub const INDENT: &str = "    ";

/// Keeps what was last cut out.
#[derive(Default)]
struct Clipboard(String);

impl DeleteListener for Clipboard {
    fn delete(&mut self, _: usize, text: &str, _: Direction) {
        text.clone_into(&mut self.0);
    }
}

impl ChangeListener for Clipboard {
    fn insert_char(&mut self, _: usize, _: char) {}
    fn insert_str(&mut self, _: usize, _: &str) {}
    fn replace(&mut self, _: usize, _: &str, _: &str) {}
}

pub struct Text {
    buffer: LineBuffer,
    cut: Clipboard,
}

impl Text {
    pub fn new(text: &str, cursor: usize) -> Self {
        let mut new = Self { buffer: LineBuffer::with_capacity(0), cut: Clipboard::default() };
        new.set(text, cursor);
        new
    }

    pub fn set(&mut self, text: &str, cursor: usize) {
        self.replace(0..self.buffer.len(), text);
        self.buffer.set_pos(cursor);
    }

    pub fn as_str(&self) -> &str {
        self.buffer.as_str()
    }

    pub fn cursor(&self) -> usize {
        self.buffer.pos()
    }

    pub fn before(&self) -> &str {
        &self.as_str()[..self.cursor()]
    }

    pub fn after(&self) -> &str {
        &self.as_str()[self.cursor()..]
    }

    /// The line that the cursor is on, without its end.
    pub fn line(&self) -> std::ops::Range<usize> {
        self.before().rfind('\n').map_or(0, |at| at + 1)
            ..self.cursor() + self.after().find('\n').unwrap_or(self.after().len())
    }

    /// That line, up to the cursor.
    pub fn line_so_far(&self) -> &str {
        &self.before()[self.line().start..]
    }

    /// The cursor goes after the new text.
    pub fn replace(&mut self, range: std::ops::Range<usize>, text: &str) {
        self.buffer.replace(range, text, &mut Clipboard::default());
    }

    pub fn insert(&mut self, text: &str) {
        self.replace(self.cursor()..self.cursor(), text);
    }

    /// Starts a line, indented for the brackets that are open.
    pub fn new_line(&mut self) {
        let draft = Draft::of(self.before());
        if draft.is_in_text() {
            return self.insert("\n");
        }
        let rest = self.after().trim_start_matches(' ');
        let depth = draft.depth().saturating_sub(usize::from(rest.starts_with(['}', ']', ')'])));
        self.replace(self.cursor()..self.as_str().len() - rest.len(), &format!("\n{}", INDENT.repeat(depth)));
    }

    /// Types `}`, `]` or `)`. At the start of a line it takes back a level of indentation.
    pub fn close(&mut self, closer: char) {
        let (draft, starts_line) = (Draft::of(self.before()), self.line_so_far().trim().is_empty());
        let ahead = self.after().len() - self.after().trim_start().len();
        if closer == '}'
            && !draft.is_in_text()
            && self.after()[ahead..].starts_with('}')
            && Draft::of(self.as_str()).depth() == 0
        {
            // The brace of an outline is there already, so this only goes past it.
            let start = if starts_line { self.line().start.saturating_sub(1) } else { self.cursor() };
            let passed = self.after()[..=ahead].to_owned();
            return self.replace(start..self.cursor() + passed.len(), &passed);
        }
        if starts_line && !draft.is_in_text() && draft.depth() > 0 {
            self.replace(self.line().start..self.cursor(), &INDENT.repeat(draft.depth() - 1));
        }
        self.insert(&closer.to_string());
    }

    /// In indentation, a whole level goes at once.
    pub fn backspace(&mut self) {
        let spaces =
            Some(self.line_so_far()).filter(|line| line.bytes().all(|byte| byte == b' ')).map_or(0, str::len);
        let count = if spaces == 0 { 1 } else { (spaces - 1) % INDENT.len() + 1 };
        self.buffer.backspace(count as _, &mut Clipboard::default());
    }

    pub fn delete(&mut self) {
        self.buffer.delete(1, &mut Clipboard::default());
    }

    pub fn cut(&mut self, movement: &Movement) {
        self.buffer.kill(movement, &mut self.cut);
    }

    pub fn put_back_cut(&mut self) {
        self.insert(&self.cut.0.clone());
    }

    pub fn swap_letters(&mut self) {
        self.buffer.transpose_chars(&mut Clipboard::default());
    }

    /// Says whether the cursor moved.
    pub fn go(&mut self, movement: &Movement) -> bool {
        match movement {
            Movement::BackwardChar(_) => self.buffer.move_backward(1),
            Movement::ForwardChar(_) => self.buffer.move_forward(1),
            Movement::BackwardWord(..) => self.buffer.move_to_prev_word(Word::Emacs, 1),
            Movement::ForwardWord(..) => self.buffer.move_to_next_word(At::AfterEnd, Word::Emacs, 1),
            Movement::BeginningOfLine => self.buffer.move_home(),
            Movement::EndOfLine => self.buffer.move_end(),
            Movement::BeginningOfBuffer => self.buffer.move_buffer_start(),
            Movement::LineUp(_) => {
                self.line().start.checked_sub(1).is_some_and(|end| self.go_to_line_at(end))
            }
            Movement::LineDown(_) if self.line().end < self.as_str().len() => {
                self.go_to_line_at(self.line().end + 1)
            }
            _ => self.buffer.move_buffer_end(),
        }
    }

    /// Keeps the column, or stays at the ends of lines if it is at one.
    fn go_to_line_at(&mut self, place: usize) -> bool {
        let column =
            if self.cursor() == self.line().end { usize::MAX } else { self.line_so_far().chars().count() };
        self.buffer.set_pos(place);
        let line = self.line();
        let within = self.as_str()[line.clone()].char_indices().nth(column).map_or(line.len(), |(at, _)| at);
        self.buffer.set_pos(line.start + within);
        true
    }
}
