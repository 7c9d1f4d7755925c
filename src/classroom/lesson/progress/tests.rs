use super::*;
use crate::base::{files, host};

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
        assert!(store.take_warnings()[0].contains(warning) && store.record("l").tasks["task"].is_passed());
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
        ["{\"version\": 3, \"lessons\": {}}", "<html>", ""].iter().all(|text| Progress::read(text).is_err())
    );
}

#[test]
fn a_file_of_each_version_opens_whole() {
    for stored in [
        include_str!("../../../../tests/data/progress-version-1.json"),
        include_str!("../../../../tests/data/progress-version-2.json"),
    ] {
        store_as(stored);
        let mut expected: serde_json::Value = serde_json::from_str(stored).unwrap();
        expected["version"] = VERSION.into();
        assert_eq!(serde_json::to_value(ProgressFile::open().progress).unwrap(), expected);
    }
}
