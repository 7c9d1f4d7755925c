//! Telling an answer from an experiment, in whatever the learner types.

use rhai::Dynamic;

use super::{Task, TaskKind};
use crate::base::syntax::{self, Kind};
use crate::base::text::simplified;
use crate::script::Session;

/// Where a pattern or a value is handed in.
pub const VARIABLE: &str = "answer";

/// Whether a line is a row of a picture.
pub fn is_drawing(line: &str) -> bool {
    let is_number = line.trim() == "0" || line.starts_with("0.");
    !line.trim().is_empty() && line.chars().all(|symbol| ".Oo*#Xx0 ".contains(symbol)) && !is_number
}

/// Whether a line is plain words and numbers, so that a full stop ends it and does not go on to a method.
pub fn is_sentence(line: &str) -> bool {
    let words = line.trim().trim_end_matches(ENDINGS);
    !words.is_empty()
        && syntax::significant(words).all(|token| {
            matches!(token.kind, Kind::Name | Kind::Number)
                || ["-", ",", "true", "false"].contains(&token.text)
        })
}

const ENDINGS: [char; 5] = [';', '.', '!', '?', '%'];

fn drawing_as_code(rows: &str) -> String {
    // With no dots, `O O O` is three in a row, as the lessons print it.
    let is_spaced_out = !rows.contains('.')
        && rows.lines().all(|row| {
            row.starts_with(|symbol| symbol != ' ')
                && !row.trim_end().contains("  ")
                && row.chars().skip(1).step_by(2).all(|gap| gap == ' ')
        });
    // Nobody draws dead cells as zeros here, but many type a zero for an O.
    let rows = rows.replace(['0', 'o', '*', '#', 'X', 'x'], "O");
    format!("parse(`\n{}\n`)", if is_spaced_out { rows.replace(' ', "") } else { rows })
}

fn prediction_as_code(typed: &str, session: &Session, right: &Dynamic) -> Option<String> {
    let bare = typed.trim().trim_end_matches(ENDINGS);
    let tokens: Vec<_> = syntax::significant(bare).collect();
    let numbers: Vec<&str> =
        tokens.iter().filter(|token| token.kind == Kind::Number).map(|token| token.text).collect();
    let is_sum = !numbers.is_empty()
        && tokens.iter().all(|token| token.kind == Kind::Number || "+-**/()".contains(token.text));
    // A variable's name is usually a request to see it.
    let starts_with_variable =
        session.variable(tokens.first()?.text).is_some() && !same_prediction(&bare.into(), right);
    match (&tokens[..], &numbers[..]) {
        ([only], _) if only.kind == Kind::Text || ["true", "false"].contains(&only.text) => {
            Some(bare.to_owned())
        }
        _ if bare.replace(',', "").parse::<i64>().is_ok() => Some(bare.replace(',', "")),
        _ if is_sum => Some(bare.to_owned()),
        // Such as B3/S23, which would not run.
        _ if right.is_string() && !is_sentence(bare) && same_prediction(&bare.into(), right) => {
            Some(format!("{bare:?}"))
        }
        _ if !is_sentence(bare) || starts_with_variable => None,
        (_, [number]) if !right.is_string() => Some(format!(
            "{}{number}",
            if bare.contains(&format!(" -{number}")) || bare.starts_with('-') { "-" } else { "" }
        )),
        _ => Some(format!("{bare:?}")),
    }
}

impl Task {
    /// The code for what was typed. A drawing, or a bare prediction, becomes `let answer = ...;`.
    pub fn as_code(&self, typed: &str, session: &Session, right: &Dynamic) -> String {
        let typed = typed.trim_matches('\n');
        let value = match self.kind {
            TaskKind::Build if typed.lines().all(is_drawing) && !typed.is_empty() => {
                Some(drawing_as_code(typed))
            }
            TaskKind::Predict => prediction_as_code(typed, session, right),
            _ => None,
        };
        value.map_or_else(|| typed.to_owned(), |value| format!("let {VARIABLE} = {value};"))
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

/// From "none" to "ninety-nine".
pub fn number_in_words(text: &str) -> Option<i64> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                         fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let word = simplified(text);
    let small =
        |word: &str| SMALL.split(' ').zip(0..).find(|(name, _)| *name == word).map(|(_, number)| number);
    let with_tens = |(name, tens): (&str, i64)| match word.strip_prefix(name)? {
        "" => Some(10 * tens),
        rest => small(rest).filter(|ones| (1..10).contains(ones)).map(|ones| 10 * tens + ones),
    };
    small(&word).or_else(|| TENS.split(' ').zip(2..).find_map(with_tens)).or((word == "none").then_some(0))
}

/// Whether a prediction is right, however it is spelt: "Still-life", "a still life", "yes" for true,
/// "blocks" for "block".
pub fn same_prediction(given: &Dynamic, right: &Dynamic) -> bool {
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
            "yes" | "y" | "yeah" | "yep" => "true".into(),
            "no" | "n" | "nope" => "false".into(),
            word => number_in_words(word)
                .map_or(word.strip_suffix('s').unwrap_or(word).to_owned(), |number| number.to_string()),
        }
    };
    plain(given) == plain(right)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prediction_is_told_from_an_experiment() {
        let mut session = Session::new(std::rc::Rc::new(crate::script::console::Recording::default()));
        session.define("gun", Dynamic::UNIT);
        let code = |typed, right: Dynamic| prediction_as_code(typed, &session, &right).unwrap_or_default();
        for (typed, value) in [
            ("period 3.", "3"),
            ("1,103", "1103"),
            ("12*4", "12*4"),
            ("row -2", "-2"),
            ("gun", ""),
            ("gun.after(3)", ""),
            ("let n = 3", ""),
        ] {
            assert_eq!(code(typed, 3_i64.into()), value);
        }
        assert_eq!(code("gun!", "gun".into()), "\"gun\"");
        assert_eq!(code("B3/S23", "B3/S23".into()), "\"B3/S23\"");
        assert_eq!(drawing_as_code("0 0\nO O"), "parse(`\nOO\nOO\n`)");
    }

    #[test]
    fn a_prediction_is_not_marked_wrong_for_its_spelling() {
        assert!(same_prediction(&"It is a Still-Life".into(), &"still life".into()));
        assert!(
            same_prediction(&"Yes".into(), &true.into()) && same_prediction(&"four".into(), &4_i64.into())
        );
        let numbers =
            ["none", "Nineteen", "forty", "ninety-nine", "forty ten", "sixteenth"].map(number_in_words);
        assert_eq!(numbers, [Some(0), Some(19), Some(40), Some(99), None, None]);
        assert!(
            !same_prediction(&(-4_i64).into(), &4_i64.into()) && !same_prediction(&"a".into(), &"b".into())
        );
    }
}
