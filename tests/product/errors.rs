//! What beginners are told. A file in `tests/errors` is a test: its message is kept beside it as a
//! snapshot (`INSTA_UPDATE=always cargo test` writes it). One in `tests/quiet` must give no message.

use crate::support::{Folder, LIFE, assert_has, files_in, project, run};

#[test]
fn every_broken_program_gets_its_message() {
    for path in files_in("tests/errors", "rhai") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let ran = run(
            Folder::new()
                .command(LIFE)
                .current_dir(project("tests/errors"))
                .args(["run", &format!("{name}.rhai")]),
            "",
        );
        assert!(
            ran.err.contains(&format!("--> {name}.rhai:")) && ran.err.contains("help: "),
            "{name}: {}",
            ran.err
        );
        assert!(
            !["i64", "f64", "life::", "Dynamic", "ImmutableString"].iter().any(|leak| ran.err.contains(leak)),
            "{}",
            ran.err
        );
        assert_eq!(ran.status, i32::from(ran.err.contains("error: ")), "{name}");
        insta::with_settings!({ snapshot_path => project("tests/errors"), prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, ran.err);
        });
    }
}

#[test]
fn right_code_gets_no_message() {
    for path in files_in("tests/quiet", "rhai") {
        let ran = Folder::new().life(&["run", path.to_str().unwrap()]);
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{}", path.display());
    }
}

#[test]
fn a_script_runs_however_it_was_saved() {
    let script = "#!/usr/bin/env life\r\nlet\u{a0}größe = 2;\r\nprint(`${größe}\u{a0}é`);\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{script}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = script.chars().map(|character| character as u8).collect();
    for bytes in [format!("\u{feff}{script}").into_bytes(), utf16, latin1] {
        assert_eq!(Folder::new().write("s.rhai", bytes).life(&["run", "s.rhai"]).ok(), "2\u{a0}é\n");
    }
    Folder::new().write("s.rhai", "{\\rtf1 print(1)}").life(&["run", "s.rhai"]).fails_with("rich text");
}

#[test]
fn an_error_shows_each_call_in_its_own_source() {
    let folder = Folder::new();
    folder.write("lib/helpers.rhai", "\nfn corner(g) { g[9][9] }");
    let inputs = "import \"lib/helpers\" as helpers\nfn größe(g) { helpers::corner(g) }\n1 + 1\nfn größe() \
                  { größe(board(2, 2)) }\ngröße()\n";
    let parts = [
        "row 9 is off the board",
        "lib/helpers.rhai:2",
        "g[9][9]",
        "input 2:1",
        "helpers::corner(g)",
        "input 4:1",
        "input 5:1",
        "0 to 1",
    ];
    assert_has(&folder.piped(&[], inputs).err.replace('\\', "/"), &parts);
}

#[test]
fn a_wrong_argument_is_blamed_on_the_call() {
    for (body, argument, advice) in [
        ("p.after(4)", "\"glider\"", "load(name) gives the grid"),
        ("p.population", "load(\"glider\").step()", "step gives nothing back"),
        ("if p { 1 }", "1", "It needs true or false"),
    ] {
        let ran = Folder::new().piped(&[], &format!("fn f(p) {{ {body} }}\nf({argument})\n"));
        let said = ran.err.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_has(&said, &["`p` is what `f` was given", advice]);
    }
}

#[test]
fn values_that_can_never_be_equal_are_warned_of_once_and_stay_unequal() {
    for (code, advice) in [
        ("for n in 0..9 { if n == [2, 3] { print(n); } }", "use `in`"),
        ("let g = board(1, 1); if g.team(0, 0) == 0 { print(0); }", "text on one side and a whole number"),
        (
            "let r = make_rule(2, |cell, around| if around == 2 { print(2); 1 } else { 0 });",
            "around.count(1)",
        ),
        ("fn two() { 2 } if two == 2 { print(2); }", "put () after its name"),
        ("if 3 == \"3\" { print(3); }", "with no quotes"),
    ] {
        let ran = Folder::new().life(&["eval", code]);
        assert_eq!(
            (ran.status, ran.out.as_str(), ran.err.matches("warning: ").count()),
            (0, "", 1),
            "{code}"
        );
        assert_has(&ran.err.split_whitespace().collect::<Vec<_>>().join(" "), &[advice]);
    }
}
