//! Earlier inputs, in rustyline's file, and going back through them.

use std::path::PathBuf;

use rustyline::history::{FileHistory, History as _, SearchDirection};

use crate::base::{files, host};

const MOST_ENTRIES: usize = 2000;

pub struct History {
    entries: FileHistory,
    path: PathBuf,
}

impl History {
    /// History is a convenience: where it cannot be kept, the prompt works just as well.
    pub fn open() -> Self {
        let mut history = Self { entries: FileHistory::new(), path: host::get().home().join("history.txt") };
        _ = history.entries.set_max_len(MOST_ENTRIES);
        _ = files::make_folder(&host::get().home());
        _ = history.entries.load(&history.path);
        history
    }

    /// Saved at once, so that a killed session and a second terminal lose nothing.
    pub fn remember(&mut self, entry: &str) {
        _ = self.entries.add(entry.trim_end());
        _ = self.entries.append(&self.path);
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, index: usize) -> Option<String> {
        Some(self.entries.get(index, SearchDirection::Forward).ok()??.entry.into_owned())
    }

    /// The latest entry before `end` that holds `wanted`.
    pub fn search(&self, wanted: &str, end: usize) -> Option<usize> {
        Some(self.entries.search(wanted, end.checked_sub(1)?, SearchDirection::Reverse).ok()??.idx)
    }
}
