//! The topics of the help, each of which is one file of `api/`.

pub struct Topic {
    pub name: &'static str,
    pub introduction: &'static str,
    /// For its doc comments. Rhai can keep them too, but then copies those of its own thousand
    /// functions at every start, which takes a fifth of a short run.
    pub source: &'static str,
}

macro_rules! topics {
    ($($name:ident: $introduction:literal),* $(,)?) => {
        [$(Topic {
            name: stringify!($name),
            introduction: $introduction,
            source: include_str!(concat!("../api/", stringify!($name), ".rs")),
        }),*]
    };
}

pub static TOPICS: [Topic; 18] = topics![
    making: "A grid is a board, which has a size and an edge, or the plane, which goes on for ever.",
    changing: "These change a grid and give nothing back. Apart from the layers, nothing else changes one.",
    cells: "A position is (row, column). On a board, one that is off the board is an error.",
    reading: "These work with or without parentheses.",
    transforming: "Each of these gives a new grid, and leaves the old one alone.",
    combining: "Two grids are combined and compared cell by cell, where they lie.",
    showing: "Pictures fit the terminal, and are plain ASCII in a file or a pipe.",
    measuring: "What a pattern does.",
    counting: "What is in a pattern, or in the ash of many soups.",
    calculating: "Summing up many numbers, and rounding or writing out one.",
    tables: "Data is an array of rows, and each row is a map from the name of a column to its value.",
    plotting: "Numbers as a picture. Each chart shows in a terminal and on a page, and saves as SVG or PNG.",
    saving: "A file is written whole or not at all, and replaces any file of that name.",
    automata: "A rule can have up to 256 states, and you can make your own. State 0 is dead, and all the others count as alive.",
    layers: "Live cells can have an age, cancer or a team.",
    playing: "The live view, and two-player Life.",
    chance: "The same seed always gives the same numbers.",
    program: "The script and the world around it.",
];
