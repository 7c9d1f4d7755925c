//! `life check`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::grades::{details, headline};
use super::options::{PairOptions, SandboxOptions, one_of};
use super::patterns;
use super::submissions::{self, Runner, Submissions};
use crate::base::files;
use crate::base::text::{counted, listed, one_line, spreadsheet};
use crate::classroom::grade::feedback::GRADEBOOK_COLUMNS;
use crate::classroom::grade::{Assignment, Grade, Owners, Verdict};
use crate::script::{Diagnostic, Failure};
use crate::terminal::streams;
use crate::world::format::write::TextFormat;
use crate::world::rule::Rule;
use crate::world::space::Edge;

#[derive(Args)]
pub struct CheckOptions {
    /// Reports, .rhai scripts, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write a gradebook
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Show only one line for each file
    #[arg(long)]
    brief: bool,
    /// The starting board, if not the classic one; or a folder of boards, named after the students
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    board: Option<String>,
    /// The generations that were asked for [default: 4]
    #[arg(long, value_name = "N")]
    generations: Option<u64>,
    /// The edge that was set [default: the board's own, if it is not dead; or else infertile]
    #[arg(long, value_parser = one_of(Edge::NAMES))]
    edge: Option<Edge>,
    /// The rule that was set [default: the board's own, or else B3/S23]
    #[arg(long)]
    rule: Option<Rule>,
    #[command(flatten)]
    pairs: PairOptions,
    #[command(flatten)]
    sandbox: SandboxOptions,
}

/// What one student, or the whole class, was given to do.
struct Setting {
    assignment: Assignment,
    runner: Runner,
}

impl Setting {
    fn new(board: Option<&str>, options: &CheckOptions, memory: Option<usize>) -> Result<Self, Failure> {
        let start = match board {
            Some(name) => patterns::load(name, &options.pairs)?.grid,
            None => Assignment::classic_start(),
        };
        let Some(own_edge) = start.edge() else {
            return Err(Diagnostic::error(format!(
                "--board needs a board, but {} does not say how large its board is\n\
                 {}",
                one_line(board.unwrap_or_default()),
                if options.pairs.pairs.is_some() {
                    "Put the numbers of rows and columns on its first line, and add --size-line."
                } else {
                    "Use a table of 0 and 1, with the outer ring in it."
                }
            ))
            .into());
        };
        // A table says nothing of its edge, and is read as a dead one.
        let edge = options.edge.or(Some(own_edge).filter(|edge| *edge != Edge::Dead));
        let rule = options.rule.or(Some(start.rule()).filter(|rule| *rule != Rule::LIFE));
        let assignment = Assignment::new(
            &start,
            rule.unwrap_or(Rule::LIFE),
            edge.unwrap_or(Edge::Infertile),
            options.generations.unwrap_or(4),
        );
        let given = [
            ("generations", options.generations.map(|count| count.to_string())),
            ("edge", edge.map(|edge| edge.to_string())),
            ("rule", rule.map(|rule| rule.to_string())),
        ];
        let runner = Runner {
            limits: options.sandbox.limits(memory),
            parameters: given
                .into_iter()
                .filter_map(|(name, value)| Some((name.to_owned(), value?)))
                .collect(),
            board: board.map(|_| TextFormat::Table.write(&start)).transpose()?,
        };
        Ok(Self { assignment: assignment.map_err(Diagnostic::error)?, runner })
    }
}

/// The files that `--board` stands for, if it is a folder with a board for each student.
fn boards_in_folder(options: &CheckOptions) -> Option<Vec<PathBuf>> {
    let folder = options.board.as_deref().map(Path::new).filter(|path| path.is_dir())?;
    let mut boards = Submissions::default();
    boards.add(folder);
    Some(boards.files)
}

/// With a column of the teacher's own added, it is more than this command would write again.
fn is_gradebook(text: &str) -> bool {
    text.lines().next().is_some_and(|heading| heading == GRADEBOOK_COLUMNS.join(","))
}

pub fn check(options: &CheckOptions, memory: Option<usize>) -> Result<(), Failure> {
    let boards = boards_in_folder(options);
    let settings: Vec<Setting> = match &boards {
        Some(boards) => boards
            .iter()
            .map(|board| Setting::new(Some(&board.to_string_lossy()), options, memory))
            .collect::<Result<_, _>>()?,
        None => vec![Setting::new(options.board.as_deref(), options, memory)?],
    };
    if settings.is_empty() {
        return Err(Diagnostic::error(
            "the folder given to --board is empty\nPut a board in it for each student, named after them.",
        )
        .into());
    }
    let mut submissions = Submissions::default();
    options.paths.iter().for_each(|path| submissions.add(path));
    // The teacher's own files may well be in the same folder.
    let earlier_gradebook = options.csv.iter().filter(|path| {
        path.is_file()
            && files::read_text(path).is_ok_and(|old| old.is_empty() || old.contains(GRADEBOOK_COLUMNS[2]))
    });
    let given_boards = || options.board.iter().map(PathBuf::from).chain(boards.iter().flatten().cloned());
    let own: BTreeSet<PathBuf> = earlier_gradebook
        .cloned()
        .chain(given_boards())
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    submissions
        .files
        .retain(|file| own.is_empty() || !file.canonicalize().is_ok_and(|file| own.contains(&file)));
    if let Some(csv) = options.csv.as_ref().filter(|csv| csv.is_file())
        && submissions
            .files
            .iter()
            .cloned()
            .chain(given_boards())
            .any(|input| files::is_same_file(&input, csv))
    {
        return Err(Diagnostic::error(format!(
            "the gradebook would replace {}, which is one of the files to be read\n\
             Give --csv a name of its own, such as grades.csv.",
            files::shown(csv)
        ))
        .into());
    }
    let owners = boards.as_deref().map(Owners::new);
    if submissions.files.is_empty() {
        return Err(Diagnostic::error(
            "there are no reports there\n\
             A report is what a student's program printed or wrote, saved as text. A .rhai script works too.",
        )
        .into());
    }
    let (mut gradebook, mut verdicts) = (vec![GRADEBOOK_COLUMNS.map(String::from).to_vec()], Vec::new());
    let width = streams::screen().width;
    for path in &submissions.files {
        let index = owners.as_ref().map_or(Some(0), |owners| owners.of(path));
        let Setting { assignment, runner } = &settings[index.unwrap_or(0)];
        let grade = match index {
            Some(_) => submissions::grade(path, assignment, runner)?,
            None => Grade::unreadable("its path does not have the name of exactly one of the boards".into()),
        };
        let name = path.to_string_lossy();
        let details = if options.brief {
            String::new()
        } else {
            details(&grade, assignment, width).map_err(Diagnostic::error)?
        };
        streams::say(&if details.is_empty() {
            headline(&grade, &name)
        } else {
            format!("{}\n{details}\n", headline(&grade, &name))
        });
        gradebook.push(grade.gradebook_row(&name, assignment));
        verdicts.push(grade.verdict);
    }
    let counts = Verdict::NAMES
        .map(|(name, verdict)| (verdicts.iter().filter(|given| **given == verdict).count(), name));
    let counts: Vec<String> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, name)| format!("{count} {name}"))
        .collect();
    streams::say(&format!("{}: {}", counted(verdicts.len() as u64, "report"), counts.join(", ")));
    if submissions.source_files > 0 {
        streams::remark(&format!(
            "Passed over {} of source code: only what a program prints can be graded.",
            counted(submissions.source_files, "file")
        ));
    }
    if !submissions.bare_folders.is_empty() {
        let names = submissions.bare_folders.iter().map(|folder| files::shown(folder));
        streams::remark(&format!("There is no report in {}.", listed(names, "or")));
    }
    if let Some(path) = &options.csv {
        let kept = files::write_keeping(path, &spreadsheet(&gradebook), |old| old.is_some_and(is_gradebook));
        kept.map_err(Diagnostic::error)?.inspect(|kept| streams::remark(&kept.to_string()));
        streams::remark(&format!("Wrote {}.", files::shown(path)));
    }
    if verdicts.iter().all(|verdict| *verdict == Verdict::Pass) { Ok(()) } else { Err(Failure::Exit(1)) }
}
