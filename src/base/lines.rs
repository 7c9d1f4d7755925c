//! The numbered lines of a file that is being read, and what is wrong in one.

use super::limits::Stop;

/// A line without its line end. `number` counts from 1.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn fault(&self, cause: impl ToString) -> Fault {
        Fault::new(Some(self.number), cause)
    }

    /// What follows `prefix`, whatever the case and the indentation.
    pub fn after(&self, prefix: &str) -> Option<&str> {
        let (start, rest) = self.text.trim_start().split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then_some(rest)
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(|(text, number)| Line { number, text })
}

/// Something wrong in a text. The cause's first line says what, and the rest what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(line: Option<usize>, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }

    /// The fault as a message, where `source` names the text.
    pub fn within(&self, source: &str) -> String {
        match self.line {
            Some(line) => format!("{source}, line {line}: {}", self.cause),
            None => format!("{source}: {}", self.cause),
        }
    }
}

impl From<Stop> for Fault {
    fn from(stop: Stop) -> Self {
        Self::new(None, stop)
    }
}
