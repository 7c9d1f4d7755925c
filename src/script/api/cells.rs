//! Single cells, and the row that stands between `g[row]` and `[col]`.

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments, failure};
use crate::analysis::why;
use crate::geometry::{Point, Rect};
use crate::grid::Grid;
use crate::limits;
use crate::script::host::{Ending, Host};
use crate::text::counted;

/// For `g[r][c] = 1`, Rhai takes the row, changes it and puts it back. The row only notes the
/// change, so that the grid's cells need not be copied.
#[derive(Clone)]
pub struct Row {
    grid: Grid,
    number: i64,
    changes: Vec<(i64, bool)>,
}

impl Row {
    fn get(&self, col: i64) -> ScriptResult<bool> {
        let stored = self.grid.get(Point::new(self.number, col))?;
        Ok(self.changes.iter().rfind(|(changed, _)| *changed == col).map_or(stored, |(_, alive)| *alive))
    }

    /// Across the board, or across the plane's live box.
    pub fn cells(self) -> impl Iterator<Item = Dynamic> {
        let frame = self.grid.frame();
        (frame.left..frame.right).map(move |col| Dynamic::from_int(self.get(col).unwrap_or(false).into()))
    }

    pub fn to_array(&self) -> ScriptResult<Array> {
        let advice = "Take a part of the grid with cropped(top, left, height, width).";
        limits::at_most(
            self.grid.frame().width() as u64,
            limits::ARRAY_ITEMS,
            "cells in the row to list",
            advice,
        )?;
        Ok(self.clone().cells().collect())
    }
}

/// Rhai tries an unknown property, such as `g.populaton`, as an index. This error is the one that
/// makes it report the property instead.
fn index(value: &Dynamic, what: &str) -> ScriptResult<i64> {
    if value.is_string() {
        return Err(EvalAltResult::ErrorIndexingType("Grid [string]".into(), Position::NONE).into());
    }
    arguments::whole(value, what)
}

/// After `g.cells.len()`, Rhai tries to write `cells` back, as an index if need be. Refusing that in
/// a function that is marked pure lets it work on a constant too.
pub fn ignore_write_back(module: &mut Module) {
    let refuse = |_: &mut Grid, name: ImmutableString, _: Dynamic| index(&name.into(), "the row").map(drop);
    FuncRegistration::new_index_setter().with_purity(true).set_into_module(module, refuse);
}

pub fn rows_of(grid: Grid) -> Box<dyn Iterator<Item = ScriptResult<Dynamic>>> {
    let frame = grid.frame();
    Box::new(
        (frame.top..frame.bottom)
            .map(move |number| Ok(Dynamic::from(Row { grid: grid.clone(), number, changes: Vec::new() }))),
    )
}

fn replace_row(grid: &mut Grid, number: i64, cells: &[bool]) -> ScriptResult<()> {
    let board = grid.extent();
    if !grid.is_board() || cells.len() as i64 != board.width() {
        let cause = if grid.is_board() {
            format!("it has {}, not {}", counted(board.width() as u64, "cell"), cells.len())
        } else {
            "on the plane it has no end".into()
        };
        return Err(failure(format!(
            "row {number} cannot be replaced: {cause}\nTo set one cell, use two indices: g[{number}][0] = 1"
        )));
    }
    let points = Rect::new(Point::new(number, 0), 1, board.width()).points();
    Ok(points.zip(cells).try_for_each(|(point, &alive)| grid.set(point, alive))?)
}

#[export_module]
pub mod functions {
    /// `g[row][col]`, `g[row][col] = value`
    ///
    /// One cell: 1 if it is alive and 0 if it is dead. It can be set to 0, 1, `false` or `true`.
    /// `for row in g` goes through the rows, and `for cell in row` through a row.
    ///
    /// ```rhai
    /// let g = board(5, 5);
    /// g[2][3] = 1;
    /// g[2][3] + g[0][0]  // => 1
    /// ```
    #[rhai_fn(index_get, pure, return_raw)]
    pub fn row_at(grid: &mut Grid, row: Dynamic) -> ScriptResult<Row> {
        let (number, rows) = (index(&row, "the row")?, grid.extent());
        if grid.is_board() && !(0..rows.bottom).contains(&number) {
            let remark = if number < 0 { " A negative position does not wrap round." } else { "" };
            return Err(failure(format!(
                "row {number} is off the board\nIts rows go from 0 to {}.{remark}",
                rows.bottom - 1
            )));
        }
        Ok(Row { grid: grid.clone(), number, changes: Vec::new() })
    }

    #[rhai_fn(index_set, return_raw)]
    pub fn put_row(grid: &mut Grid, row: Dynamic, value: Dynamic) -> ScriptResult<()> {
        let number = index(&row, "the row")?;
        if !value
            .read_lock::<Row>()
            .is_some_and(|row| row.number == number && row.grid.shares_cells_with(grid))
        {
            let cells =
                if value.is_int() || value.is_bool() { Vec::from([false]) } else { arguments::row(&value)? };
            return replace_row(grid, number, &cells);
        }
        // The row's share of the cells must go first, or changing them would copy them all.
        let Row { changes, grid: share, .. } = value.cast();
        drop(share);
        Ok(changes.into_iter().try_for_each(|(col, alive)| grid.set(Point::new(number, col), alive))?)
    }

    #[rhai_fn(index_get, pure, return_raw)]
    pub fn cell_at(row: &mut Row, col: Dynamic) -> ScriptResult<i64> {
        Ok(row.get(index(&col, "the column")?)?.into())
    }

    #[rhai_fn(index_set, return_raw)]
    pub fn put_cell(row: &mut Row, col: Dynamic, value: Dynamic) -> ScriptResult<()> {
        let col = index(&col, "the column")?;
        row.get(col)?;
        row.changes.push((col, arguments::cell(&value)?));
        Ok(())
    }

    #[rhai_fn(name = "len", get = "len", pure)]
    pub fn row_length(row: &mut Row) -> i64 {
        row.grid.frame().width()
    }

    #[rhai_fn(name = "to_array", get = "to_array", pure, return_raw)]
    pub fn row_to_array(row: &mut Row) -> ScriptResult<Array> {
        row.to_array()
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure, return_raw)]
    pub fn row_to_string(context: NativeCallContext, row: &mut Row) -> ScriptResult<String> {
        let cells =
            row.to_array().inspect_err(|_| Host::of(&context).end(Ending::TooLargeForText, &context))?;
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
    /// Counts the live cells among the eight round a position. On a board, the edge decides what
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
