//! The prompt's `:commands`.

use std::path::Path;

use super::{Flow, Repl, course, editing};
use crate::notebook::{self, Notebook};
use crate::script::{Console, Diagnostic, Failure, Output, help};
use crate::text::{counted, nearest, shortened};
use crate::{files, lesson, library, terminal};

pub const COMMANDS: [(&str, &str); 12] = [
    (":help NAME", "explain a function or a topic; `:help functions` lists them all"),
    (":patterns", "list the built-in patterns"),
    (":vars", "list your variables and functions"),
    (":edit", "write a longer input in your editor"),
    (":load FILE", "run a script, and keep what it defines"),
    (":note TEXT", "add a remark to the notebook that `:save` writes"),
    (":save FILE", "save the inputs that worked, as a notebook"),
    (":open FILE", "step through a notebook, one cell at a time"),
    (":next", "show the next cell of it (or press Enter)"),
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
const KEYS: &str = "Tab completes, Ctrl-R searches what you typed before, and Ctrl-C stops a loop. `ans` is \
                    the last value. `:help language` explains Rhai.";

pub fn table(commands: &[(&str, &str)]) -> String {
    let rows: String = commands.iter().map(|(form, meaning)| format!("| `{form}` | {meaning} |\n")).collect();
    format!("| Command | What it does |\n|---|---|\n{rows}\n")
}

impl Repl {
    pub(super) fn command(&mut self, name: &str, argument: &str) -> Flow {
        let file = argument.trim_matches(['"', '\'']);
        let result = match name {
            "quit" | "q" | "exit" => {
                return Flow::Break(u8::from(self.has_failed && !self.input.is_interactive()));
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
            "edit" => return self.edit(&self.draft.clone()).map_continue(drop),
            "load" => return self.load(Path::new(file)),
            "note" => {
                self.transcript.push(notebook::prose_cell(argument));
                Ok(())
            }
            "save" => self.save(Path::new(file)),
            "open" => return self.open(Path::new(file)),
            "next" => return self.next_cell(),
            "learn" => return course::start(self, Some(file).filter(|lesson| !lesson.is_empty())),
            "reset" => {
                self.session.borrow_mut().reset();
                (self.transcript, self.was_interrupted) = (Vec::new(), false);
                self.tell("All variables and functions are forgotten.");
                Ok(())
            }
            _ => Err(unknown_command(name, &[]).into()),
        };
        self.finish(result).map_continue(drop)
    }

    pub(super) fn say(&self, markdown: String) -> Result<(), Failure> {
        Ok(self.console.show(Output::Markdown(markdown))?)
    }

    /// A remark for a person, which a pipe does without.
    pub(super) fn tell(&self, remark: &str) {
        if self.input.is_interactive() {
            terminal::remark(remark);
        }
    }

    fn help(&self, subject: &str) -> Result<(), Failure> {
        self.say(match subject {
            "" => format!("{INTRODUCTION}{}{KEYS}", table(&COMMANDS)),
            "functions" => help::overview(),
            _ => help::on(subject).map_err(Diagnostic::error)?,
        })
    }

    fn list_variables(&self) -> Result<(), Failure> {
        let (session, width) = (self.session.borrow(), terminal::screen().width.saturating_sub(4).max(40));
        let mut lines: Vec<String> = session
            .variables()
            .map(|(name, value)| shortened(&format!("{name} = {}", session.brief(value)), width))
            .collect();
        lines.reverse();
        lines.extend(
            session
                .functions()
                .map(|(name, function)| format!("fn {name}({})", function.parameters.join(", "))),
        );
        let text = if lines.is_empty() {
            "Nothing yet. Try: let g = load(\"glider\");".into()
        } else {
            lines.join("\n")
        };
        Ok(self.console.show(Output::Text(text))?)
    }

    /// Continues with the code, if it ran.
    pub(super) fn edit(&mut self, start: &str) -> std::ops::ControlFlow<u8, Option<String>> {
        match editing::edit(start) {
            Ok(code) => {
                self.draft.clone_from(&code);
                self.run_code(&code).map_continue(|ran| ran.then_some(code))
            }
            Err(diagnostic) => self.finish(Err(Failure::Error(diagnostic))).map_continue(|_| None),
        }
    }

    fn read_notebook(&mut self, path: &Path) -> Option<Notebook> {
        let name = files::shown(path);
        let is_pattern =
            files::extension(path) != "rhai" && library::load(&path.to_string_lossy(), None).is_ok();
        let problem = match Notebook::open(path) {
            _ if is_pattern => format!(
                "{name} is a pattern, not a script\nLoad it into a variable:\n  let g = load({:?});",
                path.to_string_lossy()
            ),
            Ok(notebook) if lesson::is_lesson(&notebook) => {
                format!("{name} is a lesson\nTake it with :learn {name}")
            }
            Ok(notebook) => return Some(notebook),
            Err(error) => error.to_string(),
        };
        self.fail(Diagnostic::error(problem));
        None
    }

    fn load(&mut self, path: &Path) -> Flow {
        for cell in self.read_notebook(path).into_iter().flat_map(|notebook| notebook.cells) {
            if !self.run_cell(&cell, false)? {
                break;
            }
        }
        Flow::Continue(())
    }

    fn run_cell(&mut self, cell: &notebook::Cell, show_code: bool) -> std::ops::ControlFlow<u8, bool> {
        if cell.is_prose() {
            self.transcript.push(notebook::prose_cell(&cell.prose()));
            return self.finish(self.say(cell.prose()));
        }
        if show_code {
            self.finish(self.console.show(Output::Code(cell.code().to_owned())).map_err(Failure::from))?;
        }
        self.run_source(&cell.source)
    }

    fn open(&mut self, path: &Path) -> Flow {
        let Some(notebook) = self.read_notebook(path) else { return Flow::Continue(()) };
        self.opened = notebook.cells.into();
        self.next_cell()
    }

    fn next_cell(&mut self) -> Flow {
        let Some(cell) = self.opened.pop_front() else {
            self.fail(Diagnostic::error("there is no next cell\nStep through a notebook with :open FILE."));
            return Flow::Continue(());
        };
        self.run_cell(&cell, true)?;
        self.tell(&match self.opened.len() as u64 {
            0 => "That was the last cell.".into(),
            left => format!("Enter shows the next cell ({} left).", counted(left, "cell")),
        });
        Flow::Continue(())
    }

    fn save(&mut self, path: &Path) -> Result<(), Failure> {
        let path = if path.extension().is_none() { path.with_extension("rhai") } else { path.to_owned() };
        if self.transcript.is_empty() {
            return Err(Diagnostic::error("there is nothing to save yet\nType some code first.").into());
        }
        // Saving over one's own earlier save is usual. Saving over anything else would lose it.
        let (text, name) = (self.transcript.join("\n"), files::shown(&path));
        let is_other_work = files::read_text(&path).is_ok_and(|old| !text.starts_with(old.trim_end()));
        let backup = (1..)
            .map(|number| path.with_extension(format!("old-{number}.rhai")))
            .find(|backup| !backup.exists())
            .unwrap_or_default();
        if is_other_work {
            std::fs::copy(&path, &backup)
                .map_err(|error| Diagnostic::error(files::FileError::Write(backup.clone(), error)))?;
            terminal::remark(&format!("What was in {name} is kept as {}.", files::shown(&backup)));
        }
        files::write(&path, text).map_err(Diagnostic::error)?;
        terminal::remark(&format!(
            "Saved {} to {name}. `life run {name}` replays it.",
            counted(self.transcript.len() as u64, "cell")
        ));
        if self.was_interrupted {
            self.console.report(Diagnostic::warning(
                "an input that you stopped with Ctrl-C is not in the notebook\n\
                 If it changed a variable, the replay will differ.",
            ));
        }
        Ok(())
    }
}

pub fn unknown_command(name: &str, others: &[(&'static str, &str)]) -> Diagnostic {
    let names = COMMANDS
        .iter()
        .map(|(form, _)| *form)
        .chain(others.iter().map(|(form, _)| *form))
        .filter_map(|form| form.split(' ').next());
    let suggestion =
        nearest(name, names).map(|similar| format!("Did you mean {similar}? ")).unwrap_or_default();
    Diagnostic::error(format!(
        "there is no command :{}\n{suggestion}:help lists the commands.",
        shortened(name, 40)
    ))
}
