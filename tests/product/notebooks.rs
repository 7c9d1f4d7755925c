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
