//! A board for a page or for paper, with its rows and columns numbered and some cells marked.

use super::comparison::{self, Comparison};
use super::{escape_markup, paragraph};
use crate::base::geometry::Point;
use crate::base::limits::Stop;
use crate::world::grid::Grid;

/// Of a larger board, only the part round the first mark is shown.
const LONGEST_SIDE: i64 = 40;
const CELL: i64 = 20;

/// A mark is a ring, so that it needs no colour.
pub fn marked(grid: &Grid, marks: &[Point], caption: &str) -> Result<String, Stop> {
    picture(grid, marks, marks, caption)
}

fn picture(grid: &Grid, marks: &[Point], focus: &[Point], caption: &str) -> Result<String, Stop> {
    let whole = grid.frame();
    let window = if whole.height().max(whole.width()) <= LONGEST_SIDE {
        whole
    } else {
        comparison::window(grid, grid, focus)
    };
    let corner = |cell: Point| ((cell.col - window.left + 1) * CELL, (cell.row - window.top + 1) * CELL);
    let (width, height) = corner(Point::new(window.bottom, window.right));
    let number = |x: i64, y: i64, number: i64| {
        format!("<text x=\"{}\" y=\"{}\">{number}</text>", x + CELL / 2, y + CELL * 7 / 10)
    };
    let (mut shapes, mut lines, mut cells) = (String::new(), String::new(), String::new());
    for (step, row) in (1..).zip(window.top..=window.bottom) {
        lines += &format!("M{CELL} {}H{width}", step * CELL);
        shapes.extend((row < window.bottom).then(|| number(0, step * CELL, row)));
    }
    for (step, col) in (1..).zip(window.left..=window.right) {
        lines += &format!("M{} {CELL}V{height}", step * CELL);
        shapes.extend((col < window.right).then(|| number(step * CELL, 0, col)));
    }
    for (x, y) in grid.cells()?.into_iter().filter(|&cell| window.contains(cell)).map(corner) {
        cells += &format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
    }
    shapes += &format!("<path class=\"ink1\" d=\"{cells}\"/><path class=\"lines\" d=\"{lines}\"/>");
    for (x, y) in marks.iter().copied().filter(|&cell| window.contains(cell)).map(corner) {
        shapes += &format!("<circle cx=\"{}\" cy=\"{}\" r=\"6\"/>", x + CELL / 2, y + CELL / 2);
    }
    let caption = escape_markup(caption);
    let places: String = marks
        .iter()
        .take(8)
        .map(|cell| format!("; marked at row {}, column {}", cell.row, cell.col))
        .collect();
    Ok(format!(
        "<figure><svg class=\"numbered\" role=\"img\" aria-label=\"{caption}{places}\" width=\"{0}\" height=\"{1}\" \
         viewBox=\"0 0 {0} {1}\">{shapes}</svg><figcaption>{caption}</figcaption></figure>",
        width + 1,
        height + 1
    ))
}

pub fn side_by_side(Comparison { given, right, title }: &Comparison) -> Result<String, Stop> {
    let wrong = comparison::differences(given, right)?;
    Ok(format!(
        "<div class=\"grids\">{}{}</div>\n{}",
        marked(given, &wrong, title)?,
        picture(right, &[], &wrong, "the right one")?,
        paragraph("A filled square is alive. The cells that differ are ringed.")
    ))
}
