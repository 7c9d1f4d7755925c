//! A progress bar on stderr for work that turns out to be long.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::limits::{self, Stop};

/// Quicker work shows nothing, so that ordinary commands do not flicker.
const PATIENCE: Duration = Duration::from_millis(500);

thread_local! {
    /// Only the outermost task shows a bar: a loop over soups, not each soup's steps.
    static BUSY: Cell<bool> = const { Cell::new(false) };
    static BAR: RefCell<Option<ProgressBar>> = const { RefCell::new(None) };
}

pub struct Task {
    label: &'static str,
    total: u64,
    outermost: bool,
    started: Cell<Option<Instant>>,
}

impl Task {
    pub fn new(label: &'static str, total: u64) -> Self {
        Self { label, total, outermost: !BUSY.replace(true), started: Cell::new(None) }
    }

    /// Keeps bars off the screen for as long as it is held.
    pub fn silence() -> Self {
        Self::new("", 0)
    }

    /// Reports how much is done, and stops on Ctrl-C or when memory has run out.
    pub fn update(&self, done: u64) -> Result<(), Stop> {
        if self.outermost {
            let started = self.started.get().unwrap_or_else(Instant::now);
            self.started.set(Some(started));
            if started.elapsed() > PATIENCE {
                BAR.with_borrow_mut(|bar| bar.get_or_insert_with(|| self.bar()).set_position(done));
            }
        }
        limits::check()
    }

    /// indicatif draws nothing unless stderr is a terminal.
    fn bar(&self) -> ProgressBar {
        let template = "{msg} [{wide_bar}] {human_pos}/{human_len}  Ctrl-C stops";
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        ProgressBar::new(self.total).with_style(style.progress_chars("=> ")).with_message(self.label)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        if self.outermost {
            BUSY.set(false);
            if let Some(bar) = BAR.take() {
                bar.finish_and_clear();
            }
        }
    }
}

/// Takes the bar off the screen while `write` runs.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    match BAR.with_borrow(Clone::clone) {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}
