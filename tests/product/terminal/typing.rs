//! Code typed a key at a time. Piped answers would hide a key that does the wrong thing.

use super::Terminal;
use super::prompt::at_prompt;
use crate::lessons::with_lesson;
use crate::support::{Folder, files_in, side_by_side};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";

/// The name and the solution of each task of a lesson that asks for code.
fn written_tasks(lesson: &str) -> Vec<(&str, &str)> {
    let tasks = lesson.split("// %% [write] ").skip(1).map(|task| {
        let solution = task.split_once("// %% [solution]\n").unwrap().1;
        (task.lines().next().unwrap(), solution.split("// %%").next().unwrap().trim())
    });
    tasks.collect()
}

#[test]
fn the_solution_of_every_written_task_can_be_typed_unindented() {
    let lessons: Vec<_> = files_in("lessons", "rhai")
        .into_iter()
        .map(|path| (std::fs::read_to_string(&path).unwrap(), path))
        .collect();
    assert!(lessons.iter().flat_map(|(lesson, _)| written_tasks(lesson)).count() > 35);
    side_by_side(3, &lessons, |(lesson, path)| {
        let key = &path.file_stem().unwrap().to_str().unwrap()[3..];
        for (task, solution) in written_tasks(lesson) {
            let folder = Folder::new();
            let progress =
                serde_json::json!({ "version": 1, "lessons": { key: { "bookmark": { "task": task } } } });
            folder.write("home/progress.json", progress.to_string());
            let mut terminal = Terminal::start(&folder, "", &format!("learn {key}"));
            while terminal.until(Terminal::is_waiting).is_between_pages() {
                terminal.types("\r");
            }
            terminal.shows("task [1]>");
            if !solution.starts_with("fn ") && terminal.text().contains("Fill this in") {
                terminal.types("\x03");
            }
            let keys = solution.lines().map(str::trim).collect::<Vec<_>>().join("\r");
            terminal
                .types(&keys)
                .press("\r")
                .until(|terminal| terminal.bytes.windows(7).any(|word| word == b"Passed!"));
        }
    });
}

#[test]
fn braces_take_their_places_and_what_is_open_is_named() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    terminal
        .types("fn sign(n) {\rif n < 0 {\r-1\r} else {\r")
        .shows("The { on line 4 is still open. Ctrl-C gives up.");
    let typed = "[1]> fn sign(n) {\n...>     if n < 0 {\n...>         -1\n...>     } else {\n...>         1\n...>     }\n...> }\n[2]>";
    terminal.types("1\r}\r}\r").shows(typed).types("sign(-5) * 77\r").shows("\n-77\n");
    terminal
        .types("fn f(g) { max(abs(g.top), abs(g.left); }\r")
        .shows("this `(` is never closed")
        .prompts("[4]>");
}

#[test]
fn a_mistake_three_lines_back_can_be_mended_and_enter_only_runs_from_the_end() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    terminal.types(&format!("fn f() {{\rlet a = 1;\rlet b = 20;\ra + b\r{}\x7f\x7f300;", UP.repeat(3)));
    terminal.types(&format!("{}}}\rf()\r", DOWN.repeat(3))).shows("\n320\n");
    terminal.types(&format!("{}\r", UP.repeat(4))).shows("Enter adds a line here");
    terminal.types(&format!("b = 4000;{}\rf()\r", DOWN.repeat(2))).shows("\n4300\n");
    terminal.types(":edit 2\r").prompts("[5]> f()").types(" + 1\r").shows("\n4301\n");
}

#[test]
fn a_text_taller_than_the_window_scrolls() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    let lines: String = (0..40).map(|number| format!("\n{number},")).collect();
    terminal.press(&format!("\x1b[200~[{lines}\n].sum()\x1b[201~")).shows("].sum()");
    terminal
        .types(&UP.repeat(40))
        .shows("...> 0,\n...> 1,")
        .types(" 1000,\x1b[F")
        .press("\x1b[6~\r")
        .shows("\n1780\n");
}

#[test]
fn a_paste_that_the_terminal_does_not_mark_is_one_input() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    terminal
        .press("let x = load(\"glider\")\r\n\t.after(4);\r\nx.generation * 111\r\n")
        .shows("\n444\n")
        .prompts("[2]>");
    terminal.press("oops()\rprint(6 * 111)\r").shows("not run").prompts("[3]>");
    assert!(!terminal.text().contains("666"));
    terminal.press("#N Glider\rx = 3, y = 3, rule = B3/S23\rbo$2bo$\r3o!\r").shows("5 live cells, 3x3");
}

#[test]
fn a_task_offers_its_outline_and_then_the_answer_that_failed() {
    let folder = with_lesson();
    let mut terminal = Terminal::start(&folder, "", "learn lesson.rhai");
    terminal
        .resize(60, 80)
        .prompts("[1]>")
        .types("\r:skip\r:skip\r")
        .shows("task [1]> fn is_still(g) {\n     ...>\n     ...> }");
    terminal
        .types("g == g.after(2)\r:hint\r")
        .shows("Hint 1")
        .types("}\r")
        .shows("Not yet")
        .shows("Correct it");
    terminal.types(&format!("{UP}\x7f\x7f1){DOWN}\r")).shows("Passed!");
}

#[test]
fn a_terminal_that_cannot_move_its_cursor_still_takes_several_lines() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "TERM=dumb CI=true", "");
    terminal
        .prompts("[1]>")
        .press("[1,\r")
        .shows("still open")
        .prompts("...>")
        .press("21].sum()\r")
        .shows("\n22\n");
    assert!(!terminal.bytes.contains(&0x1b));
}

#[test]
fn a_pattern_pasted_into_the_live_view_is_stamped() {
    let rle = "#C saved for class\rx = 3, y = 3, rule = B3/S23\rbo$2bo$3o!\r";
    for paste in [rle.to_owned(), format!("\x1b[200~{rle}\x1b[201~")] {
        let folder = Folder::new();
        let mut terminal = Terminal::start(&folder, "LC_ALL=C", "watch --density 0 --paused");
        terminal.shows("population 0").press(&paste).shows("click stamps").press("\r").shows("population 5");
        terminal
            .press("s")
            .shows("Save as")
            .press("wrong\x15mine\r")
            .shows("Saved mine.rle")
            .press("?")
            .shows("+ Keys");
        assert!(terminal.text().is_ascii() && folder.names() == ["mine.rle"]);
    }
}

#[test]
fn words_and_codes_pasted_into_the_live_view_do_not_run_as_keys() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "", "watch --density 0 --paused");
    terminal.shows("population 0").press("some words, crs\r").shows("Cannot read");
    terminal.press("xq4_153").shows("click stamps").press("\r").shows("population 5");
    assert!(folder.names().is_empty());
}

#[test]
fn the_first_word_typed_replaces_an_outlines_placeholder() {
    let folder = Folder::new();
    folder.write(
        "lesson.rhai",
        "// %% [write] two\n// Is it two?\n// %% [starter]\nfn is_two(n) {\n    false   // ask here\n}\n\
         // %% [solution]\nfn is_two(n) { n == 2 }\n// %% [check]\nexpect(\"is_two\", [2], true);",
    );
    let mut terminal = Terminal::start(&folder, "", "learn lesson.rhai");
    terminal.shows("Fill this in").types(&format!("n == 2{DOWN}\r")).shows("Passed!");
}

#[test]
fn a_cell_is_changed_in_place_and_the_later_ones_follow() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "", "");
    terminal
        .prompts("[1]>")
        .types("let n = 2;\rn * 100\r:change 1\r")
        .shows("[3]> :change 1\n...> let n = 2;");
    terminal.types("\x7f\x7f[3,\r4].sum();\r").shows("\n700\n");
    terminal.press("\x04").shows("not saved").prompts("[3]>").press("\x04");
    assert_eq!(terminal.status(), 0);
}
