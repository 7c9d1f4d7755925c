//! The functions that change a grid.

use rhai::Dynamic;
use rhai::plugin::*;

use super::{ScriptResult, arguments};
use crate::script::runtime::Runtime;
use crate::world::grid::Grid;

#[export_module]
pub mod functions {
    /// `g.step()` (changes), `g.step(generations)` (changes)
    ///
    /// Moves the grid on by one generation, or by as many as you say. To keep the grid as it is and
    /// get a new one, use `after`.
    ///
    /// ```rhai
    /// let g = load("glider");
    /// g.step(4);
    /// g.generation  // => 4
    /// ```
    #[rhai_fn(return_raw)]
    pub fn step(grid: &mut Grid) -> ScriptResult<()> {
        Ok(grid.step(1)?)
    }

    #[rhai_fn(name = "step", return_raw)]
    pub fn step_by(grid: &mut Grid, generations: Dynamic) -> ScriptResult<()> {
        Ok(grid.step(arguments::generations(&generations)?)?)
    }

    /// `g.place(pattern, row, col)` (changes)
    ///
    /// Adds a pattern's live cells, with the top-left corner of their box at that position. Past the
    /// edge of a board they wrap if the edge is `"wrap"`; otherwise it is an error.
    ///
    /// ```rhai
    /// let g = board(12, 12);
    /// g.place(load("glider"), 5, 5);
    /// g[5][6]  // => 1
    /// ```
    #[rhai_fn(return_raw)]
    pub fn place(
        context: NativeCallContext,
        grid: &mut Grid,
        pattern: Dynamic,
        row: Dynamic,
        col: Dynamic,
    ) -> ScriptResult<()> {
        let pattern = arguments::grid_like(&pattern, grid)?;
        if let Some(warning) = grid.states_lost_from(&pattern) {
            Runtime::of(&context)
                .warn_once(format!("{warning}\nGive the grid that rule first: g.rule = pattern.rule;"));
        }
        Ok(grid.place(&pattern, arguments::point(&row, &col)?)?)
    }

    /// `g.clear()` (changes)
    ///
    /// Makes every cell dead, and sets the generation back to 0.
    ///
    /// ```rhai
    /// let g = load("pulsar");
    /// g.clear();
    /// g.population  // => 0
    /// ```
    #[rhai_fn(return_raw)]
    pub fn clear(grid: &mut Grid) -> ScriptResult<()> {
        Ok(grid.clear()?)
    }
}
