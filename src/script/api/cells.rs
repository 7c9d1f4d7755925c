//! Single cells, and rows of them.

use crate::script::values::GridRow;
use crate::script::workarounds::properties::index;
use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments, failure};
use crate::base::geometry::{Point, Rect};
use crate::base::limits;
use crate::base::text::counted;
use crate::script::runtime::{Halt, Runtime};
use crate::world::analysis::why;
use crate::world::grid::Grid;

fn replace_row(grid: &mut Grid, number: i64, value: &Dynamic) -> ScriptResult<()> {
    let refusal = |cause: &str| {
        failure(format!(
            "row {number} cannot be replaced: {cause}\nTo set one cell, use two indices: g[{number}][0] = 1"
        ))
    };
    if value.is_int() || value.is_bool() {
        return Err(refusal(&format!("it needs an array of cells, not {value}")));
    }
    let (cells, board) = (arguments::row(value, grid)?, grid.extent());
    if !grid.is_board() {
        return Err(refusal("on the plane it has no end"));
    }
    if cells.len() as i64 != board.width() {
        return Err(refusal(&format!(
            "it has {}, not {}",
            counted(board.width() as u64, "cell"),
            cells.len()
        )));
    }
    let points = Rect::new(Point::new(number, 0), 1, board.width()).points();
    Ok(points.zip(cells).try_for_each(|(point, state)| grid.set_state(point, state))?)
}

#[export_module]
pub mod functions {
    /// `g[row][col]`, `g[row][col] = value`
    ///
    /// One cell: 1 if it is alive and 0 if it is dead. It can be set to 0, 1, `false` or `true`.
    /// Under a rule with more states, it is the state.
    /// `for row in g` goes through the rows, and `for cell in row` through a row.
    ///
    /// ```rhai
    /// let g = board(5, 5);
    /// g[2][3] = 1;
    /// g[2][3] + g[0][0]  // => 1
    /// ```
    #[rhai_fn(index_get, pure, return_raw)]
    pub fn row_at(grid: &mut Grid, row: Dynamic) -> ScriptResult<GridRow> {
        let (number, rows) = (index(&row, "the row")?, grid.extent());
        if grid.is_board() && !(0..rows.bottom).contains(&number) {
            let remark = match number {
                ..0 => " A negative position does not wrap round.",
                _ if number < rows.right => " Is the row first, as in g[row][col]?",
                _ => "",
            };
            return Err(failure(format!(
                "row {number} is off the board\nIts rows go from 0 to {}.{remark}",
                rows.bottom - 1
            )));
        }
        Ok(GridRow { grid: grid.clone(), number, changes: Vec::new() })
    }

    #[rhai_fn(index_set, return_raw)]
    pub fn put_row(grid: &mut Grid, row: Dynamic, value: Dynamic) -> ScriptResult<()> {
        let number = index(&row, "the row")?;
        if !value
            .read_lock::<GridRow>()
            .is_some_and(|row| row.number == number && row.grid.shares_cells_with(grid))
        {
            return replace_row(grid, number, &value);
        }
        // The row's share of the cells must go first, or changing them would copy them all.
        let GridRow { changes, grid: share, .. } = value.cast();
        drop(share);
        Ok(changes.into_iter().try_for_each(|(col, state)| grid.set_state(Point::new(number, col), state))?)
    }

    #[rhai_fn(index_get, pure, return_raw)]
    pub fn cell_at(row: &mut GridRow, col: Dynamic) -> ScriptResult<i64> {
        Ok(row.get(index(&col, "the column")?)?.into())
    }

    #[rhai_fn(index_set, return_raw)]
    pub fn put_cell(row: &mut GridRow, col: Dynamic, value: Dynamic) -> ScriptResult<()> {
        let col = index(&col, "the column")?;
        row.get(col)?;
        row.changes.push((col, arguments::cell(&value, &row.grid)?));
        Ok(())
    }

    #[rhai_fn(name = "len", get = "len", pure)]
    pub fn row_length(row: &mut GridRow) -> i64 {
        row.grid.frame().width()
    }

    #[rhai_fn(name = "to_array", get = "to_array", pure, return_raw)]
    pub fn row_to_array(row: &mut GridRow) -> ScriptResult<Array> {
        row.to_array()
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure, return_raw)]
    pub fn row_to_string(context: NativeCallContext, row: &mut GridRow) -> ScriptResult<String> {
        let cells =
            row.to_array().inspect_err(|_| Runtime::of(&context).end(Halt::TooLargeForText, &context))?;
        Ok(format!("{cells:?}"))
    }

    /// `g.cells`
    ///
    /// Lists the live cells in reading order. Each has a `row` and a `col`.
    ///
    /// ```rhai
    /// load("blinker").cells  // => [(0, 0), (0, 1), (0, 2)]
    /// ```
    #[rhai_fn(name = "cells", get = "cells", pure, return_raw)]
    pub fn cells(grid: &mut Grid) -> ScriptResult<Array> {
        let advice = limits::INSTEAD_OF_LISTING;
        limits::at_most(grid.population(), limits::ARRAY_ITEMS, "live cells to list", advice)?;
        Ok(arguments::array(grid.cells()?))
    }

    /// `cell.row`, `cell.col`
    ///
    /// The position of a cell that came from `cells` or `find`.
    ///
    /// ```rhai
    /// let first = load("glider").cells[0];
    /// [first.row, first.col]  // => [0, 1]
    /// ```
    #[rhai_fn(name = "row", get = "row", pure)]
    pub fn row(cell: &mut Point) -> i64 {
        cell.row
    }

    #[rhai_fn(name = "col", get = "col", pure)]
    pub fn col(cell: &mut Point) -> i64 {
        cell.col
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn cell_to_string(cell: &mut Point) -> String {
        format!("({}, {})", cell.row, cell.col)
    }

    #[rhai_fn(name = "contains", pure)]
    pub fn has_cell(grid: &mut Grid, cell: Point) -> bool {
        grid.space().get(cell)
    }

    /// `g.neighbors(row, col)`
    ///
    /// Counts the live cells among the eight round a position, or those that the rule has. On a board, the edge decides what
    /// counts beyond it.
    ///
    /// ```rhai
    /// load("blinker").neighbors(1, 1)  // => 3
    /// ```
    #[rhai_fn(name = "neighbors", name = "neighbours", pure, return_raw)]
    pub fn neighbors(grid: &mut Grid, row: Dynamic, col: Dynamic) -> ScriptResult<i64> {
        Ok(grid.neighbors(arguments::point(&row, &col)?)?.into())
    }

    /// `g.why(row, col)`
    ///
    /// Explains what will happen to a cell in the next generation. It draws the cell's neighbours
    /// and names the rule that applies.
    ///
    /// ```rhai
    /// print(load("blinker").why(0, 0));
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn why(grid: &mut Grid, row: Dynamic, col: Dynamic) -> ScriptResult<String> {
        Ok(why::why(grid, arguments::point(&row, &col)?)?)
    }
}
