//! The prompt's `:commands`.

use std::path::Path;

use super::{Flow, Repl, course, editing};
use crate::entry::{Offer, Purpose};
use crate::notebook::{self, Notebook};
use crate::script::{Console, Diagnostic, Failure, Output, help};
use crate::text::{counted, nearest, shortened};
use crate::{files, lesson, library, terminal};

pub const COMMANDS: [(&str, &str); 12] = [
    (":help NAME", "explain a function or a topic; `:help functions` lists them all"),
    (":patterns", "list the built-in patterns"),
    (":vars", "list your variables and functions"),
    (":edit N", "change input N, or the last one, and run it again"),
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
            "edit" => match self.earlier_input(argument) {
                Ok(start) => return self.edit(Offer::new(&start, Purpose::Draft), "").map_continue(drop),
                Err(diagnostic) => Err(Failure::Error(diagnostic)),
            },
            "load" => return self.load(Path::new(file)),
            "note" => {
                self.transcript.add_prose(argument);
                Ok(())
            }
            "save" => self.save(Path::new(file)),
            "open" => return self.open(Path::new(file)),
            "next" => return self.next_cell(),
            "learn" => return course::start(self, Some(file).filter(|lesson| !lesson.is_empty())),
            "reset" => {
                self.session.borrow_mut().reset();
                self.transcript = Default::default();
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
    pub(super) fn edit(&mut self, start: Offer, heading: &str) -> std::ops::ControlFlow<u8, Option<String>> {
        let edited = match editing::chosen() {
            Some(editor) => editing::edit(&editor, &format!("{heading}{}", start.text)),
            None if self.input.takes_offers() => {
                if start.text.is_empty() {
                    self.tell("Type here. A line with an open { goes on to the next, and Alt-Enter adds a line anywhere.");
                }
                self.input.offer = Some(start);
                return std::ops::ControlFlow::Continue(None);
            }
            None => Err(Box::new(Diagnostic::error(
                ":edit needs a terminal, or an editor\nSet the variable EDITOR to one that you have, such as nano.",
            ))),
        };
        match edited {
            Ok(code) => {
                let code = code.strip_prefix(heading).unwrap_or(&code).trim_end().to_owned();
                self.input.remember(&code);
                self.input.offer = None;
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
            self.transcript.add_prose(&cell.prose());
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
        if self.transcript.cell_count() == 0 {
            return Err(Diagnostic::error("there is nothing to save yet\nType some code first.").into());
        }
        let (text, name) = (self.transcript.text_for(&path), files::shown(&path));
        // Saving over one's own earlier save is usual. Saving over anything else would lose it.
        let is_earlier_save = |old: &str| text.starts_with(old.trim_end());
        if files::extension(&path) != "rhai"
            && path.is_file()
            && !files::read_text(&path).is_ok_and(|old| old.is_empty() || old.starts_with("// %%"))
        {
            return Err(Diagnostic::error(format!(
                "{name} is there already, and is not a notebook\nSave under another name, such as {}.",
                files::shown(&path.with_extension("rhai"))
            ))
            .into());
        }
        let kept = files::write_keeping(&path, text.as_bytes(), |old| old.is_some_and(is_earlier_save))
            .map_err(Diagnostic::error)?;
        kept.inspect(|kept| terminal::remark(&kept.to_string()));
        terminal::remark(&format!(
            "Saved {} to {name}. `life run {name}` replays it.",
            counted(self.transcript.cell_count() as u64, "cell")
        ));
        self.transcript.doubt.inspect(|doubt| self.console.report(Diagnostic::warning(doubt)));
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
