//! `help`, completion and `docs/reference.md`, all made from the doc comments in `api/`.
//!
//! A comment has three parts: the ways to call the function, each in backticks; a description whose
//! first sentence can stand alone; and an example, in which `// => 5` states a line's value. A way to
//! call it is followed by `(changes)` or `(makes)` if it has that `Effect`.

pub mod standard;
#[cfg(test)]
mod tests;
mod topics;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::base::syntax::is_name_character;
use crate::base::text::{did_you_mean, quoted, simplified};
use crate::world::library::{self, KINDS, PATTERNS};
use topics::TOPICS;

const LANGUAGE: &str = include_str!("../../../docs/rhai.md");

/// What a call does with the value before its dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Reads,
    /// Gives a new one like it, and leaves it alone.
    Makes,
    /// Changes it, and gives something too.
    Takes,
    /// Changes it, and gives nothing back.
    Changes,
}

impl Effect {
    pub fn leaves_alone(self) -> bool {
        matches!(self, Self::Reads | Self::Makes)
    }
}

pub struct Entry {
    /// The first is the one that it is listed under.
    pub names: Vec<String>,
    pub topic: &'static str,
    pub usage: Vec<String>,
    /// One for each form of `usage`.
    effects: Vec<Effect>,
    /// The description and the example, in Markdown.
    pub body: String,
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    for topic in &TOPICS {
        let lines: Vec<&str> =
            topic.source.lines().skip_while(|line| *line != "#[export_module]").map(str::trim).collect();
        let comments = lines.split(|line| !line.starts_with("///"));
        let start = entries.len();
        entries.extend(comments.filter_map(|comment| Entry::parse(topic.name, comment)));
        entries[start..].sort_by_key(|entry: &Entry| {
            (!entry.names[0].starts_with(is_name_character), entry.names.clone())
        });
    }
    entries
});

impl Entry {
    pub fn is_for_grids(&self) -> bool {
        self.usage.iter().all(|form| form.starts_with("g."))
    }

    fn parse(topic: &'static str, comment: &[&str]) -> Option<Self> {
        let lines =
            comment.iter().map(|line| line.trim_start_matches('/').strip_prefix(' ').unwrap_or_default());
        let text = lines.collect::<Vec<_>>().join("\n");
        let (forms, body) = text.split_once("\n\n")?;
        let usage: Vec<String> = forms.split('`').skip(1).step_by(2).map(str::to_owned).collect();
        let effect = |after: &str| match after.trim_matches([' ', ',']) {
            "(changes)" => Effect::Changes,
            "(makes)" => Effect::Makes,
            _ => Effect::Reads,
        };
        let effects = forms.split('`').skip(2).step_by(2).map(effect).collect();
        let mut names: Vec<String> = usage.iter().map(|form| name_in(form).to_owned()).collect();
        names.dedup();
        (!names.is_empty()).then(|| Self { names, topic, usage, effects, body: body.trim().to_owned() })
    }

    pub fn summary(&self) -> String {
        let text = self.body.split("\n\n").next().unwrap_or_default().replace('\n', " ");
        text.split_inclusive(". ").next().unwrap_or_default().trim().to_owned()
    }

    /// The form that has so many arguments between its parentheses.
    pub fn form_with(&self, count: usize) -> Option<&str> {
        let arguments = |form: &str| {
            form.split_once('(')
                .map(|(_, rest)| if rest.starts_with(')') { 0 } else { rest.split(',').count() })
        };
        self.usage
            .iter()
            .map(String::as_str)
            .find(|form| arguments(form).or(form.contains('.').then_some(0)) == Some(count))
    }

    /// A call that works, with `given` as its first values and usual ones for the rest.
    pub fn example_call(&self, name: &str, given: &str) -> String {
        let mut given: Vec<&str> = given.split(',').map(str::trim).collect();
        let form = self.usage.iter().find(|form| name_in(form) == name).unwrap_or(&self.usage[0]);
        let receiver = if form.split('(').next().is_some_and(|start| start.contains('.')) {
            format!("{}.", given.remove(0))
        } else {
            String::new()
        };
        let Some((_, parameters)) = form.split_once('(') else { return format!("{receiver}{name}") };
        let parameters =
            parameters.trim_end_matches(')').split(", ").filter(|parameter| !parameter.is_empty());
        let usual = |parameter| match parameter {
            "generations" => "30",
            "row" | "col" | "seed" => "1",
            "rows" | "cols" => "12",
            "density" => "0.35",
            other => other,
        };
        let missing: Vec<&str> = parameters.skip(given.len()).map(usual).collect();
        format!("{receiver}{name}({})", [given, missing].concat().join(", "))
    }

    fn markdown(&self) -> String {
        format!(
            "{}\n\n{}\n",
            self.usage.iter().map(|form| format!("`{form}`")).collect::<Vec<_>>().join("  \n"),
            self.body
        )
    }
}

/// `step` in `g.step(n)`, `rule` in `g.rule = name`, `+` in `a + b`, `[]` in `g[row][col]`.
pub fn name_in(form: &str) -> &str {
    let first = form.split(['(', ' ']).next().unwrap_or(form);
    match form.split(' ').nth(1) {
        _ if first.contains('[') => "[]",
        Some(operator) if !first.contains('.') && !form[first.len()..].starts_with('(') => operator,
        _ => first.rsplit('.').next().unwrap_or(first),
    }
}

pub fn entry(name: &str) -> Option<&'static Entry> {
    let name = name.replace("neighbours", "neighbors");
    ENTRIES.iter().find(|entry| entry.names.contains(&name))
}

/// The one whose summary has the words of a name such as `standard_deviation`, if only one has.
pub fn described_as(name: &str) -> Option<&'static Entry> {
    let phrase = format!(" {}", name.replace('_', " "));
    let mut matching = ENTRIES.iter().filter(|entry| entry.summary().contains(&phrase));
    matching.next().filter(|_| name.len() > 5 && matching.next().is_none())
}

/// Of a built-in function that the help knows. Where two share a name, the stronger.
pub fn effect(name: &str) -> Option<Effect> {
    static EFFECTS: LazyLock<BTreeMap<&str, Effect>> = LazyLock::new(|| {
        let ours = ENTRIES
            .iter()
            .flat_map(|entry| entry.usage.iter().map(String::as_str).zip(entry.effects.iter().copied()));
        let forms = ours.chain(standard::FORMS.iter().map(|&(form, effect, _)| (form, effect)));
        let mut effects: Vec<_> = forms.map(|(form, effect)| (name_in(form), effect)).collect();
        effects.sort_unstable();
        effects.into_iter().collect()
    });
    EFFECTS.get(name).copied()
}

pub fn takes_closure(name: &str) -> bool {
    standard::named(name).any(|(form, _)| form.contains('|'))
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no help on {}\n{}help() lists the topics and their functions.",
    quoted(.0), did_you_mean(.0, subjects())
)]
pub struct NoHelp(String);

/// Everything that `on` takes, but for the patterns.
pub fn subjects() -> impl Iterator<Item = &'static str> {
    let functions = ENTRIES.iter().flat_map(|entry| &entry.names).map(String::as_str);
    let standard = standard::FORMS.iter().map(|(form, ..)| name_in(form));
    functions.chain(standard).chain(TOPICS.iter().map(|topic| topic.name)).chain(["language"])
}

/// In Markdown, as are the others.
pub fn overview() -> String {
    let row = |topic: &'static str| {
        let names = ENTRIES
            .iter()
            .filter(|entry| entry.topic == topic)
            .flat_map(|entry| &entry.names)
            .map(String::as_str);
        format!(
            "| {topic} | {} |\n",
            names.filter(|name| name.starts_with(is_name_character)).collect::<Vec<_>>().join(" ")
        )
    };
    format!(
        "`help(\"step\")` explains a function, `help(\"making\")` a topic, and `help(\"language\")` Rhai \
         itself.\n\n\
         | Topic | Functions |\n\
         |---|---|\n\
         {}",
        TOPICS.iter().map(|topic| row(topic.name)).collect::<String>()
    )
}

/// A function, a topic, a library pattern, or "language".
pub fn on(subject: &str) -> Result<String, NoHelp> {
    let name = name_in(subject.trim());
    let mut matching: Vec<String> = ENTRIES
        .iter()
        .filter(|known| {
            entry(name).is_some_and(|found| known.names[0] == found.names[0])
                || known.names.iter().any(|known| known == name)
        })
        .map(Entry::markdown)
        .collect();
    matching.extend(standard::named(name).map(|(form, meaning)| format!("`{form}`: {meaning}\n")));
    if !matching.is_empty() {
        return Ok(matching.join("\n"));
    }
    if ["language", "rhai"].contains(&simplified(subject).as_str())
        || crate::base::syntax::KEYWORDS.contains(&name)
    {
        return Ok(LANGUAGE.to_owned());
    }
    if let Some(topic) = TOPICS.iter().find(|topic| simplified(topic.name) == simplified(subject)) {
        let rows = ENTRIES
            .iter()
            .filter(|entry| entry.topic == topic.name)
            .map(|entry| format!("| {} | {} |\n", entry.names.join(", "), entry.summary()));
        return Ok(format!(
            "{}\n\n| Function | What it does |\n|---|---|\n{}",
            topic.introduction,
            rows.collect::<String>()
        ));
    }
    let pattern = library::find(subject).ok_or_else(|| NoHelp(subject.to_owned()))?;
    Ok(format!(
        "**{0}**: {1}\n\n```rhai\nanimate(load(\"{0}\"), 60)\n```",
        pattern.name(),
        pattern.description()
    ))
}

/// The library's names by kind.
pub fn pattern_list() -> String {
    let row = |kind: &str| {
        let names: Vec<&str> =
            PATTERNS.iter().filter(|pattern| pattern.kind() == kind).map(|pattern| pattern.name()).collect();
        format!("| {kind} | {} |\n", names.join(", "))
    };
    format!(
        "| Kind | Patterns |\n\
         |---|---|\n\
         {}\n\
         `load(\"pulsar\")` gives one, and `help(\"pulsar\")` says what it is.",
        KINDS.map(row).concat()
    )
}
