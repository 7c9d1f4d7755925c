//! From one file to its grade: reading it if it is a report, and running it if it is a program.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::boards::{Boards, Setting};
use super::lab::{BOARD_FILE, Lab, Prepared};
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::base::{files, host};
use crate::classroom::grade::{Assignment, Grade, Run, Verdict};
use crate::classroom::intake::language::Language;
use crate::classroom::intake::project::{self, Library};
use crate::classroom::intake::{Intake, Item};
use crate::script::{Diagnostic, Failure};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Report,
    /// It ran, or failed to by a fault of its own.
    Program,
    /// It is a picture or has one, and there are no grids in its text.
    Picture,
    /// A file that cannot be opened, or a program that cannot be run here.
    Closed,
    /// Nobody asked for it to be run.
    SourceCode,
}

pub struct Checked<'a> {
    pub item: &'a Item,
    pub kind: Kind,
    pub grade: Grade,
    /// The one that the grade is for, which may be a hidden one.
    pub board: &'a Assignment,
    /// Which of the students' boards it is on, if that is not the one that it should be.
    pub other_board: Option<usize>,
    /// The lines of a report that are not rows of cells.
    pub words: String,
}

impl Checked<'_> {
    pub fn name(&self) -> String {
        self.item.origin.path.to_string_lossy().into_owned()
    }

    /// Source code that lay in a folder gets no line of its own.
    pub fn is_passed_over(&self) -> bool {
        self.kind == Kind::SourceCode && !self.item.is_named()
    }
}

pub struct Checker<'a> {
    pub boards: &'a Boards,
    lab: &'a dyn Lab,
    library: Library<'a>,
    /// All that was handed in, but for the files that only serve a program.
    pub items: Vec<&'a Item>,
}

/// An [`Intake`], with whatever else its programs may need.
pub struct Pile {
    pub intake: Intake,
    surroundings: Vec<Item>,
}

impl Pile {
    pub fn of(intake: Intake) -> Self {
        Self { surroundings: project::surroundings(&intake.items), intake }
    }
}

/// In the order of `inputs`.
fn on_all_cores<Input: Sync, Made: Send + Sync>(
    inputs: &[Input],
    work: impl Fn(&Input) -> Made + Sync,
) -> Vec<Made> {
    let (results, next): (Vec<OnceLock<Made>>, _) =
        (inputs.iter().map(|_| OnceLock::new()).collect(), AtomicUsize::new(0));
    host::get().in_parallel(host::get().threads().min(inputs.len()), &|| {
        while let index = next.fetch_add(1, Relaxed)
            && index < inputs.len()
        {
            results[index].get_or_init(|| work(&inputs[index]));
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

impl<'a> Checker<'a> {
    pub fn new(pile: &'a Pile, boards: &'a Boards, lab: &'a dyn Lab) -> Self {
        let library = Library::of(pile.surroundings.iter().chain(&pile.intake.items));
        let mut checker = Self { boards, lab, library, items: Vec::new() };
        let helpers =
            checker.library.helpers(pile.intake.items.iter().filter(|item| checker.runs(item).is_some()));
        let is_wanted = |item: &&Item| item.is_named() || helpers.binary_search(&item.place()).is_err();
        checker.items = pile.intake.items.iter().filter(is_wanted).collect();
        checker
    }

    /// A download that cannot be opened must not become a class in which everybody is missing.
    pub fn insist_on_downloads(&self) -> Result<(), Failure> {
        for item in self.items.iter().filter(|item| item.is_named()) {
            if item.is_stored() && !files::exists(&item.origin.path) {
                files::read(&item.origin.path, 0).map_err(Diagnostic::error)?;
            }
            if let Some(why) = item.refusal() {
                let why = why.replacen("; ", "\n", 1);
                return Err(Diagnostic::error(format!(
                    "cannot open {}: {why}",
                    files::shown(&item.origin.path)
                ))
                .into());
            }
        }
        Ok(())
    }

    fn runs(&self, item: &Item) -> Option<Language> {
        Language::of(item.place())
            .filter(|language| *language == Language::Rhai || self.lab.runs_all_languages())
    }

    /// `boards` says which setting each item is for, or why there is none. `each` gets the results in
    /// order, a few at a time, so that a slow class can show them as they come.
    pub fn check_all(
        &self,
        boards: impl Iterator<Item = Result<usize, &'static str>>,
        mut each: impl FnMut(&Checked<'a>) -> Result<(), Failure>,
    ) -> Result<Vec<Checked<'a>>, Failure> {
        let jobs: Vec<_> = self.items.iter().copied().zip(boards).collect();
        let (mut all, meter) = (Vec::new(), Meter::new("Marking", jobs.len() as u64));
        for some in jobs.chunks(16 * host::get().threads()) {
            meter.update(all.len() as u64)?;
            for checked in on_all_cores(some, |&(item, board)| self.check(item, board)) {
                each(all.push_mut(checked?))?;
            }
        }
        Ok(all)
    }

    fn check(&self, item: &'a Item, board: Result<usize, &str>) -> Result<Checked<'a>, Stop> {
        limits::check()?;
        let setting = &self.boards.settings[board.unwrap_or(0)];
        let unread = |kind, why: &str| Checked::unread(item, &setting.assignment, kind, why);
        let mut checked = match (item.refusal(), self.runs(item), board) {
            (Some(why), ..) => unread(Kind::Closed, why),
            // Its starting array would be graded as an unfinished report.
            (_, None, _) if item.is_code() => unread(
                Kind::SourceCode,
                host::worded(
                    "it is source code; run it and save what it prints, or give --run auto",
                    "it is source code, and only Rhai can be run here; the terminal's life check runs other languages",
                ),
            ),
            (.., Err(why)) => unread(Kind::Closed, why),
            (_, Some(language), _) => self.run(item, language, setting)?,
            (_, None, _) => Checked::read(item, &setting.assignment),
        };
        if checked.grade.verdict != Verdict::Pass && std::ptr::eq(checked.board, &setting.assignment) {
            let shown = checked.grade.first_shown.as_ref().and_then(|grid| self.boards.that_shows(grid));
            checked.other_board = shown.filter(|&other| Ok(other) != board);
        }
        if checked.other_board.is_some() {
            checked.grade = checked.grade.on_a_classmates_board();
        }
        Ok(checked)
    }

    fn run(&self, item: &'a Item, language: Language, setting: &'a Setting) -> Result<Checked<'a>, Stop> {
        let prepared = self
            .library
            .project(item, language)
            .map_or_else(|why| Ok(Prepared::CannotRun(why)), |project| self.lab.prepare(project));
        let runner = match prepared? {
            Prepared::Ready(runner) => runner,
            Prepared::Broken(why) => {
                let grade = Run::failed(why).grade(&setting.assignment);
                return Ok(Checked {
                    grade,
                    ..Checked::unread(item, &setting.assignment, Kind::Program, "")
                });
            }
            Prepared::CannotRun(why) => {
                return Ok(Checked::unread(item, &setting.assignment, Kind::Closed, &why));
            }
        };
        let (grade, board) = Grade::of_program(&setting.assignment, &setting.hidden, |board| {
            let is_given = !setting.is_classic || !std::ptr::eq(board, &setting.assignment);
            let told = is_given.then(|| ("board".into(), BOARD_FILE.into()));
            runner(&board.start_as_text(), &Vec::from_iter(setting.parameters.iter().cloned().chain(told)))
        })?;
        Ok(Checked { item, kind: Kind::Program, grade, board, other_board: None, words: String::new() })
    }
}

impl<'a> Checked<'a> {
    fn unread(item: &'a Item, board: &'a Assignment, kind: Kind, why: &str) -> Self {
        Self {
            item,
            kind,
            grade: Grade::unreadable(why.into()),
            board,
            other_board: None,
            words: String::new(),
        }
    }

    pub(super) fn read(item: &'a Item, board: &'a Assignment) -> Self {
        let document = match item.document() {
            Ok(document) => document,
            Err(why) => return Self::unread(item, board, Kind::Closed, &why),
        };
        let lines =
            document.text.lines().filter(|line| line.len() < 200 && line.contains(char::is_alphabetic));
        let words = lines.clone().take(40).chain(lines.rev().take(3)).collect::<Vec<_>>().join("\n");
        let mut grade = Grade::of(&document.text, board);
        if !document.is_plain {
            grade.overlook_alignment();
        }
        let (kind, grade) = match grade.is_a_run() {
            false if document.has_pictures && document.text.trim().is_empty() => (
                Kind::Picture,
                Grade::unreadable("it is a screenshot or another picture; mark it by eye".into()),
            ),
            false if document.has_pictures && grade.verdict != Verdict::Pass => {
                let why = "its grids are not in its text, but it has a screenshot or another picture; mark it by eye";
                (Kind::Picture, Grade::unreadable(why.into()))
            }
            // The fault may be in how the document is laid out, and not in what the program printed.
            true if !document.is_plain && grade.has_broken_grid && grade.verdict == Verdict::Incomplete => {
                (Kind::Closed, Grade::unreadable(format!("in its text, {}; mark it by eye", grade.notes[0])))
            }
            _ => (Kind::Report, grade),
        };
        Self { item, kind, grade, board, other_board: None, words }
    }
}
