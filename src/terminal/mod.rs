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

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::thread::{self, JoinHandle};

use clap::Parser;

use crate::base::{host, limits};
use crate::script;

/// Runs the `life` command with the process's arguments.
pub fn main() -> ExitCode {
    host::install(&system::System);
    // A panic inside Rhai is caught and explained where it happens, and any other one below.
    std::panic::set_hook(Box::new(|_| {}));
    let arguments = cli::Arguments::parse();
    // Scripts need a deep stack, and Windows gives very little. A thread takes as long to start as a small file to convert.
    let ending = if cfg!(unix) && arguments.only_converts() {
        Ok(catch_unwind(AssertUnwindSafe(|| cli::main(arguments))))
    } else {
        thread::Builder::new()
            .stack_size(limits::STACK_BYTES)
            .spawn(|| cli::main(arguments))
            .map(JoinHandle::join)
    };
    match ending {
        Ok(Ok(status)) => return ExitCode::from(status),
        Ok(Err(panic)) => streams::complain(&script::explain_panic(&*panic).render(80)),
        Err(_) => streams::complain(
            "error: there is not enough memory to start\n\
             help: Close some programs, or raise the limit on memory.",
        ),
    }
    ExitCode::FAILURE
}
