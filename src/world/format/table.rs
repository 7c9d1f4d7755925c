//! The classroom's forms: tables, spreadsheets and bare pictures, found among titles and remarks.
//!
//! The danger is a mistyped row being passed over as a title or a remark. So a line that merely
//! resembles a row is kept with the rows, and is refused when they are read.

use super::coordinates::{AMBIGUOUS_PAIRS, numbers, pair};
use super::rows::{self, Spacing, cell_word, counts_up};
use super::{Reading, picture, remarks};
use crate::base::lines::{Fault, Line, lines};
use crate::world::grid::Grid;

pub fn read(text: &str, first: Line) -> Result<Reading, Fault> {
    let mut all: Vec<Line> = lines(text).collect();
    remarks::settle_keys(&mut all)?;
    let mut warnings = empty_rows_of_a_spreadsheet(&mut all);
    warnings.extend(remarks::separate(&mut all, |line| resembles_row(line) && !is_number(line)));
    let mut blocks = all
        .split(|line| !line.is_blank() && !resembles_row(line))
        .map(without_borders)
        .filter(|block| !block.is_empty())
        .peekable();
    let mut block = blocks.next().ok_or_else(|| {
        first.fault(
            "there is no pattern here that life can read\n\
             It reads RLE, .cells, Life 1.05 and 1.06, apgcodes, tables of 0 and 1, and pictures of . and O.",
        )
    })?;
    // Size lines, or a lone number such as a year, may be cut off from the grid by a title.
    while block.len() <= 2 && stated_size(block).is_some_and(|(_, rest)| rest.is_empty())
        || block.len() == 1 && is_number(&block[0])
    {
        match blocks.next() {
            Some(next) => block = next,
            None => break,
        }
    }
    let mut reading = read_block(block)?;
    reading.warnings.extend(warnings);
    if let Some(next) = blocks.find(|next| next.len() > 1 || !is_number(&next[0])) {
        let is_titled = all[block[block.len() - 1].number..next[0].number - 1].iter().any(Line::is_blank);
        if !is_titled {
            let stray = all[block[block.len() - 1].number];
            return Err(stray.fault(
                "this line is in the middle of the grid, but is not a row of cells\n\
                 Correct it or take it out. Between two grids, leave an empty line as well.",
            ));
        }
        reading.warnings.push(
            next[0].fault(
                "a second grid starts here, and only the first was read\nPut it in a file of its own.",
            ),
        );
    }
    Ok(reading)
}

/// A spreadsheet writes an empty row as nothing but delimiters. Where dead cells have a symbol, that
/// is an empty line. Where they have none it is a dead row, though beside a title it may not be meant so.
fn empty_rows_of_a_spreadsheet(all: &mut [Line]) -> Vec<Fault> {
    let words = |line: &Line<'_>| -> Vec<Option<bool>> {
        Spacing::of(line.text)
            .split(line.text)
            .into_iter()
            .filter(|word| !word.is_empty())
            .map(cell_word)
            .collect()
    };
    let is_empty =
        |line: &Line| !line.text.is_empty() && line.text.chars().all(|symbol| ",;\t\" ".contains(symbol));
    if !all.iter().any(is_empty) {
        return Vec::new();
    }
    if all.iter().any(|line| {
        resembles_row(line) && words(line).iter().all(Option::is_some) && words(line).contains(&Some(false))
    }) {
        all.iter_mut().filter(|line| is_empty(line)).for_each(|line| line.text = "");
        return Vec::new();
    }
    let is_words = |line: &Line| !line.is_blank() && !resembles_row(line);
    let beside_words = all.windows(2).find_map(|pair| {
        (0..2)
            .find(|&side| is_empty(&pair[side]) && !pair[side].is_blank() && is_words(&pair[1 - side]))
            .map(|side| pair[side])
    });
    Vec::from_iter(beside_words.map(|line| {
        line.fault("this empty row was read as a row of dead cells\nIf it is only a gap, take it out, or write 0 for each dead cell.")
    }))
}

fn is_number(line: &Line) -> bool {
    line.text.trim().parse::<u64>().is_ok() && !picture::is_row(line)
}

fn resembles_row(line: &Line) -> bool {
    let words = Spacing::of(line.text).split(line.text);
    let is_entry =
        |word: &&&str| !word.is_empty() && (cell_word(word).is_some() || word.parse::<f64>().is_ok());
    let (entries, filled) =
        (words.iter().filter(is_entry).count(), words.iter().filter(|word| !word.is_empty()).count());
    match Spacing::of(line.text) {
        Spacing::Packed => picture::resembles_row(line) || numbers(line.text).is_some(),
        // A sentence has spaces inside its parts; a heading such as "Generation 1" has a long word.
        _ => entries * 2 >= filled && (entries > 1 || entries == filled),
    }
}

/// Drops empty lines from both ends, and lines such as `-----` that use a symbol no row has.
fn without_borders<'a, 'b>(mut block: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let is_border = |line: &Line, others: &[Line]| {
        let mut symbols = line.text.chars().filter(|symbol| !symbol.is_whitespace());
        let Some(symbol) = symbols.next() else { return true };
        let rows =
            || others.iter().filter(|other| !other.is_blank() && other.text.trim() != line.text.trim());
        // Where the rows have no symbol of this kind, a row of nothing else is one of them.
        let is_only_of_its_kind = |alive| {
            !rows().any(|other| {
                other.text.chars().any(|used| used != ' ' && rows::cell_symbol(used) == Some(alive))
            })
        };
        let is_rule =
            "-_*#".contains(symbol) && line.text.trim().len() > 2 && symbols.all(|next| next == symbol);
        let fits = rows().any(|other| other.text.trim().len() == line.text.trim().len())
            || symbol != '-' && symbol != '_';
        is_rule
            && !rows().any(|other| other.text.contains(symbol))
            && !(fits && rows::cell_symbol(symbol).is_some_and(is_only_of_its_kind))
    };
    loop {
        block = match block {
            [first, rest @ ..] if is_border(first, rest) => rest,
            [rest @ .., last] if is_border(last, rest) => rest,
            _ => return block,
        };
    }
}

/// The two numbers before a classroom grid, on one line or two, and the lines after them.
fn stated_size<'a, 'b>(block: &'a [Line<'b>]) -> Option<((i64, i64), &'a [Line<'b>])> {
    let one = |line: &Line| numbers(line.text).filter(|numbers| numbers.len() == 1).map(|numbers| numbers[0]);
    let (size, rest) = match block {
        [first, rest @ ..] if let Some(size) = pair(&first.text.replace(['x', 'X'], " ")) => (size, rest),
        [first, second, rest @ ..] => ((one(first)?, one(second)?), rest),
        _ => return None,
    };
    let rest = &rest[rest.iter().take_while(|line| line.is_blank()).count()..];
    let lines = &block[..block.len() - rest.len()];
    // "10" and "11" could also be rows of two cells. They are a size if the rows below are wider.
    let could_be_rows = lines
        .iter()
        .all(|line| line.is_blank() || line.text.chars().all(|symbol| "01xX ,;\t".contains(symbol)));
    let is_wider = rest.first().is_some_and(|row| row.text.trim().len() > block[0].text.trim().len() + 2);
    (size.0 > 0 && size.1 > 0 && (!could_be_rows || is_wider && size.0 + size.1 > 2)).then_some((size, rest))
}

fn read_block(block: &[Line]) -> Result<Reading, Fault> {
    let filled: Vec<Line> = block.iter().copied().filter(|line| !line.is_blank()).collect();
    let is_not_cells = |(first, second)| !(0..=1).contains(&first) || !(0..=1).contains(&second);
    let after_count = &filled[usize::from(filled.len() > 2 && is_number(&filled[0]))..];
    if after_count.iter().all(|line| pair(line.text).is_some())
        && after_count.iter().filter_map(|line| pair(line.text)).any(is_not_cells)
    {
        return Err(block[0].fault(AMBIGUOUS_PAIRS));
    }
    let Some(((first, second), rows)) = stated_size(block).filter(|(_, rows)| !rows.is_empty()) else {
        return read_rows(block, false);
    };
    let reading = read_rows(rows, true)?;
    let (height, width) = (reading.grid.extent().height(), reading.grid.extent().width());
    if (first, second) != (height, width) && (second, first) != (height, width) {
        return Err(block[0].fault(format!(
            "the size is given as {first} by {second}, but the grid has {height} rows of {width} cells\n\
             Correct the size or the grid."
        )));
    }
    Ok(reading)
}

fn read_rows(block: &[Line], sized: bool) -> Result<Reading, Fault> {
    let filled: Vec<Line> = block.iter().copied().filter(|line| !line.is_blank()).collect();
    let spacing = filled.iter().map(|line| Spacing::of(line.text)).max().unwrap_or(Spacing::Packed);
    let has_words = filled
        .iter()
        .any(|line| line.text.contains(|symbol: char| symbol.is_ascii_digit() || "eE".contains(symbol)));
    let is_double_spaced = filled.len() > 1
        && filled
            .windows(2)
            .all(|pair| pair[1].number - pair[0].number == filled[1].number - filled[0].number);
    if !(sized || has_words || matches!(spacing, Spacing::Delimiter(_))) {
        let is_regular = filled.len() > 2
            && filled.iter().all(|line| {
                line.text.trim().len() == filled[0].text.trim().len() && line.text.contains(['.', '-'])
            });
        let mut reading =
            picture::draw(if is_double_spaced && is_regular { &filled } else { block }, "picture")?;
        if is_double_spaced && is_regular && filled.len() < block.len() {
            reading.warnings.push(block[1].fault(
                "every other line is empty; this was read as double spacing, not as dead rows\n\
                 For a dead row, write a row of dots.",
            ));
        }
        return Ok(reading);
    }
    // In a spreadsheet with tabs, a dead row is a line of nothing but tabs.
    let is_row =
        |line: &&Line| !line.is_blank() || spacing == Spacing::Delimiter('\t') && line.text.contains('\t');
    let mut table: Vec<(Line, Vec<&str>)> =
        block.iter().filter(is_row).map(|line| (*line, spacing.split(line.text))).collect();
    drop_numbering(&mut table, spacing);
    for (line, words) in &table {
        if let Some(stray) = words.iter().find(|word| cell_word(word).is_none()) {
            return Err(rows::not_a_cell(*line, stray));
        }
    }
    let gaps: Vec<usize> = table.windows(2).map(|pair| pair[1].0.number - pair[0].0.number).collect();
    if let Some(at) = gaps.iter().position(|&gap| gap > 1).filter(|_| gaps.contains(&1)) {
        return Err(Fault::new(
            Some(table[at].0.number + 1),
            "an empty line splits the table, so it could be one grid or two\n\
             Take the line out, fill it with a row of 0, or put each grid in a file of its own.",
        ));
    }
    rows::check_symbols(block[0], table.iter().flat_map(|(_, words)| words.iter().copied()))?;
    rows::check_lengths(table.iter().map(|(line, words)| (*line, words.len())))?;
    let cells: Vec<Vec<bool>> =
        table.iter().map(|(_, words)| words.iter().filter_map(|word| cell_word(word)).collect()).collect();
    Ok(Reading::new(Grid::from_rows(&cells)?, "table"))
}

/// Takes off a heading of column numbers, a first column of row numbers, and the empty columns
/// beside a table whose dead cells have a symbol.
fn drop_numbering(table: &mut Vec<(Line, Vec<&str>)>, spacing: Spacing) {
    let has_dead_symbol = table
        .iter()
        .any(|(_, words)| words.iter().any(|word| !word.is_empty() && cell_word(word) == Some(false)));
    let margin = |from_end: bool| {
        let blanks = |words: &Vec<&str>| {
            let is_filled = |word: &&str| !word.is_empty();
            if from_end { words.iter().rev().position(is_filled) } else { words.iter().position(is_filled) }
                .unwrap_or(0)
        };
        table.iter().map(|(_, words)| blanks(words)).min().filter(|_| has_dead_symbol).unwrap_or(0)
    };
    let (left, right) = (margin(false), margin(true));
    for (_, words) in table.iter_mut() {
        words.truncate(words.len() - right);
        words.drain(..left);
    }
    if spacing == Spacing::Packed || table.len() < 2 {
        return;
    }
    let heading: Vec<&str> = table[0].1.iter().copied().skip_while(|word| word.is_empty()).collect();
    let is_shorter = heading.len() + 1 == table[1].1.len();
    let is_numbered = |rows: &[(Line, Vec<&str>)]| {
        counts_up(rows.iter().map(|(_, words)| words.first().copied().unwrap_or_default()))
    };
    let has_heading =
        counts_up(heading.iter().copied()) && (heading.len() > 2 || is_shorter && is_numbered(&table[1..]));
    if has_heading {
        table.remove(0);
        // A rule under the heading, as in a Markdown table.
        if table.len() > 1
            && table[0].0.text.contains("---")
            && !table[0].0.text.contains(char::is_alphanumeric)
        {
            table.remove(0);
        }
    }
    if is_numbered(table) && (has_heading && is_shorter || table.len() > 3) {
        table.iter_mut().for_each(|(_, words)| drop(words.drain(..1)));
    }
}
