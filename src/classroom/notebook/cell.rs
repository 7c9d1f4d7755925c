//! One cell of a notebook: reading its text, and writing it back.

use std::rc::Rc;

use super::wording;
use crate::base::host;
use crate::base::syntax::{self, Kind, Token};
use crate::script::{Diagnostic, Place, Source};
use crate::show::embedded;

const MARKER: &str = "// %%";
pub const MARKDOWN: &str = "markdown";

#[derive(Clone)]
pub struct Cell {
    /// What is in square brackets on the marker line, or nothing for code.
    pub tag: String,
    /// The rest of the marker line.
    pub title: String,
    /// The marker line itself, which is empty for what comes before a file's first.
    pub marker: Rc<Source>,
    pub source: Rc<Source>,
}

impl Cell {
    pub fn new(marker: Rc<Source>, source: Rc<Source>) -> Self {
        let heading = marker.text.split_once("%%").map_or("", |(_, heading)| heading);
        let (before, rest) = heading.split_once('[').unwrap_or((heading, ""));
        let (tag, after) = rest.split_once(']').unwrap_or(("", rest));
        let title = format!("{} {}", before.trim(), after.trim()).trim().to_owned();
        Self { tag: tag.trim().to_lowercase(), title, marker, source }
    }

    pub fn of_code(source: Rc<Source>) -> Self {
        Self::new(Source::new(&source.name, MARKER), source)
    }

    pub fn of_prose(prose: &str) -> Self {
        Self::new(Source::new("", &format!("{MARKER} [{MARKDOWN}]")), Source::new("", ""))
            .with_text("", prose)
    }

    /// A cell of the same kind and title. `text` is as `text()` gives it.
    pub fn with_text(&self, name: &str, text: &str) -> Self {
        let source =
            if self.is_prose() { Source::new(name, &commented(text)) } else { Source::new(name, text) };
        Self { source, ..self.clone() }
    }

    /// What there is to edit: the code, or the prose as it was written.
    pub fn text(&self) -> String {
        if self.is_prose() {
            uncommented(&self.source.text).trim_matches('\n').to_owned()
        } else {
            self.code().to_owned()
        }
    }

    /// In the words that fit where the user is.
    pub fn prose(&self) -> String {
        let prose = embedded::allowing_spaces(&uncommented(&self.source.text));
        wording::for_medium(&prose, host::get().medium()).trim().to_owned()
    }

    /// For prose that runs on into a statement, for want of a marker between them.
    pub fn stray_code(&self) -> Option<Diagnostic> {
        let lines = self.source.text.split_inclusive('\n');
        let is_statement = |line: &str| {
            let line = line.trim();
            !line.starts_with("//")
                && (line.ends_with(");") || line.starts_with("let ") && line.ends_with(';'))
        };
        let start: usize = lines.take_while(|line| !is_statement(line)).map(str::len).sum();
        let warning = "this looks like code, but it is in a cell of prose, so it is not run\nPut a line with // %% above it.";
        let place = (start < self.source.text.len())
            .then(|| Place::new(&self.source, self.source.line_around(start)))?;
        Some(Diagnostic::warning(warning).at(place))
    }

    pub fn code(&self) -> &str {
        self.source.text.trim_matches('\n').trim_end()
    }

    pub fn is_prose(&self) -> bool {
        [MARKDOWN, "md", "raw"].contains(&self.tag.as_str())
    }

    /// As it is in a file.
    pub fn written(&self) -> String {
        // A second space keeps a comment that starts with %% from being a marker.
        let code = self.code();
        let kept = |token: Token| {
            if is_marker(code, &token) { token.text.replacen("//", "//  ", 1) } else { token.text.to_owned() }
        };
        let marker = if self.marker.text.is_empty() { MARKER } else { self.marker.text.trim_end() };
        let mut text: String = syntax::tokens(code).map(kept).collect();
        // Rhai lets a /* run to the end, which in a file would take in the later cells.
        let last = syntax::tokens(code)
            .last()
            .filter(|token| token.kind == Kind::Comment && token.text.starts_with("/*"));
        let open = last.map_or(0, |comment| {
            comment.text.matches("/*").count().saturating_sub(comment.text.matches("*/").count())
        });
        text.extend(std::iter::repeat_n(" */", open));
        format!("{marker}\n{text}\n")
    }
}

/// Without the comment marks that keep prose from being run.
pub fn uncommented(text: &str) -> String {
    let bare = |line: &'_ str| {
        line.trim_start()
            .strip_prefix("//")
            .map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest))
            .to_owned()
    };
    text.lines().map(bare).collect::<Vec<_>>().join("\n")
}

fn commented(prose: &str) -> String {
    let marked = |line: &str| if line.is_empty() { "//\n".into() } else { format!("// {line}\n") };
    crate::base::text::with_plain_line_ends(prose).lines().map(marked).collect()
}

/// Going by tokens leaves a marker inside a backtick string alone.
pub fn is_marker(code: &str, token: &Token) -> bool {
    token.kind == Kind::Comment
        && token
            .text
            .strip_prefix("//")
            .is_some_and(|rest| rest.strip_prefix(' ').unwrap_or(rest).starts_with("%%"))
        && code[..token.start].rsplit('\n').next().is_some_and(|before| before.trim().is_empty())
}
