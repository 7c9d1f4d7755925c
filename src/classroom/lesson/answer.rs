//! Telling an answer from an experiment, in whatever the learner types.

use rhai::Dynamic;

use super::{Task, TaskKind, drawing, prediction};
use crate::base::syntax::{self, Kind};
use crate::base::text::one_line;
use crate::script::Session;
use crate::script::help::{self, Effect};

/// Where a pattern or a value is handed in.
pub const VARIABLE: &str = "answer";

impl Task {
    /// The code for what was typed. A drawing, or a bare prediction, becomes `let answer = ...;`. If it is
    /// meant as one but cannot be read, this says why, in Markdown.
    pub fn as_code(&self, typed: &str, session: &Session, right: &Dynamic) -> Result<String, String> {
        let typed = typed.trim_matches('\n');
        let value = match self.kind {
            TaskKind::Build
                if drawing::is_meant_as_drawing(typed) && !is_about_a_variable(typed, session) =>
            {
                drawing::as_code(typed)?
            }
            TaskKind::Predict if prediction::is_sentence(typed) => {
                match prediction::read(typed, right, &self.context()) {
                    Ok(value)
                        if prediction::same(&value, right) && !typed.contains(['+', '-', '*', '/', '=']) =>
                    {
                        literal(&value)
                    }
                    _ if is_about_a_variable(typed, session) => return Ok(typed.to_owned()),
                    value => literal(&value?),
                }
            }
            _ => return Ok(typed.to_owned()),
        };
        Ok(format!("let {VARIABLE} = {value};"))
    }

    pub(super) fn context(&self) -> prediction::Context {
        let options: Vec<String> =
            self.misses.iter().map(|miss| miss.title.clone()).filter(|title| !title.is_empty()).collect();
        let is_closed = !options.is_empty() && options.len() == self.misses.len() && self.check.is_none();
        prediction::Context { options, is_closed, question: self.question.prose() }
    }

    /// Whether running `code` hands something in, so that it should be checked at once.
    pub fn is_answered_by(&self, code: &str) -> bool {
        let words: Vec<&str> = syntax::significant(code).map(|token| token.text).collect();
        match self.function() {
            Some(function) => words.windows(2).any(|pair| pair == ["fn", function]),
            None => words.windows(2).any(is_assignment),
        }
    }

    /// Whether `code` makes its answer only inside braces, where it does not last.
    pub fn loses_its_answer(&self, code: &str) -> bool {
        let words: Vec<&str> =
            std::iter::once("").chain(syntax::significant(code).map(|token| token.text)).collect();
        self.function().is_none()
            && self.is_answered_by(code)
            && syntax::defined_by(code, "let").all(|name| name != VARIABLE)
            && words.windows(3).all(|three| !is_assignment(&three[1..]) || three[0] == "let")
    }

    /// What to say if `code` ends as `answer.rotated(90);` does, which shows the very grid that is not kept.
    pub fn unkept_change(&self, code: &str) -> Option<String> {
        let words: Vec<&str> = syntax::significant(code).map(|token| token.text).collect();
        let last =
            words.strip_suffix(&[";"]).unwrap_or(&words).rsplit(|word| [";", "}"].contains(word)).next()?;
        let [VARIABLE, ".", name, "(", .., ")"] = last else { return None };
        (self.kind == TaskKind::Build && *name != "after" && help::effect(name) == Some(Effect::Makes)).then(
            || {
                format!(
                    "`{name}` makes a new grid, and leaves `answer` as it was. To hand in the new one, write \
                 `answer = answer.{name}(...);`"
                )
            },
        )
    }
}

fn is_assignment(pair: &[&str]) -> bool {
    matches!(pair, [VARIABLE, "=" | "+=" | "-=" | "*=" | "/="])
}

/// Rust's own escapes are not all Rhai's.
fn literal(value: &Dynamic) -> String {
    match value.is_string() {
        true => format!("\"{}\"", one_line(&value.to_string()).replace('\\', r"\\").replace('"', "\\\"")),
        false => value.to_string(),
    }
}

/// A variable's name is a request to see it or to work with it, unless more words follow, as in "a block".
fn is_about_a_variable(typed: &str, session: &Session) -> bool {
    let tokens: Vec<_> = syntax::significant(typed).collect();
    let is_variable =
        |token: &syntax::Token| token.kind == Kind::Name && session.variable(token.text).is_some();
    let mut names = tokens.iter().filter(|token| token.kind == Kind::Name);
    let is_prose = tokens
        .windows(2)
        .any(|pair| pair.iter().all(|token| matches!(token.kind, Kind::Name | Kind::Number)));
    names.clone().next().is_some()
        && names.all(is_variable)
        && !is_prose
        && !typed.contains('\n')
        && !typed.starts_with(VARIABLE)
        || typed.trim_end_matches(';') == VARIABLE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::lesson::catalogue;

    #[test]
    fn a_prediction_is_told_from_an_experiment() {
        let mut session = Session::new(std::rc::Rc::new(crate::script::console::Recording::default()));
        ["gun", "a", "cells"].iter().for_each(|name| session.define(name, Dynamic::UNIT));
        let listing = catalogue::open("1").unwrap();
        let task = listing.lesson.tasks().next().unwrap();
        let code = |typed, right: Dynamic| task.as_code(typed, &session, &right).unwrap();
        for experiment in ["gun", "gun.after(3)", "let n = 3", "a + 3", "2 * a", "a = 3"] {
            assert_eq!(code(experiment, 3_i64.into()), experiment);
        }
        for answer in ["period 3.", "3 cells", "answer = 3"] {
            assert_eq!(code(answer, 3_i64.into()), "let answer = 3;");
        }
        assert!(session.can_read(&code("\u{1a}2x4 \\ \"e\u{301}", "gun".into())));
        assert_eq!(code("gun!", "gun".into()), "let answer = \"gun\";");
        assert_eq!(code("a block", "gun".into()), "let answer = \"a block\";");
    }
}
