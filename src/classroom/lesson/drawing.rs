//! A pattern that is typed a row to a line, slips and all.

use crate::base::text::one_line;

const ALIVE: [char; 7] = ['O', 'o', '*', '#', 'X', 'x', '0'];
const DEAD: [char; 4] = ['.', '-', '_', '·'];

/// Whether a line is a faultless row of a picture, and not a number.
pub fn is_drawing(line: &str) -> bool {
    let is_number = line.trim() == "0" || line.starts_with("0.");
    !line.trim().is_empty()
        && line.chars().all(|symbol| ALIVE.contains(&symbol) || ". ".contains(symbol))
        && !is_number
}

fn is_cell(symbol: char) -> bool {
    ALIVE.contains(&symbol) || DEAD.contains(&symbol) || symbol == '1'
}

/// Whether a line is meant as a row, where a drawing has been asked for. After the first, more is forgiven.
pub fn is_meant_as_row(line: &str, is_first: bool) -> bool {
    let (cells, others): (Vec<char>, Vec<char>) =
        line.chars().filter(|symbol| !symbol.is_whitespace()).partition(|&symbol| is_cell(symbol));
    let is_code = line.trim_start().starts_with([':', '/'])
        || others.iter().any(|&symbol| "()[]{}=\"`$!".contains(symbol));
    // No code has three dots, so digits there are states, as they are under a first row.
    let has_numbers = is_first && !line.contains("...");
    let letters =
        others.iter().filter(|symbol| symbol.is_alphabetic() || symbol.is_numeric() && has_numbers).count();
    let is_forgiven = if is_first {
        letters == 0 || letters == 1 && cells.len() >= 2 && line.contains('O')
    } else {
        letters <= 2
    };
    !cells.is_empty() && !is_code && is_forgiven && (!is_first || !line.contains(['+', '<', '>']))
}

pub fn is_meant_as_drawing(text: &str) -> bool {
    !text.trim().is_empty()
        && text.trim_end().lines().enumerate().all(|(row, line)| is_meant_as_row(line, row == 0))
}

/// The code for the pattern, or else what is wrong with the drawing.
pub fn as_code(rows: &str) -> Result<String, String> {
    for (line, number) in rows.lines().zip(1..) {
        if let Some(stray) = line.chars().find(|&symbol| !is_cell(symbol) && !symbol.is_whitespace()) {
            let advice = if line.contains("\\n") {
                "A drawing needs no `\\n`. Put each row on a line of its own."
            } else {
                "Use only `O` for a live cell and `.` for a dead one."
            };
            // As code, so that Markdown takes no sign for its own.
            return Err(format!(
                "Line {number} of your drawing has a `{}` in it, so it has not been checked. {advice}",
                one_line(&stray.to_string())
            ));
        }
    }
    // Nobody draws dead cells as zeros unless live ones are ones, but many type a zero for an O.
    let rows = if rows.contains('1') { rows.replace('0', ".").replace('1', "O") } else { rows.to_owned() };
    let rows = rows.replace(ALIVE, "O").replace(DEAD, ".");
    // With no dots, `O O O` is three in a row, as the lessons print it.
    let is_spaced_out = |row: &str| {
        !row.starts_with(' ')
            && !row.trim_end().contains("  ")
            && row.chars().skip(1).step_by(2).all(|gap| gap == ' ')
    };
    let rows = match rows.contains('.') {
        true if rows.lines().map(str::trim).all(is_spaced_out) => rows.replace([' ', '\t'], ""),
        false if rows.lines().all(is_spaced_out) => rows.replace(' ', ""),
        _ => rows.replace([' ', '\t'], "."),
    };
    Ok(format!("parse(`\n{}\n`)", rows.trim_end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_is_read_whole_or_not_at_all() {
        for (typed, rows) in [
            ("0 0\nO O", "OO\nOO"),
            ("000\n0.0", "OOO\nO.O"),
            ("010\n111", ".O.\nOOO"),
            ("-x-\nx_x", ".O.\nO.O"),
            (" O\nO O", ".O\nO.O"),
            ("OO\nO.O\n OO", "OO\nO.O\n.OO"),
            (". O .\nO . O", ".O.\nO.O"),
        ] {
            assert!(is_meant_as_drawing(typed), "{typed}");
            assert_eq!(as_code(typed), Ok(format!("parse(`\n{rows}\n`)")));
        }
        for (typed, line) in [
            (".O.\nO,O\n.O.", "Line 2"),
            (",O,\nO.O", "Line 1"),
            ("OO\nOP", "Line 2"),
            ("...33...\n3333.333", "Line 1"),
        ] {
            assert!(is_meant_as_drawing(typed), "{typed}");
            assert!(as_code(typed).unwrap_err().starts_with(line));
        }
        for code in ["box", "g.top", "x + 2", ":hint", "load(\"block\")", "// O", "3o$obo!"] {
            assert!(!is_meant_as_drawing(code), "{code}");
        }
    }
}
