//! The options of `life check`, which are also the text of `--help`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use crate::classroom::marking::boards::Terms;
use crate::terminal::cli::options::{PairOptions, SandboxOptions, one_of};
use crate::world::rule::Rule;
use crate::world::space::Edge;

// Naming the options of every command puts their heading back after this one's own.
#[derive(Args)]
#[command(mut_arg("color", |option| option), mut_arg("memory", |option| option))]
pub struct CheckOptions {
    /// Reports, programs, folders of them, or a zip from Canvas, Moodle or Google Classroom
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Run each program, unconfined, with the board as its input: auto, or a command with {file} and {board}
    #[arg(long, value_name = "COMMAND")]
    pub run: Option<String>,
    /// Run each program and script on so many more boards, which are chosen to bring out bugs
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=i64::from(Terms::MOST_HIDDEN)), hide_default_value = true)]
    pub hidden: u8,
    /// Write a row for each file
    #[arg(long, value_name = "OUT")]
    pub csv: Option<PathBuf>,
    /// Show only one line for each file or student
    #[arg(long)]
    pub brief: bool,
    #[command(flatten)]
    pub sandbox: SandboxOptions,
    #[command(flatten, next_help_heading = "A class")]
    pub class: MarkOptions,
    /// The starting board, if not the classic one; or a folder of boards, named after the students
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "The assignment")]
    pub board: Option<String>,
    #[command(flatten, next_help_heading = "The assignment")]
    pub terms: TermsOptions,
    #[command(flatten)]
    pub pairs: PairOptions,
}

#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub struct MarkOptions {
    /// The class: a list of names, or a gradebook from Canvas or Moodle
    #[arg(long, value_name = "FILE")]
    pub roster: Option<PathBuf>,
    /// Write a row for each student; and, if the roster is a gradebook, a file for it to import
    #[arg(long, value_name = "OUT")]
    pub marks: Option<PathBuf>,
    /// Write a page for each student
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    /// Write Gradescope's results.json
    #[arg(long, value_name = "OUT")]
    pub json: Option<PathBuf>,
    /// The points for each part, or a file with them; there are also program and presentation
    /// [default: start=10,generations=20,steps=30,result=20,hidden=20]
    #[arg(long, value_name = "POINTS", value_hint = ValueHint::FilePath)]
    pub rubric: Option<String>,
    /// The assignment in the roster's gradebook that the marks are for
    #[arg(long, value_name = "NAME", requires = "roster")]
    pub column: Option<String>,
}

#[derive(Args)]
pub struct TermsOptions {
    /// The generations that are asked for [default: 4]
    #[arg(long, value_name = "N")]
    generations: Option<u64>,
    /// Only the last generation need be shown
    #[arg(long)]
    final_only: bool,
    /// The edge [default: the board's own, if it is not dead; or else infertile]
    #[arg(long, value_parser = one_of(Edge::PLAIN))]
    edge: Option<Edge>,
    /// The rule [default: the board's own, or else B3/S23]
    #[arg(long)]
    rule: Option<Rule>,
}

impl TermsOptions {
    pub fn terms(&self) -> Terms {
        let Self { generations, final_only, edge, rule } = *self;
        Terms { generations, edge, rule, is_final_only: final_only, ..Terms::default() }
    }

    /// Each with a blank before it.
    pub fn as_typed(&self) -> String {
        let options = [
            self.generations.map(|count| format!(" --generations {count}")),
            self.final_only.then(|| " --final-only".into()),
            self.edge.map(|edge| format!(" --edge {edge}")),
            self.rule.map(|rule| format!(" --rule {rule}")),
        ];
        options.into_iter().flatten().collect()
    }
}
