//! The prompt: takes inputs, runs them, and obeys `:commands`.

mod commands;
mod notebooks;
mod relay;
mod revising;
mod tracing;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

pub use commands::{COMMANDS, table, unknown_command};

use super::entry::{Entry, Offer, Reader, as_command};
use super::face::{Event, Face, Notice};
use super::lesson::TaskKind;
use super::notebook::Cell;
use super::notebook::transcript::Transcript;
use crate::base::limits;
use crate::script::{Diagnostic, Failure, Session, Source};
use relay::Relay;

/// Why the prompt is left.
#[derive(Debug, PartialEq, Eq)]
pub enum Leaving {
    Exit(u8),
    /// Stopped, with nobody there to go on.
    Interrupted,
    /// For that lesson, or else for where the course was left.
    ForLesson(Option<String>),
}

pub type Flow<T = ()> = ControlFlow<Leaving, T>;

pub struct Prompt {
    pub session: Rc<RefCell<Session>>,
    /// What the next input starts as. A face keeps it up to date with what the user has changed.
    pub offer: Option<Offer>,
    pub(super) console: Rc<Relay>,
    /// Every input so far, whether or not it worked.
    pub(super) inputs: Vec<String>,
    /// What was last entered in one piece, which may have been several inputs.
    pub(super) last_entered: String,
    /// The lines of that which have yet to run.
    waiting: VecDeque<String>,
    pub(super) transcript: Transcript,
    has_failed: bool,
}

impl Prompt {
    pub fn new(face: Rc<dyn Face>) -> Self {
        let console = Rc::new(Relay { face, is_reading: false.into() });
        Self {
            session: Rc::new(RefCell::new(Session::new(console.clone()))),
            offer: None,
            console,
            inputs: Vec::new(),
            last_entered: String::new(),
            waiting: VecDeque::new(),
            transcript: Transcript::default(),
            has_failed: false,
        }
    }

    /// The number that the next input will have.
    pub fn number(&self) -> usize {
        self.inputs.len() + 1
    }

    /// Takes what was typed or pasted, up to the Enter that ended it.
    pub fn enter(&mut self, text: &str) -> Flow {
        let mut entry = self.first_entry(text, None);
        while let Some(current) = entry {
            self.take(current)?;
            entry = self.next_entry(None);
        }
        Continue(())
    }

    pub fn take(&mut self, entry: Entry) -> Flow {
        match entry {
            Entry::Code(code) => self.run_code(&code).map_continue(drop),
            Entry::Command(name, argument) => self.command(&name, &argument),
            Entry::Blank if self.face().is_attended() && !self.transcript.waiting.is_empty() => {
                self.next_cell()
            }
            Entry::Blank => Continue(()),
        }
    }

    /// An editor's text, which is never cut into several inputs.
    pub fn as_one_entry(&self, text: &str) -> Entry {
        let command = as_command(text).filter(|_| !text.trim().contains('\n'));
        let whole = || Reader { session: &self.session.borrow(), task: None }.whole(text);
        command.or_else(whole).unwrap_or_else(|| Entry::Code(text.trim_end().to_owned()))
    }

    /// The first input in `text`. Any others wait for `next_entry`.
    pub(super) fn first_entry(&mut self, text: &str, task: Option<TaskKind>) -> Option<Entry> {
        if text.trim().is_empty() {
            return Some(Entry::Blank);
        }
        text.trim_end().clone_into(&mut self.last_entered);
        let whole = Reader { session: &self.session.borrow(), task }.whole(text);
        whole.or_else(|| {
            self.waiting = text.lines().map(str::to_owned).collect();
            self.next_entry(task)
        })
    }

    pub(super) fn next_entry(&mut self, task: Option<TaskKind>) -> Option<Entry> {
        let reader = Reader { session: &self.session.borrow(), task };
        // An empty line in a paste is not Enter.
        std::iter::from_fn(|| reader.next(&mut self.waiting)).find(|entry| *entry != Entry::Blank)
    }

    pub(super) fn face(&self) -> &dyn Face {
        &*self.console.face
    }

    /// For an event that takes no time to show, and so cannot be stopped.
    pub(super) fn tell(&self, event: Event) {
        _ = self.face().receive(event);
    }

    pub(super) fn notice(&self, notice: Notice) {
        self.tell(Event::Notice(notice));
    }

    /// Runs one input and shows its value. Continues with whether it succeeded.
    pub(super) fn run_code(&mut self, code: &str) -> Flow<bool> {
        self.inputs.push(code.to_owned());
        self.run_and_keep(Cell::of_code(Source::new(format!("input {}", self.inputs.len()), code)))
    }

    /// It becomes a cell of the notebook if it succeeds.
    fn run_and_keep(&mut self, cell: Cell) -> Flow<bool> {
        let steps_before = self.transcript.history.len();
        let result = self.run_cell(&cell);
        if result.is_ok() {
            self.transcript.add(cell, steps_before);
        }
        self.finish(result)
    }

    fn run_cell(&mut self, cell: &Cell) -> Result<(), Failure> {
        if cell.is_prose() {
            return self.say(cell.prose());
        }
        let (result, _) =
            self.transcript.history.record(|| self.session.borrow_mut().run_input(&cell.source));
        if matches!(result, Err(Failure::Interrupted)) {
            self.transcript.doubt = Some(
                "an input that you stopped with Ctrl-C is not in the notebook\n\
                 If it changed a variable, the replay will differ.",
            );
        }
        result
    }

    /// Reports a failure. Continues with whether there was none.
    pub(super) fn finish(&mut self, result: Result<(), Failure>) -> Flow<bool> {
        match result {
            Ok(()) => return Continue(true),
            Err(Failure::Exit(status)) => return Break(Leaving::Exit(status)),
            Err(Failure::Interrupted) if !self.face().is_attended() => return Break(Leaving::Interrupted),
            Err(Failure::Interrupted) => {
                limits::take_interrupt();
                self.notice(Notice::Stopped);
            }
            Err(Failure::Error(diagnostic)) => self.fail(*diagnostic),
        }
        // After an error, the rest of a paste would only make more.
        if self.waiting.drain(..).any(|line| !line.trim().is_empty()) {
            self.notice(Notice::RestNotRun);
        }
        Continue(false)
    }

    pub fn fail(&mut self, diagnostic: Diagnostic) {
        self.has_failed = true;
        self.tell(Event::Failed(diagnostic));
    }
}
