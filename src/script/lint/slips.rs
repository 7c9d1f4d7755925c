//! Slips of the fingers that are still Rhai, and can only be seen in how the code is written.

use super::Linter;
use crate::base::syntax::{self, Token};
use crate::script::{Diagnostic, Place};

/// In tokens. It keeps a long script quick to check.
const LOOK_BACK: usize = 100;

pub fn check(linter: &mut Linter) {
    let text = &linter.source.text;
    let words: Vec<Token> = syntax::significant(text).collect();
    for (index, three) in words.windows(3).enumerate() {
        let [before, first, second] = three else { continue };
        let is_spaced = |at: usize| text[at..].starts_with(' ');
        let message = match (first.text, second.text) {
            // `n =-1` and `n=-1` can be meant as minus one.
            ("=", sign @ ("+" | "-"))
                if first.span().end == second.start
                    && (sign == "+" || is_spaced(second.span().end))
                    && !is_definition(text, before) =>
            {
                format!(
                    "`={sign}` replaces the old value; it does not {}\nPut the {sign} first:\n  {} {sign}= ...;",
                    if sign == "+" { "add to it" } else { "take from it" },
                    if before.text == "]" { "..." } else { before.text }
                )
            }
            ("==" | "!=", quoted @ ("\"true\"" | "\"false\"" | "\"True\"" | "\"False\""))
                if !compares_text(text, before) =>
            {
                let word = quoted.trim_matches('"').to_lowercase();
                format!(
                    "in quotes, {quoted} is text, and text is never equal to the value {word}\n\
                     Leave out the quotes:\n  \
                     {} {word}",
                    first.text
                )
            }
            // Seen here, since in `4 * 2 ^ 3` the two numbers are not the operator's own.
            ("^", _)
                if let (Ok(base @ (2 | 10)), Ok(power @ 2..)) = (before.text.parse::<i64>(), second.text.parse::<i64>()) =>
            {
                format!(
                    "`^` is not \"to the power of\": {base} ^ {power} is {}\n\
                     For a power, write:\n  \
                     {base} ** {power}",
                    base ^ power
                )
            }
            ("==", _) if is_compared_again(&words[index + 2..]) => {
                "a chain of == does not ask whether all are equal\n\
                 It compares the last value with the true or false of the first two. Join two comparisons instead:\n  \
                 a == b && b == c"
                    .into()
            }
            ("??", "0") if words.get(index + 3).is_some_and(|sign| ["+", "-"].contains(&sign.text)) => {
                "the sum is worked out before `??`, so it counts only when there is no value\n\
                 Put brackets round the `??` part:\n  \
                 (... ?? 0) + 1"
                    .into()
            }
            ("[", item)
                if words.get(index + 3).is_some_and(|word| word.text == "]")
                    && goes_through(&words[..index], item, before.text) => format!(
                "`{item}` is already an item of `{}`, and not an index\nUse it as it is. Or go through the indices:\n  for {item} in 0..{0}.len() {{ ... }}",
                before.text
            ),
            (".", key) if second.kind == syntax::Kind::Name && is_looked_up_in(&words, key, before.text) => format!(
                "after a dot, `{key}` is the key itself, and not the variable\nFor the text in the variable, write:\n  {}[{key}]",
                before.text
            ),
            _ => continue,
        };
        let place = Place::new(linter.source, first.start..second.span().end);
        linter.found.push(Diagnostic::warning(message).at(place));
    }
}

/// Whether the value that `words` begin with is followed by another `==`, as the `b` of `a == b == c` is.
fn is_compared_again(words: &[Token]) -> bool {
    let mut depth = 0;
    for pair in words.windows(2) {
        match pair[0].text {
            "(" | "[" => depth += 1,
            ")" | "]" if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            "==" => return !["true", "false", "("].contains(&pair[1].text),
            "." | "+" | "-" | "*" | "/" | "%" => {}
            word if syntax::KEYWORDS.contains(&word) => return false,
            _ if matches!(pair[0].kind, syntax::Kind::Name | syntax::Kind::Number) => {}
            _ => return false,
        }
    }
    false
}

/// Whether the latest variable called `item` is from `for item in items`.
fn goes_through(earlier: &[Token], item: &str, items: &str) -> bool {
    let is_made = |pair: &[Token]| ["for", "let", "|"].contains(&pair[0].text) && pair[1].text == item;
    let nearby = &earlier[earlier.len().saturating_sub(LOOK_BACK)..];
    nearby.windows(2).rposition(is_made).is_some_and(|at| {
        nearby[at..].iter().map(|word| word.text).take(5).eq(["for", item, "in", items, "{"])
    })
}

/// Whether the code asks `key in map`, of a map that it has started empty.
fn is_looked_up_in(words: &[Token], key: &str, map: &str) -> bool {
    let has = |wanted: &[&str]| {
        words.windows(wanted.len()).any(|found| found.iter().map(|word| word.text).eq(wanted.iter().copied()))
    };
    (has(&[key, "in", map]) || has(&[key, "!", "in", map])) && has(&[map, "=", "#", "{", "}"])
}

fn is_definition(code: &str, name: &Token) -> bool {
    code[..name.start].trim_end().ends_with("let")
}

/// Whether the left side may well be text, since the code makes some or reads some in.
fn compares_text(code: &str, left: &Token) -> bool {
    left.kind == syntax::Kind::Text
        || code.contains(&format!("{} = \"", left.text))
        || ["param(", "read_file(", "split(", "to_string(", "to_lower("]
            .iter()
            .any(|source| code.contains(source))
}
