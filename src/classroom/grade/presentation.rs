//! Whether a report has what the assignment asks for besides the cells.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::reading::{FoundGrid, words};
use crate::base::text::pattern;
use crate::world::format::rows::counts_up;

pub const PARTS: usize = 5;
pub const ALIGNMENT: &str = "alignment";

/// After a label, or two capitalised words at the start of a line that are no heading.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i:\b(?:name|author|student|by)\b)[ \t:=-]+[^\s:=-]|^\W*[A-Z][^\s\d]+ (?:[A-Z]\.? )?[A-Z][^\s\d:]+(?:$|[\s,])",
    )
});
static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^\W*(?:\S+ )?(?:game|life|original|initial|start\w*|generation|configuration|board|assignment|homework)\b",
    )
});
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?,? +\d|\bdate\W+\w",
    )
});

/// Judged by the first grid, and the lines before it and at the very end.
pub fn lacks(report: &str, grid: &FoundGrid) -> Vec<&'static str> {
    let before: Vec<&str> = report.lines().take(grid.line - 1).collect();
    let around = || {
        before
            .iter()
            .copied()
            .take(30)
            .chain(report.lines().rev().take(4))
            .filter(|line| line.len() < 200 && line.contains(|symbol: char| !"01 .*".contains(symbol)))
    };
    let columns = &grid.columns[0];
    let headings = before.iter().rev().take(3).map(|line| words(line));
    let heading = headings
        .filter_map(|words| words.get(words.len().checked_sub(columns.len())?..).map(<[_]>::to_vec))
        .find(|words| counts_up(words.iter().map(|(word, _)| *word)));
    let has_packed_heading = before.iter().rev().take(3).any(|line| line.contains("123456789"));
    // A number may end above its column, or start there.
    let is_above = |words: &Vec<(&str, usize)>| {
        words.iter().zip(columns).all(|((word, end), column)| (end + 1 - word.len()..=*end).contains(column))
    };
    let checks: [_; PARTS] = [
        (
            "name",
            around().any(|line| {
                NAME.is_match(line) && (!HEADING.is_match(line) || line.to_lowercase().contains(" by "))
            }),
        ),
        ("date", around().any(|line| DATE.is_match(line))),
        ("row numbers", grid.has_row_numbers),
        ("column numbers", heading.is_some() || has_packed_heading),
        (
            ALIGNMENT,
            grid.columns.iter().all(|row| row == columns || row.len() != columns.len())
                && heading.as_ref().is_none_or(is_above),
        ),
    ];
    checks.into_iter().filter(|(_, is_there)| !is_there).map(|(what, _)| what).collect()
}
