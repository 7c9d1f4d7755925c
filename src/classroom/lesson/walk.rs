//! Going through a lesson with two sessions. The teacher's runs the demonstrations, solutions and
//! checks. The learner's gets a copy of whatever a demonstration makes, and can break nothing.

use std::cell::{Cell as Flag, RefCell};
use std::rc::Rc;

use rhai::Dynamic;

use super::answer::{VARIABLE, number_in_words, same_prediction};
use super::checks::{self, Feedback};
use super::{Step, Task, TaskKind};
use crate::base::limits::{self, Stop};
use crate::base::syntax::{self, Kind};
use crate::classroom::notebook::Cell;
use crate::script::console::Screens;
use crate::script::values::in_words;
use crate::script::{Console, Detacher, Failure, Output, Session};
use crate::world::grid::Grid;

/// What an answer may print while it is being checked, on perhaps hundreds of cases.
const OUTPUTS_PER_CHECK: usize = 6;
const NOT_A_NUMBER: &str = "That is not it. Give a whole number, in digits.";

/// A console that can be told to show only so much more.
struct Valve {
    console: Rc<dyn Console>,
    allowance: Flag<Option<usize>>,
}

impl Console for Valve {
    fn show(&self, output: Output) -> Result<(), Stop> {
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
    feedback: Feedback,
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
        let valve = Rc::new(Valve { console, allowance: Flag::new(None) });
        learner.replace(Session::new(valve.clone()));

        let mut walk = Self {
            teacher: Session::new(valve.clone()),
            learner,
            valve,
            feedback: Feedback::default(),
            right_answer: Dynamic::UNIT,
        };
        checks::register(&mut walk.teacher, &walk.learner, &walk.feedback);
        walk
    }

    /// The teacher forgets everything, to go through the lesson again. The learner does not.
    pub fn rewind(&mut self) {
        self.teacher = Session::new(self.valve.clone());
        checks::register(&mut self.teacher, &self.learner, &self.feedback);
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
        for cell in cells {
            if cell.is_prose() {
                self.valve.show(Output::Markdown(cell.prose()))?;
                continue;
            }
            if !cell.code().is_empty() {
                self.valve.show(Output::Code(cell.code().to_owned()))?;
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
            (TaskKind::Predict, None) => Err("Type your prediction first.".into()),
            (TaskKind::Build, None) => {
                Err("Draw your pattern first, with `O` and `.`, or make it with `let answer = ...;`.".into())
            }
            (TaskKind::Write, None) => Err("Hand in your result with `let answer = ...;`.".into()),
            (TaskKind::Build, Some(value)) => match crate::script::arguments::grid(&value) {
                Ok(grid) => Ok(Dynamic::from::<Grid>(grid)),
                Err(_) => Err(format!("The answer should be a grid, but yours is {}.", in_words(&value))),
            },
            (TaskKind::Predict, Some(value)) if task.check.is_some() && self.right_answer.is_int() => {
                let number = value.as_int().ok().or_else(|| number_in_words(&value.to_string()));
                number.map(Dynamic::from).ok_or(NOT_A_NUMBER.into())
            }
            (_, Some(value)) => Ok(value),
        }
    }

    /// An error in the check itself fails the answer, which most likely caused it.
    pub fn check(&mut self, task: &Task) -> Result<Verdict, Failure> {
        let fail = |message: String| Ok(Verdict::Fail(vec![Output::Markdown(message)]));
        let given = match self.given_answer(task) {
            Ok(given) => given,
            Err(message) => return fail(message),
        };
        let Some(check) = &task.check else {
            if same_prediction(&given, &self.right_answer) {
                return Ok(Verdict::Pass);
            }
            return fail(match &self.right_answer {
                right
                    if right.is_bool() && same_prediction(&given, &(right.as_bool() == Ok(false)).into()) =>
                {
                    "Look again: it goes the other way.".into()
                }
                right if right.is_bool() => "Answer yes or no.".into(),
                right if right.is_int() && given.to_string().parse::<f64>().is_err() => NOT_A_NUMBER.into(),
                _ => format!("It is not `{}`.", crate::base::text::one_line(&given.to_string())),
            });
        };
        self.teacher.define(VARIABLE, Detacher::default().copy(&given));
        // What the check defines must not outlive it.
        let result = self.with_allowance(OUTPUTS_PER_CHECK, |walk| walk.teacher.run_aside(&check.source));
        self.teacher.define(VARIABLE, self.right_answer.clone());
        match (result, self.feedback.take()) {
            (_, feedback) if !feedback.is_empty() => Ok(Verdict::Fail(feedback)),
            (Ok(()), _) => Ok(Verdict::Pass),
            (Err(Failure::Error(diagnostic)), _) => {
                let subject =
                    if given.is_unit() { "what your function gave".into() } else { in_words(&given) };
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

    /// Runs an answer as if the learner had typed it, and checks it.
    pub fn try_answer(&mut self, task: &Task, answer: &Cell) -> Result<Verdict, Failure> {
        let code = task.as_code(answer.code(), &self.learner.borrow(), &self.right_answer);
        let source = if code == answer.code() {
            Rc::clone(&answer.source)
        } else {
            crate::script::Source::new("the answer", &code)
        };
        self.quietly(|walk| walk.learner.borrow_mut().run_input(&source).0)?;
        self.quietly(|walk| walk.check(task))
    }
}
