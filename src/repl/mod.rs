//! The prompt: reads inputs from a terminal or a pipe, runs them, and obeys `:commands`.

mod commands;
mod completion;
pub mod course;
mod editing;
mod input;
mod keyboard;
mod pager;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;

use colored::Colorize;

use crate::lesson::TaskKind;
use crate::notebook::{self, Cell};
use crate::script::{Console, Diagnostic, Failure, Session, Source};
use crate::terminal;
use input::{Entry, Input};
use pager::Pager;

/// `Break` leaves the prompt, with that exit status.
type Flow = ControlFlow<u8>;

struct Repl {
    session: Rc<RefCell<Session>>,
    console: Rc<Pager>,
    input: Input,
    /// The number of the next input.
    number: usize,
    /// The notebook that `:save` would write, a cell at a time.
    transcript: Vec<String>,
    /// Whether an input that is not in the transcript may have changed something.
    was_interrupted: bool,
    /// The rest of the notebook that `:open` is stepping through.
    opened: VecDeque<Cell>,
    /// What `:edit` last had, to start from next time.
    draft: String,
    has_failed: bool,
}

/// The exit status.
pub fn run() -> u8 {
    let mut repl = Repl::new(Rc::default());
    if repl.input.is_interactive() {
        terminal::say(&format!(
            "{} {}: Conway's Game of Life, with the Rhai language.\n\
             Type {} and press Enter to see something fly.\n\
             {} lists what you can do, Ctrl-D leaves, and {} starts the lessons.",
            "life".bold(),
            env!("CARGO_PKG_VERSION"),
            "animate(load(\"glider\"), 40)".cyan(),
            ":help".cyan(),
            ":learn".cyan(),
        ));
    }
    loop {
        let flow = match repl.read("", None) {
            Entry::Code(code) => repl.run_code(&code).map_continue(drop),
            Entry::Command(name, argument) => repl.command(&name, &argument),
            Entry::Blank if repl.input.is_interactive() && !repl.opened.is_empty() => {
                repl.command("next", "")
            }
            Entry::Blank => Flow::Continue(()),
            // A pipe's reader can only learn of a failure from the status.
            Entry::End => Flow::Break(u8::from(repl.has_failed && !repl.input.is_interactive())),
            Entry::Interrupted => Flow::Break(130),
        };
        if let Flow::Break(status) = flow {
            return status;
        }
    }
}

impl Repl {
    fn new(console: Rc<Pager>) -> Self {
        let session = Rc::new(RefCell::new(Session::new(console.clone())));
        let commands = commands::COMMANDS.iter().chain(&course::LESSON_COMMANDS).map(|(form, _)| *form);
        let input =
            Input::new(Rc::clone(&session), commands.filter_map(|form| form.split(' ').next()).collect());
        Self {
            session,
            console,
            input,
            number: 1,
            transcript: Vec::new(),
            was_interrupted: false,
            opened: VecDeque::new(),
            draft: String::new(),
            has_failed: false,
        }
    }

    fn read(&mut self, label: &str, task: Option<TaskKind>) -> Entry {
        let entry = self.input.read(&format!("{label}[{}]> ", self.number), task);
        self.console.start_page();
        entry
    }

    /// Runs one input and shows its value. Continues with whether it succeeded.
    fn run_code(&mut self, code: &str) -> ControlFlow<u8, bool> {
        let source = Source::new(format!("input {}", self.number), code);
        self.number += 1;
        self.run_source(&source)
    }

    fn run_source(&mut self, source: &Rc<Source>) -> ControlFlow<u8, bool> {
        let result = {
            let mut session = self.session.borrow_mut();
            session.run_input(source).map(|value| session.echo(&value))
        };
        if result.is_ok() {
            self.transcript.push(notebook::code_cell(source.text.trim_start_matches('\n')));
        }
        self.was_interrupted |= matches!(result, Err(Failure::Interrupted));
        self.finish(result.and_then(|echoed| echoed))
    }

    /// Reports a failure. Continues with whether there was none.
    fn finish(&mut self, result: Result<(), Failure>) -> ControlFlow<u8, bool> {
        match result {
            Ok(()) => return ControlFlow::Continue(true),
            Err(Failure::Exit(status)) => return ControlFlow::Break(status),
            Err(Failure::Interrupted) if !self.input.is_interactive() => return ControlFlow::Break(130),
            Err(Failure::Interrupted) => terminal::remark("\nStopped. Your variables are still here."),
            Err(Failure::Error(diagnostic)) => self.fail(*diagnostic),
        }
        self.input.drop_pasted();
        ControlFlow::Continue(false)
    }

    fn fail(&mut self, diagnostic: Diagnostic) {
        self.has_failed = true;
        self.console.report(diagnostic);
    }
}
