//! The real host: the operating system's files, clock, Ctrl-C and threads.

mod account;
pub mod bar;
pub mod confinement;
pub mod interrupt;
pub mod keyboard;
mod replace;
pub mod stack;
mod threads;

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use crate::base::host::{Care, FileKind, FolderEntry, Gauge, Host, Refusal};

/// Enough to find a name that is nearly right, and quick in any folder.
const MOST_NAMES: usize = 5000;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

#[cfg(unix)]
pub fn address_space() -> usize {
    use rustix::process::{Resource, getrlimit};
    getrlimit(Resource::As).current.and_then(|bytes| bytes.try_into().ok()).unwrap_or(usize::MAX)
}

#[cfg(not(unix))]
pub fn address_space() -> usize {
    usize::MAX
}

/// Windows says that a file is open elsewhere with a sharing or a lock violation, or by denying a
/// rename onto one that is writable.
fn explained(path: &Path, error: io::Error) -> Refusal {
    let is_writable = || fs::metadata(path).is_ok_and(|file| !file.permissions().readonly());
    let is_open = cfg!(windows)
        && (matches!(error.raw_os_error(), Some(32 | 33))
            || error.raw_os_error() == Some(5) && is_writable());
    Refusal::Failed(if is_open { ErrorKind::ResourceBusy.into() } else { error })
}

pub struct System;

impl Host for System {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        match fs::metadata(path) {
            Ok(facts) if facts.is_file() => Some(FileKind::File { bytes: facts.len() }),
            Ok(facts) if facts.is_dir() => Some(FileKind::Folder),
            _ => path.symlink_metadata().is_ok().then_some(FileKind::Other),
        }
    }

    fn read(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Refusal> {
        confinement::check(path, None)?;
        let mut file = File::open(path).map_err(|error| explained(path, error))?;
        let stated_size = file.metadata()?.len();
        if stated_size > most_bytes {
            return Err(Refusal::TooLarge);
        }
        // A pipe or a device states no size, and may never end.
        let mut bytes = Vec::with_capacity(stated_size as usize);
        file.by_ref().take(most_bytes).read_to_end(&mut bytes)?;
        if bytes.len() as u64 == most_bytes && file.read(&mut [0])? > 0 {
            return Err(Refusal::TooLarge);
        }
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], care: Care) -> Result<(), Refusal> {
        confinement::check(path, Some(bytes.len()))?;
        replace::replace(path, bytes, care == Care::Durable).map_err(|error| explained(path, error))
    }

    fn make_folder(&self, path: &Path) -> Result<(), Refusal> {
        confinement::check(path, Some(0))?;
        Ok(fs::create_dir_all(path)?)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.take(MOST_NAMES).filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn entries_in(&self, folder: &Path) -> Vec<FolderEntry> {
        let described = |entry: fs::DirEntry| FolderEntry {
            name: entry.file_name(),
            is_link: entry.file_type().is_ok_and(|kind| kind.is_symlink()),
        };
        let mut entries: Vec<_> =
            fs::read_dir(folder).into_iter().flatten().flatten().map(described).collect();
        entries.sort_by(|one, other| one.name.cmp(&other.name));
        entries
    }

    fn true_name(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        let file = File::options().create(true).append(true).read(true).open(path)?;
        // Some network drives have no locks. Saving without one is better than not saving.
        _ = file.lock();
        Ok(Box::new(file))
    }

    fn rules_folder(&self) -> Option<PathBuf> {
        std::env::var_os("LIFE_RULES").map(PathBuf::from)
    }

    fn home(&self) -> PathBuf {
        match std::env::var_os("LIFE_HOME").filter(|folder| !folder.is_empty()) {
            Some(folder) => folder.into(),
            None => etcetera::base_strategy::choose_native_strategy()
                .map_or_else(|_| PathBuf::from(".life"), |platform| platform.data_dir().join("life")),
        }
    }

    fn user_name(&self) -> String {
        account::name()
    }

    fn today(&self) -> String {
        account::today()
    }

    fn now(&self) -> Duration {
        START.elapsed()
    }

    fn sleep(&self, time: Duration) {
        std::thread::sleep(time);
    }

    fn is_interrupted(&self) -> bool {
        interrupt::is_raised()
    }

    fn take_interrupt(&self) -> bool {
        interrupt::take()
    }

    fn show_progress(&self, gauge: Option<Gauge>) {
        gauge.map_or_else(bar::hide, bar::show);
    }

    fn threads(&self) -> usize {
        *threads::COUNT
    }

    fn in_parallel(&self, count: usize, work: &(dyn Fn() + Sync)) {
        threads::in_parallel(count, work);
    }

    fn let_others_run(&self) {
        std::thread::yield_now();
    }
}
