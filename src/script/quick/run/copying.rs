//! Tells the author when copying is what makes a run slow. Items are counted, and nothing is timed.

use rhai::{Array, Dynamic, Map};

use super::{Machine, Outcome};
use crate::base::text::grouped;
use crate::script::quick::node::Variable;
use crate::script::tree;

/// About a fifth of a second.
const ITEMS_WORTH_A_WARNING: u64 = 30_000_000;
/// A smaller copy takes no longer than a few other operations.
const FEWEST_ITEMS: u64 = 200;
/// A copy is waste if it has this many items for each turn of a loop since the last one.
const ITEMS_PER_TURN: u64 = 50;

#[derive(Clone, Copy)]
pub enum Cause {
    Use,
    Change,
    Capture,
}

pub fn is_worth_lending(value: &Dynamic) -> bool {
    value.is_array() || value.is_map()
}

/// Taking each row to be like the first.
fn items_in(value: &Dynamic, depth: u8) -> u64 {
    let of = |count: usize, first: Option<&Dynamic>| {
        (count as u64)
            .saturating_mul(first.filter(|_| depth > 0).map_or(1, |first| items_in(first, depth - 1)))
    };
    (value.read_lock::<Array>().map(|items| of(items.len(), items.first())))
        .or_else(|| {
            value.read_lock::<Map>().map(|map| {
                map.values().take(8).map(|value| of(1, Some(value))).sum::<u64>().max(map.len() as u64)
            })
        })
        .unwrap_or(1)
}

fn advice(variable: &Variable, items: u64, cause: Cause) -> String {
    let (name, function) = (&variable.name, &variable.copying.function);
    let place = match function.as_str() {
        "" => String::new(),
        _ if tree::is_closure(function) => " in a closure".into(),
        _ => format!(" in `{function}`"),
    };
    let remedy = match cause {
        Cause::Change if !function.is_empty() && !tree::is_closure(function) => format!(
            "A function gets its own copy of what it may change. To change the original, leave `{name}` out of the \
             parameters, write `this` in its place, and call it as {name}.{function}(...)."
        ),
        Cause::Change | Cause::Use => format!(
            "Giving it a second name copies it, and so does passing it on while a closure can change it. Use it where \
             it is, as in {name}[r][c]."
        ),
        Cause::Capture => {
            "A closure here gets its own copy. A `for` loop in place of the closure needs none.".into()
        }
    };
    format!(
        "this is slow, because `{name}` is copied over and over{place}, with about {} items each time\n{remedy}",
        grouped(items)
    )
}

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn note_copy(&mut self, copy: Dynamic, variable: &Variable, cause: Cause) -> Outcome {
        if is_worth_lending(&copy) {
            self.count_items(&copy, variable, cause)?;
        }
        Ok(copy)
    }

    #[inline(never)]
    fn count_items(&mut self, copy: &Dynamic, variable: &Variable, cause: Cause) -> Outcome<()> {
        let (items, tally) = (items_in(copy, 3), &variable.copying);
        let turns = self.turns.abs_diff(tally.last_turn.replace(self.turns));
        if items >= FEWEST_ITEMS && items / ITEMS_PER_TURN > turns {
            // However large it is, it takes a hundred copies to be "over and over".
            let before =
                tally.wasted_items.replace(tally.wasted_items.get() + items.min(ITEMS_WORTH_A_WARNING / 100));
            if before < ITEMS_WORTH_A_WARNING && tally.wasted_items.get() >= ITEMS_WORTH_A_WARNING {
                self.runtime.warn_once(advice(variable, items, cause));
            }
        }
        self.look(items >= FEWEST_ITEMS, variable.position)
    }
}
