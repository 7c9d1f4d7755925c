//! The commands, which are also the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum, ValueHint};

use super::check::CheckOptions;
use super::class::{ClassOptions, HandoutOptions};
use super::options::{Export, Learn, Parameters, Pattern, Run};
use super::screens::{DuelOptions, WatchOptions};
use crate::base::limits::MEGABYTE;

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

impl Arguments {
    pub fn is_often_brief(&self) -> bool {
        matches!(self.command, Some(Command::Convert { .. } | Command::Eval { .. }))
    }
}

// Deferred, so that only the chosen command's options are put together at each start.
#[derive(Subcommand)]
#[command(defer = true)]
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
    /// Say what each pattern is, and what it does
    Info {
        /// Names from the library, such as "Gosper gun", or files
        #[arg(value_name = "PATTERN", required = true, value_hint = ValueHint::FilePath)]
        patterns: Vec<String>,
        #[command(flatten)]
        pairs: super::options::PairOptions,
    },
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
    /// Grade homework and name its bugs; for a class, give marks and feedback
    Check(Box<CheckOptions>),
    /// Make a board and a handout for each student
    Handouts(HandoutOptions),
    /// Show how far a class is with the lessons, from its hand-ins
    Class(ClassOptions),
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

/// Gives bytes.
fn megabytes(text: &str) -> Result<usize, &'static str> {
    text.parse::<usize>()
        .ok()
        .filter(|&megabytes| megabytes >= 16)
        .map(|megabytes| megabytes.saturating_mul(MEGABYTE))
        .ok_or("write a number of megabytes, 16 or more")
}
