//! What a session shows, as data, and where that goes: to a face, or into a list.

use crate::show::comparison::Comparison;
use crate::world::analysis::census::Census;
use crate::world::duel::{Duel, Level};
use crate::world::layer::Team;
use std::cell::RefCell;
use std::rc::Rc;

use super::Diagnostic;
use crate::base::limits::Stop;
use crate::base::text::{harmless, shortened};
use crate::show::animation::Animation;
use crate::show::chart::Chart;
use crate::show::table::Table;
use crate::show::trace::Trace;
use crate::show::{Screen, highlight, markdown, picture, uncolored, wrap};
use crate::world::grid::Grid;

/// Of a value echoed on a terminal, which would otherwise push everything else off the screen.
const LONGEST_ECHO: usize = 1200;

#[derive(Clone)]
pub enum Output {
    Text(String),
    /// A value as the REPL echoes it.
    Value(String),
    Markdown(String),
    /// A notebook's code, shown before it runs.
    Code(String),
    /// A terminal always gets the caption.
    Grid {
        grid: Grid,
        captioned: bool,
    },
    Animation(Animation),
    Chart(Rc<Chart>),
    Table(Table),
    /// What has gone to a file. A page shows it too, and a terminal does not.
    Saved(Box<Output>),
    Census(Census),
    Comparison(Comparison),
    Trace(Rc<Trace>),
    /// Room to write in on a worksheet, in lines.
    AnswerSpace(usize),
    Diagnostic(Diagnostic),
}

impl Output {
    /// As coloured text, with an animation standing still.
    pub fn render(&self, screen: Screen) -> Result<String, Stop> {
        Ok(match self {
            Self::Value(text) if screen.is_terminal && !text.contains('\n') => {
                let cut = shortened(text, LONGEST_ECHO);
                let remark = if cut.len() < text.len() { " (print shows all of it)" } else { "" };
                wrap(&harmless(&(cut + remark)), screen.width, "", " ")
            }
            Self::Text(text) | Self::Value(text) => harmless(text).into_owned(),
            // An empty line sets prose and code off from what follows.
            Self::Markdown(text) => markdown::for_terminal(text, screen.width, screen.color) + "\n",
            Self::AnswerSpace(lines) => "\n".repeat(*lines),
            Self::Code(code) => textwrap::indent(&highlight::for_terminal(&harmless(code)), "    ") + "\n",
            Self::Grid { grid, captioned } => {
                picture::describe(grid, screen, *captioned || screen.is_terminal)?
            }
            Self::Animation(animation) => picture::first_and_last(animation, screen)?,
            Self::Census(census) => census.to_string(),
            Self::Comparison(comparison) => uncolored(&comparison.to_text()?),
            Self::Trace(trace) => trace.to_text(screen.width),
            Self::Chart(chart) => chart.to_text(screen),
            Self::Table(table) => table.to_text(screen),
            Self::Saved(_) => String::new(),
            Self::Diagnostic(diagnostic) => diagnostic.render(screen.width),
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ScreenError {
    #[error("this is a full-screen program, so it needs a terminal")]
    NoTerminal,
    #[error("the terminal stopped working: {}", .0.kind())]
    Terminal(#[from] std::io::Error),
}

/// A face's full-screen programs. Each gives back what it was given, as the user left it.
pub trait Screens {
    fn watch(&self, grid: Grid) -> Result<Grid, ScreenError>;
    fn play(&self, duel: Duel, computer: (Team, Level)) -> Result<Duel, ScreenError>;
}

pub trait Console {
    fn show(&self, output: Output) -> Result<(), Stop>;

    /// A check, an export or a test has nobody to hand the screen to.
    fn screens(&self) -> Option<&dyn Screens> {
        None
    }

    fn report(&self, diagnostic: Diagnostic) {
        // Showing a diagnostic does no work that could be stopped.
        _ = self.show(Output::Diagnostic(diagnostic));
    }
}

/// Keeps everything.
#[derive(Default)]
pub struct Recording(RefCell<Vec<Output>>);

impl Recording {
    pub fn take(&self) -> Vec<Output> {
        self.0.take()
    }
}

impl Console for Recording {
    fn show(&self, output: Output) -> Result<(), Stop> {
        self.0.borrow_mut().push(output);
        Ok(())
    }
}
