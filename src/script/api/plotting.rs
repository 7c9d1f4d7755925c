//! Plots.

use std::path::Path;

use rhai::plugin::*;
use rhai::{Array, Dynamic, Map};

use super::{ScriptResult, arguments, failure};
use crate::files;
use crate::render::plot::{Plot, Series};
use crate::script::Output;
use crate::script::host::Host;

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

fn plot_of(values: &Dynamic) -> ScriptResult<Plot> {
    let series = match (values.read_lock::<Map>(), values.read_lock::<Array>()) {
        (Some(labelled), _) => {
            labelled.iter().map(|(label, values)| series(label, values)).collect::<ScriptResult<_>>()?
        }
        (_, Some(several)) if several.iter().all(Dynamic::is_array) && !several.iter().all(is_pair) => {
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
        Ok(Host::of(&context).console.show(Output::Plot(plot_of(&values)?))?)
    }

    #[rhai_fn(name = "plot", return_raw)]
    pub fn plot_with(context: NativeCallContext, values: Dynamic, options: Dynamic) -> ScriptResult<()> {
        if options.is_string() {
            return save(&plot_of(&values)?, &options.to_string());
        }
        let text = |option: Option<Dynamic>| {
            option.map_or(Ok(String::new()), |value| arguments::text(&value, "each option"))
        };
        let [title, x_label, y_label, file] =
            arguments::options(&options, ["title", "x", "y", "file"])?.map(text);
        let plot = Plot { title: title?, x_label: x_label?, y_label: y_label?, ..plot_of(&values)? };
        match file? {
            path if path.is_empty() => Ok(Host::of(&context).console.show(Output::Plot(plot))?),
            path => save(&plot, &path),
        }
    }
}
