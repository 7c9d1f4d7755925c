//! The functions that scripts call: one file a help topic, beside `extras`, `rows` and `charting`.
//! The doc comments are addressed to the script's author, since `help` shows them.

mod automata;
mod calculating;
mod cells;
mod chance;
mod changing;
mod charting;
mod combining;
mod counting;
mod extras;
mod layers;
mod making;
mod measuring;
mod playing;
mod plotting;
mod program;
mod reading;
mod rows;
mod saving;
mod showing;
mod tables;
mod transforming;

use rhai::{Engine, Module, exported_module};

use super::arguments;
use super::errors::{ScriptResult, failure};
use super::values::{self, TYPES};
use super::workarounds::properties;

/// One for each topic of the help.
pub const MODULES: [fn() -> Module; 18] = [
    || exported_module!(making::functions),
    || exported_module!(changing::functions),
    || exported_module!(cells::functions),
    || exported_module!(reading::functions),
    || exported_module!(transforming::functions),
    || exported_module!(combining::functions),
    || exported_module!(showing::functions),
    || exported_module!(measuring::functions),
    || exported_module!(counting::functions),
    || exported_module!(calculating::functions),
    || exported_module!(tables::functions),
    || exported_module!(plotting::functions),
    || exported_module!(saving::functions),
    || exported_module!(automata::functions),
    || exported_module!(layers::functions),
    || exported_module!(playing::functions),
    || exported_module!(chance::functions),
    || exported_module!(program::functions),
];

pub fn register(engine: &mut Engine) {
    for known in &TYPES {
        engine.register_type_with_name_raw((known.rust_name)(), known.name);
    }
    let mut module = exported_module!(extras::functions);
    for topic in MODULES {
        module.combine(topic());
    }
    extras::take_whole_numbers(&mut module);
    properties::ignore_write_back(&mut module);
    module.combine(values::iterators());
    engine.register_global_module(module.into());
}
