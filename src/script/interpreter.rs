//! Sets up Rhai's engine: our functions, its limits, and the hooks that let a script be stopped.

use std::rc::Rc;

use rhai::{Dynamic, Engine, OptimizationLevel};

use super::console::Output;
use super::runtime::Runtime;
use super::workarounds::{captured, growth, operators};
use super::{api, quick, workarounds};
use crate::base::limits::{DEEPEST_CALLS, DEEPEST_NESTING};

pub fn new(runtime: &Rc<Runtime>) -> Engine {
    let mut engine = Engine::new();
    // With the optimiser, constants would behave differently at the prompt and in a file.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_max_call_levels(DEEPEST_CALLS).set_max_expr_depths(DEEPEST_NESTING, DEEPEST_NESTING);
    engine.set_fail_on_invalid_map_property(true);
    engine.set_default_tag(Dynamic::from(Rc::clone(runtime)));
    api::register(&mut engine);
    workarounds::register(&mut engine);
    quick::register(&mut engine);
    register_hooks(&mut engine, runtime);
    engine
}

/// An engine has room for one hook of each kind.
#[allow(deprecated, reason = "Rhai marks its unstable interfaces so, and its version is pinned")]
fn register_hooks(engine: &mut Engine, runtime: &Rc<Runtime>) {
    engine.on_parse_token(|token, position, _| {
        quick::swapped(captured::swapped(operators::swapped(token), position))
    });
    engine.on_var(|name, _, context| {
        growth::look(context.scope().iter_raw().map(|(.., value)| value))?;
        Ok(captured::copy_for(name, context.scope()))
    });
    let (debugger, watcher) = (Rc::clone(runtime), Rc::clone(runtime));
    engine.on_debug(move |text, _, _| _ = debugger.console.show(Output::Text(text.to_owned())));
    engine.on_progress(move |_| watcher.must_stop(false).then_some(Dynamic::UNIT));
}
