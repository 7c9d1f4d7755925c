//! Rhai turns whatever is printed into a string. A value that a face should get as data, such as a
//! grid, is set aside as it is turned, and shown in the string's place.

use std::cell::RefCell;

use rhai::Engine;

use crate::script::Output;
use crate::script::runtime::Runtime;

thread_local! {
    static SET_ASIDE: RefCell<Option<Output>> = const { RefCell::new(None) };
}

/// What a type's `print` function gives.
pub fn instead(output: Output) -> String {
    SET_ASIDE.set(Some(output));
    String::new()
}

pub fn register(engine: &mut Engine) {
    let runtime = Runtime::of_engine(engine);
    engine.on_print(move |text| {
        let output = SET_ASIDE.take().unwrap_or_else(|| Output::Text(text.to_owned()));
        runtime.prints.update(|count| count + 1);
        // A stop is also flagged where the interpreter will see it.
        if runtime.halt.get().is_none() {
            _ = runtime.console.show(output);
        }
    });
}
