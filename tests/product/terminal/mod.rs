//! The binary on a real pseudo-terminal, read through a terminal emulator.

mod prompt;
mod screens;
mod typing;

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use pty_process::blocking::{Command, open};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Folder, LIFE};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn size(count: u16) -> std::num::NonZero<u16> {
    count.try_into().unwrap()
}

pub struct Terminal {
    process: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Everything that the program has written.
    pub bytes: Vec<u8>,
}

impl Terminal {
    /// 80x24. `command` is what follows `life` in a shell, and `environment` what comes before it.
    pub fn start(folder: &Folder, environment: &str, command: &str) -> Self {
        let mut shell = folder.command("sh");
        shell.args(["-c", &format!("stty rows 24 cols 80 echo; {environment} exec \"$0\" {command}"), LIFE]);
        let (mut screen, device) = open().unwrap();
        let process = Command::from(shell).spawn(device).unwrap();
        let (keyboard, (sender, output)) = (screen.as_fd().try_clone_to_owned().unwrap().into(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while screen
                .read(&mut buffer)
                .is_ok_and(|count| count > 0 && sender.send(buffer[..count].to_vec()).is_ok())
            {}
        });
        Self {
            keyboard,
            process,
            output,
            emulator: vt100::Parser::new(size(24), size(80), 0),
            bytes: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Presses each key only when the prompt has shown the one before, as with a person's typing.
    #[track_caller]
    pub fn types(&mut self, keys: &str) -> &mut Self {
        let one_key = regex_lite::Regex::new(r"(?s)\x1b\[[A-Z]|.").unwrap();
        for key in one_key.find_iter(keys).map(|key| key.as_str()) {
            let seen = self.bytes.len();
            self.press(key).until(|terminal| terminal.bytes.len() > seen && terminal.is_waiting());
        }
        self
    }

    /// The editor ends each drawing by putting the cursor in its column.
    fn is_waiting(&self) -> bool {
        self.bytes.ends_with(b"G") && self.bytes.iter().rev().take(6).any(|byte| *byte == 0x1b)
            || self.is_between_pages()
    }

    fn is_between_pages(&self) -> bool {
        self.text().trim_end().ends_with("Enter for more --")
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen()
            .rows(0, self.screen().size().1.get())
            .map(|row| row.trim_end().to_owned())
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn read(&mut self, timeout: Duration) -> bool {
        self.output
            .recv_timeout(timeout)
            .inspect(|bytes| self.emulator.process(bytes))
            .map(|bytes| self.bytes.extend(bytes))
            .is_ok()
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                self.read(PATIENCE.saturating_sub(start.elapsed())),
                "the screen stayed as:\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|terminal| terminal.text().contains(text))
    }

    /// Waits for the last line to be just this.
    #[track_caller]
    pub fn prompts(&mut self, prompt: &str) -> &mut Self {
        self.until(|terminal| terminal.text().trim_end().ends_with(prompt))
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(size(rows), size(cols));
        let size = rustix::termios::Winsize { ws_row: rows, ws_col: cols, ws_xpixel: 0, ws_ypixel: 0 };
        rustix::termios::tcsetwinsize(&self.keyboard, size).unwrap();
        self
    }

    /// False in raw mode.
    pub fn echoes(&self) -> bool {
        rustix::termios::tcgetattr(&self.keyboard)
            .unwrap()
            .local_modes
            .contains(rustix::termios::LocalModes::ECHO)
    }

    pub fn terminate(&mut self) -> &mut Self {
        kill_process(Pid::from_child(&self.process), Signal::TERM).unwrap();
        self
    }

    /// The exit status, once everything that was written has been read.
    pub fn status(&mut self) -> i32 {
        while self.read(PATIENCE) {}
        let status = self.process.wait().unwrap();
        status.code().unwrap_or_else(|| 128 + status.signal().unwrap())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
