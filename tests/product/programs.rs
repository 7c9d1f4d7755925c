//! `life check --run` and `--hidden`.

use crate::support::{Folder, LIFE, assert_has, project, run};

const PYTHON: &str = "import sys
from rule import lives
g = [[int(x) for x in line.split()] for line in sys.stdin]
for _ in range(5):
    print('\\n'.join(' '.join(map(str, row)) for row in g), end='\\n\\n')
    g = [[int(0 < r < 11 and 0 < c < 11 and lives(g[r][c], sum(sum(row[c-1:c+2]) for row in g[r-1:r+2]) - g[r][c]))
          for c in range(12)] for r in range(12)]
";
const JAVASCRIPT: &str = "let g = require('fs').readFileSync(0, 'utf8').trim().split('\\n').map(row => row.split(' ').map(Number));
for (let turn = 0; turn < 5; turn++) {
  console.log(g.map(row => row.join('')).join('\\n') + '\\n');
  g = g.map((row, r) => row.map((cell, c) => { if (r % 11 == 0 || c % 11 == 0) return 0;
    const n = g.slice(r - 1, r + 2).flatMap(row => row.slice(c - 1, c + 2)).reduce((a, b) => a + b) - cell;
    return Number(n == 3 || n == 2 && cell == 1); }));
}";
/// It is C, C++ and Java alike, once `READ`, `WRITE` and `ARRAY` are filled in.
const LOOPS: &str = "ARRAY for (int i = 0; i < 144; i++) READ;
for (int t = 0; t < 5; t++) { for (int i = 0; i < 144; i++) { int n = 0; WRITE;
  if (i > 12 && i < 131 && i % 12 > 0 && i % 12 < 11) for (int d = 0; d < 9; d++) if (d != 4) n += g[t * 144 + i + (d / 3 - 1) * 12 + d % 3 - 1];
  g[t * 144 + 144 + i] = n == 3 || n == 2 && g[t * 144 + i] == 1 ? 1 : 0; } }";

fn loops(array: &str, read: &str, write: &str) -> String {
    LOOPS.replace("ARRAY", array).replace("READ", read).replace("WRITE", write)
}

fn line_for<'a>(shown: &'a str, file: &str) -> &'a str {
    shown.lines().find(|line| line.starts_with(file)).unwrap_or_else(|| panic!("no {file} in {shown}"))
}

#[test]
#[ignore = "needs python3, node, gcc, g++ and a JDK"]
fn auto_runs_each_language_and_says_what_went_wrong() {
    let folder = Folder::new();
    let in_c = loops(
        "int g[864];",
        "scanf(\"%d\", &g[i])",
        "fprintf(out, i % 12 == 11 ? \"%d\\n\" : \"%d\", g[t * 144 + i])",
    );
    let in_c = format!(
        "#include <stdio.h>\nint main() {{ FILE *out = fopen(\"report.txt\", \"w\"); {in_c} fclose(out); }}"
    );
    let in_java = loops(
        "int[] g = new int[864];",
        "g[i] = in.nextInt()",
        "System.out.print(g[t * 144 + i] + (i % 12 == 11 ? \"\\n\" : \"\"))",
    );
    let in_java = format!(
        "package school;\npublic class Life {{ public static void main(String[] a) {{ var in = new java.util.Scanner(System.in); {in_java} }} }}"
    );
    for (name, text) in [
        ("right/life.py", PYTHON),
        ("right/rule.py", "def lives(cell, n): return n == 3 or cell and n == 2"),
        ("eight/life.py", PYTHON),
        ("eight/rule.py", "def lives(cell, n): return n == 3 or n == (2 if cell else 8)"),
        ("flat/a.js", JAVASCRIPT),
        ("flat/b.c", &in_c),
        ("flat/c.cpp", &in_c),
        ("flat/lee_17_4_Life.java", &in_java),
        ("flat/typo.c", "int main() { oops }"),
        ("flat/wild.c", "int main() { return *(volatile int *) 0; }"),
        ("flat/asks.py", "import sys; sys.stdin.read(); input('Name?')"),
        ("flat/fails.py", "\n[][1]"),
    ] {
        folder.write(name, text);
    }
    let ran =
        folder.life(&["check", "right", "eight", "flat", "--run", "auto", "--hidden", "8", "--csv", "g.csv"]);
    let rows = folder.read("g.csv");
    for (file, words) in [
        ("right/life.py", ",pass,"),
        ("eight/life.py", "not on hidden board"),
        ("flat/a.js", ",pass,"),
        ("flat/b.c", ",pass,"),
        ("flat/c.cpp", ",pass,"),
        ("flat/lee", ",pass,"),
        ("flat/typo.c", "does not compile: ./typo.c:1:14: error"),
        ("flat/wild.c", "segmentation fault"),
        ("flat/asks.py", "waited for more input"),
        ("flat/fails.py", "crashed: IndexError: list index out of range (line 2)"),
    ] {
        assert_has(line_for(&rows, file), &[words]);
    }
    assert_eq!((ran.status, rows.lines().count(), folder.names().len()), (1, 11, 4));
}

#[test]
fn a_command_is_limited_and_leaves_nothing_running() {
    let folder = Folder::new();
    let (report, alive) = (project("tests/data/homework/report.txt"), folder.path("alive"));
    let stray = format!("(while :; do echo >> '{}'; sleep 0.05; done) &", alive.display());
    folder
        .write("class/a $(b).py", format!("cat '{}' > out.txt", report.display()))
        .write("class/hangs.py", format!("{stray} sleep 100"))
        .write("class/leaves.py", format!("{stray} cat '{}'", report.display()))
        .write("class/loud.py", "yes")
        .write("class/reads.py", "cmp - \"$1\" && cat \"$1\"");
    let ran = folder.life(&["check", "class", "--run", "sh {file} {board}", "--time-limit", "3"]);
    assert_has(
        &ran.out,
        &[
            "a $(b).py: pass",
            "still running after 3 s",
            "leaves.py: pass",
            "more than 1024 KB",
            "reads.py: incomplete",
        ],
    );
    let before = folder.read("alive");
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert_eq!(folder.read("alive"), before);
    assert_has(
        &folder.life(&["check", "class/a $(b).py", "--run", "sh {file}", "--hidden", "1"]).out,
        &["(ignores-board)"],
    );
}

#[test]
fn a_program_has_its_own_folder_with_it_but_is_not_graded_on_an_old_report() {
    let (folder, report) =
        (Folder::new(), std::fs::read_to_string(project("tests/data/homework/report.txt")).unwrap());
    folder.write("a/life.py", "cat data/kept").write("a/data/kept", &report);
    folder.write("b/life.py", "cat assignment-board.txt >> report.txt").write("b/report.txt", &report);
    let ran = folder.life(&["check", "a/life.py", "b/life.py", "--run", "sh {file}"]);
    assert_has(&ran.out, &["a/life.py: pass", "b/life.py: incomplete"]);
}

#[test]
fn nothing_runs_unasked_and_what_is_missing_is_named() {
    let folder = Folder::new();
    folder.write("a.py", "open('/', 'w')");
    assert_has(&folder.life(&["check", "a.py"]).out, &["it is source code"]);
    assert_has(
        &run(folder.command(LIFE).env("PATH", "").args(["check", "a.py", "--run", "auto"]), "").out,
        &["python3 is not"],
    );
}

#[test]
fn hidden_boards_find_a_bug_that_the_classic_one_never_meets() {
    let (folder, right) =
        (Folder::new(), std::fs::read_to_string(project("scripts/assignment.rhai")).unwrap());
    folder
        .write("right.rhai", &right)
        .write("eight.rhai", right.replace("param(\"rule\", g.rule)", "\"B38/S23\""));
    folder.life(&["check", "eight.rhai"]).ok();
    let ran = folder.life(&["check", "eight.rhai", "right.rhai", "--hidden", "8"]);
    assert_has(&ran.out, &["eight.rhai: wrong", "not on hidden board", "right.rhai: pass"]);
}
