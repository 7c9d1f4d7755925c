//! New grids from old.

use rhai::Dynamic;
use rhai::plugin::*;

use super::{ScriptResult, arguments};
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::script::runtime::Runtime;
use crate::world::engine::Choice;
use crate::world::grid::Grid;

#[export_module]
pub mod functions {
    /// `g.after(generations)` (makes)
    ///
    /// The grid as it will be so many generations from now.
    ///
    /// ```rhai
    /// let g = load("diehard");
    /// g.after(130).population  // => 0
    /// g.population  // => 7
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn after(grid: &mut Grid, generations: Dynamic) -> ScriptResult<Grid> {
        Ok(grid.after(arguments::generations(&generations)?)?)
    }

    /// `g.moved(down, right)` (makes)
    ///
    /// The live cells moved down and right; negative numbers go up and left. Past the edge of a
    /// board they wrap if the edge is `"wrap"`; otherwise it is an error.
    ///
    /// ```rhai
    /// let g = load("glider");
    /// g.moved(1, 1) == g.after(4)  // => true
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn moved(grid: &mut Grid, down: Dynamic, right: Dynamic) -> ScriptResult<Grid> {
        Ok(grid.moved(Point::new(
            arguments::whole(&down, "the rows")?,
            arguments::whole(&right, "the columns")?,
        ))?)
    }

    /// `g.rotated(degrees)` (makes)
    ///
    /// The grid turned clockwise, by a multiple of 90. A board turns whole; on the plane, the live
    /// box keeps its top-left corner.
    ///
    /// ```rhai
    /// load("blinker").rotated(90).height  // => 3
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn rotated(grid: &mut Grid, degrees: Dynamic) -> ScriptResult<Grid> {
        match arguments::whole(&degrees, "the degrees")? {
            whole if whole % 90 == 0 => Ok(grid.turned(Symmetry::clockwise(whole / 90))?),
            _ => Err(arguments::mismatch("90, 180 or 270 degrees", &degrees)),
        }
    }

    /// `g.flipped("left-right")` (makes), `g.flipped("top-bottom")` (makes), `g.flipped("diagonal")` (makes)
    ///
    /// The grid's mirror image. A board flips whole; on the plane, the live box keeps its top-left corner.
    /// `"diagonal"` swaps rows and columns, and `"anti-diagonal"` flips in the other diagonal.
    ///
    /// ```rhai
    /// load("LWSS").flipped("left-right").classify().right  // => -2
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn flipped(grid: &mut Grid, direction: Dynamic) -> ScriptResult<Grid> {
        let directions = [
            ("left-right", Symmetry::LEFT_RIGHT),
            ("top-bottom", Symmetry::TOP_BOTTOM),
            ("diagonal", Symmetry::DIAGONAL),
            ("anti-diagonal", Symmetry::OTHER_DIAGONAL),
        ];
        Ok(grid.turned(arguments::choice(&direction, "way to flip", &directions)?)?)
    }

    /// `g.with_edge(edge)` (makes)
    ///
    /// The board with another edge: `"dead"`, `"alive"`, `"wrap"`, `"infertile"` or any other that `edge` takes.
    ///
    /// ```rhai
    /// board(8, 8).with_edge("alive").neighbors(0, 0)  // => 5
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn with_edge(grid: &mut Grid, edge: Dynamic) -> ScriptResult<Grid> {
        let mut changed = grid.clone();
        super::super::reading::functions::set_edge(&mut changed, edge).map(|()| changed)
    }

    /// `g.with_rule(rule)` (makes)
    ///
    /// The grid under another rule, such as `"B36/S23"` or `"Wireworld"`, or one from `make_rule`.
    ///
    /// ```rhai
    /// load("block").with_rule("Seeds").after(1).population  // => 8
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn with_rule(grid: &mut Grid, rule: Dynamic) -> ScriptResult<Grid> {
        let mut changed = grid.clone();
        changed.set_rule(arguments::rule(&rule)?)?;
        Ok(changed)
    }

    /// `g.with_engine(name)` (makes)
    ///
    /// The grid with its engine forced: `"reference"`, `"tiles"` or `"hashlife"`. `"auto"` lets
    /// `step` choose again. All give the same cells; only the time differs. Tiles and HashLife are
    /// for the plane.
    ///
    /// ```rhai
    /// load("acorn").with_engine("reference").after(50).engine  // => "reference"
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn with_engine(context: NativeCallContext, grid: &mut Grid, name: Dynamic) -> ScriptResult<Grid> {
        let mut changed = grid.clone();
        changed.engine_choice = arguments::choice(&name, "engine", &Choice::NAMES)?;
        if grid.is_board() && !matches!(changed.engine_choice, Choice::Auto | Choice::Reference) {
            Runtime::of(&context).warn(format!(
                "the engine \"{name}\" is for the plane, so this board will use the board engine\n\
                 To try it, call on_plane() first."
            ));
        }
        Ok(changed)
    }

    /// `g.on_board(rows, cols)` (makes)
    ///
    /// The live cells in the middle of a new board. It is an error if they do not fit. A board
    /// keeps its edge.
    ///
    /// ```rhai
    /// load("glider").on_board(12, 12).top  // => 4
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn on_board(grid: &mut Grid, rows: Dynamic, cols: Dynamic) -> ScriptResult<Grid> {
        Ok(grid.on_board(arguments::whole(&rows, "the rows")?, arguments::whole(&cols, "the columns")?)?)
    }

    /// `g.on_plane()` (makes)
    ///
    /// The live cells, at the same positions, on the endless plane.
    ///
    /// ```rhai
    /// soup(16, 16, 0.5, 1).on_plane().edge  // => "none"
    /// ```
    #[rhai_fn(name = "on_plane", get = "on_plane", pure, return_raw)]
    pub fn on_plane(grid: &mut Grid) -> ScriptResult<Grid> {
        Ok(grid.on_plane()?)
    }

    /// `g.cropped(top, left, height, width)` (makes)
    ///
    /// Only the cells in a rectangle. On the plane they keep their positions. A board gives a
    /// smaller board, which starts at (0, 0).
    ///
    /// ```rhai
    /// load("Gosper gun").cropped(0, 0, 9, 2).population  // => 4
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn cropped(
        grid: &mut Grid,
        top: Dynamic,
        left: Dynamic,
        height: Dynamic,
        width: Dynamic,
    ) -> ScriptResult<Grid> {
        let (height, width) =
            (arguments::count(&height, "the height")?, arguments::count(&width, "the width")?);
        Ok(grid.cropped(Rect::new(arguments::point(&top, &left)?, height as i64, width as i64))?)
    }
}
