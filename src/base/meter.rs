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
    is_shown: Cell<bool>,
}

impl Meter {
    pub fn new(label: &'static str, total: u64) -> Self {
        Self {
            label,
            total,
            outermost: !BUSY.replace(true),
            started: Cell::new(None),
            is_shown: Cell::new(false),
        }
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
                self.is_shown.set(true);
                host::get().show_progress(Some(Gauge { label: self.label, done, total: Some(self.total) }));
            }
        }
        limits::check()
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.outermost {
            BUSY.set(false);
            if self.is_shown.get() {
                host::get().show_progress(None);
            }
        }
    }
}

/// Counts the seconds of work whose end is unknown. It gives way to any meter.
pub struct Stopwatch {
    started: Duration,
    seconds_shown: Cell<u64>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { started: host::get().now(), seconds_shown: Cell::new(0) }
    }

    pub fn update(&self) {
        let seconds = (host::get().now() - self.started).as_secs();
        if !BUSY.get() && self.seconds_shown.replace(seconds) < seconds {
            host::get().show_progress(Some(Gauge { label: "Seconds running", done: seconds, total: None }));
        }
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        if self.seconds_shown.get() > 0 {
            host::get().show_progress(None);
        }
    }
}
