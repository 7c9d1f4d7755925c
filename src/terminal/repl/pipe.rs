//! Lines from standard input, when that is not a keyboard.

use std::collections::VecDeque;
use std::io::{BufRead, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use crate::base::limits;
use crate::base::text;
use crate::classroom::entry::Lines;

/// How long a pipe is given to show that the next line continues this one.
const PATIENCE: Duration = Duration::from_millis(50);

pub struct Pipe {
    lines: Receiver<String>,
    looked_at: VecDeque<String>,
}

impl Pipe {
    pub fn open() -> Self {
        Self { lines: read_pipe(), looked_at: VecDeque::new() }
    }
}

impl Lines for Pipe {
    /// Ctrl-C ends the lines.
    fn next(&mut self) -> Option<String> {
        while self.looked_at.is_empty() && !limits::is_interrupted() {
            match self.lines.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) => {}
                line => return line.ok(),
            }
        }
        self.looked_at.pop_front()
    }

    fn peek(&mut self) -> Option<&str> {
        if self.looked_at.is_empty() {
            self.looked_at.extend(self.lines.recv_timeout(PATIENCE));
        }
        self.looked_at.peek()
    }

    fn put_back(&mut self, line: String) {
        self.looked_at.put_back(line);
    }
}

/// On a thread of its own, so that waiting for a line can time out.
fn read_pipe() -> Receiver<String> {
    let (sender, receiver) = sync_channel(256);
    std::thread::spawn(move || {
        let mut stdin = std::io::stdin().lock().take(limits::FILE_BYTES);
        // UTF-16 cannot be cut into lines before it is decoded.
        let is_wide =
            stdin.fill_buf().is_ok_and(|start| start.iter().take(4).any(|byte| [0, 0xff].contains(byte)));
        loop {
            let mut bytes = Vec::new();
            let read =
                if is_wide { stdin.read_to_end(&mut bytes) } else { stdin.read_until(b'\n', &mut bytes) };
            if !read.is_ok_and(|count| count > 0) {
                return;
            }
            let text = text::decode(bytes.clone(), 0)
                .unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned());
            if text.lines().any(|line| sender.send(line.to_owned()).is_err()) {
                return;
            }
        }
    });
    receiver
}
