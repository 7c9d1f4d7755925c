//! What a learner can do in a lesson, and the words for it at a prompt.

use serde::Deserialize;

use crate::classroom::entry::Entry;
use crate::script::Session;

pub const LESSON_COMMANDS: [(&str, &str); 11] = [
    (":next", "go on (or press Enter)"),
    (":back", "go back a page"),
    (":task", "show the task, or the page, again"),
    (":hint", "get a hint; ask again for another"),
    (":check", "check your answer"),
    (":trace", "watch the case that failed run a line at a time; or give it some code"),
    (":edit", "bring back the outline, or your last answer, to work on"),
    (":solution", "see a solution"),
    (":skip", "leave this task for later"),
    (":restart", "go to the start of the lesson; what you passed stays passed"),
    (":quit", "leave; your place is saved"),
];

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "action", content = "text", rename_all = "camelCase")]
pub enum Action {
    /// What was typed or pasted, up to the Enter that ended it: code, an answer or commands.
    Enter(String),
    /// The same, but only to see the verdict. The task is then as it was when it began.
    Rehearse(String),
    /// One input. If it answers the task, it is checked.
    Run(String),
    /// An editor's whole text, run with no verdict.
    Try(String),
    /// An editor's whole text, run and then checked.
    HandIn(String),
    /// Code to step through. With none that runs, it is the case that the task's function fails.
    Trace(String),
    Next,
    Back,
    Restart,
    ShowAgain,
    Hint,
    Check,
    Edit,
    Solution,
    Skip,
    Help,
    /// Another lesson, by number, name or path.
    Open(String),
    /// Forgets what the learner has defined.
    Reset,
    Quit,
    /// One of the plain prompt's, with its argument.
    Command(String, String),
}

impl Action {
    pub fn of(entry: Entry, session: &Session) -> Self {
        let (name, argument) = match entry {
            Entry::Code(word)
                if ["hint", "skip", "solution", "check", "back", "trace"].contains(&word.trim())
                    && session.variable(word.trim()).is_none() =>
            {
                (word.trim().to_owned(), String::new())
            }
            Entry::Code(code) => return Self::Run(code),
            Entry::Command(name, argument) => (name, argument),
            Entry::Blank => return Self::Next,
        };
        match name.as_str() {
            "quit" | "q" | "exit" => Self::Quit,
            "help" | "h" | "?" if argument.is_empty() => Self::Help,
            "edit" if argument.is_empty() => Self::Edit,
            "next" => Self::Next,
            "back" => Self::Back,
            "restart" => Self::Restart,
            "task" => Self::ShowAgain,
            "hint" => Self::Hint,
            "check" => Self::Check,
            "solution" => Self::Solution,
            "skip" => Self::Skip,
            "trace" => Self::Trace(argument),
            "learn" => Self::Open(argument),
            "reset" => Self::Reset,
            _ => Self::Command(name, argument),
        }
    }
}
