//! Explains a variable, a property or a key that does not exist.

use rhai::Map;

use super::calls::{self, Native};
use super::habits::foreign_name;
use super::wording::WHY_NOTHING;
use super::{Site, Surroundings, is_closure};
use crate::base::syntax::{self, Kind};
use crate::base::text::{listed, nearest, quoted};
use crate::script::help;
use crate::script::source::Place;
use crate::script::values::ValueKind;
use crate::world::grid::Grid;
use crate::world::{format, library};

const FILE_ENDINGS: [&str; 6] = [".txt", ".csv", ".rle", ".png", ".gif", ".svg"];

pub fn unknown_variable(name: &str, site: &Site, surroundings: &Surroundings) -> String {
    let (before, after) =
        site.place.as_ref().map_or(("", ""), |place| (place.before(), place.after().trim_start()));
    let is_declared_in = |code: &str| declares(code, name);
    let function = site.function.filter(|(function, _)| !is_closure(function));
    if let Some((function, details)) = function.filter(|_| surroundings.scope.contains(name)) {
        let parameters = details.parameters.iter().map(String::as_str);
        let advice = if surroundings.asked_for.contains(function) {
            let own = format!("For a variable of its own, put `let {name} = ...;` inside it.");
            let is_a_grid = surroundings.scope.get(name).is_some_and(|value| value.is::<Grid>());
            match &details.parameters[..] {
                [] => own,
                all if is_a_grid && all.iter().any(|parameter| parameter == "g") => {
                    format!("It must work on any grid that it is given, so write `g` in place of `{name}`.")
                }
                [only] => format!("If you mean the value that it is given, write `{only}`. {own}"),
                several => {
                    format!(
                        "It is given {}. {own}",
                        listed(several.iter().map(|name| format!("`{name}`")), "and")
                    )
                }
            }
        } else {
            format!(
                "Pass `{name}` in:\n  fn {function}({}) {{ ... }}",
                parameters.chain([name]).collect::<Vec<_>>().join(", ")
            )
        };
        return format!(
            "the function `{function}` cannot see `{name}`, which was made outside it\n\
             A function sees only its own parameters. {advice}"
        );
    }
    let in_reach = surroundings.scope.iter_raw().map(|(name, ..)| name).filter(|_| function.is_none());
    let written = syntax::significant(before)
        .filter(|token| token.kind == Kind::Name && !before[token.span().end..].starts_with('('))
        .map(|token| token.text);
    // A name on this very line may be just as unknown.
    let earlier_lines = &before[..before.rfind(['\n', ';', '{']).unwrap_or(0)];
    let written = written.filter(|known| earlier_lines.contains(known));
    let similar = nearest(name, in_reach.chain(written).filter(|known| *known != name));
    let suggestion = similar.map(|similar| format!("Did you mean `{similar}`? ")).unwrap_or_default();
    let is_function = surroundings.overloads(name).next().is_some()
        || help::entry(name).is_some_and(|entry| entry.usage[0].starts_with(name));
    let advice = match name {
        _ if let Some(so_far) = unfinished_let(before, name) => match so_far.contains('\n') {
            true => {
                format!("The `let {name}` above has no ; at its end, so this line is read as part of it.")
            }
            false => format!(
                "The `let` that makes `{name}` cannot use it yet. Is a ; missing, or is another name meant?"
            ),
        },
        _ if before.strip_suffix('<').is_some_and(|text| text.trim_end().ends_with('"')) => {
            "This comes after the quote that closes the text. If it is part of the text, move that quote to after it.".into()
        }
        _ if is_declared_in(before) => "It was made inside braces, and is gone once they close. Make it \
                                        before the { with `let`, and only change it inside."
            .into(),
        _ if after.starts_with('=') && !after.starts_with("==") => {
            format!("{suggestion}To make a new variable, start with `let`:\n  let {name} = ...;")
        }
        _ if let Some(advice) = foreign_name(name).filter(|_| {
            similar.is_none() && !["count", "size", "length", "next", "time"].contains(&name)
        }) =>
        {
            advice.into()
        }
        _ if name.len() > 1 && name.chars().all(|cell| cell == 'O') => {
            "A drawing is text, so give it to parse, with \\n between its rows:\n  parse(\"OOO\\n.O.\")"
                .into()
        }
        "O" | "o" => "That is a letter. For the number zero, type 0.".into(),
        "dead"
            if function.is_some_and(|(_, details)| details.parameters.iter().any(|name| name == "alive")) =>
        {
            "A cell is dead when it is not alive. `!` means \"not\": !alive".into()
        }
        _ if before.ends_with("with_rule(") => format!(
            "A rule is text, so all of it goes in quotes: with_rule(\"{name}{}\")",
            after.split(')').next().unwrap_or_default()
        ),
        _ if name.strip_prefix(['B', 'b']).is_some_and(|births| births.chars().all(char::is_numeric))
            && after.starts_with("/S") =>
        {
            let rest = after.split(|symbol: char| symbol != '/' && !symbol.is_alphanumeric()).next();
            format!("A rule is text, so all of it goes in quotes: \"{name}{}\"", rest.unwrap_or_default())
        }
        _ if let Some(ending) = FILE_ENDINGS.iter().find(|ending| after.starts_with(*ending)) => {
            format!("A file's name is text, so all of it goes in quotes: \"{name}{ending}\"")
        }
        _ if library::find(name).is_some() && before.ends_with("load(") => {
            format!("A pattern's name is text, so it goes in quotes: load(\"{name}\")")
        }
        _ if name.starts_with('x') && name.contains('_') && format::read(name, None).is_ok() => {
            format!("If it is a pattern's apgcode, read it with parse(\"{name}\").")
        }
        _ if is_declared_in(after) => "It is made further down. Move its `let` above this line.".into(),
        _ if similar.is_some_and(|similar| similar.eq_ignore_ascii_case(name)) => {
            format!("{suggestion}Capital letters matter.")
        }
        _ if let Some(entry) = help::entry(name).filter(|entry| entry.usage[0].starts_with("g.")) => {
            let form = entry.usage.iter().find(|form| help::name_in(form) == name).unwrap_or(&entry.usage[0]);
            format!(
                "{suggestion}`{name}` belongs to a grid, so it comes after the grid's name and a dot:\n  {form}"
            )
        }
        _ if similar.is_some() => format!("{suggestion}If not, make it first, with `let`."),
        "player" | "moves" | "winner"
            if function.is_some_and(|(_, details)| details.parameters.iter().any(|name| name == "d")) =>
        {
            format!("A duel has one, which comes after the duel's name and a dot: d.{name}")
        }
        _ if library::find(name).is_some() => {
            format!("To use the pattern, load it first:\n  let {name} = load(\"{name}\");")
        }
        _ if is_function => format!("`{name}` is a function, so it needs parentheses: {name}(...)"),
        "ans" => "`ans` is the last value that the prompt showed, and there has not been one yet.".into(),
        _ if let Some(counter) = site.place.as_ref().and_then(unused_counter) => {
            format!(
                "The loop's variable is `{counter}`. If you mean that, write it here. If not, make `{name}` first, with `let`."
            )
        }
        _ if let Some((_, details)) = function.filter(|(_, details)| !details.parameters.is_empty()) => {
            format!(
                "This function is given {}. For a variable of its own, put `let {name} = ...;` inside it. If it is \
             meant as text, put it in quotes: \"{name}\".",
                listed(details.parameters.iter().map(|name| format!("`{name}`")), "and")
            )
        }
        _ => format!(
            "Make it first, with `let {name} = ...;`. If it is meant as text, put it in quotes: \"{name}\"."
        ),
    };
    format!("there is no variable called `{name}`\n{advice}")
}

fn declares(code: &str, name: &str) -> bool {
    let words: Vec<&str> = syntax::significant(code).map(|token| token.text).collect();
    words.windows(2).any(|pair| ["let", "const", "for"].contains(&pair[0]) && pair[1] == name)
}

/// What follows `let name`, if `before` ends in the middle of that statement.
fn unfinished_let<'a>(before: &'a str, name: &str) -> Option<&'a str> {
    let words: Vec<_> = syntax::significant(before).collect();
    let start = words.windows(2).rposition(|pair| pair[0].text == "let" && pair[1].text == name)?;
    let is_open = words[start..].iter().all(|word| ![";", "{", "}"].contains(&word.text));
    let is_first = !declares(&before[..words[start].start], name);
    (is_open && is_first).then(|| &before[words[start].start..])
}

/// The variable of a `for` loop that `place` is in, if nothing uses it.
fn unused_counter(place: &Place) -> Option<&str> {
    let before = place.before();
    let uses = |name| syntax::significant(&place.source.text).filter(|token| token.text == name).count();
    syntax::open_brackets(before).iter().rev().filter(|opener| opener.text == "{").find_map(|opener| {
        let heading = before[..opener.start].rsplit(['{', '}', ';', '\n']).next()?;
        let counter = heading.trim_start().strip_prefix("for ")?.split_once(" in ")?.0.trim();
        Some(counter).filter(|&counter| uses(counter) == 1 && !counter.starts_with('_'))
    })
}

pub fn unknown_property(
    name: &str,
    owner: ValueKind,
    is_being_set: bool,
    site: &Site,
    surroundings: &Surroundings,
) -> String {
    let receiver = site.place.as_ref().and_then(Place::receiver).unwrap_or("value");
    if owner == ValueKind::Nothing {
        return format!("cannot get `{name}` from (), which is nothing\n{WHY_NOTHING}");
    }
    let members = Native::members_of(owner, surroundings.engine);
    if is_being_set && members.iter().any(|member| member.name == name) {
        let advice = match owner {
            ValueKind::Grid => {
                "It follows from the cells. Of a grid, only rule, edge and generation can be set; \
                 on_board(rows, cols) gives another size."
            }
            _ => "Copy it into a variable of your own, and change that.",
        };
        return format!("the `{name}` of {owner} cannot be set\n{advice}");
    }
    let is_inside_it = site.function.is_some_and(|(function, _)| function == name);
    if is_inside_it && members.iter().all(|member| member.name != name) {
        return format!(
            "{owner} has no `{name}`\nThat is the function which you are writing, so it must work that out itself."
        );
    }
    if members.iter().any(|member| member.name == name) || surroundings.overloads(name).next().is_some() {
        let usage = help::entry(name).map(|entry| format!("\n{}", calls::usage(&entry.usage)));
        return format!(
            "`{name}` is a function, so it needs parentheses{}",
            usage.unwrap_or(format!("\nWrite {receiver}.{name}()"))
        );
    }
    let advice = match (nearest(name, members.iter().map(|member| member.name.as_str())), foreign_name(name))
    {
        _ if owner == ValueKind::Array && ["height", "width", "rows", "cols"].contains(&name) => {
            format!("An array of rows has {receiver}.len() rows, and {receiver}[0].len() columns.")
        }
        _ if owner == ValueKind::Grid && library::find(name).is_some() => {
            format!("To count the objects of one kind, take a census:\n  g.census().{name}")
        }
        _ if owner == ValueKind::Classification && ["up", "left"].contains(&name) => {
            "It has `down` and `right`, which are negative for up and left.".into()
        }
        _ if owner == ValueKind::Grid && ["columns", "column"].contains(&name) => {
            format!("It is written short: {receiver}.cols")
        }
        _ if owner == ValueKind::Cell && ["age", "team"].contains(&name) => {
            format!(
                "A cell from g.cells is only a position. Ask the grid:\n  g.{name}({receiver}.row, {receiver}.col)"
            )
        }
        _ if owner == ValueKind::Cell => "A cell has row and col.".into(),
        (Some(similar), _) if similar.eq_ignore_ascii_case(name) => {
            format!("Did you mean `{similar}`? Capital letters matter.")
        }
        (_, Some(advice)) => advice.into(),
        _ if let Some(advice) = calls::one_step_away(name, owner, receiver, surroundings.engine) => advice,
        (Some(similar), _) => format!("Did you mean `{similar}`?"),
        _ => calls::what_it_has(owner, &members),
    };
    format!("{owner} has no `{name}`\n{advice}")
}

pub fn unknown_key(key: &str, site: &Site, surroundings: &Surroundings) -> String {
    let variable =
        site.place.as_ref().and_then(Place::receiver).and_then(|name| surroundings.scope.get(name));
    let known = variable
        .filter(|_| site.function.is_none())
        .and_then(|value| value.read_lock::<Map>())
        .filter(|map| (1..=12).contains(&map.len()));
    let keys = known.map(|map| format!("Its keys are {}. ", listed(map.keys(), "and"))).unwrap_or_default();
    let [before, _, after] = site.place.as_ref().map(Place::line_in_parts).unwrap_or_default();
    let is_a_variable = before.ends_with('.')
        && (site.place.as_ref().is_some_and(|place| declares(place.before(), key))
            || site.function.is_some_and(|(_, details)| details.parameters.iter().any(|name| name == key)));
    let dotted = (site.place.as_ref().and_then(Place::receiver).unwrap_or("map"), quoted(key));
    let (map, written) = site.place.as_ref().and_then(indexing).unwrap_or(dotted);
    let advice = match () {
        () if is_a_variable => {
            format!("After a dot, {key} is the key itself. For the text in the variable, write {map}[{key}].")
        }
        () if after.contains("??") => format!(
            "A missing key is an error before ?? is reached. Ask with get, which gives () instead:\n  \
             ({map}.get({written}) ?? 0)"
        ),
        () => format!("To ask first, write: if {written} in {map} {{ ... }}"),
    };
    format!("the map has no key {}\n{keys}{advice}", quoted(key))
}

/// The `counts` and the `key` of `counts[key]`, from a place at the start of the key.
fn indexing(place: &Place) -> Option<(&str, String)> {
    let before = place.before().trim_end().strip_suffix('[')?;
    let map =
        &before[before.trim_end_matches(|symbol| syntax::is_name_character(symbol) || symbol == '.').len()..];
    let key = place.source.text[place.span.start..].split_once(']')?.0;
    (map.starts_with(syntax::is_name_character) && !key.contains(['[', '\n'])).then(|| (map, key.to_owned()))
}
