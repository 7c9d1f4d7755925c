//! The course, as a state machine: an [`Action`] goes in, and events come out to the prompt's face.

mod action;
mod attempt;
mod navigation;
mod task;
#[cfg(test)]
mod tests;
pub mod verify;

use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

pub use action::{Action, LESSON_COMMANDS};
pub use navigation::choose;

use super::entry::Entry;
use super::face::{Advice, Event, Notice};
use super::lesson::catalogue::{self, Listing};
use super::lesson::progress::{LessonRecord, ProgressFile};
use super::lesson::{Step, Task, TaskKind, Walk};
use super::prompt::{self, COMMANDS, Flow, Leaving, Prompt};
use crate::base::{host, limits};
use crate::script::{Console, Diagnostic, Failure, Output};
use attempt::Attempt;

pub struct Course {
    pub prompt: Prompt,
    walk: Walk,
    store: ProgressFile,
    listing: Rc<Listing>,
    /// The step on show. One past the last is the lesson's end.
    position: usize,
    attempt: Attempt,
}

impl Course {
    /// Takes over a prompt, and starts its session afresh. Nothing is shown until `start`.
    pub fn new(mut prompt: Prompt, store: ProgressFile, listing: impl Into<Rc<Listing>>) -> Self {
        let walk = Walk::new(prompt.console.clone(), Rc::clone(&prompt.session));
        prompt.transcript = Default::default();
        prompt.transcript.doubt = Some(
            "the notebook has your own inputs, but not the lesson's\n\
             An input that uses one of the lesson's variables or functions will not replay.",
        );
        Self { prompt, walk, store, listing: listing.into(), position: 0, attempt: Attempt::default() }
    }

    pub fn start(&mut self) -> Flow {
        self.open()?;
        self.take_waiting()
    }

    #[cfg(feature = "browser")]
    pub fn place(&self) -> (&Listing, usize) {
        (&self.listing, self.position)
    }

    fn task(&self) -> Option<&Task> {
        self.listing.lesson.steps.get(self.position).and_then(Step::task)
    }

    /// It decides what counts as a whole input.
    pub fn task_kind(&self) -> Option<TaskKind> {
        self.task().map(|task| task.kind)
    }

    pub fn awaits_answer(&self) -> bool {
        self.task().is_some() && !self.attempt.is_settled
    }

    pub fn act(&mut self, action: Action) -> Flow {
        let listing = Rc::clone(&self.listing);
        let steps = &listing.lesson.steps;
        match (action, steps.get(self.position).and_then(Step::task)) {
            (Action::Enter(text), _) => self.enter(&text),
            (Action::Rehearse(text), Some(task)) => self.rehearse(task, &text),
            (Action::Run(code), Some(task)) => self.try_code(task, &code),
            (Action::Run(code), None) => self.prompt.run_code(&code).map_continue(drop),
            (Action::HandIn(text), Some(task)) => self.hand_in(task, &text),
            (Action::Try(text) | Action::HandIn(text), _) => self.experiment(&text),
            (Action::Next, Some(task)) => self.go_on_from(task),
            (Action::Skip, Some(task)) => self.leave(task),
            (Action::Next | Action::Skip, None) if self.position < steps.len() => {
                self.arrive(self.position + 1)
            }
            (Action::Next, None) => {
                self.next_lesson().map_or(Break(Leaving::Exit(0)), |next| self.switch_to(next))
            }
            (Action::Back, _) => self.jump(self.position.saturating_sub(1)),
            (Action::Restart, _) => self.jump(0),
            (Action::ShowAgain, Some(task)) => self.ask(task),
            (Action::ShowAgain, None) => self.jump(self.position),
            (Action::Hint, Some(task)) => self.hint(task),
            (Action::Check, Some(task)) => self.check(task),
            (Action::Solution, Some(task)) => self.show_solution(task),
            (Action::Hint | Action::Check | Action::Solution | Action::Skip | Action::Rehearse(_), None) => {
                self.advise(Advice::NoTaskHere)
            }
            (Action::Trace(code), Some(task)) => self.trace(task, &code),
            (Action::Trace(code), None) => self.prompt.trace(&code),
            (Action::Edit, Some(task)) => self.edit(task),
            (Action::Edit, None) => self.prompt.command("edit", ""),
            (Action::Help, _) => self.say(format!(
                "{}You can run any code here. `:help step` explains a function, `:help language` explains \
                 Rhai, and `:vars` and `:patterns` list things. {}",
                host::worded(prompt::table(&LESSON_COMMANDS), String::new()),
                host::worded("Ctrl-C stops an animation or a loop.", "Stop appears during a long run.")
            )),
            (Action::Open(wanted), _) => match catalogue::open(&wanted) {
                Ok(listing) => self.switch_to(listing),
                Err(diagnostic) => self.finish(Err(Failure::Error(diagnostic))),
            },
            (Action::Reset | Action::Quit, _) if !self.prompt.may_discard() => Continue(()),
            (Action::Reset, _) => {
                self.prompt.command("reset", "")?;
                self.jump(self.position)
            }
            (Action::Quit, _) => {
                self.prompt.notice(Notice::PlaceIsKept);
                Break(Leaving::Exit(0))
            }
            (Action::Command(name, argument), _) => self.command(&name, &argument),
        }
    }

    /// Takes one input, for a face that reads them one at a time.
    pub fn take(&mut self, entry: Entry) -> Flow {
        let action = Action::of(entry, &self.prompt.session.borrow());
        match action {
            Action::Run(_) | Action::Check => self.act(action),
            _ if self.attempt.is_rehearsal => Continue(()),
            _ => self.act(action),
        }
    }

    fn enter(&mut self, text: &str) -> Flow {
        if let Some(entry) = self.prompt.first_entry(text, self.task_kind()) {
            self.take(entry)?;
        }
        self.take_waiting()
    }

    fn experiment(&mut self, text: &str) -> Flow {
        match self.prompt.as_one_entry(text) {
            Entry::Code(code) => {
                let has_run = self.prompt.run_code(&code)?;
                let is_a_guess = self.awaits_answer()
                    && self.task_kind() == Some(TaskKind::Predict)
                    && code.trim().parse::<f64>().is_ok();
                self.attempt.inputs.extend(has_run.then_some(code));
                if is_a_guess {
                    let remark = "That is only a try. To answer, put it in the box for your prediction.";
                    self.prompt.tell(Event::Result(Output::Markdown(remark.into())));
                }
                Continue(())
            }
            entry => self.take(entry),
        }
    }

    fn take_waiting(&mut self) -> Flow {
        while let Some(entry) = self.prompt.next_entry(self.task_kind()) {
            self.take(entry)?;
        }
        Continue(())
    }

    fn command(&mut self, name: &str, argument: &str) -> Flow {
        if ["change", "drop"].contains(&name) {
            let refusal = format!(
                ":{name} is for notebooks, and not for a lesson\nTo change an answer, give it again."
            );
            return self.finish(Err(Diagnostic::error(refusal).into()));
        }
        if ["h", "?"].contains(&name)
            || COMMANDS.iter().any(|(form, _)| form[1..].split(' ').next() == Some(name))
        {
            return self.prompt.command(name, argument);
        }
        self.finish(Err(prompt::unknown_command(name, &LESSON_COMMANDS).into()))
    }

    pub fn record(&self) -> LessonRecord {
        self.store.record(&self.listing.key)
    }

    fn save(&mut self, change: impl FnOnce(&mut LessonRecord)) {
        let Listing { key, address, .. } = &*self.listing;
        self.store.update(|progress| {
            progress.last = Some(key.clone());
            let record = progress.lessons.entry(key.clone()).or_default();
            record.address.clone_from(address);
            change(record);
        });
        self.store
            .take_warnings()
            .into_iter()
            .for_each(|warning| self.prompt.console.report(Diagnostic::warning(warning)));
    }

    fn finish(&mut self, result: Result<(), Failure>) -> Flow {
        self.prompt.finish(result).map_continue(drop)
    }

    /// Runs something whose output is the lesson's, and not the learner's.
    fn as_reading(&mut self, show: impl FnOnce(&mut Self) -> Result<(), Failure>) -> Flow {
        self.prompt.console.is_reading.set(true);
        let result = show(self);
        self.prompt.console.is_reading.set(false);
        limits::take_interrupt();
        self.finish(result)
    }

    fn show(&mut self, outputs: Vec<Output>) -> Flow {
        self.as_reading(|course| {
            Ok(outputs.into_iter().try_for_each(|output| course.prompt.console.show(output))?)
        })
    }

    fn say(&mut self, markdown: String) -> Flow {
        self.show(vec![Output::Markdown(markdown)])
    }

    fn advise(&self, advice: Advice) -> Flow {
        self.prompt.tell(Event::Advice(advice, self.prompt.offer.clone()));
        Continue(())
    }
}
