//! `life run --watch`.

use crate::terminal::system;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};

use crate::base::files;
use crate::base::limits;
use crate::script::Failure;
use crate::script::imports::texts_behind;
use crate::terminal::streams;

const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// Compares the script and its imports ten times a second. Unlike waiting for events, that cannot miss a
/// save, whichever way an editor makes it and whatever drive the file is on.
pub fn on_every_save(path: &Path, run_once: impl Fn() -> Result<(), Failure>) -> Result<(), Failure> {
    let name = files::shown(path);
    static WAS_SAVED: AtomicBool = AtomicBool::new(false);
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
                system::interrupt();
            }
        }
    });
    loop {
        if streams::is_capable() {
            streams::write_raw(&format!("{}{}", Clear(ClearType::All), MoveTo(0, 0)));
        }
        let result = run_once();
        if matches!(result, Err(Failure::Interrupted)) {
            limits::take_interrupt();
        } else {
            super::status(result);
            streams::remark(&format!("Watching {name}: save it to run it again. Ctrl-C leaves."));
            while !limits::take_interrupt() {
                std::thread::sleep(WATCH_INTERVAL / 4);
            }
        }
        if !WAS_SAVED.swap(false, Relaxed) {
            return Err(Failure::Interrupted);
        }
    }
}
