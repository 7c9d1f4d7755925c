//! A parameter that a new variable of the same name hides by mistake.

use super::Linter;
use crate::base::syntax::{self, Token};
use crate::script::{Diagnostic, Place};

/// How many of `words` come before the brace that closes the block that they are in.
fn rest_of_block(words: &[Token]) -> usize {
    let mut depth = 0;
    let closes = |word: &Token| {
        depth += i32::from(word.text.ends_with('{')) - i32::from(word.text == "}");
        depth < 0
    };
    words.iter().position(closes).unwrap_or(words.len())
}

pub fn check(linter: &mut Linter) {
    let words: Vec<Token> = syntax::significant(&linter.source.text).collect();
    for (start, _) in words.iter().enumerate().filter(|(_, word)| word.text == "fn") {
        let Some(open) = words[start..].iter().position(|word| word.text == "{") else { return };
        let (heading, rest) = words[start..].split_at(open + 1);
        let body = &rest[..rest_of_block(rest)];
        for parameter in heading.iter().skip(2).filter(|word| word.kind == syntax::Kind::Name) {
            let name = parameter.text;
            let (at, text) = if let Some(at) = hiding(name, body) {
                let text = format!(
                    "this makes a new `{name}`, so the one that the function is given is never used\n\
                     Use the parameter as it is, or give this variable another name."
                );
                (at, text)
            } else if let Some(at) = added_to_itself(name, body) {
                let text = format!(
                    "this loop's `{name}` hides the parameter, so `{name} + {name}` is the loop's number twice\n\
                     Give the loop's variable another name."
                );
                (at, text)
            } else {
                continue;
            };
            linter.found.push(Diagnostic::warning(text).at(Place::new(linter.source, body[at].span())));
        }
    }
}

/// Where a loop takes `name` for its variable, and then uses it as if the parameter were in reach too.
fn added_to_itself(name: &str, body: &[Token]) -> Option<usize> {
    let at = 1 + body.windows(2).position(|pair| pair[0].text == "for" && pair[1].text == name)?;
    let inside = &body[at + 1 + body[at..].iter().position(|word| word.text == "{")?..];
    let is_doubled = |three: &[Token]| three.iter().map(|word| word.text).eq([name, "+", name]);
    inside[..rest_of_block(inside)].windows(3).any(is_doubled).then_some(at)
}

/// Where `name` is made anew, if the parameter is read neither before that nor once it is gone.
fn hiding(name: &str, body: &[Token]) -> Option<usize> {
    // A text in backticks may read it too.
    let mentions = |word: &Token| word.text == name || word.text.starts_with('`') && word.text.contains(name);
    let at = body.iter().position(mentions)?;
    let after = &body[at + 1..];
    let (made, gone) = match body[at.checked_sub(1)?].text {
        "let" => (after.iter().position(|word| word.text == ";")?, rest_of_block(after)),
        "for" => {
            let open = after.iter().position(|word| word.text == "{")?;
            (open, open + 1 + rest_of_block(&after[open + 1..]))
        }
        _ => return None,
    };
    // The first `;` after a brace may be in the middle of the value.
    let is_plain = after[..made].iter().all(|word| word.text != "{");
    (is_plain && !after[..made].iter().chain(&after[gone..]).any(mentions)).then_some(at)
}
