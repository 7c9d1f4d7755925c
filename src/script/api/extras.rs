//! What beginners expect of arrays, ranges and numbers, and Rhai lacks. `help/standard.rs` lists them.

use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments, failure};
use crate::base::limits;
use crate::script::workarounds::sorting::natural_order;

type OfOneNumber = fn(f64) -> f64;
type OfTwoNumbers = fn(f64, f64) -> f64;

const OF_ONE_NUMBER: [(&str, OfOneNumber); 18] = [
    ("sqrt", f64::sqrt),
    ("exp", f64::exp),
    ("ln", f64::ln),
    ("log", f64::log10),
    ("sin", f64::sin),
    ("cos", f64::cos),
    ("tan", f64::tan),
    ("asin", f64::asin),
    ("acos", f64::acos),
    ("atan", f64::atan),
    ("sinh", f64::sinh),
    ("cosh", f64::cosh),
    ("tanh", f64::tanh),
    ("asinh", f64::asinh),
    ("acosh", f64::acosh),
    ("atanh", f64::atanh),
    ("to_radians", f64::to_radians),
    ("to_degrees", f64::to_degrees),
];
const OF_TWO_NUMBERS: [(&str, OfTwoNumbers); 3] =
    [("log", f64::log), ("atan", f64::atan2), ("hypot", f64::hypot)];

/// Rhai's own take only decimal numbers. Rounding is left so, since `ceiling(7 / 2)` is a mistake.
pub fn take_whole_numbers(module: &mut Module) {
    for (name, function) in OF_ONE_NUMBER {
        FuncRegistration::new(name).set_into_module(module, move |x: i64| function(x as f64));
    }
    for (name, function) in OF_TWO_NUMBERS {
        let named = || FuncRegistration::new(name);
        named().set_into_module(module, move |a: i64, b: i64| function(a as f64, b as f64));
        named().set_into_module(module, move |a: i64, b: f64| function(a as f64, b));
        named().set_into_module(module, move |a: f64, b: i64| function(a, b as f64));
    }
}

fn numbers_in(range: impl Iterator<Item = i64>) -> ScriptResult<Array> {
    let advice = "Go through the range with a `for` loop instead.";
    limits::at_most(range.size_hint().0 as u64, limits::ARRAY_ITEMS, "numbers for an array", advice)?;
    Ok(arguments::array(range))
}

/// The items combined two at a time, or `None` if there are none.
fn folded(context: &NativeCallContext, items: &Array, function: &str) -> ScriptResult<Option<Dynamic>> {
    let combine = |so_far, item: &Dynamic| context.call_native_fn(function, (so_far, item.clone()));
    items.split_first().map(|(first, rest)| rest.iter().try_fold(first.clone(), combine)).transpose()
}

/// The first item than which none is `further` out.
fn extreme(context: &NativeCallContext, items: &Array, further: Ordering) -> ScriptResult<Option<Dynamic>> {
    let Some(first) = items.first().filter(|first| first.is_array() || first.is_variant() || first.is_map())
    else {
        return folded(context, items, if further.is_gt() { "max" } else { "min" });
    };
    let better =
        |best, item| natural_order(item, best).map(|order| if order == further { item } else { best });
    items[1..].iter().try_fold(first, better).map(|best| Some(best.clone()))
}

#[export_module]
pub mod functions {
    #[rhai_fn(name = "to_array", return_raw)]
    pub fn range_to_array(range: Range<i64>) -> ScriptResult<Array> {
        numbers_in(range)
    }

    #[rhai_fn(name = "to_array", return_raw)]
    pub fn inclusive_range_to_array(range: RangeInclusive<i64>) -> ScriptResult<Array> {
        numbers_in(range)
    }

    #[rhai_fn(name = "sleep", return_raw)]
    pub fn sleep(seconds: f64) -> ScriptResult<()> {
        let duration = Duration::try_from_secs_f64(seconds.max(0.0))
            .map_err(|_| arguments::mismatch("a time that a clock can count", &seconds.into()))?;
        Ok(limits::sleep(duration)?)
    }

    #[rhai_fn(name = "sleep", return_raw)]
    pub fn sleep_whole(seconds: i64) -> ScriptResult<()> {
        sleep(seconds as f64)
    }

    #[rhai_fn(name = "join", pure, return_raw)]
    pub fn join(context: NativeCallContext, items: &mut Array, separator: &str) -> ScriptResult<String> {
        let mut text = String::new();
        for (index, item) in items.iter_mut().enumerate() {
            limits::extend(&mut text, if index == 0 { "" } else { separator })?;
            limits::extend(
                &mut text,
                &context.call_native_fn_raw("to_string", true, &mut [item])?.to_string(),
            )?;
        }
        Ok(text)
    }

    #[rhai_fn(name = "max", pure, return_raw)]
    pub fn largest(context: NativeCallContext, items: &mut Array) -> ScriptResult<Dynamic> {
        extreme(&context, items, Ordering::Greater)?
            .ok_or_else(|| failure("an empty array has no largest item\nCheck its len() first."))
    }

    #[rhai_fn(name = "min", pure, return_raw)]
    pub fn smallest(context: NativeCallContext, items: &mut Array) -> ScriptResult<Dynamic> {
        extreme(&context, items, Ordering::Less)?
            .ok_or_else(|| failure("an empty array has no smallest item\nCheck its len() first."))
    }

    #[rhai_fn(name = "sum", pure, return_raw)]
    pub fn sum(context: NativeCallContext, items: &mut Array) -> ScriptResult<Dynamic> {
        Ok(folded(&context, items, "+")?.unwrap_or(Dynamic::from_int(0)))
    }
}
