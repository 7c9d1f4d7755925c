//! Reads what one student handed in from the lessons.

use crate::base::limits::MEGABYTE;
use crate::base::text::{self, cause};
use crate::classroom::intake::Item;
use crate::classroom::lesson::progress::{Cover, Outline, Progress, TaskRecord, Unreadable};
use crate::classroom::lesson::report::{NOT_TRIED, OUTCOMES, TITLE};

const LARGEST: u64 = 16 * MEGABYTE as u64;
/// Stands for an answer that a report shows, but that cannot be told from the next question.
const SEE_REPORT: &str = "(see the report)";

/// A report in words does not name its tasks, and one from the first release lacks these.
const ADDED_TASKS: [&str; 8] = [
    "first-mistake",
    "both-sides",
    "count-with-bits",
    "bit-row",
    "cache",
    "and-gate",
    "or-gate",
    "half-adder",
];

pub struct HandIn {
    pub progress: Progress,
    pub cover: Cover,
}

/// Without the marks of Markdown round it.
fn bare(line: &str) -> &str {
    line.trim().trim_matches(['#', '*', ' '])
}

/// A prediction is stored as the code that it stands for.
fn as_typed(answer: &str) -> &str {
    let value = answer.strip_prefix("let answer = ").and_then(|rest| rest.strip_suffix(';'));
    value.filter(|value| !value.contains([';', '\n'])).unwrap_or(answer)
}

fn field(text: &str, label: &str) -> String {
    text.lines().take(12).find_map(|line| line.trim().strip_prefix(label)).unwrap_or_default().trim().into()
}

/// The task under a heading such as "Task 2 of 6: predict", unless the lesson had other tasks then.
fn task_under<'a>(heading: &str, outline: &'a Outline) -> Option<&'a String> {
    let (number, count) = heading.strip_prefix("Task ")?.split(':').next()?.split_once(" of ")?;
    let (number, count) = (number.parse::<usize>().ok()?, count.parse::<usize>().ok()?);
    let is_current = count == outline.tasks.len();
    let tasks: Vec<&String> =
        outline.tasks.iter().filter(|name| is_current || !ADDED_TASKS.contains(&name.as_str())).collect();
    tasks.get(number.checked_sub(1)?).copied().filter(|_| tasks.len() == count)
}

/// From the words of a report that has no progress attached: one in text or Markdown, or a printed one.
/// Each lesson's title is followed by each task's heading, and a line for its outcome.
fn from_words(text: &str, course: &[Outline]) -> Progress {
    let (mut progress, mut lesson, mut task) = (Progress::default(), None, None);
    for line in text.lines().map(bare) {
        if let Some(outline) = course.iter().find(|outline| outline.title == line) {
            (lesson, task) = (Some(outline), None);
            progress.last = Some(outline.key.clone());
        }
        task = lesson.and_then(|outline| task_under(line, outline)).or(task);
        let words = line.strip_suffix('.').unwrap_or_default();
        let outcome = OUTCOMES.iter().find(|(name, _)| *name == words).map(|(_, outcome)| *outcome);
        if let Some(outline) = lesson.filter(|_| outcome.is_some() || words == NOT_TRIED) {
            let record = progress.lessons.entry(outline.key.clone()).or_default();
            if let Some((name, outcome)) = task.take().zip(outcome) {
                let answer = if outcome.is_none() { SEE_REPORT } else { "" };
                record.tasks.insert(
                    name.clone(),
                    TaskRecord { outcome, answer: answer.into(), ..TaskRecord::default() },
                );
            }
        }
    }
    progress
}

impl HandIn {
    pub fn read(item: &Item, course: &[Outline]) -> Result<Self, String> {
        let raw = text::decode(item.read(LARGEST)?, LARGEST).unwrap_or_default();
        let attached = Progress::read_with_cover(&raw);
        let words = match &attached {
            Ok((_, cover)) if !cover.date.is_empty() => String::new(),
            _ => item.document()?.text,
        };
        let (mut progress, mut cover) = match attached {
            Ok(both) => both,
            Err(why @ Unreadable::Newer) => return Err(cause(why)),
            Err(_) if words.lines().take(8).any(|line| bare(line) == TITLE) => {
                (from_words(&words, course), Cover::default())
            }
            Err(_) => return Err("it is no report from the lessons, and no progress.json".into()),
        };
        if cover.date.is_empty() {
            (cover.name, cover.date) = (field(&words, "Name:"), field(&words, "Date:"));
        }
        for record in progress.lessons.values_mut().flat_map(|lesson| lesson.tasks.values_mut()) {
            record.answer = as_typed(&record.answer).into();
        }
        Ok(Self { progress, cover })
    }
}
