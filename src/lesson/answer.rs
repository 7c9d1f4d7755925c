//! Telling an answer from an experiment, in whatever the learner types.

use rhai::Dynamic;

use super::{Task, TaskKind};
use crate::script::Session;
use crate::syntax::{self, Kind};
use crate::text::simplified;

/// Where a pattern or a value is handed in.
pub const VARIABLE: &str = "answer";

/// Whether a line is a row of a picture.
pub fn is_drawing(line: &str) -> bool {
    !line.trim().is_empty()
        && line.chars().all(|symbol| ".Oo*#Xx0 ".contains(symbol))
        && line.contains(['.', 'O', 'o', '*', '#', 'X'])
        && !line.starts_with("0.")
}

impl Task {
    /// The code for what was typed. A drawing, or a bare prediction, becomes `let answer = ...;`.
    pub fn as_code(&self, typed: &str, session: &Session) -> String {
        let typed = typed.trim_matches('\n');
        let bare = typed.trim().trim_end_matches([';', '.', '!', '%']);
        let tokens: Vec<_> = syntax::significant(bare).collect();
        let is_variable = |word: &str| session.variable(word).is_some();
        let are_words = tokens.iter().all(|token| token.kind == Kind::Name || token.text == "-")
            && tokens.first().is_some_and(|first| !is_variable(first.text));
        let is_literal = |token: &syntax::Token| {
            matches!(token.kind, Kind::Number | Kind::Text) || ["true", "false"].contains(&token.text)
        };
        let value = match (self.kind, &tokens[..]) {
            (TaskKind::Build, _) if typed.lines().all(is_drawing) && !typed.is_empty() => {
                // Nobody draws with zeros for dead cells next to dots, but many type one for an O.
                let live = |row: &str| row.replace(['0', 'o', '*', '#', 'X', 'x'], "O");
                format!("parse(`\n{}\n`)", typed.lines().map(live).collect::<Vec<_>>().join("\n"))
            }
            (TaskKind::Predict, [only]) if is_literal(only) => bare.to_owned(),
            (TaskKind::Predict, _) if bare.replace(',', "").parse::<i64>().is_ok() => bare.replace(',', ""),
            (TaskKind::Predict, [number, unit]) if number.kind == Kind::Number && unit.kind == Kind::Name => {
                number.text.to_owned()
            }
            (TaskKind::Predict, _) if are_words => format!("{bare:?}"),
            _ => return typed.to_owned(),
        };
        format!("let {VARIABLE} = {value};")
    }

    /// Whether running `code` hands something in, so that it should be checked at once.
    pub fn is_answered_by(&self, code: &str) -> bool {
        let words: Vec<&str> = syntax::significant(code).map(|token| token.text).collect();
        match self.function() {
            Some(function) => words.windows(2).any(|pair| pair == ["fn", function]),
            None => words.windows(2).any(|pair| pair == [VARIABLE, "="]),
        }
    }
}

/// Whether a prediction is right, however it is spelt: "Still-life", "a still life", "yes" for true,
/// "blocks" for "block".
pub fn same_prediction(given: &Dynamic, right: &Dynamic) -> bool {
    const NUMBERS: [&str; 13] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
        "twelve",
    ];
    let plain = |value: &Dynamic| {
        if let Ok(number) = value.as_float().or(value.as_int().map(|number| number as f64)) {
            return number.to_string();
        }
        let text = value.to_string().to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let filler = words
            .iter()
            .take(words.len().saturating_sub(1))
            .take_while(|word| ["a", "an", "the", "it", "is"].contains(word))
            .count();
        match simplified(&words[filler..].concat()).as_str() {
            "yes" | "y" => "true".into(),
            "no" | "n" => "false".into(),
            "none" => "0".into(),
            word => NUMBERS
                .iter()
                .position(|number| *number == word)
                .map_or(word.strip_suffix('s').unwrap_or(word).to_owned(), |number| number.to_string()),
        }
    };
    plain(given) == plain(right)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prediction_is_not_marked_wrong_for_its_spelling() {
        assert!(same_prediction(&"It is a Still-Life".into(), &"still life".into()));
        assert!(
            same_prediction(&"Yes".into(), &true.into()) && same_prediction(&"four".into(), &4_i64.into())
        );
        assert!(
            !same_prediction(&(-4_i64).into(), &4_i64.into()) && !same_prediction(&"a".into(), &"b".into())
        );
    }
}
