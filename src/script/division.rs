//! Python's `a // b`. In Rhai the rest of that line is a comment, so the code may break or may run and be wrong.

use std::rc::Rc;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::{Diagnostic, Place, Source};
use crate::base::syntax::{self, Kind, Token};
use crate::base::text::pattern;

const REMARK: &str = "`//` starts a comment in Rhai, so the rest of this line is ignored\n\
                      To divide, write one slash. With whole numbers, / drops the remainder.";

/// Each comment that comes straight after a value.
fn suspects(code: &str) -> impl Iterator<Item = Token<'_>> {
    let follows_value = |comment: &Token| {
        let before = &code[..comment.start];
        let before = before.strip_suffix(' ').unwrap_or(before);
        before.ends_with(|last| syntax::is_name_character(last) || ")]".contains(last))
    };
    syntax::tokens(code).filter(|token| token.kind == Kind::Comment).filter(follows_value)
}

fn place_of(comment: &Token, source: &Rc<Source>) -> Place {
    Place::new(source, comment.start..comment.start + 2)
}

/// In code that cannot be read: a comment no later than `end` that has swallowed a `;` or a closing bracket.
pub fn error(source: &Rc<Source>, end: usize) -> Option<Diagnostic> {
    static SWALLOWED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^// ?[\w.]+(\(\))?( ?([-+*/%]|[=!<>]=|[<>]) ?[\w.]+)* ?[;)\]{}]"));
    let comment =
        suspects(&source.text).find(|comment| comment.start <= end && SWALLOWED.is_match(comment.text))?;
    Some(Diagnostic::error(REMARK).at(place_of(&comment, source)))
}

/// In code that can: a comment that is only the name of another of its variables.
pub fn warning(source: &Rc<Source>) -> Option<Diagnostic> {
    let is_divisor = |comment: &Token| {
        let name = comment.text[2..].trim().trim_end_matches(';').trim_end_matches(".len()");
        let before: Vec<Token> = syntax::significant(&source.text[..comment.start]).collect();
        let is_made = |three: &[Token]| {
            three[1].text == name
                && (three[0].text == "let"
                    || ["(", ","].contains(&three[0].text) && [",", ")"].contains(&three[2].text))
        };
        let is_an_item = syntax::open_brackets(&source.text[..comment.start])
            .pop()
            .is_some_and(|opener| opener.text != "{");
        !name.starts_with(char::is_numeric)
            && !is_an_item
            && before.last().is_some_and(|last| last.text != name)
            && before.windows(3).any(is_made)
    };
    // A longer comment is prose, and needs no look at the code before it.
    let comment = suspects(&source.text)
        .filter(|comment| !comment.text[2..].trim().contains(' '))
        .take(100)
        .find(is_divisor)?;
    Some(Diagnostic::warning(REMARK).at(place_of(&comment, source)))
}
