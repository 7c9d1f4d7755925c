//! Turns what a script passes into what the core takes, or says what was wrong with it.

use rhai::{Array, Dynamic, EvalAltResult, Map, Position};

use super::errors::{ScriptResult, failure};
use super::values::as_number;
use super::values::{GridRow, in_words};
use crate::base::geometry::Point;
use crate::base::text::{choose, counted, quoted};
use crate::world::grid::{Grid, valid_states};
use crate::world::rule::Rule;

/// `wanted` follows "needs", as in "a whole number for the row".
pub fn mismatch(wanted: impl Into<String>, value: &Dynamic) -> Box<EvalAltResult> {
    EvalAltResult::ErrorMismatchDataType(wanted.into(), in_words(value), Position::NONE).into()
}

/// Takes `1e6` too.
pub fn whole(value: &Dynamic, what: &str) -> ScriptResult<i64> {
    match (value.as_int(), value.as_float()) {
        (Ok(number), _) => Ok(number),
        (_, Ok(number)) if number.abs() >= i64::MAX as f64 => {
            Err(mismatch(format!("a number below 9 * 10**18 for {what}"), value))
        }
        (_, Ok(number)) if number.fract() == 0.0 => Ok(number as i64),
        _ => Err(mismatch(format!("a whole number for {what}"), value)),
    }
}

pub fn count(value: &Dynamic, what: &str) -> ScriptResult<u64> {
    whole(value, what)?.try_into().map_err(|_| mismatch(format!("0 or more for {what}"), value))
}

pub fn generations(value: &Dynamic) -> ScriptResult<u64> {
    whole(value, "the generations")?.try_into().map_err(|_| {
        failure(
            "the number of generations cannot be negative\n\
             Life only runs forwards. To come back to a grid, keep a copy first: let start = g;",
        )
    })
}

pub fn seed(value: &Dynamic) -> ScriptResult<u64> {
    Ok(whole(value, "the seed")?.cast_unsigned())
}

/// Takes `1` too.
pub fn number(value: &Dynamic, what: &str) -> ScriptResult<f64> {
    as_number(value)
        .filter(|number| number.is_finite())
        .ok_or_else(|| mismatch(format!("a number for {what}"), value))
}

/// One number of somebody's data. `place` says which, as in "item 3".
pub fn datum(value: &Dynamic, place: impl FnOnce() -> String) -> ScriptResult<f64> {
    /// Beyond this, a square or a difference could overflow.
    const LARGEST: f64 = 1e100;
    let fault = match as_number(value) {
        Some(number) if number.abs() <= LARGEST => return Ok(number),
        Some(number) if number.is_nan() => {
            "NaN, which stands for \"not a number\"\n\
             That comes of 0.0 / 0, or of the root or the log of a negative number. To leave such items out:\n  \
             values.filter(|x| !x.is_nan())".into()
        }
        Some(number) if number.is_infinite() => "infinite\nThat comes of dividing by 0.0, or of log(0).".into(),
        Some(_) => "too large\nNumbers here must be below 1e100.".into(),
        None if value.is_unit() => {
            "(), where a number is needed\n\
             That is an empty field of a file, or a result that was not found. To leave such items out:\n  \
             values.filter(|x| x != ())".into()
        }
        None if let Some(row) = value.read_lock::<Map>() => format!(
            "a map, where a number is needed\nPick a column from the rows first, or an [x, y] pair of them for a plot:\n  rows.map(|row| row[{}])",
            quoted(row.iter().find(|(_, field)| field.is_int() || field.is_float()).map_or("name", |(key, _)| key))
        ),
        None if value.is_string() => {
            format!("{}, where a number is needed\nparse_float(text) turns text into a number.", in_words(value))
        }
        None => format!("{}, where a number is needed", in_words(value)),
    };
    Err(failure(format!("{} is {fault}", place())))
}

pub fn truth(value: &Dynamic, what: &str) -> ScriptResult<bool> {
    value.as_bool().map_err(|_| mismatch(format!("true or false for {what}"), value))
}

pub fn text(value: &Dynamic, what: &str) -> ScriptResult<String> {
    value.clone().into_string().map_err(|_| mismatch(format!("text in quotes for {what}"), value))
}

pub fn choice<T: Clone>(value: &Dynamic, what: &str, choices: &[(&str, T)]) -> ScriptResult<T> {
    Ok(choose(what, &text(value, &format!("the {what}"))?, choices)?)
}

pub fn point(row: &Dynamic, col: &Dynamic) -> ScriptResult<Point> {
    Ok(Point::new(whole(row, "the row")?, whole(col, "the column")?))
}

/// A state that `grid` can have.
pub fn cell(value: &Dynamic, grid: &Grid) -> ScriptResult<u8> {
    match (value.as_int(), value.as_bool()) {
        (Ok(number), _) if let Ok(state) = grid.check_state(number) => Ok(state),
        (_, Ok(alive)) => Ok(alive.into()),
        _ => Err(failure(format!("a cell cannot be {}\n{}", in_words(value), valid_states(grid.rule())))),
    }
}

/// An array of cells, or a row of a grid.
pub fn row(value: &Dynamic, grid: &Grid) -> ScriptResult<Vec<u8>> {
    let states = |cells: &Array| cells.iter().map(|value| cell(value, grid)).collect();
    match (value.read_lock::<Array>(), value.read_lock::<GridRow>()) {
        (Some(cells), _) => states(&cells),
        (_, Some(row)) => states(&row.to_array()?),
        _ => Err(mismatch("an array of 0 and 1 for each row", value)),
    }
}

/// A name, a spelling, or what `make_rule` gave.
pub fn rule(value: &Dynamic) -> ScriptResult<Rule> {
    match value.read_lock::<Rule>() {
        Some(rule) => Ok(*rule),
        None => Ok(text(value, "the rule")?.parse()?),
    }
}

/// A grid, or rows of 0 and 1, which stand for a board.
pub fn grid(value: &Dynamic) -> ScriptResult<Grid> {
    grid_like(value, &Grid::plane())
}

/// Rows may have any of the states that `model` can.
pub fn grid_like(value: &Dynamic, model: &Grid) -> ScriptResult<Grid> {
    if let Some(grid) = value.read_lock::<Grid>() {
        return Ok(grid.clone());
    }
    let Some(rows) = value.read_lock::<Array>() else {
        return Err(
            match value.clone().into_string().ok().filter(|name| crate::world::library::find(name).is_some())
            {
                Some(name) => failure(format!(
                    "this needs a grid, but got only the name of one\nLoad it first: load(\"{name}\")"
                )),
                None => mismatch("a grid", value),
            },
        );
    };
    if rows.iter().any(Dynamic::is::<Grid>) {
        return Err(failure(
            "this needs one grid, but got an array of them\nGo through the array with `for`, and give it the loop's variable in place of the array.",
        ));
    }
    let rows = rows.iter().map(|cells| row(cells, model)).collect::<ScriptResult<Vec<_>>>()?;
    if let Some(odd) = rows.iter().position(|row| row.len() != rows[0].len()) {
        let (has, first) = (counted(rows[odd].len() as u64, "cell"), rows[0].len());
        return Err(failure(format!(
            "row {odd} has {has}, but row 0 has {first}\n\
             Every row of a board needs the same number of cells."
        )));
    }
    Ok(Grid::from_states(&rows, model.rule())?)
}

/// The values of a map of options, in the order of `names`. Any other key is an error.
pub fn options<const N: usize>(value: &Dynamic, names: [&str; N]) -> ScriptResult<[Option<Dynamic>; N]> {
    let map = value
        .read_lock::<Map>()
        .ok_or_else(|| mismatch(format!("a map of options, such as #{{ {}: ... }}", names[0]), value))?;
    let (mut found, positions) =
        ([const { None }; N], names.into_iter().zip(0..).collect::<Vec<(&str, usize)>>());
    for (key, value) in map.iter() {
        found[choose("option", key, &positions)?] = Some(value.flatten_clone());
    }
    Ok(found)
}

/// A count as scripts hold it. The limits keep every count within an `i64`.
pub fn integer(count: u64) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

pub fn array<T: Clone + 'static>(items: impl IntoIterator<Item = T>) -> Array {
    items.into_iter().map(Dynamic::from).collect()
}

/// `()` for a field that does not apply.
pub fn optional(value: Option<i64>) -> Dynamic {
    value.map_or(Dynamic::UNIT, Dynamic::from)
}
