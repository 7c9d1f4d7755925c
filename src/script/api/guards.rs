//! Stand-ins for those of Rhai's own functions that could abort or hang, and a few that it lacks.

use std::time::Duration;

use rhai::plugin::*;
use rhai::{Array, Blob, Dynamic, ImmutableString};

use super::{ScriptResult, arguments, failure};
use crate::limits::{self, Stop};

fn check_length(items: usize) -> Result<(), Stop> {
    limits::at_most(
        items as u64,
        limits::GROWN_ITEMS,
        "items in an array",
        "Is there a loop that keeps adding to it?",
    )
}

/// How many must be added to reach `length`.
fn shortfall(length: i64, present: usize) -> usize {
    usize::try_from(length).unwrap_or(0).saturating_sub(present)
}

/// The items combined two at a time, or `None` if there are none.
fn folded(context: &NativeCallContext, items: &Array, function: &str) -> ScriptResult<Option<Dynamic>> {
    let combine = |so_far, item: &Dynamic| context.call_native_fn(function, (so_far, item.clone()));
    items.split_first().map(|(first, rest)| rest.iter().try_fold(first.clone(), combine)).transpose()
}

#[export_module]
pub mod functions {
    #[rhai_fn(name = "append", name = "+=", return_raw)]
    pub fn append(items: &mut Array, more: Array) -> ScriptResult<()> {
        check_length(items.len() + more.len())?;
        items.extend(more);
        Ok(())
    }

    #[rhai_fn(name = "push", name = "+=", return_raw)]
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
        limits::reserve(text.matches(old).count().saturating_mul(new.len()))?;
        *text = text.as_str().replace(old, new).into();
        Ok(())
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

    #[rhai_fn(name = "sleep", return_raw)]
    pub fn sleep(seconds: f64) -> ScriptResult<()> {
        let duration = Duration::try_from_secs_f64(seconds.max(0.0))
            .map_err(|_| arguments::mismatch("a time that a clock can count", &seconds.into()))?;
        Ok(crate::terminal::sleep(duration)?)
    }

    #[rhai_fn(name = "sleep", return_raw)]
    pub fn sleep_whole(seconds: i64) -> ScriptResult<()> {
        sleep(seconds as f64)
    }

    #[rhai_fn(name = "join", pure, return_raw)]
    pub fn join(context: NativeCallContext, items: &mut Array, separator: &str) -> ScriptResult<String> {
        limits::reserve(items.len().saturating_mul(separator.len()))?;
        let texts = items.iter().map(|item| context.call_native_fn::<String>("to_string", (item.clone(),)));
        Ok(texts.collect::<ScriptResult<Vec<_>>>()?.join(separator))
    }

    #[rhai_fn(name = "max", pure, return_raw)]
    pub fn largest(context: NativeCallContext, items: &mut Array) -> ScriptResult<Dynamic> {
        folded(&context, items, "max")?
            .ok_or_else(|| failure("an empty array has no largest item\nCheck its len() first."))
    }

    #[rhai_fn(name = "min", pure, return_raw)]
    pub fn smallest(context: NativeCallContext, items: &mut Array) -> ScriptResult<Dynamic> {
        folded(&context, items, "min")?
            .ok_or_else(|| failure("an empty array has no smallest item\nCheck its len() first."))
    }

    #[rhai_fn(name = "sum", pure, return_raw)]
    pub fn sum(context: NativeCallContext, items: &mut Array) -> ScriptResult<Dynamic> {
        Ok(folded(&context, items, "+")?.unwrap_or(Dynamic::from_int(0)))
    }
}
