//! Keeps a notebook's results up to date as it is changed. They are always what running it from the
//! top would give, but a cell runs again only if it, an earlier one, or a file that it read has changed.

use std::cell::RefCell;
use std::rc::Rc;

use super::history::History;
use super::{Cell, Notebook};
use crate::base::footprint::{self, Footprint, Seen};
use crate::base::limits::Stop;
use crate::script::console::Screens;
use crate::script::{Console, Failure, Output, Session, Source};

/// Of one cell. One that shows more is run again each time.
const MOST_KEPT: usize = 100_000;

/// Passes everything on, and keeps a copy.
struct Tee {
    console: Rc<dyn Console>,
    kept: RefCell<Vec<Output>>,
}

impl Console for Tee {
    fn show(&self, output: Output) -> Result<(), Stop> {
        if self.kept.borrow().len() <= MOST_KEPT {
            self.kept.borrow_mut().push(output.clone());
        }
        self.console.show(output)
    }

    fn screens(&self) -> Option<&dyn Screens> {
        self.console.screens()
    }
}

struct Finished {
    source: Rc<Source>,
    outputs: Vec<Output>,
    files: Footprint,
}

pub struct Runner {
    pub session: Session,
    tee: Rc<Tee>,
    /// It has a step for each finished cell, and one more if a failure could not be undone.
    history: History,
    finished: Vec<Finished>,
    /// Those of the cell that failed, if one did.
    last_files: Footprint,
}

impl Runner {
    pub fn new(console: Rc<dyn Console>) -> Self {
        let tee = Rc::new(Tee { console, kept: RefCell::default() });
        Self {
            session: Session::new(tee.clone()),
            tee,
            history: History::default(),
            finished: Vec::new(),
            last_files: Footprint::default(),
        }
    }

    fn unchanged(&self, notebook: &Notebook) -> usize {
        let is_same = |(earlier, cell): &(&Finished, &Cell)| {
            earlier.source.text.trim_end() == cell.source.text.trim_end()
                && earlier.source.name == cell.source.name
                && earlier.outputs.len() <= MOST_KEPT
        };
        self.finished.iter().zip(notebook.code_cells()).take_while(is_same).count()
    }

    /// How many of its first code cells are up to date.
    #[cfg(feature = "browser")]
    pub fn standing(&self, notebook: &Notebook) -> usize {
        self.history.standing(self.unchanged(notebook))
    }

    /// Takes back every cell that is not up to date, and gives how many are left.
    pub fn rewind(&mut self, notebook: &Notebook) -> usize {
        let unchanged = self.unchanged(notebook);
        let left = self.history.go_back(&mut self.session, unchanged);
        self.finished.truncate(left);
        self.last_files = Footprint::default();
        for (earlier, cell) in self.finished.iter().zip(notebook.code_cells()) {
            earlier.source.first_line.set(cell.source.first_line.get());
        }
        left
    }

    /// Runs the code cell that follows the finished ones. After a failure, `rewind` must come first.
    pub fn run_next(&mut self, source: &Rc<Source>) -> Result<(), Failure> {
        self.tee.kept.take();
        let (result, files) = self.history.record(|| self.session.run_whole(source));
        match result {
            Ok(()) => self.finished.push(Finished {
                source: Rc::clone(source),
                outputs: self.tee.kept.take(),
                files,
            }),
            Err(_) => self.last_files = files,
        }
        result
    }

    /// Shows the whole of it, running only what is not up to date.
    pub fn refresh(&mut self, notebook: &Notebook) -> Result<(), Failure> {
        let (left, mut index, console) = (self.rewind(notebook), 0, Rc::clone(&self.tee.console));
        notebook.show(&*console, false, |cell| {
            index += 1;
            if index <= left { self.repeat(index - 1, &*console) } else { self.run_next(&cell.source) }
        })
    }

    /// For what is not run cell by cell, such as a plain script. Only the files that it uses are kept.
    pub fn run_instead<T>(&mut self, run: impl FnOnce() -> T) -> T {
        self.rewind(&Notebook::parse("", ""));
        let (result, footprint) = footprint::of(run);
        self.last_files = footprint;
        result
    }

    /// Shows it with its code and the results that there are, and runs nothing.
    #[cfg(any(test, feature = "browser"))]
    pub fn show_with_code(&self, notebook: &Notebook, console: &dyn Console) -> Result<(), Failure> {
        let mut indices = 0..self.unchanged(notebook);
        notebook.show(console, true, |_| match indices.next() {
            Some(index) => self.repeat(index, console),
            None => Err(crate::script::Diagnostic::error(
                "not every cell has a result that can be shown\nRun them all first. One that prints a great deal should write a file instead.",
            )
            .into()),
        })
    }

    fn repeat(&self, index: usize, console: &dyn Console) -> Result<(), Failure> {
        for mut output in self.finished[index].outputs.iter().cloned() {
            if let Output::Animation(animation) = &mut output {
                animation.is_repeat = true;
            }
            console.show(output)?;
        }
        Ok(())
    }

    /// Each file that the cells have read, as they last saw it.
    pub fn inputs(&self) -> Seen {
        footprint::inputs(self.finished.iter().map(|cell| &cell.files).chain([&self.last_files]))
    }
}
