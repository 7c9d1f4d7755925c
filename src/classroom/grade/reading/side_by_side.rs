//! Grids that are printed beside each other, put one under another.

use std::borrow::Cow;

use super::row::ReportRow;
use crate::base::lines::Line;

/// What may stand between two grids besides blanks.
const BETWEEN: &str = "|│║>→";

fn rows_in(text: &str, width: usize) -> usize {
    ReportRow::all_in(Line { number: 1, text }, width).len()
}

pub fn stacked(report: &str, height: usize, width: usize) -> Cow<'_, str> {
    // A whole board on one line has many rows too, but is read as it is.
    let is_wide = |line: &str| {
        line.len() < 100 * width + 200
            && line.chars().filter(|symbol| !symbol.is_whitespace()).count() >= 2 * width
            && rows_in(line, width) <= 2
    };
    let lines: Vec<(&str, bool)> = report.lines().map(|line| (line, is_wide(line))).collect();
    let (mut text, mut has_changed) = (String::new(), false);
    for band in lines.chunk_by(|above, below| above.1 == below.1) {
        let band: Vec<&str> = band.iter().map(|(line, _)| *line).collect();
        let cut = (band.len() >= height && is_wide(band[0])).then(|| panels(&band, height, width)).flatten();
        has_changed |= cut.is_some();
        text += &cut.unwrap_or_else(|| band.join("\n"));
        text.push('\n');
    }
    if has_changed { text.into() } else { report.into() }
}

/// It cuts at the widest gaps that run down the whole of a grid, and then at narrower ones.
fn panels(band: &[&str], height: usize, width: usize) -> Option<String> {
    let spread = |line: &&str| {
        line.replace('\t', "    ")
            .replace(" -> ", "    ")
            .replace(" => ", "    ")
            .chars()
            .collect::<Vec<char>>()
    };
    let band: Vec<Vec<char>> = band.iter().map(spread).collect();
    // Headings above the rows may reach across the gaps, and an arrow may stand in one.
    let rows = &band[band.len() - height..];
    let is_gap = |column: &usize| {
        let is_filled = |row: &&Vec<char>| {
            row.get(*column).is_some_and(|&symbol| symbol != ' ' && !BETWEEN.contains(symbol))
        };
        rows.iter().filter(is_filled).count() <= usize::from(height > 3)
    };
    let columns: Vec<usize> = (0..rows.iter().map(Vec::len).max()?).collect();
    let runs = || columns.chunk_by(|a, b| is_gap(a) == is_gap(b));
    let mut widths: Vec<usize> = runs().filter(|run| is_gap(&run[0])).map(<[_]>::len).collect();
    widths.sort_unstable();
    widths.dedup();
    widths.into_iter().rev().find_map(|least| {
        let mut edges = vec![0];
        edges.extend(
            runs()
                .filter(|run| is_gap(&run[0]) && run.len() >= least)
                .flat_map(|run| [run[0], run[run.len() - 1] + 1]),
        );
        edges.push(columns.len());
        let panel = |edges: &[usize]| {
            let lines: Vec<String> =
                band.iter().map(|line| line.iter().take(edges[1]).skip(edges[0]).collect()).collect();
            lines[lines.len() - height..]
                .iter()
                .all(|line| rows_in(line, width) == 1)
                .then(|| lines.join("\n"))
        };
        let grids: Vec<String> = edges.chunks(2).filter_map(panel).collect();
        (grids.len() > 1).then(|| grids.join("\n\nnext\n"))
    })
}
