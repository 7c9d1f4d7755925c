//! Plots.

use std::path::Path;

use rhai::plugin::*;
use rhai::{Array, Dynamic, Map};

use super::{ScriptResult, arguments, failure};
use crate::base::files;
use crate::script::Output;
use crate::script::runtime::Runtime;
use crate::show::plot::{Plot, Series};

/// Beyond this, the difference of two values could overflow.
const LARGEST: f64 = 1e100;

fn is_pair(value: &Dynamic) -> bool {
    value.read_lock::<Array>().is_some_and(|items| items.len() == 2 && !items[0].is_array())
}

fn series(label: &str, values: &Dynamic) -> ScriptResult<Series> {
    let values =
        values.read_lock::<Array>().ok_or_else(|| arguments::mismatch("an array of numbers", values))?;
    let number = |value: &Dynamic| match arguments::number(value, "each value")? {
        number if number.abs() <= LARGEST => Ok(number),
        _ => Err(arguments::mismatch("numbers below 1e100", value)),
    };
    let point = |(index, value): (usize, &Dynamic)| match value.read_lock::<Array>() {
        Some(pair) if pair.len() == 2 => Ok((number(&pair[0])?, number(&pair[1])?)),
        _ => Ok((index as f64, number(value)?)),
    };
    Ok(Series {
        label: label.into(),
        points: values.iter().enumerate().map(point).collect::<ScriptResult<_>>()?,
    })
}

const WHAT_IS_TAKEN: &str = "plot takes numbers, or [x, y] pairs. Pick two from each row:\n  \
                             plot(rows.map(|row| [row[0], row[1]]));\n\
                             For several lines, give each a label:\n  plot(#{ first: [1, 2, 3], second: [2, 4, 6] })";

/// An array of arrays is a line for each. Many short ones are far more likely a table's rows.
fn check_not_rows(context: &NativeCallContext, several: &Array) -> ScriptResult<()> {
    let length = |row: &Dynamic| {
        row.read_lock::<Array>().filter(|row| !row.iter().any(Dynamic::is_array)).map(|row| row.len())
    };
    let Some(width) = several
        .first()
        .and_then(length)
        .filter(|&width| several.iter().all(|row| length(row) == Some(width)))
    else {
        return Ok(());
    };
    match (several.len(), width) {
        (rows @ 4.., 3) => Err(failure(format!(
            "these are {rows} rows of 3 numbers, and a point has only 2\n{WHAT_IS_TAKEN}"
        ))),
        (rows @ 2.., _) if width == 3 || rows >= 2 * width => {
            Runtime::of(context).warn(format!(
                "these {rows} arrays are drawn as {rows} lines, and not as points\n{WHAT_IS_TAKEN}"
            ));
            Ok(())
        }
        _ => Ok(()),
    }
}

fn plot_of(context: &NativeCallContext, values: &Dynamic) -> ScriptResult<Plot> {
    let series = match (values.read_lock::<Map>(), values.read_lock::<Array>()) {
        (Some(labelled), _) => {
            labelled.iter().map(|(label, values)| series(label, values)).collect::<ScriptResult<_>>()?
        }
        (_, Some(several)) if several.iter().all(Dynamic::is_array) && !several.iter().all(is_pair) => {
            check_not_rows(context, &several)?;
            several
                .iter()
                .zip(1..)
                .map(|(values, number)| series(&format!("series {number}"), values))
                .collect::<ScriptResult<_>>()?
        }
        _ => vec![series("", values)?],
    };
    if series.iter().all(|series: &Series| series.points.is_empty()) {
        return Err(failure(
            "there are no values to plot\nGive it an array of numbers, such as g.populations(100).",
        ));
    }
    Ok(Plot { series, ..Plot::default() })
}

fn save(plot: &Plot, path: &str) -> ScriptResult<()> {
    if files::extension(Path::new(path)) != "svg" {
        return Err(failure(format!(
            "a plot is saved as SVG, but the name is {}\nEnd the name with .svg.",
            files::shown(Path::new(path))
        )));
    }
    Ok(files::write(Path::new(path), plot.to_svg())?)
}

#[export_module]
pub mod functions {
    /// `plot(values)`, `plot(values, path)`, `plot(values, options)`
    ///
    /// Draws a line plot with axes, in the terminal or to an `.svg` file. `values` is an array of
    /// numbers, or of `[x, y]` pairs. For several lines, give a map from each label to its array.
    /// The options are `title`, `x` and `y` (the labels of the axes), and `file`.
    ///
    /// ```rhai
    /// plot(load("R-pentomino").populations(1200));
    /// let lines = #{ acorn: load("acorn").populations(500), diehard: load("diehard").populations(500) };
    /// plot(lines, #{ title: "Two methuselahs", x: "generation", y: "cells", file: "population.svg" });
    /// ```
    #[rhai_fn(return_raw)]
    pub fn plot(context: NativeCallContext, values: Dynamic) -> ScriptResult<()> {
        Ok(Runtime::of(&context).console.show(Output::Plot(plot_of(&context, &values)?))?)
    }

    #[rhai_fn(name = "plot", return_raw)]
    pub fn plot_with(context: NativeCallContext, values: Dynamic, options: Dynamic) -> ScriptResult<()> {
        if options.is_string() {
            return save(&plot_of(&context, &values)?, &options.to_string());
        }
        let text = |option: Option<Dynamic>| {
            option.map_or(Ok(String::new()), |value| arguments::text(&value, "each option"))
        };
        let [title, x_label, y_label, file] =
            arguments::options(&options, ["title", "x", "y", "file"])?.map(text);
        let plot =
            Plot { title: title?, x_label: x_label?, y_label: y_label?, ..plot_of(&context, &values)? };
        match file? {
            path if path.is_empty() => Ok(Runtime::of(&context).console.show(Output::Plot(plot))?),
            path => save(&plot, &path),
        }
    }
}
