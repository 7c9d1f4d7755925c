//! `life class` and `life handouts`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::check::TermsOptions;
use super::options::size;
use super::writing;
use crate::base::files;
use crate::base::spreadsheet::to_csv;
use crate::base::text::counted;
use crate::classroom::intake::Intake;
use crate::classroom::marking::handouts::{self, Design};
use crate::classroom::notebook::export;
use crate::classroom::overview::{Overview, is_progress_table};
use crate::classroom::roster::Roster;
use crate::script::{Diagnostic, Failure};
use crate::terminal::streams;

#[derive(Args)]
pub struct ClassOptions {
    /// Reports from the lessons, progress.json files, or folders and zips of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The class: a list of names, or a gradebook from Canvas or Moodle
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Write a row for each student and task, with their attempts, hints and last answer
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Write it all as a web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

#[derive(Args)]
pub struct HandoutOptions {
    /// The class: a list of names, or a gradebook from Canvas or Moodle
    roster: PathBuf,
    /// The folder to write them in, which `life check --board` then takes
    #[arg(short, long, value_name = "DIR", default_value = "boards", value_hint = ValueHint::DirPath)]
    output: PathBuf,
    /// The boards' rows and columns, if not those of the classic assignment
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Option<(i64, i64)>,
    /// Another number gives other boards
    #[arg(long, value_name = "N", default_value_t = Design::USUAL_SEED)]
    seed: u64,
    #[command(flatten)]
    terms: TermsOptions,
}

pub fn class(options: &ClassOptions) -> Result<(), Failure> {
    let roster = options.roster.as_deref().map(Roster::open).transpose().map_err(Diagnostic::error)?;
    let outputs = [("--csv", &options.csv), ("--html", &options.html)];
    for (option, output) in outputs.iter().filter_map(|(option, path)| Some((option, path.as_ref()?))) {
        writing::check_output(option, output, options.paths.iter().chain(&options.roster))?;
    }
    let mut intake = Intake::of(&options.paths)?;
    intake.leave_out(&Vec::from_iter(
        [&options.roster, &options.csv, &options.html].into_iter().flatten().cloned(),
    ));
    let overview = Overview::of(&intake, roster)?;
    streams::say(&format!("{}\n\n{}", overview.to_text(streams::screen()), overview.summary()));
    if !overview.strays.is_empty() {
        streams::say(&format!(
            "Not used ({}):\n  {}",
            counted(overview.strays.len() as u64, "file"),
            overview.strays.join("\n  ")
        ));
    }
    if let Some(path) = &options.csv {
        writing::write(path, &to_csv(&overview.rows()), |old| old.is_some_and(is_progress_table))?;
    }
    if let Some(path) = &options.html {
        writing::write(path, overview.to_html().as_bytes(), export::is_replaceable)?;
    }
    Ok(())
}

pub fn handouts(options: &HandoutOptions) -> Result<(), Failure> {
    let roster = Roster::open(&options.roster).map_err(Diagnostic::error)?;
    let (rows, cols) = options.size.unwrap_or((Design::USUAL_SIDE, Design::USUAL_SIDE));
    let made =
        handouts::handouts(&roster, Design { rows, cols, seed: options.seed, terms: options.terms.terms() })?;
    // The class may be at work on the old ones.
    let differs = |(name, text): &&(String, String)| {
        name.ends_with(".txt") && files::read_text(&options.output.join(name)).is_ok_and(|old| old != *text)
    };
    if let Some((name, _)) = made.iter().find(differs) {
        return Err(Diagnostic::error(format!(
            "{} already has another board, which may have been given out\nGive -o a new folder.",
            files::shown(&options.output.join(name))
        ))
        .into());
    }
    writing::fill_folder(&options.output, made.into_iter().map(Ok))?;
    let quoted =
        |path: &PathBuf| shlex::try_quote(&files::shown(path)).map_or(files::shown(path), String::from);
    streams::say(&format!(
        "Give each of the {} their own .html page, and their .txt board if they want it as a file.\nTo mark their work:\n  \
         life check download.zip --roster {} --board {}{}",
        counted(roster.students.len() as u64, "student"),
        quoted(&options.roster),
        quoted(&options.output),
        options.terms.as_typed()
    ));
    Ok(())
}
