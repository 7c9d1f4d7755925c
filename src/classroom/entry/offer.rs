//! Text that is put at the prompt, ready to edit.

use std::ops::Range;

use crate::base::syntax::{self, Kind};
use crate::classroom::lesson::{is_drawing, is_meant_as_drawing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A task's outline, to fill in.
    Outline,
    /// An answer that failed, to correct or to type over.
    Correction,
    /// What was being typed, or was asked for with `:edit`.
    Draft,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub text: String,
    pub cursor: usize,
    pub purpose: Purpose,
}

impl Offer {
    pub fn new(text: &str, purpose: Purpose) -> Self {
        Self { text: text.to_owned(), cursor: text.len(), purpose }
    }

    /// With the cursor where the work is: at a remark, on the first empty line, or at the end of a text.
    pub fn outline(text: &str) -> Self {
        let mut offer = Self::new(text, Purpose::Outline);
        let remarks = || syntax::tokens(text).filter(|token| token.kind == Kind::Comment && token.start > 0);
        let has_its_own_line =
            |remark: &syntax::Token| text[..remark.start].trim_end_matches(' ').ends_with('\n');
        let remark = remarks().find(has_its_own_line).or_else(|| remarks().next());
        offer.cursor = match remark {
            Some(remark) => match text[..remark.start].rsplit('\n').next().unwrap_or_default() {
                indent if indent.trim().is_empty() => {
                    offer.text.insert_str(remark.span().end, &format!("\n{indent}"));
                    remark.span().end + 1 + indent.len()
                }
                _ => text[..remark.start].trim_end().len(),
            },
            None if text.ends_with("\";") => text.len() - 2,
            None => text.find(" \n").map(|at| at + 1).or(text.find('\n')).unwrap_or(text.len()),
        };
        offer
    }

    /// A lone word just before the cursor, such as `false`, which the first word typed replaces.
    pub fn placeholder(&self) -> Option<Range<usize>> {
        let word = self.text[..self.cursor].rsplit('\n').next()?.trim_start();
        (self.purpose == Purpose::Outline
            && self.text.contains('\n')
            && word.chars().all(syntax::is_name_character))
        .then(|| self.cursor - word.len()..self.cursor)
    }

    /// Whether `typed`, which is all that has been done since the offer, is meant in place of it.
    pub fn gives_way_to(&self, typed: &str) -> bool {
        let words: Vec<&str> = syntax::significant(typed).map(|token| token.text).collect();
        let finished = if typed.ends_with(char::is_whitespace) {
            &words[..]
        } else {
            &words[..words.len().saturating_sub(1)]
        };
        let starts_afresh = match self.purpose {
            // Neither can go inside an outline.
            Purpose::Outline => finished.contains(&"fn") || finished.starts_with(&["let", "answer"]),
            Purpose::Correction if is_meant_as_drawing(&self.text) => !typed.trim().is_empty(),
            Purpose::Correction if self.text.ends_with(';') && typed.starts_with('.') => true,
            // A row of cells, though `.o` may yet become `.on_plane()`.
            Purpose::Correction if typed.starts_with('.') => {
                is_drawing(typed) && ![".", ".o"].contains(&typed)
            }
            Purpose::Correction => typed.starts_with(|first: char| first.is_alphanumeric() || first == '/'),
            Purpose::Draft => false,
        };
        starts_afresh || typed == ":"
    }
}
