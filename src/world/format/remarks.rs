//! Lines that hold a row of cells and words too. Such a line looks like a title, and passing it over
//! would lose the row. So one that is next to a row is read as a row if it fits, and gets a warning
//! whether it does or not.

use super::rows::{Spacing, cell_symbol, cell_word};
use super::{Fault, Line};

const READ_AS_ROW: &str = "this line was read as a row of cells with a remark, and the remark was passed over\n\
                           Put remarks on lines of their own.";
const PASSED_OVER: &str = "this line has what may be cells, but it was taken for a remark and passed over\n\
                           If it is a row, take the words off it. If not, put an empty line between it and the grid.";

/// Where each entry of a line ends, as a row with that spacing would be cut up.
fn entries(text: &str, spacing: Spacing) -> Vec<(&str, usize)> {
    let end = |entry: &str| entry.as_ptr() as usize - text.as_ptr() as usize + entry.len();
    spacing.split(text).into_iter().map(|entry| (entry, end(entry))).collect()
}

/// The first word of an entry, where the rest is a remark.
pub fn first_word(entry: &str) -> &str {
    entry
        .split(|symbol: char| symbol.is_whitespace() || "<(/!,;=".contains(symbol))
        .next()
        .unwrap_or_default()
}

enum Finding<'a> {
    Row(&'a str),
    Doubtful,
    Words,
}

/// What `line` is, going by the row `model` beside it and by every symbol that the rows use.
fn examine<'a>(line: &'a str, model: &str, symbols: &str, is_ragged: bool) -> Finding<'a> {
    let spacing = Spacing::of(model);
    let (found, width) = (entries(line, spacing), spacing.split(model).len());
    let has_dead_symbol = symbols.contains(|symbol| symbol != ' ' && cell_symbol(symbol) == Some(false));
    let is_symbol = |symbol: char| match cell_symbol(symbol) {
        Some(alive) => {
            symbol != ' '
                && (symbols.contains(symbol) || "01.O".contains(symbol) || !alive && !has_dead_symbol)
        }
        None => false,
    };
    let is_cell = |entry: &str| {
        if spacing == Spacing::Packed { entry.chars().all(is_symbol) } else { cell_word(entry).is_some() }
    };
    let is_numbered = spacing != Spacing::Packed
        && found.first().is_some_and(|(entry, _)| {
            entry.trim_end_matches([':', '.', ')']).parse::<u16>().is_ok_and(|number| number > 1)
        });
    let mut count = usize::from(is_numbered);
    count += found[count..].iter().take_while(|(entry, _)| is_cell(entry)).count();
    let mut end = count.checked_sub(1).map_or(0, |last| found[last].1);
    // The last cell may have the remark stuck to it.
    if let Some((entry, entry_end)) = found.get(count).filter(|_| spacing != Spacing::Packed)
        && let word = first_word(entry)
        && !word.is_empty()
        && is_cell(word)
    {
        (count, end) = (count + 1, entry_end - entry.len() + word.len());
    }
    let has_cells =
        count > 1 || line[..end].contains(|symbol| symbol != ' ' && cell_symbol(symbol).is_some());
    let is_cut_word = line[end..].starts_with(char::is_alphanumeric);
    let trailing = found.iter().rev().take_while(|(entry, _)| !entry.is_empty() && is_cell(entry)).count();
    let start = first_word(line.trim_start());
    match count {
        _ if has_cells && count == width && !is_cut_word && !line[end..].is_empty() => {
            Finding::Row(&line[..end])
        }
        _ if trailing >= width.max(2) => Finding::Doubtful,
        // "12 x 12 board" and the O of "One glider" are no cells.
        _ if is_numbered || is_cut_word && count < width.min(3) => Finding::Words,
        _ if has_cells && (count > 1 || width == 1 || is_ragged && !start.starts_with('#')) => {
            Finding::Doubtful
        }
        // Where spaces are the dead cells, a row has no shape to go by.
        _ if !has_dead_symbol
            && !start.is_empty()
            && start.chars().all(|symbol| symbols.contains(symbol)) =>
        {
            Finding::Doubtful
        }
        _ => Finding::Words,
    }
}

/// Cuts the remarks off the rows among `lines`, and gives a warning for each line that is in doubt.
pub fn separate(lines: &mut [Line], is_row: impl Fn(&Line) -> bool) -> Vec<Fault> {
    let mut are_rows: Vec<bool> = lines.iter().map(|line| !line.is_blank() && is_row(line)).collect();
    if lines.iter().zip(&are_rows).all(|(line, is_row)| *is_row || line.is_blank()) {
        return Vec::new();
    }
    let rows = || lines.iter().zip(&are_rows).filter(|(_, is_row)| **is_row).map(|(line, _)| line);
    let symbols: String = rows()
        .flat_map(|line| line.text.chars())
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect();
    let lengths: Vec<usize> = rows().map(|line| line.text.trim().chars().count()).collect();
    let is_ragged = lengths.len() < 3 || lengths.windows(2).any(|pair| pair[0] != pair[1]);
    let mut warnings = std::collections::BTreeMap::new();
    // Rows may be double spaced, and a picture may have an empty line for a dead row.
    let filled: Vec<usize> = (0..lines.len()).filter(|&index| !lines[index].is_blank()).collect();
    let downwards = filled.windows(2).map(|pair| (pair[0], pair[1]));
    for (model, index) in downwards.clone().chain(downwards.rev().map(|(above, below)| (below, above))) {
        if !are_rows[model] || are_rows[index] {
            continue;
        }
        let is_touching = model.abs_diff(index) == 1;
        match examine(lines[index].text, lines[model].text, &symbols, is_ragged && is_touching) {
            Finding::Row(row) => {
                (lines[index].text, are_rows[index]) = (row, true);
                warnings.insert(index, lines[index].fault(READ_AS_ROW));
            }
            Finding::Doubtful => drop(warnings.insert(index, lines[index].fault(PASSED_OVER))),
            Finding::Words => {}
        }
    }
    warnings.into_values().take(5).collect()
}
