//! Part of a board as its numbers, with some cells marked. It is for code that reads those numbers, where a
//! picture would hide them.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NumberBoard {
    pub title: String,
    /// `None` for a lone row, which has no number.
    pub top: Option<i64>,
    pub left: i64,
    /// A character for each cell.
    pub rows: Vec<String>,
    /// Counted from the first cell that is shown.
    pub marked: Vec<(usize, usize)>,
}

impl NumberBoard {
    pub fn lines(&self) -> Vec<String> {
        let number = |row: usize| self.top.map_or(String::new(), |top| (top + row as i64).to_string());
        let margin = number(0).len().max(number(self.rows.len().saturating_sub(1)).len());
        let cols = self.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0) as i64;
        let heading: String = (self.left..self.left + cols).map(|col| format!("{:>2} ", col % 100)).collect();
        let row = |(row, cells): (usize, &String)| {
            let cell = |(col, cell)| match self.marked.contains(&(row, col)) {
                true => format!("[{cell}]"),
                false => format!(" {cell} "),
            };
            format!("{:>margin$}|{}", number(row), cells.chars().enumerate().map(cell).collect::<String>())
        };
        [self.title.clone(), format!("{:margin$} {heading}", "")]
            .into_iter()
            .chain(self.rows.iter().enumerate().map(row))
            .collect()
    }
}

pub fn side_by_side(boards: &[NumberBoard]) -> String {
    let columns: Vec<Vec<String>> = boards.iter().map(NumberBoard::lines).collect();
    let line = |index: usize| {
        let part = |lines: &Vec<String>| {
            let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + 2;
            format!("{:width$}", lines.get(index).map_or("", String::as_str))
        };
        columns.iter().map(part).collect::<String>().trim_end().to_owned()
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect::<Vec<_>>().join("\n")
}
