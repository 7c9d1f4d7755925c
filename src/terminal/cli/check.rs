//! `life check`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use clap::{Args, ValueHint};

use super::grades::{details, headline};
use super::options::{PairOptions, SandboxOptions, one_of};
use super::patterns;
use super::submissions::{self, Runner, Submissions};
use crate::base::text::{counted, listed, one_line, spreadsheet};
use crate::base::{files, host};
use crate::classroom::grade::feedback::GRADEBOOK_COLUMNS;
use crate::classroom::grade::{Assignment, Grade, Owners, Verdict, hidden};
use crate::script::{Diagnostic, Failure};
use crate::terminal::streams;
use crate::world::rule::Rule;
use crate::world::space::Edge;

#[derive(Args)]
pub struct CheckOptions {
    /// Reports, .rhai scripts, programs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Run each program, unconfined, with the board as its input: auto, or a command with {file} and {board}
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// Run each program and script on so many more boards, which are chosen to bring out bugs
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100), hide_default_value = true)]
    hidden: u8,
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
    /// Only the last generation need be shown
    #[arg(long)]
    final_only: bool,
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
            is_classic: board.is_none(),
            command: options.run.clone(),
            hidden: Arc::new([]),
        };
        let mut assignment = assignment.map_err(Diagnostic::error)?;
        assignment.is_final_only = options.final_only;
        Ok(Self { assignment, runner })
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

/// Boards of one size and kind share theirs.
fn add_hidden_boards(settings: &mut [Setting], count: usize) -> Result<(), Failure> {
    let mut made: Vec<Arc<[Assignment]>> = Vec::new();
    for Setting { assignment, runner } in settings.iter_mut().filter(|_| count > 0) {
        if !made.iter().any(|boards| boards[0].is_like(assignment)) {
            made.push(hidden::boards(assignment, count)?.into());
        }
        runner.hidden = made.iter().find(|boards| boards[0].is_like(assignment)).cloned().unwrap_or_default();
    }
    Ok(())
}

/// In the order of `paths`.
fn on_all_cores<T: Send + Sync>(paths: &[PathBuf], work: impl Fn(&Path) -> T + Sync) -> Vec<T> {
    let (results, next): (Vec<OnceLock<T>>, _) =
        (paths.iter().map(|_| OnceLock::new()).collect(), AtomicUsize::new(0));
    host::get().in_parallel(host::get().threads().min(paths.len()), &|| {
        while let index = next.fetch_add(1, Relaxed)
            && index < paths.len()
        {
            results[index].get_or_init(|| work(&paths[index]));
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

pub fn check(options: &CheckOptions, memory: Option<usize>) -> Result<(), Failure> {
    let boards = boards_in_folder(options);
    let mut settings: Vec<Setting> = match &boards {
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
    add_hidden_boards(&mut settings, options.hidden.into())?;
    let mut submissions = Submissions { takes_programs: options.run.is_some(), ..Submissions::default() };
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
    let grade = |path: &Path| {
        let index = owners.as_ref().map_or(Some(0), |owners| owners.of(path));
        let Setting { assignment, runner } = &settings[index.unwrap_or(0)];
        match index {
            Some(_) => submissions::grade(path, assignment, runner),
            None => Ok((
                Grade::unreadable("its path does not have the name of exactly one of the boards".into()),
                assignment,
            )),
        }
    };
    // A few at a time, so that a slow class shows its results as they come.
    let grades =
        submissions.files.chunks(8 * host::get().threads()).flat_map(|paths| on_all_cores(paths, grade));
    for (path, graded) in submissions.files.iter().zip(grades) {
        let (grade, assignment) = graded?;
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
            "Passed over {} of source code. --run auto runs programs, and grades what they print.",
            counted(submissions.source_files, "file")
        ));
    }
    let can_run = |file: &PathBuf| {
        options.run.is_some() && submissions::is_source_code(file) || files::extension(file) == "rhai"
    };
    if options.hidden > 0 && !submissions.files.iter().any(can_run) {
        streams::remark("No hidden board was used, since no program was run.");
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
