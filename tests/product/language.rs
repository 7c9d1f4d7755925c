//! Where plain Rhai would be silently wrong, or would abort.

use crate::support::{Folder, assert_has};

#[test]
fn each_of_these_gives_its_value() {
    let cases = [
        ("let a = [0.3, 0.1, 0.2]; a.sort(|x, y| x - y); a", "[0.1, 0.2, 0.3]"),
        (
            "[2, 1.5, 1].order() + [1, 2.5].order_desc() + [1, 2].order(|a, b| a > b)",
            "[1, 1.5, 2, 2.5, 1, 2, 1]",
        ),
        ("let c = load(\"blinker\").cells; c.reverse(); c.sort(); c", "[(0, 0), (0, 1), (0, 2)]"),
        (
            "let a = [1, 2, 2, 3]; a.dedup(|x, y| x == y); [a.drain(|x| x == 2), a.retain(|x, i| i == 0), a, 0]",
            "[[2], [3], [1], 0]",
        ),
        ("[3, 1, 2].order(|x, y| if x > y { 1 } else { 0 })", "[1, 2, 3]"),
        ("[[[1, 2], [3, 0]].max(), c.min(), 0]", "[[3, 0], (0, 0), 0]"),
        ("#{ a: 1, b: 2 }.filter(|key, value| value > 1)", "#{\"b\": 2}"),
        (
            "let g = load(\"blinker\"); g.track_ages(); g.step(); g.cells.map(|c| g.age(c.row, c.col))",
            "[0, 1, 0]",
        ),
        ("let alone = |c| g.neighbors(c.row, c.col) == 1; g.cells.filter(alone).len()", "2"),
        ("[g].map(|h| h.cells.filter(|c| h.age(c.row, c.col) > 0).len())", "[1]"),
        ("fn share(a) { a.map(|x| x * 10 / a.sum()) } share([1, 4])", "[2, 8]"),
        ("[sqrt(9), log(100), log(8, 2), hypot(3, 4.0)]", "[3.0, 2.0, 3.0, 5.0]"),
        ("(1..=3).to_array().map(|n| n * n)", "[1, 4, 9]"),
        (
            "[\"a,b,c\".split(',', 2), \"a b\".split(), \"a--b\".split_rev(\"--\"), \"\".split(\",\"), 0]",
            "[[\"a\", \"b,c\"], [\"a\", \"b\"], [\"b\", \"a\"], [\"\"], 0]",
        ),
        (
            "print(#{ a: [1, 2.5, ()], b: #{ c: \"d\" } }.to_json())",
            "{\"a\":[1,2.5,null],\"b\":{\"c\":\"d\"}}",
        ),
        ("print(#{ a: ['b', 0.0 / 0, \"\\x01\"] }.to_json())", "{\"a\":[\"b\",null,\"\\u0001\"]}"),
        (
            "let t = board(7, 7).with_edge(\"wrap\"); t.set_team(1, 1, \"blue\"); t.moved(9223372036854775807, 0).team(1, 1)",
            "\"blue\"",
        ),
        (
            "let u = board(7, 7).with_edge(\"wrap\"); u.place(t, -9223372036854775807, 7); u.team(0, 0)",
            "\"blue\"",
        ),
    ];
    let output = Folder::new().piped(&[], &cases.map(|(code, _)| format!("{code}\n:note .\n")).concat()).ok();
    assert_eq!(output.lines().collect::<Vec<_>>(), cases.map(|(_, value)| value));
}

#[test]
fn every_function_that_takes_a_closure_reports_its_error_and_its_wrong_answer() {
    let asking = [
        "filter(F)",
        "some(F)",
        "all(F)",
        "find(F)",
        "find(F, 1)",
        "index_of(F)",
        "index_of(F, 1)",
        "drain(F)",
        "retain(F)",
    ];
    let calls = asking.map(|call| format!("a.{}", call.replace('F', "|x| BODY")));
    let of_two = ["a.dedup", "m.filter", "m.drain", "m.retain"].map(|call| format!("{call}(|x, y| BODY)"));
    let sorting = ["sort", "sort_by", "order", "order_by"].map(|call| format!("a.{call}(|x, y| BODY)"));
    let others = [
        "a.map(|x| BODY)",
        "a.find_map(|x| BODY)",
        "a.for_each(|| BODY)",
        "a.zip(a, |x, y| BODY)",
        "a.reduce(|x, y| BODY)",
        "a.reduce_rev(|x, y| BODY, 0)",
        "m.map(|x, y| BODY)",
    ];
    let conditions = [&calls[..], &of_two].concat();
    let every = [&conditions[..], &sorting, &others.map(String::from)].concat();
    for (calls, body, message) in [
        (&every[..], "1 / (a_zero())", "divide by zero"),
        (&conditions, "1", "must be true or false"),
        (&sorting, "\"no\"", "gave the text"),
    ] {
        let inputs: String = calls.iter().map(|call| call.replace("BODY", body) + "\n").collect();
        let ran = Folder::new().piped(
            &[],
            &format!("fn a_zero() {{ 0 }} let a = [3, 1, 2]; let m = #{{ k: 1 }};\n{inputs}[a, m]"),
        );
        assert_eq!(
            (ran.err.matches(message).count(), ran.out.as_str()),
            (calls.len(), "[[3, 1, 2], #{\"k\": 1}]\n"),
            "{}",
            ran.err
        );
    }
}

/// One prompt must refuse each input with its message, and keep its variables.
fn assert_refused_within(megabytes: &str, cases: &[(&str, &str)]) {
    let inputs: String = cases.iter().map(|(code, _)| format!("{code}\n")).collect();
    let start = "let s = \"\"; s.pad(100000, 'x'); let many = []; many.pad(100000, s);";
    let ran =
        Folder::new().piped(&["--memory", megabytes], &format!("{start}\n{inputs}[s.len(), many.len()]"));
    assert_eq!(
        (ran.out.as_str(), ran.err.matches("error: ").count()),
        ("[100000, 100000]\n", cases.len()),
        "{}",
        ran.err
    );
    let messages: Vec<&str> = cases.iter().map(|&(_, message)| message).collect();
    assert_has(&ran.err.split_whitespace().collect::<Vec<_>>().join(" "), &messages);
}

#[test]
fn a_text_that_would_exhaust_the_memory_is_refused() {
    let inputs = [
        "s.replace('x', s)",
        "s.replace(\"\", s)",
        "many.to_string()",
        "`${many}`",
        "\"\" + #{ a: many }",
        "print(many)",
        "many",
        "many.join(\"\")",
        "#{ a: many }.to_json()",
    ];
    assert_refused_within("32", &inputs.map(|code| (code, "memory")));
}

#[test]
fn a_value_that_is_too_long_or_too_deep_is_refused() {
    let cases = [
        ("blob(20000000).to_array()", "too many items"),
        ("let t = \"\"; t.pad(4100000, ','); t.split(',').len()", "too many items"),
        ("let t = \"\"; t.pad(4100000, ','); t.to_chars().len()", "too many items"),
        ("let a = [1]; for i in 0..22 { a = a + a; } a.len()", "too many items"),
        ("let a = [1]; for i in 0..22 { a += a; }", "too many items"),
        ("(0..1e9.to_int()).to_array()", "too many numbers"),
        ("let f = || 0; for i in 0..3000000 { let g = f; f = || g.call(); } f = 0;", "inside each other"),
        ("let f = Fn(\"abs\"); loop { f = Fn(\"abs\").curry(take(f)); }", "inside each other"),
        ("let m = #{}; m.f = || m; m.to_json()", "contains itself"),
    ];
    assert_refused_within("300", &cases);
}

#[test]
fn a_word_processors_line_ends_end_lines() {
    for end in ["\u{b}", "\u{2028}", "\u{2029}", "\u{85}", "\u{c}"] {
        let folder = Folder::new();
        folder.write(
            "s.rhai",
            ["// It's mine", "let n = 2; // two", &format!("print(n + \"{end}\".len());")].join(end),
        );
        assert_eq!(folder.life(&["run", "s.rhai"]).ok(), "3\n");
        folder.write("report.txt", include_str!("../data/homework/report.txt").replace('\n', end));
        assert_has(&folder.life(&["check", "report.txt"]).ok(), &["pass"]);
    }
}

#[test]
fn a_value_compared_with_itself_in_quotes_warns_once() {
    let ran = Folder::new().piped(&[], r#"[3, 3, "a", 4].map(|n| n == "3") + [true == "yes", 3 == "three"]"#);
    assert_eq!((ran.out.matches("false").count(), ran.err.matches("warning: in quotes").count()), (6, 2));
}

#[test]
fn true_in_quotes_gets_one_warning_whether_or_not_it_shows_before_the_run() {
    for code in ["let fast = true; fast == \"true\"", "param(\"fast\", true) == \"true\""] {
        assert_eq!(Folder::new().eval(code).err.matches("never equal").count(), 1, "{code}");
    }
}
