//! `life run --watch`.

use crate::terminal::system;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use crate::base::files;
use crate::base::footprint::{self, Seen};
use crate::base::limits;
use crate::classroom::notebook::runner::Runner;
use crate::script::Failure;
use crate::script::imports::texts_behind;
use crate::terminal::streams;

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// Compares the script and its imports ten times a second. Unlike waiting for events, that cannot miss a
/// save, whichever way an editor makes it and whatever drive the file is on. The other files that a run
/// has used are compared only between runs, when it cannot be the script that changes them.
pub fn on_every_save(
    path: &Path,
    mut runner: Runner,
    run_once: impl Fn(&mut Runner) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let name = files::shown(path);
    static WAS_SAVED: AtomicBool = AtomicBool::new(false);
    let script = path.to_owned();
    let (path, mut contents) = (path.to_owned(), texts_behind(path));
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(WATCH_INTERVAL);
            // While an editor is saving, the file can be missing for a moment.
            let now = texts_behind(&path);
            if path.is_file() && now != contents {
                contents = now;
                // This also ends a run that is stuck in the loop that the save has just mended.
                WAS_SAVED.store(true, Relaxed);
                system::interrupt::raise();
            }
        }
    });
    loop {
        if streams::is_capable() {
            streams::write_raw(&format!("{}{}", Clear(ClearType::All), MoveTo(0, 0)));
        }
        let result = run_once(&mut runner);
        if matches!(result, Err(Failure::Interrupted)) {
            limits::take_interrupt();
        } else {
            super::status(result);
            streams::remark(&format!("Watching {name}: save it to run it again. Ctrl-C leaves."));
            // The other thread answers for the script and its imports.
            let (mut seen, watched) = (runner.inputs(), texts_behind(&script));
            seen.retain(|path, _| !watched.contains_key(path));
            if wait_for_change(&seen) {
                continue;
            }
        }
        if !WAS_SAVED.swap(false, Relaxed) {
            return Err(Failure::Interrupted);
        }
    }
}

/// Until an interrupt, or until one of these files changes. Says whether it was a file.
fn wait_for_change(seen: &Seen) -> bool {
    let mut next_look = Instant::now();
    while !limits::take_interrupt() {
        if Instant::now() >= next_look {
            let start = Instant::now();
            if footprint::has_changed(seen) {
                return true;
            }
            // Large files must not keep a core busy.
            next_look = start + WATCH_INTERVAL.max(start.elapsed() * 20);
        }
        std::thread::sleep(WATCH_INTERVAL / 4);
    }
    false
}
