//! Rhai's library allocates whatever it is asked for, and a failed allocation aborts. Its own size
//! limits make `push` take time in proportion to the array. So each function whose result can be
//! far larger than its arguments, or longer than an array may be, has a stand-in that asks first.

use rhai::plugin::*;
use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

use super::conditions::place_of;
use super::growth::check_length;
use crate::base::limits::{self, Stop};
use crate::script::errors::{ScriptResult, failure};

/// What Rhai needs to read one item of JSON, which it parses as code.
const BYTES_PER_JSON_ITEM: usize = 64;

/// How many must be added to reach `length`.
fn shortfall(length: i64, present: usize) -> usize {
    usize::try_from(length).unwrap_or(0).saturating_sub(present)
}

fn collected(items: impl Iterator<Item = impl Into<Dynamic>>) -> Result<Array, Stop> {
    let mut array = Array::new();
    for item in items {
        check_length(array.len() + 1)?;
        limits::check()?;
        array.push(item.into());
    }
    Ok(array)
}

/// At most so many pieces of `text`, taken from its start or from its end.
fn pieces(text: &str, separator: &str, most: i64, from_end: bool) -> ScriptResult<Array> {
    let most = if text.is_empty() { 1 } else { usize::try_from(most.max(1)).unwrap_or(usize::MAX) };
    Ok(if from_end {
        collected(text.rsplitn(most, separator))?
    } else {
        collected(text.splitn(most, separator))?
    })
}

#[export_module]
pub mod functions {
    #[rhai_fn(name = "append", return_raw)]
    pub fn append(items: &mut Array, more: Array) -> ScriptResult<()> {
        check_length(items.len() + more.len())?;
        items.extend(more);
        Ok(())
    }

    #[rhai_fn(name = "+", return_raw)]
    pub fn joined(mut items: Array, more: Array) -> ScriptResult<Array> {
        append(&mut items, more).map(|()| items)
    }

    #[rhai_fn(name = "insert", return_raw)]
    pub fn insert(items: &mut Array, index: i64, item: Dynamic) -> ScriptResult<()> {
        check_length(items.len() + 1)?;
        items.insert(place_of(index, items.len()), item);
        Ok(())
    }

    #[rhai_fn(name = "push", return_raw)]
    pub fn push(items: &mut Array, item: Dynamic) -> ScriptResult<()> {
        check_length(items.len() + 1)?;
        items.push(item);
        Ok(())
    }

    #[rhai_fn(name = "pad", return_raw)]
    pub fn pad_array(items: &mut Array, length: i64, item: Dynamic) -> ScriptResult<()> {
        let missing = shortfall(length, items.len());
        check_length(items.len().saturating_add(missing))?;
        for _ in 0..missing {
            limits::check()?;
            items.push(item.clone());
        }
        Ok(())
    }

    #[rhai_fn(name = "pad", return_raw)]
    pub fn pad_text(text: &mut ImmutableString, length: i64, padding: &str) -> ScriptResult<()> {
        let missing = shortfall(length, text.chars().count());
        if padding.is_empty() && missing > 0 {
            return Err(failure(
                "text cannot be padded with nothing\nGive it a character, as in text.pad(10, ' ').",
            ));
        }
        limits::reserve(missing.saturating_mul(4))?;
        text.make_mut().extend(padding.chars().cycle().take(missing));
        Ok(())
    }

    #[rhai_fn(name = "pad", return_raw)]
    pub fn pad_text_with(text: &mut ImmutableString, length: i64, character: char) -> ScriptResult<()> {
        pad_text(text, length, &character.to_string())
    }

    #[rhai_fn(name = "replace", return_raw)]
    pub fn replace(text: &mut ImmutableString, old: &str, new: &str) -> ScriptResult<()> {
        if !text.is_empty() {
            // The text is made, and then copied into Rhai's kind of string.
            limits::reserve(text.matches(old).count().saturating_mul(new.len()).saturating_mul(2))?;
            *text = text.as_str().replace(old, new).into();
        }
        Ok(())
    }

    #[rhai_fn(name = "replace", return_raw)]
    pub fn replace_character(text: &mut ImmutableString, old: char, new: &str) -> ScriptResult<()> {
        replace(text, &old.to_string(), new)
    }

    #[rhai_fn(name = "replace", return_raw)]
    pub fn replace_with_character(text: &mut ImmutableString, old: &str, new: char) -> ScriptResult<()> {
        replace(text, old, &new.to_string())
    }

    #[rhai_fn(name = "to_chars", return_raw)]
    pub fn characters(text: &str) -> ScriptResult<Array> {
        Ok(collected(text.chars())?)
    }

    #[rhai_fn(name = "split", return_raw)]
    pub fn words(text: &str) -> ScriptResult<Array> {
        Ok(if text.is_empty() { vec![text.into()] } else { collected(text.split_whitespace())? })
    }

    #[rhai_fn(name = "split", return_raw)]
    pub fn split_at_text(text: &str, separator: &str) -> ScriptResult<Array> {
        pieces(text, separator, i64::MAX, false)
    }

    #[rhai_fn(name = "split", return_raw)]
    pub fn split_at_character(text: &str, separator: char) -> ScriptResult<Array> {
        pieces(text, &separator.to_string(), i64::MAX, false)
    }

    #[rhai_fn(name = "split", return_raw)]
    pub fn split_some_at_text(text: &str, separator: &str, most: i64) -> ScriptResult<Array> {
        pieces(text, separator, most, false)
    }

    #[rhai_fn(name = "split", return_raw)]
    pub fn split_some_at_character(text: &str, separator: char, most: i64) -> ScriptResult<Array> {
        pieces(text, &separator.to_string(), most, false)
    }

    #[rhai_fn(name = "split_rev", return_raw)]
    pub fn split_rev_at_text(text: &str, separator: &str) -> ScriptResult<Array> {
        pieces(text, separator, i64::MAX, true)
    }

    #[rhai_fn(name = "split_rev", return_raw)]
    pub fn split_rev_at_character(text: &str, separator: char) -> ScriptResult<Array> {
        pieces(text, &separator.to_string(), i64::MAX, true)
    }

    #[rhai_fn(name = "split_rev", return_raw)]
    pub fn split_rev_some_at_text(text: &str, separator: &str, most: i64) -> ScriptResult<Array> {
        pieces(text, separator, most, true)
    }

    #[rhai_fn(name = "split_rev", return_raw)]
    pub fn split_rev_some_at_character(text: &str, separator: char, most: i64) -> ScriptResult<Array> {
        pieces(text, &separator.to_string(), most, true)
    }

    #[rhai_fn(name = "to_array", pure, return_raw)]
    pub fn blob_to_array(bytes: &mut Blob) -> ScriptResult<Array> {
        check_length(bytes.len())?;
        Ok(collected(bytes.iter().map(|&byte| i64::from(byte)))?)
    }

    #[rhai_fn(name = "parse_json", return_raw)]
    pub fn parse_json(context: NativeCallContext, text: &str) -> ScriptResult<Map> {
        let marks = text.bytes().filter(|byte| b",:[{".contains(byte)).count();
        limits::reserve(marks.saturating_mul(BYTES_PER_JSON_ITEM).saturating_add(text.len()))?;
        context.engine().parse_json(text, true)
    }

    #[rhai_fn(name = "pad", return_raw)]
    pub fn pad_blob(bytes: &mut Blob, length: i64, value: i64) -> ScriptResult<()> {
        let missing = shortfall(length, bytes.len());
        limits::reserve(missing)?;
        bytes.resize(bytes.len() + missing, value as u8);
        Ok(())
    }

    #[rhai_fn(name = "blob", return_raw)]
    pub fn blob_of(length: i64, value: i64) -> ScriptResult<Blob> {
        let mut bytes = Blob::new();
        pad_blob(&mut bytes, length, value).map(|()| bytes)
    }

    #[rhai_fn(name = "blob", return_raw)]
    pub fn blob_of_zeros(length: i64) -> ScriptResult<Blob> {
        blob_of(length, 0)
    }
}
