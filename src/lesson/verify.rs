//! Proves a lesson: every task has a hint, fails when unsolved, and passes with its solution.

use std::rc::Rc;

use super::{Lesson, Step, Task, Verdict, Walk, fault};
use crate::notebook::Cell;
use crate::render::{Screen, uncolored};
use crate::script::console::Recording;
use crate::script::{Diagnostic, Failure, Output};

/// Feedback as plain text, to quote in an error.
pub fn explained(feedback: &[Output]) -> String {
    let text =
        feedback.iter().filter_map(|output| output.render(Screen::PIPE).ok()).collect::<Vec<_>>().join("\n");
    format!("The learner would be told:\n{}", textwrap::indent(&uncolored(&text), "  "))
}

/// Everything that is wrong with the lesson, warnings included.
pub fn verify(lesson: &Lesson) -> Result<Vec<Diagnostic>, Failure> {
    let console = Rc::new(Recording::default());
    let (mut walk, mut faults) = (Walk::unattended(console.clone()), Vec::new());
    if lesson.tasks().next().is_none() {
        faults.push(Diagnostic::error(
            "this lesson has no tasks\n\
             Add a cell that starts with // %% [predict] name, [build] name or [write] name.",
        ));
    }
    for step in &lesson.steps {
        match step {
            Step::Page(cells) => walk.show(cells)?,
            Step::Task(task) => {
                verify_task(task, &mut walk, &mut faults)?;
                walk.show(&task.reveal)?;
            }
        }
    }
    faults.extend(
        console
            .take()
            .into_iter()
            .filter_map(|output| if let Output::Diagnostic(warning) = output { Some(warning) } else { None }),
    );
    Ok(faults)
}

fn verify_task(task: &Task, walk: &mut Walk, faults: &mut Vec<Diagnostic>) -> Result<(), Failure> {
    let name = &task.name;
    if task.hints.iter().all(String::is_empty) {
        faults.push(fault(
            &task.question,
            format!("the task `{name}` has no hint\nAdd a cell that starts with // %% [hint]"),
        ));
    }
    walk.begin(task)?;
    if matches!(walk.quietly(|walk| walk.check(task))?, Verdict::Pass) {
        faults.push(fault(
            &task.question,
            format!(
                "the task `{name}` passes before it has been answered\n\
                 Make its check call require or expect on the answer."
            ),
        ));
    }
    let starter = task.starter.iter().map(|cell| (cell, false, "starter"));
    let samples = task.samples.iter().map(|(cell, passes)| (cell, *passes, "sample answer"));
    for (cell, should_pass, what) in starter.chain(samples).chain([(task.solution(), true, "solution")]) {
        faults.extend(
            misjudged(task, walk, cell, should_pass)?
                .map(|problem| fault(cell, format!("this {what} of `{name}` {problem}"))),
        );
    }
    // A check that takes anything at all would still fail while there is nothing to check.
    if task.function().is_none() && !accepts_only_some(task, walk)? {
        faults.push(fault(
            &task.question,
            format!(
                "the task `{name}` accepts any answer\n\
                 Make its check call require or expect_equal on the answer."
            ),
        ));
    }
    Ok(())
}

fn misjudged(
    task: &Task,
    walk: &mut Walk,
    answer: &Cell,
    should_pass: bool,
) -> Result<Option<String>, Failure> {
    walk.begin(task)?;
    Ok(match (walk.try_answer(task, answer), should_pass) {
        (Ok(Verdict::Pass), true) | (Ok(Verdict::Fail(_)), false) => None,
        (Ok(Verdict::Pass), false) => Some("passes, but should not\nMake the check stricter.".into()),
        (Ok(Verdict::Fail(feedback)), true) => Some(format!("does not pass\n{}", explained(&feedback))),
        (Err(Failure::Error(error)), _) => Some(format!("does not run: {}", error.summary())),
        (Err(other), _) => return Err(other),
    })
}

fn accepts_only_some(task: &Task, walk: &mut Walk) -> Result<bool, Failure> {
    walk.learner
        .borrow_mut()
        .define(super::answer::VARIABLE, rhai::Dynamic::from(crate::grid::Grid::plane()));
    Ok(matches!(walk.quietly(|walk| walk.check(task))?, Verdict::Fail(_)))
}
