//! Sets up Rhai's engine: our functions, its limits, and the hooks that let a script be stopped.

use std::rc::Rc;

use rhai::{Dynamic, Engine, OptimizationLevel};

use super::console::Output;
use super::host::{Ending, Host};
use super::{api, workarounds};
use crate::limits;

/// The stack that scripts run on. It is only address space until deep recursion touches it.
pub const STACK_BYTES: usize = 256 * limits::MEGABYTE;
pub const DEEPEST_CALLS: usize = 1000;
pub const DEEPEST_NESTING: usize = 256;

pub fn new(host: &Rc<Host>) -> Engine {
    let mut engine = Engine::new();
    // With the optimiser, constants would behave differently at the prompt and in a file.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_max_call_levels(DEEPEST_CALLS).set_max_expr_depths(DEEPEST_NESTING, DEEPEST_NESTING);
    engine.set_fail_on_invalid_map_property(true);
    engine.set_default_tag(Dynamic::from(Rc::clone(host)));
    api::register(&mut engine);
    workarounds::register(&mut engine);

    let printer = Rc::clone(host);
    engine.on_print(move |text| {
        let grid = printer.grid_to_print.take();
        let output = grid
            .map_or_else(|| Output::Text(text.to_owned()), |grid| Output::Grid { grid, captioned: false });
        // A stop is also flagged where the hook below will see it.
        if printer.ending.get().is_none() {
            _ = printer.console.show(output);
        }
    });
    let debugger = Rc::clone(host);
    engine.on_debug(move |text, _, _| _ = debugger.console.show(Output::Text(text.to_owned())));

    let (host, stack_start) = (Rc::clone(host), stack_position());
    engine.on_progress(move |steps| {
        // `eval` and `import` can recurse without counting as calls.
        if stack_start.abs_diff(stack_position()) > STACK_BYTES / 2 {
            host.ending.set(Some(Ending::TooDeep));
        } else if limits::reserve(0).is_err() {
            host.ending.set(Some(Ending::OutOfMemory));
        } else if steps % 64 == 0 && limits::is_overdue() {
            host.ending.set(Some(Ending::TooLong));
        }
        (host.ending.get().is_some() || limits::is_interrupted()).then_some(Dynamic::UNIT)
    });
    engine
}

#[inline(always)]
fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(&marker).addr()
}
