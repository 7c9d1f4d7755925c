//! The core's only way to files, the clock, stopping, progress and threads. A face installs its own
//! host as it starts. Until one does, everything stays in memory, which is how the tests run.

pub mod memory;

use std::any::Any;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File {
        bytes: u64,
    },
    Folder,
    /// A device, a pipe, or a link that leads nowhere.
    Other,
}

pub struct FolderEntry {
    pub name: OsString,
    pub is_link: bool,
}

#[derive(Debug)]
pub enum Refusal {
    Failed(io::Error),
    TooLarge,
    /// By a sandbox, as is the next.
    Outside,
    WroteTooMuch {
        limit: u64,
    },
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Whether a write also waits for the disk, so that not even a power cut leaves half a file. That
/// takes some milliseconds, which is only worth it for what cannot be made again by running a script.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Usual,
    Durable,
}

/// How far a long piece of work is.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub label: &'static str,
    pub done: u64,
    /// None if nobody knows when it will end.
    pub total: Option<u64>,
}

/// Where the user is. A lesson's words for keys and commands depend on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Terminal,
    Page,
}

/// Whichever of the two fits where the user is.
pub fn worded<T>(in_terminal: T, in_page: T) -> T {
    if get().medium() == Medium::Page { in_page } else { in_terminal }
}

pub trait Host: Sync {
    fn medium(&self) -> Medium {
        Medium::Terminal
    }

    /// `None` if there is nothing of that name.
    fn kind(&self, path: &Path) -> Option<FileKind>;
    fn read(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Refusal>;
    /// Whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8], care: Care) -> Result<(), Refusal>;
    /// In a folder that is there already.
    fn make_folder(&self, path: &Path) -> Result<(), Refusal>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    fn names_in(&self, folder: &Path) -> Vec<String>;
    /// All of them, in order.
    fn entries_in(&self, folder: &Path) -> Vec<FolderEntry> {
        self.names_in(folder)
            .into_iter()
            .map(|name| FolderEntry { name: name.into(), is_link: false })
            .collect()
    }
    /// The one name that every way to a file shares, if the file is there.
    fn true_name(&self, path: &Path) -> Option<PathBuf>;
    /// Keeps other processes that ask for the same lock waiting, until the result is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
    /// The folder for history and lesson progress. It may not exist yet.
    fn home(&self) -> PathBuf;

    /// One more folder in which to look for rule files.
    fn rules_folder(&self) -> Option<PathBuf> {
        None
    }

    fn user_name(&self) -> String;
    /// The local date, as 2026-01-15.
    fn today(&self) -> String;
    /// The time since some moment that stays the same.
    fn now(&self) -> Duration;
    fn sleep(&self, time: Duration);

    /// Whether the user has asked for the work in hand to stop.
    fn is_interrupted(&self) -> bool;
    /// Forgets that request, and says whether there was one.
    fn take_interrupt(&self) -> bool;
    /// `None` when the work is over.
    fn show_progress(&self, gauge: Option<Gauge>);

    fn threads(&self) -> usize;
    /// Runs `work` once here, and at the same time on up to `count - 1` other threads.
    fn in_parallel(&self, count: usize, work: &(dyn Fn() + Sync));
    /// For a thread that is waiting for another, which may need its core.
    fn let_others_run(&self) {}
}

static HOST: OnceLock<&dyn Host> = OnceLock::new();

pub fn install(host: &'static dyn Host) {
    HOST.get_or_init(|| host);
}

#[inline]
pub fn get() -> &'static dyn Host {
    HOST.get().copied().unwrap_or(&memory::Memory)
}
