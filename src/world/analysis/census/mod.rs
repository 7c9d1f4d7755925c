//! Counts of objects, by apgcode and by name.

mod plain_ash;
mod separating;
pub mod soups;
mod writing;

use std::collections::BTreeMap;

use super::names::{NAMES, code_named};
use super::symmetry::Class;
use crate::base::limits;
use crate::base::text::{did_you_mean, quoted, simplified};
use crate::world::format::apgcode::is_apgcode;
use crate::world::grid::{Grid, GridError};
use crate::world::rule::Rule;

/// What a group of cells is counted as when it does not repeat by itself.
pub const UNSETTLED: &str = "unsettled";
/// Of the soups that are counted apart. More would make a long search's memory grow.
const SEEDS_KEPT: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Census {
    counts: BTreeMap<String, Tally>,
    /// How many were tried, if it comes from a search.
    pub soups: u64,
    pub growing: Apart,
    /// Neither settled nor growing steadily, as far as they were followed.
    pub unfinished: Apart,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    count: u64,
    first_seen_in: Option<Soup>,
}

/// All that it takes to make one again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Soup {
    pub seed: i64,
    pub symmetry: Class,
    pub rule: Rule,
}

impl Soup {
    pub fn grid(self) -> Result<Grid, GridError> {
        self.symmetry.soup(self.seed as u64, self.rule)
    }
}

/// Soups that have no ash to count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Apart {
    pub count: u64,
    pub first: Vec<Soup>,
}

impl Apart {
    fn add(&mut self, count: u64, soups: &[Soup]) {
        self.count = sum(self.count, count);
        self.first.extend(soups.iter().take(SEEDS_KEPT - self.first.len()));
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// The apgcode, for an object that has no name.
    pub name: String,
    pub apgcode: String,
    pub count: u64,
    pub first_seen_in: Option<Soup>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "a census counts no object called {}\n\
     {}Use the name of a still life, oscillator or spaceship in patterns(), or an apgcode.",
    quoted(.0), did_you_mean(.0, NAMES.values().copied().chain([UNSETTLED, "total"]))
)]
pub struct UnknownObject(String);

fn sum(first: u64, second: u64) -> u64 {
    first.saturating_add(second).min(limits::COUNT)
}

/// The same objects, wherever they came from.
impl PartialEq for Census {
    fn eq(&self, other: &Self) -> bool {
        self.counts.keys().eq(other.counts.keys())
            && self
                .counts
                .values()
                .zip(other.counts.values())
                .all(|(ours, theirs)| ours.count == theirs.count)
    }
}

impl Census {
    fn tally(&mut self, code: &str, more: Tally) {
        match self.counts.get_mut(code) {
            Some(tally) => {
                *tally = Tally {
                    count: sum(tally.count, more.count),
                    first_seen_in: tally.first_seen_in.or(more.first_seen_in),
                }
            }
            None => _ = self.counts.insert(code.to_owned(), more),
        }
    }

    fn count(&mut self, codes: Option<&[String]>) {
        let one = Tally { count: 1, first_seen_in: None };
        match codes {
            Some(codes) => codes.iter().for_each(|code| self.tally(code, one)),
            None => self.tally(UNSETTLED, one),
        }
    }

    pub fn add(&mut self, other: &Self) {
        other.counts.iter().for_each(|(code, &tally)| self.tally(code, tally));
        self.soups = sum(self.soups, other.soups);
        self.growing.add(other.growing.count, &other.growing.first);
        self.unfinished.add(other.unfinished.count, &other.unfinished.first);
    }

    /// By name or apgcode.
    pub fn get(&self, name: &str) -> Result<u64, UnknownObject> {
        let code = match code_named(name) {
            Some(code) => code,
            None if is_apgcode(name) || self.counts.contains_key(name) => name,
            None if simplified(name) == UNSETTLED => UNSETTLED,
            None => return Err(UnknownObject(name.to_owned())),
        };
        Ok(self.counts.get(code).map_or(0, |tally| tally.count))
    }

    pub fn total(&self) -> u64 {
        self.counts.values().fold(0, |total, tally| tally.count.saturating_add(total))
    }

    /// The commonest first, and otherwise by name.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |(code, &Tally { count, first_seen_in }): (&String, &Tally)| Entry {
            name: NAMES.get(code).map_or_else(|| code.clone(), |name| (*name).to_owned()),
            apgcode: if code.starts_with('x') { code.clone() } else { String::new() },
            count,
            first_seen_in,
        };
        let mut entries: Vec<Entry> = self.counts.iter().map(entry).collect();
        entries.sort_by_key(|entry| (std::cmp::Reverse(entry.count), entry.name.to_lowercase()));
        entries
    }
}
