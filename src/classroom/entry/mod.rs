//! What is typed at a prompt: when it is whole, and whether it is code, a command or a pattern.
//! Typed, pasted and piped lines all go through the same rules.

pub mod completion;
mod draft;
mod offer;
mod pasted;
#[cfg(test)]
mod tests;

use std::fmt;

pub use draft::Draft;
pub use offer::{Offer, Purpose};

use crate::base::syntax;
use crate::classroom::lesson::{TaskKind, is_drawing, is_meant_as_drawing, is_meant_as_row, is_sentence};
use crate::script::Session;
use crate::world::format;
use draft::Opener;

#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    Code(String),
    /// Without its colon, and then the rest of the line.
    Command(String, String),
    Blank,
}

/// Why Enter does not end the input yet.
#[derive(Debug, PartialEq, Eq)]
pub enum Awaited {
    Closer(Opener),
    RestOfStatement,
    Else,
    Row,
    RestOfPattern,
}

impl fmt::Display for Awaited {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Closer(Opener { symbol, line }) => {
                write!(formatter, "The {symbol} on line {line} is still open.")
            }
            Self::RestOfStatement => write!(formatter, "The last statement is not finished."),
            Self::Else => write!(formatter, "Go on with else, or press Enter to run it."),
            Self::Row => write!(formatter, "Type the next row, or an empty line to end the drawing."),
            Self::RestOfPattern => write!(formatter, "The pattern goes on until its ! or an empty line."),
        }
    }
}

/// Where the lines of inputs come from.
pub trait Lines {
    /// Waits for the next line. There is none at the end.
    fn next(&mut self) -> Option<String>;
    /// The next line, if it has come already.
    fn peek(&mut self) -> Option<&str>;
    fn put_back(&mut self, line: String);
}

impl Lines for std::collections::VecDeque<String> {
    fn next(&mut self) -> Option<String> {
        self.pop_front()
    }

    fn peek(&mut self) -> Option<&str> {
        self.front().map(String::as_str)
    }

    fn put_back(&mut self, line: String) {
        self.push_front(line);
    }
}

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub session: &'a Session,
    /// During a task, an answer may be a drawing or a few words instead of code.
    pub task: Option<TaskKind>,
}

impl Reader<'_> {
    /// What `text` would be waiting for, if Enter were pressed at its end.
    pub fn awaited(self, text: &str) -> Option<Awaited> {
        let last = text.rsplit('\n').next().unwrap_or_default();
        let empty_lines = text.rsplit('\n').take_while(|line| line.trim().is_empty()).count();
        if text.trim().is_empty()
            || !text.contains('\n') && (as_command(text).is_some() || self.is_prediction(text))
        {
            return None;
        }
        if is_change(text) {
            return self.awaited(text.split_once('\n').map_or("", |(_, cell)| cell));
        }
        if pasted::starts_pattern(text) || pasted::named(text).is_some() {
            return (empty_lines == 0 && !text.lines().any(pasted::ends_pattern))
                .then_some(Awaited::RestOfPattern);
        }
        if self.is_drawn(text) {
            return (!last.trim().is_empty()).then_some(Awaited::Row);
        }
        let draft = Draft::of(text);
        match draft.is_unfinished(self.session) && !self.is_picture(text) {
            // Somebody who keeps pressing Enter needs the error that shows what is still open.
            true if empty_lines >= 2 && !draft.is_in_text() || empty_lines >= 4 => None,
            true => Some(draft.innermost().map_or(Awaited::RestOfStatement, Awaited::Closer)),
            false => (empty_lines == 0 && draft.could_take_else()).then_some(Awaited::Else),
        }
    }

    fn is_drawn(self, text: &str) -> bool {
        self.task == Some(TaskKind::Build)
            && is_meant_as_drawing(text)
            && self.session.variable(text.trim()).is_none()
    }

    fn is_prediction(self, line: &str) -> bool {
        self.task == Some(TaskKind::Predict) && is_sentence(line)
    }

    /// What was entered in one piece, if it is one input. Otherwise it is taken a line at a time.
    pub fn whole(self, text: &str) -> Option<Entry> {
        match text {
            _ if !text.trim().contains('\n') || self.is_drawn(text) => None,
            _ if is_change(text) => as_command(text),
            _ if let Some((name, pattern)) = pasted::named(text) => {
                Some(Entry::Code(format!("let {name} = {};", pasted::as_code(pattern))))
            }
            _ if pasted::starts_pattern(text) || self.is_picture(text) => Some(self.pattern(text)),
            _ => self.session.can_read(text).then(|| Entry::Code(text.trim_end().to_owned())),
        }
    }

    /// Rows of `.` and `O` or a table of 0 and 1, perhaps under a title, which no code is.
    fn is_picture(self, text: &str) -> bool {
        let lines = || text.trim().lines();
        let is_row = |line: &&str| is_drawing(line) || line.chars().all(|symbol| "01 ,\t".contains(symbol));
        let is_titled = || {
            lines().take(1).all(|title| is_sentence(title) && !title.contains(['=', ';']))
                && lines().skip(1).filter(is_row).count() > 1
        };
        let is_drawn = text.contains(['O', '*']) && lines().all(is_drawing);
        let is_table = || {
            lines().skip(usize::from(is_titled())).all(|line| is_row(&line))
                && lines().any(|line| !self.session.can_read(line) || line.len() > 1 && line.starts_with('0'))
                && format::read(text, None).is_ok()
        };
        lines().nth(1).is_some() && (is_drawn || is_table())
    }

    fn pattern(self, text: &str) -> Entry {
        let code = pasted::as_code(text);
        Entry::Code(if self.task == Some(TaskKind::Build) { format!("let answer = {code};") } else { code })
    }

    /// The next input, or none if the lines have ended.
    pub fn next(self, lines: &mut impl Lines) -> Option<Entry> {
        let mut text = lines.next()?;
        if text.trim().is_empty() {
            return Some(Entry::Blank);
        }
        if let Some(command) = as_command(&text) {
            return Some(command);
        }
        if pasted::starts_pattern(&text) {
            let mut has_ended = pasted::ends_pattern(&text);
            while !has_ended
                && let Some(line) = next_if(lines, |line| !line.trim().is_empty() && !is_command(line))
            {
                has_ended = pasted::ends_pattern(&line);
                text.extend(["\n", &line]);
            }
            return Some(self.pattern(&text));
        }
        if self.is_drawn(&text) {
            while let Some(row) = next_if(lines, |line| is_meant_as_row(line, false)) {
                text.extend(["\n", &row]);
            }
            next_if(lines, |line| line.trim().is_empty());
            return Some(Entry::Code(text));
        }
        Some(Entry::Code(if self.is_prediction(&text) { text } else { self.rest_of_code(&text, lines) }))
    }

    fn rest_of_code(self, first: &str, lines: &mut impl Lines) -> String {
        let continues = |line: &str| {
            let word = syntax::significant(line).next().map_or("", |token| token.text);
            ["else", "catch", ".", "&&", "||", "+", "*"].contains(&word) && !is_drawing(line)
        };
        let mut draft = Draft::of(first);
        while draft.is_unfinished(self.session) || lines.peek().is_some_and(continues) {
            match next_if(lines, |line| draft.is_in_text() || !is_command(line)) {
                Some(line) => draft.push(&line),
                None => break,
            }
        }
        draft.text.trim_end().to_owned()
    }
}

fn next_if(lines: &mut impl Lines, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let line = lines.next()?;
    if is_wanted(&line) {
        return Some(line);
    }
    lines.put_back(line);
    None
}

/// `:change 3` on a line of its own, over the new text of that cell.
fn is_change(text: &str) -> bool {
    let number = text.split_once('\n').and_then(|(first, _)| first.trim().strip_prefix(":change "));
    number.is_some_and(|number| number.trim().parse::<usize>().is_ok())
}

/// Whether a line is a command even in the middle of code.
pub fn is_command(line: &str) -> bool {
    line.trim_start()
        .strip_prefix(':')
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_alphabetic() || first == '?'))
}

/// `:name argument`, or a bare word that can only be meant as a command.
pub fn as_command(line: &str) -> Option<Entry> {
    let line = line.trim();
    let (word, argument) =
        line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
    let name = match (word.trim_end_matches(';'), argument) {
        (word, _) if word.starts_with(':') && !word.starts_with("::") => &word[1..],
        ("quit" | "exit" | "quit()", "") => "quit",
        ("?", "") => "help",
        ("help", _) if !argument.starts_with(['(', '=']) => "help",
        _ => return None,
    };
    Some(Entry::Command(name.to_lowercase(), argument.to_owned()))
}
