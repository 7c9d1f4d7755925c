//! The prompt's `:commands`.

use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use super::{Flow, Leaving, Prompt};
use crate::base::host;
use crate::base::text::{nearest, shortened};
use crate::classroom::entry::{Offer, Purpose};
use crate::classroom::face::{Event, Notice};
use crate::script::{Console, Diagnostic, Failure, Output, help};

pub const COMMANDS: [(&str, &str); 17] = [
    (":help NAME", "explain a function or a topic; `:help functions` lists them all"),
    (":patterns", "list the built-in patterns"),
    (":vars", "list your variables and functions"),
    (":edit N", "change input N, or the last one, and run it again"),
    (":trace CODE", "watch that code, or the last input, run a line at a time"),
    (":load FILE", "run a script, and keep what it defines"),
    (":note TEXT", "add a remark to the notebook that `:save` writes"),
    (":save FILE", "save the inputs that worked, as a notebook"),
    (":open FILE", "step through a notebook, one cell at a time"),
    (":next", "show the next cell of it (or press Enter)"),
    (":back", "take back the last cell"),
    (":cells", "list the notebook's cells"),
    (":change N", "change cell N, and run it and the later ones again"),
    (":drop N", "take out cell N, and run the later ones again"),
    (":learn", "go to the lessons"),
    (":reset", "forget all variables and functions"),
    (":quit", "leave (or press Ctrl-D)"),
];

const INTRODUCTION: &str = r#"Type Rhai code, and see its value. For example:

```rhai
let g = load("glider");   // a pattern, in a variable
g.step(4);                // move it on
g                         // show it
```

"#;
const TERMINAL_KEYS: &str = "Tab completes, Ctrl-R searches what you typed before, and Ctrl-C stops a loop.";
const PAGE_KEYS: &str = "Tab completes, and Ctrl-Enter runs. Stop appears during a long run.";
/// The page has a link or a screen for each of the others.
const IN_PAGE: [&str; 8] = [":help", ":patterns", ":vars", ":trace", ":load", ":note", ":save", ":reset"];

pub fn table(commands: &[(&str, &str)]) -> String {
    let rows: String = commands.iter().map(|(form, meaning)| format!("| `{form}` | {meaning} |\n")).collect();
    format!("| Command | What it does |\n|---|---|\n{rows}\n")
}

impl Prompt {
    pub fn command(&mut self, name: &str, argument: &str) -> Flow {
        let file = argument.trim_matches(['"', '\'']);
        let result = match name {
            "quit" | "q" | "exit" | "learn" | "reset" if !self.may_discard() => Ok(()),
            "quit" | "q" | "exit" => {
                return Break(Leaving::Exit(u8::from(self.has_failed && !self.face().is_attended())));
            }
            "note" if !argument.is_empty() || self.transcript.ends_with_note() => {
                self.transcript.add_note(argument);
                Ok(())
            }
            "load" | "save" | "open" | "note" if argument.is_empty() => {
                let example = if name == "note" { "Gliders fly diagonally." } else { "experiment.rhai" };
                Err(Diagnostic::error(format!(
                    ":{name} needs something after it\nFor example: :{name} {example}"
                ))
                .into())
            }
            "help" | "h" | "?" => self.help(file),
            "patterns" => self.say(help::pattern_list()),
            "vars" => self.list_variables(),
            "edit" => match self.earlier_input(argument) {
                Ok(start) => return self.edit(Offer::new(&start, Purpose::Draft), "").map_continue(drop),
                Err(diagnostic) => Err(Failure::Error(diagnostic)),
            },
            "trace" => return self.trace(argument),
            "load" => return self.load(Path::new(file)),
            "save" => self.save(Path::new(file)),
            "open" => return self.open(Path::new(file)),
            "next" => return self.next_cell(),
            "back" => return self.take_back(),
            "cells" => self.list_cells(),
            "change" => return self.change_cell(argument),
            "drop" => return self.drop_cell(argument),
            "learn" => return Break(Leaving::ForLesson((!file.is_empty()).then(|| file.to_owned()))),
            "reset" => {
                self.session.borrow_mut().reset();
                self.transcript = Default::default();
                self.notice(Notice::Forgotten);
                Ok(())
            }
            _ => Err(unknown_command(name, &[]).into()),
        };
        self.finish(result).map_continue(drop)
    }

    /// With notes or changes that are not saved, the first request only gets a warning.
    pub fn may_discard(&mut self) -> bool {
        let would_lose = self.face().is_attended() && std::mem::take(&mut self.transcript.has_unsaved_edits);
        if would_lose {
            self.notice(Notice::Unsaved);
        }
        !would_lose
    }

    pub(super) fn say(&self, markdown: String) -> Result<(), Failure> {
        Ok(self.console.show(Output::Markdown(markdown))?)
    }

    fn help(&self, subject: &str) -> Result<(), Failure> {
        self.say(match subject {
            "" => {
                let mut commands = COMMANDS.to_vec();
                commands.retain(|(form, _)| {
                    host::worded(true, IN_PAGE.iter().any(|name| form.starts_with(name)))
                });
                format!(
                    "{INTRODUCTION}{}{} `ans` is the last value. `:help language` explains Rhai.",
                    table(&commands),
                    host::worded(TERMINAL_KEYS, PAGE_KEYS)
                )
            }
            "functions" => help::overview(),
            _ => help::on(subject).map_err(Diagnostic::error)?,
        })
    }

    fn list_variables(&self) -> Result<(), Failure> {
        let session = self.session.borrow();
        let mut variables: Vec<String> =
            session.variables().map(|(name, value)| format!("{name} = {}", session.brief(value))).collect();
        variables.reverse();
        let functions = session
            .functions()
            .map(|(name, function)| format!("fn {name}({})", function.parameters.join(", ")));
        Ok(self.face().receive(Event::Definitions { variables, functions: functions.collect() })?)
    }

    fn earlier_input(&self, number: &str) -> Result<String, Box<Diagnostic>> {
        if number.is_empty() {
            return Ok(self.inputs.last().cloned().unwrap_or_default());
        }
        let index =
            number.trim_matches(['[', ']']).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.and_then(|index| self.inputs.get(index).cloned()).ok_or_else(|| {
            let advice = match self.inputs.len() {
                0 => "Type some code first.".into(),
                count => format!("Give the number that was in its prompt, from 1 to {count}."),
            };
            Diagnostic::error(format!("there is no input {}\n{advice}", shortened(number, 40))).into()
        })
    }

    /// Puts code at the prompt or, under `heading`, in the user's editor. Continues with it if it ran.
    pub(in crate::classroom) fn edit(&mut self, start: Offer, heading: &str) -> Flow<Option<String>> {
        let edited = match self.face().outside_editor() {
            Some(editor) => editor.edit(heading, &start.text),
            None if self.face().takes_offers() => {
                if start.text.is_empty() {
                    self.notice(Notice::EmptyDraft);
                }
                self.offer = Some(start);
                return Continue(None);
            }
            None => Err(Box::new(Diagnostic::error(
                ":edit needs a terminal, or an editor\nSet the variable EDITOR to one that you have, such as nano.",
            ))),
        };
        match edited {
            Ok(code) => {
                self.offer = None;
                self.run_code(&code).map_continue(|ran| ran.then_some(code))
            }
            Err(diagnostic) => self.finish(Err(Failure::Error(diagnostic))).map_continue(|_| None),
        }
    }
}

pub fn unknown_command(name: &str, others: &[(&'static str, &str)]) -> Diagnostic {
    let names = COMMANDS
        .iter()
        .map(|(form, _)| *form)
        .chain(others.iter().map(|(form, _)| *form))
        .filter_map(|form| form.split(' ').next());
    let suggestion = match name {
        "undo" => "Did you mean :back? ".into(),
        "export" => {
            host::worded("To make a page, :save a notebook, and run `life export` on it. ", "").into()
        }
        _ => nearest(name, names).map(|similar| format!("Did you mean {similar}? ")).unwrap_or_default(),
    };
    Diagnostic::error(format!(
        "there is no command :{}\n{suggestion}:help lists the commands.",
        shortened(name, 40)
    ))
}
