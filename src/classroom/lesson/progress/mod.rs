//! What a learner has done.

mod file;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Lesson, Task, TaskKind};
use crate::classroom::notebook::export::ATTACHMENT;
pub use file::ProgressFile;

/// Version 1 is the same, but counts no attempts and no hints.
const VERSION: u64 = 2;
/// A prediction that takes this many tries may have been guessed.
pub const MANY_TRIES: u32 = 4;

/// In rising order: a task's outcome never goes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Skipped,
    PassedAfterSolution,
    Passed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TaskRecord {
    pub outcome: Option<Outcome>,
    pub saw_solution: bool,
    /// The code that passed, or until then the latest attempt.
    pub answer: String,
    /// The answers given, up to and including the first that passed.
    #[serde(skip_serializing_if = "is_zero")]
    pub attempts: u32,
    /// How many of the task's hints had been seen by then.
    #[serde(skip_serializing_if = "is_zero")]
    pub hints: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl TaskRecord {
    pub fn is_passed(&self) -> bool {
        self.outcome > Some(Outcome::Skipped)
    }

    /// A pass after the solution is counted as that, and not as a guess too.
    pub fn took_many_tries(&self) -> bool {
        self.outcome == Some(Outcome::Passed) && self.attempts >= MANY_TRIES
    }
}

/// A place in a lesson that survives edits to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The nearest task at or before the place, if there is one.
    pub task: Option<String>,
    pub steps_after: usize,
}

impl Bookmark {
    pub fn at(lesson: &Lesson, step: usize) -> Self {
        let nearest = lesson
            .steps
            .iter()
            .enumerate()
            .take(step + 1)
            .rev()
            .find_map(|(index, step)| Some((index, step.task()?)));
        Self {
            task: nearest.map(|(_, task)| task.name.clone()),
            steps_after: step - nearest.map_or(0, |(index, _)| index),
        }
    }

    /// Never past a task that has since been put in between.
    pub fn step_in(&self, lesson: &Lesson) -> Option<usize> {
        let named = |name: &String| {
            lesson.steps.iter().position(|step| step.task().is_some_and(|task| task.name == *name))
        };
        let start = self.task.as_ref().map_or(Some(0), named)?;
        let first_free = start + usize::from(self.task.is_some());
        let next_task = (first_free..lesson.steps.len()).find(|&index| lesson.steps[index].task().is_some());
        Some(start.saturating_add(self.steps_after).min(next_task.unwrap_or(lesson.steps.len())))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonRecord {
    /// What `catalogue::open` takes.
    pub address: String,
    pub bookmark: Bookmark,
    pub finished: bool,
    pub tasks: BTreeMap<String, TaskRecord>,
}

impl LessonRecord {
    /// How many of the tasks that the lesson has now ended that way.
    pub fn count(&self, lesson: &Lesson, outcome: Outcome) -> usize {
        lesson
            .tasks()
            .filter(|task| self.tasks.get(&task.name).is_some_and(|record| record.outcome == Some(outcome)))
            .count()
    }

    /// Such as "4 of 6 passed (1 after seeing the solution), 1 skipped".
    pub fn tally(&self, lesson: &Lesson) -> String {
        let [skipped, helped, alone] = [Outcome::Skipped, Outcome::PassedAfterSolution, Outcome::Passed]
            .map(|outcome| self.count(lesson, outcome));
        let is_guessed = |task: &&Task| {
            task.kind == TaskKind::Predict
                && self.tasks.get(&task.name).is_some_and(TaskRecord::took_many_tries)
        };
        let remarks = [
            (helped, "after the solution"),
            (lesson.tasks().filter(is_guessed).count(), "after many guesses"),
        ];
        let remarks: Vec<String> = remarks
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, how)| format!("{count} {how}"))
            .collect();
        let helped_part =
            if remarks.is_empty() { String::new() } else { format!(" ({})", remarks.join(", ")) };
        let skipped_part = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
        format!("{} of {} passed{helped_part}{skipped_part}", alone + helped, lesson.tasks().count())
    }
}

/// Whichever version was read, the latest is written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "u64", into = "u64")]
struct Version;

impl From<u64> for Version {
    fn from(_: u64) -> Self {
        Self
    }
}

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: Version,
    /// The key of the lesson that was open last.
    pub last: Option<String>,
    pub lessons: BTreeMap<String, LessonRecord>,
}

/// What a report says besides the progress.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Cover {
    pub name: String,
    pub date: String,
    /// Of the lessons that are not built in, which its reader may not have.
    pub outlines: Vec<Outline>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Outline {
    pub key: String,
    pub title: String,
    pub tasks: Vec<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was written by a newer version of life\nOpen it with that version.")]
    Newer,
    #[error(
        "it holds no progress that can be read\nUse a report in HTML that life wrote, or a progress.json."
    )]
    Other,
}

impl Progress {
    /// Adds what was done elsewhere. Of two answers the better is kept, and else `newer`'s, as is its place.
    pub fn absorb(&mut self, newer: Self) {
        self.last = newer.last.or(self.last.take());
        for (key, theirs) in newer.lessons {
            let ours = self.lessons.entry(key).or_default();
            (ours.address, ours.bookmark) = (theirs.address, theirs.bookmark);
            ours.finished |= theirs.finished;
            for (name, theirs) in theirs.tasks {
                let ours = ours.tasks.entry(name).or_default();
                ours.saw_solution |= theirs.saw_solution;
                // One is mostly an earlier copy of the other, so adding them would count twice.
                (ours.attempts, ours.hints) =
                    (ours.attempts.max(theirs.attempts), ours.hints.max(theirs.hints));
                if !theirs.answer.is_empty() && (theirs.outcome >= ours.outcome || !ours.is_passed())
                    || ours.answer.is_empty()
                {
                    ours.answer = theirs.answer;
                }
                ours.outcome = ours.outcome.max(theirs.outcome);
            }
        }
    }

    /// Whether all that `other` has done is here too.
    #[cfg(feature = "terminal")]
    pub fn includes(&self, mut other: Self) -> bool {
        other.absorb(self.clone());
        other == *self
    }

    /// As a comment for a report, which nothing in an answer can end.
    pub fn as_attachment(&self, cover: &Cover) -> String {
        let mut json = serde_json::to_value(self).expect("progress is plain data");
        json["cover"] = serde_json::json!(cover);
        format!("{ATTACHMENT}{} -->", json.to_string().replace('<', "\\u003c").replace('>', "\\u003e"))
    }

    /// From a `progress.json`, or a report that has it attached.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        Self::read_with_cover(text).map(|(progress, _)| progress)
    }

    pub fn read_with_cover(text: &str) -> Result<(Self, Cover), Unreadable> {
        let attached = text.rsplit_once(ATTACHMENT).filter(|_| !text.trim_start().starts_with('{'));
        let json = attached.and_then(|(_, rest)| rest.split(" -->").next()).unwrap_or(text);
        let value: serde_json::Value =
            serde_json::from_str(json.trim_start_matches('\u{feff}')).unwrap_or_default();
        if value["version"].as_u64() > Some(VERSION) {
            return Err(Unreadable::Newer);
        }
        let cover = serde_json::from_value(value["cover"].clone()).unwrap_or_default();
        serde_json::from_value(value).map(|progress| (progress, cover)).map_err(|_| Unreadable::Other)
    }
}

#[cfg(test)]
mod tests;
