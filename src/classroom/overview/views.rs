//! The class's progress as text and as CSV.

use colored::Colorize;

use super::status::Status;
use super::{Learner, Overview, Task};
use crate::base::text::{counted, harmless, one_line, shortened};
use crate::classroom::lesson::progress::{MANY_TRIES, TaskRecord};
use crate::show::table::Table;
use crate::show::{Screen, wrap};

const COLUMNS: [&str; 9] =
    ["student", "id", "date", "lesson", "task", "outcome", "attempts", "hints", "last_answer"];
const TASKS_IN_TEXT: usize = 5;
const ANSWERS_IN_TEXT: usize = 5;

/// Whether a text is what `rows` gave.
pub fn is_progress_table(text: &str) -> bool {
    text.lines().next() == Some(&COLUMNS.join(","))
}

/// An old progress file, or a report in text, has answers but no count of them.
fn is_counted(record: &TaskRecord) -> bool {
    record.attempts > 0 || record.answer.is_empty() && !record.is_passed()
}

pub(super) fn effort(record: &TaskRecord) -> String {
    let tries = if record.attempts == 1 { "1 try".into() } else { format!("{} tries", record.attempts) };
    let counts = if is_counted(record) {
        format!(", {tries}, {}", counted(record.hints.into(), "hint"))
    } else {
        String::new()
    };
    format!("{}{counts}", Status::of(Some(record)).words())
}

impl Overview {
    pub(super) fn learners_table(&self) -> Table {
        let row = |learner: &Learner| {
            let records = || self.tasks.iter().filter_map(|task| learner.record(task));
            let has_counts = records().any(|record| record.attempts > 0 || record.hints > 0);
            let count =
                |is_known: bool, count: usize| if is_known { count.to_string() } else { String::new() };
            let with = |status| records().filter(|record| Status::of(Some(record)) == status).count();
            let is_there = learner.progress.is_some();
            let counts = [
                count(is_there, self.tasks.iter().filter(|task| learner.has_passed(task)).count()),
                count(is_there, with(Status::Shown)),
                count(is_there, with(Status::Skipped)),
                count(has_counts, records().map(|record| record.attempts as usize).sum()),
                count(has_counts, records().map(|record| record.hints as usize).sum()),
                count(has_counts, self.tasks.iter().filter(|task| learner.may_have_guessed(task)).count()),
            ];
            [shortened(&learner.name, 40)].into_iter().chain(self.place_of(learner)).chain(counts).collect()
        };
        let headings =
            ["student", "lesson", "at task", "passed", "shown", "skipped", "tries", "hints", "guessed?"];
        Table::of(&headings, self.learners.iter().map(row))
    }

    pub(super) fn legend() -> String {
        format!(
            "shown: passed after seeing the solution. guessed?: predictions that took {MANY_TRIES} tries or more."
        )
    }

    pub(super) fn heading_of(&self, task: &Task, stopped: usize) -> String {
        let began = self
            .learners
            .iter()
            .filter(|learner| Status::of(learner.record(task)) != Status::NotTried)
            .count();
        format!("{}, {}: stopped {stopped} of the {began} who began it", task.title, task.name)
    }

    pub fn summary(&self) -> String {
        let missing = self.learners.iter().filter(|learner| learner.progress.is_none()).count();
        let rest = if missing > 0 { format!(", of whom {missing} handed nothing in") } else { String::new() };
        format!("{}{rest}", counted(self.learners.len() as u64, "student"))
    }

    pub fn to_text(&self, screen: Screen) -> String {
        let mut lines = vec![
            self.learners_table().to_text(screen),
            wrap(&Self::legend(), screen.width, "", "").dimmed().to_string(),
        ];
        let hardest = self.hardest();
        lines.push(format!(
            "\n{}",
            if hardest.is_empty() {
                "No task has stopped anybody."
            } else {
                "The tasks that stop the most students, and their last answers"
            }
            .bold()
        ));
        for (task, learners) in hardest.iter().take(TASKS_IN_TEXT) {
            lines.push(format!("\n{}", one_line(&self.heading_of(task, learners.len()))));
            for (learner, record) in learners.iter().take(ANSWERS_IN_TEXT) {
                lines.push(format!("  {} ({})", one_line(&learner.name), effort(record)));
                let answer = harmless(&record.answer).split_whitespace().collect::<Vec<_>>().join(" ");
                lines.extend(
                    (!answer.is_empty())
                        .then(|| format!("    {}", shortened(&answer, screen.width.max(40) - 8))),
                );
            }
            lines.extend(
                learners
                    .len()
                    .checked_sub(ANSWERS_IN_TEXT)
                    .filter(|more| *more > 0)
                    .map(|more| format!("  and {more} more")),
            );
        }
        lines.join("\n")
    }

    /// One for each student and task, under a row of headings.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let mut rows = vec![COLUMNS.map(String::from).to_vec()];
        for learner in &self.learners {
            let row = |fields: [&str; 6]| {
                [&*learner.name, &learner.id, &learner.date]
                    .into_iter()
                    .chain(fields)
                    .map(String::from)
                    .collect()
            };
            if learner.progress.is_none() || self.tasks.is_empty() {
                rows.push(row([
                    "",
                    "",
                    if learner.progress.is_none() { "missing" } else { "not tried" },
                    "",
                    "",
                    "",
                ]));
                continue;
            }
            for task in &self.tasks {
                let record = learner.record(task).cloned().unwrap_or_default();
                let [attempts, hints] = [record.attempts, record.hints]
                    .map(|count| if is_counted(&record) { count.to_string() } else { String::new() });
                rows.push(row([
                    &task.title,
                    &task.name,
                    Status::of(Some(&record)).words(),
                    &attempts,
                    &hints,
                    &record.answer,
                ]));
            }
        }
        rows
    }
}
