//! `life check`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::arguments::{PairOptions, SandboxOptions, one_of};
use super::patterns;
use crate::format::write::TextFormat;
use crate::grade::feedback::GRADEBOOK_COLUMNS;
use crate::grade::submission::{self, Runner, Submissions};
use crate::grade::{Assignment, Verdict};
use crate::rule::Rule;
use crate::script::{Diagnostic, Failure};
use crate::space::Edge;
use crate::text::{counted, spreadsheet};
use crate::{files, terminal};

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
    /// The starting board that was set, if not the classic one
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    board: Option<String>,
    /// The generations that were asked for [default: 4]
    #[arg(long, value_name = "N")]
    generations: Option<u64>,
    /// The edge that was set [default: infertile]
    #[arg(long, value_parser = one_of(Edge::NAMES))]
    edge: Option<Edge>,
    /// The rule that was set [default: B3/S23]
    #[arg(long)]
    rule: Option<Rule>,
    #[command(flatten)]
    sandbox: SandboxOptions,
}

fn set_up(options: &CheckOptions, memory: Option<usize>) -> Result<(Assignment, Runner), Failure> {
    let board = options
        .board
        .as_ref()
        .map(|name| patterns::load(name, &PairOptions::default()))
        .transpose()?
        .map(|reading| reading.grid);
    if board.as_ref().is_some_and(|grid| !grid.is_board()) {
        return Err(Diagnostic::error(
            "--board needs a board, but this pattern does not say how large its board is\n\
             Use a table of 0 and 1, with the outer ring in it.",
        )
        .into());
    }
    let start = board.clone().unwrap_or_else(Assignment::classic_start);
    let assignment = Assignment::new(
        &start,
        options.rule.unwrap_or(start.rule()),
        options.edge.unwrap_or(Edge::Infertile),
        options.generations.unwrap_or(4),
    );
    let given = [
        ("generations", options.generations.map(|count| count.to_string())),
        ("edge", options.edge.map(|edge| edge.to_string())),
        ("rule", options.rule.map(|rule| rule.to_string())),
    ];
    let runner = Runner {
        limits: options.sandbox.limits(memory),
        parameters: given.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect(),
        board: board.map(|board| TextFormat::Table.write(&board)).transpose()?,
    };
    Ok((assignment.map_err(Diagnostic::error)?, runner))
}

pub fn check(options: &CheckOptions, memory: Option<usize>) -> Result<(), Failure> {
    let (assignment, runner) = set_up(options, memory)?;
    let mut submissions = Submissions::default();
    options.paths.iter().for_each(|path| submissions.add(path));
    // The teacher's own files may well be in the same folder.
    let own: Vec<PathBuf> = options
        .csv
        .iter()
        .cloned()
        .chain(options.board.iter().map(PathBuf::from))
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    submissions
        .files
        .retain(|file| own.is_empty() || !file.canonicalize().is_ok_and(|file| own.contains(&file)));
    if submissions.files.is_empty() {
        return Err(Diagnostic::error(
            "there are no reports there\n\
             A report is what a student's program printed or wrote, saved as text. A .rhai script works too.",
        )
        .into());
    }
    let (mut gradebook, mut verdicts) = (vec![GRADEBOOK_COLUMNS.map(String::from).to_vec()], Vec::new());
    let width = terminal::screen().width;
    for path in &submissions.files {
        let (grade, name) = (submission::grade(path, &assignment, &runner)?, path.to_string_lossy());
        let details = if options.brief {
            String::new()
        } else {
            grade.details(&assignment, width).map_err(Diagnostic::error)?
        };
        terminal::say(&if details.is_empty() {
            grade.headline(&name)
        } else {
            format!("{}\n{details}\n", grade.headline(&name))
        });
        gradebook.push(grade.gradebook_row(&name, &assignment));
        verdicts.push(grade.verdict);
    }
    let counts = Verdict::NAMES
        .map(|(name, verdict)| (verdicts.iter().filter(|given| **given == verdict).count(), name));
    let counts: Vec<String> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, name)| format!("{count} {name}"))
        .collect();
    terminal::say(&format!("{}: {}", counted(verdicts.len() as u64, "report"), counts.join(", ")));
    if submissions.source_files > 0 {
        terminal::remark(&format!(
            "Passed over {} of source code: only what a program prints can be graded.",
            counted(submissions.source_files, "file")
        ));
    }
    if let Some(path) = &options.csv {
        files::write(path, spreadsheet(&gradebook)).map_err(Diagnostic::error)?;
        terminal::remark(&format!("Wrote {}.", files::shown(path)));
    }
    if verdicts.iter().all(|verdict| *verdict == Verdict::Pass) { Ok(()) } else { Err(Failure::Exit(1)) }
}
