//! Text from users and for users: decoding it, keeping it harmless, and wording messages.

mod decode;
mod suggest;

use std::borrow::Cow;
use std::fmt::Display;

pub use decode::{NotText, decode};
pub use suggest::{did_you_mean, nearest, simplified};

/// Replaces whatever a terminal would obey with a visible escape. Line ends and tabs stay.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let is_risky = |character: char| {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        reorders || (character.is_control() && !matches!(character, '\n' | '\t'))
    };
    if !text.contains(is_risky) {
        return text.into();
    }
    let mut safe = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        if is_risky(character) { safe.extend(character.escape_default()) } else { safe.push(character) }
    }
    safe.into()
}

/// Besides `\n`, what old Macs, word processors and web pages end a line with.
pub const ODD_LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    let may_have_one =
        !text.is_ascii() || text.bytes().fold(false, |found, byte| found | (0x0b..=0x0d).contains(&byte));
    if may_have_one && text.contains(ODD_LINE_ENDS) {
        text.replace("\r\n", "\n").replace(ODD_LINE_ENDS, "\n").into()
    } else {
        text.into()
    }
}

/// A user's text made harmless and kept to one line, as a file name in a list must be.
pub fn one_line(text: &str) -> String {
    harmless(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// A user's text inside a message: one line, in quotes, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", one_line(&shortened(text, 60)))
}

/// What an error says is wrong, without the lines on what to try.
pub fn cause(error: impl Display) -> String {
    error.to_string().lines().next().unwrap_or_default().to_owned()
}

pub fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// 1234567 as "1,234,567". Up to four digits need no comma.
pub fn grouped(number: u64) -> String {
    if number < 10_000 { number.to_string() } else { super::numbers::with_commas(&number.to_string()) }
}

/// "1 cell", "2 cells".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "a, b or c", when `conjunction` is "or".
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// For a pattern that is written in the code.
pub fn pattern(text: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(text).expect("the pattern is valid")
}

/// A note, with one full stop.
pub fn sentence(note: &str) -> String {
    format!("{}.", note.trim_end_matches('.'))
}

/// A word that is none of the choices for a setting.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownChoice(String);

/// Looks a word up among the names that users type for `what`, whatever its case and spacing.
pub fn choose<T: Clone>(what: &str, word: &str, choices: &[(&str, T)]) -> Result<T, UnknownChoice> {
    let wanted = simplified(word);
    if let Some((_, value)) = choices.iter().find(|(name, _)| simplified(name) == wanted) {
        return Ok(value.clone());
    }
    let names = || choices.iter().map(|(name, _)| *name);
    Err(UnknownChoice(format!(
        "there is no {what} called {}\n{}The choices are {}.",
        quoted(word),
        did_you_mean(word, names()),
        listed(names().map(quoted), "and"),
    )))
}

/// The name that `choose` takes for `value`.
pub fn name_of<T: PartialEq>(value: &T, choices: &[(&'static str, T)]) -> &'static str {
    choices.iter().find(|(_, choice)| choice == value).map_or("", |(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_sequences_become_visible_text() {
        assert_eq!(harmless("a\x1b[2J\u{9b}b\r\nc\rd\te"), "a\\u{1b}[2J\\u{9b}b\nc\\rd\te");
        assert_eq!(quoted("two\nlines"), "\"two\\nlines\"");
    }

    #[test]
    fn long_numbers_get_commas() {
        assert_eq!(
            [9999, 10_000, 123_456, 1_234_567].map(grouped),
            ["9999", "10,000", "123,456", "1,234,567"]
        );
    }

    #[test]
    fn a_wrong_choice_lists_the_right_ones() {
        let choices = [("dead", 0), ("wrap", 1)];
        assert_eq!(choose("edge", " Wrap", &choices).unwrap(), 1);
        assert_eq!(
            choose("edge", "warp", &choices).unwrap_err().to_string(),
            "there is no edge called \"warp\"\nDid you mean \"wrap\"? The choices are \"dead\" and \"wrap\"."
        );
    }
}
