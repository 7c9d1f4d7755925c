//! Statuses, streams, colour, files, and the commands on patterns.

use std::process::Stdio;

use crate::support::{Folder, LIFE, assert_has};

#[test]
fn the_status_says_what_happened() {
    let folder = Folder::new();
    let status = |arguments: &[&str]| folder.life(arguments).status;
    assert_eq!(
        [
            status(&["eval", "1"]),
            status(&["eval", "x"]),
            status(&["evil"]),
            status(&["run", "x", "--set", "y"])
        ],
        [0, 1, 2, 2]
    );
    assert_eq!(status(&["eval", "try { [1].map(|n| exit(7)); } catch { } print(1)"]), 7);
    folder.life(&["run", "tour"]).fails_with("life run scripts/tour.rhai");
}

#[test]
fn a_pipe_gets_plain_ascii_unless_colour_is_asked_for() {
    let folder = Folder::new();
    assert_eq!(
        folder.eval("print(load(\"glider\")); print(\"\\x1b[2J\")").ok(),
        ".O.\n..O\nOOO\n\\u{1b}[2J\n"
    );
    assert!(folder.life(&["--color", "always", "eval", "load(\"glider\")"]).out.contains("\x1b["));
    assert_has(
        &folder.eval("animate(load(\"blinker\"), 3)").ok(),
        &["OOO\ngeneration 0", "O\nO\nO\ngeneration 3"],
    );
}

#[test]
fn a_closed_pipe_ends_the_script_quietly() {
    let mut child = Folder::new()
        .command(LIFE)
        .current_dir(".")
        .args(["eval", "loop { print(1) }"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_file_that_cannot_be_written_gets_a_plain_message() {
    let folder = Folder::new();
    folder.eval("write_file(\"no/such.txt\", \"\")").fails_with("there is no folder no");
    folder.eval("write_file(\".\", \"\")").fails_with("it is a folder");
    folder.eval("load(\"glider\").save(\"g.doc\")").fails_with("cannot tell which format");
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_and_a_good_one_has_ordinary_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let shell = |setup: &str, code: &str| {
        crate::support::run(
            folder.command("sh").args(["-c", &format!("{setup}; exec \"$0\" eval \"$1\""), LIFE, code]),
            "",
        )
    };
    shell("umask 022", "write_file(\"kept.txt\", \"old\")").ok();
    assert_eq!(std::fs::metadata(folder.path("kept.txt")).unwrap().permissions().mode() & 0o777, 0o644);
    shell("trap '' XFSZ; ulimit -f 1", "write_file(\"kept.txt\", `${board(99, 99)}`)")
        .fails_with("no room left");
    assert_eq!((folder.read("kept.txt").as_str(), folder.names().len()), ("old", 1));
}

#[test]
fn info_describes_and_convert_converts() {
    let folder = Folder::new();
    assert_has(
        &folder.life(&["info", "r pentomino"]).ok(),
        &["R-pentomino", "Population  5", "1103", "8 block, 6 glider", ".OO"],
    );
    for name in ["g.rle", "g.rle.gz", "g.lif", "g.mc", "g.mc.gz"] {
        folder.life(&["convert", "glider", name, "--after", "1e2"]).ok();
        assert_eq!(folder.eval(&format!("load({name:?}) == load(\"glider\").moved(25, 25)")).ok(), "true\n");
    }
    for (name, start) in [("g.png", &b"\x89PNG"[..]), ("g.gif", b"GIF89a"), ("g.svg", b"<svg")] {
        folder.life(&["convert", "g.rle", name]).ok();
        assert!(std::fs::read(folder.path(name)).unwrap().starts_with(start));
    }
    assert!(folder.life(&["convert", "replicator", "r.cells"]).err.contains("not the grid's rule"));
    folder.write("pairs.txt", "5 7\n3 4\n").life(&["info", "pairs.txt"]).fails_with("pairs.txt, line 1");
    assert_has(
        &folder.life(&["info", "pairs.txt", "--pairs", "row-col", "--size-line"]).ok(),
        &["5 high and 7 wide"],
    );
}

#[test]
fn converting_keeps_the_name_and_the_credit_but_not_what_has_gone_stale() {
    let folder = Folder::new();
    folder.write("0.rle", "#N Glider\n#O Richard K. Guy\nx = 3, y = 3\nbo$2bo$3o!");
    for (from, to) in [("0.rle", "1.cells"), ("1.cells", "2.mc"), ("2.mc", "3.rle")] {
        folder.life(&["convert", from, to, "--after", "4"]).ok();
    }
    assert_eq!(
        folder.read("3.rle"),
        "#CXRLE Pos=2,2 Gen=8\n#C Glider\n#C Richard K. Guy\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    );
}

#[test]
fn each_shell_gets_completions_for_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert_has(
            &Folder::new().life(&["completions", shell]).ok(),
            &["learn", "convert", "HighLife"][..if shell == "powershell" { 2 } else { 3 }],
        );
    }
}

#[test]
fn help_ends_with_the_options_of_every_command() {
    for command in ["check", "convert"] {
        let help = Folder::new().life(&[command, "--help"]).ok();
        assert!(help.rsplit("\n\n").next().unwrap().starts_with("For every command:"), "{help}");
    }
}
