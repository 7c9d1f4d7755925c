//! Lines that hold a row of cells and words too. Such a line looks like a title, and passing it over
//! would lose the row. So one that is next to a row is read as a row if it fits, and gets a warning
//! whether it does or not.

use super::rows::{Spacing, cell_symbol, cell_word};
use crate::base::lines::{Fault, Line};

const READ_AS_ROW: &str = "this line was read as a row of cells with a remark, and the remark was passed over\n\
                           Put the remark on a line of its own. If the line is no row, start it with a word.";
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

/// The symbol, and whether it is alive, in a line such as `O = alive`.
fn key(line: &str) -> Option<(&str, bool)> {
    let (symbol, meaning) = line.split_once(['=', ':']).or_else(|| line.split_once(" means "))?;
    let is_alive = match first_word(meaning.trim()).to_lowercase().as_str() {
        "alive" | "live" | "living" | "on" => true,
        "dead" | "empty" | "off" => false,
        _ => return None,
    };
    Some((symbol.trim(), is_alive)).filter(|(symbol, _)| symbol.chars().count() == 1)
}

/// Makes plain remarks of the lines that say what the symbols mean, if they are right about that.
pub fn settle_keys(lines: &mut [Line]) -> Result<(), Fault> {
    for line in lines {
        let Some((symbol, is_alive)) = key(line.text) else { continue };
        if cell_word(symbol) == Some(!is_alive) {
            return Err(line.fault(format!(
                "this line gives {symbol} the opposite of its usual meaning\n\
                 Write 1 or O for a live cell, and 0 or . for a dead one."
            )));
        }
        line.text = "key";
    }
    Ok(())
}

/// Whether a line that starts with `cells` and goes on with `rest` is worded like a title or a footer.
fn is_worded_as_title(cells: &str, rest: &str, is_above: bool) -> bool {
    const COUNTED: [&str; 6] = ["cell", "generation", "step", "tick", "live", "by"];
    let cells = cells.trim();
    let Some(words) = rest.strip_prefix(' ').filter(|words| words.starts_with(char::is_alphabetic)) else {
        return false;
    };
    let is_capital = words.starts_with(char::is_uppercase);
    match ['#', '*', '-', '_'].into_iter().find(|&symbol| cells.chars().all(|other| other == symbol)) {
        Some(symbol) => words.trim_end().ends_with(symbol) || is_capital && (is_above || symbol == '-'),
        None if cells == "1." => is_capital && is_above,
        None => {
            cells.starts_with('1')
                && cells.len() > 1
                && cells.parse::<u16>().is_ok()
                && COUNTED.contains(&first_word(words).trim_end_matches('s'))
        }
    }
}

enum Finding<'a> {
    Row(&'a str),
    Doubtful,
    Words,
}

/// What `line` is, going by the row `model` beside it and by every symbol that the rows use.
fn examine<'a>(line: &'a str, model: &str, symbols: &str, is_ragged: bool, is_above: bool) -> Finding<'a> {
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
    let is_framed =
        line.trim_end().ends_with(line[..end].trim()) && line[end..].contains(char::is_alphabetic);
    match count {
        _ if has_cells && is_worded_as_title(&line[..end], &line[end..], is_above) => {
            let could_be_row = count == width || is_ragged && line[..end].contains(['#', '*']);
            if could_be_row && !is_framed { Finding::Doubtful } else { Finding::Words }
        }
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
        match examine(lines[index].text, lines[model].text, &symbols, is_ragged && is_touching, index < model)
        {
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
