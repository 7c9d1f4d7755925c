//! Grading, the sandbox, and exported pages.

use crate::lessons::with_lesson;
use crate::support::{Folder, assert_has, files_in, project, run};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/data/homework").join(name)).unwrap()
}

#[test]
fn the_sample_class_gets_the_expected_grades() {
    let folder = Folder::new();
    for path in files_in("tests/data/homework/submissions", "txt") {
        folder.write(
            &format!("class/{}", path.file_name().unwrap().to_str().unwrap()),
            std::fs::read(&path).unwrap(),
        );
    }
    let ran = folder.life(&["check", "class", "--csv", "class/grades.csv"]);
    let gradebook = folder.read("class/grades.csv").replace('\\', "/");
    let expected = String::from_utf8(sample("expected.tsv")).unwrap().replace('\t', ",");
    assert!(
        ran.status == 1
            && gradebook.starts_with(expected.lines().next().unwrap())
            && gradebook.lines().count() == expected.lines().count()
    );
    for row in expected.lines().skip(1) {
        assert!(gradebook.contains(&format!("\nclass/{row},")), "{row}\n{gradebook}");
    }
    assert_has(
        &ran.out,
        &[
            "in-place.txt: wrong from generation 1",
            "second one",
            "your generation 1",
            " + ",
            "In generation 0:",
            "So in the next generation",
            "19 reports: 7 pass",
        ],
    );
    assert_eq!(folder.life(&["check", "class", "--csv", "class/grades.csv"]).out, ran.out);
    assert_eq!(folder.life(&["check", "class/right-stars.txt"]).status, 0);
}

#[test]
fn the_hard_reports_get_their_verdicts_and_their_diagnoses() {
    let diagnoses = [
        ("in-place-and-counts-self.txt", "(in-place+counts-self)"),
        ("in-place-and-fertile-border.txt", "(in-place+fertile-border)"),
        ("one-neighbour-forgotten.txt", "lower left neighbour, at [row+1][col-1]"),
        ("neighbour-loop-stops-short.txt", "(counts-self+short-neighbour-loop)"),
        ("top-row-bounds-test.txt", "(wrong-bound)"),
        ("all-die-blank-dead.txt", "generation 1 (unknown)"),
    ];
    for line in String::from_utf8(sample("hard/expected.tsv")).unwrap().lines().skip(1) {
        let [name, flags, verdict, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let arguments: Vec<&str> = ["check", name].into_iter().chain(flags.split_whitespace()).collect();
        let shown = Folder::new().write(name, sample(&format!("hard/{name}"))).life(&arguments).out;
        let diagnosis = diagnoses.iter().find(|(file, _)| *file == name).map_or("", |(_, words)| words);
        assert!(shown.starts_with(&format!("{name}: {verdict}")) && shown.contains(diagnosis), "{shown}");
    }
}

#[test]
fn a_bad_file_stops_nothing_and_students_text_stays_text() {
    let folder = Folder::new();
    folder
        .write("a.pdf", "%PDF-1.7")
        .write("b/binary", [1, 0, 0, 0, 7])
        .write("b/Life.java", "{0}")
        .write("huge.txt", vec![b'0'; 17 << 20]);
    folder
        .write("=cmd.txt", sample("report.txt"))
        .write("loud.rhai", "throw \"\\x1b[2J\";")
        .write("slow.rhai", "loop { }");
    let ran = folder.life(&[
        "check",
        "=cmd.txt",
        "a.pdf",
        "b",
        "huge.txt",
        "loud.rhai",
        "slow.rhai",
        "gone.txt",
        "--csv",
        "g.csv",
        "--time-limit",
        "1.5",
    ]);
    assert_has(
        &ran.out,
        &[
            "=cmd.txt: pass",
            "PDF",
            "binary",
            "larger than",
            "\\u{1b}[2J",
            "longer than the limit",
            "no such file",
            "1 pass, 6 unreadable",
        ],
    );
    assert!(
        !ran.out.contains('\x1b')
            && ran.err.contains("1 file of source code")
            && folder.read("g.csv").contains("\n'=cmd.txt,pass")
    );
}

#[test]
fn a_script_is_graded_on_the_board_that_was_set_and_leaves_nothing_behind() {
    let folder = Folder::new();
    folder.write("writes.rhai", std::fs::read(project("scripts/assignment.rhai")).unwrap());
    folder.write(
        "prints.rhai",
        "let g = load(param(\"board\", \"\")); for n in 0..=param(\"generations\", 0) { print(g); g.step(); \
         }",
    );
    folder.eval("soup(9, 14, 0.4, 5).save(\"own.txt\")").ok();
    let ran = folder.life(&[
        "check",
        "writes.rhai",
        "prints.rhai",
        "--board",
        "own.txt",
        "--generations",
        "6",
        "--brief",
    ]);
    assert_has(&ran.out, &["writes.rhai: pass", "prints.rhai: wrong from generation 1 (fertile-border)"]);
    folder.life(&["check", "prints.rhai", "--board", "own.txt", "--generations", "2", "--edge", "dead"]).ok();
    assert_eq!(folder.names(), ["own.txt", "prints.rhai", "writes.rhai"]);
}

#[test]
fn a_boards_file_may_set_the_rule_and_the_edge() {
    let folder = Folder::new();
    folder.write("model.rhai", std::fs::read(project("scripts/assignment.rhai")).unwrap());
    let torus =
        "let g = soup(12, 12, 0.4, 5).with_edge(\"wrap\").with_rule(\"HighLife\"); g.save(\"t.rle\");";
    folder.write(
        "by-hand.txt",
        folder.eval(&format!("{torus} for n in 0..5 {{ print(g.after(n).table()); }}")).ok(),
    );
    folder.life(&["check", "by-hand.txt", "model.rhai", "--board", "t.rle"]).ok();
    let ran = folder.life(&["check", "by-hand.txt", "--board", "t.rle", "--edge", "infertile"]);
    assert_has(&ran.out, &["(wraps)"]);
}

#[test]
fn each_student_is_graded_on_their_own_board_and_none_goes_unnoticed() {
    let folder = Folder::new();
    for (seed, (name, report)) in
        [("ann", "Ann/out.txt"), ("ann-lee", "Ann Lee_17_file.txt")].iter().enumerate()
    {
        let code = format!(
            "let g = soup(10, 10, 0.4, {seed}).on_board(12, 12).with_edge(\"infertile\"); \
             make_folder(\"boards\"); g.save(\"boards/{name}.rle\"); \
             for n in 0..5 {{ print(g.after(n).table()); }}"
        );
        folder.write(&format!("class/{report}"), folder.eval(&code).ok());
    }
    folder.write("class/joanne.txt", folder.read("class/Ann/out.txt")).write("class/bo/life.py", "print(1)");
    let ran = folder.life(&["check", "class", "--board", "boards"]);
    assert_has(&ran.out, &["out.txt: pass", "17_file.txt: pass", "joanne.txt: unreadable", "of the boards"]);
    assert_has(&ran.err, &["no report in class", "bo."]);
    assert_has(&folder.life(&["check", "class/bo/life.py"]).out, &["it is source code"]);
}

#[test]
fn every_hostile_script_ends_with_one_line() {
    let folder = Folder::new();
    folder.write("secret.rhai", "1").write("inside/me.rhai", "import \"me\" as me;");
    let outside = folder.path("secret.rhai").to_str().unwrap().replace('\\', "/");
    #[cfg(unix)]
    for (link, target) in [("link.rhai", "../secret.rhai"), ("up", ".."), ("dangling", "../new.txt")] {
        std::os::unix::fs::symlink(target, folder.path("inside").join(link)).unwrap();
    }
    let mut cases = vec![
        ("fn f(n) { f(n + 1) } f(0)".to_owned(), "too deeply"),
        (format!("{}1{}", "(".repeat(999), ")".repeat(999)), "nested too deeply"),
        (format!("read_file(\"{outside}\")"), "outside"),
        ("make_folder(\"../new/deeper\")".to_owned(), "outside"),
    ];
    let links: &[_] = if cfg!(unix) {
        &[
            ("import \"link\" as l;", "outside"),
            ("write_file(\"up/new.txt\", \"\")", "outside"),
            ("write_file(\"dangling\", \"\")", "outside"),
        ]
    } else {
        &[]
    };
    cases.extend(
        [
            ("[1].map(|n| { loop { } })", "longer than"),
            ("[2, 1].sort(|a, b| { loop { } }); print(1)", "longer than"),
            ("let text = \"x\"; loop { text += text; }", "memory"),
            ("let grids = []; loop { grids.push(board(3000, 3000)); }", "memory"),
            ("import \"me\" as me;", "imports itself"),
            ("let code = \"eval(code)\"; eval(code)", "too deeply"),
            ("blob(1 << 50)", "memory"),
            ("[].pad(1 << 50, 0)", "too many items"),
            ("sleep(1e300)", "clock"),
            (
                "let r = rng(1); let a = []; for n in 0..999 { a.push(n) } a.sort(|x, y| r.int(-1, 1))",
                "contradicts itself",
            ),
            ("let m = #{}; let f = || m; m.f = f; m.to_json()", ""),
            ("let s = \"\"; s.pad(5, \"\")", "padded with nothing"),
            ("let f = || 1; loop { let g = f; f = || g; }", ""),
            ("import \"../secret\" as s;", "outside"),
            ("load(\"glider\").save(\"../new.rle\")", "outside"),
            ("print(\"\\x1b[2J\")", "control codes"),
            ("loop { print(board(99, 99)) }", "printed more than"),
            ("for n in 0..1000000 { write_file(`${n}.txt`, \"\") }", "wrote more than"),
        ]
        .iter()
        .chain(links)
        .map(|(code, reason)| ((*code).to_owned(), *reason)),
    );
    for (code, reason) in cases {
        folder.write("inside/s.rhai", &code);
        let time_limit = if reason == "longer than" { "0.3" } else { "60" };
        let arguments = [
            "run",
            "--sandbox",
            "s.rhai",
            "--time-limit",
            time_limit,
            "--memory",
            "64",
            "--output-limit",
            "100",
        ];
        let ran =
            run(folder.command(crate::support::LIFE).current_dir(folder.path("inside")).args(arguments), "");
        assert!(
            ran.status == 1 && ran.err.lines().count() == 1 && ran.err.contains(reason),
            "{code}: {} {}",
            ran.status,
            ran.err
        );
    }
    assert_eq!(folder.names(), ["inside", "secret.rhai"]);
    assert_eq!(
        folder
            .write("s.rhai", "write_file(\"é.txt\", \"é\"); print(read_file(\"é.txt\")); exit(3)")
            .life(&["run", "--sandbox", "s.rhai"])
            .out,
        "é\n"
    );
}

#[cfg(unix)]
#[test]
fn the_child_does_not_outlive_a_killed_parent() {
    use std::io::Read;
    let folder = Folder::new();
    run(folder.command("mkfifo").arg("pipe"), "").ok();
    folder.write("s.rhai", "let text = \"\"; text.pad(900000, 'x'); write_file(\"pipe\", text); loop { }");
    let mut parent = folder
        .command(crate::support::LIFE)
        .args(["run", "--sandbox", "s.rhai", "--time-limit", "600"])
        .spawn()
        .unwrap();
    // The child is stuck in writing to the pipe, and holds it open for as long as it lives.
    let mut pipe = std::fs::File::open(folder.path("pipe")).unwrap();
    parent.kill().and_then(|()| parent.wait()).unwrap();
    let mut bytes = 0;
    while let Ok(count @ 1..) = pipe.read(&mut [0; 512]) {
        bytes += count;
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!(bytes < 900_000);
}

const NOTEBOOK: &str = "// %% [markdown]\n// # A <script>alert(1)</script> title\n// [link](javascript:alert(1)) ![picture](https://example.com/a.png)\n\
    // %%\nprint(\"</pre><img src=x> ``` \");\nplot(#{ \"</svg>\": [1, 2] });\nanimate(load(\"glider\"), 8);\nload(\"block\")";

#[test]
fn a_page_is_self_contained_and_text_stays_text() {
    let folder = Folder::new();
    folder.write("n.rhai", NOTEBOOK).life(&["export", "n.rhai", "-o", "n.html"]).ok();
    let page = folder.read("n.html");
    assert_has(
        &page,
        &[
            "&lt;script&gt;",
            "class=\"text\"",
            "&lt;img src=x&gt;",
            "<title>A line plot",
            "&lt;/svg&gt;",
            "class=\"player\"",
            "max=\"8\"",
            "4 live cells",
        ],
    );
    assert!(
        page.matches("<script").count() == 1
            && !page.contains("<img")
            && !page.contains("href=\"javascript")
            && !page.contains("<link")
    );
    folder.life(&["export", "n.rhai", "-o", "my notes.md"]).ok();
    assert_has(
        &folder.read("my notes.md"),
        &["&lt;script>", "````text\n</pre>", "(my%20notes-pictures/1.svg)", "2.gif", "3.png"],
    );
    assert!(folder.path("my notes-pictures/2.gif").is_file());
}

#[test]
fn a_worksheet_has_no_answers_and_a_failed_export_leaves_no_file() {
    let folder = with_lesson();
    folder.life(&["export", "lesson.rhai", "-o", "sheet.html"]).ok();
    folder.life(&["export", "lesson.rhai", "-o", "key.html", "--answers"]).ok();
    assert_has(&folder.read("key.html"), &["Answer key"]);
    for answer in ["toad", "Two die", "Answer:", "g.after("] {
        assert!(
            folder.read("key.html").contains(answer) && !folder.read("sheet.html").contains(answer),
            "{answer}"
        );
    }
    folder
        .write("bad.rhai", "// %%\nload(\"block\")\n// %%\noops")
        .life(&["export", "bad.rhai", "-o", "bad.md"])
        .fails_with("oops");
    assert_eq!(folder.names(), ["bad.rhai", "key.html", "lesson.rhai", "sheet.html"]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs chromium"]
fn the_player_works_in_a_browser() {
    let folder = Folder::new();
    folder.write("n.rhai", NOTEBOOK).life(&["export", "n.rhai", "-o", "n.html"]).ok();
    let driver = "<script>
        const seen = [], look = () => seen.push([...document.querySelectorAll('.player g')].filter(g => \
                  getComputedStyle(g).display != 'none').map(g => g.dataset.caption.split(',')[0]));
        const press = name => document.querySelector(name).click(), slider = document.querySelector('input');
        press('.step'); press('.step'); look(); press('.back'); look();
        slider.value = 4; slider.dispatchEvent(new Event('input')); look();
        press('.play'); setTimeout(() => { press('.play'); look(); document.title = seen.join('/'); }, 300);
        </script></body>";
    folder.write("n.html", folder.read("n.html").replace("</body>", driver));
    let mut browser = folder.command("chromium");
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]);
    browser.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let page = run(
        browser
            .args(["--user-data-dir=profile", "--virtual-time-budget=2000", "--dump-dom"])
            .arg(folder.path("n.html")),
        "",
    );
    assert_has(&page.out, &["<title>generation 2/generation 1/generation 4/generation 6</title>"]);
}
