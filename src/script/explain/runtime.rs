//! Explains an error that happened while code was running.

use rhai::EvalAltResult as Error;

use super::syntax::lowercase_start;
use super::{Site, Surroundings, calls, names};
use crate::script::host::Ending;
use crate::script::source::Place;
use crate::script::values::type_in_words;
use crate::script::{Diagnostic, help};
use crate::text::{counted, quoted};

pub const NOT_A_CONDITION: &str = "a condition must be true or false, and a number is neither\n\
                                   Compare it with something. A cell is 0 or 1, so write:\n  \
                                   if g[row][col] == 1 { ... }\n\
                                   Each side of && and || needs its own comparison: n == 2 || n == 3.";

pub const NOT_A_SEQUENCE: &str = "a `for` loop cannot go through this\n\
                                  It needs a range or an array. To repeat something 10 times:\n  \
                                  for i in 0..10 { ... }";

pub const WHY_NOTHING: &str = "A function gives () when it has no result: step, place and clear change a \
                               grid and give nothing back (after gives a new grid), and a function of yours \
                               gives nothing unless it ends with a value.";

pub fn constant(name: &str) -> String {
    format!("`{name}` is a constant, so it cannot be changed\nMake it with `let` instead of `const`.")
}

pub fn explain(error: &Error, site: &Site, surroundings: &Surroundings) -> Diagnostic {
    let here = site.place.as_ref().map_or("", Place::text);
    let text = match error {
        Error::ErrorRuntime(value, _) if value.is_unit() => "the script gave up with `throw`".into(),
        Error::ErrorRuntime(value, _) if value.is_string() => value.to_string(),
        Error::ErrorRuntime(value, _) => {
            format!("the script threw {}", crate::script::values::brief(surroundings.engine, value))
        }
        Error::ErrorVariableNotFound(name, _) => names::unknown_variable(name, site, surroundings),
        Error::ErrorFunctionNotFound(signature, _) => calls::no_such_call(signature, site, surroundings),
        Error::ErrorDotExpr(message, _) if message.contains("property") => {
            names::unknown_property(message, site, surroundings)
        }
        Error::ErrorPropertyNotFound(name, _) => names::unknown_key(name, site, surroundings),
        Error::ErrorIndexNotFound(key, _) => names::unknown_key(&key.to_string(), site, surroundings),
        Error::ErrorModuleNotFound(name, _) => {
            format!(
                "nothing has been imported as `{name}`\n\
                 Built-in functions need no prefix. For a file of your own:\n  \
                 import \"{name}\" as {name};"
            )
        }
        Error::ErrorMismatchDataType(wanted, actual, _)
        | Error::ErrorMismatchOutputType(wanted, actual, _) => wrong_type(wanted, actual, here),
        Error::ErrorArrayBounds(length, index, _) => out_of_range("array", "item", *length, *index),
        Error::ErrorStringBounds(length, index, _) => out_of_range("text", "character", *length, *index),
        Error::ErrorBitFieldBounds(..) => "this is a whole number, not an array\n\
                                           Check whether there is one pair of square brackets too many."
            .into(),
        Error::ErrorIndexingType(types, _) => not_indexable(types),
        Error::ErrorFor(_) => not_a_sequence(site, surroundings),
        Error::ErrorAssignmentToConstant(name, _) => constant(if name.is_empty() { here } else { name }),
        Error::ErrorNonPureMethodCallOnConstant(name, _) => {
            let changed = site.place.as_ref().and_then(Place::receiver).unwrap_or("this");
            constant(changed) + if name == "step" { " Or use after(1), which gives a new grid." } else { "" }
        }
        Error::ErrorArithmetic(message, _) => arithmetic(message),
        Error::ErrorStackOverflow(_) => return super::ending(Ending::TooDeep).at(site.place.clone()),
        Error::ErrorUnboundThis(_) => "`this` has no value here\n\
                                       It is only set when a function is called with a dot, as in \
                                       g.my_function()."
            .into(),
        Error::ErrorDataRace(..) => "a closure cannot use a variable while that variable is being changed\n\
                                     Give the closure a copy to look at:\n  \
                                     let before = items;\n  \
                                     items.retain(|item| item > before[0]);"
            .into(),
        other => {
            let message = other.to_string();
            lowercase_start(message.rsplit_once(" (line ").map_or(&message, |(start, _)| start))
        }
    };
    Diagnostic::error(text).at(site.place.clone())
}

/// Rhai does not say what the loop was given, and the variable may be gone by now.
fn not_a_sequence(site: &Site, surroundings: &Surroundings) -> String {
    let Some(place) = &site.place else { return NOT_A_SEQUENCE.into() };
    let name = place.text();
    let is_variable = place.after().trim_start().starts_with('{');
    match surroundings.scope.get(name).filter(|_| is_variable && site.function.is_none()) {
        Some(value) if !value.is_map() => NOT_A_SEQUENCE.into(),
        known if known.is_some() || place.before().contains(&format!("{name} = #{{")) => keys_of(name),
        _ => format!("{NOT_A_SEQUENCE}\nFor a map, go through map.keys()."),
    }
}

pub fn keys_of(map: &str) -> String {
    format!(
        "a `for` loop cannot go through a map itself\nGo through its keys:\n  for key in {map}.keys() {{ print({map}[key]); }}"
    )
}

fn wrong_type(wanted: &str, actual: &str, here: &str) -> String {
    // Our own functions say what they wanted in words; Rhai gives the name of a type.
    if wanted.contains(' ') {
        let why = if actual.starts_with("nothing") { format!("\n{WHY_NOTHING}") } else { String::new() };
        return match help::entry(here) {
            Some(entry) => {
                format!("`{here}` needs {wanted}, but got {actual}{why}\n{}", calls::usage(&entry.usage))
            }
            None => format!("this needs {wanted}, but got {actual}{why}"),
        };
    }
    match (wanted, actual) {
        ("bool", "i64" | "f64") => NOT_A_CONDITION.into(),
        ("bool", _) => format!(
            "a condition must be true or false, but this is {}\n\
             Compare it with something, using ==, != , < or >.",
            type_in_words(actual)
        ),
        ("i64", "f64") => "a whole number is needed here, but this is a decimal number\n\
                           Turn it into one with to_int(), as in x.to_int()."
            .into(),
        _ => format!("{} is needed here, but this is {}", type_in_words(wanted), type_in_words(actual)),
    }
}

fn out_of_range(what: &str, part: &str, length: usize, index: i64) -> String {
    match length {
        0 => format!(
            "there is no index {index}, because the {what} is empty\n\
             Add to it with push, as in items.push(5)."
        ),
        _ => format!(
            "index {index} is outside the {what}\nIt has {}, so its indices go from 0 to {}.",
            counted(length as u64, part),
            length - 1
        ),
    }
}

/// `types` is like "Grid [f64]".
fn not_indexable(types: &str) -> String {
    let target = types.split(" [").next().unwrap_or(types);
    if target == "Grid" {
        return "a row or a column is given by its number, not by text\n\
                Write the row and then the column, as in g[2][3]."
            .into();
    }
    let advice = match target {
        "()" => WHY_NOTHING,
        "Cell" => "A cell's position is in cell.row and cell.col.",
        _ => "They work on arrays, text, maps and grids. Check whether there is one pair too many.",
    };
    format!("square brackets cannot be used on {}\n{advice}", type_in_words(target))
}

fn arithmetic(message: &str) -> String {
    let sum = message.split_once(": ").map_or(String::new(), |(_, sum)| format!(" ({sum})"));
    match message.to_lowercase() {
        lower if lower.contains("by zero") => {
            format!("cannot divide by zero{sum}\nCheck the number first, with an `if`.")
        }
        lower if lower.contains("overflow") || lower.contains("too large") => {
            format!(
                "the result is too large for a whole number{sum}\n\
                 Whole numbers end at about 9 * 10**18. Decimal numbers, such as 2.0 ** 100, go much \
                 further."
            )
        }
        lower if lower.contains("parsing") => format!(
            "{} is not a number\nThe text must hold only the number, as in parse_int(\"42\").",
            quoted(message.split('\'').nth(1).unwrap_or_default())
        ),
        lower if lower.contains("negative") && sum.contains("**") => {
            format!("a whole number cannot have a negative power{sum}\nUse a decimal number: 2.0 ** -1.")
        }
        _ => lowercase_start(message),
    }
}
