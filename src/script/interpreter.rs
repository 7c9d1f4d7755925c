//! Sets up Rhai's engine: our functions, its limits, and the hooks that let a script be stopped.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, Engine, OptimizationLevel};

use super::console::Output;
use super::runtime::{Halt, Runtime};
use super::{api, workarounds};
use crate::base::host;
use crate::base::limits::{self, DEEPEST_CALLS, DEEPEST_NESTING, STACK_BYTES};

/// Between looks at the clock and the stack.
const STEPS_PER_LOOK: u8 = 64;

pub fn new(runtime: &Rc<Runtime>) -> Engine {
    let mut engine = Engine::new();
    // With the optimiser, constants would behave differently at the prompt and in a file.
    engine.set_optimization_level(OptimizationLevel::None);
    engine.set_max_call_levels(DEEPEST_CALLS).set_max_expr_depths(DEEPEST_NESTING, DEEPEST_NESTING);
    engine.set_fail_on_invalid_map_property(true);
    engine.set_default_tag(Dynamic::from(Rc::clone(runtime)));
    api::register(&mut engine);
    workarounds::register(&mut engine);

    let debugger = Rc::clone(runtime);
    engine.on_debug(move |text, _, _| _ = debugger.console.show(Output::Text(text.to_owned())));

    let (runtime, stack_start) = (Rc::clone(runtime), stack_position());
    // Rhai's own count starts again from the same number for each call of a closure by its library.
    let (steps, host) = (Cell::new(0_u8), host::get());
    engine.on_progress(move |_| {
        if limits::reserve(0).is_err() {
            runtime.halt.set(Some(Halt::OutOfMemory));
        }
        steps.set(steps.get().wrapping_add(1));
        if steps.get().is_multiple_of(STEPS_PER_LOOK) {
            // `eval` and `import` can recurse without counting as calls.
            if stack_start.abs_diff(stack_position()) > STACK_BYTES / 2 {
                runtime.halt.set(Some(Halt::TooDeep));
            } else if limits::is_overdue() {
                runtime.halt.set(Some(Halt::TooLong));
            }
        }
        (runtime.halt.get().is_some() || host.is_interrupted()).then_some(Dynamic::UNIT)
    });
    engine
}

#[inline(always)]
fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(&marker).addr()
}
