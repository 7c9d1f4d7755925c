//! `help`, completion and `docs/reference.md`, all made from the doc comments in `api/`.

mod entries;
pub mod standard;
#[cfg(test)]
mod tests;
mod topics;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::base::syntax::is_name_character;
use crate::base::text::{did_you_mean, quoted, simplified};
use crate::world::library::{self, KINDS, PATTERNS};
pub use entries::{ENTRIES, Entry, name_in};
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

pub fn entry(name: &str) -> Option<&'static Entry> {
    let name = name.replace("neighbours", "neighbors");
    ENTRIES.iter().find(|entry| entry.names.contains(&name.as_str()))
}

/// The one whose summary has the words of a name such as `standard_deviation`, if only one has.
pub fn described_as(name: &str) -> Option<&'static Entry> {
    let phrase = format!(" {}", name.replace('_', " "));
    let mut matching = ENTRIES.iter().filter(|entry| entry.summary().contains(&phrase));
    matching.next().filter(|_| name.len() > 5 && matching.next().is_none())
}

/// Of a built-in function that the help knows. Where two share a name, the stronger.
pub fn effect(name: &str) -> Option<Effect> {
    static EFFECTS: LazyLock<FxHashMap<&str, Effect>> = LazyLock::new(|| {
        let mut effects = FxHashMap::default();
        let standard = standard::FORMS.iter().map(|&(form, effect, _)| (form, effect));
        for (form, effect) in entries::forms().chain(standard) {
            let strongest = effects.entry(name_in(form)).or_insert(effect);
            *strongest = effect.max(*strongest);
        }
        effects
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
    let functions = ENTRIES.iter().flat_map(|entry| &entry.names).copied();
    let standard = standard::FORMS.iter().map(|(form, ..)| name_in(form));
    functions.chain(standard).chain(TOPICS.iter().map(|topic| topic.name)).chain(["language"])
}

/// In Markdown, as are the others.
pub fn overview() -> String {
    let row = |topic: &'static str| {
        let names =
            ENTRIES.iter().filter(|entry| entry.topic == topic).flat_map(|entry| &entry.names).copied();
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
            entry(name).is_some_and(|found| known.names[0] == found.names[0]) || known.names.contains(&name)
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
