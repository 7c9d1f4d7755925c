//! The row that stands between `g[row]` and `[col]`.

use rhai::{Array, Dynamic};

use crate::base::geometry::Point;
use crate::base::limits;
use crate::script::errors::ScriptResult;
use crate::world::grid::Grid;

/// For `g[r][c] = 1`, Rhai takes the row, changes it and puts it back. The row only notes the
/// change, so that the grid's cells need not be copied.
#[derive(Clone)]
pub struct GridRow {
    pub grid: Grid,
    pub number: i64,
    pub changes: Vec<(i64, u8)>,
}

impl GridRow {
    pub fn all_of(grid: Grid) -> Box<dyn Iterator<Item = ScriptResult<Dynamic>>> {
        let frame = grid.frame();
        Box::new(
            (frame.top..frame.bottom).map(move |number| {
                Ok(Dynamic::from(Self { grid: grid.clone(), number, changes: Vec::new() }))
            }),
        )
    }

    pub fn get(&self, col: i64) -> ScriptResult<u8> {
        let stored = self.grid.state(Point::new(self.number, col))?;
        Ok(self.changes.iter().rfind(|(changed, _)| *changed == col).map_or(stored, |(_, state)| *state))
    }

    /// Across the board, or across the plane's live box.
    pub fn cells(self) -> impl Iterator<Item = Dynamic> {
        let frame = self.grid.frame();
        (frame.left..frame.right).map(move |col| Dynamic::from_int(self.get(col).unwrap_or(0).into()))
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
