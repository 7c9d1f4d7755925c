//! Values and their types, in the words that users know them by.

use rhai::{Array, Dynamic, Engine};

use super::api::{ScriptResult, TYPES};
use super::workarounds::survey::Survey;
use crate::text::{one_line, quoted, shortened};

/// From one of Rhai's names for a type, or one of ours.
pub fn type_in_words(name: &str) -> &'static str {
    let name = name.trim_start_matches("&mut ").trim();
    match name {
        "i64" | "int" | "integer" => "a whole number",
        "f64" | "float" => "a decimal number",
        "number" => "a number",
        "bool" => "true or false",
        "char" => "a character",
        "array" => "an array",
        "map" => "a map",
        "blob" => "a blob",
        "range" | "range=" => "a range",
        "timestamp" => "a timestamp",
        "Fn" => "a function",
        "()" => "nothing",
        _ if name.to_lowercase().contains("string") || name == "&str" => "text",
        _ if name.contains("Range") => "a range",
        _ => TYPES
            .iter()
            .find(|known| known.name == name || (known.rust_name)() == name)
            .map_or("a value of another kind", |known| known.in_words),
    }
}

/// A small value itself, or else its type: `the text "ten"`, `an array`.
pub fn in_words(value: &Dynamic) -> String {
    match value.type_name() {
        "i64" | "f64" => format!("the number {value}"),
        "bool" => value.to_string(),
        "char" => format!("the character {}", one_line(&format!("{value:?}"))),
        _ if value.is_string() => format!("the text {}", quoted(&value.to_string())),
        name => type_in_words(name).to_owned(),
    }
}

fn as_code(engine: &Engine, value: &Dynamic) -> ScriptResult<String> {
    engine.eval_fn_call::<String>("to_debug", None, (value.clone(),))
}

pub fn brief(engine: &Engine, value: &Dynamic) -> String {
    let mut survey = Survey::up_to(10_000);
    survey.add(value);
    let code = if survey.is_whole() && survey.longest <= 1000 { as_code(engine, value).ok() } else { None };
    code.map_or_else(|| in_words(value), |code| one_line(&shortened(&code, 200)))
}

/// As code, except that text with lines in it is shown as it reads, and a table one row a line.
pub fn echo(engine: &Engine, value: &Dynamic) -> ScriptResult<String> {
    if let Some(rows) = value
        .read_lock::<Array>()
        .filter(|rows| (2..=100).contains(&rows.len()) && rows.iter().all(Dynamic::is_array))
    {
        let rows = rows.iter().map(|row| as_code(engine, row)).collect::<ScriptResult<Vec<_>>>()?;
        let is_short = rows.iter().map(String::len).sum::<usize>() < 24;
        return Ok(format!("[{}]", rows.join(if is_short { ", " } else { ",\n " })));
    }
    if value.is_string() || value.is_variant() {
        let text = engine.eval_fn_call::<String>("to_string", None, (value.clone(),))?;
        if text.contains('\n') || value.is_variant() {
            return Ok(text.trim_end_matches('\n').to_owned());
        }
    }
    as_code(engine, value)
}
