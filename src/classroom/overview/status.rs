//! Where each student stands on each task, and which tasks stop the most.

use super::{Learner, Overview, Task};
use crate::classroom::lesson::progress::{Outcome, TaskRecord};

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Passed,
    Shown,
    Skipped,
    Stuck,
    NotTried,
}

impl Status {
    pub fn of(record: Option<&TaskRecord>) -> Self {
        match record.map(|record| (record.outcome, record)) {
            Some((Some(Outcome::Passed), _)) => Self::Passed,
            Some((Some(Outcome::PassedAfterSolution), _)) => Self::Shown,
            Some((Some(Outcome::Skipped), _)) => Self::Skipped,
            Some((None, record)) if *record != TaskRecord::default() => Self::Stuck,
            _ => Self::NotTried,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Shown => "passed after the solution",
            Self::Skipped => "skipped",
            Self::Stuck => "stuck",
            Self::NotTried => "not tried",
        }
    }
}

/// They began it, and did not pass it by themselves.
fn is_stopped_by(learner: &Learner, task: &Task) -> bool {
    !matches!(Status::of(learner.record(task)), Status::Passed | Status::NotTried)
}

impl Overview {
    /// The lesson that was open last, and the task of it that they have got to.
    pub(super) fn place_of(&self, learner: &Learner) -> [String; 2] {
        let Some(progress) = &learner.progress else { return ["nothing handed in".into(), String::new()] };
        let tasks: Vec<&Task> =
            self.tasks.iter().filter(|task| progress.last.as_ref() == Some(&task.lesson)).collect();
        let Some(first) = tasks.first() else { return ["not started".into(), String::new()] };
        let is_open = |task: &&&Task| learner.record(task).is_none_or(|record| record.outcome.is_none());
        [first.title.clone(), tasks.iter().find(is_open).map_or("(the end)".into(), |task| task.name.clone())]
    }

    /// With the students that each has stopped, the most first.
    pub(super) fn hardest(&self) -> Vec<(&Task, Vec<(&Learner, &TaskRecord)>)> {
        let stopped = |task| {
            let learners = self.learners.iter().filter(|learner| is_stopped_by(learner, task));
            (task, Vec::from_iter(learners.filter_map(|learner| Some((learner, learner.record(task)?)))))
        };
        let mut tasks: Vec<_> =
            self.tasks.iter().map(stopped).filter(|(_, learners)| !learners.is_empty()).collect();
        tasks.sort_by_key(|(_, learners)| std::cmp::Reverse(learners.len()));
        tasks
    }
}
