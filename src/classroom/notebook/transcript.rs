//! The notebook that is being made at a prompt: what has worked there, and what is still to run.

use std::collections::VecDeque;
use std::path::Path;

use super::Cell;
use super::history::History;
use crate::base::files;
use crate::script::imports;

pub struct Part {
    pub cell: Cell,
    /// The steps that the history had when it ran. It has none if it has not run, or was taken back.
    pub steps_before: Option<usize>,
    pub has_failed: bool,
    /// It is still just as it is in a file, and has never run.
    pub is_untouched: bool,
    /// Made by `:note`, so that the next one joins it.
    is_note: bool,
}

impl Part {
    pub fn new(cell: Cell) -> Self {
        Self { cell, steps_before: None, has_failed: false, is_untouched: false, is_note: false }
    }
}

#[derive(Default)]
pub struct Transcript {
    pub done: Vec<Part>,
    pub waiting: VecDeque<Part>,
    pub history: History,
    /// Why a replay may differ, if it may.
    pub doubt: Option<&'static str>,
    /// What `:save` last wrote.
    pub saved: String,
    /// Since then, something was written that the prompt's history does not hold as it is.
    pub has_unsaved_edits: bool,
}

impl Transcript {
    pub fn add(&mut self, cell: Cell, steps_before: usize) {
        self.done.push(Part { steps_before: Some(steps_before), ..Part::new(cell) });
    }

    /// Its cells come next, in the place of any that are left of an earlier file.
    pub fn open(&mut self, cells: Vec<Cell>) {
        self.waiting.retain(|part| !part.is_untouched);
        cells
            .into_iter()
            .rev()
            .for_each(|cell| self.waiting.push_front(Part { is_untouched: true, ..Part::new(cell) }));
    }

    pub fn ends_with_note(&self) -> bool {
        self.done.last().is_some_and(|part| part.is_note)
    }

    /// A line of prose. An empty one starts a paragraph.
    pub fn add_note(&mut self, line: &str) {
        self.has_unsaved_edits = true;
        let earlier = self
            .done
            .pop_if(|part| part.is_note)
            .map(|part| super::uncommented(&part.cell.source.text) + "\n");
        let cell = Cell::of_prose(&format!("{}{line}\n", earlier.unwrap_or_default()));
        self.done.push(Part { steps_before: Some(self.history.len()), is_note: true, ..Part::new(cell) });
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.done.iter().chain(&self.waiting)
    }

    pub fn cell_count(&self) -> usize {
        self.done.len() + self.waiting.len()
    }

    /// The notebook, as it must be to run from `path`.
    pub fn text_for(&self, path: &Path) -> String {
        let written = |Part { cell, .. }: &Part| {
            let folder = files::folder_of(Path::new(&cell.source.name));
            match cell.is_prose() {
                true => cell.written(),
                false => {
                    cell.with_text("", &imports::moved(cell.code(), folder, files::folder_of(path))).written()
                }
            }
        };
        self.parts().map(written).collect::<Vec<_>>().join("\n")
    }
}
