//! The options of the commands, which are also the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use crate::base::text::choose;
use crate::classroom::marking::lab::{USUAL_OUTPUT, USUAL_TIME};
use crate::terminal::sandbox;
use crate::world::format::{PairOrder, Pairs};

#[derive(Args)]
pub struct Parameters {
    /// Give the script a parameter, which it reads with param("NAME", default)
    #[arg(long, value_name = "NAME=VALUE", value_parser = parameter)]
    pub set: Vec<(String, String)>,
}

#[derive(Args)]
pub struct Run {
    /// A .rhai file; those of `life init` are built in, such as scripts/tour.rhai
    pub file: PathBuf,
    #[command(flatten)]
    pub parameters: Parameters,
    /// Run it again each time it is saved, from the first cell that has changed
    #[arg(long)]
    pub watch: bool,
    /// Run somebody else's script: limit its time, memory and output, and keep it in this folder
    #[arg(long, conflicts_with = "watch")]
    pub sandbox: bool,
    #[command(flatten)]
    pub limits: SandboxOptions,
    #[arg(long = sandbox::CHILD_OPTION, hide = true)]
    pub child_output_limit: Option<u64>,
}

#[derive(Args)]
pub struct SandboxOptions {
    /// In the sandbox: the longest that a script may run [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// In the sandbox: the most that a script may print, and may write to files [default: 1024]
    #[arg(long, value_name = "KB")]
    pub output_limit: Option<u32>,
}

impl SandboxOptions {
    pub fn limits(&self, memory: Option<usize>) -> sandbox::Limits {
        sandbox::Limits {
            time: self.time_limit.unwrap_or(USUAL_TIME),
            memory: memory.unwrap_or(sandbox::DEFAULT_MEMORY),
            output: self.output_limit.map_or(USUAL_OUTPUT, |kilobytes| u64::from(kilobytes) * 1024),
        }
    }
}

#[derive(Args)]
pub struct Learn {
    /// A number, a name, or a teacher's lesson file; without one, where you stopped
    #[arg(value_hint = ValueHint::FilePath, group = "what")]
    pub lesson: Option<String>,
    /// List the lessons, and how far you are with each
    #[arg(long, group = "what")]
    pub list: bool,
    /// Write your progress and answers as a page to hand in (.html, .md or .txt)
    #[arg(long, value_name = "FILE", group = "what")]
    pub report: Option<PathBuf>,
    /// The name to put on the report, instead of your account's
    #[arg(long, requires = "report")]
    pub name: Option<String>,
    /// Add the progress in a report (.html) or a progress.json from elsewhere to your own
    #[arg(long, value_name = "FILE", group = "what")]
    pub resume: Option<PathBuf>,
    /// Prove that a lesson works: each task has a hint, fails unsolved, and passes with its solution
    #[arg(long, value_name = "FILE", group = "what", value_hint = ValueHint::FilePath)]
    pub verify: Option<String>,
}

#[derive(Args)]
pub struct Export {
    /// A notebook, a script or a lesson; the course's lessons go by number or name too
    pub notebook: PathBuf,
    /// The page to write: .html or .md
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// For a lesson: write the answer key instead of the worksheet
    #[arg(long)]
    pub answers: bool,
    /// Show only the prose and the results
    #[arg(long)]
    pub hide_code: bool,
    #[command(flatten)]
    pub parameters: Parameters,
}

#[derive(Args)]
pub struct Pattern {
    /// A name from the library, such as "Gosper gun", or a file
    #[arg(value_hint = ValueHint::FilePath)]
    pub pattern: String,
    #[command(flatten)]
    pub pairs: PairOptions,
}

#[derive(Args, Default)]
pub struct PairOptions {
    /// For a bare list of number pairs: whether they are row-col or x-y
    #[arg(long, value_name = "ORDER", value_parser = |word: &str| choose("order", word, &PairOrder::NAMES))]
    pub pairs: Option<PairOrder>,
    /// With --pairs: the first pair is the size of the board
    #[arg(long, requires = "pairs")]
    pub size_line: bool,
}

impl PairOptions {
    pub fn pairs(&self) -> Option<Pairs> {
        self.pairs.map(|order| Pairs { order, size_line: self.size_line })
    }
}

/// One of the names that scripts use, which `--help` and the shell's completion then list.
pub fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<(&str, T)> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|(name, _)| *name))
        .try_map(move |name| choose("choice", &name, &choices))
}

fn parameter(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text
        .split_once('=')
        .filter(|(name, _)| !name.trim().is_empty())
        .ok_or("write it as NAME=VALUE, such as name=\"Your Name\"")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds")
}

pub fn size(text: &str) -> Result<(i64, i64), &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', ',']).unwrap_or((text, text));
    rows.trim()
        .parse()
        .ok()
        .zip(cols.trim().parse().ok())
        .ok_or("write the rows and the columns, as in 12x20")
}
