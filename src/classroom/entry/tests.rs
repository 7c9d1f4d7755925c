use std::collections::VecDeque;
use std::rc::Rc;

use super::*;
use crate::script::console::Recording;

fn with_reader<T>(task: Option<TaskKind>, work: impl FnOnce(Reader) -> T) -> T {
    work(Reader { session: &Session::new(Rc::new(Recording::default())), task })
}

#[test]
fn what_is_open_is_named_and_what_cannot_be_closed_is_not_waited_for() {
    for (text, awaited) in [
        ("fn f(g) {\n  max(1,", "The ( on line 2 is still open."),
        ("let t = `a\n}", "The ` on line 1 is still open."),
        ("1 +", "The last statement is not finished."),
        ("if a {\n if b { 1 } else { 2 }\n}", "Go on with else, or press Enter to run it."),
        ("x = 3, y = 3", "The pattern goes on until its ! or an empty line."),
        ("fn f(g) { g.top); ", "The { on line 1 is still open."),
        ("fn f(g) { max(abs(g.top), abs(g.left); }", ""),
        ("fn f(g) { [1, (2] }", ""),
        ("print(max(1,\n2);", ""),
        ("fn f(g) {\n\n", ""),
        ("if a {\n1\n} else {\n2\n}", ""),
    ] {
        let found = with_reader(None, |reader| reader.awaited(text)).map(|awaited| awaited.to_string());
        assert_eq!(found.unwrap_or_default(), awaited, "{text}");
    }
}

#[test]
fn a_pattern_among_inputs_is_one_of_them() {
    let text = "#N Glider\n#C Wow!\nx = 3, y = 3\nbo$2bo$\n3o!\n1 + 1\n2o$2o!";
    let mut lines: VecDeque<String> = text.lines().map(str::to_owned).collect();
    let entries: Vec<Entry> =
        with_reader(None, |reader| std::iter::from_fn(|| reader.next(&mut lines)).collect());
    let expected =
        ["parse(`\n#N Glider\n#C Wow!\nx = 3, y = 3\nbo$2bo$\n3o!\n`)", "1 + 1", "parse(`\n2o$2o!\n`)"];
    assert_eq!(entries, expected.map(|code| Entry::Code(code.into())));
}

#[test]
fn a_pasted_pattern_is_read_as_one_and_can_be_given_a_name() {
    let whole = |text: &str| {
        with_reader(None, |reader| reader.whole(text).filter(|_| reader.awaited(text).is_none()))
    };
    for text in ["0 1 0\n0 0 1", "0,1,0\n0,0,1", "010\n111", "Glider\n.O.\n..O\nOO."] {
        assert_eq!(whole(text), Some(Entry::Code(format!("parse(`\n{text}\n`)"))));
    }
    for text in ["let g = x = 2, y = 1\n2o!", "let g = parse(\"x = 2, y = 1\n2o!\n\");"] {
        assert_eq!(whole(text), Some(Entry::Code("let g = parse(`\nx = 2, y = 1\n2o!\n`);".into())));
    }
    assert_eq!(["10\n11", "x\n1\n1"].map(whole), [None, None]);
}

#[test]
fn an_outline_has_its_cursor_at_the_work_and_gives_way_to_a_whole_answer() {
    let marked = |text: &str| {
        let mut offer = Offer::outline(text);
        offer.text.insert(offer.cursor, '|');
        offer.text
    };
    assert_eq!(marked("fn f() {\n    \n}"), "fn f() {\n    |\n}");
    assert_eq!(marked("fn f() {\n  // here\n  1\n}"), "fn f() {\n  // here\n  |\n  1\n}");
    assert_eq!(marked("fn f() {\n  1   // not so\n}"), "fn f() {\n  1|   // not so\n}");
    let placeholders =
        ["{\n  false  // no\n}", "{\n  i % 2  // no\n}"].map(|text| Offer::outline(text).placeholder());
    assert_eq!(placeholders, [Some(4..9), None]);
    let gives_way = ["fn ", "fn", "fnord ", ":", "let answer ", "let a "]
        .map(|typed| Offer::outline("").gives_way_to(typed));
    assert_eq!(gives_way, [true, false, false, true, true, false]);
}

#[test]
fn a_failed_answer_gives_way_to_a_row_of_cells_but_not_to_a_method() {
    let failed = Offer::new("let answer = glider", Purpose::Correction);
    assert!([".O", "..", ".oo", ".o."].iter().all(|row| failed.gives_way_to(row)));
    assert!(![".", ".o", ".on_plane()", ".moved("].iter().any(|method| failed.gives_way_to(method)));
}
