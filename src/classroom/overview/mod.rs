//! A class's progress through the lessons, from its hand-ins.

mod hand_in;
mod page;
mod status;
#[cfg(test)]
mod tests;
mod views;

pub use views::is_progress_table;

use super::intake::{Intake, Item};
use super::lesson::progress::{Outline, Progress, TaskRecord};
use super::lesson::{TaskKind, catalogue, report};
use super::roster::{Inside, Owner, Roster};
use crate::base::limits;
use crate::base::text::one_line;
use crate::script::{Diagnostic, Failure};
use hand_in::HandIn;

struct Learner {
    name: String,
    id: String,
    /// There is none if they handed nothing in.
    progress: Option<Progress>,
    date: String,
}

struct Task {
    lesson: String,
    /// Its lesson's number and title.
    title: String,
    name: String,
    /// Only a built-in lesson's is known.
    question: Option<String>,
    is_prediction: bool,
}

pub struct Overview {
    learners: Vec<Learner>,
    /// Of every lesson that somebody has begun, in order.
    tasks: Vec<Task>,
    /// Each file that was not used, and why.
    pub strays: Vec<String>,
}

impl Learner {
    fn record(&self, task: &Task) -> Option<&TaskRecord> {
        self.progress.as_ref()?.lessons.get(&task.lesson)?.tasks.get(&task.name)
    }

    fn has_passed(&self, task: &Task) -> bool {
        self.record(task).is_some_and(TaskRecord::is_passed)
    }

    fn may_have_guessed(&self, task: &Task) -> bool {
        task.is_prediction && self.record(task).is_some_and(TaskRecord::took_many_tries)
    }
}

/// Those of a teacher's own lessons come from the hand-ins, which never lead to a file being opened.
fn tasks_of(hand_ins: &[(&Item, HandIn)]) -> Vec<Task> {
    let (mut tasks, course) = (Vec::new(), catalogue::built_in());
    let begun = || hand_ins.iter().flat_map(|(_, hand_in)| &hand_in.progress.lessons);
    for listing in course.iter().filter(|listing| begun().any(|(key, _)| *key == listing.key)) {
        tasks.extend(listing.lesson.tasks().map(|task| Task {
            lesson: listing.key.clone(),
            title: format!("{}. {}", listing.number.unwrap_or(0), listing.lesson.title),
            name: task.name.clone(),
            question: Some(listing.lesson.question(task)),
            is_prediction: task.kind == TaskKind::Predict,
        }));
    }
    let stated = hand_ins.iter().flat_map(|(_, hand_in)| hand_in.cover.outlines.iter().cloned());
    let seen = begun().map(|(key, record)| Outline {
        key: key.clone(),
        title: key.trim_start_matches("file:").into(),
        tasks: record.tasks.keys().cloned().collect(),
    });
    let mut known: std::collections::BTreeSet<_> =
        tasks.iter().map(|task| (task.lesson.clone(), task.name.clone())).collect();
    for Outline { key, title, tasks: names } in
        stated.chain(seen).filter(|outline| course.iter().all(|listing| listing.key != outline.key))
    {
        let title = tasks.iter().rfind(|task| task.lesson == key).map_or(title, |task| task.title.clone());
        for name in names.into_iter().filter(|name| known.insert((key.clone(), name.clone()))) {
            tasks.push(Task {
                lesson: key.clone(),
                title: title.clone(),
                name,
                question: None,
                is_prediction: false,
            });
        }
    }
    tasks
}

impl Overview {
    pub fn of(intake: &Intake, roster: Option<Roster>) -> Result<Self, Failure> {
        let course: Vec<Outline> = catalogue::built_in().iter().map(report::outline).collect();
        let (mut hand_ins, mut strays) = (Vec::new(), Vec::new());
        let stray =
            |item: &Item, why: &str| one_line(&format!("{}: {why}", item.origin.path.to_string_lossy()));
        for item in &intake.items {
            limits::check()?;
            match HandIn::read(item, &course) {
                Ok(hand_in) => hand_ins.push((item, hand_in)),
                Err(why) => strays.push(stray(item, &why)),
            }
        }
        if hand_ins.is_empty() {
            let files: String = strays.iter().take(5).map(|stray| format!("{stray}\n")).collect();
            let advice =
                "A student makes one with Hand in on the page, or with `life learn --report my-work.html`.";
            return Err(Diagnostic::error(format!(
                "there are no hand-ins from the lessons there\n{files}{advice}"
            ))
            .into());
        }
        hand_ins.sort_by(|(_, one), (_, other)| one.cover.date.cmp(&other.cover.date));
        let (tasks, items) = (tasks_of(&hand_ins), Vec::from_iter(hand_ins.iter().map(|(item, _)| *item)));
        let names: std::collections::BTreeMap<_, _> =
            hand_ins.iter().map(|(item, hand_in)| (item.place(), &hand_in.cover.name)).collect();
        let inside =
            |item: &Item| Inside { text: format!("Name: {}", names[item.place()]), owner_of_board: None };
        let is_listed = roster.is_some();
        let (roster, owners) = match roster {
            Some(roster) => {
                let owners = roster.owners(&items, inside);
                (roster, owners)
            }
            None => Roster::behind(&items),
        };
        let learner = |student: &super::roster::Student| Learner {
            name: student.name.clone(),
            id: student.id().into(),
            progress: None,
            date: String::new(),
        };
        let mut learners: Vec<Learner> = roster.students.iter().map(learner).collect();
        let mut signed = vec![String::new(); learners.len()];
        for ((item, HandIn { progress, cover }), owner) in hand_ins.into_iter().zip(owners) {
            match owner {
                Owner::Student(student, _) => {
                    learners[student].progress.get_or_insert_default().absorb(progress);
                    (learners[student].date, signed[student]) = (cover.date, cover.name);
                }
                Owner::Unknown(possible) => strays.push(stray(item, &roster.doubt(&possible))),
            }
        }
        if !is_listed {
            // A file is mostly called my-work, but several may be signed with a shared account's name.
            let is_own =
                |name: &&String| !name.is_empty() && signed.iter().filter(|other| other == name).count() == 1;
            for (learner, name) in learners.iter_mut().zip(&signed).filter(|(_, name)| is_own(name)) {
                learner.name.clone_from(name);
            }
            learners.sort_by_key(|learner| learner.name.to_lowercase());
        }
        Ok(Self { learners, tasks, strays })
    }
}
