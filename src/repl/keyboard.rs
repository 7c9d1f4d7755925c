//! Line editing, history and highlighting, by rustyline.

use std::borrow::Cow;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use colored::Colorize;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::config::{Behavior, ColorMode, CompletionType, Config};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::history::FileHistory;
use rustyline::{
    Cmd, ConditionalEventHandler, Context, Editor, Event, EventContext, EventHandler, KeyEvent, Movement,
    RepeatCount,
};

use super::completion::{self, Candidates};
use super::input::Line;
use crate::render::highlight;
use crate::script::Session;
use crate::{files, limits, terminal};

pub struct Keyboard {
    editor: Editor<Helper, FileHistory>,
    history: PathBuf,
}

impl Keyboard {
    pub fn new(session: Rc<RefCell<Session>>, commands: Vec<&'static str>) -> Option<Self> {
        let color = if terminal::has_color() { ColorMode::Forced } else { ColorMode::Disabled };
        // With the output going to a file, the prompt still belongs on the terminal.
        let behavior = if terminal::is_interactive() { Behavior::Stdio } else { Behavior::PreferTerm };
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .color_mode(color)
            .behavior(behavior)
            .indent_size(4);
        let mut editor = Editor::with_config(config.max_history_size(2000).ok()?.build()).ok()?;
        editor.set_helper(Some(Helper { session, commands, paths: FilenameCompleter::new() }));
        editor.bind_sequence(KeyEvent::from('\t'), EventHandler::Conditional(Box::new(TabIndents)));
        editor.bind_sequence(KeyEvent::from('}'), EventHandler::Conditional(Box::new(BraceOutdents)));
        // History is a convenience: without it the prompt works just as well.
        let history = files::home().join("history.txt");
        _ = files::make_folder(&files::home());
        _ = editor.load_history(&history);
        Some(Self { editor, history })
    }

    pub fn line(&mut self, prompt: &str, start: &str) -> Line {
        let styled = prompt.blue().bold().to_string();
        let typed = self.editor.readline_with_initial(&(prompt, styled), (start, ""));
        limits::take_interrupt();
        match typed {
            Ok(text) => Line::Text(text.replace("\r\n", "\n").replace('\r', "\n")),
            Err(ReadlineError::Interrupted) => Line::Interrupted,
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
                Line::Interrupted
            }
            Err(_) => Line::End,
        }
    }

    /// Saved at once, so that a killed session and a second terminal lose nothing.
    pub fn remember(&mut self, entry: &str) {
        _ = self.editor.add_history_entry(entry);
        _ = self.editor.append_history(&self.history);
    }
}

/// With nothing to complete, Tab indents.
struct TabIndents;

impl ConditionalEventHandler for TabIndents {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let line = context.line()[..context.pos()].rsplit('\n').next()?;
        line.trim().is_empty().then(|| Cmd::Insert(1, "    ".into()))
    }
}

/// A `}` that starts a line takes back one level of the automatic indentation.
struct BraceOutdents;

impl ConditionalEventHandler for BraceOutdents {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let line = context.line();
        let outdented = line.strip_prefix("    ").filter(|rest| rest.bytes().all(|byte| byte == b' '))?;
        Some(Cmd::Replace(Movement::WholeLine, Some(format!("{outdented}}}"))))
    }
}

struct Helper {
    session: Rc<RefCell<Session>>,
    commands: Vec<&'static str>,
    paths: FilenameCompleter,
}

impl rustyline::Helper for Helper {}
impl rustyline::validate::Validator for Helper {}

impl rustyline::hint::Hinter for Helper {
    type Hint = String;
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if line.starts_with(':') { line.into() } else { highlight::for_terminal(line).into() }
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Candidates { start, words, paths } =
            completion::candidates(&line[..cursor], &self.session.borrow(), &self.commands);
        let mut pairs: Vec<Pair> = words
            .into_iter()
            .map(|word| Pair { display: word.trim_end_matches(['(', '"']).to_owned(), replacement: word })
            .collect();
        if paths {
            // In quotes, the completer leaves spaces alone.
            let quoted = format!("\"{}", &line[start..cursor]);
            pairs.extend(self.paths.complete_path(&quoted, quoted.len())?.1);
        }
        Ok((start, pairs))
    }
}
