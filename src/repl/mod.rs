//! The prompt: reads inputs from a terminal or a pipe, runs them, and obeys `:commands`.

mod commands;
mod completion;
pub mod course;
mod editing;
mod editor;
mod input;
mod pager;
mod pipe;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::rc::Rc;

use colored::Colorize;

use crate::entry::{Entry, Reader};
use crate::lesson::TaskKind;
use crate::notebook::Cell;
use crate::notebook::transcript::Transcript;
use crate::script::{Console, Diagnostic, Failure, Session, Source};
use crate::terminal;
use input::{Closed, Input};
use pager::Pager;

/// `Break` leaves the prompt, with that exit status.
type Flow = ControlFlow<u8>;

struct Repl {
    session: Rc<RefCell<Session>>,
    console: Rc<Pager>,
    input: Input,
    /// Every input so far, whether or not it worked.
    inputs: Vec<String>,
    transcript: Transcript,
    /// The rest of the notebook that `:open` is stepping through.
    opened: VecDeque<Cell>,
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
            Ok(Entry::Code(code)) => repl.run_code(&code).map_continue(drop),
            Ok(Entry::Command(name, argument)) => repl.command(&name, &argument),
            Ok(Entry::Blank) if repl.input.is_interactive() && !repl.opened.is_empty() => {
                repl.command("next", "")
            }
            Ok(Entry::Blank) => Flow::Continue(()),
            // A pipe's reader can only learn of a failure from the status.
            Err(Closed::End) => Flow::Break(u8::from(repl.has_failed && !repl.input.is_interactive())),
            Err(Closed::Interrupted) => Flow::Break(130),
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
        let input = Input::new(commands.filter_map(|form| form.split(' ').next()).collect());
        Self {
            session,
            console,
            input,
            inputs: Vec::new(),
            transcript: Transcript::default(),
            opened: VecDeque::new(),
            has_failed: false,
        }
    }

    fn read(&mut self, label: &str, task: Option<TaskKind>) -> Result<Entry, Closed> {
        let prompt = format!("{label}[{}]> ", self.inputs.len() + 1);
        let entry = self.input.read(&prompt, Reader { session: &self.session.borrow(), task });
        self.console.start_page();
        entry
    }

    /// Runs one input and shows its value. Continues with whether it succeeded.
    fn run_code(&mut self, code: &str) -> ControlFlow<u8, bool> {
        self.inputs.push(code.to_owned());
        self.run_source(&Source::new(format!("input {}", self.inputs.len()), code))
    }

    fn run_source(&mut self, source: &Rc<Source>) -> ControlFlow<u8, bool> {
        let result = self.session.borrow_mut().run_input(source);
        match result {
            Ok(()) => self.transcript.add_code(source),
            Err(Failure::Interrupted) => {
                self.transcript.doubt = Some(
                    "an input that you stopped with Ctrl-C is not in the notebook\n\
                     If it changed a variable, the replay will differ.",
                )
            }
            Err(_) => {}
        }
        self.finish(result)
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
