//! Where Rhai's library asks a closure a question, it takes any answer but `true` for no, so
//! `[0, 1].filter(|cell| cell)` is empty, and `dedup` swallows errors. These ask as `if` does.

use rhai::plugin::*;
use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, Map, Position};

use crate::script::errors::ScriptResult;
use crate::script::runtime::Runtime;

/// An index as Rhai takes it, which counts from the end if it is negative.
pub fn place_of(index: i64, length: usize) -> usize {
    let distance = usize::try_from(index.unsigned_abs()).unwrap_or(usize::MAX).min(length);
    if index < 0 { length - distance } else { distance }
}

/// `function` is the one that asked.
pub fn truth(engine: &Engine, function: &str, answer: &Dynamic) -> ScriptResult<bool> {
    // `|n| if n > 2 { true }` means what it says.
    if answer.is_unit() {
        Runtime::of_engine(engine).warn_once(format!(
            "the function given to `{function}` gave nothing back, which was taken as false\n\
             End it with a comparison, such as n > 2. An `if` needs an `else` to always have a value."
        ));
        return Ok(false);
    }
    answer.as_bool().map_err(|kind| {
        let kind = engine.map_type_name(kind).into();
        EvalAltResult::ErrorMismatchDataType("bool".into(), kind, Position::NONE).into()
    })
}

fn holds(context: &NativeCallContext, test: &FnPtr, index: usize, item: &mut Dynamic) -> ScriptResult<bool> {
    let index = [Dynamic::from_int(index as i64)];
    truth(
        context.engine(),
        context.fn_name(),
        &test.call_raw_with_extra_args(context.fn_name(), context, Some(item), [], index, Some(0))?,
    )
}

/// The first item from `start` on for which the answer is `wanted`.
fn first(
    context: &NativeCallContext,
    items: &mut Array,
    test: &FnPtr,
    start: i64,
    wanted: bool,
) -> ScriptResult<Option<usize>> {
    let start = place_of(start, items.len());
    for (index, item) in items.iter_mut().enumerate().skip(start) {
        if holds(context, test, index, item)? == wanted {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Every item is asked about before any is taken out, so that an error loses none.
fn take_items(
    context: &NativeCallContext,
    items: &mut Array,
    test: &FnPtr,
    wanted: bool,
) -> ScriptResult<Array> {
    let answers = items.iter_mut().enumerate().map(|(index, item)| holds(context, test, index, item));
    let mut answers = answers.collect::<ScriptResult<Vec<_>>>()?.into_iter();
    Ok(items.extract_if(.., |_| answers.next() == Some(wanted)).collect())
}

fn keys_where(
    context: &NativeCallContext,
    map: &mut Map,
    test: &FnPtr,
    wanted: bool,
) -> ScriptResult<Vec<rhai::Identifier>> {
    let mut keys = Vec::new();
    for (key, value) in map {
        let answer = test.call_raw_with_extra_args(
            context.fn_name(),
            context,
            Some(value),
            [key.into()],
            [],
            Some(1),
        )?;
        keys.extend((truth(context.engine(), context.fn_name(), &answer)? == wanted).then(|| key.clone()));
    }
    Ok(keys)
}

fn take_entries(context: &NativeCallContext, map: &mut Map, test: &FnPtr, wanted: bool) -> ScriptResult<Map> {
    Ok(keys_where(context, map, test, wanted)?.iter().filter_map(|key| map.remove_entry(key)).collect())
}

#[export_module]
pub mod functions {
    #[rhai_fn(pure, return_raw)]
    pub fn filter(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<Array> {
        let mut kept = Array::new();
        for (index, item) in items.iter_mut().enumerate() {
            if holds(&context, &test, index, item)? {
                kept.push(item.clone());
            }
        }
        Ok(kept)
    }

    #[rhai_fn(pure, return_raw)]
    pub fn some(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<bool> {
        Ok(first(&context, items, &test, 0, true)?.is_some())
    }

    #[rhai_fn(pure, return_raw)]
    pub fn all(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<bool> {
        Ok(first(&context, items, &test, 0, false)?.is_none())
    }

    #[rhai_fn(pure, return_raw)]
    pub fn index_of(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<i64> {
        index_from(context, items, test, 0)
    }

    #[rhai_fn(name = "index_of", pure, return_raw)]
    pub fn index_from(
        context: NativeCallContext,
        items: &mut Array,
        test: FnPtr,
        start: i64,
    ) -> ScriptResult<i64> {
        Ok(first(&context, items, &test, start, true)?.map_or(-1, |index| index as i64))
    }

    #[rhai_fn(pure, return_raw)]
    pub fn find(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<Dynamic> {
        find_from(context, items, test, 0)
    }

    #[rhai_fn(name = "find", pure, return_raw)]
    pub fn find_from(
        context: NativeCallContext,
        items: &mut Array,
        test: FnPtr,
        start: i64,
    ) -> ScriptResult<Dynamic> {
        Ok(first(&context, items, &test, start, true)?.map_or(Dynamic::UNIT, |index| items[index].clone()))
    }

    #[rhai_fn(return_raw)]
    pub fn drain(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<Array> {
        take_items(&context, items, &test, true)
    }

    #[rhai_fn(return_raw)]
    pub fn retain(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<Array> {
        take_items(&context, items, &test, false)
    }

    #[rhai_fn(return_raw)]
    pub fn dedup(context: NativeCallContext, items: &mut Array, test: FnPtr) -> ScriptResult<()> {
        let mut result = Ok(());
        items.dedup_by(|later, earlier| {
            result.is_ok()
                && test
                    .call_raw(&context, None, [earlier.clone(), later.clone()])
                    .and_then(|answer| truth(context.engine(), context.fn_name(), &answer))
                    .unwrap_or_else(|error| {
                        result = Err(error);
                        false
                    })
        });
        result
    }

    #[rhai_fn(name = "filter", pure, return_raw)]
    pub fn filter_map(context: NativeCallContext, map: &mut Map, test: FnPtr) -> ScriptResult<Map> {
        let keys = keys_where(&context, map, &test, true)?;
        Ok(keys.into_iter().map(|key| (key.clone(), map[&key].clone())).collect())
    }

    #[rhai_fn(name = "drain", return_raw)]
    pub fn drain_map(context: NativeCallContext, map: &mut Map, test: FnPtr) -> ScriptResult<Map> {
        take_entries(&context, map, &test, true)
    }

    #[rhai_fn(name = "retain", return_raw)]
    pub fn retain_map(context: NativeCallContext, map: &mut Map, test: FnPtr) -> ScriptResult<Map> {
        take_entries(&context, map, &test, false)
    }

    #[rhai_fn(name = "filter", pure, return_raw)]
    pub fn filter_by_name(context: NativeCallContext, items: &mut Array, name: &str) -> ScriptResult<Array> {
        filter(context, items, FnPtr::new(name)?)
    }

    #[rhai_fn(name = "some", pure, return_raw)]
    pub fn some_by_name(context: NativeCallContext, items: &mut Array, name: &str) -> ScriptResult<bool> {
        some(context, items, FnPtr::new(name)?)
    }

    #[rhai_fn(name = "all", pure, return_raw)]
    pub fn all_by_name(context: NativeCallContext, items: &mut Array, name: &str) -> ScriptResult<bool> {
        all(context, items, FnPtr::new(name)?)
    }

    #[rhai_fn(name = "drain", return_raw)]
    pub fn drain_by_name(context: NativeCallContext, items: &mut Array, name: &str) -> ScriptResult<Array> {
        drain(context, items, FnPtr::new(name)?)
    }

    #[rhai_fn(name = "retain", return_raw)]
    pub fn retain_by_name(context: NativeCallContext, items: &mut Array, name: &str) -> ScriptResult<Array> {
        retain(context, items, FnPtr::new(name)?)
    }

    #[rhai_fn(name = "dedup", return_raw)]
    pub fn dedup_by_name(context: NativeCallContext, items: &mut Array, name: &str) -> ScriptResult<()> {
        dedup(context, items, FnPtr::new(name)?)
    }
}
