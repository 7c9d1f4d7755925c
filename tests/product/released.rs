//! The two promises: what was written for the first release, or saved with it, still gives what it gave then.
//! Everything in `tests/data/released` was made or run by that release, and is never updated.

use std::fs::{read, read_to_string};

use crate::support::{Folder, assert_has, files_in, project};

fn with_released(names: &str, extensions: &[&str]) -> Folder {
    let folder = Folder::new();
    for path in
        extensions.iter().flat_map(|extension| files_in(&format!("tests/data/released/{names}"), extension))
    {
        folder.write(path.file_name().unwrap().to_str().unwrap(), read(&path).unwrap());
    }
    folder
}

/// Each line of `commands.txt` is the name of a result, and the arguments that gave it.
#[test]
fn scripts_notebooks_and_patterns_give_the_same_results() {
    let folder = with_released("files", &["rhai", "rle", "mc", "gz", "cells", "lif", "txt", "csv"]);
    let commands = read_to_string(project("tests/data/released/commands.txt")).unwrap();
    for (name, arguments) in commands.lines().map(|line| line.split_once(' ').unwrap()) {
        let arguments = shlex::split(arguments).unwrap();
        let result = folder.life(&arguments.iter().map(String::as_str).collect::<Vec<_>>()).ok();
        let expected = read_to_string(project(&format!("tests/data/released/results/{name}.txt"))).unwrap();
        assert_eq!(result, expected, "{name}");
    }
}

#[test]
fn progress_opens_whole_and_its_functions_still_work() {
    let (folder, old) =
        (Folder::new(), read_to_string(project("tests/data/released/hand-ins/progress.json")).unwrap());
    folder.write("home/progress.json", &old);
    assert_has(
        &folder.life(&["learn", "--list"]).ok(),
        &["The rules", "2 of 7 passed", "Life computes", "1 of 10 passed"],
    );
    assert_has(
        &folder.piped(&["learn", "2"], "survives(3)\n").ok(),
        &["from where you stopped", "Task 3 of 7", "true"],
    );
    let [old, new] = [old, folder.read("home/progress.json")]
        .map(|text| serde_json::from_str::<serde_json::Value>(&text).unwrap());
    assert_eq!(old["lessons"], new["lessons"]);
}

#[test]
fn each_kind_of_report_credits_the_same_tasks() {
    let folder = with_released("hand-ins", &["json", "html", "md", "txt"]);
    for name in ["progress.json", "report.html", "report.md", "report.txt"] {
        folder.life(&["class", name, "--csv", "class.csv"]).ok();
        let table = folder.read("class.csv");
        let passed: Vec<&str> = table.lines().filter(|row| row.contains(",passed")).collect();
        assert_eq!(passed.len(), 3, "{table}");
        assert_has(&passed.join("\n"), &["true-or-false", "survives", "construct"]);
    }
}
