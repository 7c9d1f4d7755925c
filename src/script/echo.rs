//! A value as the prompt shows it.

use rhai::{Array, Dynamic, Engine};

use super::errors::ScriptResult;
use super::values::in_words;
use super::workarounds::survey::Survey;
use crate::base::text::{one_line, shortened};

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
pub fn in_full(engine: &Engine, value: &Dynamic) -> ScriptResult<String> {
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
