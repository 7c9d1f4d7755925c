//! The course, and taking a lesson through a pipe.

use crate::support::{Folder, assert_has, files_in, project, side_by_side};

/// A folder that holds the manual's example as `lesson.rhai`.
pub fn with_lesson() -> Folder {
    let manual = std::fs::read_to_string(project("docs/writing-lessons.md")).unwrap();
    let folder = Folder::new();
    folder.write("lesson.rhai", manual.split("```lesson\n").nth(1).unwrap().split("```").next().unwrap());
    folder
}

fn take(folder: &Folder, input: &str) -> String {
    let ran = folder.piped(&["learn", "lesson.rhai"], input);
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
}

#[test]
fn every_lesson_is_proved_with_wrong_and_right_samples() {
    let folder = with_lesson();
    folder.life(&["learn", "--verify", "lesson.rhai"]).ok();
    for path in files_in("lessons", "rhai") {
        let text = std::fs::read_to_string(&path).unwrap();
        let count = |tag: &str| text.matches(&format!("// %% [{tag}]")).count();
        assert_eq!(text.matches("<terminal>").count(), text.matches("<page>").count(), "{path:?}");
        let tasks = count("predict") + count("build") + count("write");
        assert!(tasks >= 4 && count("wrong") + count("miss") >= 2 * tasks, "{path:?}");
        folder.life(&["learn", "--verify", path.to_str().unwrap()]).ok();
    }
    assert_eq!(folder.names(), ["lesson.rhai"]);
}

#[test]
fn verify_finds_each_kind_of_fault() {
    for (old, new, fault) in [
        ("// %% [hint]\n// Compare", "// Compare", "has no hint"),
        ("load(\"toad\")", "load(\"pulsar\")", "does not pass"),
        (
            "fate.kind == \"oscillator\" && fate.period == 2 && answer.population == 6",
            "true",
            "accepts any answer",
        ),
        ("expect(\"is_still\",", "is_still(plane()); //", "passes before it has been answered"),
        ("[hint]", "[hnit]", "Did you mean \"hint\"?"),
        ("period-two", "how-many", "already a task called"),
    ] {
        let folder = with_lesson();
        folder.write("lesson.rhai", folder.read("lesson.rhai").replace(old, new));
        folder.life(&["learn", "--verify", "lesson.rhai"]).fails_with(fault);
    }
}

#[test]
fn run_gives_the_answer_key() {
    assert_has(
        &with_lesson().life(&["run", "lesson.rhai"]).ok(),
        &["Blinkers", "Task 1 of 3", "Answer: 3", "Two die", "load(\"toad\")", "fn is_still"],
    );
}

#[test]
fn the_three_outcomes_are_recorded_apart_and_reported() {
    let folder = with_lesson();
    let output = take(&folder, "\n\n4\n:hint\nthree\n\n:solution\n");
    assert_has(
        &output,
        &["Task 1 of 3", "still open", "Not yet", "Hint 1 of 1", "Right!", "Two die", "Task 2 of 3", "toad"],
    );
    let output = folder.piped(&["learn"], "OOO\n\n.OOO\nOOO.\n\n\n:skip\n").ok();
    assert_has(
        &output,
        &[
            "where you stopped",
            "Task 2 of 3",
            "an oscillator of period 2, with 3 cells",
            "Passed!",
            "the end",
        ],
    );
    assert_has(
        &folder.life(&["learn", "--list"]).ok(),
        &["First steps", "not started", "Blinkers", "2 of 3 passed (1 after the solution), 1 skipped"],
    );
    folder.life(&["learn", "--report", "r.html", "--name", "<b>"]).ok();
    assert_has(
        &folder.read("r.html"),
        &[
            "&lt;b&gt;",
            "Passed.",
            "Answers given: 2. Hints seen: 1.",
            "after seeing the solution",
            ".OOO",
            "Skipped",
        ],
    );
}

#[test]
fn a_learner_cannot_break_a_check_and_a_broken_answer_costs_nothing() {
    let input = "const g = 1; fn load(name) { 0 } fn expect(a, b, c) { }\n:skip\n:skip\n:skip\nfn \
                 is_still(g) { g[0] / 0 }\nfn is_still(g) { print(1) }\nfn \
                 is_still(g) { true }\nfn same(a, b) { (a ^ b).population == 0 }\nfn is_still(g) { same(g, \
                 g.after(1)) }\n:back\n:restart\n";
    let folder = with_lesson();
    let ran = folder.piped(&["learn", "lesson.rhai"], input);
    assert_has(&ran.err, &["a row of a grid", "| fn is_still(g) { g[0] / 0 }"]);
    assert_has(
        &ran.out,
        &[
            "stopped with an error",
            "gave nothing back",
            "should give `false`",
            "OOO",
            "Passed!",
            "Task 2 of 3",
            "Three cells",
        ],
    );
    assert_has(&folder.read("home/progress.json"), &["\"passed\"", "fn same", "fn is_still"]);
}

#[test]
fn an_answer_is_stopped_in_a_loop_in_a_long_step_and_in_closures_that_the_library_calls() {
    let endless = [
        "loop { }",
        "soup(600, 600, 0.5, 1).with_rule(\"B2/S\").with_edge(\"wrap\").after(1e9)",
        "let a = (0..99999).to_array(); let b = a; a.map(|x| b.some(|y| false))",
    ];
    side_by_side(endless.len(), &endless, |body| {
        let input = format!(
            "fn expect(a, b, c) {{ }}\n:skip\n:skip\n:skip\nfn is_still(g) {{ {body} }}\nfn is_still(g) {{ g == g.after(1) }}\n"
        );
        let ran = with_lesson().piped(&["learn", "lesson.rhai"], &input);
        assert_has(&ran.err, &["very long time"]);
        assert_has(&ran.out, &["Not yet", "Passed!"]);
    });
}

#[test]
fn the_learners_draws_do_not_change_the_right_answer() {
    let folder = Folder::new();
    let lesson = "// %%\nlet dice = [rng(1)]; let n = 0; let next = || { n += 1; n };\n\
                  // %% [predict] p\n// ?\n// %% [solution]\ndice[0].int(1, 1000) + next.call()";
    let right = folder.write("lesson.rhai", lesson).eval("rng(1).int(1, 1000) + 1").ok();
    assert_has(&take(&folder, &format!("dice[0].int(1, 6) + next.call()\n\n{right}")), &["Right!"]);
}

#[test]
fn advice_never_changes_the_parameters_that_a_task_asks_for() {
    let input = ":skip\n:skip\n:skip\nlet other = 1;\nfn is_still(g) { other == g.after(1) }\n";
    assert_has(
        &with_lesson().piped(&["learn", "lesson.rhai"], input).err,
        &["cannot see `other`", "write `g`", "`let other = ...;`"],
    );
}

#[test]
fn a_wrong_grid_is_shown_beside_the_right_one() {
    let folder = Folder::new();
    folder.write(
        "lesson.rhai",
        "// %% [build] b\n// ?\n// %% [solution]\nlet answer = load(\"block\");\n// %% \
         [check]\nexpect_equal(answer, load(\"block\"), \"No.\");",
    );
    assert_has(
        &take(&folder, "OOO\nO..\n"),
        &["yours", "right", "O O +    O O .", "O ? .    O O .", "+ is alive but should be dead (1)"],
    );
}

#[test]
fn a_search_that_finds_nothing_and_a_stray_sign_in_a_drawing_are_remarked_on() {
    let folder = Folder::new();
    folder.write(
        "lesson.rhai",
        "// %% [build] b\n// ?\n// %% [solution]\nlet answer = load(\"block\");\n// %% [check]\nrequire(false, \"No.\");",
    );
    let search = |least| take(&folder, &format!("for n in 0..9 {{ if n > {least} {{ print(n); }} }}\n"));
    assert_has(&search(8), &["never reached its"]);
    assert!(!search(7).contains("never reached"));
    assert_has(&take(&folder, "OOO\\nOO.\n\n"), &["has a `\\` in it", "line of its own"]);
}

#[test]
fn rows_of_cells_are_shown_side_by_side_but_pairs_of_numbers_are_not() {
    let folder = Folder::new();
    let check = "expect(\"f\", [[[0, 1]]], [[1, 1, 1]]);";
    folder.write(
        "lesson.rhai",
        format!("// %% [write] w\n// ?\n// %% [solution]\nfn f(p) {{ [[1, 1, 1]] }}\n// %% [check]\n{check}"),
    );
    assert_has(
        &take(&folder, "fn f(p) { [[1, 0, 1]] }\n"),
        &["`f([[0, 1]])`", "0| 1 [0] 1   0| 1 [1] 1", "row 0, column 1"],
    );
}

#[test]
fn editing_a_lesson_keeps_progress_and_the_place() {
    let folder = with_lesson();
    take(&folder, "\n3\n\n");
    folder.write(
        "lesson.rhai",
        format!("// %% [markdown]\n// # New\n// %% [markdown]\n// More\n{}", folder.read("lesson.rhai")),
    );
    assert_has(&take(&folder, ":back\n"), &["Task 2 of 3", "Task 1 of 3", "You passed this before"]);
}

#[test]
fn with_no_usable_home_the_lesson_still_runs() {
    let folder = with_lesson();
    let ran = folder.write("home", "a file, not a folder").piped(&["learn", "lesson.rhai"], "\n3\n");
    assert!(ran.out.contains("Right!") && ran.err.matches("will not be saved").count() == 1, "{ran:?}");
}

#[test]
fn a_lesson_is_found_by_number_or_name() {
    for wanted in ["4", "oscillators", "Oscill", "lessons/04-oscillators.rhai"] {
        assert!(
            Folder::new().life(&["learn", wanted]).ok().trim_start().starts_with("Oscillators"),
            "{wanted}"
        );
    }
    Folder::new().life(&["learn", "99"]).fails_with("there is no lesson");
    Folder::new().life(&["export", "99", "-o", "w.md"]).fails_with("there is no lesson");
    let folder = Folder::new();
    folder.life(&["export", "oscillators", "-o", "w.md"]).ok();
    let worksheet = folder.read("w.md");
    assert!(worksheet.starts_with("Name: ") && worksheet.contains("\n# Oscillators"));
    assert!(!worksheet.contains("10: "), "the row of ten is the answer to a question");
}

#[test]
fn several_lessons_taken_at_once_all_keep_their_progress() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for lesson in ["1", "2", "3", "4"] {
            scope.spawn(|| folder.piped(&["learn", lesson], &":skip\n".repeat(40)).ok());
        }
    });
    assert_eq!(folder.life(&["learn", "--list"]).ok().matches("done: ").count(), 4);
}

#[test]
fn a_report_brings_its_progress_to_another_computer() {
    let (school, home) = (Folder::new(), Folder::new());
    school.piped(&["learn", "1"], "\n\n\n4\n").ok();
    school.life(&["learn", "--report", "work.html"]).ok();
    home.write("work.html", school.read("work.html"));
    for command in [&["learn", "--report", "work.html"][..], &["export", "1", "-o", "work.html"]] {
        let other = Folder::new();
        other.write("work.html", school.read("work.html")).life(command).ok();
        assert_eq!(other.read("work.old-1.html"), school.read("work.html"));
    }
    home.write("essay.txt", "An essay");
    assert_has(&home.life(&["learn", "--resume", "work.html"]).ok(), &["1 of 6 passed"]);
    assert_has(&home.life(&["learn", "--resume", "essay.txt"]).err, &["holds no progress"]);
}
