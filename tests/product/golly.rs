//! Golly as a second opinion. These need `bgolly`, so they run only with `--include-ignored`.

use crate::support::{Folder, run};

/// Saves a grid, runs it in both programs, and compares the cells.
fn assert_same_as_golly(folder: &Folder, grid: &str, file: &str, generations: u64) {
    folder.eval(&format!("let g = {grid}; g.generation = 7; g.save({file:?})")).ok();
    let algorithm = if file.ends_with(".mc") { "HashLife" } else { "QuickLife" };
    let golly = run(
        folder.command("bgolly").args([
            "-a",
            algorithm,
            "-m",
            &(7 + generations).to_string(),
            "-o",
            "out.rle",
            file,
        ]),
        "",
    );
    assert_eq!(golly.status, 0, "{golly:?}");
    // Golly crops what it writes, so the comparison is of the live box.
    folder.write("out.rle", folder.read("out.rle").lines().skip(1).collect::<String>().replace('!', "$o!"));
    let code = format!(
        "let ours = plane(); ours.place(load({file:?}).after({generations}), 0, 0);
         let theirs = parse(read_file(\"out.rle\")); theirs = theirs.cropped(0, 0, theirs.top + \
         theirs.height - 1, 1e9);
         let moved = plane(); moved.place(theirs, 0, 0); ours == moved"
    );
    assert_eq!(folder.eval(&code).ok(), "true\n", "{grid} after {generations}");
}

const RULES: [&str; 6] = ["B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B1357/S1357", "B35678/S5678"];

#[test]
#[ignore = "needs bgolly"]
fn boards_run_as_in_golly() {
    let folder = Folder::new();
    for (seed, rule) in RULES.iter().enumerate() {
        for (rows, cols) in [(12, 12), (31, 64), (40, 65), (600, 2000)] {
            for edge in ["wrap", "dead"] {
                assert_same_as_golly(
                    &folder,
                    &format!("soup({rows}, {cols}, 0.4, {seed}).with_rule({rule:?}).with_edge({edge:?})"),
                    "in.rle",
                    37,
                );
            }
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn every_engine_runs_the_plane_as_golly_does() {
    let folder = Folder::new();
    for (seed, rule) in RULES.iter().enumerate() {
        let generations = if seed < 3 { 3001 } else { 151 };
        for (engine, file) in [("tiles", "in.rle"), ("hashlife", "in.mc"), ("auto", "in.rle")] {
            let grid = format!("soup(50, 70, 0.4, {seed}).on_plane().moved(-90, -33).with_rule({rule:?})");
            folder
                .eval(&format!(
                    "let g = {grid}; if g.with_engine({engine:?}).after({generations}) != \
                     g.after({generations}) {{ throw 1 }}"
                ))
                .ok();
            assert_same_as_golly(&folder, &grid, file, generations);
        }
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_puts_our_files_in_the_same_place() {
    for file in ["in.rle", "in.mc"] {
        let folder = Folder::new();
        folder.eval(&format!("load(\"glider\").moved(-40, 7).save({file:?})")).ok();
        folder.write("script", format!("load {file}\nedges\nquit\n"));
        let golly = run(folder.command("bgolly").args(["-a", "HashLife", "--exec", "script"]), "");
        assert!(golly.out.contains("7 -40 .. 9 -38"), "{golly:?}");
    }
}
