//! Keys that are pressed while a film or a bar is being drawn. They must not be echoed into it, and
//! stay queued for the prompt.

pub use platform::{Quiet, waiting_bytes};

#[cfg(unix)]
mod platform {
    use std::io::{IsTerminal, stdin};

    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

    pub struct Quiet(Option<Termios>);

    impl Quiet {
        pub fn new() -> Self {
            // A job in the background would be stopped for touching the terminal's settings.
            let before =
                tcgetattr(stdin()).ok().filter(|_| tcgetpgrp(stdin()) == Ok(rustix::process::getpgrp()));
            if let Some(mut quiet) = before.clone() {
                quiet.local_modes.remove(LocalModes::ECHO);
                _ = tcsetattr(stdin(), OptionalActions::Now, &quiet);
            }
            Self(before)
        }
    }

    impl Drop for Quiet {
        fn drop(&mut self) {
            // An Enter that was pressed to get on must not turn a lesson's page as well.
            let when = if waiting_bytes() == 1 { OptionalActions::Flush } else { OptionalActions::Now };
            self.0.take().map(|before| tcsetattr(stdin(), when, &before));
        }
    }

    /// In whole lines that have been typed and not yet read.
    pub fn waiting_bytes() -> u64 {
        if stdin().is_terminal() { rustix::io::ioctl_fionread(stdin()).unwrap_or(0) } else { 0 }
    }
}

/// Windows echoes keys only while a program is reading them.
#[cfg(not(unix))]
mod platform {
    pub struct Quiet;

    impl Quiet {
        pub fn new() -> Self {
            Self
        }
    }

    pub fn waiting_bytes() -> u64 {
        0
    }
}
