//! Rhai tries `items.map(mean)` as `item.mean()` first, and so runs a built-in `mean` in place of the
//! script's own. Scripts had these names before `life` did, so each built-in acts as if it were not
//! there wherever a script has a function of its name.

use rhai::{EvalAltResult, Module, NativeCallContext};

use crate::script::errors::ScriptResult;

const NAMES: &[&str] = &[
    "bar_chart",
    "chance",
    "east",
    "first_soup",
    "fixed",
    "growing",
    "growing_seeds",
    "heat",
    "heat_map",
    "histogram",
    "make_rule",
    "max_population",
    "mean",
    "median",
    "min_population",
    "north",
    "northeast",
    "northwest",
    "note",
    "percent",
    "population_of",
    "read_csv",
    "read_patterns",
    "round",
    "scatter",
    "seed",
    "soup_census",
    "soups",
    "south",
    "southeast",
    "southwest",
    "states",
    "std_dev",
    "symmetry",
    "unfinished",
    "unfinished_seeds",
    "volatility",
    "west",
    "with_commas",
];
/// By their number of parameters, where the name is older than this form of it.
const FORMS: &[(&str, usize)] = &[
    ("soup", 2),
    ("count", 2),
    ("animate", 1),
    ("animate", 4),
    ("table", 1),
    ("table", 2),
    ("write_csv", 3),
];

pub fn gives_way(name: &str, parameters: usize) -> bool {
    NAMES.contains(&name) || FORMS.contains(&(name, parameters))
}

/// Each of those built-ins starts with this, unless it takes only a type that is newer than those scripts.
/// Rhai then goes on to the other ways of calling.
pub fn give_way(context: &NativeCallContext, arguments: usize) -> ScriptResult<()> {
    let mut own = context.iter_namespaces().flat_map(Module::iter_script_fn_info);
    if !own.any(|(_, _, name, ..)| name == context.fn_name()) {
        return Ok(());
    }
    let call = format!("{} ({})", context.fn_name(), vec!["?"; arguments].join(", "));
    Err(EvalAltResult::ErrorFunctionNotFound(call, context.call_position()).into())
}
