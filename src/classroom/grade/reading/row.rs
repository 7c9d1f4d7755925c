//! One line of a report as a row of cells, in whatever symbols and spacing.

use crate::base::lines::Line;
use crate::world::format::rows::cell_word;

const SEPARATORS: &str = ",;:|[](){}\"'│┃║\u{fe0f}";

pub struct ReportRow<'a> {
    pub line: usize,
    /// A number just before the cells.
    pub label: Option<&'a str>,
    pub symbols: Vec<&'a str>,
    /// The column of the text at which each symbol ends.
    pub columns: Vec<usize>,
}

/// The words of a line, each with the column at which it ends. A tab goes on to the next stop.
pub fn words(text: &str) -> Vec<(&str, usize)> {
    let (mut words, mut start, mut column) = (Vec::new(), 0, 0);
    for (at, character) in text.char_indices().chain([(text.len(), ' ')]) {
        if character.is_whitespace() || SEPARATORS.contains(character) {
            words.extend((at > start).then(|| (&text[start..at], column)));
            start = at + character.len_utf8();
        }
        column = if character == '\t' { column / 8 * 8 + 8 } else { column + 1 };
    }
    words
}

fn is_number(word: &str) -> bool {
    word.trim_end_matches('.').parse::<u32>().is_ok()
}

fn is_symbol(word: &str) -> bool {
    word.chars().nth(1).is_none() && !word.starts_with(['2', '3', '4', '5', '6', '7', '8', '9'])
        || cell_word(word).is_some()
}

impl<'a> ReportRow<'a> {
    /// Mostly one or none. But Python's `print(board)` puts all its lists, or strings, on one line.
    pub fn all_in(line: Line<'a>, width: usize) -> Vec<Self> {
        let cut_at = |ends: &[char]| -> Vec<Self> {
            line.text.split(ends).filter_map(|text| Self::read(Line { text, ..line }, width)).collect()
        };
        let row_ends: [&[char]; 2] = [&[']', ')', '}'], &['\'', '"']];
        let likely = row_ends.into_iter().filter(|ends| line.text.matches(*ends).nth(2).is_some());
        likely
            .map(cut_at)
            .find(|rows| rows.len() > 2)
            .unwrap_or_else(|| Vec::from_iter(Self::read(line, width)))
    }

    /// A prompt or a label may come before the cells, and a remark after them.
    fn read(line: Line<'a>, width: usize) -> Option<Self> {
        if line.text.len() < width || line.text.len() > 40 * width + 200 {
            return None;
        }
        // A row's total after a bar would be taken for a cell, when it is 0 or 1.
        let is_total = |(_, after): &(&str, &str)| {
            width > 3
                && after.trim().len() <= 3
                && is_number(after.trim())
                && line.text.matches('|').count() <= 3
        };
        let words = words(line.text.rsplit_once('|').filter(is_total).map_or(line.text, |(cells, _)| cells));
        let label_before =
            |first: usize| words[..first].last().map(|(word, _)| *word).filter(|word| is_number(word));
        let mut first = 0;
        for run in words.chunk_by(|(one, _), (other, _)| is_symbol(one) && is_symbol(other)) {
            // Row numbers 0 and 1 look like cells, and may stand at both ends. A prompt's answer may too.
            let extra = run.len().checked_sub(width).filter(|&extra| {
                extra < 2
                    || extra == 2
                        && run[0].0 == run[width + 1].0
                        && is_number(run[0].0)
                        && line.text.contains('|')
            });
            if let Some(extra) = extra.filter(|_| is_symbol(run[0].0)) {
                let (symbols, columns) = run[extra.min(1)..][..width].iter().copied().unzip();
                return Some(Self {
                    line: line.number,
                    label: label_before(first + extra.min(1)),
                    symbols,
                    columns,
                });
            }
            first += run.len();
        }
        (0..words.len())
            .rev()
            .find_map(|index| {
                Self::packed(line, words[index], width)
                    .map(|row| Self { label: row.label.or(label_before(index)), ..row })
            })
            .or_else(|| Self::packed(line, (line.text.trim(), 0), width))
    }

    /// One word that holds every cell, each once or twice, perhaps with the row number stuck to it.
    fn packed(line: Line, (word, end): (&'a str, usize), width: usize) -> Option<Self> {
        let mut symbols: Vec<&str> =
            word.split_inclusive(|_| true).filter(|symbol| *symbol != "\u{fe0f}").collect();
        if symbols.len() == 2 * width && symbols.chunks(2).all(|pair| pair[0] == pair[1]) {
            symbols = symbols.into_iter().step_by(2).collect();
        }
        let digits = symbols.len().checked_sub(width).filter(|&digits| digits <= 2)?;
        let label = word.get(..digits).filter(|label| label.is_empty() || is_number(label))?;
        symbols.drain(..digits);
        let other = symbols.iter().find(|symbol| **symbol != symbols[0]);
        let is_cells = symbols.iter().all(|symbol| {
            is_symbol(symbol) && *symbol != " " && (*symbol == symbols[0] || Some(symbol) == other)
        });
        let columns = (0..width).map(|col| (end + col + 1).saturating_sub(width)).collect();
        is_cells.then(|| Self {
            line: line.number,
            label: Some(label).filter(|label| !label.is_empty()),
            symbols,
            columns,
        })
    }

    pub fn is_uniform(&self) -> bool {
        self.symbols.iter().all(|symbol| *symbol == self.symbols[0])
    }
}
