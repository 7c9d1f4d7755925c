//! A whole lesson from top to bottom, with nobody at the keyboard: its answer key, or a worksheet.

use std::rc::Rc;

use super::{Lesson, Step, Task, TaskKind, Verdict, Walk, fault};
use crate::script::{Console, Failure, Output};
use crate::show::{Screen, uncolored};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edition {
    AnswerKey,
    /// With no hints, solutions or reveals.
    Worksheet,
}

pub fn present(lesson: &Lesson, edition: Edition, console: &Rc<dyn Console>) -> Result<(), Failure> {
    console.show(Output::Markdown(match edition {
        Edition::AnswerKey => "**Answer key**".into(),
        Edition::Worksheet => format!("Name: {}  Date: {}", r"\_".repeat(24), r"\_".repeat(10)),
    }))?;
    let mut walk = Walk::unattended(Rc::clone(console));
    for step in &lesson.steps {
        let task = match step {
            Step::Page(cells) => {
                walk.show(cells)?;
                continue;
            }
            Step::Task(task) => task,
        };
        console.show(Output::Markdown(lesson.question(task)))?;
        if let Some(starter) = &task.starter {
            console.show(Output::Code(starter.code().to_owned()))?;
        }
        if edition == Edition::Worksheet {
            console.show(Output::AnswerSpace(if task.kind == TaskKind::Predict { 1 } else { 6 }))?;
            walk.pass_over(step)?;
            continue;
        }
        walk.begin(task)?;
        solution(task, &walk).into_iter().try_for_each(|output| console.show(output))?;
        if let Verdict::Fail(feedback) = walk.try_solution(task)? {
            return Err(fault(
                task.solution(),
                format!("the solution of `{}` does not pass its check\n{}", task.name, explained(&feedback)),
            )
            .into());
        }
        walk.show(&task.reveal)?;
    }
    Ok(())
}

/// The solution of the task that `walk` has begun.
pub fn solution(task: &Task, walk: &Walk) -> Vec<Output> {
    match task.kind {
        TaskKind::Predict => vec![Output::Markdown(format!("**Answer:** {}", shown_prediction(walk)))],
        _ => vec![
            Output::Markdown("**One solution:**".into()),
            Output::Code(task.solution().code().to_owned()),
        ],
    }
}

/// The right prediction, as a learner would type it.
pub fn shown_prediction(walk: &Walk) -> String {
    match walk.right_answer().as_bool() {
        Ok(truth) => if truth { "yes" } else { "no" }.into(),
        Err(_) => walk.right_answer().to_string(),
    }
}

/// Feedback as plain text, to quote in an error.
pub fn explained(feedback: &[Output]) -> String {
    let text =
        feedback.iter().filter_map(|output| output.render(Screen::PIPE).ok()).collect::<Vec<_>>().join("\n");
    format!("The learner would be told:\n{}", textwrap::indent(&uncolored(&text), "  "))
}
