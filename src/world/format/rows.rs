//! What a row of cells looks like when a person types it, or a student's program prints it.

use std::collections::BTreeSet;

use crate::base::lines::{Fault, Line};
use crate::base::spreadsheet::commonest;
use crate::base::text::{counted, listed, quoted};

const ALIVE: &str = "1Oo*#Xx@■█●◼▪⬛";
const DEAD: &str = "0.-_ □░·○◻▫⬜–—";

/// Whether a character stands for a live cell or a dead one, if for either.
pub fn cell_symbol(symbol: char) -> Option<bool> {
    if ALIVE.contains(symbol) { Some(true) } else { DEAD.contains(symbol).then_some(false) }
}

/// The same for a whole entry of a table. A blank one is dead.
pub fn cell_word(word: &str) -> Option<bool> {
    let mut characters = word.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Some(false),
        (Some(symbol), None) => cell_symbol(symbol),
        _ => match word.to_lowercase().as_str() {
            "true" | "alive" => Some(true),
            "false" | "dead" => Some(false),
            // As numpy and spreadsheets write them: 1.0, 0.00e+00. Without the point, 01 is two cells.
            number if number.starts_with("0.") || number.starts_with("1.") => number
                .parse::<f64>()
                .ok()
                .filter(|value| [0.0, 1.0].contains(value))
                .map(|value| value == 1.0),
            _ => None,
        },
    }
}

/// How the entries of a row are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    /// Every character is a cell.
    Packed,
    Spaces,
    /// As in a spreadsheet, where an entry may be blank.
    Delimiter(char),
}

impl Spacing {
    /// The spacing that a line would have, if it is a row.
    pub fn of(text: &str) -> Self {
        let delimiter = [';', ',', '|', '\t'].into_iter().find(|&delimiter| text.contains(delimiter));
        match delimiter {
            Some(delimiter) if delimiter != '\t' && delimiter != '|' => Self::Delimiter(delimiter),
            Some(delimiter)
                if text.split(delimiter).all(|entry| !entry.trim().contains(' '))
                    && text.trim().contains(delimiter) =>
            {
                Self::Delimiter(delimiter)
            }
            _ if text.split_whitespace().nth(1).is_some()
                && text.split_whitespace().skip(1).all(|word| {
                    word.chars().nth(1).is_none()
                        || cell_word(word).is_some()
                        || word.parse::<u8>().is_ok_and(|number| number > 1)
                }) =>
            {
                Self::Spaces
            }
            _ if cell_word(text.trim()).is_some() && text.trim().len() > 3 => Self::Spaces,
            _ => Self::Packed,
        }
    }

    pub fn split(self, text: &str) -> Vec<&str> {
        match self {
            Self::Packed => text.trim().split_inclusive(|_| true).collect(),
            Self::Spaces => text.split([' ', '\t', '|', ':']).filter(|word| !word.is_empty()).collect(),
            Self::Delimiter(delimiter) => {
                let text = if delimiter == '|' { text.trim().trim_matches('|') } else { text };
                text.split(delimiter).map(|entry| entry.trim().trim_matches(['"', '\'']).trim()).collect()
            }
        }
    }
}

/// Whether the words count up by one, as row and column numbers do.
pub fn counts_up<'a>(words: impl IntoIterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<i64>> =
        words.into_iter().map(|word| word.trim_end_matches([':', '.', ')']).parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        !numbers.is_empty() && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    })
}

pub(super) fn not_a_cell(line: Line, word: &str) -> Fault {
    let advice = if line.text.contains("/n") {
        "To start a new row, the slash leans the other way: \\n."
    } else {
        "Write 1 or O for a live cell, and 0 or . for a dead one."
    };
    line.fault(format!("{} is not a cell\n{advice}", quoted(word)))
}

/// Refuses rows of different lengths, and points at the odd one out.
pub(super) fn check_lengths<'a>(rows: impl Iterator<Item = (Line<'a>, usize)> + Clone) -> Result<(), Fault> {
    let usual = commonest(rows.clone().map(|(_, length)| length));
    match rows.into_iter().find(|&(_, length)| length != usual) {
        Some((line, length)) => Err(line.fault(format!(
            "this row has {}, but others have {usual}\nEvery row of a board needs the same number of cells.",
            counted(length as u64, "cell")
        ))),
        None => Ok(()),
    }
}

/// Refuses symbols that leave it open which cells are alive, such as only `X` and `O`.
pub(super) fn check_symbols<'a>(line: Line, words: impl Iterator<Item = &'a str>) -> Result<(), Fault> {
    let distinct: BTreeSet<&str> = words.collect();
    let symbols: BTreeSet<String> = distinct.into_iter().map(str::to_uppercase).collect();
    let of_kind = |alive| symbols.iter().filter(move |symbol| cell_word(symbol) == Some(alive));
    let visible_dead = of_kind(false).filter(|symbol| !symbol.trim().is_empty()).count();
    let (alive, dead) = (of_kind(true).count(), of_kind(false).count());
    // A letter O among zeros and ones is a slip, and it could be a slip for either.
    let letter_for_zero = ["0", "O"].iter().all(|symbol| symbols.contains(*symbol));
    if alive > 1 && dead == 0 || alive == 0 && visible_dead > 1 || letter_for_zero {
        return Err(line.fault(format!(
            "the grid that starts here is drawn with {}, and it is not clear which cells are alive\n\
             Use 1 and 0, or the letter O for a live cell and . for a dead one.",
            listed(symbols.iter().map(|symbol| quoted(symbol)), "and")
        )));
    }
    Ok(())
}
