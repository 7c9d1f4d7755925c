//! Stand-ins for those of Rhai's own functions that could abort or hang, and a few that it lacks.

use std::cell::Cell;
use std::time::Duration;

use rhai::plugin::*;
use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

use super::{ScriptResult, arguments, failure};
use crate::limits::{self, Stop};

fn check_length(items: usize) -> Result<(), Stop> {
    limits::at_most(
        items as u64,
        limits::ARRAY_ITEMS,
        "items in an array or a map",
        "Is there a loop that keeps adding to it?",
    )
}

/// `items += 1` and `map[key] = 1` are built in too deeply to stand in for. So now and then, the
/// variable that is being used is measured.
pub fn watch_growth(engine: &mut Engine) {
    /// A prime, so that every variable of a loop has its turn.
    const USES_PER_LOOK: u32 = 1021;
    let uses = Cell::new(0);
    #[allow(deprecated, reason = "Rhai marks its unstable interfaces so, and its version is pinned")]
    engine.on_var(move |name, _, context| {
        if uses.replace(uses.get() + 1) + 1 == USES_PER_LOOK {
            uses.set(0);
            context.scope().get(name).map_or(Ok(()), |value| check_length(length_of(value)))?;
        }
        Ok(None)
    });
}

fn length_of(value: &Dynamic) -> usize {
    let items = value.read_lock::<Array>().map(|items| items.len());
    items.or_else(|| value.read_lock::<Map>().map(|map| map.len())).unwrap_or(0)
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
    #[rhai_fn(name = "append", return_raw)]
    pub fn append(items: &mut Array, more: Array) -> ScriptResult<()> {
        check_length(items.len() + more.len())?;
        items.extend(more);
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
