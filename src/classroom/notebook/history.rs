//! The steps that a session has taken, and the way back through them. A session that has gone back
//! is as it was then, so a change to a cell needs only that cell and the later ones to be run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::base::footprint::{self, Contents, Footprint, Seen};
use crate::base::limits;
use crate::script::{Change, Failure, Session, Undo};

/// Of the memory budget. Beyond it, the way back through the oldest steps is given up.
const SHARE_FOR_UNDOING: usize = 4;
const MOST_UNDOS: usize = 1000;

#[derive(Default)]
pub struct History {
    footprints: Vec<Footprint>,
    /// For the last so many steps, each with its size.
    undos: std::collections::VecDeque<(Undo, usize)>,
    bytes: usize,
}

impl History {
    pub fn len(&self) -> usize {
        self.footprints.len()
    }

    /// Adds a step, unless `run` leaves nothing behind. Gives its result, and the files that it used.
    pub fn record(
        &mut self,
        run: impl FnOnce() -> (Result<(), Failure>, Change),
    ) -> (Result<(), Failure>, Footprint) {
        let ((result, change), footprint) = footprint::of(run);
        match change {
            Change::Nothing => return (result, footprint),
            Change::Undoable(undo) => {
                let bytes = undo.bytes().min(limits::memory_budget());
                self.bytes += bytes;
                self.undos.push_back((*undo, bytes));
            }
            Change::Lasting => (self.undos, self.bytes) = Default::default(),
        }
        self.footprints.push(footprint.clone());
        let is_short_of_memory = || limits::memory_in_use() > limits::memory_budget() / 4 * 3;
        while (self.bytes > limits::memory_budget() / SHARE_FOR_UNDOING
            || self.undos.len() > MOST_UNDOS
            || is_short_of_memory())
            && let Some((_, bytes)) = self.undos.pop_front()
        {
            self.bytes -= bytes;
        }
        (result, footprint)
    }

    /// How many of the first `steps` need not be taken again: each would read what it read before, and
    /// the files that they wrote are still as they left them.
    pub fn standing(&self, steps: usize) -> usize {
        let mut on_disk = Seen::new();
        let mut now =
            |path: &PathBuf| *on_disk.entry(path.clone()).or_insert_with(|| footprint::contents_now(path));
        let mut steps = steps.min(self.len());
        loop {
            // Each file, with the last step that wrote it.
            let mut written: BTreeMap<&PathBuf, (usize, Contents)> = BTreeMap::new();
            let misled = self.footprints[..steps].iter().enumerate().position(|(step, footprint)| {
                let is_misled = footprint
                    .read
                    .iter()
                    .any(|(path, then)| *then != written.get(path).map_or_else(|| now(path), |last| last.1));
                written.extend(footprint.written.iter().map(|(path, contents)| (path, (step, *contents))));
                is_misled
            });
            let overwritten =
                || written.iter().filter(|(path, last)| last.1 != now(path)).map(|(_, last)| last.0).min();
            match misled.or_else(overwritten) {
                Some(first) => steps = first,
                None => return steps,
            }
        }
    }

    /// Goes back until at most `steps` are left that all stand, or to the start if there is no other
    /// way. Gives how many are left.
    pub fn go_back(&mut self, session: &mut Session, steps: usize) -> usize {
        let steps = self.standing(steps);
        if self.len() - steps > self.undos.len() {
            session.reset();
            *self = Self::default();
        }
        while self.len() > steps
            && let Some((undo, bytes)) = self.undos.pop_back()
        {
            session.undo(undo);
            self.bytes -= bytes;
            self.footprints.pop();
        }
        self.len()
    }
}
