//! A census in words.

use std::fmt;

use super::{Apart, Census, Entry, Soup};
use crate::base::text::{counted, grouped};
use crate::world::rule::Rule;

const SEEDS_SHOWN: usize = 5;

impl Soup {
    /// As a script would make it.
    fn code(self) -> String {
        let rule =
            if self.rule == Rule::LIFE { String::new() } else { format!(".with_rule(\"{}\")", self.rule) };
        format!("soup(\"{}\", seed){rule}", self.symmetry.name)
    }
}

impl Census {
    /// What goes under the table of a search.
    pub fn remarks(&self) -> Vec<String> {
        let seen = self.counts.values().filter_map(|tally| tally.first_seen_in);
        let mut all = seen.chain(
            [&self.growing, &self.unfinished].into_iter().flat_map(|apart| apart.first.iter().copied()),
        );
        let Some(first) = all.next() else { return Vec::new() };
        let is_alike = all.all(|soup| (soup.symmetry, soup.rule) == (first.symmetry, first.rule));
        let again = if is_alike { first.code() } else { "An object's `soup`".into() };
        let apart = |apart: &Apart, what: &str| {
            let seeds: Vec<String> =
                apart.first.iter().take(SEEDS_SHOWN).map(|soup| soup.seed.to_string()).collect();
            let more = if apart.count > SEEDS_SHOWN as u64 { ", ..." } else { "" };
            let word = if apart.count == 1 { "seed" } else { "seeds" };
            (apart.count > 0).then(|| {
                format!(
                    "Not counted: {} that {what} ({word} {}{more}).",
                    grouped(apart.count),
                    seeds.join(", ")
                )
            })
        };
        let opening = format!("From {}. {again} makes one again.", counted(self.soups, "soup"));
        [Some(opening), apart(&self.growing, "kept growing"), apart(&self.unfinished, "had not settled")]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl fmt::Display for Census {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let entries = self.entries();
        let name = |entry: &Entry| {
            if entry.name == entry.apgcode { "(no name)".to_owned() } else { entry.name.clone() }
        };
        let seed = |entry: &Entry| entry.first_seen_in.map(|soup| soup.seed.to_string()).unwrap_or_default();
        let heading =
            ["count", "object", if self.soups > 0 { "seed" } else { "" }, "apgcode"].map(String::from);
        let lines = entries
            .iter()
            .map(|entry| [grouped(entry.count), name(entry), seed(entry), entry.apgcode.clone()]);
        let rows: Vec<[String; 4]> = std::iter::once(heading).chain(lines).collect();
        let [digits, width, seed_width] =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
        let gap = if seed_width > 0 { "  " } else { "" };
        let line = |[count, name, seed, code]: &[String; 4]| {
            format!("{count:>digits$}  {name:width$}  {seed:>seed_width$}{gap}{code}").trim_end().to_owned()
        };
        let table =
            if entries.is_empty() { vec!["no objects".into()] } else { rows.iter().map(line).collect() };
        formatter.write_str(&[table, self.remarks()].concat().join("\n"))
    }
}
