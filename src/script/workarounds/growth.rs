//! `items += more`, `map[key] = 1` and a closure's capturing are built in too deeply to stand in
//! for, and Rhai copies and drops a value by recursion, so a long chain overflows the stack. So the
//! variables are measured whenever the memory in use has grown.

use std::cell::Cell;

use rhai::{Dynamic, Scope};

use super::survey::Survey;
use crate::limits::{self, MEGABYTE, Stop};

/// A level of nesting takes at least 64 bytes, so between looks a chain grows by less than the limit.
const BYTES_PER_LOOK: usize = 8 * MEGABYTE;

pub fn check_length(items: usize) -> Result<(), Stop> {
    let advice = "Is there a loop that keeps adding to it?";
    limits::at_most(items as u64, limits::ARRAY_ITEMS, "items in an array or a map", advice)
}

fn check(value: &Dynamic) -> Result<(), Stop> {
    let mut survey = Survey::up_to(4 * limits::DEEPEST_VALUE);
    survey.add(value);
    check_length(survey.longest)?;
    limits::at_most(
        survey.depth as u64,
        limits::DEEPEST_VALUE as u64,
        "arrays, maps or closures inside each other",
        "Is there a loop that keeps wrapping one in another? Keep the items side by side in one array.",
    )
}

#[derive(Default)]
pub struct Watcher {
    /// The least memory that has been in use since the last look.
    least_memory: Cell<usize>,
    /// What had grown may have been on its way into a variable, as in `items += items`.
    looks_again: Cell<bool>,
}

impl Watcher {
    /// Called as each variable is used.
    #[inline]
    pub fn look(&self, scope: &Scope) -> Result<(), Stop> {
        let memory = limits::memory_in_use();
        let has_grown = memory >= self.least_memory.get() + BYTES_PER_LOOK;
        if !self.looks_again.replace(has_grown) && !has_grown {
            self.least_memory.set(self.least_memory.get().min(memory));
            return Ok(());
        }
        self.least_memory.set(memory);
        scope.iter_raw().try_for_each(|(.., value)| check(value))
    }
}
