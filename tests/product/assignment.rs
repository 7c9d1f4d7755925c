//! The homework report, and the other built-in scripts.

use crate::support::{Folder, assert_has, files_in, project};

const SCRIPT: &str = "scripts/assignment.rhai";

#[test]
fn the_report_equals_the_sample_byte_for_byte() {
    let folder = Folder::new();
    let ran = folder.life(&["run", SCRIPT, "--set", "name=Your Name", "--set", "date=2026-01-15"]);
    assert!(ran.err.contains("built-in"));
    assert_eq!(ran.ok(), "Wrote life_report.txt for Your Name.\n");
    assert_eq!(
        folder.read("life_report.txt"),
        std::fs::read_to_string(project("tests/data/homework/report.txt")).unwrap()
    );
    assert_eq!(folder.names(), ["life_report.txt"]);
}

#[test]
fn with_no_arguments_it_uses_the_account_and_today() {
    let folder = Folder::new();
    assert_has(&folder.life(&["run", SCRIPT]).ok(), &["life_report.txt", "--set name="]);
    let heading = folder.eval("print(`Name: ${user_name()}`); print(`Date: ${today()}`)").ok();
    assert!(folder.read("life_report.txt").contains(&heading));
}

#[test]
fn parameters_choose_the_board_the_length_and_the_file() {
    let folder = Folder::new();
    folder.write("start.csv", "0,0,0\n1,1,1\n0,0,0\n");
    folder
        .life(&["run", SCRIPT, "--set", "board=start.csv", "--set", "generations=1", "--set", "out=mine.txt"])
        .ok();
    assert!(
        folder
            .read("mine.txt")
            .ends_with("Generation 1:\n\n    0  1  2\n 0  0  0  0\n 1  0  1  0\n 2  0  0  0\n")
    );
    folder
        .life(&["run", SCRIPT, "--set", "generations=four"])
        .fails_with("--set generations needs a whole number");
    assert!(folder.life(&["run", SCRIPT, "--set", "nme=x"]).err.contains("Did you mean \"name\"?"));
}

#[test]
fn init_copies_everything_out_and_a_real_file_wins() {
    let folder = Folder::new();
    folder.write(SCRIPT, "print(\"mine\");").life(&["init", "."]).ok();
    let ran = folder.life(&["run", SCRIPT]);
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("mine\n", ""));
    for path in files_in("scripts", "rhai").into_iter().chain(files_in("lessons", "rhai")) {
        assert!(
            folder.path("").join(path.strip_prefix(project("")).unwrap()).is_file(),
            "{path:?} is not built in: touch src/base/builtin.rs"
        );
    }
}

#[test]
fn every_script_runs_without_a_warning() {
    for path in files_in("scripts", "rhai") {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut arguments = vec!["run".to_owned(), path.to_str().unwrap().to_owned()];
        let sizes = ["soups", "tries", "seeds", "games"]
            .into_iter()
            .filter(|name| text.contains(&format!("param(\"{name}\"")));
        arguments.extend(sizes.map(|name| format!("--set={name}=2")));
        assert!(
            Folder::new().life(&arguments.iter().map(String::as_str).collect::<Vec<_>>()).ok().len() > 30,
            "{path:?}"
        );
    }
}

#[test]
fn the_tour_is_in_order_and_two_gliders_collide_in_the_known_71_ways() {
    let folder = Folder::new();
    let stops = [
        "== glider",
        "== queen bee ==",
        "191",
        "== queen bee shuttle",
        "== Gosper gun",
        "== LWSS",
        "== pulsar",
        "== pentadecathlon",
    ];
    assert_has(&folder.life(&["run", "scripts/tour.rhai"]).ok(), &stops);
    assert!(
        folder.life(&["run", "scripts/glider-collisions.rhai"]).ok().starts_with("71 different collisions")
    );
}
