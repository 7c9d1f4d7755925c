//! Charts.

use rhai::plugin::*;
use rhai::{Dynamic, Map};

use super::charting::{Options, X_SCALE, Y_SCALE, data};
use super::{ScriptResult, arguments, failure};
use crate::script::workarounds::yielding::give_way;
use crate::show::chart::{self, Content, Series};

const MOST_BINS: u64 = 200;

fn no_options() -> Dynamic {
    Map::new().into()
}

fn traces(
    context: &NativeCallContext,
    values: &Dynamic,
    options: &Dynamic,
    kind: fn(Vec<Series>) -> Content,
) -> ScriptResult<()> {
    let mut series = data::several(context, values, true)?;
    let options = Options::new(options, &[&["errors"], &X_SCALE, &Y_SCALE])?;
    options.get("errors").map_or(Ok(()), |errors| data::add_errors(&mut series, &[], errors))?;
    options.deliver(context, options.chart_of(kind(series))?)
}

#[export_module]
pub mod functions {
    /// `plot(values)`, `plot(values, path)`, `plot(values, options)`
    ///
    /// Draws a line plot. `values` is an array of numbers, or of `[x, y]` pairs. For several lines,
    /// give a map from each label to its array.
    ///
    /// | Option | What it does |
    /// |---|---|
    /// | `title`, `x`, `y` | The title, and the labels of the axes |
    /// | `file` | Saves it as `.svg` or `.png`. A page still shows it, and a terminal does not. |
    /// | `errors` | How far each error bar reaches both ways: an array, a map of arrays by label, or one number |
    /// | `log_x`, `log_y` | `true` for a log axis |
    /// | `x_min`, `x_max`, `y_min`, `y_max` | Where an axis starts or ends |
    /// | `legend` | `false` leaves it out |
    ///
    /// ```rhai
    /// plot(load("R-pentomino").populations(1200));
    /// let lines = #{ acorn: load("acorn").populations(500), diehard: load("diehard").populations(500) };
    /// plot(lines, #{ title: "Two methuselahs", x: "generation", y: "cells", file: "population.svg" });
    /// ```
    #[rhai_fn(return_raw)]
    pub fn plot(context: NativeCallContext, values: Dynamic) -> ScriptResult<()> {
        plot_with(context, values, no_options())
    }

    #[rhai_fn(name = "plot", return_raw)]
    pub fn plot_with(context: NativeCallContext, values: Dynamic, options: Dynamic) -> ScriptResult<()> {
        traces(&context, &values, &options, Content::Lines)
    }

    /// `scatter(points)`, `scatter(points, options)`
    ///
    /// Draws a dot for each `[x, y]` pair. It takes the values and the options that `plot` does.
    ///
    /// ```rhai
    /// scatter([[10, 45], [30, 310], [50, 280]], #{ x: "% alive", y: "lifespan", errors: [20, 60, 90] });
    /// ```
    #[rhai_fn(return_raw)]
    pub fn scatter(context: NativeCallContext, points: Dynamic) -> ScriptResult<()> {
        give_way(&context, 1)?;
        scatter_with(context, points, no_options())
    }

    #[rhai_fn(name = "scatter", return_raw)]
    pub fn scatter_with(context: NativeCallContext, points: Dynamic, options: Dynamic) -> ScriptResult<()> {
        give_way(&context, 2)?;
        if points.read_lock::<Map>().is_some_and(|map| map.keys().map(|key| key.as_str()).eq(["x", "y"])) {
            return Err(failure(
                "these would be two series, called x and y\nPair the numbers up:\n  xs.zip(ys, |x, y| [x, y])",
            ));
        }
        traces(&context, &points, &options, Content::Dots)
    }

    /// `histogram(values)`, `histogram(values, options)`
    ///
    /// Shows how many of the numbers fall in each range. For several samples, give a map from each
    /// label to its array. It takes `plot`'s options, but for `errors`, and also `bins`, the number
    /// of ranges. A value on the edge between two is counted in the higher, and one that is outside
    /// `x_min` or `x_max` is left out.
    ///
    /// ```rhai
    /// histogram(load("R-pentomino").populations(1200), #{ x: "population", y: "generations" });
    /// ```
    #[rhai_fn(return_raw)]
    pub fn histogram(context: NativeCallContext, values: Dynamic) -> ScriptResult<()> {
        give_way(&context, 1)?;
        histogram_with(context, values, no_options())
    }

    #[rhai_fn(name = "histogram", return_raw)]
    pub fn histogram_with(context: NativeCallContext, values: Dynamic, options: Dynamic) -> ScriptResult<()> {
        give_way(&context, 2)?;
        let samples = data::several(&context, &values, false)?;
        let options = Options::new(&options, &[&["bins"], &X_SCALE, &Y_SCALE])?;
        let count_in = |bins: &Dynamic| match arguments::count(bins, "the bins")? {
            count @ 1..=MOST_BINS => Ok(count as usize),
            _ => Err(arguments::mismatch(format!("1 to {MOST_BINS} for the bins"), bins)),
        };
        let bins = options.get("bins").map(count_in).transpose()?;
        let bars = chart::histogram(&samples, &options.scale("x", X_SCALE)?, bins)?;
        options.deliver(&context, options.chart_of(Content::Bars(bars))?)
    }

    /// `bar_chart(values)`, `bar_chart(values, options)`
    ///
    /// Draws a bar for each name. `values` is a map, a census, or `[name, value]` pairs, which keep
    /// their order where a map is sorted. For groups of bars, give a map from each label to one of
    /// those. It takes `plot`'s options, but for the scale of x. The `errors` of a map are a map.
    ///
    /// ```rhai
    /// bar_chart(#{ block: 5, boat: 2 }, #{ errors: #{ block: 1, boat: 0.5 } });
    /// bar_chart(load("R-pentomino").after(1103).census());
    /// ```
    #[rhai_fn(return_raw)]
    pub fn bar_chart(context: NativeCallContext, values: Dynamic) -> ScriptResult<()> {
        give_way(&context, 1)?;
        bar_chart_with(context, values, no_options())
    }

    #[rhai_fn(name = "bar_chart", return_raw)]
    pub fn bar_chart_with(context: NativeCallContext, values: Dynamic, options: Dynamic) -> ScriptResult<()> {
        give_way(&context, 2)?;
        let (options, mut bars) =
            (Options::new(&options, &[&["errors", "x_labels"], &Y_SCALE])?, data::bars(&values)?);
        if let Some(errors) = options.get("errors") {
            if values.is_map() && errors.is_array() {
                return Err(failure(
                    "a map sorts its names, so an array of errors could land on the wrong bars\n\
                     Give the errors as a map with the same names.",
                ));
            }
            data::add_errors(&mut bars.series, &bars.names, errors)?;
        }
        options.rename("x_labels", &mut bars.names)?;
        options.deliver(&context, options.chart_of(Content::Bars(bars))?)
    }

    /// `heat_map(rows)`, `heat_map(rows, options)`
    ///
    /// Draws rows of numbers as colours, with the first row at the top. `()` leaves a cell blank.
    /// Beside `title`, `x`, `y` and `file`, the options are `x_labels` and `y_labels` (arrays that
    /// name the columns and the rows), and for the colours `label`, `min`, `max` and `log`.
    ///
    /// ```rhai
    /// heat_map([[120, 480], [90, 150]], #{ x_labels: ["20%", "40%"], y_labels: ["Life", "HighLife"] });
    /// ```
    #[rhai_fn(return_raw)]
    pub fn heat_map(context: NativeCallContext, rows: Dynamic) -> ScriptResult<()> {
        give_way(&context, 1)?;
        heat_map_with(context, rows, no_options())
    }

    #[rhai_fn(name = "heat_map", return_raw)]
    pub fn heat_map_with(context: NativeCallContext, rows: Dynamic, options: Dynamic) -> ScriptResult<()> {
        give_way(&context, 2)?;
        const COLORS: [&str; 3] = ["log", "min", "max"];
        let (options, mut heat) =
            (Options::new(&options, &[&["x_labels", "y_labels", "label"], &COLORS])?, data::heat(&rows)?);
        options.rename("x_labels", &mut heat.column_names)?;
        options.rename("y_labels", &mut heat.row_names)?;
        heat.scale = options.scale("label", COLORS)?;
        options.deliver(&context, options.chart_of(Content::Heat(heat))?)
    }
}
