//! Rhai writes an array or a map as text with no look at the memory, though an array can hold one
//! long text many times over, and `to_json` panics on a map that contains itself, and escapes as Rust does.

use rhai::plugin::*;
use rhai::{Array, Dynamic, FnPtr, Map};

use super::survey::address_of;
use crate::base::limits::{self, extend};
use crate::script::errors::{ScriptResult, failure};
use crate::script::runtime::{Halt, Runtime};
use crate::script::values::in_words;

fn write_value(context: &NativeCallContext, value: &mut Dynamic, text: &mut String) -> ScriptResult<()> {
    if let Some(mut items) = value.write_lock::<Array>() {
        return write_array(context, &mut items, text);
    }
    if let Some(mut map) = value.write_lock::<Map>() {
        return write_map(context, &mut map, text);
    }
    Ok(extend(text, &context.call_native_fn_raw("to_debug", true, &mut [value])?.to_string())?)
}

fn write_array(context: &NativeCallContext, items: &mut Array, text: &mut String) -> ScriptResult<()> {
    extend(text, "[")?;
    for (index, item) in items.iter_mut().enumerate() {
        extend(text, if index == 0 { "" } else { ", " })?;
        write_value(context, item, text)?;
    }
    Ok(extend(text, "]")?)
}

fn write_map(context: &NativeCallContext, map: &mut Map, text: &mut String) -> ScriptResult<()> {
    extend(text, "#{")?;
    for (index, (key, value)) in map.iter_mut().enumerate() {
        extend(text, &format!("{}{key:?}: ", if index == 0 { "" } else { ", " }))?;
        write_value(context, value, text)?;
    }
    Ok(extend(text, "}")?)
}

/// After an error, `${...}` and `+` would write the value out again by themselves. So the script
/// is ended from the side instead.
fn written(context: &NativeCallContext, write: impl FnOnce(&mut String) -> ScriptResult<()>) -> String {
    let mut text = String::new();
    if write(&mut text).is_ok() {
        return text;
    }
    let runtime = Runtime::of(context);
    let cause = if limits::is_overdue() { Halt::TooLong } else { Halt::OutOfMemory };
    runtime.end(runtime.halt.get().unwrap_or(cause), context);
    String::new()
}

fn in_json(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

#[derive(Default)]
struct Json {
    text: String,
    /// The captured variables that are being written, of which none may come again.
    open: Vec<usize>,
}

impl Json {
    fn write(&mut self, value: &Dynamic) -> ScriptResult<()> {
        if value.is_shared() {
            // One that cannot be read is the very map that `to_json` was called on.
            let inner = value.read_lock::<Dynamic>().filter(|inner| !self.open.contains(&address_of(inner)));
            let inner = inner.ok_or_else(|| {
                failure(
                    "this map contains itself, through a closure, so it cannot be written as JSON\n\
                     Take the closure out first, with map.remove(key).",
                )
            })?;
            self.open.push(address_of(&inner));
            return self.write(&inner).map(|()| _ = self.open.pop());
        }
        if let Some(map) = value.read_lock::<Map>() {
            self.write_map(&map)
        } else if let Some(items) = value.read_lock::<Array>() {
            self.write_list(items.iter())
        } else if let Some(bytes) = value.read_lock::<rhai::Blob>() {
            self.write_list(bytes.iter().map(|&byte| Dynamic::from_int(byte.into())))
        } else if let Some(function) = value.read_lock::<FnPtr>() {
            let name = Dynamic::from(function.fn_name().to_owned());
            if function.is_curried() {
                self.write_list([&name].into_iter().chain(function.curry()))
            } else {
                self.write(&name)
            }
        } else if value.is_variant() {
            Err(failure(format!(
                "{} cannot be written as JSON\nStore text, numbers or arrays instead, such as g.rle() or g.to_array().",
                in_words(value)
            )))
        } else {
            let text = match value.as_float() {
                Ok(number) if !number.is_finite() => "null".into(),
                _ if value.is_unit() => "null".into(),
                _ if value.is_string() || value.is_char() => in_json(&value.to_string()),
                _ => format!("{value:?}"),
            };
            Ok(extend(&mut self.text, &text)?)
        }
    }

    fn write_list(
        &mut self,
        items: impl Iterator<Item = impl std::borrow::Borrow<Dynamic>>,
    ) -> ScriptResult<()> {
        extend(&mut self.text, "[")?;
        for (index, item) in items.enumerate() {
            extend(&mut self.text, if index == 0 { "" } else { "," })?;
            self.write(item.borrow())?;
        }
        Ok(extend(&mut self.text, "]")?)
    }

    fn write_map(&mut self, map: &Map) -> ScriptResult<()> {
        extend(&mut self.text, "{")?;
        for (index, (key, value)) in map.iter().enumerate() {
            extend(&mut self.text, &format!("{}{}:", if index == 0 { "" } else { "," }, in_json(key)))?;
            self.write(value)?;
        }
        Ok(extend(&mut self.text, "}")?)
    }
}

#[export_module]
pub mod functions {
    #[rhai_fn(name = "print", name = "to_string", name = "debug", name = "to_debug", pure)]
    pub fn array_to_string(context: NativeCallContext, items: &mut Array) -> String {
        written(&context, |text| write_array(&context, items, text))
    }

    #[rhai_fn(name = "print", name = "to_string", name = "debug", name = "to_debug", pure)]
    pub fn map_to_string(context: NativeCallContext, map: &mut Map) -> String {
        written(&context, |text| write_map(&context, map, text))
    }

    #[rhai_fn(pure, return_raw)]
    pub fn to_json(map: &mut Map) -> ScriptResult<String> {
        let mut json = Json::default();
        json.write_map(map).map(|()| json.text)
    }
}
