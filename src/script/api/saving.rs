//! Files.

use std::path::PathBuf;

use rhai::Dynamic;
use rhai::plugin::*;

use super::{ScriptResult, arguments};
use crate::base::files;
use crate::script::runtime::Runtime;
use crate::show::save::Saving;
use crate::world::format::write::TextFormat;
use crate::world::grid::Grid;

pub fn path_of(value: &Dynamic) -> ScriptResult<PathBuf> {
    Ok(arguments::text(value, "the file")?.into())
}

#[export_module]
pub mod functions {
    /// `g.save(path)`
    ///
    /// Writes the grid in the format that the file's name ends with. `.rle` and `.mc` (macrocell,
    /// for huge patterns) keep the position, generation, rule and edge. `.cells`, `.lif` (Life 1.06),
    /// `.txt` (a table of 0 and 1) and `.csv` keep the cells, and any of these can have `.gz` added.
    /// `.png` and `.svg` are pictures, and `.rule` is the grid's rule.
    ///
    /// ```rhai
    /// let g = load("glider").after(100);
    /// g.save("glider.rle");
    /// load("glider.rle") == g  // => true
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn save(context: NativeCallContext, grid: &mut Grid, path: Dynamic) -> ScriptResult<()> {
        let path = path_of(&path)?;
        Saving::of_grid(grid, &[], &path)?
            .write(&path)?
            .inspect(|warning| Runtime::of(&context).warn(warning));
        Ok(())
    }

    /// `g.rle()`
    ///
    /// The grid as RLE, the text that Golly and LifeWiki use.
    ///
    /// ```rhai
    /// load("glider").rle()  // => "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    /// ```
    #[rhai_fn(name = "rle", get = "rle", pure, return_raw)]
    pub fn rle(context: NativeCallContext, grid: &mut Grid) -> ScriptResult<String> {
        crate::world::format::differs_in_golly(grid.rule())
            .into_iter()
            .for_each(|cause| Runtime::of(&context).warn_once(cause));
        Ok(TextFormat::Rle.write(grid)?)
    }

    /// `write_file(path, text)`, `read_file(path)`
    ///
    /// Writes text to a file, or reads it back.
    ///
    /// ```rhai
    /// write_file("notes.txt", "Gliders fly diagonally.");
    /// read_file("notes.txt")  // => "Gliders fly diagonally."
    /// ```
    #[rhai_fn(return_raw)]
    pub fn write_file(path: Dynamic, text: Dynamic) -> ScriptResult<()> {
        Ok(files::write(&path_of(&path)?, arguments::text(&text, "what to write")?)?)
    }

    #[rhai_fn(return_raw)]
    pub fn read_file(path: Dynamic) -> ScriptResult<String> {
        Ok(files::read_text(&path_of(&path)?)?)
    }

    /// `make_folder(path)`
    ///
    /// Makes a folder to save files in, unless it is there already.
    ///
    /// ```rhai
    /// make_folder("finds");
    /// load("glider").save("finds/glider.rle");
    /// load("finds/glider.rle").population  // => 5
    /// ```
    #[rhai_fn(return_raw)]
    pub fn make_folder(path: Dynamic) -> ScriptResult<()> {
        Ok(files::make_folder(&path_of(&path)?)?)
    }
}
