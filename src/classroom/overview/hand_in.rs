//! Reads what one student handed in from the lessons.

use crate::base::limits::MEGABYTE;
use crate::base::text::{self, cause};
use crate::classroom::intake::Item;
use crate::classroom::lesson::progress::{Cover, Outline, Progress, TaskRecord};
use crate::classroom::lesson::report::{NOT_TRIED, OUTCOMES, TITLE};

const LARGEST: u64 = 16 * MEGABYTE as u64;
/// Stands for an answer that a report shows, but that cannot be told from the next question.
const SEE_REPORT: &str = "(see the report)";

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

/// From the words of a report that has no progress attached: one in text or Markdown, or a printed one.
/// Each lesson's title is followed by a line for the outcome of each task.
fn from_words(text: &str, course: &[Outline]) -> Progress {
    let (mut progress, mut lesson, mut task) = (Progress::default(), None, 0);
    for line in text.lines().map(bare) {
        if let Some(outline) = course.iter().find(|outline| outline.title == line) {
            (lesson, task) = (Some(outline), 0);
            progress.last = Some(outline.key.clone());
        }
        let words = line.strip_suffix('.').unwrap_or_default();
        let outcome = OUTCOMES.iter().find(|(name, _)| *name == words).map(|(_, outcome)| *outcome);
        if let Some(outline) = lesson.filter(|_| outcome.is_some() || words == NOT_TRIED) {
            let record = progress.lessons.entry(outline.key.clone()).or_default();
            if let Some((name, outcome)) = outline.tasks.get(task).zip(outcome) {
                let answer = if outcome.is_none() { SEE_REPORT } else { "" };
                record.tasks.insert(
                    name.clone(),
                    TaskRecord { outcome, answer: answer.into(), ..TaskRecord::default() },
                );
            }
            task += 1;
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
            Err(why) if why.contains("newer") => return Err(cause(why)),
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
