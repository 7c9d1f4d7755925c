//! Reads the doc comments in `api/`.
//!
//! A comment has three parts: the ways to call the function, each in backticks; a description whose
//! first sentence can stand alone; and an example, in which `// => 5` states a line's value. A way to
//! call it is followed by `(changes)` or `(makes)` if it has that `Effect`.
//!
//! Nearly every script needs the first part before it starts, so the rest is passed over until it is shown.

use std::sync::LazyLock;

use memchr::memmem;

use super::Effect;
use super::topics::{TOPICS, Topic};
use crate::base::syntax::is_name_character;

/// How a comment starts in an exported module, which is after an empty line or the module's own.
const START: &str = "\n    /// `";
const END_OF_PARAGRAPH: &str = "\n    ///\n";

pub struct Entry {
    /// The first is the one that it is listed under.
    pub names: Vec<&'static str>,
    pub topic: &'static str,
    pub usage: Vec<&'static str>,
    /// The source, from the description on.
    rest: &'static str,
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    for topic in &TOPICS {
        let start = entries.len();
        entries.extend(comments(topic).map(|(first, rest)| {
            let usage = Vec::from_iter(forms_in(first).map(|(form, _)| form));
            let mut names = Vec::from_iter(usage.iter().map(|form| name_in(form)));
            names.dedup();
            Entry { names, topic: topic.name, usage, rest }
        }));
        entries[start..]
            .sort_by_key(|entry: &Entry| (!entry.names[0].starts_with(is_name_character), entry.names[0]));
    }
    entries
});

/// The first paragraph of each, and the source that follows it.
fn comments(topic: &Topic) -> impl Iterator<Item = (&'static str, &'static str)> {
    let (source, paragraph_ends) = (topic.source, memmem::Finder::new(END_OF_PARAGRAPH));
    let starts = memmem::find_iter(source.as_bytes(), START).map(|at| source.split_at(at));
    starts.filter(|(before, _)| before.ends_with(['\n', '{'])).filter_map(move |(_, comment)| {
        let end = paragraph_ends.find(comment.as_bytes())?;
        Some((&comment[..end], &comment[end + END_OF_PARAGRAPH.len()..]))
    })
}

fn forms_in(paragraph: &'static str) -> impl Iterator<Item = (&'static str, Effect)> {
    let mut pieces = paragraph.split('`').skip(1);
    std::iter::from_fn(move || {
        let form = pieces.next()?;
        Some(match pieces.next()?.trim_matches([' ', ',', '\n', '/']) {
            "(changes)" => (form, Effect::Changes),
            "(makes)" => (form, Effect::Makes),
            _ => (form, Effect::Reads),
        })
    })
}

/// Every way to call every function.
pub fn forms() -> impl Iterator<Item = (&'static str, Effect)> {
    TOPICS.iter().flat_map(comments).flat_map(|(first, _)| forms_in(first))
}

impl Entry {
    pub fn is_for_grids(&self) -> bool {
        self.usage.iter().all(|form| form.starts_with("g."))
    }

    /// The description and the example, in Markdown.
    pub fn body(&self) -> String {
        let lines = self.rest.lines().map_while(|line| line.trim().strip_prefix("///"));
        Vec::from_iter(lines.map(|line| line.strip_prefix(' ').unwrap_or(line))).join("\n")
    }

    pub fn summary(&self) -> String {
        let text = self.body().split("\n\n").next().unwrap_or_default().replace('\n', " ");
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
            .copied()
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

    pub(super) fn markdown(&self) -> String {
        format!(
            "{}\n\n{}\n",
            self.usage.iter().map(|form| format!("`{form}`")).collect::<Vec<_>>().join("  \n"),
            self.body()
        )
    }
}

/// `step` in `g.step(n)`, `rule` in `g.rule = name`, `+` in `a + b`, `[]` in `g[row][col]`.
pub fn name_in(form: &str) -> &str {
    let (first, rest) =
        form.split_at(form.bytes().position(|byte| b"( ".contains(&byte)).unwrap_or(form.len()));
    match (first.bytes().rposition(|byte| byte == b'.'), rest.strip_prefix(' ')) {
        _ if first.contains('[') => "[]",
        (Some(dot), _) => &first[dot + 1..],
        (None, Some(operation)) => operation.split(' ').next().unwrap_or(operation),
        (None, None) => first,
    }
}
