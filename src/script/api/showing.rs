//! Grids on the screen.

use crate::script::workarounds::printing;
use std::path::PathBuf;

use rhai::Dynamic;
use rhai::plugin::*;

use super::{ScriptResult, arguments};
use crate::script::Output;
use crate::script::runtime::{Halt, Runtime};
use crate::show::animation::Animation;
use crate::show::picture;
use crate::show::save::Saving;
use crate::world::format::write;
use crate::world::grid::Grid;

fn animation(grid: &Dynamic, generations: &Dynamic) -> ScriptResult<Animation> {
    Ok(Animation { start: arguments::grid(grid)?, generations: arguments::generations(generations)? })
}

#[export_module]
pub mod functions {
    /// `print(value)`
    ///
    /// Shows a value, and a grid as a picture. A large grid is drawn small or zoomed out to fit, and
    /// says so. Inside text, `${g}` is always plain `.` and `O`, at full size.
    ///
    /// ```rhai
    /// let g = load("blinker");
    /// print(g);
    /// `${g}`  // => "OOO"
    /// ```
    #[rhai_fn(pure)]
    pub fn print(grid: &mut Grid) -> String {
        printing::instead(Output::Grid { grid: grid.clone(), captioned: false })
    }

    #[rhai_fn(name = "to_string", pure, return_raw)]
    pub fn to_string(context: NativeCallContext, grid: &mut Grid) -> ScriptResult<String> {
        let text = if grid.frame().is_empty() { Ok(String::new()) } else { write::picture(grid) };
        Ok(text.inspect_err(|_| Runtime::of(&context).end(Halt::TooLargeForText, &context))?)
    }

    #[rhai_fn(name = "to_debug", name = "debug", pure)]
    pub fn to_debug(grid: &mut Grid) -> String {
        format!("<grid: {}>", picture::caption(grid))
    }

    /// `g.table()`
    ///
    /// The cells as text: 0 and 1, lined up under their column numbers and beside their row numbers.
    ///
    /// ```rhai
    /// load("block").table()  // => "    0  1\n 0  1  1\n 1  1  1"
    /// ```
    #[rhai_fn(name = "table", get = "table", pure, return_raw)]
    pub fn table(grid: &mut Grid) -> ScriptResult<String> {
        Ok(write::numbered_table(grid)?)
    }

    /// `animate(g, generations)`, `animate(g, generations, path)`
    ///
    /// Shows the next generations moving, and leaves `g` as it is. In a terminal, Ctrl-C stops it. Into a file or a
    /// pipe it prints the first and the last. With a path, it writes an animated GIF instead.
    ///
    /// ```rhai
    /// animate(load("Gosper gun"), 60);
    /// animate(load("pulsar"), 2, "pulsar.gif");
    /// ```
    #[rhai_fn(return_raw)]
    pub fn animate(context: NativeCallContext, grid: Dynamic, generations: Dynamic) -> ScriptResult<()> {
        Ok(Runtime::of(&context).console.show(Output::Animation(animation(&grid, &generations)?))?)
    }

    #[rhai_fn(name = "animate", return_raw)]
    pub fn animate_to_file(
        context: NativeCallContext,
        grid: Dynamic,
        generations: Dynamic,
        path: Dynamic,
    ) -> ScriptResult<()> {
        let path = PathBuf::from(arguments::text(&path, "the file")?);
        let warning = Saving::of_animation(&animation(&grid, &generations)?, &path)?.write(&path)?;
        warning.inspect(|warning| Runtime::of(&context).warn(warning));
        Ok(())
    }
}
