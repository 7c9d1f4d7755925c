//! The next input, from a keyboard or a pipe.

use std::collections::VecDeque;
use std::io::Write;

use super::editor::{Editor, History, Typed};
use super::pipe::Pipe;
use crate::entry::{Entry, Offer, Reader};
use crate::{limits, terminal};

/// Why there are no more inputs.
pub enum Closed {
    End,
    /// Ctrl-C while waiting for a pipe.
    Interrupted,
}

enum Device {
    Keyboard(Box<History>),
    /// A terminal that cannot move its cursor, and so does its own editing, a line at a time.
    Plain,
    Pipe(Pipe),
}

pub struct Input {
    device: Device,
    commands: Vec<&'static str>,
    /// The rest of a paste that holds several inputs.
    waiting: VecDeque<String>,
    /// What the prompt starts with.
    pub offer: Option<Offer>,
    /// What was last entered at the keyboard, whole.
    pub last_typed: String,
}

impl Input {
    pub fn new(commands: Vec<&'static str>) -> Self {
        let device = match () {
            () if !terminal::is_typed_at() => Device::Pipe(Pipe::open()),
            () if terminal::can_edit() => Device::Keyboard(Box::new(History::open())),
            () => Device::Plain,
        };
        Self { device, commands, waiting: VecDeque::new(), offer: None, last_typed: String::new() }
    }

    pub fn is_interactive(&self) -> bool {
        !matches!(self.device, Device::Pipe(_))
    }

    /// Whether text can be put at the prompt to edit.
    pub fn takes_offers(&self) -> bool {
        matches!(self.device, Device::Keyboard(_))
    }

    /// After an error, the rest of a paste would only make more.
    pub fn drop_pasted(&mut self) {
        if self.waiting.drain(..).any(|line| !line.trim().is_empty()) {
            terminal::remark("The lines after that were not run. Up brings them all back.");
        }
    }

    pub fn remember(&mut self, entry: &str) {
        if let Device::Keyboard(history) = &mut self.device {
            history.remember(entry);
        }
    }

    pub fn read(&mut self, prompt: &str, reader: Reader) -> Result<Entry, Closed> {
        // An empty line in a paste is not Enter.
        while let Some(entry) = reader.next(&mut self.waiting) {
            if entry != Entry::Blank {
                return Ok(entry);
            }
        }
        let typed = match &mut self.device {
            Device::Keyboard(history) => {
                Editor::new(prompt, reader, &self.commands, history, &mut self.offer).read()
            }
            Device::Plain => read_plainly(prompt, reader),
            Device::Pipe(pipe) => {
                let entry = reader.next(pipe);
                return if limits::is_interrupted() {
                    Err(Closed::Interrupted)
                } else {
                    entry.ok_or(Closed::End)
                };
            }
        };
        limits::take_interrupt();
        match typed {
            Ok(Typed::Text(text)) if text.trim().is_empty() => Ok(Entry::Blank),
            Ok(Typed::Text(text)) => {
                self.remember(&text);
                self.last_typed = text.trim_end().to_owned();
                reader.whole(&text).map_or_else(
                    || {
                        self.waiting.extend(text.lines().map(str::to_owned));
                        self.read(prompt, reader)
                    },
                    Ok,
                )
            }
            Ok(Typed::Interrupted) => {
                terminal::remark("(To leave, press Ctrl-D or type :quit.)");
                self.read(prompt, reader)
            }
            Ok(Typed::End) | Err(_) => Err(Closed::End),
        }
    }
}

fn read_plainly(prompt: &str, reader: Reader) -> std::io::Result<Typed> {
    let (mut text, mut label) = (String::new(), prompt.to_owned());
    loop {
        write!(std::io::stderr(), "{label}")?;
        let mut line = Vec::new();
        if std::io::BufRead::read_until(&mut std::io::stdin().lock(), b'\n', &mut line)? == 0 {
            return Ok(Typed::End);
        }
        // Ctrl-C has thrown away the line that it was pressed in. This one starts afresh.
        if limits::take_interrupt() {
            text.clear();
        }
        text += String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']);
        let Some(awaited) = reader.awaited(&text) else { return Ok(Typed::Text(text)) };
        if !text.contains('\n') {
            terminal::remark(&format!("({awaited} Ctrl-C gives up.)"));
        }
        (text, label) = (text + "\n", format!("{:>1$}", "...> ", prompt.len()));
    }
}
