//! Rhai's `sort` leaves an array as it is when the closure fails or gives a decimal number, and
//! refuses whole numbers mixed with decimal ones. These sort, or say why not.

use std::cmp::Ordering;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rhai::plugin::*;
use rhai::{Array, Dynamic, FnPtr};

use crate::base::geometry::Point;
use crate::script::errors::{ScriptResult, failure};
use crate::script::values::as_number;
use crate::script::values::in_words;

const WHAT_TO_GIVE: &str = "It must give a negative number, 0 or a positive number, and the same each time: items.sort(|a, b| a - b)";

fn sort_with(
    items: &mut Array,
    mut compare: impl FnMut(&Dynamic, &Dynamic) -> ScriptResult<Ordering>,
) -> ScriptResult<()> {
    let mut result = Ok(());
    // The standard library panics when it notices that an order contradicts itself.
    let sorted = catch_unwind(AssertUnwindSafe(|| {
        items.sort_by(|a, b| match result {
            Ok(()) => compare(a, b).unwrap_or_else(|error| {
                result = Err(error);
                Ordering::Equal
            }),
            Err(_) => Ordering::Equal,
        })
    }));
    result.and(
        sorted
            .map_err(|_| failure(format!("the function given to `sort` contradicts itself\n{WHAT_TO_GIVE}"))),
    )
}

fn ask(context: &NativeCallContext, compare: &FnPtr, a: &Dynamic, b: &Dynamic) -> ScriptResult<Ordering> {
    let answer = compare.call_raw(context, None, [a.clone(), b.clone()]).map_err(|error| match &*error {
        EvalAltResult::ErrorFunctionNotFound(call, _)
            if compare.is_anonymous() && call.starts_with(compare.fn_name()) =>
        {
            failure(
                "the closure given to `sort` must take two items, and compare them\n\
             With a - b the smallest comes first, and with b - a the largest:\n  \
             grids.sort(|a, b| b.population - a.population)",
            )
        }
        _ => error,
    })?;
    let as_truth = answer.as_bool().ok().map(|is_before| if is_before { -1.0 } else { 1.0 });
    as_number(&answer).or(as_truth).and_then(|number| number.partial_cmp(&0.0)).ok_or_else(|| {
        failure(format!("the function given to `sort` gave {}\n{WHAT_TO_GIVE}", in_words(&answer)))
    })
}

fn order_of<T: Ord + Clone + 'static>(a: &Dynamic, b: &Dynamic) -> Option<Ordering> {
    Some(a.read_lock::<T>()?.cmp(&*b.read_lock::<T>()?))
}

/// Cells go in reading order, and arrays by their first items, then their second, and so on.
pub fn natural_order(a: &Dynamic, b: &Dynamic) -> ScriptResult<Ordering> {
    if let (Some(a), Some(b)) = (a.read_lock::<Array>(), b.read_lock::<Array>()) {
        let mut orders = a.iter().zip(b.iter()).map(|(a, b)| natural_order(a, b));
        return orders
            .find(|order| !matches!(order, Ok(Ordering::Equal)))
            .unwrap_or(Ok(a.len().cmp(&b.len())));
    }
    order_of::<i64>(a, b)
        .or_else(|| as_number(a)?.partial_cmp(&as_number(b)?))
        .or_else(|| order_of::<ImmutableString>(a, b))
        .or_else(|| order_of::<char>(a, b))
        .or_else(|| order_of::<bool>(a, b))
        .or_else(|| order_of::<Point>(a, b))
        .or_else(|| order_of::<()>(a, b))
        .ok_or_else(|| {
            failure(format!(
                "there is no telling whether {} comes before {}\n\
                 Numbers, texts and cells have an order. For anything else, sort by what you want to compare:\n  \
                 grids.sort(|a, b| a.population - b.population)",
                in_words(b),
                in_words(a)
            ))
        })
}

#[export_module]
pub mod functions {
    #[rhai_fn(name = "sort", name = "sort_by", return_raw)]
    pub fn sort_by(context: NativeCallContext, items: &mut Array, compare: FnPtr) -> ScriptResult<()> {
        // A function that only ever gives 1 or 0 tells which is first when it is asked both ways.
        let mut has_given_less = false;
        sort_with(items, |a, b| match ask(&context, &compare, a, b)? {
            Ordering::Equal if !has_given_less => ask(&context, &compare, b, a).map(Ordering::reverse),
            order => {
                has_given_less |= order.is_lt();
                Ok(order)
            }
        })
    }

    #[rhai_fn(name = "sort", return_raw)]
    pub fn sort_by_name(context: NativeCallContext, items: &mut Array, name: &str) -> ScriptResult<()> {
        sort_by(context, items, FnPtr::new(name)?)
    }

    #[rhai_fn(return_raw)]
    pub fn sort(items: &mut Array) -> ScriptResult<()> {
        sort_with(items, natural_order)
    }

    #[rhai_fn(return_raw)]
    pub fn sort_desc(items: &mut Array) -> ScriptResult<()> {
        sort_with(items, |a, b| natural_order(b, a))
    }

    #[rhai_fn(name = "order", name = "order_by", return_raw)]
    pub fn order_by(context: NativeCallContext, mut items: Array, compare: FnPtr) -> ScriptResult<Array> {
        sort_by(context, &mut items, compare).map(|()| items)
    }

    #[rhai_fn(return_raw)]
    pub fn order(mut items: Array) -> ScriptResult<Array> {
        sort(&mut items).map(|()| items)
    }

    #[rhai_fn(return_raw)]
    pub fn order_desc(mut items: Array) -> ScriptResult<Array> {
        sort_desc(&mut items).map(|()| items)
    }
}
