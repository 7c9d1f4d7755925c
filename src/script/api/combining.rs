//! Operators on grids.

use rhai::Dynamic;
use rhai::plugin::*;

use super::{ScriptResult, arguments};
use crate::script::workarounds::equality;
use crate::world::grid::{Combination, Grid};

#[export_module]
pub mod functions {
    /// `a + b`, `a - b`, `a & b`, `a ^ b`
    ///
    /// The cells alive in either; in `a` but not `b`; in both; or in exactly one. The left side gives
    /// the size, edge, rule and generation, and a cell off its board is an error.
    ///
    /// ```rhai
    /// let flat = load("blinker");
    /// let upright = flat.after(1);
    /// [flat + upright, flat - upright, flat & upright, flat ^ upright].map(|g| g.population)  // => [5, 2, 1, 4]
    /// ```
    #[rhai_fn(name = "+", pure, return_raw)]
    pub fn union(left: &mut Grid, right: Grid) -> ScriptResult<Grid> {
        Ok(left.combined(&right, Combination::Union)?)
    }

    #[rhai_fn(name = "-", pure, return_raw)]
    pub fn difference(left: &mut Grid, right: Grid) -> ScriptResult<Grid> {
        Ok(left.combined(&right, Combination::Difference)?)
    }

    #[rhai_fn(name = "&", pure, return_raw)]
    pub fn intersection(left: &mut Grid, right: Grid) -> ScriptResult<Grid> {
        Ok(left.combined(&right, Combination::Intersection)?)
    }

    #[rhai_fn(name = "^", pure, return_raw)]
    pub fn either(left: &mut Grid, right: Grid) -> ScriptResult<Grid> {
        Ok(left.combined(&right, Combination::EitherButNotBoth)?)
    }

    /// `a == b`, `a != b`
    ///
    /// Whether the same positions are alive, in the same states. Size, edge, rule, generation and layers do not count.
    /// Rows of 0 and 1 are compared as a board.
    ///
    /// ```rhai
    /// load("blinker").after(2) == load("blinker")  // => true
    /// load("block") == [[1, 1], [1, 1]]  // => true
    /// ```
    #[rhai_fn(name = "==", pure, return_raw)]
    pub fn equal(left: &mut Grid, right: Dynamic) -> ScriptResult<bool> {
        equality::grid_equals(left, &right)
    }

    /// `a.same_shape(b)`
    ///
    /// Whether two patterns are the same, if you may move, turn and flip them.
    ///
    /// ```rhai
    /// let g = load("glider");
    /// g.same_shape(g.after(2))  // => true
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn same_shape(grid: &mut Grid, other: Dynamic) -> ScriptResult<bool> {
        Ok(grid.same_shape(&arguments::grid(&other)?)?)
    }
}
