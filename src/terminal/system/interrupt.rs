//! Ctrl-C, as a flag that long work looks at.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

/// What a shell reports for a program that Ctrl-C ended.
pub const STATUS: u8 = 130;

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// What Ctrl-C does.
pub fn raise() {
    FLAG.store(true, Relaxed);
}

pub fn is_raised() -> bool {
    FLAG.load(Relaxed)
}

pub fn take() -> bool {
    FLAG.swap(false, Relaxed)
}

/// With `second_exits`, one that finds the last unanswered ends the program. If this fails, Ctrl-C still works,
/// only more abruptly.
#[cfg(unix)]
pub fn listen(second_exits: bool) {
    use signal_hook::consts::SIGINT;
    // ctrlc would start a thread, which takes as long as a short run.
    if second_exits {
        _ = signal_hook::flag::register_conditional_shutdown(SIGINT, STATUS.into(), Arc::clone(&FLAG));
    }
    _ = signal_hook::flag::register(SIGINT, Arc::clone(&FLAG));
}

#[cfg(windows)]
pub fn listen(second_exits: bool) {
    _ = ctrlc::set_handler(move || {
        if FLAG.swap(true, Relaxed) && second_exits {
            std::process::exit(STATUS.into());
        }
    });
}
