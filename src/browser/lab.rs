//! Runs students' scripts inside the worker, each among files of its own.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::message::Message;
use crate::base::files::{self, FileError};
use crate::base::footprint::{self, Footprint};
use crate::base::host::memory::Memory;
use crate::base::limits::{self, Stop};
use crate::base::text::cause;
use crate::classroom::grade::Run;
use crate::classroom::intake::project::Project;
use crate::classroom::marking::lab::{self, BOARD_FILE, Lab, Prepared, USUAL_OUTPUT, USUAL_TIME};
use crate::classroom::notebook::Notebook;
use crate::script::{Console, Diagnostic, Failure, Output, Session};
use crate::show::{Screen, uncolored};

#[derive(Default)]
struct Printer(RefCell<String>);

impl Console for Printer {
    fn show(&self, output: Output) -> Result<(), Stop> {
        if !matches!(output, Output::Diagnostic(_) | Output::Saved(_)) {
            self.0.borrow_mut().extend([&uncolored(&output.render(Screen::PIPE)?), "\n"]);
        }
        limits::at_most(
            self.0.borrow().len() as u64,
            USUAL_OUTPUT,
            "characters printed",
            "Look for a loop that never ends.",
        )
    }
}

pub struct Worker {
    /// The scripts, by their turns, that ended an earlier worker. They are not run again.
    crashed: Vec<usize>,
    turn: AtomicUsize,
}

impl Worker {
    pub fn new(crashed: Vec<usize>) -> Self {
        Self { crashed, turn: AtomicUsize::new(0) }
    }
}

fn give(project: &Project, board: &str) -> Result<Notebook, FileError> {
    for (name, bytes) in &project.files {
        files::make_folder(files::folder_of(name))?;
        files::write(name, bytes)?;
    }
    files::write(Path::new(BOARD_FILE), board)?;
    Notebook::open(&project.main, drop)
}

fn run(project: &Project, board: &str, parameters: &[(String, String)]) -> Run {
    let printer = Rc::new(Printer::default());
    let mut footprint = Footprint::default();
    let (ending, left) = Memory::apart(|| {
        let (notebook, mut session) =
            (give(project, board).map_err(Diagnostic::error)?, Session::new(printer.clone()));
        session.set_parameters(parameters.to_vec());
        let ending;
        (ending, footprint) =
            footprint::of(|| limits::within(Some(USUAL_TIME), || notebook.run(&mut session, false)));
        ending
    });
    // By what was written and not by what differs, since the report that came with it may be the very same.
    let is_new = |(name, _): &(PathBuf, _)| {
        name != Path::new(BOARD_FILE) && footprint.written.contains_key(&Path::new("/").join(name))
    };
    let written =
        left.into_iter().filter(is_new).filter_map(|(name, bytes)| lab::added_to(project, &name, &bytes));
    let failure = match ending {
        Ok(()) | Err(Failure::Exit(0) | Failure::Interrupted) => None,
        Err(Failure::Exit(status)) => Some(lab::script_status(status)),
        Err(Failure::Error(error)) => Some(lab::script_failure(&cause(error.summary()))),
    };
    Run { outputs: [printer.0.take()].into_iter().chain(written).collect(), failure }
}

impl Lab for Worker {
    fn runs_all_languages(&self) -> bool {
        false
    }

    fn prepare(&self, project: Project) -> Result<Prepared<'_>, Stop> {
        let turn = self.turn.fetch_add(1, Relaxed);
        if self.crashed.contains(&turn) {
            return Ok(Prepared::Broken("the script needed too much memory, or went too deep".into()));
        }
        Ok(Prepared::Ready(Box::new(move |board, parameters| {
            Message::Script { turn: Some(turn) }.send();
            let run = run(&project, board, parameters);
            Message::Script { turn: None }.send();
            Ok(run)
        })))
    }
}
