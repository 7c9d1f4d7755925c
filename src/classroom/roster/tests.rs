use super::gradebook::Entry;
use super::*;
use crate::classroom::intake::Intake;
use crate::classroom::intake::archive::zipped;

const CANVAS: &str = include_str!("../../../tests/data/rosters/canvas.csv");
const WORKSHEET: &str = include_str!("../../../tests/data/rosters/moodle-worksheet.csv");

fn listed(text: &str) -> Vec<String> {
    Roster::read(text)
        .unwrap()
        .students
        .iter()
        .map(|student| format!("{}#{}", student.name, student.id()))
        .collect()
}

/// The owner of each file as its place in the roster, or `?` and whose it may be.
fn owners(roster: &str, sent: &[(&str, &str)]) -> Vec<String> {
    files::write("all.zip".as_ref(), zipped(sent.iter().copied())).unwrap();
    let intake = Intake::of(&["all.zip".into()]).unwrap();
    let item =
        |(name, _): &(&str, &str)| intake.items.iter().find(|item| item.origin.path.ends_with(name)).unwrap();
    let inside =
        |item: &Item| Inside { text: item.source().into(), owner_of_board: item.source().parse().ok() };
    let described = |owner| match owner {
        Owner::Student(student, _) => student.to_string(),
        Owner::Unknown(possible) => format!("?{}", String::from_iter(possible.iter().map(usize::to_string))),
    };
    Roster::read(roster)
        .unwrap()
        .owners(&Vec::from_iter(sent.iter().map(item)), inside)
        .into_iter()
        .map(described)
        .collect()
}

#[test]
fn each_kind_of_roster_gives_its_students() {
    assert_eq!(listed(CANVAS), ["Núñez, José#1041", "Lee, Ann#1042", "Lee, Ann#1043"]);
    assert_eq!(listed(WORKSHEET), ["Ann Lee#17"]);
    assert_eq!(listed("Ann Lee\n\nChen, Bo\nstudent-01\n"), ["Ann Lee#", "Chen, Bo#", "student-01#"]);
    assert_eq!(listed("Lee, Ann\nChen, Bo\n"), ["Lee, Ann#", "Chen, Bo#"]);
    assert_eq!(listed("Names\nLee, Ann\nChen, Bo\n"), ["Lee, Ann#", "Chen, Bo#"]);
    assert_eq!(listed("1042\tAnn Lee\n007\tBo Chen"), ["Ann Lee#1042", "Bo Chen#007"]);
    assert_eq!(listed("Period 3;;\nSurname;First Name;Student ID\nLee;Ann;007\n;;\n"), ["Ann Lee#007"]);
    for (text, why) in [("", "no students"), ("Ann,Lee,A,good", "line 1"), ("name,id\nLee, Ann,7", "line 2")]
    {
        assert!(Roster::read(text).err().unwrap().contains(why), "{text}");
    }
}

#[test]
fn a_file_is_matched_by_id_then_name_then_what_is_in_it() {
    let roster = "name,id\n\"Núñez García, José\",1041\nAnn Lee,1042\nAnn Lee,1043\nJürgen Weiß,1044\nAnn Lee-Smith,1045\nBo Chen,2026\n";
    let cases = [
        ("annie_1043_5_report.txt", "Name: Bo Chen", "2"),
        ("nu\u{301}n\u{303}ezgarci\u{301}ajose\u{301}_88_6_a.txt", "", "0"),
        ("jose nunez/out.txt", "", "0"),
        ("WEISS_Juergen-final2.docx", "", "3"),
        ("Ann Lee-Smith.txt", "", "4"),
        ("ann lee.txt", "Name: Bo Chen", "?12"),
        ("lee_ann_1042.txt", "", "1"),
        ("ann lee again.txt", "2", "2"),
        ("report 2026.txt", "", "?"),
        ("untitled.txt", "For Ann Lee's class\nName: chen, bo", "5"),
        ("untitled 2.txt", "3", "3"),
        ("untitled 3.txt", "Name: Evie Cruz\nThanks to Bo Chen", "?"),
        ("Bo Chen and Jurgen Weiss.txt", "", "?35"),
        ("chen.txt", "", "?5"),
        ("Mary Bo Chen_50_assignsubmission_file/a.txt", "", "?"),
    ];
    let sent: Vec<(&str, &str)> = cases.iter().map(|(name, text, _)| (*name, *text)).collect();
    assert_eq!(owners(roster, &sent), cases.map(|(.., owner)| owner));
}

#[test]
fn two_accounts_are_never_one_student() {
    assert_eq!(owners("Ann Lee", &[("leeann_1_5_a.txt", ""), ("leeann_2_6_a.txt", "")]), ["?0", "?0"]);
    assert_eq!(owners("Ann Lee, 1", &[("leeann_1_5_a.txt", ""), ("leeann_2_6_a.txt", "")]), ["0", "?0"]);
    let export =
        "First name,Last name,ID number,Email address\nAnn,Lee,17,a@example.org\nBo,Chen,18,b@example.org";
    assert_eq!(owners(export, &[("Bo Chen_17_assignsubmission_file_a.txt", "")]), ["1"]);
}

#[test]
fn students_with_one_name_get_files_of_their_own() {
    assert_eq!(Roster::read(CANVAS).unwrap().file_stems(), ["jose-nunez", "ann-lee-1042", "ann-lee-1043"]);
    assert_eq!(Roster::read("../Bo\nBo\n***").unwrap().file_stems(), ["bo-row-1", "bo-row-2", "row-3"]);
}

#[test]
fn marks_go_back_in_the_platforms_own_form_and_replace_no_others() {
    let import = |text: &str, column, shares: &[(Option<f64>, bool)]| {
        let roster = Roster::read(text).unwrap();
        let entries = Vec::from_iter(shares.iter().map(|&(share, is_missing)| Entry {
            share,
            is_missing,
            comment: "a < b".into(),
        }));
        let column = roster.column_for_marks(column)?;
        Ok::<_, String>(
            String::from_utf8(roster.gradebook.unwrap().with_marks(&entries, column, 100.0).bytes).unwrap(),
        )
    };
    let shares = [(Some(0.525), false), (Some(0.0), true), (None, false)];
    assert_eq!(
        import(CANVAS, None, &shares).unwrap(),
        "Student,ID,SIS User ID,SIS Login ID,Section,Life homework (12)\n    Points Possible,,,,,20\n\
         \"Núñez, José\",1041,s-77,jn,A,10.5\n\"Lee, Ann\",1042,,,A,EX\n\"Lee, Ann\",1043,,,B,5\n"
    );
    let renamed = CANVAS.replace("Life homework", "Homework 5");
    assert!(
        import(&renamed, None, &shares)
            .unwrap()
            .contains("Section,Game of Life\n    Points Possible,,,,,100\n")
    );
    for (name, is_chosen) in
        [("Wildlife essay", false), ("Lifecycles", false), ("GameOfLife", true), ("life_2", true)]
    {
        let imported = import(&CANVAS.replace("Life homework", name), None, &shares).unwrap();
        assert_eq!(imported.contains(name), is_chosen, "{name}");
    }
    assert!(import(&renamed, Some("homework 5"), &shares).unwrap().contains("Section,Homework 5 (12)\n"));
    assert!(import(&renamed, Some("Quiz"), &shares).unwrap_err().contains("\"Essay (11)\""));
    assert!(import(WORKSHEET, None, &shares).unwrap().ends_with(
        "Participant 17,Ann Lee,al@example.org,Submitted,26.25,\"50,00\",,Automatic check: a &lt; b\n"
    ));
    for (old, new) in [("Automatic check: old", "Automatic check: a &lt; b\n"), ("See me", "See me\n")] {
        assert!(import(&WORKSHEET.replace("-,", &format!("-,{old}")), None, &shares).unwrap().ends_with(new));
    }
    let late = Roster::read(&WORKSHEET.replace("Submitted", "Submitted - 1 day late")).unwrap();
    assert!(late.gradebook.unwrap().says_late(0));
}
