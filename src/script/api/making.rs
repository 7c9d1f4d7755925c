//! Making grids.

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments, failure};
use crate::script::runtime::Runtime;
use crate::script::workarounds::yielding::give_way;
use crate::world::analysis::symmetry::Class;
use crate::world::format::{self, PairOrder, Pairs, ReadError, Reading};
use crate::world::grid::Grid;
use crate::world::library::{self, PATTERNS};
use crate::world::rule::{Rule, rule_names};

fn pairs(options: &Dynamic) -> ScriptResult<Option<Pairs>> {
    let [order, size_line] = arguments::options(options, ["pairs", "size_line"])?;
    let size_line = size_line.map_or(Ok(false), |value| arguments::truth(&value, "size_line"))?;
    match order {
        Some(order) => Ok(Some(Pairs {
            order: arguments::choice(&order, "order of pairs", &PairOrder::NAMES)?,
            size_line,
        })),
        None if size_line => Err(failure(
            "size_line is only for a list of number pairs\nAdd pairs: \"row col\" or pairs: \"x y\".",
        )),
        None => Ok(None),
    }
}

fn accept(context: &NativeCallContext, source: &str, reading: Reading) -> Grid {
    reading.warnings.iter().for_each(|warning| Runtime::of(context).warn(warning.within(source)));
    reading.grid
}

fn load_with(context: &NativeCallContext, name: &Dynamic, pairs: Option<Pairs>) -> ScriptResult<Grid> {
    let name = arguments::text(name, "the name")?;
    Ok(accept(context, &name, library::load(&name, pairs)?))
}

fn parse_with(context: &NativeCallContext, text: &Dynamic, pairs: Option<Pairs>) -> ScriptResult<Grid> {
    let reading = format::read(&arguments::text(text, "the pattern")?, pairs)
        .map_err(|fault| ReadError::new("the text", fault))?;
    Ok(accept(context, "the text", reading))
}

#[export_module]
pub mod functions {
    /// `load(name)`, `load(path, options)`
    ///
    /// Gives a pattern from the library, or else from a file. In a name, capitals, spaces and
    /// hyphens do not matter. A file's format is worked out from what is in it. Tables of 0 and 1
    /// load as boards, and most other things onto the plane.
    ///
    /// A bare list of number pairs needs the option `#{ pairs: "row col" }` or `#{ pairs: "x y" }`,
    /// and also `size_line: true` if its first pair is the size of the board.
    ///
    /// ```rhai
    /// let gun = load("Gosper gun");
    /// gun.population  // => 36
    /// ```
    #[rhai_fn(return_raw)]
    pub fn load(context: NativeCallContext, name: Dynamic) -> ScriptResult<Grid> {
        load_with(&context, &name, None)
    }

    #[rhai_fn(name = "load", return_raw)]
    pub fn load_with_options(
        context: NativeCallContext,
        path: Dynamic,
        options: Dynamic,
    ) -> ScriptResult<Grid> {
        load_with(&context, &path, pairs(&options)?)
    }

    /// `read_patterns(path)`
    ///
    /// Gives each pattern of a file that has several in RLE, as an array.
    ///
    /// ```rhai
    /// write_file("both.rle", load("block").rle() + load("glider").rle());
    /// read_patterns("both.rle").map(|g| g.population)  // => [4, 5]
    /// ```
    #[rhai_fn(return_raw)]
    pub fn read_patterns(context: NativeCallContext, path: Dynamic) -> ScriptResult<Array> {
        give_way(&context, 1)?;
        let name = arguments::text(&path, "the file")?;
        let readings = format::read_each(name.as_ref())?;
        Ok(arguments::array(readings.into_iter().map(|reading| accept(&context, &name, reading))))
    }

    /// `parse(text)`, `parse(text, options)`
    ///
    /// Reads a pattern from text, in any format that `load` reads. In a picture, `O` is alive and
    /// `.` is dead; `\n` starts a new row, or use backticks and real lines.
    ///
    /// ```rhai
    /// parse(".O.\n..O\nOOO") == load("glider")  // => true
    /// parse("2o$2o!").population  // => 4
    /// ```
    #[rhai_fn(return_raw)]
    pub fn parse(context: NativeCallContext, text: Dynamic) -> ScriptResult<Grid> {
        parse_with(&context, &text, None)
    }

    #[rhai_fn(name = "parse", return_raw)]
    pub fn parse_with_options(
        context: NativeCallContext,
        text: Dynamic,
        options: Dynamic,
    ) -> ScriptResult<Grid> {
        parse_with(&context, &text, pairs(&options)?)
    }

    /// `board(rows, cols)`, `board(array)`
    ///
    /// Makes a board: an empty one of that size, or one from rows of 0 and 1. Everything outside it
    /// is dead, until you set its `edge`.
    ///
    /// ```rhai
    /// board(12, 20).cols  // => 20
    /// board([[0, 1], [1, 1]]).population  // => 3
    /// ```
    #[rhai_fn(return_raw)]
    pub fn board(rows: Dynamic, cols: Dynamic) -> ScriptResult<Grid> {
        Ok(Grid::board(arguments::whole(&rows, "the rows")?, arguments::whole(&cols, "the columns")?)?)
    }

    #[rhai_fn(name = "board", return_raw)]
    pub fn board_from(rows: Dynamic) -> ScriptResult<Grid> {
        if rows.is_array() {
            arguments::grid(&rows)
        } else {
            Err(arguments::mismatch("two sizes, or an array of rows", &rows))
        }
    }

    /// `plane()`
    ///
    /// Makes an empty grid that goes on for ever in every direction.
    ///
    /// ```rhai
    /// let g = plane();
    /// g[-5][1000000] = 1;
    /// g.population  // => 1
    /// ```
    pub fn plane() -> Grid {
        Grid::plane()
    }

    /// `soup(rows, cols, density, seed)`, `soup(symmetry, seed)`
    ///
    /// Makes a random board. Each cell is alive with the chance `density`, from 0 to 1. The same
    /// seed always gives the same board. With a symmetry, it is one of `soup_census`'s soups, on the plane.
    ///
    /// ```rhai
    /// soup(64, 64, 0.35, 1).population  // => 1402
    /// soup("D4_+1", 7).classify().symmetry  // => "D4_+1"
    /// ```
    #[rhai_fn(return_raw)]
    pub fn soup(rows: Dynamic, cols: Dynamic, density: Dynamic, seed: Dynamic) -> ScriptResult<Grid> {
        let (rows, cols) = (arguments::whole(&rows, "the rows")?, arguments::whole(&cols, "the columns")?);
        Ok(Grid::soup(rows, cols, arguments::number(&density, "the density")?, arguments::seed(&seed)?)?)
    }

    #[rhai_fn(name = "soup", return_raw)]
    pub fn symmetric_soup(context: NativeCallContext, symmetry: &str, seed: Dynamic) -> ScriptResult<Grid> {
        give_way(&context, 2)?;
        Ok(Class::named(symmetry)?.soup(arguments::seed(&seed)?, Rule::LIFE)?)
    }

    /// `patterns()`
    ///
    /// Lists the names in the library. `help(name)` says what one is.
    ///
    /// ```rhai
    /// "pulsar" in patterns()  // => true
    /// ```
    pub fn patterns() -> Array {
        arguments::array(PATTERNS.iter().map(|pattern| pattern.name()))
    }

    /// `rules()`
    ///
    /// Lists the rules that are known by name.
    ///
    /// ```rhai
    /// "HighLife" in rules()  // => true
    /// ```
    pub fn rules() -> Array {
        arguments::array(rule_names(|_| true))
    }
}
