//! `items += more`, `map[key] = 1` and a closure's capturing are built in too deeply to stand in
//! for, and Rhai copies and drops a value by recursion, so a long chain overflows the stack. So the
//! variables are measured whenever the memory in use has grown.

use std::cell::Cell;

use rhai::Dynamic;

use super::survey::Survey;
use crate::base::limits::{self, MEGABYTE, Stop};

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

thread_local! {
    /// The least memory that has been in use since the last look.
    static LEAST_MEMORY: Cell<usize> = const { Cell::new(0) };
    /// What had grown may have been on its way into a variable, as in `items += items`.
    static LOOKS_AGAIN: Cell<bool> = const { Cell::new(false) };
}

#[inline]
pub fn is_due() -> bool {
    limits::memory_in_use() >= LEAST_MEMORY.get() + BYTES_PER_LOOK
}

/// Called as each variable is used.
#[inline]
pub fn look<'a>(mut variables: impl Iterator<Item = &'a Dynamic>) -> Result<(), Stop> {
    let (memory, least) = (limits::memory_in_use(), LEAST_MEMORY.get());
    let has_grown = memory >= least + BYTES_PER_LOOK;
    if !LOOKS_AGAIN.replace(has_grown) && !has_grown {
        LEAST_MEMORY.set(least.min(memory));
        return Ok(());
    }
    LEAST_MEMORY.set(memory);
    variables.try_for_each(check)
}
