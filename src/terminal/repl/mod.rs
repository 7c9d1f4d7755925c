//! The prompt and the course on a terminal or a pipe: reads inputs, and hands them to the core.

mod editing;
mod editor;
mod face;
mod input;
mod pager;
mod pipe;
mod wording;

use std::convert::Infallible;
use std::ops::ControlFlow::Break;
use std::rc::Rc;
use std::time::Duration;

use colored::Colorize;

use super::streams;
use super::system::interrupt;
use crate::classroom::course::{self, Action, Course};
use crate::classroom::face::Face;
use crate::classroom::lesson::progress::ProgressFile;
use crate::classroom::prompt::{Flow, Leaving, Prompt};
use face::TerminalFace;
use input::Received;

/// With nobody there to press Ctrl-C, an input in a lesson may run only so long.
const TIME_IN_A_PIPE: Duration = Duration::from_secs(15);

/// The plain prompt, and then the course if the user goes to it. Gives the exit status.
pub fn run() -> u8 {
    let face = Rc::new(TerminalFace::new());
    if face.is_attended() {
        streams::say(&format!(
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
    let mut prompt = Prompt::new(face.clone());
    loop {
        let Break(leaving) = take_inputs(&mut prompt, &face);
        let Leaving::ForLesson(wanted) = leaving else { return status(&leaving) };
        match take_course(prompt, &face, wanted.as_deref()) {
            Ok(status) => return status,
            Err(unused) => prompt = *unused,
        }
    }
}

/// `life learn`. Gives the exit status.
pub fn learn(wanted: Option<&str>) -> u8 {
    let face = Rc::new(TerminalFace::new());
    take_course(Prompt::new(face.clone()), &face, wanted).unwrap_or(1)
}

fn status(leaving: &Leaving) -> u8 {
    if let Leaving::Exit(status) = leaving { *status } else { interrupt::STATUS }
}

fn take_inputs(prompt: &mut Prompt, face: &TerminalFace) -> Flow<Infallible> {
    loop {
        match face.read(prompt, "", None) {
            Received::Text(text) => prompt.enter(&text)?,
            Received::Entry(entry) => prompt.take(entry)?,
            Received::End => prompt.command("quit", "")?,
            Received::Interrupted => return Break(Leaving::Interrupted),
        }
    }
}

/// Gives the prompt back if the lesson cannot be opened.
fn take_course(mut prompt: Prompt, face: &TerminalFace, wanted: Option<&str>) -> Result<u8, Box<Prompt>> {
    let store = ProgressFile::open();
    match course::choose(wanted, &store) {
        Ok(listing) => {
            let Break(leaving) = take_actions(&mut Course::new(prompt, store, listing), face);
            Ok(status(&leaving))
        }
        Err(diagnostic) => {
            prompt.fail(*diagnostic);
            Err(Box::new(prompt))
        }
    }
}

fn take_actions(course: &mut Course, face: &TerminalFace) -> Flow<Infallible> {
    if !face.is_attended() {
        course.prompt.session.borrow_mut().limit_time(TIME_IN_A_PIPE);
    }
    course.start()?;
    loop {
        let (label, task) = (if course.awaits_answer() { "task " } else { "" }, course.task_kind());
        match face.read(&mut course.prompt, label, task) {
            Received::Text(text) => course.act(Action::Enter(text))?,
            Received::Entry(entry) => course.take(entry)?,
            Received::End => course.act(Action::Quit)?,
            Received::Interrupted => return Break(Leaving::Interrupted),
        }
    }
}
