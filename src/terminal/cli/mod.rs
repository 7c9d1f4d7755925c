//! The command line.

mod arguments;
mod check;
mod class;
mod completions;
mod export;
mod grades;
mod info;
mod init;
mod learn;
mod options;
mod patterns;
mod rerun;
mod run;
mod sandboxed;
mod screens;
mod writing;

pub use arguments::Arguments;
use arguments::Command;

use crate::base::limits;
use crate::script::{Console, Failure};
use crate::terminal::console::Terminal;
use crate::terminal::repl;
use crate::terminal::streams;
use crate::terminal::system::{self, interrupt};

/// The exit status.
pub fn main(arguments: Arguments) -> u8 {
    streams::set_color(arguments.color.into());
    limits::set_memory_budget(arguments.memory.unwrap_or(limits::DEFAULT_MEMORY), system::address_space());
    // With nobody at the keyboard to try something else, a second Ctrl-C must not be ignored.
    interrupt::listen(!streams::is_typed_at());
    arguments.command.map_or_else(repl::run, |command| status(dispatch(command, arguments.memory)))
}

fn dispatch(command: Command, memory: Option<usize>) -> Result<(), Failure> {
    match command {
        Command::Run(options) if let Some(limit) = options.child_output_limit => {
            sandboxed::as_child(&options, limit)
        }
        // Asking for one of the sandbox's limits must not leave a script running without it.
        Command::Run(options)
            if options.sandbox
                || options.limits.time_limit.is_some()
                || options.limits.output_limit.is_some() =>
        {
            sandboxed::as_parent(&options, memory)
        }
        Command::Run(options) => run::run(&options),
        Command::Check(options) => check::check(&options, memory),
        Command::Class(options) => class::class(&options),
        Command::Handouts(options) => class::handouts(&options),
        Command::Eval { code, parameters } => run::eval(&code, parameters.set),
        Command::Learn(options) => learn::learn(&options),
        Command::Watch(options) => screens::watch(&options),
        Command::Duel(options) => screens::duel(&options),
        Command::Info { patterns, pairs } => info::info(&patterns, &pairs),
        Command::Convert { pattern, output, after } => patterns::convert(&pattern, &output, after),
        Command::Export(options) => export::export(&options),
        Command::Init { folder } => init::init(&folder),
        Command::Completions { shell } => {
            streams::write_raw(&completions::script(shell));
            Ok(())
        }
    }
}

/// Reports a failure, and gives the exit status for it.
fn status(result: Result<(), Failure>) -> u8 {
    match result {
        Ok(()) => 0,
        Err(Failure::Exit(status)) => status,
        Err(Failure::Error(_)) if limits::is_interrupted() => interrupt::STATUS,
        Err(Failure::Interrupted) => interrupt::STATUS,
        Err(Failure::Error(diagnostic)) => {
            Terminal.report(*diagnostic);
            1
        }
    }
}
