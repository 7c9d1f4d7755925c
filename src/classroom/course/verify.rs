//! Proves a lesson by taking it as a learner does: every task has a hint, fails when unsolved, and
//! passes when its solution is typed.

use std::cell::RefCell;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use super::{Action, Course};
use crate::base::limits::Stop;
use crate::classroom::face::{Event, Face};
use crate::classroom::lesson::catalogue::{self, Listing};
use crate::classroom::lesson::present::{explained, shown_prediction};
use crate::classroom::lesson::progress::ProgressFile;
use crate::classroom::lesson::{Step, Task, TaskKind, Verdict, fault, remarks_of};
use crate::classroom::prompt::{Flow, Leaving, Prompt};
use crate::script::{Diagnostic, Failure, Output, fence};

/// A face that keeps what it is told.
#[derive(Default)]
struct Listener(RefCell<Vec<Event>>);

impl Face for Listener {
    fn receive(&self, event: Event) -> Result<(), Stop> {
        self.0.borrow_mut().push(event);
        Ok(())
    }
}

/// What came of an answer.
enum Response {
    Verdict(Verdict),
    Error(Diagnostic),
    Silence,
}

struct Trial {
    course: Course,
    listener: Rc<Listener>,
    faults: Vec<Diagnostic>,
}

/// Everything that is wrong with the lesson, warnings included.
pub fn verify(listing: &Rc<Listing>) -> Result<Vec<Diagnostic>, Failure> {
    let listener = Rc::new(Listener::default());
    let course = Course::new(Prompt::new(listener.clone()), ProgressFile::unsaved(), Rc::clone(listing));
    let mut trial = Trial { course, listener, faults: Vec::new() };
    if listing.lesson.tasks().next().is_none() {
        trial.faults.push(Diagnostic::error(
            "this lesson has no tasks\n\
             Add a cell that starts with // %% [predict] name, [build] name or [write] name.",
        ));
    }
    as_result(trial.course.start())?;
    for step in &listing.lesson.steps {
        trial.read(trial.listener.0.take())?;
        if let Step::Task(task) = step {
            trial.take(task)?;
        }
        as_result(trial.course.act(Action::Skip))?;
    }
    trial.read(trial.listener.0.take())?;
    Ok(trial.faults)
}

fn as_result(flow: Flow) -> Result<(), Failure> {
    match flow {
        Continue(()) | Break(Leaving::ForLesson(_)) => Ok(()),
        Break(Leaving::Exit(status)) => Err(Failure::Exit(status)),
        Break(Leaving::Interrupted) => Err(Failure::Interrupted),
    }
}

impl Trial {
    /// Goes through what the lesson's own cells have shown.
    fn read(&mut self, events: Vec<Event>) -> Result<(), Failure> {
        for event in events {
            match event {
                Event::Failed(error) => return Err(error.into()),
                Event::Reading(Output::Diagnostic(warning)) => self.faults.push(warning),
                _ => {}
            }
        }
        Ok(())
    }

    fn respond(&mut self, action: Action) -> Result<Response, Failure> {
        as_result(self.course.act(action))?;
        let (mut response, mut events) = (Response::Silence, self.listener.0.take().into_iter());
        while let Some(event) = events.next() {
            response = match event {
                Event::Failed(error) if self.course.walk.has_refused() => {
                    Response::Verdict(Verdict::Fail(vec![Output::Diagnostic(error)]))
                }
                Event::Failed(error) => return Ok(Response::Error(error)),
                Event::Verdict(_, Verdict::Pass) if self.course.attempt.is_settled => {
                    // What follows is the task's reveal.
                    self.read(events.collect())?;
                    return Ok(Response::Verdict(Verdict::Pass));
                }
                Event::Verdict(_, verdict) => Response::Verdict(verdict),
                _ => response,
            };
        }
        Ok(response)
    }

    /// A misspelt name would leave the function within reach.
    fn look_for_unknown_bans(&mut self, task: &Task) {
        let mut session = self.course.prompt.session.borrow_mut();
        let course = std::cell::LazyCell::new(catalogue::built_in);
        for (cell, ban) in task.without.iter().zip(task.bans()) {
            for name in ban.names {
                let is_asked_for = course
                    .iter()
                    .flat_map(|listing| listing.lesson.tasks())
                    .any(|task| task.function() == Some(&name));
                let is_defined = session.functions().any(|(known, _)| known == name);
                if !is_asked_for && !is_defined && !fence::is_built_in(&name, session.engine_mut()) {
                    let text = format!(
                        "there is no function `{name}` to put out of reach\nGive the names as help() lists them."
                    );
                    self.faults.push(fault(cell, text));
                }
            }
        }
    }

    fn take(&mut self, task: &Task) -> Result<(), Failure> {
        let name = &task.name;
        let complain = |trial: &mut Self, text: &str| {
            trial.faults.push(fault(&task.question, format!("the task `{name}` {text}")));
        };
        if task.hints.iter().all(String::is_empty) {
            complain(self, "has no hint\nAdd a cell that starts with // %% [hint]");
        }
        let passes = |response| matches!(response, Response::Verdict(Verdict::Pass));
        if passes(self.respond(Action::Rehearse(":check".into()))?) {
            complain(
                self,
                "passes before it has been answered\nMake its check call require or expect on the answer.",
            );
        }
        // A check that takes anything at all would still fail while there is nothing to check.
        if task.function().is_none()
            && passes(self.respond(Action::Rehearse("let answer = plane();".into()))?)
        {
            complain(self, "accepts any answer\nMake its check call require or expect_equal on the answer.");
        }
        self.look_for_unknown_bans(task);
        let starter = task.starter.iter().map(|cell| (cell, cell.code(), false, "starter"));
        let samples = task.samples.iter().map(|(cell, passes)| (cell, cell.code(), *passes, "sample answer"));
        let unlikely = match self.course.walk.right_answer().as_bool() {
            Ok(truth) => (!truth).to_string(),
            Err(_) => "-987654321".into(),
        };
        let misses = task.misses.iter().map(|cell| {
            let typed = match task.kind {
                TaskKind::Predict if cell.title.is_empty() => &unlikely,
                TaskKind::Predict => &cell.title,
                _ => cell.code(),
            };
            (cell, typed, false, "miss")
        });
        for (cell, typed, should_pass, what) in starter.chain(samples).chain(misses) {
            let response = match self.respond(Action::Rehearse(typed.to_owned()))? {
                // It must not pass with :check either.
                Response::Silence if !should_pass => {
                    self.respond(Action::Rehearse(format!("{typed}\n:check")))?
                }
                response => response,
            };
            let lacks_remarks = what == "miss"
                && task.kind != TaskKind::Predict
                && !matches!(&response, Response::Verdict(Verdict::Fail(feedback))
                    if matches!(feedback.last(), Some(Output::Markdown(text)) if *text == remarks_of(cell)));
            let problem = misjudged(response, should_pass).or(lacks_remarks.then(|| {
                "is not told its own comments\nIt stops with an error, or gives the same results as an earlier [miss].".into()
            }));
            self.faults
                .extend(problem.map(|problem| fault(cell, format!("this {what} of `{name}` {problem}"))));
        }
        let solution = match task.kind {
            TaskKind::Predict => shown_prediction(&self.course.walk),
            _ => task.solution().code().to_owned(),
        };
        let response = match self.respond(Action::Enter(solution))? {
            Response::Silence => self.respond(Action::Check)?,
            response => response,
        };
        let problem = misjudged(response, true);
        self.faults.extend(
            problem.map(|problem| fault(task.solution(), format!("this solution of `{name}` {problem}"))),
        );
        Ok(())
    }
}

fn misjudged(response: Response, should_pass: bool) -> Option<String> {
    Some(match (response, should_pass) {
        (Response::Verdict(Verdict::Pass), true) | (Response::Verdict(Verdict::Fail(_)), false) => return None,
        (Response::Verdict(Verdict::Pass), false) => "passes, but should not\nMake the check stricter.".into(),
        (Response::Verdict(Verdict::Fail(feedback)), true) => format!("does not pass\n{}", explained(&feedback)),
        (Response::Error(error), _) => format!("does not run: {}", error.summary()),
        (Response::Silence, _) => "gets no verdict when it is typed\n\
             It runs as an experiment. Hand it in with `let answer = ...;`, or define the function that the task asks for."
            .into(),
    })
}
