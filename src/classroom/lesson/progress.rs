//! What a learner has done, in `progress.json`.
//!
//! Every change locks the file, reads it afresh, and replaces it whole. So two terminals add to each
//! other's work, and a kill leaves either the old file or the new one.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Lesson, Task, TaskKind};
use crate::base::files::{self, FileError, shown};
use crate::base::host::{self, Care};
use crate::base::limits;
use crate::classroom::notebook::export::ATTACHMENT;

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

/// Holds the progress in memory too, so that a lesson runs even where nothing can be saved.
pub struct ProgressFile {
    path: PathBuf,
    pub progress: Progress,
    is_saving: bool,
    warnings: Vec<String>,
}

impl ProgressFile {
    /// Starts from nothing, and writes nothing.
    pub fn unsaved() -> Self {
        Self { path: PathBuf::new(), progress: Progress::default(), is_saving: false, warnings: Vec::new() }
    }

    pub fn open() -> Self {
        let mut store =
            Self { path: host::get().home().join("progress.json"), is_saving: true, ..Self::unsaved() };
        if files::exists(&store.path) {
            // Reading needs the lock only in case the file has to be set aside.
            let _lock = store.lock();
            if let Err(cause) = store.reload() {
                store.stop_saving(&cause);
            }
        }
        store
    }

    /// Each is given out once.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    pub fn record(&self, key: &str) -> LessonRecord {
        self.progress.lessons.get(key).cloned().unwrap_or_default()
    }

    pub fn update(&mut self, change: impl FnOnce(&mut Progress)) {
        let lock = self.is_saving.then(|| self.lock().and_then(|lock| self.reload().map(|()| lock)));
        change(&mut self.progress);
        if let Some(Err(cause)) = lock.map(|lock| lock.and_then(|_held| self.write())) {
            self.stop_saving(&cause);
        }
    }

    fn stop_saving(&mut self, cause: &str) {
        self.is_saving = false;
        let cause = crate::base::text::cause(cause);
        self.warnings.push(format!(
            "your progress will not be saved: {cause}\n\
             The lessons still work. To save, set LIFE_HOME to a folder of your own."
        ));
    }

    /// The lock is a file of its own, because the other is replaced on every save.
    fn lock(&self) -> Result<Box<dyn Any>, String> {
        let path = self.path.with_extension("lock");
        files::make_folder(files::folder_of(&path)).map_err(|error| error.to_string())?;
        host::get().lock(&path).map_err(|error| FileError::Write(path, error).to_string())
    }

    fn reload(&mut self) -> Result<(), String> {
        let bytes = match files::read(&self.path, limits::FILE_BYTES) {
            Err(FileError::Read(_, error)) if error.kind() == ErrorKind::NotFound => return Ok(()),
            result => result.map_err(|error| error.to_string())?,
        };
        let text = crate::base::text::decode(bytes, 0).unwrap_or_default();
        let version =
            serde_json::from_str::<serde_json::Value>(&text).ok().and_then(|value| value["version"].as_u64());
        if version > Some(VERSION) {
            return Err(format!("{} was written by a newer version of life", shown(&self.path)));
        }
        match serde_json::from_str(&text) {
            Ok(progress) => self.progress = progress,
            Err(_) => self.set_aside()?,
        }
        Ok(())
    }

    fn set_aside(&mut self) -> Result<(), String> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.json")));
        let kept = names.find(|path| !files::exists(path)).unwrap_or_default();
        host::get()
            .rename(&self.path, &kept)
            .map_err(|_| format!("{} is damaged, and cannot be moved aside", shown(&self.path)))?;
        self.warnings.push(format!(
            "your progress file was damaged, so a new one is being started\nThe old one is kept as {}",
            shown(&kept)
        ));
        Ok(())
    }

    fn write(&self) -> Result<(), String> {
        let text = serde_json::to_string_pretty(&self.progress).map_err(|error| error.to_string())?;
        files::write_with(&self.path, (text + "\n").as_bytes(), Care::Durable)
            .map_err(|error| error.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pass(store: &mut ProgressFile, task: &str) {
        store.update(|progress| {
            progress.lessons.entry("l".into()).or_default().tasks.entry(task.into()).or_default().outcome =
                Some(Outcome::Passed)
        });
    }

    fn store_as(content: &str) {
        files::make_folder(&host::get().home()).unwrap();
        files::write(&host::get().home().join("progress.json"), content).unwrap();
    }

    #[test]
    fn two_that_are_open_at_once_add_to_each_other() {
        let (mut first, mut second) = (ProgressFile::open(), ProgressFile::open());
        pass(&mut first, "a");
        pass(&mut second, "b");
        pass(&mut first, "c");
        assert!(ProgressFile::open().record("l").tasks.keys().eq(["a", "b", "c"]));
    }

    #[test]
    fn a_damaged_file_is_kept_and_a_newer_one_is_left_alone() {
        let read = |name: &str| files::read_text(&host::get().home().join(name)).unwrap();
        for (content, kept_as, warning) in [
            ("{\"vers", "progress.damaged-1.json", "damaged"),
            ("[]", "progress.damaged-2.json", "damaged"),
            ("{\"version\": 3}", "progress.json", "newer"),
        ] {
            store_as(content);
            let mut store = ProgressFile::open();
            pass(&mut store, "task");
            assert!(
                store.take_warnings()[0].contains(warning) && store.record("l").tasks["task"].is_passed()
            );
            assert_eq!(read(kept_as), content);
        }
    }

    #[test]
    fn a_report_carries_its_progress_and_absorbing_it_loses_no_pass() {
        let with = |task: &str, outcome, answer: &str| {
            let mut progress = Progress::default();
            let record = TaskRecord { outcome, answer: answer.into(), attempts: 3, ..TaskRecord::default() };
            progress.lessons.entry("l".into()).or_default().tasks.insert(task.into(), record);
            progress
        };
        let awkward = with("a", Some(Outcome::Passed), &format!("{ATTACHMENT}x --> y"));
        let mut progress =
            Progress::read(&format!("<html></html>{}<!-- end -->", awkward.as_attachment(&Cover::default())))
                .unwrap();
        assert_eq!(progress, awkward);
        progress.absorb(with("a", None, "a later slip"));
        assert_eq!(progress, awkward);
        progress.absorb(with("b", Some(Outcome::Skipped), ""));
        assert!(progress.lessons["l"].tasks.keys().eq(["a", "b"]));
        assert!(
            ["{\"version\": 3, \"lessons\": {}}", "<html>", ""]
                .iter()
                .all(|text| Progress::read(text).is_err())
        );
    }

    #[test]
    fn a_file_of_each_version_opens_whole() {
        for stored in [
            include_str!("../../../tests/data/progress-version-1.json"),
            include_str!("../../../tests/data/progress-version-2.json"),
        ] {
            store_as(stored);
            let mut expected: serde_json::Value = serde_json::from_str(stored).unwrap();
            expected["version"] = VERSION.into();
            assert_eq!(serde_json::to_value(ProgressFile::open().progress).unwrap(), expected);
        }
    }
}
