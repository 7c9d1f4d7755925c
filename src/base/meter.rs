//! Tells the host how far a piece of work is, once it has turned out to be long.

use std::cell::Cell;
use std::time::Duration;

use super::host::{self, Gauge};
use super::limits::{self, Stop};

/// Quicker work shows nothing, so that ordinary commands do not flicker.
const PATIENCE: Duration = Duration::from_millis(500);

thread_local! {
    /// Only the outermost work is shown: a loop over soups, not each soup's steps.
    static BUSY: Cell<bool> = const { Cell::new(false) };
}

pub struct Meter {
    label: &'static str,
    total: u64,
    outermost: bool,
    started: Cell<Option<Duration>>,
}

impl Meter {
    pub fn new(label: &'static str, total: u64) -> Self {
        Self { label, total, outermost: !BUSY.replace(true), started: Cell::new(None) }
    }

    /// Keeps progress from being shown for as long as it is held.
    pub fn silence() -> Self {
        Self::new("", 0)
    }

    /// Reports how much is done, and stops on Ctrl-C or when memory has run out.
    pub fn update(&self, done: u64) -> Result<(), Stop> {
        if self.outermost {
            let now = host::get().now();
            let started = self.started.get().unwrap_or(now);
            self.started.set(Some(started));
            if now - started > PATIENCE {
                host::get().show_progress(Some(Gauge { label: self.label, done, total: self.total }));
            }
        }
        limits::check()
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.outermost {
            BUSY.set(false);
            if self.started.get().is_some() {
                host::get().show_progress(None);
            }
        }
    }
}
