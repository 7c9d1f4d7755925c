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
            if !self.run_and_keep(cell)? {
                break;
            }
        }
        Continue(())
    }

    pub(super) fn open(&mut self, path: &Path) -> Flow {
        let Some(notebook) = self.read_notebook(path) else { return Continue(()) };
        self.transcript.open(notebook.cells);
        self.next_cell()
    }

    pub(super) fn next_cell(&mut self) -> Flow {
        if self.transcript.waiting.is_empty() {
            self.fail(Diagnostic::error("there is no next cell\nStep through a notebook with :open FILE."));
            return Continue(());
        }
        self.run_waiting(true)?;
        self.notice(Notice::CellsLeft(self.transcript.waiting.len()));
        Continue(())
    }

    /// Runs the first cell that is waiting. One that fails stays in the notebook, to be changed.
    pub(super) fn run_waiting(&mut self, show_code: bool) -> Flow<bool> {
        let Some(mut part) = self.transcript.waiting.pop_front() else { return Continue(true) };
        (part.steps_before, part.is_untouched) = (Some(self.transcript.history.len()), false);
        let shown = if show_code && !part.cell.is_prose() { self.show_text_of(&part.cell) } else { Ok(()) };
        let result = shown.and_then(|()| self.run_cell(&part.cell));
        part.has_failed = result.is_err();
        self.transcript.done.push(part);
        let has_run = self.finish(result)?;
        if !has_run {
            self.notice(Notice::CellFailed(self.transcript.done.len()));
        }
        Continue(has_run)
    }

    pub(super) fn show_text_of(&self, cell: &Cell) -> Result<(), Failure> {
        Ok(self.console.show(if cell.is_prose() {
            Output::Markdown(cell.prose())
        } else {
            Output::Code(cell.code().to_owned())
        })?)
    }

    pub(super) fn save(&mut self, path: &Path) -> Result<(), Failure> {
        let path = if path.extension().is_none() { path.with_extension("rhai") } else { path.to_owned() };
        if self.transcript.cell_count() == 0 {
            return Err(Diagnostic::error("there is nothing to save yet\nType some code first.").into());
        }
        let (text, name) = (self.transcript.text_for(&path), files::shown(&path));
        // Saving over one's own earlier save is usual. Saving over anything else would lose it.
        let is_earlier_save = |old: &str| text.starts_with(old.trim_end()) || old == self.transcript.saved;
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
        (self.transcript.saved, self.transcript.has_unsaved_edits) = (text, false);
        if let Some(failed) = self.transcript.done.iter().position(|part| part.has_failed) {
            self.console.report(Diagnostic::warning(format!(
                "cell {0} failed, so the notebook will stop there\nMend it with :change {0}, or take it out with :drop {0}.",
                failed + 1
            )));
        }
        self.transcript.doubt.inspect(|doubt| self.console.report(Diagnostic::warning(doubt)));
        Ok(())
    }
}
