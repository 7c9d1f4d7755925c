//! A whole class: `life check` with a roster, `life handouts` and `life class`.

use std::io::{Cursor, Write};

use crate::support::{Folder, assert_has, project};

const GRADEBOOK: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Life homework (12)
    Points Possible,,,,,20
\"Núñez, José\",1041,,,A,
\"Lee, Ann\",1042,,,A,
\"Chen, Bo\",1043,,,A,
\"Dee, Cy\",1044,,,A,
\"Eze, Di\",1045,,,A,
\"Fox, Ed\",1046,,,A,
";

fn homework(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/data/homework").join(name)).unwrap()
}

fn zipped(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The named columns of each row, with blanks between.
fn columns(table: &str, names: &[&str]) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let heading = reader.headers().unwrap().clone();
    let places = Vec::from_iter(names.iter().map(|name| heading.iter().position(|it| it == *name).unwrap()));
    let line = |row: csv::StringRecord| Vec::from_iter(places.iter().map(|&place| &row[place])).join(" ");
    reader.records().map(|row| line(row.unwrap()).trim().into()).collect()
}

#[test]
fn one_command_takes_a_canvas_download_to_marks_and_feedback() {
    let (folder, script) = (Folder::new(), std::fs::read(project("scripts/assignment.rhai")).unwrap());
    let inner = zipped(&[("README.md", b"Run it.".into()), ("out/report.txt", homework("report.txt"))]);
    let download = zipped(&[
        ("núñezjosé_1041_1_work.zip", inner),
        ("leeann_LATE_1042_2_report.txt", homework("submissions/in-place.txt")),
        ("chenbo_1043_3_life.rhai", script),
        ("deecy_1044_4_grids.docx", homework("documents/screenshot.docx")),
        ("ezedi_1045_5_report.pdf", homework("documents/no-widths.pdf")),
        ("strangersam_99_6_report.txt", homework("report.txt")),
    ]);
    folder.write("download.zip", download).write("gradebook.csv", GRADEBOOK);
    let command =
        "check download.zip --roster gradebook.csv --run auto --hidden 8 --marks marks.csv --feedback out/";
    let ran = folder.life(&Vec::from_iter(command.split(' ')));
    assert_eq!(ran.status, 1);
    assert_has(
        &ran.out,
        &[
            "30 of 100, late",
            "Matched to nobody",
            "strangersam",
            "6 students: 3 pass, 1 wrong, 1 unreadable, 1 missing",
        ],
    );
    assert_eq!(
        columns(&folder.read("marks.csv"), &["student", "id", "mark", "verdict", "diagnosis"]),
        [
            "Núñez, José 1041 100 pass",
            "Lee, Ann 1042 30 wrong in-place",
            "Chen, Bo 1043 100 pass",
            "Dee, Cy 1044  unreadable",
            "Eze, Di 1045 100 pass",
            "Fox, Ed 1046 0 missing"
        ]
    );
    assert_eq!(
        columns(&folder.read("marks-canvas.csv"), &["ID", "Life homework (12)"]),
        ["20", "1041 20", "1042 6", "1043 20", "1044", "1045 20", "1046 0"]
    );
    assert_has(&folder.read("out/ann-lee.html"), &["30 out of 100", "generation 1", "<svg"]);
    assert_has(&folder.read("out/cy-dee.html"), &["Your teacher will give the mark", "screenshot"]);
    assert_eq!(std::fs::read_dir(folder.path("out")).unwrap().count(), 6);

    folder.write("marks.csv", "student,mark\nDee,80");
    folder.life(&Vec::from_iter(command.split(' ')));
    assert_eq!(folder.read("marks.old-1.csv"), "student,mark\nDee,80");
}

#[test]
fn a_moodle_download_needs_no_roster_and_a_class_that_passes_gives_status_0() {
    let folder = Folder::new();
    let typed =
        format!("<p>{}</p>", String::from_utf8(homework("report.txt")).unwrap().replace('\n', "<br>"));
    let download = zipped(&[
        ("Ann Lee_17_assignsubmission_file/report.txt", homework("report.txt")),
        ("Ann Lee_17_assignsubmission_file/README.txt", b"See the report.".into()),
        ("Bo Chen_18_assignsubmission_onlinetext_onlinetext.html", typed.into()),
    ]);
    folder.write("download.zip", download);
    assert_has(
        &folder.life(&["check", "download.zip", "--rubric", "result=5"]).ok(),
        &["Ann Lee: pass, 5 of 5", "Bo Chen: pass, 5 of 5", "2 students"],
    );
}

#[test]
fn a_report_is_read_from_any_document_and_a_screenshot_is_named() {
    let ran = Folder::new().life(&["check", &project("tests/data/homework/documents").to_string_lossy()]);
    assert_has(&ran.out, &["screenshot.docx: unreadable", "by eye", "screenshot.pdf: unreadable", "by eye"]);
    assert_has(&ran.out, &["13 reports: 11 pass, 2 unreadable"]);
}

#[test]
fn gradescope_gets_a_score_and_a_test_for_each_part() {
    let folder = Folder::new();
    folder
        .write("submission/out.txt", homework("submissions/in-place.txt"))
        .write("submission/README", "Hello");
    assert_eq!(folder.life(&["check", "submission", "--json", "results.json"]).status, 1);
    let results: serde_json::Value = serde_json::from_str(&folder.read("results.json")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let sum = |field: &str| tests.iter().map(|test| test[field].as_f64().unwrap()).sum::<f64>();
    assert_eq!((results["score"].as_f64(), sum("score"), sum("max_score")), (Some(30.0), 30.0, 100.0));
    assert!(tests.iter().any(|test| test["output"].as_str().unwrap().contains("generation 1")));
}

#[test]
fn a_mistake_in_the_teachers_own_files_stops_the_command_before_anything_is_written() {
    let folder = Folder::new();
    folder.write("a.txt", homework("report.txt")).write("gradebook.csv", GRADEBOOK).write("cut.zip", "PK");
    for (options, message) in [
        ("cut.zip --marks m.csv", "damaged zip"),
        ("lost.zip --marks m.csv", "lost.zip"),
        ("a.txt --marks m.csv --rubric step=3", "steps"),
        ("a.txt --marks m.csv --roster gradebook.csv --column Quiz", "Life homework (12)"),
        ("a.txt --marks gradebook.csv --roster gradebook.csv", "would replace gradebook.csv"),
    ] {
        folder.life(&Vec::from_iter(["check"].into_iter().chain(options.split(' ')))).fails_with(message);
    }
    assert_eq!(folder.names(), ["a.txt", "cut.zip", "gradebook.csv"]);
}

#[test]
fn handouts_give_each_student_a_board_and_a_copied_report_is_flagged() {
    let folder = Folder::new();
    folder.write("class.txt", "Ann Lee\nBo Chen\n");
    folder.life(&["handouts", "class.txt"]).ok();
    folder.life(&["handouts", "class.txt", "--seed", "2"]).fails_with("may have been given out");
    assert_has(&folder.read("boards/ann-lee.html"), &["Ann Lee", "<svg", "infertile"]);
    folder.life(&["run", "scripts/assignment.rhai", "--set", "board=boards/ann-lee.txt"]).ok();
    let report = folder.read("life_report.txt");
    folder.write("work/lee_ann.txt", &report).write("work/chen_bo.txt", &report);
    assert_has(
        &folder.life(&["check", "work", "--roster", "class.txt", "--board", "boards", "--brief"]).out,
        &["Ann Lee: pass", "Bo Chen: wrong", "classmates-board", "that of Ann Lee"],
    );
    assert_has(
        &folder.life(&["check", "work", "--roster", "class.txt", "--brief"]).out,
        &["Most do not start"],
    );
    folder.life(&["check", "work", "--roster", "class.txt", "--board", "boards", "--feedback", "boards"]);
    assert_has(&folder.read("boards/ann-lee.old-1.html"), &["What to hand in"]);
}

#[test]
fn the_class_view_counts_the_tries_and_hints_in_each_kind_of_hand_in() {
    let teacher = Folder::new();
    for (name, file, typed) in [
        ("Ann Lee", "my-work.html", "1\n2\n3\n4\n"),
        ("Bo Chen", "home/progress.json", "7\n:hint\n9\n"),
        ("Cy Dee", "my-work.md", ":skip\n"),
    ] {
        let student = Folder::new();
        student.piped(&["learn", "1"], &format!("\n\n\n{typed}"));
        if !file.ends_with("json") {
            student.life(&["learn", "--report", file, "--name", name]).ok();
        }
        teacher.write(&format!("in/{name}/{file}"), student.read(file));
    }
    teacher.write("class.txt", "Ann Lee\nBo Chen\nCy Dee\nDi Eze\n");
    let shown =
        teacher.life(&["class", "in", "--roster", "class.txt", "--csv", "c.csv", "--html", "c.html"]).ok();
    assert_has(
        &shown,
        &["nothing handed in", "stopped 2 of the 3", "Bo Chen (stuck, 2 tries, 1 hint)\n    9"],
    );
    let rows = columns(&teacher.read("c.csv"), &["student", "task", "outcome", "attempts", "hints"]);
    for row in ["Ann Lee glider-returns passed 4 0", "Bo Chen glider-returns stuck 2 1", "Di Eze  missing"] {
        assert!(rows.contains(&row.into()), "{row} is not in {rows:?}");
    }
    assert_has(&teacher.read("c.html"), &["Who is where", "Ann Lee", "glider-returns"]);
}
