//! Loading, stepping through and saving notebooks at the prompt.

use std::ops::ControlFlow::Continue;
use std::path::Path;

use super::{Flow, Prompt};
use crate::base::files;
use crate::classroom::face::Notice;
use crate::classroom::lesson;
use crate::classroom::notebook::{Cell, Notebook};
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::world::library;

impl Prompt {
    fn read_notebook(&mut self, path: &Path) -> Option<Notebook> {
        let name = files::shown(path);
        let is_pattern =
            files::extension(path) != "rhai" && library::load(&path.to_string_lossy(), None).is_ok();
        let problem = match Notebook::open(path, |remark| self.notice(Notice::BuiltIn(remark))) {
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

    pub(super) fn load(&mut self, path: &Path) -> Flow {
        for cell in self.read_notebook(path).into_iter().flat_map(|notebook| notebook.cells) {
            if !self.run_cell(&cell, false)? {
                break;
            }
        }
        Continue(())
    }

    fn run_cell(&mut self, cell: &Cell, show_code: bool) -> Flow<bool> {
        if cell.is_prose() {
            self.transcript.add_prose(&cell.prose());
            return self.finish(self.say(cell.prose()));
        }
        if show_code {
            self.finish(self.console.show(Output::Code(cell.code().to_owned())).map_err(Failure::from))?;
        }
        self.run_source(&cell.source)
    }

    pub(super) fn open(&mut self, path: &Path) -> Flow {
        let Some(notebook) = self.read_notebook(path) else { return Continue(()) };
        self.opened = notebook.cells.into();
        self.next_cell()
    }

    pub(super) fn next_cell(&mut self) -> Flow {
        let Some(cell) = self.opened.pop_front() else {
            self.fail(Diagnostic::error("there is no next cell\nStep through a notebook with :open FILE."));
            return Continue(());
        };
        self.run_cell(&cell, true)?;
        self.notice(Notice::CellsLeft(self.opened.len()));
        Continue(())
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<(), Failure> {
        let path = if path.extension().is_none() { path.with_extension("rhai") } else { path.to_owned() };
        if self.transcript.cell_count() == 0 {
            return Err(Diagnostic::error("there is nothing to save yet\nType some code first.").into());
        }
        let (text, name) = (self.transcript.text_for(&path), files::shown(&path));
        // Saving over one's own earlier save is usual. Saving over anything else would lose it.
        let is_earlier_save = |old: &str| text.starts_with(old.trim_end());
        if files::extension(&path) != "rhai"
            && files::is_file(&path)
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
        kept.into_iter().for_each(|kept| self.notice(Notice::Kept(kept)));
        self.notice(Notice::Saved { path, cells: self.transcript.cell_count() });
        self.transcript.doubt.inspect(|doubt| self.console.report(Diagnostic::warning(doubt)));
        Ok(())
    }
}
