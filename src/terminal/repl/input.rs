//! The next input, from a keyboard or a pipe.

use std::io::Write;

use super::editor::{Editor, History, Typed};
use super::pipe::Pipe;
use crate::base::limits;
use crate::classroom::course::LESSON_COMMANDS;
use crate::classroom::entry::{Entry, Offer, Reader};
use crate::classroom::prompt::COMMANDS;
use crate::terminal::streams;

pub enum Received {
    /// What was typed or pasted, up to the Enter that ended it.
    Text(String),
    /// A pipe has no such end, and is read an input at a time.
    Entry(Entry),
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
}

impl Input {
    pub fn new() -> Self {
        let device = match () {
            () if !streams::is_typed_at() => Device::Pipe(Pipe::open()),
            () if streams::can_edit() => Device::Keyboard(Box::new(History::open())),
            () => Device::Plain,
        };
        let forms = COMMANDS.iter().chain(&LESSON_COMMANDS);
        Self { device, commands: forms.filter_map(|(form, _)| form.split(' ').next()).collect() }
    }

    pub fn is_interactive(&self) -> bool {
        !matches!(self.device, Device::Pipe(_))
    }

    /// Whether text can be put at the prompt to edit.
    pub fn takes_offers(&self) -> bool {
        matches!(self.device, Device::Keyboard(_))
    }

    pub fn remember(&mut self, entry: &str) {
        if let Device::Keyboard(history) = &mut self.device {
            history.remember(entry);
        }
    }

    pub fn read(
        &mut self,
        prompt: &str,
        reader: Reader,
        offer: &mut Option<Offer>,
        unread: usize,
    ) -> Received {
        let typed = match &mut self.device {
            Device::Keyboard(history) => {
                Editor::new(prompt, reader, &self.commands, history, offer).read(unread)
            }
            Device::Plain => read_plainly(prompt, reader),
            Device::Pipe(pipe) => {
                let entry = reader.next(pipe);
                return if limits::is_interrupted() {
                    Received::Interrupted
                } else {
                    entry.map_or(Received::End, Received::Entry)
                };
            }
        };
        limits::take_interrupt();
        match typed {
            Ok(Typed::Text(text)) => {
                if !text.trim().is_empty() {
                    self.remember(&text);
                }
                Received::Text(text)
            }
            Ok(Typed::Interrupted) => {
                streams::remark("(To leave, press Ctrl-D or type :quit.)");
                self.read(prompt, reader, offer, 0)
            }
            Ok(Typed::End) | Err(_) => Received::End,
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
            streams::remark(&format!("({awaited} Ctrl-C gives up.)"));
        }
        (text, label) = (text + "\n", format!("{:>1$}", "...> ", prompt.len()));
    }
}
