//! Finds the grids in a report. Unlike a pattern file, a report has a known size of grid and a known
//! first one, and those settle which lines are rows and which symbol is alive.

mod by_example;
mod glyphs;
mod row;
mod side_by_side;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::assignment::{Assignment, Cells};
use crate::base::lines::{Line, lines};
use crate::base::text::{counted, pattern};
use crate::world::format::rows::{cell_word, counts_up};
use crate::world::space::Edge;
use row::ReportRow;
pub use row::words;

pub struct FoundGrid {
    pub cells: Cells,
    /// Of its first row, from 1.
    pub line: usize,
    pub has_row_numbers: bool,
    /// For each row, the column of the text at which each cell ends.
    pub columns: Vec<Vec<usize>>,
}

#[derive(Default)]
pub struct Found {
    pub grids: Vec<FoundGrid>,
    /// What stopped the reading.
    pub problem: Option<String>,
    is_of_another_width: bool,
}

/// `report` still has its colours.
pub fn find_grids(report: &str, assignment: &Assignment) -> Found {
    let start = &assignment.generations[0];
    let plain = with_lists_joined(&crate::show::uncolored(report));
    let plain = side_by_side::stacked(&plain, start.len(), start[0].len());
    let all: Vec<Line> = lines(&plain).collect();
    // Some print only what is inside an infertile ring, and some print a border of their own.
    let margins = [0, -1, 1].into_iter().filter(|&margin| {
        margin >= 0 || assignment.edge == Edge::Infertile && start.len().min(start[0].len()) > 4
    });
    let mut attempts = margins.map(|margin| with_margin(&all, start, margin));
    let first = attempts.next().unwrap_or_default();
    // Rows of the right width that make no grid are a broken grid, not one of another size.
    let by_symbols = match first.grids.is_empty() && first.problem.is_none() {
        true => attempts.find(|found| !found.grids.is_empty()).unwrap_or(first),
        false => first,
    };
    if by_symbols.grids.first().is_some_and(|grid| grid.cells == *start) || by_symbols.is_of_another_width {
        return by_symbols;
    }
    match by_example::find(report, assignment) {
        grids if grids.len() >= by_symbols.grids.len().max(1) => Found { grids, ..Found::default() },
        // As when a page's colours, which are not read, were all that told the cells apart.
        _ if by_symbols.grids.len() > 1
            && by_symbols.grids.iter().all(|grid| !grid.cells.concat().contains(&false)) =>
        {
            Found {
                problem: Some("all its cells look alike; use two different symbols".into()),
                ..Found::default()
            }
        }
        _ => by_symbols,
    }
}

/// Node spreads a list of more than six items over several lines. They are left blank, to keep the others' numbers.
fn with_lists_joined(report: &str) -> String {
    static LIST: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[ *\n[^\[\]]*,\s*\n[^\[\]]*\]"));
    let joined = |list: &Captures| {
        let words: Vec<&str> = list[0].split_whitespace().collect();
        "\n".repeat(list[0].matches('\n').count()) + words.join(" ").as_str()
    };
    if report.contains("[\n") { LIST.replace_all(report, joined).into_owned() } else { report.into() }
}

fn with_margin(all: &[Line], start: &Cells, margin: isize) -> Found {
    let [height, width] = [start.len(), start[0].len()].map(|side| side.saturating_add_signed(2 * margin));
    let mut rows: Vec<ReportRow> = all.iter().flat_map(|line| ReportRow::all_in(*line, width)).collect();
    // A line of one symbol that no other row uses is a rule or a border.
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    rows.iter()
        .filter(|row| !row.is_uniform())
        .flat_map(|row| &row.symbols)
        .for_each(|symbol| *uses.entry(symbol.to_lowercase()).or_default() += 1);
    rows.retain(|row| uses.is_empty() || uses.contains_key(&row.symbols[0].to_lowercase()));

    let (blocks, flaw) = blocks(&rows, all, height);
    let is_of_another_width = matches!(flaw, Some((_, Flaw::TooWide)));
    let problem = flaw.map(|(line, flaw)| match flaw {
        Flaw::TooFewRows(rows) => {
            format!("the grid at line {line} has {}, not {height}", counted(rows as u64, "readable row"))
        }
        Flaw::TooWide => format!("the grid at line {line} has more than {width} columns"),
    });
    let resized = |block: &[ReportRow], is_alive: &dyn Fn(&str) -> bool| -> Cells {
        let cell = |row: usize, col: usize| {
            Some(is_alive(
                block.get(row.checked_add_signed(margin)?)?.symbols.get(col.checked_add_signed(margin)?)?,
            ))
        };
        (0..start.len())
            .map(|row| (0..start[0].len()).map(|col| cell(row, col).unwrap_or(false)).collect())
            .collect()
    };
    let Some(first) = blocks.first() else {
        return Found { grids: Vec::new(), problem, is_of_another_width };
    };
    let mut symbols: Vec<String> = blocks
        .iter()
        .copied()
        .flatten()
        .flat_map(|row| &row.symbols)
        .map(|symbol| symbol.to_lowercase())
        .collect();
    symbols.sort_unstable();
    symbols.dedup();
    let meanings: Option<Vec<bool>> = symbols.iter().map(|symbol| cell_word(symbol)).collect();
    let live_symbol = match meanings {
        Some(meanings) if meanings.len() == 1 || meanings.contains(&true) && meanings.contains(&false) => {
            None
        }
        // Of two symbols that mean nothing by themselves, the live one makes the start look right.
        _ if symbols.len() == 2 => symbols.iter().max_by_key(|live| {
            resized(first, &|symbol| symbol.to_lowercase() == **live)
                .concat()
                .iter()
                .zip(start.concat())
                .filter(|(given, right)| **given == *right)
                .count()
        }),
        _ => {
            return Found {
                grids: Vec::new(),
                problem: Some(format!(
                    "its grids use {} different symbols, so it is not clear which cells are alive",
                    symbols.len()
                )),
                is_of_another_width,
            };
        }
    };
    let is_alive = |symbol: &str| {
        live_symbol.map_or(cell_word(symbol) == Some(true), |live| symbol.to_lowercase() == *live)
    };
    let grid = |block: &&[ReportRow]| FoundGrid {
        cells: resized(block, &is_alive),
        line: block[0].line,
        has_row_numbers: block.iter().all(|row| row.label.is_some()),
        columns: block.iter().map(|row| row.columns.clone()).collect(),
    };
    Found { grids: blocks.iter().map(grid).collect(), problem, is_of_another_width }
}

enum Flaw {
    TooFewRows(usize),
    TooWide,
}

/// Cuts the rows into grids. A grid of the wrong height ends the reading, because the generations
/// after it could not be numbered with certainty.
fn blocks<'a, 'b>(
    rows: &'a [ReportRow<'b>],
    all: &[Line],
    height: usize,
) -> (Vec<&'a [ReportRow<'b>]>, Option<(usize, Flaw)>) {
    // Empty lines, and lines such as +---+---+, may lie between the rows of one grid.
    let only_spacing_between = |above: &ReportRow, below: &ReportRow| {
        let between = all.get(above.line..below.line - 1).unwrap_or_default();
        between.iter().all(|line| !line.text.contains(char::is_alphanumeric))
    };
    let mut blocks = Vec::new();
    for run in rows.chunk_by(only_spacing_between) {
        let is_double_spaced = run.windows(2).all(|pair| pair[1].line > pair[0].line + 1);
        let pieces: Vec<&[ReportRow]> = match run.len() % height {
            0 => run.chunks(height).collect(),
            _ if is_double_spaced => run.chunks(height).collect(),
            _ => run
                .chunk_by(|above, below| below.line <= above.line + 1)
                .flat_map(|piece| without_rules(piece, height).chunks(height))
                .collect(),
        };
        for piece in pieces.into_iter().filter(|piece| piece.len() > 1 || height == 1) {
            let labels = || piece.iter().filter_map(|row| row.label);
            let problem = match piece.len() {
                rows if rows < height => Flaw::TooFewRows(rows),
                _ if labels().count() == height
                    && !counts_up(labels())
                    && labels().all(|label| cell_word(label).is_some()) =>
                {
                    Flaw::TooWide
                }
                _ => {
                    blocks.push(piece);
                    continue;
                }
            };
            return (blocks, Some((piece[0].line, problem)));
        }
    }
    (blocks, None)
}

/// Drops a line such as `------------` above or below a grid whose dead cells are dashes too.
fn without_rules<'a, 'b>(piece: &'a [ReportRow<'b>], height: usize) -> &'a [ReportRow<'b>] {
    match (piece, piece.len().saturating_sub(height)) {
        ([first, middle @ .., last], 2) if first.is_uniform() && last.is_uniform() => middle,
        ([first, rest @ ..], 1) if first.is_uniform() => rest,
        ([rest @ .., last], 1) if last.is_uniform() => rest,
        _ => piece,
    }
}
