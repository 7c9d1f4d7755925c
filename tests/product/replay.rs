//! The same inputs give the same output at the prompt, as a file, and as a saved notebook.

use crate::support::{Folder, assert_has};

const SETUP: &str = r#"import "lib/tools" as tools;
const N = 8;
let total = 0;
let add = |x| { total += x };
let dice = [rng(1), rng(2)];
let bag = #{ items: [1], g: load("glider") };
let counter = tools::counter();
fn far(g) { g.after(global::N).top }
fn apply(f) { f.call(3) }"#;

const CHANGES: [&str; 13] = [
    "add.call(5);",
    "apply(add);",
    "total *= 2;",
    "dice[1].int(1, 6);",
    "dice.map(|die| die.float());",
    "bag.items.push(total);",
    "push(bag.items, 1); bag.items[0] += 1;",
    "bag.g.step();",
    "counter.call();",
    "let total = total + 1; let add = |x| { total += 2 * x };",
    "const N = total % 5 * 4;",
    "for i in 0..2 { bag.items.insert(0, i); }",
    "let bag = bag; bag.items = [7];",
];
/// These last to the end of a file, so they are only tried in inputs that fail.
const DEFINITIONS: [&str; 2] = ["fn far(g) { -1 }", "import \"lib/other\" as tools;"];
const STATE: &str =
    "print([total, dice[1].int(1, 999), bag.items, far(bag.g), counter.call(), tools::name()]);";

#[test]
fn inputs_that_fail_leave_no_trace() {
    for seed in 1..=12u64 {
        let mut state = seed;
        let mut choose = |count: usize| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (state >> 33) as usize % count
        };
        let (mut typed, mut script) = (format!("{SETUP}\n"), format!("{SETUP}\n"));
        for _ in 0..40 {
            let changes = format!("{} {}", CHANGES[choose(CHANGES.len())], CHANGES[choose(CHANGES.len())]);
            if choose(2) == 0 {
                typed += &format!("{} {changes} throw 1;\n", DEFINITIONS[choose(2)]);
            } else {
                typed += &format!("{changes} ()\n{STATE}\n");
                script += &format!("{changes}\n{STATE}\n");
            }
        }
        let folder = Folder::new();
        folder.write(
            "lib/tools.rhai",
            "fn name() { \"tools\" } fn one() { 1 } fn counter() { let n = 0; || { n += one(); n } }",
        );
        folder
            .write("lib/other.rhai", "fn name() { \"other\" }")
            .write("script.rhai", script)
            .write("out/keep", "");
        let (at_prompt, from_file) = (
            folder.piped(&[], &format!("{typed}:save out/saved")),
            folder.life(&["run", "script.rhai"]).ok(),
        );
        assert!(from_file.lines().count() > 8);
        assert_eq!(at_prompt.out, from_file, "seed {seed}: {}", at_prompt.err);
        assert_eq!(folder.life(&["run", "out/saved.rhai"]).ok(), from_file, "seed {seed}");
    }
}

#[test]
fn a_saved_notebook_finds_its_imports_and_keeps_its_functions_whole() {
    let folder = Folder::new();
    folder
        .write("sub/m.rhai", "import \"beside\" as beside;\nfn f() {\n// %% not a cell\n beside::n() }")
        .write("sub/beside.rhai", "fn n() { 7 }");
    let session = ":load sub/m.rhai\nfn g() {\n// %% [markdown]\nf() + 1\n}\ng()\n:save work";
    assert_eq!(folder.piped(&[], session).ok(), "8\n");
    assert_eq!(folder.life(&["run", "work.rhai"]).ok(), "8\n");
}

#[test]
fn an_array_too_large_to_copy_can_still_be_used() {
    let inputs = "let row = []; row.pad(3000, 0); let b = []; b.pad(1500, row);\nb.len()\nb[7][7] = 5\nb[7][7] + oops\n\
                  b[7][7]\nb[0][0] = 1; oops\nb = 0\nb";
    let ran = Folder::new().piped(&["--memory", "100"], inputs);
    assert_eq!(ran.out, "1500\n5\n0\n", "{}", ran.err);
    assert_has(&ran.err, &["input 4", "any change that this input made to `b` stays", "input 6"]);
    assert_eq!(ran.err.matches("warning").count(), 1);
}
