//! The prompt and the lessons, at a keyboard.

use super::Terminal;
use crate::lessons::with_lesson;
use crate::support::Folder;

pub fn at_prompt(folder: &Folder) -> Terminal {
    let mut terminal = Terminal::start(folder, "", "");
    terminal.prompts("[1]>");
    terminal
}

#[test]
fn the_banner_is_three_lines_and_grids_are_pictures() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    assert_eq!(terminal.text().trim_end().lines().count(), 4);
    terminal.press("load(\"glider\")\r").shows("2 ██████").prompts("[2]>");
    assert_ne!(terminal.screen().cell(3, 11).unwrap().fgcolor(), vt100::Color::Default);
    assert_eq!(terminal.press("\x04").status(), 0);
}

#[test]
fn no_color_leaves_every_cell_uncoloured() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "NO_COLOR=1", "");
    terminal.prompts("[1]>").press("animate(load(\"glider\"), 1); x\r").shows("no variable").prompts("[2]>");
    assert!(
        !regex_lite::Regex::new("\x1b\\[[0-9;]*m")
            .unwrap()
            .is_match(&String::from_utf8_lossy(&terminal.bytes))
    );
}

#[test]
fn tab_completes_names_patterns_and_paths() {
    let folder = Folder::new();
    folder.write("my file.rle", "3o!");
    let mut terminal = at_prompt(&folder);
    terminal
        .press("let gun = loa\t\"gosper gu\t)\r")
        .prompts("[2]>")
        .press("gu\t.heig\t * 111\r")
        .shows("999");
    terminal.prompts("[3]>").press("load(\"my f\t\").population * 1111\r").shows("3333");
}

#[test]
fn several_lines_can_be_typed_or_pasted() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    terminal.types("if 1 > 2 {\r1\r}\relse { 20 + 2 }\r").shows("\n22\n");
    terminal
        .prompts("[2]>")
        .press("\x1b[200~let a = 300\nfn f(x) {\n\n\n x + 33\n}\nf(a)\x1b[201~\r")
        .shows("\n333\n");
}

#[test]
fn ctrl_c_stops_a_loop_or_a_step_and_loses_nothing() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    terminal
        .press("let n = 0; let g = soup(300, 300, 0.5, 1).with_rule(\"B2/S\").with_edge(\"wrap\")\r")
        .prompts("[2]>");
    terminal
        .press("loop { n += 1; if n == 9 { print(n * 111) } }\r")
        .shows("999")
        .press("\x03")
        .shows("Stopped")
        .prompts("[3]>");
    terminal.press("g.step(1e15)\r").shows("Stepping [").press("\x03").prompts("[4]>");
    terminal.press("[n >= 9, g.generation]\r").shows("[true, 0]");
    assert_eq!(
        Terminal::start(&folder, "", "eval 'print(6 * 7); loop { }'").shows("42").press("\x03").status(),
        130
    );
}

#[test]
fn an_endless_loop_shows_that_it_runs_and_keys_wait_for_the_prompt() {
    let folder = Folder::new();
    let mut terminal = at_prompt(&folder);
    terminal.press("loop { }\r").shows("Seconds running: 1").press("1234").shows("Seconds running: 2");
    assert!(!terminal.text().contains("1234"), "{}", terminal.text());
    terminal.press("\x03").shows("Stopped").prompts("[2]>");
    assert!(!terminal.text().contains("Seconds running"), "{}", terminal.text());
}

#[test]
fn history_is_saved_and_can_be_searched() {
    let folder = Folder::new();
    at_prompt(&folder).press("1234 * 2\r").prompts("[2]>").press("5\r").prompts("[3]>");
    at_prompt(&folder).press("\x12234").shows("1234 * 2").press("\r").shows("2468");
}

#[test]
fn long_prose_waits_before_it_scrolls() {
    let folder = Folder::new();
    let prose: String = (0..20).map(|number| format!("// Paragraph {number}.\n//\n")).collect();
    folder.write("long.rhai", format!("// %% [markdown]\n{prose}"));
    let mut terminal = Terminal::start(&folder, "", "learn long.rhai");
    assert!(terminal.prompts("Enter for more --").text().contains("Paragraph 0."));
    let unseen = (0..20).find(|number| !terminal.text().contains(&format!("Paragraph {number}."))).unwrap();
    assert!(terminal.press("\r").prompts("[1]>").text().contains(&format!("Paragraph {unseen}.")));
}

#[test]
fn an_answer_can_be_written_in_an_editor() {
    let folder = with_lesson();
    folder.write(
        "editor",
        "grep -q 'fn is_still(g) {' \"$1\" && echo 'fn is_still(g) { g == g.after(1) }' > \"$1\"",
    );
    let mut terminal = Terminal::start(&folder, "EDITOR='sh editor'", "learn lesson.rhai");
    terminal
        .prompts("[1]>")
        .press("\r")
        .shows("Task 1")
        .press(":skip\r")
        .shows("Task 2")
        .press(":skip\r")
        .shows("Fill this in");
    terminal.press(":edit\r").shows("Passed!").prompts("[2]>").types("\x1b[A").prompts("g == g.after(1) }");
}
