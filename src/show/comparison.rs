//! Somebody's grid beside the right one, with the differences marked in a way that needs no colour.

use colored::Colorize;

use crate::base::geometry::{Point, Rect};
use crate::base::limits::Stop;
use crate::world::grid::Grid;

const MOST_ROWS: i64 = 14;
const MOST_COLS: i64 = 16;

#[derive(Clone)]
pub struct Comparison {
    pub given: Grid,
    pub right: Grid,
    /// Such as "yours".
    pub title: String,
}

impl Comparison {
    pub fn to_text(&self) -> Result<String, Stop> {
        side_by_side(&self.given, &self.right, [&self.title, "right"])
    }
}

/// The cells that are alive in only one of the two, in reading order.
pub fn differences(given: &Grid, right: &Grid) -> Result<Vec<Point>, Stop> {
    let mut cells = Vec::new();
    for (one, other) in [(given, right), (right, given)] {
        cells.extend(one.cells()?.into_iter().filter(|&cell| !other.space().get(cell)));
    }
    cells.sort_unstable();
    Ok(cells)
}

/// Large grids are shown round the first difference.
pub fn window(given: &Grid, right: &Grid, wrong: &[Point]) -> Rect {
    let whole = given.frame().union(right.frame());
    whole.part_round(wrong.first().copied().unwrap_or(whole.corner()), MOST_ROWS, MOST_COLS)
}

/// `titles` go above the given grid and the right one.
fn side_by_side(given: &Grid, right: &Grid, titles: [&str; 2]) -> Result<String, Stop> {
    let wrong = differences(given, right)?;
    let (whole, window) = (given.frame().union(right.frame()), window(given, right, &wrong));

    let margin = window.top.to_string().len().max(window.bottom.to_string().len());
    let width = (2 * window.width() as usize).max(titles[0].len() + 1);
    let last_digits: String = (window.left..window.right).map(|col| format!(" {}", col.abs() % 10)).collect();
    let mut lines = vec![
        format!("{:margin$} {:width$}    {}", "", format!(" {}", titles[0]), titles[1]),
        format!("{:margin$} {last_digits:width$}   {last_digits}", "").dimmed().to_string(),
    ];
    for row in window.top..window.bottom {
        let cells = || (window.left..window.right).map(|col| Point::new(row, col));
        let marked = |cell| match (given.space().get(cell), right.space().get(cell)) {
            (true, false) => " +".red().bold(),
            (false, true) => " ?".red().bold(),
            (true, true) => " O".normal(),
            (false, false) => " .".dimmed(),
        };
        let plain = |cell| if right.space().get(cell) { " O".normal() } else { " .".dimmed() };
        let left: String = cells().map(|cell| marked(cell).to_string()).collect();
        let gap = " ".repeat(width - 2 * window.width() as usize + 3);
        let expected: String = cells().map(|cell| plain(cell).to_string()).collect();
        lines.push(format!("{} {left}{gap}{expected}", format!("{row:margin$}").dimmed()));
    }
    let extra = wrong.iter().filter(|&&cell| given.space().get(cell)).count();
    let legend =
        [(extra, "+ is alive but should be dead"), (wrong.len() - extra, "? is dead but should be alive")];
    let legend: Vec<String> = legend
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, meaning)| format!("{meaning} ({count})"))
        .collect();
    lines.push(legend.join("; "));
    if window != whole {
        lines.push(format!("(only the part from {} is shown)", window.corner()));
    }
    Ok(lines.join("\n"))
}
