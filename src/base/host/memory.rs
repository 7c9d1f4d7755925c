//! A host that touches nothing. Each thread has files and a clock of its own, and the clock moves
//! only by sleeping.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use super::{Care, FileKind, Gauge, Host, Refusal};

thread_local! {
    /// A folder has no bytes.
    static FILES: RefCell<BTreeMap<PathBuf, Option<Vec<u8>>>> = RefCell::new(BTreeMap::from([("/".into(), None)]));
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

fn from_root(path: &Path) -> PathBuf {
    let mut whole = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => whole.push(name),
            Component::ParentDir => _ = whole.pop(),
            _ => {}
        }
    }
    whole
}

pub struct Memory;

impl Memory {
    fn put(&self, path: &Path, bytes: Option<Vec<u8>>) -> io::Result<()> {
        let path = from_root(path);
        match (path.parent().and_then(|folder| self.kind(folder)), self.kind(&path)) {
            (_, Some(FileKind::Folder)) => Err(ErrorKind::IsADirectory.into()),
            (_, Some(_)) if bytes.is_none() => Err(ErrorKind::AlreadyExists.into()),
            (Some(FileKind::Folder), _) => {
                FILES.with_borrow_mut(|files| files.insert(path, bytes));
                Ok(())
            }
            _ => Err(ErrorKind::NotFound.into()),
        }
    }
}

#[cfg(feature = "browser")]
thread_local! {
    static IS_APART: Cell<bool> = const { Cell::new(false) };
}

#[cfg(feature = "browser")]
impl Memory {
    /// `work` starts with no files, and sees none of the others. Gives too those that it leaves.
    pub fn apart<Made>(work: impl FnOnce() -> Made) -> (Made, Vec<(PathBuf, Vec<u8>)>) {
        let others = FILES.replace(BTreeMap::from([("/".into(), None)]));
        IS_APART.set(true);
        let made = work();
        IS_APART.set(false);
        let left = FILES.replace(others).into_iter();
        (made, left.filter_map(|(path, bytes)| Some((path.strip_prefix("/").ok()?.into(), bytes?))).collect())
    }

    pub fn is_apart() -> bool {
        IS_APART.get()
    }
}

impl Host for Memory {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        let kind = |bytes: &Option<Vec<u8>>| {
            bytes.as_ref().map_or(FileKind::Folder, |bytes| FileKind::File { bytes: bytes.len() as u64 })
        };
        FILES.with_borrow(|files| files.get(&from_root(path)).map(kind))
    }

    fn read(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Refusal> {
        match FILES.with_borrow(|files| files.get(&from_root(path)).cloned()).flatten() {
            Some(bytes) if bytes.len() as u64 > most_bytes => Err(Refusal::TooLarge),
            bytes => Ok(bytes.ok_or(io::Error::from(ErrorKind::NotFound))?),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8], _: Care) -> Result<(), Refusal> {
        Ok(self.put(path, Some(bytes.to_vec()))?)
    }

    fn make_folder(&self, path: &Path) -> Result<(), Refusal> {
        Ok(self.put(path, None)?)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.put(to, Some(self.read(from, u64::MAX).map_err(|_| ErrorKind::NotFound)?))?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        FILES
            .with_borrow_mut(|files| files.remove(&from_root(path)))
            .map(drop)
            .ok_or(ErrorKind::NotFound.into())
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let folder = from_root(folder);
        let name = |path: &PathBuf| {
            Some(path.file_name().filter(|_| path.parent() == Some(&folder))?.to_string_lossy().into_owned())
        };
        FILES.with_borrow(|files| files.keys().filter_map(name).collect())
    }

    fn true_name(&self, path: &Path) -> Option<PathBuf> {
        self.kind(path).map(|_| from_root(path))
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn home(&self) -> PathBuf {
        "/home".into()
    }

    fn user_name(&self) -> String {
        "Student".into()
    }

    fn today(&self) -> String {
        "1970-01-01".into()
    }

    fn now(&self) -> Duration {
        NOW.get()
    }

    fn sleep(&self, time: Duration) {
        NOW.set(NOW.get().saturating_add(time));
    }

    fn is_interrupted(&self) -> bool {
        false
    }

    fn take_interrupt(&self) -> bool {
        false
    }

    fn show_progress(&self, _: Option<Gauge>) {}

    fn threads(&self) -> usize {
        1
    }

    fn in_parallel(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}
