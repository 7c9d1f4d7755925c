//! No command loses a file, and none leaves one lying about.

use crate::support::{Folder, assert_has};

const REPORT: &str = include_str!("../data/homework/report.txt");

#[test]
fn a_command_keeps_a_file_that_is_its_input_or_not_its_kind() {
    for (command, name, kept_as, content) in [
        (&["learn", "--report", "mine.rhai"][..], "mine.rhai", "mine.old-1.rhai", "print(1)"),
        (&["learn", "--report", "site.html"], "site.html", "site.old-1.html", "<p>Mine"),
        (&["export", "notes.md", "-o", "notes.md"], "notes.md", "notes.old-1.md", "print(1)"),
        (&["export", "1", "-o", "README.md"], "README.md", "README.old-1.md", "# Mine"),
        (&["convert", "g.rle", "g.rle", "--after", "1"], "g.rle", "g.old-1.rle", "3o!"),
        (&["convert", "block", "essay.txt"], "essay.txt", "essay.old-1.txt", "My essay\n0 1\n1 1\n"),
        (&["check", "report.txt", "--csv", "roster.csv"], "roster.csv", "roster.old-1.csv", "name\nA\n"),
    ] {
        let folder = Folder::new();
        let ran = folder.write("report.txt", REPORT).write(name, content).life(command);
        assert!(ran.status == 0 && ran.err.contains(kept_as), "{ran:?}");
        assert!(folder.read(kept_as) == content && folder.read(name) != content);
    }
}

#[test]
fn a_command_replaces_its_own_earlier_output() {
    let folder = Folder::new();
    folder.write("class/report.txt", REPORT);
    for round in ["1", "2"] {
        folder
            .write("n.rhai", format!("load(\"glider\").after({round})"))
            .write(&format!("class/{round}.txt"), REPORT);
        for output in ["page.html", "page.md"] {
            folder.life(&["export", "n.rhai", "-o", output]).ok();
        }
        for output in ["r.txt", "r.html"] {
            folder.life(&["learn", "--report", output, "--name", round]).ok();
        }
        for output in ["g.rle", "g.txt", "g.png"] {
            folder.life(&["convert", "glider", output, "--after", round]).ok();
        }
        folder.life(&["check", "class", "--csv", "class/grades.csv"]).ok();
    }
    assert_eq!(
        folder.names(),
        [
            "class",
            "g.png",
            "g.rle",
            "g.txt",
            "n.rhai",
            "page-pictures",
            "page.html",
            "page.md",
            "r.html",
            "r.txt"
        ]
    );
    assert_eq!(folder.read("class/grades.csv").lines().count(), 4);
}

#[test]
fn a_name_that_must_be_a_slip_is_refused() {
    let folder = Folder::new();
    folder.write("essay.docx", "PK\x03\x04").write("class/b.txt", REPORT);
    folder.piped(&[], "1\n:save essay.docx").fails_with("is not a notebook");
    folder.life(&["check", "class", "--csv", "class/b.txt"]).fails_with("one of the files to be read");
    assert_eq!((folder.read("essay.docx"), folder.read("class/b.txt")), ("PK\x03\x04".into(), REPORT.into()));
}

#[test]
fn what_a_killed_save_left_is_tidied_by_the_next() {
    let folder = Folder::new();
    folder
        .write(".life-a1B2c3.tmp", "half")
        .write(".life-notes", "mine")
        .eval("write_file(\"a.txt\", \"a\")")
        .ok();
    assert_eq!(folder.names(), [".life-notes", "a.txt"]);
}

#[cfg(unix)]
#[test]
fn a_save_that_does_not_fit_leaves_the_folder_as_it_was() {
    let folder = Folder::new();
    let mut command = folder.write("work.rhai", "// mine").command("sh");
    command.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\"", crate::support::LIFE]);
    crate::support::run(&mut command, &format!("let t = \"{}\";\n:save work", "x".repeat(5000)))
        .fails_with("no room left");
    assert_eq!((folder.names(), folder.read("work.rhai")), (vec!["work.rhai".into()], "// mine".into()));
}

#[test]
fn a_link_cannot_run_code_and_a_title_cannot_break_a_picture() {
    let folder = Folder::new();
    let prose = "[a](javascript:x) [b][r] <javascript:x> ![c](JavaScript&#58;x) [[d](data:x)](javascript:x) [e](https://e.org)";
    folder.write("n.rhai", format!("// %% [markdown]\n// {prose}\n// %% [markdown]\n// [r]: javascript:x\n// %%\nplot([1], #{{ title: \"\\uffff\" }})"));
    folder.life(&["export", "n.rhai", "-o", "n.md"]).ok();
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, pulldown_cmark::Parser::new(&folder.read("n.md")));
    assert_has(&page, &["<a href=\"https://e.org\">", "<img src=\"n-pictures/1.svg\""]);
    assert_eq!(page.matches("href=").count() + page.matches("src=").count(), 2, "{page}");
    assert!(!folder.read("n-pictures/1.svg").contains('\u{ffff}'));
}

#[test]
fn a_board_can_be_a_list_of_pairs() {
    let folder = Folder::new();
    folder
        .write("board.txt", "5 5\n2 1\n2 2\n2 3")
        .write("report.txt", "00000\n00000\n01110\n00000\n00000\n\n00000\n00100\n00100\n00100\n00000");
    let command = [
        "check",
        "report.txt",
        "--generations",
        "1",
        "--board",
        "board.txt",
        "--pairs",
        "row-col",
        "--size-line",
    ];
    assert_has(&folder.life(&command).ok(), &["pass"]);
    folder.life(&command[..8]).fails_with("add --size-line");
}
