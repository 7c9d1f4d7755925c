//! The REPL with piped input.

use crate::support::{Folder, assert_has};

fn answers(input: &str) -> String {
    Folder::new().piped(&[], input).ok()
}

#[test]
fn variables_functions_closures_and_ans_persist() {
    assert_eq!(
        answers("let n = 2\nfn twice(x) { x * 2 }\nlet add = |x| x + n\ntwice(n)\nadd.call(ans)\n\"text\""),
        "4\n6\n\"text\"\n"
    );
}

#[test]
fn an_input_runs_on_until_it_is_whole() {
    let input =
        "fn f(x)\n{\n\n  x +\n 1\n}\nif f(1) == 3 { 1 }\nelse { 2 }\n[1,\n2]\n  .len()\n/* a\n} */ `x\n:y`\n";
    assert_eq!(answers(input), "2\n2\nx\n:y\n");
    Folder::new().piped(&[], "1 +").fails_with("the code ends here");
}

#[test]
fn an_error_undoes_its_input_and_the_rest_still_run() {
    let input = "let g = load(\"glider\"); fn f() { 1 }\ng.step(); let h = 1; fn f() { 2 } \
                 oops\n[g.generation, f(), is_def_var(\"h\")]";
    assert_eq!(Folder::new().piped(&[], input).fails_with("oops").out, "[0, 1, false]\n");
}

#[test]
fn a_wrong_argument_to_an_earlier_function_is_blamed_on_the_call() {
    for (input, advice) in [
        ("fn f(alive) { if alive { 1 } }\nf(1)", "`alive` is what `f` was given"),
        ("fn f(g) { g.after(1) }\nf(\"glider\")", "`g` is what `f` was given"),
        ("fn f(g) { g.cols }\nf(board(2, 2).step())", "`g` is what `f` was given"),
        ("fn f(alive) { if alive { 1 } } f(1)", "alive == 1"),
    ] {
        Folder::new().piped(&[], input).fails_with(advice);
    }
}

#[test]
fn a_hidden_file_is_not_suggested_for_a_missing_one() {
    let folder = Folder::new();
    folder.write(".life", "");
    folder.piped(&[], "read_file(\"life_report.txt\")").fails_with("help: Check the name");
    folder.piped(&[], "read_file(\".lfie\")").fails_with("Did you mean \".life\"?");
}

#[test]
fn ten_thousand_inputs_keep_their_variables_and_functions() {
    let input: String = (0..5000).map(|n| format!("let v{n} = {n}\nfn f{n}(a) {{ a + {n} }}\n")).collect();
    assert_eq!(answers(&format!("{input}f4999(v17)")), "5016\n");
}

#[test]
fn the_commands_do_what_they_say() {
    let folder = Folder::new();
    folder.write("defs.rhai", "let n = 1; fn f(a) { a }");
    let output = folder
        .piped(
            &[],
            ":load defs.rhai\nlet n = 2\n:vars\n:reset\n:vars\n:patterns\nhelp\nhelp step\n:help \
             language\nquit\nprint(99999)",
        )
        .ok();
    assert!(output.starts_with("n = 2\nfn f(a)\nNothing yet") && !output.contains("99999"));
    assert_has(&output, &["pentadecathlon", ":reset", "g.step(generations)", "Rhai on one page"]);
    folder.piped(&[], ":hlep").fails_with("Did you mean :help?");
}
