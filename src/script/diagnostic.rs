//! An error or a warning: what is wrong, where, and what to try.

use std::fmt::Display;
use std::sync::LazyLock;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use colored::Colorize;
use regex_lite::{Captures, Regex};

use super::source::Place;
use crate::base::text::{self, harmless, one_line, shortened};
use crate::show::wrap;

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub is_error: bool,
    pub message: String,
    pub place: Option<Place>,
    /// Paragraphs. One that starts with spaces is code, and is not wrapped.
    pub advice: Vec<String>,
    /// The calls that led to the place, innermost first, each with what to say about it.
    pub calls: Vec<(String, Place)>,
}

impl Diagnostic {
    /// From any error of ours: its first line says what is wrong, and the rest what to try.
    pub fn error(text: impl Display) -> Self {
        let text = text.to_string();
        let mut lines = text.lines().map(|line| shortened(line, 1000));
        let message = lines.next().unwrap_or_default();
        Self { is_error: true, message, place: None, advice: lines.take(60).collect(), calls: Vec::new() }
    }

    pub fn warning(text: impl Display) -> Self {
        Self { is_error: false, ..Self::error(text) }
    }

    pub fn at(self, place: impl Into<Option<Place>>) -> Self {
        Self { place: place.into(), ..self }
    }

    /// Adds each line as a paragraph of advice.
    pub fn advise(mut self, advice: impl Display) -> Self {
        self.advice.extend(advice.to_string().lines().map(str::to_owned));
        self
    }

    /// The message and its line alone, for a list.
    pub fn summary(&self) -> String {
        let place = self
            .place
            .as_ref()
            .map(|place| format!(" ({}, line {})", place.source.name, place.line_number()));
        one_line(&format!("{}{}", self.message, place.unwrap_or_default()))
    }

    pub fn render(&self, width: usize) -> String {
        let (level, label) =
            if self.is_error { (Level::ERROR, "error".red()) } else { (Level::WARNING, "warning".yellow()) };
        let title = wrap_round_code(&harmless(&self.message), width, &format!("{}: ", label.bold()), "  ");
        let mut parts = vec![title];
        parts.extend(self.place.iter().map(|place| excerpt(place, level.clone(), "", width)));
        parts.extend(self.calls.iter().map(|(label, place)| excerpt(place, Level::NOTE, label, width)));
        for (index, paragraph) in self.advice.iter().enumerate() {
            let indent = if index == 0 { format!("{}: ", "help".cyan().bold()) } else { " ".repeat(6) };
            let paragraph = harmless(paragraph);
            parts.push(if paragraph.starts_with(' ') {
                format!("{indent}{paragraph}")
            } else {
                wrap_round_code(&paragraph, width, &indent, "      ")
            });
        }
        parts.join("\n")
    }
}

/// Wraps without breaking a line inside a short piece of code.
fn wrap_round_code(text: &str, width: usize, indent: &str, hanging: &str) -> String {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"`[^`]{1,44}`|\w\([^()]{1,36}\)|\{[^{}]{1,30}\}"));
    let glued = CODE.replace_all(text, |code: &Captures| code[0].replace(' ', "\u{a0}"));
    wrap(&glued, width, indent, hanging).replace('\u{a0}', " ")
}

/// The file and line, then the line of code with the place underlined.
fn excerpt(place: &Place, level: Level, label: &str, width: usize) -> String {
    let [before, inside, after] = place.line_in_parts().map(harmless);
    let annotation = AnnotationKind::Primary
        .span(before.len()..before.len() + inside.len())
        .label(Some(label).filter(|label| !label.is_empty()));
    let snippet = Snippet::source(format!("{before}{inside}{after}"))
        .line_start(place.line_number())
        .path(one_line(&place.source.name));
    Renderer::styled()
        .term_width(width.max(40))
        .render(&[Group::with_level(level).element(snippet.annotation(annotation))])
}
