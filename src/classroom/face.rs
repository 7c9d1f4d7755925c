//! What the prompt and the course tell a face, and the little that they ask of it. A face chooses
//! the words, colours and keys, and decides nothing.

use std::path::PathBuf;

use serde::Serialize;

use super::entry::Offer;
use super::lesson::{Gist, TaskKind, Verdict};
use crate::base::files::Kept;
use crate::base::limits::Stop;
use crate::script::console::Screens;
use crate::script::{Diagnostic, Output};

pub enum Event {
    /// What the user's own code or command shows.
    Result(Output),
    /// What a lesson shows, which must not go by unread.
    Reading(Output),
    Failed(Diagnostic),
    /// Each as `name = value`, and then each function's heading.
    Definitions {
        variables: Vec<String>,
        functions: Vec<String>,
    },
    Notice(Notice),
    /// A page, a task or the lesson's end follows.
    NewStep,
    Verdict(TaskKind, Verdict),
    /// For a face on which feedback pushes the task away.
    Reminder(Gist),
    /// What to do next, and the text that the learner has to start from.
    Advice(Advice, Option<Offer>),
}

/// Something that has happened, and is neither a result nor a fault.
pub enum Notice {
    /// The user stopped an input, and the variables are as it left them.
    Stopped,
    /// An input failed, so the lines that were entered with it did not run.
    RestNotRun,
    Forgotten,
    /// There is no earlier text to edit.
    EmptyDraft,
    /// Of the notebook that is being stepped through.
    CellsLeft(usize),
    /// Each of these has a cell's number.
    CellFailed(usize),
    CellChanged(usize),
    CellDropped(usize),
    TakenBack(usize),
    /// A file that it used has changed, or there was too much to keep a way back.
    RunningAgainFrom(usize),
    Saved {
        path: PathBuf,
        cells: usize,
    },
    Kept(Kept),
    /// A built-in file stands in for one that is not there.
    BuiltIn(String),
    PlaceIsKept,
    /// The user would leave notes or changed cells behind. Asking again does leave.
    Unsaved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "about", rename_all = "camelCase")]
pub enum Advice {
    FirstPage,
    GoOn,
    NoTaskHere,
    NextLesson {
        title: String,
    },
    HandInReport,
    Answer(AnswerForm),
    PassedBefore,
    /// Something was defined, but not the function that the task asks for.
    DefineFunction(String),
    /// An input may have been meant as the answer.
    NotHandedIn,
    StillOpen,
    NoMoreHints,
    TypeSolution,
    TryAgain,
    /// The same, when the failing case can be traced.
    TryOrTrace,
    /// After several failures.
    GetHelp,
    PassStands,
}

/// How a task is best answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum AnswerForm {
    Prediction,
    Drawing,
    /// One that is made by code.
    Grid,
    Function,
    Value,
}

/// An editor outside the face, which the user has asked for.
pub trait OutsideEditor {
    /// Gives back what was saved.
    fn edit(&self, heading: &str, text: &str) -> Result<String, Box<Diagnostic>>;
}

pub trait Face {
    /// Stopped if the user cuts short something that takes time to show.
    fn receive(&self, event: Event) -> Result<(), Stop>;

    /// Whether a person is there. Without one, a failure has to show in the exit status.
    fn is_attended(&self) -> bool {
        false
    }

    /// Whether text can be put before the user to edit.
    fn takes_offers(&self) -> bool {
        false
    }

    fn outside_editor(&self) -> Option<&dyn OutsideEditor> {
        None
    }

    fn screens(&self) -> Option<&dyn Screens> {
        None
    }
}
