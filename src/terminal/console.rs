//! A session's output on the terminal.

use std::cell::Cell;

use super::live::{FullScreen, trace};
use super::{film, streams};
use crate::base::limits::Stop;
use crate::base::text::harmless;
use crate::script::console::Screens;
use crate::script::{Console, Output};

thread_local! {
    /// Prose, code and figures are set off from a result before them by an empty line.
    static FOLLOWS_RESULT: Cell<bool> = const { Cell::new(false) };
}

/// Results to stdout, errors and warnings to stderr.
pub struct Terminal;

impl Console for Terminal {
    fn show(&self, output: Output) -> Result<(), Stop> {
        if matches!(output, Output::Saved(_)) {
            return Ok(());
        }
        let is_spaced = matches!(output, Output::Markdown(_) | Output::Code(_));
        let is_result = !is_spaced
            && !matches!(output, Output::Diagnostic(_))
            && !matches!(&output, Output::Text(text) if text.is_empty());
        let is_figure =
            matches!(output, Output::Chart(_) | Output::Table(_)) && streams::screen().is_terminal;
        if FOLLOWS_RESULT.replace(is_result) && (is_spaced || is_figure) {
            streams::say("");
        }
        match output {
            // Plain text is the common case in a loop, and needs no look at the window's size.
            Output::Text(text) => streams::say(&harmless(&text)),
            Output::Animation(animation) if streams::is_capable() => {
                film::play(&animation, streams::screen())?
            }
            Output::Trace(ref trace) if trace::step_through(trace).is_ok() => {}
            Output::Diagnostic(_) => streams::complain(&output.render(streams::screen())?),
            _ => streams::say(&output.render(streams::screen())?),
        }
        Ok(())
    }

    fn screens(&self) -> Option<&dyn Screens> {
        Some(&FullScreen)
    }
}
