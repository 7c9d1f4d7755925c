//! Rhai says "Function not found" for a wrong name, a wrong number of arguments, a wrong type and
//! a misused operator alike. This works out which it was.

use std::any::TypeId;
use std::collections::BTreeSet;

use rhai::Engine;

use super::habits::foreign_name;
use super::wording::WHY_NOTHING;
use super::{Site, Surroundings, is_closure, operators};
use crate::base::syntax::{is_name_character, open_brackets};
use crate::base::text::{counted, listed, nearest};
use crate::script::help;
use crate::script::source::Place;
use crate::script::values::ValueKind;

pub const WHERE_TO_LOOK: &str =
    "help() lists the built-in functions, and help(\"language\") those for arrays and text.";

/// Rhai handles these itself, so they are not among the engine's functions.
const KEYWORD_FUNCTIONS: [&str; 8] = [
    "type_of(x)",
    "closure.call(arguments)",
    "closure.curry(arguments)",
    "Fn(\"name\")",
    "eval(\"code\")",
    "is_def_var(\"name\")",
    "is_def_fn(\"name\", parameter_count)",
    "x.is_shared()",
];

/// A function or a property that is built in, ours or Rhai's.
pub struct Native {
    pub name: String,
    parameters: usize,
    first_type: Option<TypeId>,
    is_property: bool,
}

impl Native {
    fn all(engine: &Engine) -> Vec<Self> {
        engine.collect_fn_metadata(
            None,
            |function| {
                let metadata = function.metadata;
                let name = metadata.name.trim_start_matches("get$");
                name.chars().all(is_name_character).then(|| Self {
                    name: name.to_owned(),
                    parameters: metadata.num_params,
                    first_type: metadata.param_types.first().copied(),
                    is_property: name.len() < metadata.name.len(),
                })
            },
            true,
        )
    }

    /// What can follow a dot after a value of this type.
    pub fn members_of(kind: ValueKind, engine: &Engine) -> Vec<Self> {
        let id = kind.id();
        Self::all(engine).into_iter().filter(|function| id.is_some() && function.first_type == id).collect()
    }
}

/// With a `(` after those that are not properties.
pub fn member_names(kind: ValueKind, engine: &Engine) -> Vec<String> {
    let members = Native::members_of(kind, engine)
        .into_iter()
        .filter(|member| !["print", "debug", "to_debug"].contains(&member.name.as_str()));
    members.map(|member| if member.is_property { member.name } else { member.name + "(" }).collect()
}

/// Says how to get from a value to the one that has `name`, if that is only a step away.
pub fn one_step_away(name: &str, owner: ValueKind, receiver: &str, engine: &Engine) -> Option<String> {
    let (holder, whose, step) = match owner {
        ValueKind::Grid => {
            (ValueKind::Classification, "That is part of what classify finds out", "classify()")
        }
        ValueKind::Duel => (ValueKind::Grid, "That belongs to the duel's grid", "grid"),
        _ => return None,
    };
    let members = Native::members_of(holder, engine);
    let mut named = members.iter().filter(|member| member.name == name).peekable();
    named.peek()?;
    let arguments = if named.any(|member| member.is_property) { "" } else { "(...)" };
    Some(format!("{whose}:\n  {receiver}.{step}.{name}{arguments}"))
}

/// The properties of one of our types, if they are few.
pub fn what_it_has(owner: ValueKind, members: &[Native]) -> String {
    let properties: BTreeSet<&str> =
        members.iter().filter(|member| member.is_property).map(|member| member.name.as_str()).collect();
    match properties.len() {
        1..=16 if owner.is_ours() => format!("It has {}.", listed(properties, "and")),
        _ => WHERE_TO_LOOK.into(),
    }
}

pub fn usage(forms: &[impl std::borrow::Borrow<str>]) -> String {
    format!("It is used like this:\n  {}", forms.join("\n  "))
}

/// For one of Rhai's own functions, as it is used on that type of value if it can be.
fn standard_usage(name: &str, owner: ValueKind) -> String {
    let receiver = match owner {
        ValueKind::Array => "items.",
        ValueKind::Text => "text.",
        ValueKind::Map => "map.",
        _ => name,
    };
    let mut forms: Vec<String> = help::standard::named(name).map(|(form, _)| form.to_owned()).collect();
    if forms.iter().any(|form| form.starts_with(receiver)) {
        forms.retain(|form| form.starts_with(receiver));
    }
    if forms.is_empty() { WHERE_TO_LOOK.into() } else { usage(&forms) }
}

pub fn no_such_call(name: &str, types: Vec<ValueKind>, site: &Site, surroundings: &Surroundings) -> String {
    let place = site.place.as_ref();
    let written = place.map_or(name, |place| place.text());
    if name.contains("::") {
        return format!(
            "there is no `{name}`\nCheck its spelling, and its number of arguments, in the imported file."
        );
    }
    if !name.starts_with(is_name_character) || written == "in" {
        return operators::misuse(if written == "in" { written } else { name }, &types, place);
    }
    let is_method = place.is_some_and(|place| place.before().trim_end().ends_with('.'));
    let call = Call { name, types, is_method };
    let own: Vec<_> = surroundings.overloads(name).map(|(_, function)| function.parameters.clone()).collect();
    let natives = Native::all(surroundings.engine);
    let same_name: Vec<&Native> =
        natives.iter().filter(|function| function.name == name && !function.is_property).collect();
    if is_closure(name) && own.is_empty() && !surroundings.has_imported(name) {
        "this closure comes from a file that is not imported here\n\
         Import the file at the top of the script, and not inside a function or a block."
            .into()
    } else if is_closure(name) {
        format!(
            "this closure does not take {}\nCheck the names between its bars: |x| takes one, |a, b| two.",
            counted(call.types.len() as u64, "argument")
        )
    } else if !own.is_empty() && call.types.is_empty() && place.is_some_and(is_given_as_function) {
        format!(
            "`{name}()` runs the function, but the function itself is wanted here\nLeave out its parentheses."
        )
    } else if !own.is_empty() {
        call.misuse_of_own(&own)
    } else if call.types.first() == Some(&ValueKind::Nothing) && !same_name.is_empty() {
        let is_printed = is_method && place.is_some_and(|place| place.line_in_parts()[0].contains("print("));
        let is_after_print = is_printed
            && place.is_some_and(|place| {
                open_brackets(place.line_in_parts()[0]).iter().all(|opener| opener.text != "(")
            });
        let why = if is_after_print {
            "print gives nothing back. Move its closing parenthesis to the end of the line."
        } else {
            WHY_NOTHING
        };
        format!("`{name}` cannot be used on (), which is nothing\n{why}")
    } else if let Some(form) = KEYWORD_FUNCTIONS.iter().find(|form| help::name_in(form) == name) {
        format!("`{name}` cannot work with these arguments\n{}", usage(&[form.to_string()]))
    } else if same_name.is_empty() {
        call.unknown(&natives, surroundings)
    } else {
        call.misuse_of_native(&same_name, place.and_then(Place::receiver), surroundings.engine)
    }
}

fn is_given_as_function(place: &Place) -> bool {
    let before = place.before();
    let called = open_brackets(before).pop().map(|opener| &before[..opener.start]);
    called.is_some_and(|called| {
        ["make_rule", "animate", ".map", ".filter"].iter().any(|taker| called.ends_with(taker))
    })
}

struct Call<'a> {
    name: &'a str,
    /// With the value before the dot first, for a method.
    types: Vec<ValueKind>,
    is_method: bool,
}

impl Call<'_> {
    fn wrong_count(&self, mut counts: Vec<usize>) -> String {
        counts.sort_unstable();
        counts.dedup();
        let (given, most) = (self.types.len() - usize::from(self.is_method), counts.pop().unwrap_or(0));
        let last = match most {
            0 => "no arguments".into(),
            1 if counts.is_empty() => "1 argument".into(),
            _ => format!("{most} arguments"),
        };
        let allowed = listed(counts.iter().map(ToString::to_string).chain([last]), "or");
        format!(
            "`{}` takes {allowed}, but got {}",
            self.name,
            if given == 0 { "none".into() } else { given.to_string() }
        )
    }

    fn misuse_of_own(&self, overloads: &[Vec<String>]) -> String {
        let name = self.name;
        let forms: Vec<String> =
            overloads.iter().map(|parameters| format!("{name}({})", parameters.join(", "))).collect();
        if self.is_method && overloads.iter().any(|parameters| parameters.len() == self.types.len()) {
            return format!(
                "`{name}` is your own function, so it is not called with a dot\n{}",
                usage(&forms)
            );
        }
        format!("{}\n{}", self.wrong_count(overloads.iter().map(Vec::len).collect()), usage(&forms))
    }

    fn misuse_of_native(&self, overloads: &[&Native], receiver: Option<&str>, engine: &Engine) -> String {
        let (name, entry) = (self.name, help::entry(self.name));
        let owner = self.types.first().copied().unwrap_or(ValueKind::Other);
        let receiver = receiver.unwrap_or(if owner == ValueKind::Duel { "d" } else { "g" });
        let members = Native::members_of(owner, engine);
        let mut fitting: Vec<&Native> =
            members.iter().filter(|member| member.name == name && !member.is_property).collect();
        let fits_owner = !fitting.is_empty();
        if !fits_owner {
            fitting = overloads.to_vec();
        }
        let is_ours =
            |entry: &&help::Entry| !fits_owner || owner.is_ours() || entry.usage[0].starts_with(name);
        let is_for_grids = entry.is_some_and(help::Entry::is_for_grids);
        if let Some(entry) =
            entry.filter(|_| is_for_grids && !self.is_method && !fits_owner && owner != ValueKind::Array)
        {
            return format!(
                "`{name}` belongs to a grid, so it comes after the grid's name and a dot\n{}",
                usage(&entry.usage)
            );
        }
        let forms = entry.map_or(&[][..], |entry| &entry.usage);
        if !self.is_method && !forms.is_empty() && forms.iter().all(|form| form.starts_with("around.")) {
            return format!("`{name}` needs `around.` in front of it\n{}", usage(forms));
        }
        let advice = match name {
            "print" if self.types.len() > 1 => "Put the pieces into one text with backticks:\n  \
                                                print(`generation ${n} has ${cells} cells`);"
                .into(),
            "range" => "To count from 0 to 9, write 0..10:\n  for i in 0..10 { ... }".into(),
            _ if owner == ValueKind::Range
                && !fits_owner
                && help::standard::named(name).any(|(form, _)| form.starts_with("items.")) =>
            {
                format!("Make an array of its numbers first:\n  (1..=9).to_array().{name}(...)")
            }
            "set" | "get" if owner == ValueKind::Grid => "A cell is reached by two indices:\n  g[row][col] = 1;".into(),
            "get" if self.types.len() == 3 => {
                "For a value to fall back on, use ??:\n  map.get(key) ?? 0".into()
            }
            "max" | "min" if owner == ValueKind::Array && self.types.len() > 1 => format!(
                "{}\nTo go by something other than the items themselves, map them first:\n  items.map(|item| item.population).{name}()",
                usage(&[format!("items.{name}()"), format!("{name}(a, b)")])
            ),
            "len" if owner == ValueKind::Grid => {
                "A board has rows and cols, and any grid has a population. For code that expects an array of rows, give it g.to_array().".into()
            }
            "len" if owner == ValueKind::Whole => {
                "A number has no length. To count its digits, make text of it first:\n  let text = `${n}`;\nIf it is the number of a row, write cells[r].len().".into()
            }
            "push" if owner == ValueKind::Map => "A map keeps each value under a key:\n  cache[key] = value;".into(),
            "sqrt" if owner == ValueKind::Array => "It takes one number. For the number of items, write items.len().".into(),
            _ if owner == ValueKind::Array && is_for_grids && !fits_owner => {
                format!("The built-in `{name}` is for a grid, and not for an array. board(cells) makes a grid of an array of rows.")
            }
            _ if !fits_owner
                && let Some(advice) = one_step_away(name, owner, receiver, engine) =>
            {
                advice
            }
            "population" if self.types.len() == 2 => {
                format!("For one in each generation, add an s:\n  {receiver}.populations(100)")
            }
            "append" if owner == ValueKind::Array => foreign_name(name).unwrap_or_default().into(),
            "int" | "float" if owner != ValueKind::Rng => {
                return format!(
                    "there is no function called `{name}` for {}\n{}",
                    owner,
                    foreign_name(name).unwrap_or_default()
                );
            }
            _ if self.types.contains(&ValueKind::Nothing) => WHY_NOTHING.into(),
            _ if self.is_method && !fits_owner && owner == ValueKind::Function => {
                format!("Run the function first, with its own parentheses before the dot:\n  my_function(...).{name}()")
            }
            _ if self.is_method && !fits_owner && entry.is_none() => {
                "Check what comes before the dot, for example with print(type_of(x)).".into()
            }
            _ if self.is_method && !fits_owner && owner == ValueKind::Text => {
                "load(name) gives the grid for a name, and parse(text) for a drawing. Close their ) before the dot.".into()
            }
            _ if owner == ValueKind::Whole
                && fitting.iter().any(|function| function.parameters == self.types.len())
                && !Native::members_of(ValueKind::Decimal, engine)
                    .iter()
                    .all(|member| member.name != name)
                && !fits_owner =>
            {
                format!("It works on decimal numbers: write 2.0 for 2, or n.to_float().{name}().")
            }
            _ => {
                entry.filter(is_ours).map_or_else(|| standard_usage(name, owner), |entry| usage(&entry.usage))
            }
        };
        let skipped = usize::from(self.is_method);
        let message = if self.is_method && !fits_owner {
            format!("`{name}` cannot be used on {}", owner)
        } else if fitting.iter().all(|function| function.parameters != self.types.len()) {
            self.wrong_count(
                fitting.iter().map(|function| function.parameters.saturating_sub(skipped)).collect(),
            )
        } else {
            format!("`{name}` cannot work with {}", listed(&self.types[skipped..], "and"))
        };
        format!("{message}\n{advice}")
    }

    fn unknown(&self, natives: &[Native], surroundings: &Surroundings) -> String {
        let name = self.name;
        let members = self
            .types
            .first()
            .map(|&owner| Native::members_of(owner, surroundings.engine))
            .unwrap_or_default();
        let own =
            surroundings.functions.keys().map(|(name, _)| name.as_str()).filter(|name| !is_closure(name));
        let candidates = if self.is_method { &members[..] } else { natives };
        let similar = nearest(
            name,
            own.chain(candidates.iter().map(|function| function.name.as_str())).chain(["type_of"]),
        );
        let advice = match (foreign_name(name), similar) {
            _ if surroundings.scope.get(name).is_some_and(|value| value.is_fnptr()) => {
                format!("`{name}` is a variable that holds a closure. Run it with {name}.call(...)")
            }
            _ if surroundings.scope.contains(name) => {
                format!("`{name}` is a variable. For an index, use square brackets: {name}[0]")
            }
            (_, Some(similar)) if similar.eq_ignore_ascii_case(name) => {
                format!("Did you mean `{similar}`? Capital letters matter.")
            }
            _ if name == "next" && self.types.len() == 2 && !self.is_method => {
                "A function from an earlier lesson is yours only once you have passed its task. Write its test here instead.".into()
            }
            (Some(advice), _) => advice.into(),
            (_, Some(similar)) if let Some(entry) = help::entry(similar) => {
                format!("Did you mean `{similar}`? {}", usage(&entry.usage))
            }
            (_, Some(similar)) => format!("Did you mean `{similar}`?"),
            _ if let Some(entry) = help::described_as(name) => {
                format!("Did you mean `{}`? {}", entry.names[0], usage(&entry.usage))
            }
            _ => WHERE_TO_LOOK.into(),
        };
        match self.types.first().filter(|_| self.is_method) {
            Some(owner) => format!("{} has no function called `{name}`\n{advice}", owner),
            None => format!("there is no function called `{name}`\n{advice}"),
        }
    }
}
