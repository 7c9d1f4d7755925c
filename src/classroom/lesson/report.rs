//! A learner's progress: as a list for themselves, and as a page to hand in.

use super::catalogue::{self, Listing};
use super::progress::{Cover, Outcome, Outline, ProgressFile};
use crate::base::host;
use crate::base::limits::Stop;
use crate::base::text::name_of;
use crate::classroom::notebook::export;
use crate::script::Output;

pub const TITLE: &str = "Life lessons: progress report";

pub const OUTCOMES: [(&str, Option<Outcome>); 4] = [
    ("Passed", Some(Outcome::Passed)),
    ("Passed after seeing the solution", Some(Outcome::PassedAfterSolution)),
    ("Skipped", Some(Outcome::Skipped)),
    ("Tried, but not yet passed", None),
];
pub const NOT_TRIED: &str = "Not yet tried";

/// The course, then any other lessons that have been opened and can still be found.
pub fn listings(store: &ProgressFile) -> Vec<Listing> {
    let mut listings = catalogue::course();
    let others =
        store.progress.lessons.iter().filter(|(key, _)| listings.iter().all(|listing| listing.key != **key));
    let others: Vec<Listing> = others
        .filter_map(|(key, record)| {
            catalogue::open(&record.address).ok().filter(|listing| listing.key == *key)
        })
        .collect();
    listings.extend(others);
    listings
}

pub fn list(store: &ProgressFile) -> String {
    let listings = listings(store);
    let width = listings.iter().map(|listing| listing.lesson.title.chars().count()).max().unwrap_or(0);
    let line = |Listing { key, number, lesson, .. }: &Listing| {
        let is_current = store.progress.last.as_ref() == Some(key);
        let status = store.progress.lessons.get(key).map_or("not started".into(), |record| {
            format!("{}{}", if record.finished { "done: " } else { "" }, record.tally(lesson))
        });
        let number = number.map_or("-".into(), |number| number.to_string());
        format!("{} {number:>2}  {:width$}  {status}\n", if is_current { '>' } else { ' ' }, lesson.title)
    };
    listings.iter().map(line).collect::<String>()
        + "\n`life learn` goes on where you stopped; `life learn 4` opens lesson 4."
}

/// The page to hand in, which either face can also resume from.
pub fn as_html(store: &ProgressFile, name: &str) -> Result<String, Stop> {
    let own_lessons = listings(store).into_iter().filter(|listing| listing.number.is_none());
    let cover = Cover {
        name: name.into(),
        date: host::get().today(),
        outlines: own_lessons.map(|listing| outline(&listing)).collect(),
    };
    export::Page::new(TITLE, page(store, name))?.to_html(&(store.progress.as_attachment(&cover) + "\n"))
}

pub fn outline(Listing { key, lesson, .. }: &Listing) -> Outline {
    Outline {
        key: key.clone(),
        title: lesson.title.clone(),
        tasks: lesson.tasks().map(|task| task.name.clone()).collect(),
    }
}

/// Every lesson that was begun, with each question and the learner's own answer.
pub fn page(store: &ProgressFile, name: &str) -> Vec<Output> {
    let begun: Vec<Listing> = listings(store)
        .into_iter()
        .filter(|listing| store.progress.lessons.contains_key(&listing.key))
        .collect();
    let row = |listing: &Listing| {
        format!(
            "| {} | {} |\n",
            listing.lesson.title.replace('|', "/"),
            store.record(&listing.key).tally(&listing.lesson)
        )
    };
    let summary = if begun.is_empty() {
        "No lesson has been started yet.".into()
    } else {
        format!("| Lesson | Tasks |\n|---|---|\n{}", begun.iter().map(row).collect::<String>())
    };
    let mut page = vec![
        Output::Markdown(format!("# {TITLE}")),
        Output::Text(format!("Name: {name}\nDate: {}", host::get().today())),
        Output::Markdown(summary),
    ];
    for Listing { key, lesson, .. } in &begun {
        page.push(Output::Markdown(format!("## {}", lesson.title)));
        let records = store.record(key).tasks;
        for task in lesson.tasks() {
            let record = records.get(&task.name).cloned().unwrap_or_default();
            let outcome = match record.outcome {
                None if record.answer.is_empty() => NOT_TRIED,
                outcome => name_of(&outcome, &OUTCOMES),
            };
            let effort = match record.attempts {
                0 => String::new(),
                tries => format!("\n\nAnswers given: {tries}. Hints seen: {}.", record.hints),
            };
            page.push(Output::Markdown(format!("{}\n\n**{outcome}.**{effort}", lesson.question(task))));
            page.extend((!record.answer.is_empty()).then_some(Output::Code(record.answer)));
        }
    }
    page
}
