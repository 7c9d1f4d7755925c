//! Tables, charts and animations from a script, and what an export makes of them.

use crate::support::{Folder, assert_has};

#[test]
fn bad_data_is_refused_with_its_place() {
    let folder = Folder::new();
    folder.write("ragged.csv", "a,b\n1,2\n\n1,2,3\n4,5\n");
    for (code, message) in [
        ("mean([])", "an empty array has no mean"),
        ("std_dev([1])", "at least two"),
        ("median([1, ()])", "item 1 is ()"),
        ("mean([#{ n: 1 }])", "rows.map(|row| row[\"n\"])"),
        ("histogram([])", "there are no values"),
        ("bar_chart(#{})", "there are no values"),
        ("heat_map([[]])", "there are no values"),
        ("plot(#{ a: [1.0, sqrt(-1.0)] })", "item 1 of \"a\" is NaN"),
        ("scatter([[1, 1], [0, 2]], #{ log_x: true })", "the x of item 1 is 0, and a log scale"),
        ("bar_chart(#{ a: 0 }, #{ log_y: true })", "the bar \"a\" is 0"),
        ("heat_map([[1, 2], [3]])", "row 1 has 1 value"),
        ("plot([1, 2], #{ y_min: 2, y_max: 1 })", "y_min must be less than y_max"),
        ("plot([1, 2], #{ y_min: 5 })", "none of the values is within"),
        ("plot([1, 2], #{ errors: [1] })", "1 error for 2 values"),
        ("bar_chart(#{ b: 1, a: 2 }, #{ errors: [1, 2] })", "wrong bars"),
        ("scatter([1, 2], [3, 4])", "xs.zip(ys"),
        ("plot([1], \"a.pdf\")", ".svg or .png"),
        ("table([#{ seed: 1 }], [\"sed\"])", "Did you mean \"seed\"?"),
        ("read_csv(\"ragged.csv\")", "ragged.csv: line 4: this row has 3 values"),
        ("animate(load(\"glider\"))", "animate(g, 30)"),
        ("animate(load(\"glider\"), 3, |g| g.step())", "g.after(1) has"),
    ] {
        folder.eval(code).fails_with(message);
    }
}

#[test]
fn bars_are_in_a_persons_order_and_limits_say_what_they_hide() {
    let folder = Folder::new();
    let bars = folder.eval(r#"bar_chart(#{ "5%": 1, "10%": 2, "100%": 9 }, #{ y_max: 5 })"#).ok();
    assert_has(&bars, &[" 5% |", " 10% |", "100% |", "Cut off by the limits: 1 bar."]);
    let groups =
        folder.eval(r#"bar_chart(#{ a: [["mid", 1], ["top", 1]], b: [["low", 1], ["mid", 1]] })"#).ok();
    assert_has(&groups, &["low |", "mid |", "top |"]);
    assert_has(
        &folder.eval("scatter([[1, 1], [2, 200]], #{ y_max: 9 })").ok(),
        &["Left out by the limits: 1 point."],
    );
    assert_has(&folder.eval("heat_map([[1000.1, 1000.4]])").ok(), &["1000.1", "1000.4"]);
}

#[test]
fn columns_keep_their_order_through_a_file() {
    let folder = Folder::new();
    let code = r#"let rows = [#{ z: "=é", a: 0.5, m: true }, #{ z: "x,\"y", a: 2.0, m: () }];
        write_csv("a.csv", rows, ["z", "a", "m"]);
        let back = read_csv("a.csv");
        print(back == rows);
        back[0].extra = 1;
        table(back)"#;
    assert_eq!(
        folder.eval(code).ok(),
        "true\nz       a  m     extra\n----  ---  ----  -----\n=é    0.5  true      1\nx,\"y  2.0\n"
    );
}

#[test]
fn work_that_has_its_own_function_of_a_new_name_runs_as_before() {
    let folder = Folder::new();
    let own = ["mean(a)", "histogram(a)", "table(a)", "round(a, b)", "note(a)", "animate(a)", "read_csv(a)"];
    for form in own {
        let ran = folder.eval(&format!("fn {form} {{ 7 }} let a = [1]; let b = 2; {form}"));
        assert_eq!((ran.out.as_str(), ran.err.as_str()), ("7\n", ""), "{form}");
    }
    let names = "animate bar_chart fixed heat_map histogram mean median note percent read_csv round scatter std_dev table with_commas";
    for name in names.split(' ') {
        let code = format!("fn {name}(a) {{ 7 }} [[1, 2]].map({name}) + [[1, 2]].map(Fn(\"{name}\"))");
        assert_eq!(folder.eval(&code).ok(), "[7, 7]\n", "{name}");
    }
    folder.eval("fn mean(a) { 7 } [1, 2].mean()").fails_with("your own function");
    assert_eq!(
        folder
            .eval("fn table(a) { 7 } fn round(a, b) { 7 } [load(\"block\").table().len(), round(1.2)]")
            .ok(),
        "[26, 1.0]\n"
    );
    let lesson = "// %% [markdown]\n// # Means\n// %% [write] mean\n// Write `mean(values)`.\n// %% [hint]\n// Add.\n\
                  // %% [solution]\nfn mean(values) { values.sum() / values.len() }\n// %% [check]\nexpect(\"mean\", [[1, 2]], 1);";
    assert_has(&folder.write("l.rhai", lesson).life(&["learn", "--verify", "l.rhai"]).ok(), &["works"]);
}

#[test]
fn an_engine_of_ones_own_is_watched_saved_and_exported() {
    let folder = Folder::new();
    let code = "fn shift(rows) { rows.map(|row| [row[2], row[0], row[1]]) }\n\
                animate([[1, 0, 0]], 2, shift);\nanimate([[[1, 0, 0]], [[0, 1, 0]]], \"own.gif\");";
    let shown = folder.write("own.rhai", code).life(&["run", "own.rhai"]).ok();
    assert_has(&shown, &["O..\ngeneration 0", "..O\ngeneration 2"]);
    let gif =
        gif::DecodeOptions::new().read_info(std::fs::File::open(folder.path("own.gif")).unwrap()).unwrap();
    assert_eq!(gif.into_iter().count(), 2);
    folder.life(&["export", "own.rhai", "-o", "own.html"]).ok();
    assert_eq!(folder.read("own.html").matches("<g data-caption").count(), 5);
}

#[test]
fn an_export_has_saved_charts_real_tables_own_pictures_and_computed_prose() {
    let folder = Folder::new();
    folder.eval(r#"make_folder("work"); load("glider").save("work/my photo.png"); write_file("work/secret.png", "words")"#).ok();
    let notebook = "// %% [markdown]\n// ![A <b>](my photo.png) ![B](my%20photo.png) ![no](secret.png)\n// %%\nlet hidden = [1, 2, 6];\n\
                    histogram(hidden, \"h.png\"); table([[\"<n>\"], [1]]); note(`It is **${mean(hidden)}**.`);";
    assert!(!folder.write("work/n.rhai", notebook).life(&["run", "work/n.rhai"]).ok().contains('#'));
    let ran = folder.life(&["export", "work/n.rhai", "-o", "n.html", "--hide-code"]);
    assert_has(&ran.err, &["secret.png is not a picture"]);
    let page = folder.read("n.html");
    assert_has(
        &page,
        &[
            "<img src=\"data:image/png;base64,iVBOR",
            "alt=\"A &lt;b&gt;\"",
            "<a href=\"secret.png\">",
            "<title>A histogram",
            "&lt;n&gt;</th>",
            "<strong>3.0</strong>",
        ],
    );
    assert!(!page.contains("hidden"));
    folder.life(&["export", "work/n.rhai", "-o", "n.md"]);
    assert_has(
        &folder.read("n.md"),
        &["](n-pictures/1.png)", "let hidden", "![A histogram](n-pictures/3.svg)", "| --: |"],
    );
}

#[test]
fn a_worksheet_has_a_strip_of_frames_for_each_animation() {
    let folder = Folder::new();
    folder.life(&["export", "1", "-o", "sheet.html"]).ok();
    let page = folder.read("sheet.html");
    assert_has(
        &page,
        &[
            "<div class=\"strip\">",
            ">generation 1</figcaption>",
            ">generation 4</figcaption>",
            ">generation 24</figcaption>",
        ],
    );
    assert_eq!(
        page.matches("<div class=\"strip\">").count(),
        page.matches("<figure class=\"player\">").count()
    );
}
