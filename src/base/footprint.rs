//! Which files a piece of work read and wrote, and what was in them, to tell later whether doing it
//! again would give the same.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use super::host::{self, FileKind};
use super::limits;

/// A hash of a file's bytes, or none where there is no file.
pub type Contents = Option<u64>;

/// What was in each of some files.
pub type Seen = BTreeMap<PathBuf, Contents>;

#[derive(Clone, Default)]
pub struct Footprint {
    /// As each was when it was first read, unless the work had written it by then.
    pub read: Seen,
    /// As each was left.
    pub written: Seen,
}

/// The files that any of these read, as the last of them to read or write each one saw it.
pub fn inputs<'a>(in_turn: impl Iterator<Item = &'a Footprint> + Clone) -> Seen {
    let mut seen: Seen = in_turn
        .clone()
        .flat_map(|footprint| footprint.read.iter().chain(&footprint.written))
        .map(|(path, contents)| (path.clone(), *contents))
        .collect();
    seen.retain(|path, _| in_turn.clone().any(|footprint| footprint.read.contains_key(path)));
    seen
}

pub fn has_changed(seen: &Seen) -> bool {
    seen.iter().any(|(path, contents)| contents_now(path) != *contents)
}

thread_local! {
    static IN_HAND: RefCell<Option<Footprint>> = const { RefCell::new(None) };
}

fn hashed(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

pub fn of<T>(work: impl FnOnce() -> T) -> (T, Footprint) {
    IN_HAND.set(Some(Footprint::default()));
    (work(), IN_HAND.take().unwrap_or_default())
}

pub fn contents_now(path: &Path) -> Contents {
    let is_file = matches!(host::get().kind(path), Some(FileKind::File { .. }));
    is_file.then(|| host::get().read(path, limits::FILE_BYTES).ok())?.map(|bytes| hashed(&bytes))
}

fn note(path: &Path, change: impl FnOnce(&mut Footprint, PathBuf)) {
    IN_HAND.with_borrow_mut(|in_hand| {
        // A pipe or a device would never be the same twice.
        if let Some(footprint) = in_hand.as_mut().filter(|_| host::get().kind(path) != Some(FileKind::Other))
        {
            change(footprint, host::get().true_name(path).unwrap_or_else(|| path.into()));
        }
    });
}

/// With no bytes, it was looked for and not found.
pub fn note_read(path: &Path, bytes: Option<&[u8]>) {
    note(path, |footprint, name| {
        if !footprint.written.contains_key(&name) {
            footprint.read.entry(name).or_insert_with(|| bytes.map(hashed));
        }
    });
}

pub fn note_written(path: &Path, bytes: &[u8]) {
    note(path, |footprint, name| _ = footprint.written.insert(name, Some(hashed(bytes))));
}
