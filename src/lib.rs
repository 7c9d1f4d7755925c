//! Learn, teach and experiment with Conway's Game of Life.
//!
//! The product is the `life` command and its script interface, so nothing here is public but
//! [`main`]. `docs/architecture.md` is the map.

// Each module uses only those in the groups above it, and a test holds them to that.
mod account;
mod builtin;
mod geometry;
mod random;
mod syntax;
mod text;

mod limits;

mod files;
mod progress;
mod rule;

mod sandbox;
mod space;

mod engine;
mod layer;

mod grid;

mod format;

mod library;

mod analysis;
mod duel;

mod render;

mod terminal;

mod grade;
mod live;

mod script;

mod notebook;

mod lesson;

mod entry;

mod repl;

mod cli;
#[cfg(any(test, feature = "internal"))]
#[doc(hidden)]
pub mod internal;

use std::process::ExitCode;

/// Runs the `life` command with the process's arguments.
pub fn main() -> ExitCode {
    // A panic inside Rhai is caught and explained where it happens, and any other one below.
    std::panic::set_hook(Box::new(|_| {}));
    let thread = std::thread::Builder::new().stack_size(script::STACK_BYTES).spawn(cli::main);
    match thread.map(std::thread::JoinHandle::join) {
        Ok(Ok(status)) => return ExitCode::from(status),
        Ok(Err(panic)) => terminal::complain(&script::explain_panic(&*panic).render(80)),
        Err(_) => terminal::complain(
            "error: there is not enough memory to start\n\
             help: Close some programs, or raise the limit on memory.",
        ),
    }
    ExitCode::FAILURE
}
