//! What a learner means by a prediction, in whatever words it comes.

mod name;
mod number;
mod truth;

use std::sync::LazyLock;

use regex_lite::Regex;
use rhai::Dynamic;

use crate::base::text::{pattern, simplified};
use name::name_in;
use number::number_in;
use truth::{contradicts, truth_in};

const FILLERS: [&str; 14] =
    ["a", "an", "the", "it", "is", "its", "i", "think", "one", "ones", "maybe", "probably", "be", "will"];

/// Whether a line is words and numbers, and so neither code nor the start of some.
pub fn is_sentence(line: &str) -> bool {
    static CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"[\[\]{}`\n]|;.|//|==|&&|\|\||\d\.\.|[A-Za-z_]\(|[\w)]\.[A-Za-z_]|^\s*(!|(let|const|fn|import)\b)",
        )
    });
    !line.trim().is_empty() && !CODE.is_match(line.trim())
}

fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",-".contains(symbol));
    words.map(simplified).filter(|word| !word.is_empty()).collect()
}

fn is_denial(word: &str) -> bool {
    ["not", "isnt", "wont", "doesnt", "cant", "never", "except"].contains(&word)
}

/// Allows one slip of the fingers, or two in a long word.
fn is_slip_for(typed: &str, word: &str) -> bool {
    let allowed = [0, 0, 0, 0, 1, 1, 1, 1].get(word.len()).copied().unwrap_or(2);
    strsim::osa_distance(typed, word) <= allowed
}

/// What a task has to go by, besides its right answer.
#[derive(Default)]
pub struct Context {
    /// The wrong answers that it knows of.
    pub options: Vec<String>,
    /// Whether it expects no others.
    pub is_closed: bool,
    /// An answer may repeat its words.
    pub question: String,
}

/// What is said, or else why it cannot be marked.
pub fn read(typed: &str, right: &Dynamic, context: &Context) -> Result<Dynamic, String> {
    let bare = typed.trim().trim_end_matches([';', '.', '!', '?', '%']).trim_matches(['"', '\'', '“', '”']);
    match right {
        _ if right.is_bool() => {
            let choices = if context.question.contains("`true`") { "`true` or `false`" } else { "yes or no" };
            truth_in(bare)
                .filter(|&truth| !contradicts(bare, truth, &context.question))
                .map(Dynamic::from)
                .ok_or_else(|| format!("Answer {choices}."))
        }
        _ if right.is_int() || right.is_float() => number_in(bare, right).map_err(Into::into),
        _ => name_in(bare, &right.to_string(), context).map(Dynamic::from),
    }
}

/// Whether two answers are the same, however they are spelt: "Still-life" and "a still life", "yes" and true,
/// "blocks" and "block".
pub fn same(given: &Dynamic, right: &Dynamic) -> bool {
    let plain = |value: &Dynamic| {
        if let Ok(number) = value.as_float().or(value.as_int().map(|number| number as f64)) {
            return number.to_string();
        }
        let words = words_of(&value.to_string());
        let fillers = words
            .iter()
            .take(words.len().saturating_sub(1))
            .take_while(|word| FILLERS[..5].contains(&word.as_str()))
            .count();
        let word = words[fillers..].concat();
        match word.as_str() {
            "yes" | "y" | "yeah" | "yep" => "true".into(),
            "no" | "n" | "nope" => "false".into(),
            _ => word.strip_suffix('s').unwrap_or(&word).to_owned(),
        }
    };
    let in_digits =
        |value: &Dynamic, other: &Dynamic| match value.is_string() && (other.is_int() || other.is_float()) {
            true => number_in(&value.to_string(), other).unwrap_or_else(|_| value.clone()),
            false => value.clone(),
        };
    plain(&in_digits(given, right)) == plain(&in_digits(right, given))
}

/// What to say of a wrong one, before any clue.
pub fn remark(given: &Dynamic, right: &Dynamic) -> String {
    let number = |value: &Dynamic| value.as_float().ok().or(value.as_int().ok().map(|number| number as f64));
    let said =
        crate::base::text::one_line(&crate::base::text::shortened(&given.to_string(), 60)).replace('`', "'");
    match number(given).zip(number(right)) {
        _ if right.is_bool() => "That is not what happens.".into(),
        Some((given, right)) if right.abs() >= 10.0 && (given - right).abs() <= right.abs() / 8.0 => {
            format!("Close! It is a little {} than {said}.", if right > given { "more" } else { "less" })
        }
        Some((given, right)) if (given - right).abs() <= 1.0 && given.max(right) > 1.0 => {
            format!("Close, but it is not {said}.")
        }
        Some(_) => format!("It is not {said}."),
        None => format!("It is not \"`{said}`\"."),
    }
}

#[cfg(test)]
mod tests;
