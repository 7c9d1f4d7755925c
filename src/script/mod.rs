//! Running Rhai: one session for the REPL, scripts, notebooks and lessons, and all that it says.

pub mod api;
pub mod console;
pub mod diagnostic;
mod explain;
mod failure;
pub mod help;
mod host;
pub mod imports;
mod interpreter;
mod lint;
mod session;
mod source;
mod tree;
pub mod values;
mod workarounds;

pub use console::{Console, Output};
pub use diagnostic::Diagnostic;
pub use explain::panic as explain_panic;
pub use failure::Failure;
pub use interpreter::STACK_BYTES;
pub use session::{Detacher, Session};
pub use source::{Place, Source};
