//! A grid's numbers and settings.

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::arguments::{self, integer};
use super::{ScriptResult, failure};
use crate::base::geometry::Rect;
use crate::world::grid::Grid;

fn board_of(grid: &Grid, asked: &str) -> ScriptResult<Rect> {
    grid.is_board().then(|| grid.extent()).ok_or_else(|| {
        failure(format!(
            "the plane goes on for ever, so it has no number of {asked}\n\
             Its live cells have a height and a width. For a board, use on_board(20, 20)."
        ))
    })
}

#[export_module]
pub mod functions {
    /// `g.population`
    ///
    /// How many cells are alive.
    ///
    /// ```rhai
    /// load("glider").population  // => 5
    /// ```
    #[rhai_fn(name = "population", get = "population", pure)]
    pub fn population(grid: &mut Grid) -> i64 {
        integer(grid.population())
    }

    /// `g.generation`, `g.generation = number`
    ///
    /// How many steps the grid has taken. Edits and transforms keep it, and `clear` resets it.
    ///
    /// ```rhai
    /// load("glider").after(10).generation  // => 10
    /// ```
    #[rhai_fn(name = "generation", get = "generation", pure)]
    pub fn generation(grid: &mut Grid) -> i64 {
        integer(grid.generation)
    }

    #[rhai_fn(set = "generation", return_raw)]
    pub fn set_generation(grid: &mut Grid, generation: Dynamic) -> ScriptResult<()> {
        grid.generation = arguments::count(&generation, "the generation")?;
        Ok(())
    }

    /// `g.rule`, `g.rule = rule`
    ///
    /// The neighbour counts that give birth (B) and survival (S). Set it in any usual spelling, or
    /// by a name from `rules()`. It can also be another of Golly's kinds, such as `"B2-a/S12"`, `"/2/3"` or
    /// `"Codd.rule"`, or come from `make_rule`. A cell in a state that the new rule lacks is put in its last.
    /// A rule with birth on 0 needs a board.
    ///
    /// ```rhai
    /// let g = load("glider");
    /// g.rule  // => "B3/S23"
    /// g.rule = "HighLife";
    /// g.rule  // => "B36/S23"
    /// ```
    #[rhai_fn(name = "rule", get = "rule", pure)]
    pub fn rule(grid: &mut Grid) -> String {
        grid.rule().to_string()
    }

    #[rhai_fn(set = "rule", return_raw)]
    pub fn set_rule(grid: &mut Grid, rule: Dynamic) -> ScriptResult<()> {
        // Rhai writes a property back, and by now its name may mean another rule.
        if rule.is_string() && rule.to_string() == grid.rule().to_string() && grid.rule().needs_a_file() {
            return Ok(());
        }
        Ok(grid.set_rule(arguments::rule(&rule)?)?)
    }

    /// `g.edge`, `g.edge = edge`
    ///
    /// What lies beyond a board. The plane's edge is `"none"`, and cannot be set.
    ///
    /// | Edge | Meaning |
    /// |---|---|
    /// | `"dead"` | Everything outside is dead. |
    /// | `"alive"` | Everything outside is alive. |
    /// | `"wrap"` | Each side is joined to the opposite one: a torus. |
    /// | `"infertile"` | Nothing is born in the board's outer ring. A live cell there counts as a neighbour, and then dies. |
    /// | `"klein"` | As `"wrap"`, but the top meets the bottom back to front: a Klein bottle. |
    /// | `"cross-surface"` | Both pairs of sides meet back to front. |
    /// | `"sphere"` | The top meets the left side, and the bottom the right. The board must be square. |
    /// | `"wrap+5"` | What goes off the bottom comes back 5 columns to the right. `"wrap-sideways+5"` and `"klein-sideways"` do that to the sides. |
    ///
    /// ```rhai
    /// let g = load("glider").on_board(12, 12);
    /// g.edge = "wrap";
    /// g.after(48) == g  // => true
    /// ```
    #[rhai_fn(name = "edge", get = "edge", pure)]
    pub fn edge(grid: &mut Grid) -> String {
        grid.edge().map_or("none".into(), |edge| edge.to_string())
    }

    #[rhai_fn(set = "edge", return_raw)]
    pub fn set_edge(grid: &mut Grid, edge: Dynamic) -> ScriptResult<()> {
        // Rhai writes a property back after some method calls on it, such as `g.edge.trim()`.
        if !grid.is_board() && edge.to_string() == "none" {
            return Ok(());
        }
        Ok(grid.set_edge(arguments::text(&edge, "the edge")?.parse()?)?)
    }

    /// `g.rows`, `g.cols`
    ///
    /// The size of a board.
    ///
    /// ```rhai
    /// let g = board(3, 8);
    /// [g.rows, g.cols]  // => [3, 8]
    /// ```
    #[rhai_fn(name = "rows", get = "rows", pure, return_raw)]
    pub fn rows(grid: &mut Grid) -> ScriptResult<i64> {
        Ok(board_of(grid, "rows")?.height())
    }

    #[rhai_fn(name = "cols", get = "cols", pure, return_raw)]
    pub fn cols(grid: &mut Grid) -> ScriptResult<i64> {
        Ok(board_of(grid, "columns")?.width())
    }

    /// `g.top`, `g.left`, `g.height`, `g.width`
    ///
    /// The box round the live cells. All four are 0 when there are none.
    ///
    /// ```rhai
    /// let g = load("glider").after(8);
    /// [g.top, g.left, g.height, g.width]  // => [2, 2, 3, 3]
    /// ```
    #[rhai_fn(name = "top", get = "top", pure)]
    pub fn top(grid: &mut Grid) -> i64 {
        grid.bounds().top
    }

    #[rhai_fn(name = "left", get = "left", pure)]
    pub fn left(grid: &mut Grid) -> i64 {
        grid.bounds().left
    }

    #[rhai_fn(name = "height", get = "height", pure)]
    pub fn height(grid: &mut Grid) -> i64 {
        grid.bounds().height()
    }

    #[rhai_fn(name = "width", get = "width", pure)]
    pub fn width(grid: &mut Grid) -> i64 {
        grid.bounds().width()
    }

    /// `g.to_array()`
    ///
    /// The cells as rows of 0 and 1, or of their states: the whole board, or the plane's live box.
    ///
    /// ```rhai
    /// load("glider").to_array()  // => [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
    /// ```
    #[rhai_fn(name = "to_array", get = "to_array", pure, return_raw)]
    pub fn to_array(grid: &mut Grid) -> ScriptResult<Array> {
        Ok(arguments::array(
            grid.states_in(grid.frame())?
                .into_iter()
                .map(|row| arguments::array(row.into_iter().map(i64::from))),
        ))
    }

    /// `g.engine`
    ///
    /// The engine that last stepped this grid. It is `"board"`, `"tiles"`, `"hashlife"` or
    /// `"reference"`, or `"none"` before the first step.
    ///
    /// ```rhai
    /// load("glider").after(4).engine  // => "tiles"
    /// ```
    #[rhai_fn(name = "engine", get = "engine", pure)]
    pub fn engine(grid: &mut Grid) -> String {
        grid.last_engine().map_or("none", |engine| engine.name()).into()
    }
}
