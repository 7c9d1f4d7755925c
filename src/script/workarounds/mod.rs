//! Everything that is there only because of how Rhai behaves. Each file opens with its reason, and
//! is what to look at again when the pinned version of Rhai changes.

pub mod captured;
pub mod conditions;
pub mod equality;
pub mod globals;
pub mod growth;
pub mod messages;
pub mod operators;
mod ordering;
pub mod printing;
pub mod properties;
mod sizes;
pub mod sorting;
pub mod survey;
mod writing;
pub mod yielding;

use rhai::{Engine, exported_module};

pub fn register(engine: &mut Engine) {
    let mut module = exported_module!(sizes::functions);
    module.combine(exported_module!(conditions::functions));
    module.combine(exported_module!(sorting::functions));
    module.combine(exported_module!(writing::functions));
    engine.register_global_module(module.into());
    operators::register(engine);
    equality::register(engine);
    ordering::register(engine);
    printing::register(engine);
}
