//! A value that holds cells by their numbers: a grid, rows of digits, or one such row.

use rhai::{Array, Dynamic};

use crate::base::geometry::{Point, Rect};
use crate::show::number_board::NumberBoard;
use crate::world::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Grid,
    Rows,
    Row,
}

fn digit(value: &Dynamic) -> Option<char> {
    let number = value.as_int().ok().or(value.as_bool().ok().map(i64::from))?;
    char::from_digit(number.try_into().ok()?, 10)
}

/// Its layout and its cells' places. Only the start of an array is looked at.
pub fn shape_of(value: &Dynamic) -> Option<(Layout, Rect)> {
    if let Some(grid) = value.read_lock::<Grid>() {
        return Some((Layout::Grid, grid.frame()));
    }
    let is_row = |row: &Array| !row.is_empty() && row.iter().take(20).all(|cell| digit(cell).is_some());
    let items = value.read_lock::<Array>()?;
    if is_row(&items) {
        return Some((Layout::Row, Rect::new(Point::ORIGIN, 1, items.len() as i64)));
    }
    let width = |row: &Dynamic| row.read_lock::<Array>().filter(|row| is_row(row)).map(|row| row.len());
    let widest = items.iter().take(20).map(width).collect::<Option<Vec<_>>>()?.into_iter().max()?;
    Some((Layout::Rows, Rect::new(Point::ORIGIN, items.len() as i64, widest as i64)))
}

/// `None` where there is no cell.
pub fn cell_of(value: &Dynamic, layout: Layout, place: Point) -> Option<char> {
    let item =
        |items: &Array, index: i64| Some(digit(items.get(usize::try_from(index).ok()?)?).unwrap_or('?'));
    match layout {
        Layout::Grid => {
            let grid = value.read_lock::<Grid>()?;
            let place = grid.extent().contains(place).then_some(place)?;
            Some(char::from_digit(grid.digits().state_at(grid.space(), place).into(), 10).unwrap_or('+'))
        }
        Layout::Row => item(&*value.read_lock::<Array>()?, place.col),
        Layout::Rows => {
            let rows = value.read_lock::<Array>()?;
            item(&*rows.get(usize::try_from(place.row).ok()?)?.read_lock::<Array>()?, place.col)
        }
    }
}

/// At most so many rows and columns, round `focus`.
pub fn part_of(
    value: &Dynamic,
    title: &str,
    focus: Point,
    (rows, cols): (i64, i64),
    marked: &[Point],
) -> Option<NumberBoard> {
    let (layout, mut whole) = shape_of(value)?;
    if value.read_lock::<Grid>().is_some_and(|grid| !grid.is_board()) {
        whole = marked.iter().fold(whole, |whole, &cell| whole.union(Rect::cell(cell)));
    }
    let window = whole.part_round(focus, rows, cols);
    let row = |row| {
        (window.left..window.right).filter_map(|col| cell_of(value, layout, Point::new(row, col))).collect()
    };
    let in_sight = marked.iter().filter(|&&cell| window.contains(cell));
    Some(NumberBoard {
        title: if window == whole { title.into() } else { format!("{title} (part)") },
        top: (layout != Layout::Row).then_some(window.top),
        left: window.left,
        rows: (window.top..window.bottom).map(row).collect(),
        marked: in_sight
            .map(|cell| ((cell.row - window.top) as usize, (cell.col - window.left) as usize))
            .collect(),
    })
}
