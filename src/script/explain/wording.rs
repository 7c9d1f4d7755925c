//! What is said about more than one kind of error.

use std::rc::Rc;

use crate::script::{Diagnostic, Place, Source};

pub const NOT_A_CONDITION: &str = "a condition must be true or false, and a number is neither\n\
                                   Compare it with something, on each side of any && or ||: n == 2 || n == 3.\n\
                                   A cell is a number too, 0 or 1: g[row][col] == 1.";

pub const NOT_A_SEQUENCE: &str = "a `for` loop cannot go through this\n\
                                  It needs a range or an array. To repeat something 10 times:\n  \
                                  for i in 0..10 { ... }";

pub const WHY_NOTHING: &str = "step, place and clear change a grid and give nothing back; after gives a new one.\n\
                               A function of yours gives nothing unless it ends with a value, and classify gives \
                               nothing for what it has not found.";

/// If the code is only rows of `O` and `.`, whatever Rhai has made of them.
pub fn drawing(source: &Rc<Source>) -> Option<Diagnostic> {
    let rows: Vec<&str> = source.text.split_whitespace().collect();
    let cells = rows.concat();
    (cells.len() > 1 && cells.contains('O') && cells.chars().all(|cell| "O.".contains(cell))).then(|| {
        let start = source.text.len() - source.text.trim_start().len();
        Diagnostic::error(
            "this looks like a drawing, but code is wanted here\n\
             parse makes a grid of one. Put \\n between its rows:\n  \
             parse(\".O.\\n..O\\nOOO\")",
        )
        .at(Place::new(source, start..start + rows[0].len()))
    })
}

pub fn constant(name: &str) -> String {
    format!("`{name}` is a constant, so it cannot be changed\nMake it with `let` instead of `const`.")
}

pub fn keys_of(map: &str) -> String {
    format!(
        "a `for` loop cannot go through a map itself\nGo through its keys:\n  for key in {map}.keys() {{ print({map}[key]); }}"
    )
}

pub fn lowercase_start(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect()
}
