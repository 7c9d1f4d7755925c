//! Advice and notices, in terms of a terminal's keys and commands.

use crate::base::files;
use crate::base::text::counted;
use crate::classroom::face::{Advice, AnswerForm, Notice};
use crate::classroom::lesson::Gist;

pub fn of_advice(advice: Advice) -> String {
    match advice {
        Advice::FirstPage => "Press Enter to go on. You can try any code here; :help lists the commands.",
        Advice::GoOn => "Enter to go on",
        Advice::NoTaskHere => "There is no task on this page. Press Enter to go on.",
        Advice::NextLesson { title } => {
            return format!("Enter starts \"{title}\". :quit leaves, and `life learn` brings you back.");
        }
        Advice::HandInReport => "`life learn --report my-work.html` writes a page to hand in. :quit leaves.",
        Advice::Answer(AnswerForm::Prediction) => "Type your prediction. Stuck? :hint, :solution or :skip",
        Advice::Answer(AnswerForm::Drawing) => {
            "Draw with O and . then an empty line, or use `let answer = ...;`. Stuck? :hint"
        }
        Advice::Answer(AnswerForm::Grid) => {
            "Hand in your grid with `let answer = ...;`, or draw it. Stuck? :hint"
        }
        Advice::Answer(AnswerForm::Function) => "Write your function here. Stuck? :hint, :solution or :skip",
        Advice::Answer(AnswerForm::Value) => {
            "Hand in your result with `let answer = ...;`. Stuck? :hint, :solution or :skip"
        }
        Advice::PassedBefore => "Enter goes on, or you can answer again.",
        Advice::DefineFunction(name) => {
            return format!("This task is checked when you define a function called exactly `{name}`.");
        }
        Advice::NotHandedIn => "That has not been checked. To hand something in, use `let answer = ...;`. If `answer` holds it already, type :check.",
        Advice::StillOpen => {
            "This task is still open. :hint helps, :task shows it again, and :skip moves on."
        }
        Advice::NoMoreHints => {
            "That was the last hint. :hint starts them again, and :solution shows an answer."
        }
        Advice::TypeSolution => "Type it in yourself to go on, or :skip.",
        Advice::TryAgain => "Try again. :hint helps, and :task shows the task again.",
        Advice::TryOrTrace => "Try again. :trace shows your code running, line by line. :hint helps.",
        Advice::GetHelp => "Try again, or use :hint. :solution shows an answer, and :skip moves on.",
        Advice::PassStands => "Your earlier pass still stands. Enter to go on",
    }
    .into()
}

pub fn of_notice(notice: Notice) -> String {
    match notice {
        Notice::Stopped => "\nStopped. Your variables are still here.".into(),
        Notice::RestNotRun => "The lines after that were not run. Up brings them all back.".into(),
        Notice::Forgotten => "All variables and functions are forgotten.".into(),
        Notice::EmptyDraft => {
            "Type here. A line with an open { goes on to the next, and Alt-Enter adds a line anywhere.".into()
        }
        Notice::CellsLeft(0) => "That was the last cell.".into(),
        Notice::CellsLeft(left) => {
            format!("Enter shows the next cell ({} left).", counted(left as u64, "cell"))
        }
        Notice::CellFailed(cell) => {
            format!("That was cell {cell}. :change {cell} mends it, and :drop {cell} takes it out.")
        }
        Notice::CellChanged(cell) => format!("Cell {cell} is changed."),
        Notice::CellDropped(cell) => format!("Cell {cell} is dropped."),
        Notice::TakenBack(cell) => format!(
            "You are back {}. Enter runs cell {cell} again, and :drop {cell} takes it out.",
            if cell == 1 { "at the start".into() } else { format!("at cell {}, above", cell - 1) }
        ),
        Notice::RunningAgainFrom(cell) => {
            format!("Running again from cell {cell}, since a file has changed or there was too much to undo.")
        }
        Notice::Saved { path, cells } => {
            let name = files::shown(&path);
            format!("Saved {} to {name}. `life run {name}` replays it.", counted(cells as u64, "cell"))
        }
        Notice::Kept(kept) => kept.to_string(),
        Notice::BuiltIn(remark) => remark,
        Notice::Unsaved => {
            "Your notes and changes are not saved. :save FILE keeps them. To go on anyway, do that again."
                .into()
        }
        Notice::PlaceIsKept => "`life learn` brings you back to this place.".into(),
    }
}

pub fn of_reminder(Gist { markdown, is_whole }: &Gist) -> String {
    let gap = if markdown.contains("\n\n") { "\n\n" } else { " " };
    let rest = if *is_whole { String::new() } else { format!("{gap}(`:task` has the rest.)") };
    format!("**Task:** {markdown}{rest}")
}
