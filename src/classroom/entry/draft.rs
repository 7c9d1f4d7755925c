//! Code that is being typed, and what is still open in it.

use crate::base::syntax::{self, Kind};
use crate::script::Session;

/// A bracket, a backtick or `/*`, and its line from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opener {
    pub symbol: &'static str,
    pub line: usize,
}

/// It is scanned as it grows, so that a long one costs no more than its length.
#[derive(Default)]
pub struct Draft {
    pub text: String,
    lines: usize,
    brackets: Vec<Opener>,
    /// A backtick string or a comment that has not ended, and where it starts.
    unclosed: Option<(Opener, usize)>,
    /// It cannot be closed on a later line, but is the likely reason why a bracket seems open.
    stray_quote: Option<Opener>,
}

impl Draft {
    pub fn of(text: &str) -> Self {
        let mut draft = Self::default();
        draft.push(text);
        draft
    }

    /// Adds one line or more.
    pub fn push(&mut self, lines: &str) {
        let (mut line, start) = self
            .unclosed
            .take()
            .map_or((self.lines.max(1), self.text.len()), |(opener, start)| (opener.line, start));
        self.text.extend([if self.lines > 0 { "\n" } else { "" }, lines]);
        self.lines += 1 + lines.matches('\n').count();
        for token in syntax::tokens(&self.text[start..]) {
            let opener = |symbols: &[&'static str]| {
                symbols
                    .iter()
                    .find(|symbol| token.text.starts_with(**symbol))
                    .map(|&symbol| Opener { symbol, line })
            };
            match (token.kind, token.text) {
                (Kind::Symbol, "(" | "[" | "{") => self.brackets.extend(opener(&["(", "[", "{"])),
                (Kind::Symbol, closer @ (")" | "]" | "}" | ";")) => close(&mut self.brackets, closer),
                _ if !token.is_closed && token.text.starts_with('"') => {
                    self.stray_quote = self.stray_quote.or(opener(&["\""]))
                }
                _ if !token.is_closed => {
                    self.unclosed = opener(&["`", "/*", "#"]).map(|opener| (opener, start + token.start))
                }
                _ => {}
            }
            line += token.text.matches('\n').count();
        }
    }

    /// How many brackets are open.
    pub fn depth(&self) -> usize {
        self.brackets.len()
    }

    /// Whether it ends inside a text or a comment, where spaces count and nothing is a command.
    pub fn is_in_text(&self) -> bool {
        self.unclosed.is_some()
    }

    pub fn innermost(&self) -> Option<Opener> {
        self.unclosed.map(|(opener, _)| opener).or(self.stray_quote).or(self.brackets.last().copied())
    }

    pub fn is_unfinished(&self, session: &Session) -> bool {
        // Inside braces even a mistake waits for the end, or the lines after it would run by themselves.
        let is_inside =
            self.brackets.iter().any(|opener| opener.symbol == "{") || self.lines > 1 && self.depth() > 0;
        self.is_in_text() || is_inside || session.wants_more(&self.text)
    }

    /// An `if` typed over several lines, whose `else` may be about to come on the next.
    pub fn could_take_else(&self) -> bool {
        let words: Vec<&str> = syntax::significant(&self.text).map(|token| token.text).collect();
        let mut depth = 0;
        let outermost: Vec<&str> = words
            .iter()
            .copied()
            .filter(|word| {
                depth += i32::from(*word == "{") - i32::from(*word == "}");
                depth == 0
            })
            .collect();
        self.lines > 1
            && words.first() == Some(&"if")
            && words.last() == Some(&"}")
            && !outermost.ends_with(&["else", "}"])
    }
}

/// A bracket that was left open inside another can no longer be closed, and nor can parentheses
/// that a `;` ends. Waiting for them would swallow whatever is typed next.
fn close(open: &mut Vec<Opener>, closer: &str) {
    let block = open.iter().rposition(|opener| opener.symbol == "{");
    let inside = block.map_or(0, |block| block + 1);
    let nearest =
        |symbol| open[inside..].iter().rposition(|opener| opener.symbol == symbol).map(|at| inside + at);
    let kept = match closer {
        "}" => block.unwrap_or(0),
        ";" => inside,
        _ => {
            nearest(if closer == ")" { "(" } else { "[" }).unwrap_or(open.len().saturating_sub(1).max(inside))
        }
    };
    open.truncate(kept);
}
