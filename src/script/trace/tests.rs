use std::rc::Rc;

use crate::script::console::Recording;
use crate::script::{Session, Source};
use crate::show::trace::Trace;

fn traced(setting: &str, code: &str) -> (Trace, Session) {
    let mut session = Session::new(Rc::new(Recording::default()));
    _ = session.run(&Source::new("input 1", setting)).unwrap();
    (session.trace(&Source::new("input 2", code)).0.unwrap(), session)
}

#[test]
fn each_line_has_its_variables_and_the_cell_that_it_reads() {
    let setting = "fn sum(cells) {\n    let total = 0;\n    for c in [-1, 1] {\n        total += cells[1][c];\n    }\n    total\n}";
    let (trace, _) = traced(setting, "sum([[0, 0, 0], [0, 1, 1]])");
    let expected = "\
sum([[0, 0, 0], [0, 1, 1]])
    (cells = [[0, 0, 0], [0, 1, 1]])
  let total = 0;
    (total = 0)
  for c in [-1, 1] {
    (c = -1)
  total += cells[1][c];
    // cells[1][-1] counts from the end: cells[1][2] is 1
    (total = 1, c = 1)
  total += cells[1][c];
    // cells[1][1] is 1
    (total = 2)
  total
    // sum gives back 2
sum([[0, 0, 0], [0, 1, 1]])
  // the result is 2";
    assert_eq!(trace.to_text(80), expected);
    assert_eq!(trace.steps[3].boards[0].lines(), ["cells", "   0  1  2 ", "0| 0  0  0 ", "1| 0  1 [1]"]);
}

#[test]
fn a_trace_changes_no_variable_and_does_nothing_twice() {
    let (trace, session) =
        traced("let row = [5, 6]; let turns = [0, 1];", "let cell = row[turns.pop()];\nprint(cell);");
    assert!(trace.to_text(80).contains("it prints: 6"), "{}", trace.to_text(80));
    assert_eq!(session.brief(&session.variable("turns").unwrap()), "[0, 1]");
    assert!(session.variable("cell").is_none());
}

#[test]
fn an_error_ends_it_on_its_line() {
    let (trace, _) = traced("fn at(g, r) {\n    let c = 0;\n    g[r][c]\n}", "at(board(2, 2), 2)");
    let last = trace.steps.last().unwrap();
    assert_eq!((last.line, last.notes[0].as_str()), (2, "g[2][0] is off the board"));
    assert!(last.notes[1].starts_with("error: "));
}

#[test]
fn a_long_run_keeps_its_start_and_its_end() {
    let (trace, _) = traced("", "let n = 0;\nwhile n < 5000 {\n    n += 1;\n}\nn");
    assert_eq!((trace.steps.len(), trace.last_number()), (2000, 10_003));
    assert_eq!(trace.steps[1500].notes, ["8003 steps before this one are left out"]);
    let (endless, _) = traced("", "let n = 0; loop { n += 1; }");
    assert!(endless.steps[1999].notes[0].contains("never ends"));
}

#[test]
fn a_line_that_is_only_a_call_or_a_value_is_a_step_each_time() {
    let (trace, _) =
        traced("fn fill(row) {\n    for n in 0..2 {\n        row.push(n);\n    }\n    false\n}", "fill([])");
    assert_eq!(trace.steps.iter().map(|step| step.line).collect::<Vec<_>>(), [0, 1, 2, 2, 4, 0]);
}
