//! A run of the user's code, kept line by line so that it can be stepped through afterwards.

use serde::Serialize;

use super::number_board::NumberBoard;
use crate::base::text::{grouped, harmless, shortened};

#[derive(Default, Serialize)]
pub struct Trace {
    pub listings: Vec<Listing>,
    /// There is at least one.
    pub steps: Vec<Step>,
}

/// The text of a function, or of the code that was traced.
#[derive(PartialEq, Serialize)]
pub struct Listing {
    pub lines: Vec<String>,
}

/// A line that is about to run.
#[derive(Clone, Default, Serialize)]
pub struct Step {
    /// From 1. Those in the middle of a long run are left out.
    pub number: u64,
    pub listing: usize,
    /// In the listing, from 0.
    pub line: usize,
    /// Those that are under way, outermost first.
    pub calls: Vec<String>,
    pub variables: Vec<Variable>,
    pub boards: Vec<NumberBoard>,
    /// What the line does: the cells that it reads, what it prints, and what it gives back.
    pub notes: Vec<String>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: String,
    pub value: String,
    /// Since the last step of the same call.
    pub has_changed: bool,
}

impl Trace {
    pub fn last_number(&self) -> u64 {
        self.steps.last().map_or(0, |step| step.number)
    }

    /// A line for each of the first and last steps, for where nobody can press a key.
    pub fn to_text(&self, width: usize) -> String {
        const AT_EACH_END: usize = 30;
        let line = |step: &Step| {
            let code = self.listings[step.listing].lines.get(step.line).map_or("", |code| code.trim());
            let indent = "  ".repeat(step.calls.len().min(10));
            let changes = step.variables.iter().filter(|variable| variable.has_changed);
            let changes: Vec<String> =
                changes.map(|variable| format!("{} = {}", variable.name, variable.value)).collect();
            let before = (!changes.is_empty()).then(|| format!("{indent}  ({})", changes.join(", ")));
            let after = step.notes.iter().map(|note| format!("{indent}  // {note}"));
            before.into_iter().chain([format!("{indent}{code}")]).chain(after).collect::<Vec<_>>()
        };
        let (first, rest) = self.steps.split_at(self.steps.len().min(AT_EACH_END));
        let (middle, last) = rest.split_at(rest.len().saturating_sub(AT_EACH_END));
        let gap =
            middle.first().map(|step| format!("... {} steps ...", grouped(last[0].number - step.number)));
        let lines = first.iter().flat_map(line).chain(gap).chain(last.iter().flat_map(line));
        lines
            .map(|line| harmless(&shortened(&line, width.max(40) - 4)).into_owned())
            .collect::<Vec<_>>()
            .join("\n")
    }
}
