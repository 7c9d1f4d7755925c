//! Explains why code could not be read.

use super::wording::{self, lowercase_start};
use crate::script::values::ValueKind;
use crate::script::workarounds::messages::kind_expected;
use std::rc::Rc;

use regex_lite::Regex;
use rhai::{LexError, ParseError, ParseErrorType as Mistake};

use super::habits::{HABITS, foreign_name};
use crate::base::limits::DEEPEST_NESTING;
use crate::base::syntax::{self, KEYWORDS, Kind, Token};
use crate::base::text::nearest;
use crate::script::source::Place;
use crate::script::{Diagnostic, Source, division};

pub fn syntax_error(error: &ParseError, source: &Rc<Source>) -> Diagnostic {
    let end = source.text.trim_end().len();
    let place = Place::at(source, error.1)
        .filter(|place| place.span.start < end)
        .unwrap_or(Place::new(source, end..end));
    let is_about_length = matches!(*error.0, Mistake::ExprTooDeep);
    (!is_about_length)
        .then(|| {
            wording::drawing(source)
                .or_else(|| format_code(&place))
                .or_else(|| division::error(source, place.span.start))
                .or_else(|| habit(&place))
                .or_else(|| unbalanced(&place))
        })
        .flatten()
        .unwrap_or_else(|| by_kind(&error.0, place))
}

/// The token before a place.
pub fn previous(place: &Place) -> Option<Token<'_>> {
    syntax::significant(place.before()).last()
}

/// `${x:.2f}`, as Python has it. The habits cannot see it, since it is inside a text.
fn format_code(place: &Place) -> Option<Diagnostic> {
    let (before, after) = (place.before(), &place.source.text[place.span.start..]);
    let value =
        before.rsplit_once("${").map(|(_, value)| value).filter(|value| !value.contains(['}', '`']))?;
    let code =
        after.strip_prefix(':')?.split_once('}').map(|(code, _)| code).filter(|code| code.len() < 10)?;
    let decimals = code
        .split_once('.')
        .and_then(|(_, rest)| rest.trim_end_matches(char::is_alphabetic).parse::<u32>().ok());
    let advice = match decimals {
        Some(decimals) => format!("To show so many decimals, write:\n  `${{fixed({value}, {decimals})}}`"),
        None => "To line text up, fill it out with text.pad(width, ' ').".into(),
    };
    let span = place.span.start..place.span.start + 1 + code.len();
    Some(
        Diagnostic::error("Rhai has no format codes after a colon")
            .advise(advice)
            .at(Place::new(&place.source, span)),
    )
}

fn habit(place: &Place) -> Option<Diagnostic> {
    let (source, masked) = (&place.source, syntax::masked(&place.source.text));
    // Rhai often notices only at the next token, which can be on a later line.
    let mut lines = vec![source.line_around(place.span.start)];
    let unfinished = previous(place).filter(|token| ![";", "{", "}", ","].contains(&token.text));
    lines.splice(..0, unfinished.map(|token| source.line_around(token.start)));
    lines.dedup();
    lines.into_iter().filter(|line| line.len() < 2000).find_map(|line| {
        let matches = HABITS.iter().filter_map(|habit| {
            let pattern = Regex::new(habit.pattern).ok()?;
            let text = &masked[line.clone()];
            // What was read without complaint, up to the end of the last statement, is not to blame.
            let read = text.get(..place.span.start.saturating_sub(line.start)).unwrap_or(text);
            let statement = read.rfind([';', '}']).filter(|_| !read.contains("for")).unwrap_or(0);
            let captures = pattern.captures_at(text, statement)?;
            let at = captures.name("at")?.range();
            let expand = |template: &str| {
                let mut expanded = String::new();
                captures.expand(template, &mut expanded);
                expanded
            };
            let here = Place::new(source, line.start + at.start..line.start + at.end);
            Some(Diagnostic::error(expand(habit.message)).advise(expand(habit.advice)).at(here))
        });
        let start = |diagnostic: &Diagnostic| diagnostic.place.as_ref().map_or(0, |place| place.span.start);
        let next_statement =
            masked[place.span.end..].find(';').map_or(masked.len(), |at| place.span.end + at);
        matches.filter(|diagnostic| start(diagnostic) <= next_statement).min_by_key(start)
    })
}

/// A string, a comment or a bracket that is left open, or closed with the wrong thing.
fn unbalanced(place: &Place) -> Option<Diagnostic> {
    let source = &place.source;
    let line_end = source.line_around(place.span.start).end;
    if let Some(token) = syntax::tokens(&source.text)
        .take_while(|token| token.start <= line_end)
        .find(|token| !token.is_closed)
    {
        let (what, opener, closer) =
            if token.kind == Kind::Comment { ("comment", 2, "*/") } else { ("text", 1, &token.text[..1]) };
        let several_lines = if closer == "\"" { " For text of several lines, use backticks." } else { "" };
        let message =
            format!("the {what} that starts here is never closed\nPut {closer} at its end.{several_lines}");
        return Some(Diagnostic::error(message).at(Place::new(source, token.start..token.start + opener)));
    }
    let closer_of = |opener: &Token| [")", "]", "}"]["([{".find(opener.text).unwrap_or(0)];
    let (found, innermost) = (place.text(), syntax::open_brackets(place.before()).pop());
    let is_closer = [")", "]", "}"].contains(&found);
    let Some(opener) = innermost else {
        let message = format!(
            "this `{found}` has nothing to close\nTake it out, or add the bracket that should open it."
        );
        return is_closer.then(|| Diagnostic::error(message).at(place.clone()));
    };
    let closer = closer_of(&opener);
    let is_never_closed = syntax::open_brackets(&source.text).contains(&opener);
    let has_moved_on = closer != "}"
        && (found == ";"
            || found == "{" && closer == ")"
            || is_never_closed && place.line_number() > Place::new(source, opener.span()).line_number());
    (found.is_empty() || is_closer && found != closer || has_moved_on).then(|| {
        let advice = if closer == "}" {
            "Add a } where its block should end. The missing one may belong to a block inside it.".into()
        } else {
            format!("Add a {closer} where it should end.")
        };
        let span = left_open_in_its_line(source).filter(|_| closer == "}").unwrap_or(opener.span());
        Diagnostic::error(format!("this `{}` is never closed", opener.text))
            .advise(advice)
            .at(Place::new(source, span))
    })
}

/// In `if n < 2 { return 0;` the brace has taken a later one's partner, and is the likelier culprit.
fn left_open_in_its_line(source: &Source) -> Option<std::ops::Range<usize>> {
    let masked = syntax::masked(&source.text);
    let mut start = 0;
    masked.split_inclusive('\n').find_map(|line| {
        let at = start;
        start += line.len();
        let brace = syntax::open_brackets(line).pop().filter(|opener| opener.text == "{")?;
        line[brace.start..].trim_end().ends_with(';').then(|| at + brace.start..at + brace.start + 1)
    })
}

fn by_kind(mistake: &Mistake, place: Place) -> Diagnostic {
    let found = place.text();
    let earlier: Vec<&str> = syntax::significant(place.before()).map(|token| token.text).collect();
    let follows_block = matches!(earlier[..], [.., "}"] | [.., "}", ";"]);
    let text = match mistake {
        _ if found == "else" && !follows_block && !syntax::open_brackets(place.before()).is_empty() => {
            "a `}` is missing before this `else`\nClose the block of the `if` first:\n  if n == 3 { ... } else { ... }".into()
        }
        Mistake::MissingToken(token, _) if token == ";" => return missing_semicolon(place),
        Mistake::Reserved(word) | Mistake::BadInput(LexError::ImproperSymbol(word, _))
            if let Some(advice) = foreign_name(word) =>
        {
            format!("Rhai has no `{word}`\n{advice}")
        }
        Mistake::Reserved(word) if word.starts_with(char::is_alphabetic) => reserved(word),
        Mistake::VariableExpected | Mistake::FnMissingName | Mistake::PropertyExpected
            if found.starts_with(char::is_alphabetic) =>
        {
            reserved(found)
        }
        Mistake::VariableExpected | Mistake::FnMissingName => {
            "a name is needed here\nA name has letters, digits and _, and does not start with a digit.".into()
        }
        Mistake::PropertyExpected => "a name is needed here\n\
                                      After a dot comes a name, as in g.population. In a map, write #{ \
                                      name: value }."
            .into(),
        _ if found == "else" => "this `else` has no `if` just before it\n\
                                 Put it straight after the } of its `if`, with no ; between:\n  \
                                 if n == 3 { ... } else { ... }"
            .into(),
        Mistake::MissingToken(token, _) if token == "{" && found == ";" => {
            "this `;` comes before the block\nTake it out, and put what should happen in braces: { ... }"
                .into()
        }
        Mistake::MissingToken(token, _) if token == "{" => "a `{` is needed here\n\
                                                            After if, else, for and while, even a single \
                                                            statement goes in braces:\n  \
                                                            if n == 3 { print(n); }"
            .into(),
        Mistake::FnMissingBody(name) => {
            format!("the function `{name}` has no body\nPut it in braces:\n  fn {name}(...) {{ ... }}")
        }
        Mistake::FnMissingParams(name) => format!(
            "the function `{name}` needs parentheses after its name\n\
             Even with no parameters:\n  \
             fn {name}() {{ ... }}"
        ),
        Mistake::MissingToken(token, _)
            if token == "," && found.starts_with(char::is_uppercase) && previous(&place).is_some_and(|word| word.kind == Kind::Name) =>
        {
            "two words stand side by side here\nIf they are text, put them in double quotes. If they are two values, put a comma between them.".into()
        }
        Mistake::MissingToken(token, _) if token == "," || token == "]" => "a `,` is missing before this\n\
                                                                            Put a comma between the items \
                                                                            of an array, and between the \
                                                                            arguments of a function."
            .into(),
        Mistake::MissingToken(token, _) if token == "in" => {
            "a `for` loop needs `in` here\nWrite it like this:\n  for i in 0..10 { ... }".into()
        }
        Mistake::MissingToken(token, purpose) => {
            format!("a `{token}` is needed here, {purpose}\nAdd it, or look for a slip just before this.")
        }
        Mistake::WrongFnDefinition => "a function cannot be defined inside another, or inside a block\n\
                                       Move it out to the top level. If you meant it to be there, a } is \
                                       missing above."
            .into(),
        Mistake::FnDuplicatedDefinition(name, _) => {
            format!("the function `{name}` is defined twice\nRename one of them, or take it out.")
        }
        Mistake::FnDuplicatedParam(name, parameter) => {
            format!("`{name}` has two parameters called `{parameter}`\nGive each its own name.")
        }
        Mistake::AssignmentToConstant(name) if !name.is_empty() => wording::constant(name),
        Mistake::AssignmentToConstant(_) | Mistake::AssignmentToInvalidLHS(_) => {
            "what is left of this `=` cannot be given a value\n\
             The variable goes on the left: total = 5. To compare, write ==."
                .into()
        }
        Mistake::LoopBreak => format!(
            "`{found}` only works inside a loop\n\
             To leave a function use return, and to end the script use exit()."
        ),
        Mistake::MismatchedType(wanted, _) if kind_expected(wanted) == Some(ValueKind::Truth) => {
            wording::NOT_A_CONDITION.into()
        }
        Mistake::MismatchedType(wanted, _) if kind_expected(wanted) == Some(ValueKind::Range) => {
            if found == "#" { wording::keys_of("map") } else { wording::NOT_A_SEQUENCE.into() }
        }
        Mistake::MalformedIndexExpr(_) => {
            "this cannot be an index\nAn index is a whole number, as in items[0].".into()
        }
        Mistake::ExprTooDeep => format!(
            "this is nested too deeply: the limit is {DEEPEST_NESTING} levels\n\
             Split it up, using variables or functions for the parts."
        ),
        Mistake::BadInput(LexError::MalformedEscapeSequence(escape)) => {
            format!(
                "`{escape}` means nothing inside text\n\
                 For a new line or row, write \\n. In a Windows path, write / or \\\\ for each backslash."
            )
        }
        Mistake::BadInput(LexError::MalformedNumber(_) | LexError::MalformedIdentifier(_)) => {
            format!(
                "`{found}` is neither a number nor a name\n\
                 A name starts with a letter. To multiply, write the *: 2 * n."
            )
        }
        _ if found.is_empty() => "the code ends here, in the middle of something\n\
                                  Finish the statement, or take out its last part."
            .into(),
        Mistake::BadInput(LexError::UnexpectedInput(_) | LexError::ImproperSymbol(..))
        | Mistake::UnknownOperator(_)
        | Mistake::Reserved(_)
        | Mistake::ExprExpected(_) => {
            format!(
                "`{found}` was not expected here\n\
                 Look for something missing just before it, or something left over."
            )
        }
        other => {
            format!("{}\nhelp(\"language\") shows how Rhai is written.", lowercase_start(&other.to_string()))
        }
    };
    Diagnostic::error(text).at(place)
}

fn reserved(word: &str) -> String {
    format!(
        "`{word}` is a word that Rhai keeps for itself, so it cannot be a name\n\
         Choose another, such as `my_{word}` or `{word}_grid`."
    )
}

/// Rhai points at the start of the next statement; the place to mend is the end of the last one.
fn missing_semicolon(place: Place) -> Diagnostic {
    let Some(last) = previous(&place) else { return Diagnostic::error("a `;` is missing").at(place) };
    let last_place = Place::new(&place.source, last.span());
    let on_same_line = last_place.line_number() == place.line_number();
    if on_same_line && last.kind == Kind::Name {
        if let Some(keyword) = nearest(last.text, KEYWORDS)
            .filter(|keyword| keyword.len() + 1 >= last.text.len() && last.text.len() + 1 >= keyword.len())
        {
            return Diagnostic::error(format!(
                "Rhai does not know `{}`\nDid you mean `{keyword}`? Capital letters matter.",
                last.text
            ))
            .at(last_place);
        }
        if let Some(entry) = crate::script::help::entry(last.text) {
            let rest = &place.source.text[place.span.start..place.source.line_around(place.span.start).end];
            let given = rest.split([';', '}']).next().unwrap_or(rest).trim();
            let needs_quotes = ["load", "help"].contains(&last.text) && !given.starts_with('"');
            let given = if needs_quotes { format!("\"{given}\"") } else { given.to_owned() };
            let call = match last_place.before().ends_with('.') {
                true => entry.usage[0].contains('(').then(|| format!(".{}({given})", last.text)),
                false => Some(entry.example_call(last.text, &given)),
            };
            if let Some(call) = call {
                return Diagnostic::error(format!("`{}` is a function, so it needs parentheses", last.text))
                    .advise(format!("Write {call}"))
                    .at(last_place);
            }
        }
    }
    let line: Vec<&str> = syntax::significant(&place.source.text[place.source.line_around(last.start)])
        .map(|token| token.text)
        .collect();
    let has = |words: &[&str]| line.iter().any(|word| words.contains(word));
    let is_a_question =
        has(&["==", "!=", "<", ">", "<=", ">="]) && !has(&["let", "=", "if", "return", "print", "push"]);
    let advice = if on_same_line {
        "If the statement ends here, put a ; there. If not, an operator such as + or a comma may be missing."
    } else if is_a_question {
        "If this line and the next are one question, join them with || (or) or && (and). If not, end this one with a ;"
    } else {
        "Put a ; at the end of every statement."
    };
    let end = last.span().end;
    Diagnostic::error(if on_same_line {
        "something is missing here"
    } else {
        "a `;` is missing at the end of this line"
    })
    .advise(advice)
    .at(Place::new(&place.source, end..end))
}
