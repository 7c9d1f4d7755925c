//! Ages, cancer and teams.

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments};
use crate::world::grid::Grid;
use crate::world::layer::{Cancer, Growth, Team};

fn odds(value: &Dynamic) -> ScriptResult<f64> {
    if value.is_string() {
        return arguments::choice(value, "level of odds", &Cancer::ODDS);
    }
    Some(arguments::number(value, "the odds")?)
        .filter(|odds| (0.0..=1.0).contains(odds))
        .ok_or_else(|| arguments::mismatch("odds from 0 to 1", value))
}

#[export_module]
pub mod functions {
    /// `g.track_ages()` (changes), `g.age(row, col)`
    ///
    /// Starts counting how many generations each cell has survived, and reads that. A cell that is
    /// newborn, newly placed or dead has age 0. Pictures show ages as colours.
    ///
    /// ```rhai
    /// let g = load("blinker");
    /// g.track_ages();
    /// g.step(6);
    /// [g.age(0, 1), g.age(0, 0)]  // => [6, 0]
    /// ```
    pub fn track_ages(grid: &mut Grid) {
        grid.track_ages();
    }

    #[rhai_fn(pure, return_raw)]
    pub fn age(grid: &mut Grid, row: Dynamic, col: Dynamic) -> ScriptResult<i64> {
        Ok(arguments::integer(grid.age(arguments::point(&row, &col)?)?))
    }

    /// `g.start_cancer()` (changes), `g.start_cancer(options)` (changes), `g.stop_cancer()` (changes)
    ///
    /// Lets cells on a board turn cancerous, and so never die. In each generation, every newborn
    /// and every survivor older than 10 turns with the given odds. Calling it again changes only
    /// the options given. `stop_cancer` makes cancer cells ordinary again.
    ///
    /// | Option | Values |
    /// |---|---|
    /// | `odds` | `"rare"` (1 in 1,000,000), `"frequent"` (1 in 10,000, the default), `"high radiation"` (1 in 100), or a number from 0 to 1. |
    /// | `growth` | `"benign"` takes nothing more. `"spreading"` (the default) takes live neighbours that are about to die. `"growing"` takes dead neighbours too. |
    /// | `seed` | A whole number; 1 by default. |
    ///
    /// ```rhai
    /// let g = load("block").on_board(8, 8);
    /// g.start_cancer(#{ odds: 1, growth: "benign" });
    /// [g.after(10).cancer_cells.len(), g.after(11).cancer_cells.len()]  // => [0, 4]
    /// ```
    #[rhai_fn(return_raw)]
    pub fn start_cancer(grid: &mut Grid) -> ScriptResult<()> {
        start_cancer_with(grid, rhai::Map::new().into())
    }

    #[rhai_fn(name = "start_cancer", return_raw)]
    pub fn start_cancer_with(grid: &mut Grid, options: Dynamic) -> ScriptResult<()> {
        let [new_odds, growth, seed] = arguments::options(&options, ["odds", "growth", "seed"])?;
        let now = grid.layers().cancer.unwrap_or_default();
        Ok(grid.start_cancer(Cancer {
            odds: new_odds.map_or(Ok(now.odds), |value| odds(&value))?,
            growth: growth
                .map_or(Ok(now.growth), |value| arguments::choice(&value, "growth", &Growth::NAMES))?,
            seed: seed.map_or(Ok(now.seed), |value| arguments::seed(&value))?,
        })?)
    }

    pub fn stop_cancer(grid: &mut Grid) {
        grid.stop_cancer();
    }

    /// `g.make_cancerous(row, col)` (changes), `g.cancer_cells`
    ///
    /// Makes one cell alive and cancerous, and lists the cells that are. If cancer was off, it
    /// starts with odds 0 and benign growth. Pictures show cancer as `X`.
    ///
    /// ```rhai
    /// let g = board(5, 5);
    /// g.make_cancerous(2, 2);
    /// g.after(100).cancer_cells  // => [(2, 2)]
    /// ```
    #[rhai_fn(return_raw)]
    pub fn make_cancerous(grid: &mut Grid, row: Dynamic, col: Dynamic) -> ScriptResult<()> {
        Ok(grid.make_cancerous(arguments::point(&row, &col)?)?)
    }

    #[rhai_fn(name = "cancer_cells", get = "cancer_cells", pure)]
    pub fn cancer_cells(grid: &mut Grid) -> Array {
        arguments::array(grid.cancer_cells())
    }

    /// `g.set_team(row, col, team)` (changes), `g.team(row, col)`, `g.team_population(team)`
    ///
    /// Makes a cell alive and `"red"` or `"blue"`, reads its team, and counts a team. Survivors keep
    /// their colour, and a newborn takes that of most of its neighbours. Live cells that were given
    /// no team are red, and a dead cell's team is `""`.
    ///
    /// ```rhai
    /// let g = load("blinker");
    /// g.set_team(0, 0, "blue");
    /// g.set_team(0, 2, "blue");
    /// g.step();
    /// [g.team(-1, 1), g.team(0, 1), g.team(0, 0), g.team_population("blue")]  // => ["blue", "red", "", 2]
    /// ```
    #[rhai_fn(return_raw)]
    pub fn set_team(grid: &mut Grid, row: Dynamic, col: Dynamic, team: Dynamic) -> ScriptResult<()> {
        Ok(grid.set_team(arguments::point(&row, &col)?, arguments::choice(&team, "team", &Team::NAMES)?)?)
    }

    #[rhai_fn(pure, return_raw)]
    pub fn team(grid: &mut Grid, row: Dynamic, col: Dynamic) -> ScriptResult<String> {
        Ok(grid.team(arguments::point(&row, &col)?)?.map_or("", Team::name).into())
    }

    #[rhai_fn(pure, return_raw)]
    pub fn team_population(grid: &mut Grid, team: Dynamic) -> ScriptResult<i64> {
        Ok(arguments::integer(grid.team_population(arguments::choice(&team, "team", &Team::NAMES)?)))
    }
}
