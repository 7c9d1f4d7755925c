//! Where a session's output goes: the terminal, or a list that a page or a test is made from.

use std::cell::{Cell, RefCell};

use super::Diagnostic;
use crate::grid::Grid;
use crate::limits::Stop;
use crate::render::animation::Animation;
use crate::render::plot::Plot;
use crate::render::{Screen, highlight, markdown, picture, wrap};
use crate::terminal::{self, film};
use crate::text::{harmless, shortened};

/// Of a value echoed on a terminal, which would otherwise push everything else off the screen.
const LONGEST_ECHO: usize = 1200;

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
    Plot(Plot),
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
            Self::Markdown(text) => markdown::for_terminal(text, screen.width, terminal::has_color()) + "\n",
            Self::AnswerSpace(lines) => "\n".repeat(*lines),
            Self::Code(code) => textwrap::indent(&highlight::for_terminal(&harmless(code)), "    ") + "\n",
            Self::Grid { grid, captioned } => {
                picture::describe(grid, screen, *captioned || screen.is_terminal)?
            }
            Self::Animation(animation) => film::first_and_last(animation, screen)?,
            Self::Plot(plot) => plot.to_text(screen),
            Self::Diagnostic(diagnostic) => diagnostic.render(screen.width),
        })
    }
}

pub trait Console {
    fn show(&self, output: Output) -> Result<(), Stop>;

    /// Whether a full-screen program may take over, and time may be spent on effects.
    fn is_watched(&self) -> bool {
        false
    }

    fn report(&self, diagnostic: Diagnostic) {
        // Showing a diagnostic does no work that could be stopped.
        _ = self.show(Output::Diagnostic(diagnostic));
    }
}

thread_local! {
    /// Prose and code are set off from a result before them by an empty line.
    static FOLLOWS_RESULT: Cell<bool> = const { Cell::new(false) };
}

/// Results to stdout, errors and warnings to stderr.
pub struct Terminal;

impl Console for Terminal {
    fn show(&self, output: Output) -> Result<(), Stop> {
        let is_spaced = matches!(output, Output::Markdown(_) | Output::Code(_));
        let is_result = !is_spaced
            && !matches!(output, Output::Diagnostic(_))
            && !matches!(&output, Output::Text(text) if text.is_empty());
        if FOLLOWS_RESULT.replace(is_result) && is_spaced {
            terminal::say("");
        }
        match output {
            // Plain text is the common case in a loop, and needs no look at the window's size.
            Output::Text(text) => terminal::say(&harmless(&text)),
            Output::Animation(animation) if terminal::is_capable() => {
                film::play(&animation, terminal::screen())?
            }
            Output::Diagnostic(_) => terminal::complain(&output.render(terminal::screen())?),
            _ => terminal::say(&output.render(terminal::screen())?),
        }
        Ok(())
    }

    fn is_watched(&self) -> bool {
        terminal::is_interactive()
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
