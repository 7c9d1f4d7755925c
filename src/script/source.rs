//! A piece of code with its name, and places in it.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use rhai::Position;

use crate::base::syntax::{self, Kind};
use crate::base::text::ODD_LINE_ENDS;

#[derive(Debug)]
pub struct Source {
    /// A file's path, or "input 7".
    pub name: String,
    pub text: String,
    /// The number of the first line, which is not 1 for a later cell of a notebook. It
    /// changes when a cell that has run is moved by a change above it.
    pub first_line: Cell<usize>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Rc<Self> {
        Self::starting_at(name, text, 1)
    }

    /// Takes out what editors add and Rhai rejects, keeping every character in its column.
    pub fn starting_at(name: impl Into<String>, text: &str, first_line: usize) -> Rc<Self> {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if text.contains(ODD_LINE_ENDS) {
            text = with_line_ends_outside_quotes(&text);
        }
        if text.starts_with("#!") {
            text.replace_range(..text.find('\n').unwrap_or(text.len()), "");
        }
        if !text.is_ascii() {
            let is_odd_space = |character: char| {
                !character.is_ascii() && character.is_whitespace() || "\u{200b}\u{feff}".contains(character)
            };
            let cleaned = |token: syntax::Token| {
                if token.kind == Kind::Text {
                    token.text.to_owned()
                } else {
                    token.text.replace(is_odd_space, " ")
                }
            };
            text = syntax::tokens(&text).map(cleaned).collect();
        }
        Rc::new(Self { name: name.into(), text, first_line: first_line.into() })
    }

    /// The byte at a position of Rhai's, which counts lines and characters from 1.
    pub fn offset(&self, position: Position) -> Option<usize> {
        let start: usize = self.text.split_inclusive('\n').take(position.line()? - 1).map(str::len).sum();
        let line = &self.text[self.line_around(start)];
        let column = position.position().unwrap_or(1) - 1;
        Some(start + line.char_indices().nth(column).map_or(line.len(), |(at, _)| at))
    }

    /// The line that holds a byte, without its line end.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let start = self.text[..offset].rfind('\n').map_or(0, |at| at + 1);
        start..self.text[offset..].find('\n').map_or(self.text.len(), |at| offset + at)
    }
}

/// Makes each of a word processor's line ends a plain one, but for those that are meant as part of a text.
fn with_line_ends_outside_quotes(code: &str) -> String {
    let (mut plain, mut rest, has_plain_ends) = (String::new(), code, code.trim_end().contains('\n'));
    while let Some(token) = syntax::tokens(rest).next() {
        let is_quoted = token.is_closed && token.text.starts_with(['"', '\''])
            || token.kind == Kind::Text && has_plain_ends;
        // A comment ends with its line, and what follows is code again.
        let is_remark = token.text.starts_with("//");
        let end = token.text.find(ODD_LINE_ENDS).filter(|_| is_remark).unwrap_or(token.text.len());
        plain += &if is_quoted { rest[..end].to_owned() } else { rest[..end].replace(ODD_LINE_ENDS, "\n") };
        rest = &rest[end..];
    }
    plain
}

/// A stretch of a source, in bytes.
#[derive(Clone, Debug)]
pub struct Place {
    pub source: Rc<Source>,
    pub span: Range<usize>,
}

impl Place {
    pub fn new(source: &Rc<Source>, span: Range<usize>) -> Self {
        Self { source: Rc::clone(source), span }
    }

    /// The token that starts at a position.
    pub fn at(source: &Rc<Source>, position: Position) -> Option<Self> {
        let start = source.offset(position)?;
        let rest = &source.text[start..source.line_around(start).end];
        Some(Self::new(
            source,
            start..start + syntax::tokens(rest).next().map_or(0, |token| token.text.len()),
        ))
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// The rest of the source.
    pub fn after(&self) -> &str {
        &self.source.text[self.span.end..]
    }

    /// The source up to here.
    pub fn before(&self) -> &str {
        &self.source.text[..self.span.start]
    }

    /// Its first line, cut where it starts and where it ends.
    pub fn line_in_parts(&self) -> [&str; 3] {
        let line = self.source.line_around(self.span.start);
        let end = self.span.end.min(line.end);
        [line.start..self.span.start, self.span.start..end, end..line.end].map(|part| &self.source.text[part])
    }

    pub fn line_number(&self) -> usize {
        self.source.first_line.get() + self.before().matches('\n').count()
    }

    /// How many arguments are in the parentheses that follow, if any do.
    pub fn argument_count(&self) -> Option<usize> {
        let mut tokens = syntax::significant(self.after());
        tokens.next().filter(|token| token.text == "(")?;
        let (mut depth, mut commas, mut has_last) = (0, 0, false);
        for token in tokens {
            match token.text {
                ")" if depth == 0 => break,
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ => {}
            }
            has_last = token.text != "," || depth > 0;
            commas += usize::from(!has_last);
        }
        Some(commas + usize::from(has_last))
    }

    /// The name before the dot, as in `g.step`, for use in advice.
    pub fn receiver(&self) -> Option<&str> {
        let before = self.before().strip_suffix('.')?;
        Some(&before[before.trim_end_matches(syntax::is_name_character).len()..])
            .filter(|name| !name.is_empty())
    }
}
