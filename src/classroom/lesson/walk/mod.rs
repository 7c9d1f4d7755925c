//! Going through a lesson with two sessions. The teacher's runs the demonstrations, solutions and
//! checks. The learner's gets a copy of whatever a demonstration makes, and can break nothing.

mod clues;

use std::cell::{Cell as Flag, RefCell};
use std::rc::Rc;

use rhai::Dynamic;

use super::answer::VARIABLE;
use super::checks::Checker;
use super::{Step, Task, TaskKind, YOURS, prediction};
use crate::base::limits::{self, Stop};
use crate::base::syntax::{self, Kind};
use crate::classroom::notebook::Cell;
use crate::script::console::Screens;
use crate::script::fence::Ban;
use crate::script::values::in_words;
use crate::script::{Console, Detacher, Failure, Output, Session, Traced};
use crate::world::grid::Grid;

/// What an answer may print while it is being checked, on perhaps hundreds of cases.
const OUTPUTS_PER_CHECK: usize = 6;

/// A console that can be told to show only so much more.
struct Valve {
    console: Rc<dyn Console>,
    allowance: Flag<Option<usize>>,
    /// While there is one, it gets the outputs.
    tray: RefCell<Option<Vec<Output>>>,
}

impl Console for Valve {
    fn show(&self, output: Output) -> Result<(), Stop> {
        if let Some(tray) = &mut *self.tray.borrow_mut() {
            tray.push(output);
            return Ok(());
        }
        match self.allowance.replace(self.allowance.get().map(|left| left.saturating_sub(1))) {
            Some(0) => Ok(()),
            _ => self.console.show(output),
        }
    }

    fn screens(&self) -> Option<&dyn Screens> {
        self.console.screens().filter(|_| self.allowance.get().is_none())
    }
}

pub enum Verdict {
    Pass,
    Fail(Vec<Output>),
}

pub struct Walk {
    teacher: Session,
    learner: Rc<RefCell<Session>>,
    valve: Rc<Valve>,
    checker: Rc<Checker>,
    /// What the current task's solution came to.
    right_answer: Dynamic,
}

impl Walk {
    /// With nobody at the keyboard.
    pub fn unattended(console: Rc<dyn Console>) -> Self {
        Self::new(Rc::clone(&console), Rc::new(RefCell::new(Session::new(console))))
    }

    /// Takes over a session that is already at a prompt, and starts it afresh.
    pub fn new(console: Rc<dyn Console>, learner: Rc<RefCell<Session>>) -> Self {
        let valve = Rc::new(Valve { console, allowance: Flag::new(None), tray: RefCell::default() });
        learner.replace(Session::new(valve.clone()));

        let (teacher, checker) = (Session::new(valve.clone()), Checker::new(Rc::clone(&learner)));
        let mut walk = Self { teacher, learner, valve, checker, right_answer: Dynamic::UNIT };
        walk.checker.register(&mut walk.teacher);
        walk
    }

    /// The teacher forgets everything, to go through the lesson again. The learner does not.
    pub fn rewind(&mut self) {
        self.teacher = Session::new(self.valve.clone());
        self.checker.register(&mut self.teacher);
    }

    pub fn fence_off(&self, bans: &[Ban]) {
        self.checker.fence.replace(Some(self.learner.borrow_mut().fence_off(bans)));
    }

    /// Whether the learner's code has called a function that is out of reach, since the last look.
    pub fn has_refused(&self) -> bool {
        self.checker.take_refusal().is_some()
    }

    pub fn can_trace(&self) -> bool {
        self.checker.case.borrow().is_some()
    }

    /// Of the first case that the task's function fails, or else of the last.
    pub fn trace_case(&mut self, task: &Task) -> Option<Traced> {
        let verdict = self.quietly(|walk| walk.check(task));
        let case = self.checker.case.borrow().clone()?;
        let (mut trace, result) = self.learner.borrow().trace_call(&case.name, case.copies());
        if let (Ok(Verdict::Fail(feedback)), Some(trace), Ok(_)) = (verdict, &mut trace, &result)
            && let Some(Output::Markdown(remark)) = feedback.first()
        {
            let note = format!(
                "the check says: {}",
                remark.lines().next().unwrap_or_default().replace(['`', '*'], "")
            );
            let last = trace.steps.len() - 1;
            let ends = trace.steps.iter_mut().enumerate().filter(|(index, _)| [0, last].contains(index));
            ends.for_each(|(_, step)| step.notes.push(note.clone()));
        }
        Some((trace, result))
    }

    /// Whether `code`, which has just run, is only numbers or gave a value like the solution's.
    pub fn looks_like_an_answer(&self, code: &str) -> bool {
        let is_shown = !code.trim_end().ends_with([';', '}']) && !code.contains("print");
        let last = self.learner.borrow().variable("ans").filter(|_| is_shown);
        code.split([',', '[', ']'])
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .all(|part| part.parse::<i64>().is_ok())
            || last.is_some_and(|last| last.type_id() == self.right_answer.type_id())
    }

    fn with_allowance<T>(&mut self, outputs: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.valve.allowance.get();
        self.valve.allowance.set(Some(before.map_or(outputs, |before| before.min(outputs))));
        let result = work(self);
        self.valve.allowance.set(before);
        result
    }

    pub fn quietly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.with_allowance(0, work)
    }

    /// Shows prose and runs demonstrations. The learner gets what they make even if Ctrl-C cuts
    /// one short, since later cells rely on it.
    pub fn show(&mut self, cells: &[Cell]) -> Result<(), Failure> {
        self.fence_off(&[]);
        for cell in cells {
            if cell.is_prose() {
                self.valve.show(Output::Markdown(cell.prose()))?;
                continue;
            }
            if !cell.code().is_empty() {
                self.valve.show(Output::Code(cell.code().to_owned()))?;
            }
            if cell.tag == YOURS {
                // Nothing later relies on it, and the learner's functions may fail in any way.
                if let Err(Failure::Error(error)) = self.learner.borrow_mut().run_whole(&cell.source).0 {
                    self.valve.report(*error);
                }
                continue;
            }
            match self.teacher.run_whole(&cell.source).0 {
                Err(Failure::Interrupted) => {
                    limits::take_interrupt();
                    self.quietly(|walk| walk.teacher.run_whole(&cell.source).0)?;
                }
                result => result?,
            }
            let mentioned = syntax::significant(cell.code()).filter(|token| token.kind == Kind::Name);
            let mut learner = self.learner.borrow_mut();
            learner.define_functions_of(&cell.source);
            learner.copy_from(&self.teacher, mentioned.map(|token| token.text));
        }
        Ok(())
    }

    /// Runs the solution on the teacher's side, for the check and for later cells, and clears away
    /// any earlier answer.
    pub fn begin(&mut self, task: &Task) -> Result<(), Failure> {
        self.teacher.undefine(VARIABLE);
        let value = self.quietly(|walk| walk.teacher.run(&task.solution().source))?;
        self.right_answer = self.teacher.variable(VARIABLE).unwrap_or(value);
        self.teacher.define(VARIABLE, self.right_answer.clone());
        self.clear_answer(task);
        self.checker.case.take();
        // A function is fenced in only while it is checked, so that it can be compared with the built-in one.
        self.fence_off(&if task.function().is_none() { task.bans() } else { Vec::new() });
        Ok(())
    }

    pub fn clear_answer(&mut self, task: &Task) {
        let mut learner = self.learner.borrow_mut();
        learner.undefine(VARIABLE);
        learner.undefine("ans");
        task.function().inspect(|function| learner.ask_for(function));
    }

    pub fn right_answer(&self) -> &Dynamic {
        &self.right_answer
    }

    /// Gives the learner the solution's functions, which later tasks may build on.
    pub fn lend_solution(&mut self, task: &Task) {
        self.learner.borrow_mut().define_functions_of(&task.solution().source);
    }

    /// Runs a step unseen, as if its task had been skipped.
    pub fn pass_over(&mut self, step: &Step) -> Result<(), Failure> {
        self.quietly(|walk| match step {
            Step::Page(cells) => walk.show(cells),
            Step::Task(task) => {
                walk.begin(task)?;
                walk.lend_solution(task);
                walk.show(&task.reveal)
            }
        })
    }

    /// The learner's `answer`, or else the last value that their prompt showed.
    fn given_answer(&self, task: &Task) -> Result<Dynamic, String> {
        let learner = self.learner.borrow();
        let given = learner.variable(VARIABLE).or_else(|| learner.variable("ans"));
        match (task.kind, given) {
            _ if task.function().is_some() => Ok(Dynamic::UNIT),
            _ if learner.variable(VARIABLE).is_none()
                && let Some((name, _)) =
                    learner.variables().find(|(name, _)| name.eq_ignore_ascii_case(VARIABLE)) =>
            {
                Err(format!(
                    "Your variable is called `{name}`, but it must be exactly `{VARIABLE}`, in small letters."
                ))
            }
            (TaskKind::Predict, None) => Err("Type your prediction first.".into()),
            (TaskKind::Build, None) => {
                Err("There is no pattern to check yet. Draw one, or hand one in with `let answer = ...;`"
                    .into())
            }
            (TaskKind::Write, None) => {
                Err("Hand in your result with `let answer = ...;`, outside all braces.".into())
            }
            (TaskKind::Build, Some(value)) => match crate::script::arguments::grid(&value) {
                Ok(grid) => Ok(Dynamic::from::<Grid>(grid)),
                Err(_) => {
                    let advice = match value.is_string() {
                        true => {
                            "`parse(...)` makes a grid from a drawing in quotes, and `load(...)` from a pattern's name."
                        }
                        false => "Make the pattern itself, and hand that in with `let answer = ...;`.",
                    };
                    Err(format!("The answer should be a grid, but yours is {}. {advice}", in_words(&value)))
                }
            },
            (TaskKind::Predict, Some(value)) if value.is::<Grid>() => {
                let wanted = if self.right_answer.is_bool() { "yes or no" } else { "your prediction" };
                Err(format!("That is a picture. Look at it, and then type {wanted}."))
            }
            (TaskKind::Predict, Some(value))
                if !self.right_answer.is_string() && value.type_id() != self.right_answer.type_id() =>
            {
                let is_simple = self.right_answer.is_int() || self.right_answer.is_bool();
                match prediction::read(&value.to_string(), &self.right_answer, &task.context()) {
                    Ok(value) if task.check.is_some() && self.right_answer.is_int() && !value.is_int() => {
                        Err("Give a whole number.".into())
                    }
                    read if is_simple => read,
                    _ => Ok(value),
                }
            }
            (_, Some(value)) => Ok(value),
        }
    }

    pub fn check(&mut self, task: &Task) -> Result<Verdict, Failure> {
        self.checker.case.take();
        let given = match self.given_answer(task) {
            Ok(given) => given,
            Err(message) => return Ok(Verdict::Fail(vec![Output::Markdown(message)])),
        };
        let mut verdict = match &task.check {
            Some(check) if task.function().is_some() => {
                self.fence_off(&task.bans());
                let verdict = self.run_check(check, &given);
                self.fence_off(&[]);
                verdict?
            }
            Some(check) => self.run_check(check, &given)?,
            None if prediction::same(&given, &self.right_answer) => Verdict::Pass,
            None => Verdict::Fail(vec![Output::Markdown(prediction::remark(&given, &self.right_answer))]),
        };
        match (&mut verdict, task.kind) {
            (Verdict::Fail(feedback), TaskKind::Predict) => feedback.extend(self.clue(task, &given)?),
            (Verdict::Fail(feedback), _) if let Some(remark) = self.swapped_parameters(task) => {
                *feedback = vec![Output::Markdown(remark)]
            }
            (Verdict::Fail(feedback), _) => {
                let cause = self.quietly(|walk| walk.likely_cause(task, feedback));
                feedback.extend(cause);
            }
            (Verdict::Pass, _) => {}
        }
        Ok(verdict)
    }

    /// With the learner's answer as `answer`. What the cell defines does not outlive it.
    fn run_on(&mut self, cell: &Cell, given: &Dynamic) -> Result<(), Failure> {
        self.teacher.define(VARIABLE, Detacher::default().copy(given));
        let result = self.teacher.run_aside(&cell.source);
        self.teacher.define(VARIABLE, self.right_answer.clone());
        result
    }

    /// An error in the check itself fails the answer, which most likely caused it.
    fn run_check(&mut self, check: &Cell, given: &Dynamic) -> Result<Verdict, Failure> {
        self.checker.answered.take();
        let result = self.with_allowance(OUTPUTS_PER_CHECK, |walk| walk.run_on(check, given));
        match (result, self.checker.feedback.take()) {
            (_, feedback) if !feedback.is_empty() => Ok(Verdict::Fail(feedback)),
            (Ok(()), _) => Ok(Verdict::Pass),
            (Err(Failure::Error(diagnostic)), _) => {
                let subject =
                    if given.is_unit() { "what your function gave".into() } else { in_words(given) };
                Ok(Verdict::Fail(vec![
                    Output::Markdown(format!(
                        "The check could not use {subject}. Is it what the task asks for?"
                    )),
                    Output::Text(format!("({})", diagnostic.summary())),
                ]))
            }
            (Err(other), _) => Err(other),
        }
    }

    /// Hands in the solution of the task that has been begun, and checks it.
    pub fn try_solution(&mut self, task: &Task) -> Result<Verdict, Failure> {
        if task.kind == TaskKind::Predict {
            self.learner.borrow_mut().define(VARIABLE, self.right_answer.clone());
        } else {
            self.quietly(|walk| walk.learner.borrow_mut().run_input(&task.solution().source).0)?;
        }
        self.quietly(|walk| walk.check(task))
    }
}
