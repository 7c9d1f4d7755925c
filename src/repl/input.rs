//! Gathers lines into inputs. Typed, pasted and piped lines all go through the same rules.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{BufRead, Read};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::keyboard::Keyboard;
use crate::lesson::{TaskKind, is_drawing, is_sentence};
use crate::script::Session;
use crate::syntax::{self, Kind};
use crate::{limits, terminal, text};

/// How long a pipe is given to show that the next line continues this one.
const PIPE_PATIENCE: Duration = Duration::from_millis(50);

pub enum Entry {
    Code(String),
    /// Without its colon, and then the rest of the line.
    Command(String, String),
    Blank,
    End,
    /// Ctrl-C while waiting for a pipe.
    Interrupted,
}

pub enum Line {
    Text(String),
    Interrupted,
    End,
}

enum Device {
    Keyboard(Box<Keyboard>),
    Pipe(Receiver<String>),
}

pub struct Input {
    device: Device,
    session: Rc<RefCell<Session>>,
    /// Lines that have arrived but not been used: the rest of a paste, or one looked at in a pipe.
    waiting: VecDeque<String>,
}

impl Input {
    pub fn new(session: Rc<RefCell<Session>>, commands: Vec<&'static str>) -> Self {
        let keyboard =
            terminal::is_typed_at().then(|| Keyboard::new(Rc::clone(&session), commands)).flatten();
        Self {
            device: keyboard
                .map_or_else(|| Device::Pipe(read_pipe()), |keyboard| Device::Keyboard(Box::new(keyboard))),
            session,
            waiting: VecDeque::new(),
        }
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.device, Device::Keyboard(_))
    }

    /// After an error, the rest of a paste would only make more.
    pub fn drop_pasted(&mut self) {
        if self.is_interactive() && self.waiting.drain(..).any(|line| !line.trim().is_empty()) {
            terminal::remark("The rest of what you pasted was not run.");
        }
    }

    fn line(&mut self, prompt: &str, indent: usize) -> Line {
        loop {
            if let Some(line) = self.waiting.pop_front() {
                return Line::Text(line);
            }
            match &mut self.device {
                Device::Keyboard(keyboard) => match keyboard.line(prompt, &" ".repeat(indent)) {
                    Line::Text(text) if text.contains('\n') => {
                        self.waiting.extend(text.lines().map(str::to_owned))
                    }
                    other => return other,
                },
                Device::Pipe(_) if limits::is_interrupted() => return Line::Interrupted,
                Device::Pipe(lines) => match lines.recv_timeout(PIPE_PATIENCE) {
                    Ok(line) => return Line::Text(line),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Line::End,
                },
            }
        }
    }

    /// The next line, if it has come already.
    fn peek(&mut self) -> Option<&str> {
        if let (Device::Pipe(lines), true) = (&self.device, self.waiting.is_empty()) {
            self.waiting.extend(lines.recv_timeout(PIPE_PATIENCE));
        }
        self.waiting.front().map(String::as_str)
    }

    /// During a task, an answer may be a drawing or a few words instead of code.
    pub fn read(&mut self, prompt: &str, task: Option<TaskKind>) -> Entry {
        let was_pasted = self.is_interactive() && !self.waiting.is_empty();
        let first = match self.line(prompt, 0) {
            Line::Text(line) => line,
            Line::End => return Entry::End,
            Line::Interrupted if !self.is_interactive() => return Entry::Interrupted,
            Line::Interrupted => {
                terminal::remark("(To leave, press Ctrl-D or type :quit.)");
                return self.read(prompt, task);
            }
        };
        if first.trim().is_empty() {
            return if was_pasted { self.read(prompt, task) } else { Entry::Blank };
        }
        if let Some(command) = as_command(&first) {
            self.remember(&first);
            return command;
        }
        let more = format!("{:>1$}", "...> ", prompt.len());
        let whole = match task {
            Some(TaskKind::Build) if is_drawing(&first) => self.rest_of_drawing(first, &more),
            Some(TaskKind::Predict) if is_sentence(&first) => Some(first),
            _ => self.rest_of_code(first, &more),
        };
        match whole {
            Some(text) => {
                self.remember(&text);
                Entry::Code(text)
            }
            None => self.read(prompt, task),
        }
    }

    fn remember(&mut self, entry: &str) {
        if let Device::Keyboard(keyboard) = &mut self.device {
            keyboard.remember(entry);
        }
    }

    fn rest_of_drawing(&mut self, mut rows: String, prompt: &str) -> Option<String> {
        loop {
            match self.line(prompt, 0) {
                Line::Text(row) if is_drawing(&row) => rows.extend(["\n", &row]),
                Line::Text(other) if !other.trim().is_empty() => {
                    self.waiting.push_front(other);
                    return Some(rows);
                }
                Line::Interrupted => return None,
                Line::Text(_) | Line::End => return Some(rows),
            }
        }
    }

    /// `None` if Ctrl-C gave the input up.
    fn rest_of_code(&mut self, first: String, prompt: &str) -> Option<String> {
        let mut draft = Draft::default();
        draft.push(&first);
        let mut blank_lines = 0;
        loop {
            let is_unfinished = draft.is_unfinished(&self.session.borrow());
            let continues = |line: &str| {
                let word = syntax::significant(line).next().map_or("", |token| token.text);
                ["else", "catch", ".", "&&", "||", "+", "*"].contains(&word) && !is_drawing(line)
            };
            let is_typing = self.is_interactive() && self.waiting.is_empty();
            let awaits_else = !is_unfinished && is_typing && blank_lines == 0 && draft.could_take_else();
            if !is_unfinished && !awaits_else && !self.peek().is_some_and(continues) {
                return Some(draft.text);
            }
            if is_typing && blank_lines == 2 {
                // Somebody who keeps pressing Enter needs the error that says what is still open.
                return Some(draft.text);
            }
            match self.line(prompt, if draft.unclosed_from.is_some() { 0 } else { 4 * draft.open.len() }) {
                Line::Text(line)
                    if draft.unclosed_from.is_none()
                        && line.trim_start().starts_with(':')
                        && as_command(&line).is_some()
                        || awaits_else && !continues(&line) =>
                {
                    self.waiting.extend(Some(line).filter(|line| !line.trim().is_empty()));
                    self.waiting.rotate_right(usize::from(self.waiting.len() > 1));
                    return Some(draft.text);
                }
                Line::Text(line) => {
                    blank_lines = if line.trim().is_empty() && is_typing { blank_lines + 1 } else { 0 };
                    draft.push(&line);
                }
                Line::Interrupted => return None,
                Line::End => return Some(draft.text),
            }
        }
    }
}

/// `:name argument`, or a bare word that can only be meant as a command.
fn as_command(line: &str) -> Option<Entry> {
    let line = line.trim();
    let (word, argument) =
        line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
    let name = match (word.trim_end_matches(';'), argument) {
        (word, _) if word.starts_with(':') && !word.starts_with("::") => &word[1..],
        ("quit" | "exit" | "quit()", "") => "quit",
        ("?", "") => "help",
        ("help", _) if !argument.starts_with(['(', '=']) => "help",
        _ => return None,
    };
    Some(Entry::Command(name.to_lowercase(), argument.to_owned()))
}

/// An input so far. It is scanned as it grows, so that a long one costs no more than its length.
#[derive(Default)]
struct Draft {
    text: String,
    lines: usize,
    open: Vec<char>,
    /// Where a backtick string or a comment starts that has not ended.
    unclosed_from: Option<usize>,
}

impl Draft {
    fn push(&mut self, line: &str) {
        let start = self.unclosed_from.take().unwrap_or(self.text.len());
        self.text.extend([if self.lines > 0 { "\n" } else { "" }, line]);
        self.lines += 1;
        for token in syntax::tokens(&self.text[start..]) {
            match token.text {
                "(" | "[" | "{" => self.open.extend(token.text.chars()),
                ")" | "]" | "}" => drop(self.open.pop()),
                text if !token.is_closed && (token.kind == Kind::Comment || text.starts_with('`')) => {
                    self.unclosed_from = Some(start + token.start)
                }
                _ => {}
            }
        }
    }

    fn is_unfinished(&self, session: &Session) -> bool {
        // Inside braces even a mistake waits for the end, or the lines after it would run by themselves.
        let is_inside = self.open.contains(&'{') || self.lines > 1 && !self.open.is_empty();
        self.unclosed_from.is_some() || is_inside || session.wants_more(&self.text)
    }

    /// An `if` typed over several lines, whose `else` may be about to come on the next.
    fn could_take_else(&self) -> bool {
        let words: Vec<&str> = syntax::significant(&self.text).map(|token| token.text).collect();
        self.lines > 1
            && words.first() == Some(&"if")
            && words.last() == Some(&"}")
            && !words.windows(2).any(|pair| pair == ["else", "{"])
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
