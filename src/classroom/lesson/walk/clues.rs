//! What a wrong answer is told, beyond its check's verdict.

use std::cell::RefCell;
use std::time::Duration;

use rhai::{Array, Dynamic, Map};

use super::Walk;
use crate::classroom::lesson::difference::Case;
use crate::classroom::lesson::{Task, prediction, remarks_of};
use crate::script::{Failure, Output, Session};
use crate::world::grid::Grid;

/// With as many as this the same, two functions are taken to have the same fault.
const MOST_CASES: usize = 60;
const MOST_ERRORS: usize = 2;
const TIME_PER_CALL: Duration = Duration::from_secs(1);

fn result_of(session: &mut Session, case: &Case) -> Option<Dynamic> {
    session.call(&case.name, case.copies(), TIME_PER_CALL).ok()
}

/// What can be seen from one result, in any task.
fn plain_cause(case: &Case, result: &Dynamic, feedback: &[Output]) -> Option<&'static str> {
    let is_said =
        feedback.iter().any(|output| matches!(output, Output::Markdown(text) if text.contains("nothing")));
    if result.is_unit() && !is_said {
        return Some(
            "Yours gave nothing back. A function's result is its last value, and `print`, `place` and `step` give none.",
        );
    }
    (result.is_array() && case.arguments.iter().any(|given| are_alike(given, result)))
        .then_some("That is just what it was given. Do the changes go into the array that it gives back?")
}

fn are_alike(one: &Dynamic, other: &Dynamic) -> bool {
    if let (Some(one), Some(other)) = (one.read_lock::<Array>(), other.read_lock::<Array>()) {
        return one.len() == other.len()
            && one.iter().zip(other.iter()).all(|(one, other)| are_alike(one, other));
    }
    if let (Some(one), Some(other)) = (one.read_lock::<Map>(), other.read_lock::<Map>()) {
        return one.keys().eq(other.keys())
            && one.values().zip(other.values()).all(|(one, other)| are_alike(one, other));
    }
    if let (Some(one), Some(other)) = (one.read_lock::<Grid>(), other.read_lock::<Grid>()) {
        return one.same_cells(&other).unwrap_or(false);
    }
    let plain = |value: &Dynamic| {
        value.as_bool().map_or_else(|_| value.to_string(), |truth| u8::from(truth).to_string())
    };
    plain(one) == plain(other)
}

impl Walk {
    /// If the learner's function has the solution's parameters in another order.
    pub(super) fn swapped_parameters(&self, task: &Task) -> Option<String> {
        let name = task.function()?;
        let parameters = |session: &Session| {
            Some(session.functions().filter(|(known, _)| *known == name).last()?.1.parameters.clone())
        };
        let (given, right) = (parameters(&self.learner.borrow())?, parameters(&self.teacher)?);
        let is_swapped = given != right
            && given.len() == right.len()
            && right.iter().all(|parameter| given.contains(parameter));
        is_swapped.then(|| format!("Values go to parameters by their order, and yours are in another order. Start with `fn {name}({})`.", right.join(", ")))
    }

    /// For a wrong prediction: the task's `[miss]` for it, or else its first hint.
    pub(super) fn clue(&mut self, task: &Task, given: &Dynamic) -> Result<Vec<Output>, Failure> {
        let own = task
            .misses
            .iter()
            .find(|miss| !miss.title.is_empty() && prediction::same(given, &miss.title.as_str().into()));
        let Some(miss) = own.or_else(|| task.misses.iter().find(|miss| miss.title.is_empty())) else {
            return Ok(task
                .hints
                .first()
                .filter(|_| task.check.is_none())
                .cloned()
                .map(Output::Markdown)
                .into_iter()
                .collect());
        };
        let prose = remarks_of(miss);
        self.valve
            .tray
            .replace(Some((!prose.is_empty()).then_some(Output::Markdown(prose)).into_iter().collect()));
        let result = self.run_on(miss, given);
        let outputs = self.valve.tray.take().unwrap_or_default();
        result.map(|()| outputs)
    }

    /// The remarks of the `[miss]` whose function gives what the learner's gives, on the check's cases.
    pub(super) fn likely_cause(&mut self, task: &Task, feedback: &[Output]) -> Option<Output> {
        let failed = self.checker.answered.take().pop().filter(|_| self.can_trace())?;
        let mut results = vec![result_of(&mut self.learner.borrow_mut(), &failed)];
        let mut cases = vec![failed];
        for miss in &task.misses {
            let mut model = self.teacher.duplicate(self.valve.clone());
            model.define_functions_of(&miss.source);
            let (mut agreed, mut errors) = (0, 0);
            while let Some(case) = cases.get(agreed) {
                if results.len() == agreed {
                    results.push(result_of(&mut self.learner.borrow_mut(), case));
                }
                match (&results[agreed], result_of(&mut model, case)) {
                    (Some(theirs), Some(known)) if are_alike(theirs, &known) => {}
                    (None, None) => {}
                    // One fault can also hang on a case or two, which then say nothing.
                    (None, _) if agreed > 0 && errors < MOST_ERRORS => errors += 1,
                    _ => break,
                }
                agreed += 1;
                // Most misses differ on the failed case, and then the others need not be found.
                if cases.len() == 1 {
                    cases.extend(self.cases_of(task));
                }
            }
            if agreed == cases.len() {
                return Some(Output::Markdown(remarks_of(miss)));
            }
        }
        plain_cause(&cases[0], results[0].as_ref()?, feedback).map(|cause| Output::Markdown(cause.into()))
    }

    /// A check stops at the first failure, so the solution takes it to find the rest.
    fn cases_of(&mut self, task: &Task) -> Vec<Case> {
        let (solver, failed) =
            (RefCell::new(self.teacher.duplicate(self.valve.clone())), self.checker.case.take());
        self.learner.swap(&solver);
        task.check.iter().for_each(|check| drop(self.run_check(check, &Dynamic::UNIT)));
        self.learner.swap(&solver);
        self.checker.case.replace(failed);
        let all = self.checker.answered.take();
        let stride = all.len().div_ceil(MOST_CASES).max(1);
        all.into_iter().step_by(stride).collect()
    }
}
