//! The terminal's face: commands, the prompt's editor, the screens, the sandbox, and the real host.

mod cli;
mod console;
mod film;
#[cfg(any(test, feature = "internal"))]
pub mod internal;
mod keys;
mod live;
mod programs;
mod repl;
mod sandbox;
mod streams;
mod system;

use std::process::ExitCode;

use clap::Parser;

use crate::base::host;
use crate::script;

/// Runs the `life` command with the process's arguments.
pub fn main() -> ExitCode {
    host::install(&system::System);
    // A panic inside Rhai is caught and explained where it happens, and any other one below.
    std::panic::set_hook(Box::new(|_| {}));
    let arguments = cli::Arguments::parse();
    match system::stack::on_a_deep_one(arguments.is_often_brief(), || cli::main(arguments)) {
        Ok(Ok(status)) => return ExitCode::from(status),
        Ok(Err(panic)) => streams::complain(&script::explain_panic(&*panic).render(80)),
        Err(_) => streams::complain(
            "error: there is not enough memory to start\n\
             help: Close some programs, or raise the limit on memory.",
        ),
    }
    ExitCode::FAILURE
}
