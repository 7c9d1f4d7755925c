//! Running Rhai: one session for the prompt, scripts, notebooks and lessons, and all that it says.

mod api;
pub mod arguments;
pub mod boards;
pub mod console;
mod diagnostic;
mod division;
pub mod echo;
pub mod errors;
mod explain;
mod failure;
pub mod fence;
mod functions;
pub mod help;
pub mod imports;
mod interpreter;
mod lint;
mod quick;
mod runtime;
mod session;
mod source;
mod trace;
mod tree;
pub mod values;
mod workarounds;

pub use console::{Console, Output};
pub use diagnostic::Diagnostic;
pub use explain::panic as explain_panic;
pub use failure::Failure;
pub use session::{Change, Detacher, Session, Traced, Undo};
pub use source::{Place, Source};
