//! What the fuzzer feeds, and what must hold of each result.

use crate::base::files;
use crate::classroom::grade::{Assignment, Grade};
use crate::classroom::intake::Intake;
use crate::classroom::intake::document::Document;
use crate::classroom::lesson::Lesson;
use crate::classroom::lesson::progress::Progress;
use crate::classroom::notebook::Notebook;
use crate::classroom::overview::Overview;
use crate::classroom::roster::Roster;
use crate::classroom::roster::gradebook::Entry;
use crate::script::Session;
use crate::script::console::Recording;
use crate::show::Screen;
use crate::show::markdown;
use crate::world::format::write::TextFormat;
use crate::world::format::{PairOrder, Pairs};
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::space::Edge;

/// A reader to fuzz: its name, the folders of its samples, and what must not panic.
pub type Target = (&'static str, &'static [&'static str], fn(&[u8]));

pub const TARGETS: [Target; 11] = [
    ("patterns", &["tests/data/typed", "tests/data/odd", "src/world/library/patterns"], |bytes| {
        as_text(bytes, read_pattern)
    }),
    ("notebooks", &["lessons", "scripts", "tests/errors"], |bytes| as_text(bytes, read_notebook)),
    ("reports", &["tests/data/homework/submissions", "tests/data/typed"], |bytes| {
        as_text(bytes, read_report)
    }),
    ("documents", &["tests/data/homework/documents"], |bytes| _ = Document::read(bytes.into(), "html")),
    ("rosters", &["tests/data/rosters"], |bytes| as_text(bytes, read_roster)),
    ("progress", &["tests/data"], |bytes| as_text(bytes, |text| _ = Progress::read(text))),
    ("rules", &["tests/data/rules/spellings"], |bytes| {
        as_text(bytes, |text| _ = text.trim().parse().map(try_rule))
    }),
    ("rule-files", &["tests/data/rules", "src/world/rule/built_in"], |bytes| as_text(bytes, read_rule_file)),
    ("states", &["tests/data/states"], |bytes| as_text(bytes, read_pattern)),
    ("hand-ins", &["tests/data/released/hand-ins"], read_hand_in),
    ("answers", &["tests/data/answers"], |bytes| as_text(bytes, read_answer)),
];

fn as_text(bytes: &[u8], read: fn(&str)) {
    _ = crate::base::text::decode(bytes.into(), 1 << 20).map(|text| read(&text));
}

fn try_rule(rule: Rule) {
    let mut grid = Grid::soup(5, 5, 0.5, 1).expect("the size is valid");
    if grid.set_rule(rule).is_ok() {
        _ = grid.step(2);
    }
}

fn read_rule_file(text: &str) {
    _ = files::write("Fuzz.rule".as_ref(), text);
    _ = "Fuzz.rule".parse().map(try_rule);
}

fn read_hand_in(bytes: &[u8]) {
    let name = if bytes.starts_with(b"<") { "work.html" } else { "work.txt" };
    _ = files::write(name.as_ref(), bytes);
    if let Some(overview) =
        Intake::of(&[name.into()]).ok().and_then(|intake| Overview::of(&intake, None).ok())
    {
        _ = (overview.to_text(Screen::PIPE), overview.to_html(), overview.rows());
    }
}

/// As a prediction of each type, and as a drawing.
fn read_answer(text: &str) {
    thread_local! {
        static SETTING: (Session, Lesson) = (
            Session::new(std::rc::Rc::new(Recording::default())),
            crate::classroom::lesson::catalogue::built_in().swap_remove(0).lesson,
        );
    }
    SETTING.with(|(session, lesson)| {
        for (task, right) in
            lesson.tasks().zip([3_i64.into(), true.into(), "block".into()].into_iter().cycle())
        {
            let code = task.as_code(text, session, &right).unwrap_or_default();
            assert!(code == text.trim_matches('\n') || session.can_read(&code), "{code}");
        }
    });
}

fn read_roster(text: &str) {
    let Ok(roster) = Roster::read(text) else { return };
    let entry = |_| Entry { share: Some(0.5), is_missing: false, comment: String::new() };
    let entries = Vec::from_iter(roster.students.iter().map(entry));
    let column = roster.column_for_marks(None).expect("no column was asked for");
    _ = roster.gradebook.as_ref().map(|gradebook| gradebook.with_marks(&entries, column, 100.0));
    assert_eq!(std::collections::BTreeSet::from_iter(roster.file_stems()).len(), entries.len());
}

fn read_pattern(text: &str) {
    _ = crate::world::format::read(
        text,
        Some(Pairs { order: PairOrder::XY, size_line: text.len().is_multiple_of(2) }),
    );
    let Ok(reading) = crate::world::format::read(text, None) else { return };
    let frame = reading.grid.frame();
    let is_far_out = [frame.top, frame.left, frame.bottom, frame.right].iter().any(|end| end.abs() > 1 << 57);
    let facts = |grid: &Grid| (grid.cells(), grid.extent(), grid.edge(), grid.rule(), grid.generation);
    for format in [TextFormat::Rle, TextFormat::Macrocell]
        .into_iter()
        .filter(|_| reading.grid.population() < 10_000 && reading.grid.frame().height() < 10_000)
    {
        let written = match format.write(&reading.grid) {
            // A tree of states takes two places for each cell.
            Err(_)
                if format == TextFormat::Macrocell && reading.grid.rule().has_many_states() && is_far_out =>
            {
                continue;
            }
            written => written.expect("a small pattern can be written"),
        };
        let back = crate::world::format::read(&written, None)
            .unwrap_or_else(|fault| panic!("{fault:?} in {written}"));
        assert!(facts(&back.grid) == facts(&reading.grid), "it reads back differently from {written}");
    }
}

/// Goes as far as running would without running anything: cells, prose, syntax errors, warnings.
fn read_notebook(text: &str) {
    thread_local! {
        static SESSION: Session = Session::new(std::rc::Rc::new(Recording::default()));
    }
    let notebook = Notebook::parse("fuzz", text);
    let fault = Lesson::parse(&notebook).err().map(|fault| *fault);
    let cells = notebook.cells.iter().take(3);
    cells.clone().for_each(|cell| drop(markdown::for_terminal(&cell.prose(), 30, true)));
    let found = cells.flat_map(|cell| {
        SESSION.with(|session| {
            session.diagnose(&cell.source).map_or_else(|error| vec![*error], |(_, warnings)| warnings)
        })
    });
    found.chain(fault).for_each(|diagnostic| drop(diagnostic.render(50)));
}

fn read_report(text: &str) {
    let small =
        Grid::soup(1 + text.len() as i64 % 5, 1 + text.len() as i64 % 7, 0.5, 1).expect("the size is valid");
    for start in [Assignment::classic_start(), small] {
        let assignment = Assignment::new(&start, Rule::LIFE, Edge::Infertile, text.len() as u64 % 5)
            .expect("the size is valid");
        let grade = Grade::of(text, &assignment);
        assert!(grade.feedback(&assignment).is_ok() && !grade.gradebook_row("fuzz", &assignment).is_empty());
    }
}
