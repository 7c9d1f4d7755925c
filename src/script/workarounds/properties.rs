//! Rhai mixes up properties and indices: it tries one as the other, both to read and to write back.

use rhai::{Dynamic, EvalAltResult, FuncRegistration, ImmutableString, Module, Position};

use crate::script::arguments;
use crate::script::errors::ScriptResult;
use crate::world::grid::Grid;

/// Rhai tries an unknown property, such as `g.populaton`, as an index. This error is the one that
/// makes it report the property instead.
pub fn index(value: &Dynamic, what: &str) -> ScriptResult<i64> {
    if value.is_string() {
        return Err(EvalAltResult::ErrorIndexingType("Grid [string]".into(), Position::NONE).into());
    }
    arguments::whole(value, what)
}

/// After `g.cells.len()`, Rhai tries to write `cells` back, as an index if need be. Refusing that in
/// a function that is marked pure lets it work on a constant too.
pub fn ignore_write_back(module: &mut Module) {
    let refuse = |_: &mut Grid, name: ImmutableString, _: Dynamic| index(&name.into(), "the row").map(drop);
    FuncRegistration::new_index_setter().with_purity(true).set_into_module(module, refuse);
}
