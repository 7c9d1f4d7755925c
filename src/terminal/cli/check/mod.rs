//! `life check`.

mod by_student;
mod options;

use std::path::{Path, PathBuf};

pub use options::{CheckOptions, TermsOptions};

use super::grades::{headline, with_details};
use super::writing;
use crate::base::files;
use crate::base::spreadsheet::to_csv;
use crate::base::text::{counted, listed, name_of};
use crate::classroom::grade::Verdict;
use crate::classroom::grade::feedback::GRADEBOOK_COLUMNS;
use crate::classroom::intake::{Intake, Item};
use crate::classroom::marking::boards::{Boards, Terms};
use crate::classroom::marking::checking::{Checked, Checker, Kind, Pile};
use crate::classroom::marking::class::tally;
use crate::classroom::marking::owners::Owners;
use crate::script::{Console, Diagnostic, Failure};
use crate::terminal::console::Terminal;
use crate::terminal::programs::Computer;
use crate::terminal::streams;
use by_student::Marking;

/// With a column of the teacher's own added, it is more than this command would write again.
fn is_gradebook(text: Option<&str>) -> bool {
    text.and_then(|text| text.lines().next()).is_some_and(|heading| heading == GRADEBOOK_COLUMNS.join(","))
}

/// Without the teacher's own files, which may well be in the same folder.
fn intake(options: &CheckOptions, boards: &Boards, marking: &Marking) -> Result<Intake, Failure> {
    let mut intake = Intake::of(&options.paths)?;
    let earlier_gradebook = options.csv.iter().filter(|path| {
        path.is_file()
            && files::read_text(path).is_ok_and(|old| old.is_empty() || old.contains(GRADEBOOK_COLUMNS[2]))
    });
    let given: Vec<PathBuf> = options.board.iter().map(PathBuf::from).chain(marking.inputs()).collect();
    intake.leave_out(
        &[given.clone(), earlier_gradebook.cloned().collect(), marking.earlier_outputs(&intake)].concat(),
    );
    let (board_files, stored) =
        (boards.paths(), Vec::from_iter(intake.items.iter().map(|item| &item.origin.path)));
    let named = options.paths.iter().filter(|path| files::extension(path) == "zip");
    let outputs =
        [("--csv", &options.csv), ("--marks", &options.class.marks), ("--json", &options.class.json)];
    for (option, output) in outputs.iter().filter_map(|(option, path)| Some((option, path.as_ref()?))) {
        writing::check_output(
            option,
            output,
            given.iter().chain(&board_files).chain(named.clone()).chain(stored.iter().copied()),
        )?;
    }
    Ok(intake)
}

pub fn check(options: &CheckOptions, memory: Option<usize>) -> Result<(), Failure> {
    let terms = Terms { hidden: options.hidden, pairs: options.pairs.pairs(), ..options.terms.terms() };
    let boards = Boards::open(options.board.as_deref(), terms, |warning| Terminal.report(warning))?;
    let marking = Marking::new(options)?;
    let pile = Pile::of(intake(options, &boards, &marking)?);
    let computer = Computer { limits: options.sandbox.limits(memory), run: options.run.clone() };
    let checker = Checker::new(&pile, &boards, &computer);
    // A platform's download is a class's, whatever is asked for.
    let is_downloaded = |item: &&Item| !item.is_stored() && item.origin.sender.is_some();
    let all_pass = match options.class != Default::default() || checker.items.iter().any(is_downloaded) {
        true => marking.run(&checker, |files| finish(options, files))?,
        false => by_file(options, &checker, &pile.intake.folders)?,
    };
    if all_pass { Ok(()) } else { Err(Failure::Exit(1)) }
}

/// Gives whether all pass.
fn by_file(options: &CheckOptions, checker: &Checker, folders: &[PathBuf]) -> Result<bool, Failure> {
    let (owners, width) = (Owners::new(&checker.boards.paths()), streams::screen().width);
    let board_for = |item: &&Item| match checker.boards.are_personal() {
        true => {
            owners.of(&item.origin.path).ok_or("its path does not have the name of exactly one of the boards")
        }
        false => Ok(0),
    };
    let files = checker.check_all(checker.items.iter().map(board_for), |file| {
        if !file.is_passed_over() {
            let details =
                if options.brief { Ok(String::new()) } else { file.grade.details(file.board, width) };
            streams::say(&with_details(
                headline(&file.grade, &file.name()),
                &details.map_err(Diagnostic::error)?,
            ));
        }
        Ok(())
    })?;
    let reports: Vec<&Checked> = files.iter().filter(|file| !file.is_passed_over()).collect();
    if reports.is_empty() {
        let advice = if files.is_empty() {
            "A .rhai script works too."
        } else {
            "--run auto runs the programs that are there."
        };
        return Err(Diagnostic::error(format!(
            "there are no reports there\nA report is what a student's program printed or wrote. {advice}"
        ))
        .into());
    }
    let verdicts = reports.iter().map(|file| name_of(&file.grade.verdict, &Verdict::NAMES));
    streams::say(&format!("{}: {}", counted(reports.len() as u64, "report"), tally(verdicts)));
    let filled: std::collections::BTreeSet<&Path> =
        reports.iter().flat_map(|file| file.item.origin.path.ancestors()).collect();
    let bare: Vec<String> = folders
        .iter()
        .filter(|folder| !filled.contains(folder.as_path()))
        .map(|folder| files::shown(folder))
        .collect();
    if !bare.is_empty() {
        streams::remark(&format!("There is no report in {}.", listed(bare, "or")));
    }
    finish(options, &files)?;
    Ok(reports.iter().all(|file| file.grade.verdict == Verdict::Pass))
}

/// What is said and written of the files, whether or not there are students.
fn finish(options: &CheckOptions, files: &[Checked]) -> Result<(), Failure> {
    let passed_over = files.iter().filter(|file| file.is_passed_over()).count();
    if passed_over > 0 {
        streams::remark(&format!(
            "Passed over {} of source code. --run auto runs programs, and grades what they print.",
            counted(passed_over as u64, "file")
        ));
    }
    if options.hidden > 0 && files.iter().all(|file| file.kind != Kind::Program) {
        streams::remark("No hidden board was used, since no program was run.");
    }
    let Some(path) = &options.csv else { return Ok(()) };
    let rows = files
        .iter()
        .filter(|file| !file.is_passed_over())
        .map(|file| file.grade.gradebook_row(&file.name(), file.board));
    let rows = Vec::from_iter([GRADEBOOK_COLUMNS.map(String::from).to_vec()].into_iter().chain(rows));
    writing::write(path, &to_csv(&rows), is_gradebook)
}
