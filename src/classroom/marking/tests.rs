use super::boards::{Boards, Terms};
use super::checking::{Checker, Pile};
use super::class::{Class, Enrolment, Marked};
use super::handouts::{Design, handouts};
use super::lab::{Lab, Prepared};
use super::rubric::Rubric;
use crate::base::files;
use crate::base::limits::Stop;
use crate::classroom::grade::Run;
use crate::classroom::intake::Intake;
use crate::classroom::intake::archive::zipped;
use crate::classroom::intake::project::Project;
use crate::classroom::roster::Roster;
use crate::world::space::Edge;

const RIGHT: &str = include_str!("../../../tests/data/homework/report.txt");
const IN_PLACE: &str = include_str!("../../../tests/data/homework/submissions/in-place.txt");

/// A program prints its own code.
struct Echo;

impl Lab for Echo {
    fn runs_all_languages(&self) -> bool {
        true
    }

    fn prepare(&self, project: Project) -> Result<Prepared<'_>, Stop> {
        Ok(match String::from_utf8_lossy(&project.files[&project.main]).into_owned() {
            code if code == "broken" => Prepared::Broken("it does not compile".into()),
            code if code == "foreign" => Prepared::CannotRun("no compiler".into()),
            code => {
                Prepared::Ready(Box::new(move |_, _| Ok(Run { outputs: vec![code.clone()], failure: None })))
            }
        })
    }
}

fn with_class<Seen>(
    sent: &[(&str, &str)],
    roster: Option<&str>,
    board: Option<&str>,
    hidden: u8,
    look: impl Fn(&Class) -> Seen,
) -> Seen {
    files::write("all.zip".as_ref(), zipped(sent.iter().copied())).unwrap();
    let boards = Boards::open(board, Terms { hidden, ..Terms::default() }, drop).unwrap();
    let pile = Pile::of(Intake::of(&["all.zip".into()]).unwrap());
    let enrolment =
        roster.map_or(Enrolment::Unlisted, |text| Enrolment::Roster(Roster::read(text).unwrap().into()));
    let marked = Marked::of(&Checker::new(&pile, &boards, &Echo), enrolment).unwrap();
    look(&marked.class(&Rubric::default(), true))
}

fn marks(class: &Class) -> Vec<String> {
    class.marks()[1..]
        .iter()
        .map(|row| [0, 2, 4, 5].map(|column| row[column].as_str()).join(" ").trim().into())
        .collect()
}

fn report_from(board: &str) -> String {
    let mut grid = crate::world::format::read(board, None).unwrap().grid;
    grid.set_edge(Edge::Infertile).unwrap();
    let assignment = super::boards::Setting::new(&grid, Terms::default()).unwrap().assignment;
    let row = |cells: &Vec<bool>| {
        String::from_iter(cells.iter().map(|&alive| if alive { '*' } else { '.' })) + "\n"
    };
    assignment
        .telling_grids()
        .map(|cells| format!("next\n{}", String::from_iter(cells.iter().map(row))))
        .collect()
}

#[test]
fn each_student_gets_one_mark_from_the_file_that_is_their_work() {
    let start: String = RIGHT.split_inclusive('\n').take(20).collect();
    let wiped = format!("{start}{}", format!("next\n{}", "0 0 0 0 0 0 0 0 0 0 0 0\n".repeat(12)).repeat(4));
    let sent = [
        ("a/README.md", "Run it with python"),
        ("a/input.txt", &start),
        ("a/out.txt", RIGHT),
        ("b/first.txt", RIGHT),
        ("b/second.txt", IN_PLACE),
        ("c/input.txt", &start),
        ("c/shot.png", ""),
        ("d/out.txt", IN_PLACE),
        ("e/life.py", IN_PLACE),
        ("e/out.txt", RIGHT),
        ("f/life.c", "broken"),
        ("g/life.c", "foreign"),
        ("g/out.txt", RIGHT),
        ("h/life.c", "foreign"),
        ("i/out.txt", &wiped),
        ("README.txt", ""),
    ];
    let (marks, strays) = with_class(&sent, None, None, 0, |class| (marks(class), class.stray_lines()));
    assert_eq!(
        marks,
        [
            "a 100 pass",
            "b 100 pass",
            "c  unreadable",
            "d 30 wrong in-place",
            "e 80 wrong in-place",
            "f 0 unreadable",
            "g 100 pass",
            "h  unreadable",
            "i 30 wrong unknown"
        ]
    );
    assert!(strays.len() == 1 && strays[0].contains("README.txt"));
}

#[test]
fn a_program_that_fails_only_on_hidden_boards_loses_only_those_points() {
    assert_eq!(with_class(&[("a.py", RIGHT)], None, None, 2, marks), ["a 80 wrong ignores-board"]);
}

#[test]
fn nobody_gets_a_zero_while_a_file_may_be_theirs() {
    let marks =
        with_class(&[("ann lee.txt", RIGHT)], Some("Ann Lee,101\nAnn Lee,102\nBo Chen,103"), None, 0, marks);
    assert_eq!(marks, ["Ann Lee  missing", "Ann Lee  missing", "Bo Chen 0 missing"]);
}

#[test]
fn a_personal_board_tells_whose_a_report_is_and_a_copy_is_flagged_to_the_teacher_alone() {
    let roster = "Ann Lee\nBo Chen\n<i>Cy</i> Dee";
    let design = Design { rows: 12, cols: 12, seed: 1, terms: Terms::default() };
    let made = handouts(&Roster::read(roster).unwrap(), design).unwrap();
    assert_eq!(handouts(&Roster::read("Bo Chen").unwrap(), design).unwrap(), made[2..4]);
    files::write("boards.zip".as_ref(), zipped(made.clone())).unwrap();
    let (anns, cys) = (report_from(&made[0].1), report_from(&made[4].1));
    let sent = [("Ann Lee.txt", anns.as_str()), ("Bo Chen.txt", &anns), ("untitled.txt", &cys)];
    with_class(&sent, Some(roster), Some("boards.zip"), 0, |class| {
        assert_eq!(
            marks(class),
            ["Ann Lee 100 pass", "Bo Chen  wrong classmates-board", "<i>Cy</i> Dee 100 pass"]
        );
        assert!(class.standings[1].flags[0].ends_with("that of Ann Lee"));
        let pages: Vec<String> = class.feedback_pages().map(|page| page.unwrap().1).collect();
        assert!(!pages[1].contains("Ann") && !class.for_gradescope().unwrap().contains("that of"));
        assert!(
            !pages[2].contains("<i>") && !made[5].1.contains("<i>") && pages[2].matches("<svg").count() == 5
        );
    });
}

#[test]
fn one_submission_is_marked_on_its_own_board_and_names_no_classmate() {
    let design = Design { rows: 12, cols: 12, seed: 1, terms: Terms::default() };
    let made = handouts(&Roster::read("Ann Lee\nBo Chen").unwrap(), design).unwrap();
    files::write("boards.zip".as_ref(), zipped(made.clone())).unwrap();
    files::write("report.txt".as_ref(), report_from(&made[2].1)).unwrap();
    let boards = Boards::open(Some("boards.zip"), Terms::default(), drop).unwrap();
    let pile = Pile::of(Intake::of(&["report.txt".into()]).unwrap());
    let marked = Marked::of(&Checker::new(&pile, &boards, &Echo), Enrolment::Alone).unwrap();
    let rubric = Rubric::default();
    let class = marked.class(&rubric, false);
    assert_eq!(marks(&class), ["The submission 100 pass"]);
    assert!(!class.for_gradescope().unwrap().contains("ann-lee"));
}
