use super::*;
use crate::base::files;
use crate::classroom::intake::archive::zipped;
use crate::classroom::lesson::progress::{Cover, Outcome};
use crate::show::{Screen, uncolored};

fn hand_in(name: &str, lesson: &str, task: &str, record: TaskRecord) -> String {
    let mut progress = Progress::default();
    progress.last = Some(lesson.into());
    progress.lessons.entry(lesson.into()).or_default().tasks.insert(task.into(), record);
    progress.as_attachment(&Cover { name: name.into(), date: "2026-01-15".into(), outlines: Vec::new() })
}

fn overview(sent: &[(&str, String)], roster: Option<&str>) -> Overview {
    files::write("all.zip".as_ref(), zipped(sent.iter().cloned())).unwrap();
    Overview::of(&Intake::of(&["all.zip".into()]).unwrap(), roster.map(|text| Roster::read(text).unwrap()))
        .unwrap()
}

#[test]
fn it_shows_who_is_stuck_on_what_and_who_guessed() {
    let tried = |outcome, attempts, answer: &str| TaskRecord {
        outcome,
        attempts,
        hints: 1,
        answer: answer.into(),
        saw_solution: false,
    };
    let sent = [
        ("a.html", hand_in("Ann Lee", "first-steps", "glider-returns", tried(Some(Outcome::Passed), 4, "4"))),
        ("b.html", hand_in("chen, bo", "first-steps", "glider-returns", tried(None, 2, "=<b>\x1b[2J"))),
        ("c.html", hand_in("Nobody Known", "file:mine", "own", tried(None, 1, "1"))),
        ("notes.txt", "hello".into()),
    ];
    let overview = overview(&sent, Some("Ann Lee\nBo Chen\nCy Dee"));
    let text = uncolored(&overview.to_text(Screen::PIPE))
        .split(' ')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    for part in [
        " 1 0 0 4 1 1\nBo Chen 1. First steps glider-returns 0 0 0 2 1 0\nCy Dee nothing handed in\n",
        "glider-returns: stopped 1 of the 2 who began it\n Bo Chen (stuck, 2 tries, 1 hint)\n =<b>\\u{1b}[2J",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(overview.strays.len() == 2 && !overview.to_html().contains("=<b>"));
    assert_eq!(overview.rows().last().unwrap()[5], "missing");
}

#[test]
fn a_pass_after_the_solution_is_not_a_guess_too() {
    let record =
        TaskRecord { outcome: Some(Outcome::PassedAfterSolution), attempts: 9, ..TaskRecord::default() };
    let overview = overview(&[("a.html", hand_in("Ann Lee", "first-steps", "glider-returns", record))], None);
    let text = uncolored(&overview.to_text(Screen::PIPE)).split_whitespace().collect::<Vec<_>>().join(" ");
    // Passed, shown, skipped, tries, hints and guessed.
    assert!(text.contains(" 1 1 0 9 0 0 "), "{text}");
}

#[test]
fn without_a_roster_a_shared_accounts_name_joins_no_two_students() {
    let signed = |name| hand_in(name, "file:mine", "own", TaskRecord::default());
    let sent = [("x.html", signed("lab")), ("y.html", signed("lab")), ("z/my-work.html", signed("Ann Lee"))];
    assert!(overview(&sent, None).learners.iter().map(|learner| &learner.name).eq(["Ann Lee", "x", "y"]));
}

#[test]
fn a_version_1_file_shows_its_answers_and_claims_no_counts() {
    let rows = overview(
        &[("ann/progress.json", include_str!("../../../tests/data/progress-version-1.json").into())],
        None,
    )
    .rows();
    let next = rows.iter().find(|row| row[4] == "next").unwrap();
    assert_eq!(
        next[..],
        [
            "ann",
            "",
            "",
            "2. The rules",
            "next",
            "passed after the solution",
            "",
            "",
            "fn next(alive, n) { 0 }"
        ]
    );
}
