//! `==` without quiet surprises. In plain Rhai, values of different types are simply unequal, so
//! `g[r][c] == true` would always be false.

use rhai::{Array, Dynamic, Engine, NativeCallContext, Token};

use super::operators;
use crate::base::geometry::Point;
use crate::script::arguments;
use crate::script::errors::{ScriptResult, failure};
use crate::script::runtime::Runtime;
use crate::script::values::{Classification, GridRow, ValueKind, in_words};
use crate::world::analysis::census::Census;
use crate::world::grid::Grid;

pub fn register(engine: &mut Engine) {
    for (token, wanted) in [(Token::EqualsTo, true), (Token::NotEqualsTo, false)] {
        let name = &operators::stand_in(&token);
        engine.register_fn(name, move |left: i64, right: i64| (left == right) == wanted);
        engine.register_fn(name, move |context: NativeCallContext, left: Dynamic, right: Dynamic| {
            equal(&context, left, right).map(|equal| equal == wanted)
        });
    }
    // Arrays, `in` and `index_of` compare their items by calling `==` by name.
    engine
        .register_fn("==", number_equals)
        .register_fn("==", |truth: bool, number: i64| number_equals(number, truth));
    engine.register_fn("!=", |number: i64, truth: bool| number_equals(number, truth).map(|equal| !equal));
    engine.register_fn("!=", |truth: bool, number: i64| number_equals(number, truth).map(|equal| !equal));
    engine.register_fn("==", |left: Point, right: Point| left == right);
    engine.register_fn("==", |left: Classification, right: Classification| left.fate == right.fate);
    engine.register_fn("==", |left: Census, right: Census| left == right);
    engine
        .register_fn("==", |cell: Point, pair: Array| cell_equals(cell, &pair))
        .register_fn("==", |pair: Array, cell: Point| cell_equals(cell, &pair));
    engine.register_fn("==", |rows: Array, grid: Grid| grid_equals(&grid, &rows.into()));
}

fn equal(context: &NativeCallContext, left: Dynamic, right: Dynamic) -> ScriptResult<bool> {
    // Any value may be tested for being nothing.
    if left.is_unit() || right.is_unit() {
        return Ok(left.is_unit() && right.is_unit());
    }
    let (left, right) = if right.is_variant() && !left.is_variant() { (right, left) } else { (left, right) };
    if let Some(row) = left.read_lock::<GridRow>() {
        let other = arguments::row(&right, &row.grid).map_err(|_| {
            failure(
                "a whole row cannot be compared with this\n\
                 One index gives a row. A cell needs two: g[row][col]",
            )
        })?;
        return Ok(arguments::row(&row.to_array()?.into(), &row.grid)? == other);
    }
    if left.is::<Classification>() && right.is_string() {
        return Err(failure(
            "a classification cannot be compared with text\n\
             Compare its kind: g.classify().kind == \"oscillator\"",
        ));
    }
    if !may_be_equal(&left, &right) {
        warn_of_kinds(context, &left, &right);
    }
    let cannot = left
        .is_variant()
        .then(|| format!("{} cannot be compared with {}", in_words(&left), in_words(&right)));
    context.call_native_fn("==", (left, right)).map_err(|error| match (&*error, cannot) {
        (rhai::EvalAltResult::ErrorFunctionNotFound(..), Some(cannot)) => failure(cannot),
        _ => error,
    })
}

/// As far as their kinds go. `left` is ours if either is.
fn may_be_equal(left: &Dynamic, right: &Dynamic) -> bool {
    let both = |is_kind: fn(&Dynamic) -> bool| is_kind(left) && is_kind(right);
    left.type_id() == right.type_id()
        || both(|value| value.is_int() || value.is_float())
        || both(|value| value.is_int() || value.is_bool())
        || both(|value| value.is_string() || value.is_char())
        || both(|value| value.is::<Point>() || value.is_array())
        // It has its own words for what it cannot be compared with.
        || left.is::<Grid>()
}

/// Only a warning, since the comparison has a result that a script may rely on.
fn warn_of_kinds(context: &NativeCallContext, left: &Dynamic, right: &Dynamic) {
    let runtime = Runtime::of(context);
    if let Some(warning) = of_quotes(left, right).or_else(|| of_quotes(right, left)) {
        return runtime.warn_once(warning);
    }
    let kinds = [left, right].map(ValueKind::of);
    let has = |kind| kinds.contains(&kind);
    let advice = match () {
        // A spreadsheet's column may well hold both numbers and words.
        () if has(ValueKind::Text) && !runtime.headings_read.borrow().is_empty() => return,
        () if has(ValueKind::Neighborhood) => "Count the neighbours in a state first: around.count(1) == 2",
        () if has(ValueKind::Function) => "To run a function and use its result, put () after its name.",
        () if has(ValueKind::Array) && has(ValueKind::Text) => {
            "Print both sides, to see what each one holds."
        }
        () if left.is_array() && right.is_int() => {
            "Compare one item, such as a loop's variable. For the number of items, use len(): items.len() == 0"
        }
        () if has(ValueKind::Array) || has(ValueKind::Range) => {
            "To ask whether a value is one of several, use `in`: n in [2, 3]"
        }
        () => "Print both sides, to see what each one holds.",
    };
    let [left, right] = kinds;
    runtime.warn_once(format!(
        "a comparison has {left} on one side and {right} on the other, which are never equal\n{advice}"
    ));
}

/// `n == "3"` is false even when `n` is 3.
fn of_quotes(text: &Dynamic, value: &Dynamic) -> Option<String> {
    let text = text.as_immutable_string_ref().ok()?.to_string();
    let meant = match value.as_bool() {
        Ok(true) if text == "yes" => "true",
        Ok(false) if text == "no" => "false",
        Ok(_) if text.eq_ignore_ascii_case("true") => "true",
        Ok(_) if text.eq_ignore_ascii_case("false") => "false",
        _ if (value.is_int() || value.is_float()) && text == value.to_string() => &text,
        _ => return None,
    };
    let for_numbers = if value.is_bool() { "" } else { " To make a number of a text, use parse_int(text)." };
    Some(format!(
        "in quotes, \"{text}\" is text, and text is never equal to the value {meant}\n\
         Compare with {meant}, with no quotes.{for_numbers}"
    ))
}

fn number_equals(number: i64, truth: bool) -> ScriptResult<bool> {
    match number {
        0 | 1 => Ok((number == 1) == truth),
        _ => Err(failure(format!(
            "the number {number} cannot be compared with {truth}\n\
             Only a cell can: 1 is true and 0 is false. To ask whether a number is not zero, write n != 0."
        ))),
    }
}

fn cell_equals(cell: Point, pair: &Array) -> ScriptResult<bool> {
    match &pair[..] {
        [row, col] => Ok(cell == arguments::point(row, col)?),
        _ => Err(failure("a cell can only be compared with another, or with [row, col]")),
    }
}

pub fn grid_equals(grid: &Grid, other: &Dynamic) -> ScriptResult<bool> {
    match other.read_lock::<Array>().map(|rows| rows.is_empty()) {
        Some(true) => Ok(grid.population() == 0),
        None if !other.is::<Grid>() => Err(failure(format!(
            "a grid cannot be compared with {}\n\
             Compare it with another grid, such as load(\"block\"), or compare a number such as \
             g.population.",
            in_words(other)
        ))),
        _ => Ok(grid.same_cells(&arguments::grid_like(other, grid)?)?),
    }
}
