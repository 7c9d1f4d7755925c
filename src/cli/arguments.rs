//! The commands and options, which are also the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};

use super::check::CheckOptions;
use super::screens::{DuelOptions, WatchOptions};
use crate::format::PairOrder;
use crate::limits::MEGABYTE;
use crate::sandbox;
use crate::text::choose;

/// Learn, teach and experiment with Conway's Game of Life.
///
/// With no command, life starts a prompt where you can type Rhai code.
#[derive(Parser)]
#[command(name = "life", version, after_help = "New here? Start with: life learn")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// When to use colour
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "For every command"
    )]
    pub color: Color,
    /// The most memory to use, in megabytes [default: 1024, or 256 in a sandbox]
    #[arg(long, global = true, value_name = "MB", value_parser = megabytes, help_heading = "For every command")]
    pub memory: Option<usize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Work through the lessons
    Learn(Learn),
    /// Run a script, a notebook or a lesson from top to bottom
    Run(Run),
    /// Run one piece of code, and show its value
    Eval {
        /// For example: 'load("acorn").classify()'
        #[arg(allow_hyphen_values = true)]
        code: String,
        #[command(flatten)]
        parameters: Parameters,
    },
    /// Watch a pattern run on the whole screen, and draw on it
    Watch(WatchOptions),
    /// Play two-player Life, against the computer or a friend
    Duel(DuelOptions),
    /// Say what a pattern is, and what it does
    Info(Pattern),
    /// Write a pattern in another format, or as a picture
    Convert {
        #[command(flatten)]
        pattern: Pattern,
        /// Its ending chooses the format: .rle .mc .cells .lif .txt .csv .png .svg .gif
        #[arg(value_name = "OUT")]
        output: PathBuf,
        /// Run so many generations first; a GIF shows them instead (60 by default)
        #[arg(long, value_name = "N", value_parser = count)]
        after: Option<u64>,
    },
    /// Grade homework reports, and name their bugs
    Check(CheckOptions),
    /// Write a notebook or a lesson as a web page or as Markdown
    Export(Export),
    /// Copy the built-in scripts and lessons into a folder, for editing
    Init {
        #[arg(value_name = "DIR", default_value = ".", value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
    /// Print the script that lets your shell complete life's commands
    Completions { shell: clap_complete::Shell },
}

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
    /// Run it again each time it is saved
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
            time: self.time_limit.unwrap_or(Duration::from_secs(10)),
            memory: memory.unwrap_or(sandbox::DEFAULT_MEMORY),
            output: u64::from(self.output_limit.unwrap_or(1024)) * 1024,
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

#[derive(Clone, Copy, ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

impl From<Color> for anstream::ColorChoice {
    fn from(color: Color) -> Self {
        match color {
            Color::Auto => Self::Auto,
            Color::Always => Self::Always,
            Color::Never => Self::Never,
        }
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

/// Takes `1e6` too, as scripts do.
fn count(text: &str) -> Result<u64, &'static str> {
    let from_decimal = || {
        text.parse::<f64>()
            .ok()
            .filter(|number| number.fract() == 0.0 && (0.0..9e18).contains(number))
            .map(|number| number as u64)
    };
    text.parse().ok().or_else(from_decimal).ok_or("write a whole number, 0 or more")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds")
}

/// Gives bytes.
fn megabytes(text: &str) -> Result<usize, &'static str> {
    text.parse::<usize>()
        .ok()
        .filter(|&megabytes| megabytes >= 16)
        .map(|megabytes| megabytes.saturating_mul(MEGABYTE))
        .ok_or("write a number of megabytes, 16 or more")
}
