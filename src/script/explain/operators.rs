//! Explains an operator that was given the wrong kinds of value.

use super::wording::{NOT_A_CONDITION, WHY_NOTHING};
use crate::base::syntax;
use crate::base::text::listed;
use crate::script::source::Place;
use crate::script::values::ValueKind;

pub fn misuse(symbol: &str, types: &[ValueKind], place: Option<&Place>) -> String {
    // As in `counts[key] += 1`.
    let is_update =
        place.is_some_and(|place| place.text().ends_with('=') && place.before().trim_end().ends_with(']'));
    let code = place.map_or("", |place| &place.source.text[..]);
    let has = |wanted| types.contains(&wanted);
    if symbol == "!" && has(ValueKind::Whole) {
        if place.is_some_and(follows_a_bit_operator) {
            return "`!` turns true and false round, but not the bits of a number\n\
                    To take the 1s of b out of a, write:\n  a - (a & b)"
                .into();
        }
        return NOT_A_CONDITION.into();
    }
    if symbol == "!" && !has(ValueKind::Nothing) {
        return format!(
            "`!` cannot be used with {}\nIt turns a whole question round, so put that in brackets:\n  !(key in counts)",
            listed(types, "and")
        );
    }
    let is_comparison = ["<", ">", "<=", ">="].contains(&symbol);
    let advice = match symbol {
        _ if types.first() == Some(&ValueKind::Nothing) && is_update => {
            "To add to a map's entry, the key must be there already. Start it first:\n  \
             if key !in counts { counts[key] = 0; }"
        }
        _ if types.contains(&ValueKind::Nothing) => WHY_NOTHING,
        "in" => "Write the item first, and then the array, text or range to look in: 3 in [2, 3]",
        _ if has(ValueKind::Range) => {
            "A range is not one number. In a `for` loop it needs no square brackets:\n  for n in 1..14 { ... }"
        }
        ".." | "..=" => {
            "A range needs whole numbers at both ends. x.to_int() makes one from a decimal number."
        }
        "+" if has(ValueKind::Classification) => {
            "To show several things together, use backticks:\n  print(`${n}: ${g.classify()}`);"
        }
        _ if is_comparison && types.first() == Some(&ValueKind::Truth) => {
            "Comparisons cannot be chained. Join two of them with &&:\n  low < n && n < high"
        }
        _ if is_comparison && has(ValueKind::Truth) => "A cell is 0 or 1, so compare it with one of those.",
        _ if has(ValueKind::Array) && code.contains(".populations(") => {
            "populations gives an array, with a number for every generation. For just one of them, write:\n  g.after(100).population"
        }
        _ if is_comparison && (has(ValueKind::Array) || has(ValueKind::Map)) => {
            "To compare the number of items, use len(): items.len() > 0"
        }
        _ if has(ValueKind::Move) => {
            "A move is not a number. Give each move a score, and work with the scores."
        }
        _ if has(ValueKind::Census) => {
            "A census is a whole table. Pick one count from it, such as census.glider or census.total."
        }
        _ if has(ValueKind::GridRow) => "One index gives a whole row. A cell needs two: g[row][col]",
        _ if has(ValueKind::Cell) => "A cell from g.cells is a position: use cell.row and cell.col.",
        _ if is_comparison && has(ValueKind::Grid) => {
            "Compare a number such as g.population, or ask whether two grids are ==."
        }
        "+" | "-" if types == [ValueKind::Grid, ValueKind::Whole] => {
            "For a later generation, use g.after(1), and for a number, g.population. To ask that of two grids together, put them in brackets:\n  (a + b).population"
        }
        _ if has(ValueKind::Grid) => {
            "Grids combine with other grids, using + - & and ^. For a number, use g.population or \
             g.generation."
        }
        "*" if has(ValueKind::Array) => {
            "To fill an array, use pad:\n  \
             let row = [];\n  \
             row.pad(12, 0);\n\
             For a whole board, use board(12, 12)."
        }
        "*" if has(ValueKind::Text) => {
            "To repeat some text, add it in a loop:\n  for i in 0..15 { line += \"-\"; }"
        }
        "%" if has(ValueKind::Text) => "Put values into text with backticks:\n  `generation ${n}`",
        _ if has(ValueKind::Text) && is_comparison && place.is_some_and(follows_a_sum) => {
            "With text, + joins and does not add. To count, test each one:\n  if a == \"red\" { count += 1; }\n\
             If the text holds a number, parse_int(\"42\") reads it."
        }
        _ if has(ValueKind::Text) => {
            "Text is not a number, even if it looks like one. parse_int(\"42\") makes it one."
        }
        "&" | "|" if has(ValueKind::Truth) && has(ValueKind::Whole) => {
            "A comparison gives true or false. To slide bits, write << or >>, and not < or >. To join questions, write && or ||."
        }
        _ if has(ValueKind::Truth) => {
            "true and false are not numbers. To count, write: if alive { count += 1; }"
        }
        _ if types == [ValueKind::Whole, ValueKind::Array] => {
            "An array holds several values, and one is wanted here. Pick it with an index. In an array of rows, a cell needs two: cells[r][c]"
        }
        _ if has(ValueKind::Array) => {
            "To add one item, use items.push(5). To work on every item, use a loop or map."
        }
        "^" => "For a power, write **, as in 2 ** 10.",
        _ => "Check the value on each side, for example with print(type_of(x)).",
    };
    format!("`{symbol}` cannot be used with {}\n{advice}", listed(types, "and"))
}

/// As the `>=` of `a + b >= 2` does.
fn follows_a_sum(place: &Place) -> bool {
    let earlier: Vec<&str> = syntax::significant(place.before()).map(|word| word.text).collect();
    matches!(earlier[..], [.., "+", _] | [.., "+", _, ")"])
}

fn follows_a_bit_operator(place: &Place) -> bool {
    let earlier: Vec<&str> = syntax::significant(place.before()).map(|word| word.text).collect();
    matches!(earlier[..], [.., "&" | "|"] | [.., "&" | "|", "="])
}
