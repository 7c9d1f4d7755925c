//! Explains an error that happened while code was running.

use rhai::EvalAltResult as Error;

use super::wording::{NOT_A_CONDITION, NOT_A_SEQUENCE, WHY_NOTHING, constant, keys_of, lowercase_start};
use super::{Site, Surroundings, calls, names};
use crate::base::text::{counted, quoted};
use crate::script::runtime::Halt;
use crate::script::source::Place;
use crate::script::values::ValueKind;
use crate::script::workarounds::messages::{self, Complaint, Slip};
use crate::script::{Diagnostic, help};

pub fn explain(error: &Error, site: &Site, surroundings: &Surroundings) -> Diagnostic {
    let here = site.place.as_ref().map_or("", Place::text);
    let text = match error {
        Error::ErrorRuntime(value, _) if value.is_unit() => "the script gave up with `throw`".into(),
        Error::ErrorRuntime(value, _) if value.is_string() => value.to_string(),
        Error::ErrorRuntime(value, _) => {
            format!("the script threw {}", crate::script::echo::brief(surroundings.engine, value))
        }
        Error::ErrorVariableNotFound(name, _) => names::unknown_variable(name, site, surroundings),
        Error::ErrorPropertyNotFound(name, _) => names::unknown_key(name, site, surroundings),
        Error::ErrorIndexNotFound(key, _) => names::unknown_key(&key.to_string(), site, surroundings),
        Error::ErrorModuleNotFound(name, _) => {
            format!(
                "nothing has been imported as `{name}`\n\
                 Built-in functions need no prefix. For a file of your own:\n  \
                 import \"{name}\" as {name};"
            )
        }
        Error::ErrorArrayBounds(0, index, _) if line_has(site, "] = ") => format!(
            "there is no index {index}, because the array is empty\n\
             An index can only replace an item that is there. Add items with push, or start from a copy of a full array."
        ),
        Error::ErrorArrayBounds(length @ 1.., index, _) if is_tested_later(site) => {
            out_of_range("array", "item", *length, *index)
                + " Tests are done from left to right, so test an index before anything uses it."
        }
        Error::ErrorArrayBounds(length @ 1.., index, _) if is_tested_below(site) => {
            let range = out_of_range("array", "item", *length, *index);
            format!("{range} `{here}` is tested further down. Move that test above this line.")
        }
        Error::ErrorArrayBounds(0, index, _) if site.function.is_some() => format!(
            "there is no index {index}, because the array is empty\n\
             If the function was given it so, ask first: if items.is_empty() {{ ... }}\n\
             To add to an array of your own, use push: items.push(5)"
        ),
        Error::ErrorArrayBounds(length, index, _) if *index == *length as i64 && site.function.is_some() => {
            out_of_range("array", "item", *length, *index)
                + "\nAn index is inside only if it is < the length. Check where any loop ends, any + 1, and whether your number counts from 1."
        }
        Error::ErrorArrayBounds(length, index, _) => out_of_range("array", "item", *length, *index),
        Error::ErrorStringBounds(length, index, _) => out_of_range("text", "character", *length, *index),
        Error::ErrorBitFieldBounds(..) => "this is a whole number, not an array\n\
                                           Check whether there is one pair of square brackets too many."
            .into(),
        Error::ErrorFor(_) => not_a_sequence(site, surroundings),
        Error::ErrorAssignmentToConstant(name, _) => constant(if name.is_empty() { here } else { name }),
        Error::ErrorNonPureMethodCallOnConstant(name, _) => {
            let changed = site.place.as_ref().and_then(Place::receiver).unwrap_or("this");
            constant(changed) + if name == "step" { " Or use after(1), which gives a new grid." } else { "" }
        }
        Error::ErrorStackOverflow(_) => return super::halt(Halt::TooDeep).at(site.place.clone()),
        Error::ErrorUnboundThis(_) => "`this` has no value here\n\
                                       It is only set when a function is called with a dot, as in \
                                       g.my_function()."
            .into(),
        other if let Some(complaint) = Complaint::of(other) => {
            explain_complaint(complaint, site, surroundings)
        }
        other => lowercase_start(&messages::without_position(other)),
    };
    Diagnostic::error(text).at(site.place.clone())
}

/// Whether the same condition goes on to test a length.
fn is_tested_later(site: &Site) -> bool {
    let rest = site.place.as_ref().and_then(|place| place.line_in_parts()[2].split(['{', ';']).next());
    rest.and_then(|rest| rest.split_once("||").or(rest.split_once("&&")))
        .is_some_and(|(_, later)| later.contains(".len()"))
}

/// Whether a later `if` is the first to compare the same index with a length.
fn is_tested_below(site: &Site) -> bool {
    let Some(place) = &site.place else { return false };
    let tests_it = |code: &str| {
        let words: Vec<&str> = crate::base::syntax::significant(code).map(|token| token.text).collect();
        words
            .windows(5)
            .any(|five| matches!(five, [index, ">=" | "<", _, ".", "len"] if *index == place.text()))
    };
    tests_it(place.after().split("\nfn ").next().unwrap_or_default()) && !tests_it(place.before())
}

fn line_has(site: &Site, code: &str) -> bool {
    site.place.as_ref().is_some_and(|place| place.line_in_parts().concat().contains(code))
}

/// Rhai does not say what the loop was given, and the variable may be gone by now.
fn not_a_sequence(site: &Site, surroundings: &Surroundings) -> String {
    let Some(place) = &site.place else { return NOT_A_SEQUENCE.into() };
    let name = place.text();
    let is_variable = place.after().trim_start().starts_with('{');
    match surroundings.scope.get(name).filter(|_| is_variable && site.function.is_none()) {
        Some(value) if !value.is_map() => NOT_A_SEQUENCE.into(),
        known if known.is_some() || place.before().contains(&format!("{name} = #{{")) => keys_of(name),
        _ if is_variable && site.place.as_ref().is_some_and(|place| counts_with(place, name)) => format!(
            "a `for` loop cannot go through `{name}`, which is a number\nIt needs a range or an array, such as 0..{name} or cells[{name}]."
        ),
        _ if let Some((counter, size)) = loop_through_size(place) => format!(
            "a `for` loop cannot go through a number\nCount up to it with a range:\n  for {counter} in 0..{size} {{ ... }}"
        ),
        _ if site.function.is_some() && !place.source.text.contains("#{") => NOT_A_SEQUENCE.into(),
        _ => format!("{NOT_A_SEQUENCE}\nFor a map, go through map.keys()."),
    }
}

/// The `r` and the `g.rows` of `for r in g.rows {`.
fn loop_through_size(place: &Place) -> Option<(&str, &str)> {
    let heading = &place.source.text[place.before().rfind("for ")? + "for ".len()..];
    let (counter, size) = heading.split_once('{')?.0.trim().split_once(" in ")?;
    [".rows", ".cols", ".len()"].iter().any(|ending| size.ends_with(ending)).then_some((counter, size))
}

/// Whether an earlier loop counts with that variable.
fn counts_with(place: &Place, name: &str) -> bool {
    let heading =
        place.before().rsplit_once(&format!("for {name} in ")).and_then(|(_, rest)| rest.split('{').next());
    heading.is_some_and(|heading| heading.contains(".."))
}

fn explain_complaint(complaint: Complaint, site: &Site, surroundings: &Surroundings) -> String {
    match complaint {
        Complaint::NoSuchCall { name, arguments } => calls::no_such_call(name, arguments, site, surroundings),
        Complaint::NoSuchProperty { name, owner, is_being_set } => {
            names::unknown_property(name, owner, is_being_set, site, surroundings)
        }
        Complaint::NotIndexable(kind) => not_indexable(kind),
        Complaint::WrongKind { wanted: ValueKind::Truth, given: ValueKind::Whole } if is_about_bits(site) => {
            "&& and || join true and false, but this is a number\n\
             To work on the bits of numbers, write a single & or |. To ask a question, compare it with something."
                .into()
        }
        Complaint::WrongKind { wanted: ValueKind::Truth, given: ValueKind::Whole }
            if let Some(name) = bare_condition(site) =>
        {
            format!(
                "a condition must be true or false, but `{name}` is a number\n\
                 Compare it with something. A live cell is 1, so for a cell write:\n  \
                 {name} == 1"
            )
        }
        Complaint::WrongKind { wanted, given } => wrong_kind(wanted, given),
        Complaint::WrongArgument { wanted, given, is_nothing } => {
            let (here, why) = (
                site.place.as_ref().map_or("", Place::text),
                match given {
                    _ if is_nothing => format!("\n{WHY_NOTHING}"),
                    _ if given == ValueKind::Function.to_string() => "\nTo run a function and use its result, put () after its name.".into(),
                    _ if given == ValueKind::Cell.to_string() => "\nA cell from g.cells holds both numbers: g[cell.row][cell.col]".into(),
                    _ if given == ValueKind::Range.to_string() => "\nTo try each number in turn, use a loop: for n in 0..=9 { ... }".into(),
                    _ if given == ValueKind::Grid.to_string() && line_has(site, "load(") && wanted.starts_with("text") => {
                        "\nIt is a pattern already, so it needs no `load`.".into()
                    }
                    _ if given.starts_with("the text") && wanted.starts_with("a map") && line_has(site, "parse(") => {
                        "\nAll the rows go in one text, with \\n between them: parse(\"OO\\nOO\")".into()
                    }
                    _ if given == ValueKind::Grid.to_string() && line_has(site, "plot(") => {
                        "\ng.populations(100) gives a number for each generation.".into()
                    }
                    _ if given.starts_with("the number") && line_has(site, ".with_") && wanted.starts_with("text") => {
                        "\nTo choose by a number, pick from an array: [\"first\", \"second\"][n]".into()
                    }
                    _ => String::new(),
                },
            );
            match help::entry(here) {
                Some(entry) => {
                    format!("`{here}` needs {wanted}, but got {given}{why}\n{}", calls::usage(&entry.usage))
                }
                None => format!("this needs {wanted}, but got {given}{why}"),
            }
        }
        Complaint::Arithmetic(slip, sum) => {
            arithmetic(slip, &sum.map(|sum| format!(" ({sum})")).unwrap_or_default())
        }
        Complaint::NotANumber(text) => format!(
            "{} is not a number\nThe text must hold only the number, as in parse_int(\"42\").",
            quoted(text)
        ),
        Complaint::DataRace { .. } => {
            "this closure uses the variable before the dot, which is locked until that call ends\n\
             Use a `for` loop, or `fn` for a function that calls itself. Or give the closure a copy to look at:\n  \
             let before = items;\n  \
             items.retain(|item| item > before[0]);"
                .into()
        }
    }
}

/// The variable in `if alive {`.
fn bare_condition<'a>(site: &'a Site) -> Option<&'a str> {
    let [before, name, after] = site.place.as_ref()?.line_in_parts();
    (before.trim_end().ends_with("if") && after.trim_start().starts_with('{')).then_some(name)
}

/// A statement with `&&` or `||`, and no sign of a question.
fn is_about_bits(site: &Site) -> bool {
    let Some([before, inside, after]) = site.place.as_ref().map(Place::line_in_parts) else { return false };
    let (start, end) = (before.rsplit([';', '{', '}']).next(), after.split([';', '{', '}']).next());
    let line = [start.unwrap_or_default(), inside, end.unwrap_or_default()].concat();
    let has_any =
        |words: &[&str]| crate::base::syntax::significant(&line).any(|token| words.contains(&token.text));
    has_any(&["&&", "||"]) && !has_any(&["if", "while", "==", "!=", "<", ">", "<=", ">="])
}

fn wrong_kind(wanted: ValueKind, given: ValueKind) -> String {
    match (wanted, given) {
        (ValueKind::Truth, ValueKind::Whole | ValueKind::Decimal) => NOT_A_CONDITION.into(),
        (ValueKind::Truth, _) => format!(
            "a condition must be true or false, but this is {given}\n\
             Compare it with something, using ==, !=, < or >. Each side of an && or || needs a comparison of its own."
        ),
        (ValueKind::Whole, ValueKind::Decimal) => {
            "a whole number is needed here, but this is a decimal number\n\
                                                   Turn it into one with to_int(), as in x.to_int()."
                .into()
        }
        (ValueKind::Whole, ValueKind::Array) => "a whole number is needed here, but this is an array\n\
             In `for r in cells`, r is a row itself. For its number, write:\n  for r in 0..cells.len() { ... }"
            .into(),
        _ => format!("{wanted} is needed here, but this is {given}"),
    }
}

fn out_of_range(what: &str, part: &str, length: usize, index: i64) -> String {
    match length {
        0 => format!(
            "there is no index {index}, because the {what} is empty\n\
             Add to it with push, as in items.push(5)."
        ),
        _ => format!(
            "index {index} is outside the {what}\nIt has {}, so its indices go from 0 to {}.{}",
            counted(length as u64, part),
            length - 1,
            if index == length as i64 { " This is one too far." } else { "" }
        ),
    }
}

fn not_indexable(kind: ValueKind) -> String {
    let advice = match kind {
        ValueKind::Grid => {
            return "a row or a column is given by its number, not by text\n\
                    Write the row and then the column, as in g[2][3]."
                .into();
        }
        ValueKind::Nothing => WHY_NOTHING,
        ValueKind::Cell => "A cell's position is in cell.row and cell.col.",
        _ => "They work on arrays, text, maps and grids. Check whether there is one pair too many.",
    };
    format!("square brackets cannot be used on {kind}\n{advice}")
}

fn arithmetic(slip: Slip, sum: &str) -> String {
    match slip {
        Slip::ByZero => format!("cannot divide by zero{sum}\nCheck the number first, with an `if`."),
        Slip::Overflow => format!(
            "the result is too large for a whole number{sum}\n\
             Whole numbers end at about 9 * 10**18. Decimal numbers, such as 2.0 ** 100, go much further."
        ),
        Slip::NegativePower => {
            format!("a whole number cannot have a negative power{sum}\nUse a decimal number: 2.0 ** -1.")
        }
    }
}
