//! The course with no face: actions go in, and the events that come out are compared.

use std::cell::RefCell;

use super::verify::verify;
use super::*;
use crate::base::files;
use crate::base::limits::Stop;
use crate::classroom::face::{AnswerForm, Face};
use crate::classroom::lesson::Verdict;
use crate::classroom::lesson::progress::Outcome;

const LESSON: &str = r#"
// %% [markdown]
// # Trial
// %%
let row = parse("OOO");
// %% [predict] count
// How many cells?
// %% [hint]
// Count.
// %% [hint]
// Count again.
// %% [solution]
row.population
// %% [explanation]
// Three it is.
// %% [write] double
// Write `double`.
// %% [hint]
// Times two.
// %% [solution]
fn double(n) { n * 2 }
// %% [check]
expect("double", [4], 8);
// %% [build] block
// Draw a block.
// %% [hint]
// Two by two.
// %% [solution]
let answer = parse("OO\nOO");
// %% [check]
expect_equal(answer, parse("OO\nOO"), "That is no block.");
"#;

#[derive(Default)]
struct Keyboard(RefCell<Vec<Event>>);

impl Face for Keyboard {
    fn receive(&self, event: Event) -> Result<(), Stop> {
        self.0.borrow_mut().push(event);
        Ok(())
    }

    fn is_attended(&self) -> bool {
        true
    }

    fn takes_offers(&self) -> bool {
        true
    }
}

struct Learner {
    course: Course,
    face: Rc<Keyboard>,
}

fn listing(text: &str) -> Listing {
    files::write("trial.rhai".as_ref(), text).unwrap();
    catalogue::open("trial.rhai").unwrap()
}

impl Learner {
    fn sit_down() -> Self {
        Self::taking(listing(LESSON))
    }

    fn taking(listing: Listing) -> Self {
        let face = Rc::new(Keyboard::default());
        let mut course = Course::new(Prompt::new(face.clone()), ProgressFile::open(), listing);
        assert_eq!(course.start(), Continue(()));
        Self { course, face }
    }

    /// The events of the last input.
    fn enter(&mut self, inputs: &[&str]) -> Vec<Event> {
        for input in inputs {
            self.face.0.take();
            assert_eq!(self.course.act(Action::Enter((*input).into())), Continue(()));
        }
        self.face.0.take()
    }

    fn advice_after(&mut self, inputs: &[&str]) -> Option<Advice> {
        self.enter(inputs)
            .pop()
            .and_then(|last| if let Event::Advice(advice, _) = last { Some(advice) } else { None })
    }

    fn outcome(&self, task: &str) -> Option<Outcome> {
        ProgressFile::open().record("file:trial").tasks.get(task)?.outcome
    }

    fn offer(&self) -> Option<&str> {
        self.course.prompt.offer.as_ref().map(|offer| offer.text.as_str())
    }
}

fn says(events: &[Event], words: &str) -> bool {
    events.iter().any(|event| matches!(event, Event::Reading(Output::Markdown(text)) if text.contains(words)))
}

#[test]
fn attempts_and_hints_are_counted_until_the_first_pass() {
    let mut learner = Learner::sit_down();
    learner.enter(&["", "1", ":hint", "2", "3", "4", ":hint", "", "fn double(n) { n ** }"]);
    let tasks = ProgressFile::open().record("file:trial").tasks;
    assert_eq!([tasks["count"].attempts, tasks["count"].hints, tasks["double"].attempts], [3, 1, 1]);
    assert_eq!(tasks["double"].answer, "fn double(n) { n ** }");
}

#[test]
fn an_open_task_holds_the_learner_until_it_is_passed() {
    let mut learner = Learner::sit_down();
    assert_eq!(learner.advice_after(&[""]), Some(Advice::Answer(AnswerForm::Prediction)));
    assert_eq!(learner.advice_after(&[""]), Some(Advice::StillOpen));
    assert_eq!(learner.advice_after(&["4"]), Some(Advice::TryAgain));
    assert_eq!(learner.advice_after(&["5", "6"]), Some(Advice::GetHelp));
    assert!(learner.course.awaits_answer() && learner.outcome("count").is_none());

    let events = learner.enter(&["three"]);
    assert!(
        matches!(events[0], Event::Verdict(TaskKind::Predict, Verdict::Pass)) && says(&events, "Three it is")
    );
    assert_eq!(learner.advice_after(&["4"]), Some(Advice::PassStands));
    assert_eq!(learner.outcome("count"), Some(Outcome::Passed));
    assert_eq!(learner.advice_after(&[""]), Some(Advice::Answer(AnswerForm::Function)));
}

#[test]
fn bare_numbers_for_a_written_answer_bring_the_task_back() {
    let mut learner = Learner::sit_down();
    let is_reminded = |events: Vec<Event>| events.iter().any(|event| matches!(event, Event::Reminder(_)));
    assert!(is_reminded(learner.enter(&["", "3", "", "1 2 3 4"])));
    assert!(!is_reminded(learner.enter(&["row.after(1 2)"])));
}

#[test]
fn an_experiment_is_a_result_and_gets_no_verdict() {
    let events = Learner::sit_down().enter(&["", "row.after(1).population"]);
    assert!(matches!(&events[..], [Event::Result(Output::Value(value))] if value == "3"));
}

#[test]
fn hints_come_one_at_a_time_and_then_start_again() {
    let mut learner = Learner::sit_down();
    assert!(says(&learner.enter(&["", ":hint"]), "Hint 1 of 2"));
    assert!(says(&learner.enter(&["hint"]), "Hint 2 of 2"));
    assert_eq!(learner.advice_after(&[":hint"]), Some(Advice::NoMoreHints));
    assert!(says(&learner.enter(&[":hint"]), "Hint 1 of 2"));
}

#[test]
fn seeing_the_solution_and_skipping_are_recorded_and_a_skip_reveals_nothing() {
    let mut learner = Learner::sit_down();
    assert!(!says(&learner.enter(&["", ":skip"]), "Three it is"));
    learner.enter(&[":solution", "fn double(x) { x + x }"]);
    assert_eq!(
        ["count", "double"].map(|task| learner.outcome(task)),
        [Some(Outcome::Skipped), Some(Outcome::PassedAfterSolution)]
    );
    learner.enter(&[":back", "3"]);
    assert_eq!(learner.outcome("count"), Some(Outcome::Passed));
}

#[test]
fn the_outline_is_offered_and_then_the_answer_that_failed() {
    let mut learner = Learner::sit_down();
    learner.enter(&["", "3", ""]);
    assert_eq!(learner.offer(), Some("fn double(n) {\n    \n}"));
    assert_eq!(learner.advice_after(&["fn twice(n) { n }"]), Some(Advice::DefineFunction("double".into())));
    for wrong in ["fn double(n) {\nn * 3\n}", "fn double(n) {\nn * * 2\n}"] {
        learner.enter(&[wrong]);
        assert_eq!(learner.offer(), Some(wrong));
    }
    learner.enter(&["fn double(n) { n * 2 }"]);
    assert_eq!(learner.offer(), None);
}

#[test]
fn trying_an_answer_gives_no_verdict_and_handing_it_in_does() {
    let mut learner = Learner::sit_down();
    learner.enter(&["", ":skip"]);
    let answer = "fn double(n) { n * 2 }\ndouble(2)";
    let outcomes = [Action::Try, Action::HandIn].map(|action| {
        assert_eq!(learner.course.act(action(answer.into())), Continue(()));
        learner.outcome("double")
    });
    assert_eq!(outcomes, [None, Some(Outcome::Passed)]);
}

#[test]
fn a_wrong_drawing_comes_back_as_a_comparison_of_grids() {
    let events = Learner::sit_down().enter(&["", ":skip", ":skip", "OO\nO.\n"]);
    let Event::Verdict(TaskKind::Build, Verdict::Fail(feedback)) = &events[0] else { panic!("no verdict") };
    let Output::Comparison(comparison) = &feedback[1] else { panic!("no comparison") };
    assert_eq!([comparison.given.population(), comparison.right.population()], [3, 4]);
}

#[test]
fn a_later_sitting_goes_on_with_the_learners_own_functions() {
    Learner::sit_down().enter(&["", "3", "", "fn double(n) { 8 }", ""]);
    let mut learner = Learner::sit_down();
    assert!(says(&learner.face.0.take(), "from where you stopped"));
    assert_eq!(learner.course.task_kind(), Some(TaskKind::Build));
    assert!(
        matches!(&learner.enter(&["double(1)"])[..], [Event::Result(Output::Value(value))] if value == "8")
    );
    assert_eq!(learner.advice_after(&[":restart", ""]), Some(Advice::PassedBefore));
}

#[test]
fn the_end_gives_a_tally_and_enter_then_leaves() {
    let mut learner = Learner::sit_down();
    assert!(says(&learner.enter(&["", "3", "", ":skip", ":skip"]), "1 of 3 passed, 2 skipped"));
    assert!(ProgressFile::open().record("file:trial").finished);
    assert_eq!(learner.advice_after(&[":hint"]), Some(Advice::NoTaskHere));
    assert_eq!(learner.course.act(Action::Next), Break(Leaving::Exit(0)));
}

#[test]
fn a_teachers_course_goes_on_to_the_next_lesson_that_they_chose() {
    let mut learner = Learner::sit_down();
    catalogue::choose_course(["first-steps", "trial.rhai", "edges"].map(String::from).into());
    let advice = learner.advice_after(&["", ":skip", ":skip", ":skip"]);
    assert_eq!(advice, Some(Advice::NextLesson { title: "Edges".into() }));
}

#[test]
fn the_rest_of_a_paste_does_not_run_after_an_error() {
    let mut learner = Learner::sit_down();
    let events = learner.enter(&["nothing_here\n:next"]);
    assert!(matches!(events[..], [Event::Failed(_), Event::Notice(Notice::RestNotRun)]));
    assert_eq!(learner.course.task_kind(), None);
}

#[test]
fn verifying_types_each_sample_as_a_learner_would_and_saves_nothing() {
    let faults = |extra: &str| -> Vec<String> {
        let lesson = Rc::new(listing(&format!("{LESSON}// %% {extra}")));
        verify(&lesson).unwrap().iter().map(Diagnostic::summary).collect()
    };
    assert_eq!(faults("[right]\nOO\nOO\n// %% [wrong]\nOOO"), [""; 0]);
    assert!(faults("[right]\nload(\"block\")")[0].contains("gets no verdict when it is typed"));
    assert!(faults("[wrong]\nparse(\"OO\\nOO\")")[0].contains("passes, but should not"));
    assert!(faults("[right]\nlet answer = nothing;")[0].contains("does not run"));
    assert!(ProgressFile::open().progress.lessons.is_empty());
}

/// The text of all that an input brought.
fn told(events: Vec<Event>) -> String {
    let outputs = events.into_iter().flat_map(|event| match event {
        Event::Verdict(_, Verdict::Fail(feedback)) => feedback,
        Event::Verdict(_, Verdict::Pass) => vec![Output::Text("passed".into())],
        Event::Result(output) | Event::Reading(output) => vec![output],
        Event::Failed(error) => vec![Output::Text(error.summary())],
        _ => Vec::new(),
    });
    let wide = crate::show::Screen { width: 500, ..crate::show::Screen::PIPE };
    outputs
        .map(|output| crate::show::uncolored(&output.render(wide).unwrap()).trim_end().to_owned() + "\n")
        .collect()
}

fn lesson_with(cells: &str, before: &str) -> Learner {
    Learner::taking(listing(&LESSON.replace(before, &format!("{cells}\n{before}"))))
}

#[test]
fn a_function_out_of_reach_is_refused_however_it_is_called_but_only_in_the_check() {
    let mut learner =
        lesson_with("// %% [without] abs, len, population, twice\n// Do it yourself.", "// %% [build]");
    learner.enter(&["", ":skip", "fn twice(n) { 2 * n }"]);
    for body in [
        "abs(2 * n)",
        "(2 * n).abs()",
        "Fn(\"a\" + \"bs\").call(8)",
        "[8].map(|x| x.abs())[0]",
        "eval(\"abs(8)\")",
        "[1].len() * 8",
        "[1].len * 8",
        "parse(\"OO\").population * n",
        "twice(n)",
        "try { abs(1); } catch {} 8",
    ] {
        let told = told(learner.enter(&[&format!("fn double(n) {{ {body} }}")]));
        assert!(told.contains("which is out of reach in this task. Do it yourself."), "{body}: {told}");
    }
    assert_eq!(told(learner.enter(&["abs(twice(-4))"])), "8\n");
    assert_eq!(told(learner.enter(&["fn double(n) { let abs = \"abs\"; n + n }"])), "passed\n");
}

#[test]
fn a_value_is_made_without_what_is_out_of_reach_until_it_passes() {
    let mut learner = Learner::taking(listing(&format!("{LESSON}// %% [without] load")));
    assert!(
        told(learner.enter(&["", ":skip", ":skip", "let g = load(\"block\");"]))
            .contains("`load` is out of reach")
    );
    assert_eq!(told(learner.enter(&["OO\nOO\n", "load(\"block\").population"])), "4\n");
}

#[test]
fn a_wrong_prediction_gets_a_clue_and_an_unclear_one_costs_nothing() {
    let mut learner = lesson_with(
        "// %% [miss] 2\n// The middle one too.\n// %% [miss]\n// Look:\nprint(row);\nprint(answer);",
        "// %% [explanation]",
    );
    assert_eq!(told(learner.enter(&["", "two"])), "Close, but it is not 2.\nThe middle one too.\n");
    assert_eq!(told(learner.enter(&["3 x 3"])), "It is not 9.\nLook:\nOOO\n9\n");
    assert!(told(learner.enter(&["not 3"])).starts_with("Give just one number"));
    assert_eq!(ProgressFile::open().record("file:trial").tasks["count"].attempts, 2);
    assert!(says(&learner.enter(&["0", "3", "", ":skip", ":skip"]), "1 of 3 passed (1 after many guesses)"));
}

#[test]
fn a_drawing_with_a_slip_comes_back_whole_and_unmarked() {
    let mut learner = Learner::sit_down();
    assert!(
        told(learner.enter(&["", ":skip", ":skip", "OO\nO,\n"]))
            .starts_with("Line 2 of your drawing has a `,`")
    );
    assert_eq!(learner.offer(), Some("OO\nO,"));
    assert_eq!(told(learner.enter(&["00\n00\n"])), "passed\n");
}

#[test]
fn an_answer_that_is_not_kept_is_never_marked_as_the_earlier_one() {
    let mut learner = Learner::sit_down();
    learner.enter(&["", ":skip", ":skip", "OOO\n"]);
    let said = told(learner.enter(&["if true { let answer = load(\"block\"); }"]));
    assert!(said.contains("gone at the closing") && !said.contains("no block"), "{said}");
    for code in ["let answer = load(\"boat\"); answer.rotated(90);", "answer.rotated(90)"] {
        assert!(told(learner.enter(&[code])).contains("answer = answer.rotated(...);"), "{code}");
    }
    assert_eq!(learner.advice_after(&["answer[9][9] = 1;"]), Some(Advice::NotHandedIn));
    assert!(told(learner.enter(&["answer += load(\"tub\");"])).contains("That is no block"));
    assert_eq!(told(learner.enter(&["if true { answer = load(\"block\"); }"])), "passed\n");
}

#[test]
fn no_sentence_of_the_course_turns_into_a_list_where_it_wraps() {
    for file in crate::base::builtin::lessons() {
        let lines: Vec<&str> = file.text.lines().collect();
        let is_item =
            |line: &str| ["// + ", "// - ", "// * ", "// 1. "].iter().any(|mark| line.starts_with(mark));
        for pair in lines.windows(2).filter(|pair| is_item(pair[1])) {
            let may_precede = pair[0] == "//" || is_item(pair[0]) || pair[0].starts_with("//   ");
            assert!(may_precede, "{}: {}", file.path, pair[1]);
        }
    }
}

#[test]
fn a_failed_check_offers_the_trace_of_its_case() {
    let mut learner = Learner::sit_down();
    assert_eq!(
        learner.advice_after(&["", ":skip", "fn double(n) {\n    n + 2\n}"]),
        Some(Advice::TryOrTrace)
    );
    assert_eq!(
        told(learner.enter(&[":trace"])),
        "    (n = 4)\n  n + 2\n    // double gives back 6\n    // the result is 6\n    // the check says: double(4) gave 6, but it should give 8.\n"
    );
}

#[test]
fn a_demonstration_can_run_the_learners_own_function() {
    let mut learner = lesson_with("// %% [yours]\ndouble(100)", "// %% [build]");
    assert!(told(learner.enter(&["", ":skip", "fn double(n) { 8 }"])).ends_with("double(100)\n8\n"));
}

#[test]
fn functions_from_earlier_lessons_stay_unless_they_are_asked_for_again() {
    let mut learner = Learner::taking(catalogue::open("the-rules").unwrap());
    for answer in [
        "fn survives(n) { n in 2..=3 }",
        "fn verdict(n) { [\"lonely\", \"survives\", \"crowded\"][min(n / 2, 2)] }",
    ] {
        while learner
            .course
            .task()
            .and_then(Task::function)
            .is_none_or(|name| !answer.contains(&format!("fn {name}")))
        {
            _ = learner.course.act(Action::Skip);
        }
        learner.enter(&[answer]);
    }
    assert_eq!(told(learner.enter(&[":learn 12", "survives(2)"])), "true\n");
    assert!(told(learner.enter(&["verdict(2)"])).contains("no function"));
}

#[test]
fn a_misspelt_function_is_not_marked_as_its_earlier_version() {
    let mut learner = Learner::sit_down();
    learner.enter(&["", ":skip", "fn double(n) { n * 2 }"]);
    _ = learner.course.act(Action::HandIn("fn doubel(n) { 0 }".into()));
    assert!(told(learner.face.0.take()).starts_with("Your function is called `doubel`"));
    assert!(told(learner.enter(&["fn double(n, m) { 0 }"])).contains("has 2 parameters"));
}

#[test]
fn what_is_tried_after_an_answer_is_not_saved_in_its_place() {
    let mut learner = Learner::sit_down();
    let (helper, answer) = ("fn two() { 2 }", "fn double(n) { n * two() }");
    learner.enter(&["", "3", "", "fn two() { 3 }", answer, helper, "1 + 1", ":check"]);
    let record = &ProgressFile::open().record("file:trial").tasks["double"];
    assert_eq!((record.is_passed(), &record.answer), (true, &format!("{helper}\n{answer}")));
}

#[test]
fn leaving_with_notes_that_are_not_saved_is_asked_for_twice() {
    let mut learner = Learner::sit_down();
    learner.enter(&[":note Mine", ":quit"]);
    assert_eq!(learner.course.act(Action::Quit), Break(Leaving::Exit(0)));
}

#[test]
fn a_function_is_told_of_a_known_fault_only_if_it_acts_the_same_on_every_case() {
    let lesson = LESSON.replace(
        "expect(\"double\", [4], 8);",
        "for n in [4, 5] { expect(\"double\", [n], 2 * n); }\n// %% [miss]\n// That is its square.\nfn double(n) { n * n }",
    );
    let mut learner = Learner::taking(listing(&lesson));
    learner.enter(&["", "3", ""]);
    for (answer, is_told) in [("fn double(x) { x ** 2 }", true), ("fn double(x) { x + 12 }", false)] {
        let told = learner.enter(&[answer]).iter().any(|event| {
            matches!(event, Event::Verdict(_, Verdict::Fail(feedback))
                if matches!(feedback.last(), Some(Output::Markdown(text)) if text.contains("square")))
        });
        assert_eq!(told, is_told, "{answer}");
    }
}

#[test]
fn an_answer_in_the_wrong_place_is_told_where_it_goes() {
    let mut learner = Learner::sit_down();
    learner.enter(&[""]);
    assert_eq!(learner.course.act(Action::Try("3".into())), Continue(()));
    assert!(
        matches!(learner.face.0.take().last(), Some(Event::Result(Output::Markdown(text))) if text.contains("only a try"))
    );
    let advice = learner.advice_after(&["3", "", "let n = 4;", "n * 2 == 8"]);
    assert_eq!(advice, Some(Advice::DefineFunction("double".into())));
}

#[test]
fn an_answer_is_made_again_when_a_function_in_it_is_mended() {
    let mut learner = Learner::sit_down();
    learner.enter(&["", "3", "", "fn double(n) { n * 2 }", ""]);
    learner.enter(&[r#"fn rows() { "OO" } let answer = parse(rows()); let other = 1;"#]);
    assert_eq!(learner.advice_after(&["fn unrelated() { 1 }"]), None);
    assert_eq!(learner.advice_after(&[r#"fn rows() { "OO\nOO" }"#]), Some(Advice::GoOn));
    let saved = learner.course.record().tasks.remove("block").unwrap().answer;
    assert_eq!(saved, "fn rows() { \"OO\\nOO\" }\nlet answer = parse(rows());");
}

#[test]
fn a_parameter_in_quotes_is_pointed_out() {
    let mut learner = Learner::sit_down();
    assert!(
        told(learner.enter(&["", "3", "", "fn double(n) { \"n\" }"]))
            .contains("In quotes it is that very word")
    );
}
