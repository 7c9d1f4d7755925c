//! Saving, stepping through and rerunning notebooks.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Folder, LIFE, assert_has};

#[test]
fn a_saved_session_replays_to_the_same_results() {
    let folder = Folder::new();
    let session = "let r = rng(1); let g = load(\"glider\")\ng.step(); r.float(); oops\n:note A \
                   *glider*.\ng\nans.population + r.int(0, 999)\n:save work";
    let results = folder.piped(&[], session).out;
    assert!(!folder.read("work.rhai").contains("oops"));
    assert_eq!(folder.life(&["run", "work.rhai"]).ok(), format!("A glider.\n\n{results}"));
}

#[test]
fn saving_over_other_work_keeps_it() {
    let folder = Folder::new();
    folder.write("work.rhai", "// precious").piped(&[], "1\n:save work.rhai\n2\n:save work.rhai").ok();
    assert_eq!((folder.read("work.old-1.rhai").as_str(), folder.names().len()), ("// precious", 2));
}

#[test]
fn open_steps_through_with_the_prompt_free_between_cells() {
    let folder = Folder::new();
    folder.write("n.rhai", "// %% [markdown]\n// Hello\n// %%\nlet n = 1;\n// %%\nn + 1\n// %%\n\nnope");
    let ran = folder.piped(&[], ":open n.rhai\n:next\nn = 40\n:next\n:next").fails_with("n.rhai:9:1");
    assert_has(&ran.out, &["Hello", "let n = 1;", "n + 1", "41"]);
}

#[test]
fn a_changed_or_dropped_cell_runs_the_later_ones_again_and_never_an_earlier_one() {
    let folder = Folder::new();
    let session = ":note One.\n:note\n:note Two.\nlet n = 1; print(\"first\");\nn += 1;\nn *= 10;\nprint(`n is ${n}`);\n\
                   :change 3 n += oops;\n:change 3 n += 2;\n:drop 4\n:save work\n:change 1 Three.\n:save other";
    let ran = folder.piped(&[], session);
    let results: Vec<&str> = ran.out.lines().filter(|line| line.starts_with(['n', 'f'])).collect();
    assert_eq!(results, ["first", "n is 20", "n is 30", "n is 3"]);
    assert!(folder.read("work.rhai").starts_with("// %% [markdown]\n// One.\n//\n// Two.\n\n// %%\nlet n"));
    assert_eq!(folder.life(&["run", "other.rhai"]).ok(), "Three.\n\nfirst\nn is 3\n");
}

#[test]
fn an_opened_notebook_goes_back_and_is_saved_whole() {
    let folder = Folder::new();
    folder.write("n.rhai", "// %% Start\nlet n = 1;\n\n// %%\nn += 1;\n\n// %%\nprint(n);\n");
    let ran = folder.piped(&[], ":open n.rhai\n:next\n:back\n:vars\n:next\n:vars\n:cells\n:save copy");
    assert_has(&ran.out, &["n = 1\n", "n = 2\n", "2  has run  n += 1;", "3  waiting  print(n);"]);
    assert_eq!(folder.read("copy.rhai"), folder.read("n.rhai"));
}

#[test]
fn opening_another_notebook_keeps_a_cell_that_was_taken_back() {
    let folder = Folder::new();
    folder.write("a.rhai", "// %%\n1\n// %%\n2").write("b.rhai", "// %%\n3");
    folder.piped(&[], ":open a.rhai\n4\n:back\n:open b.rhai\n:save all");
    assert_eq!(folder.life(&["run", "all.rhai"]).ok(), "1\n3\n4\n");
}

#[test]
fn code_under_prose_with_no_marker_is_pointed_out() {
    let ran = Folder::new()
        .write("n.rhai", "// %% [markdown]\n// Call f();\nlet x = 5;\n")
        .life(&["run", "n.rhai"]);
    assert_has(&ran.err, &["it is not run", "n.rhai:3:1"]);
}

#[test]
fn watch_runs_from_the_cell_that_has_changed_or_whose_data_has() {
    let folder = Folder::new();
    let notebook = |last: &str| {
        format!(
            "// %%\nlet start = timestamp(); sleep(0.01); print(start.elapsed);\n// %%\nlet data = read_file(\"d\");\n// %%\nprint(data + {last});"
        )
    };
    folder.write("w.rhai", notebook("1")).write("d", "a");
    let mut child = folder
        .command(LIFE)
        .args(["run", "--watch", "w.rhai"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut seen: Vec<String> = lines.by_ref().take(2).collect();
    for (name, text) in [("w.rhai", notebook("2")), ("d", "b".into())] {
        std::fs::rename(folder.write("new", text).path("new"), folder.path(name)).unwrap();
        seen.extend(lines.by_ref().take(2));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    // The first cell would never take exactly as long twice.
    assert_eq!(seen, [&seen[0], "a1", &seen[0], "a2", &seen[0], "b2"]);
}

#[test]
fn watch_reruns_on_every_save_of_the_script_or_an_import_even_out_of_an_endless_loop() {
    let folder = Folder::new();
    folder.write("w.rhai", "print(1)");
    let mut child = folder
        .command(LIFE)
        .args(["run", "--watch", "w.rhai"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut seen = vec![lines.next().unwrap().unwrap()];
    folder.write("helper.rhai", "print(3)");
    for (name, code) in
        [("w.rhai", "print(2); loop { }"), ("w.rhai", "import \"helper\""), ("helper.rhai", "print(4)")]
    {
        std::fs::rename(folder.write("new", code).path("new"), folder.path(name)).unwrap();
        seen.push(lines.next().unwrap().unwrap());
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(seen, ["1", "2", "3", "4"]);
}
