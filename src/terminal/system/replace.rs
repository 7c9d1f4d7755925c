//! Replaces a file whole or not at all, and leaves nothing else behind, even after a kill.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::base::files::folder_of;

const PREFIX: &str = ".life-";
const SUFFIX: &str = ".tmp";

thread_local! {
    static TIDIED: RefCell<BTreeSet<PathBuf>> = const { RefCell::new(BTreeSet::new()) };
}

pub fn replace(path: &Path, bytes: &[u8], durably: bool) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        // Renaming over /dev/stdout or a named pipe would destroy it.
        Some(old) if !old.is_file() => return File::options().write(true).open(path)?.write_all(bytes),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    // Through a symbolic link, the file that it points to is the one to replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = folder_of(&target);
    if TIDIED.with_borrow_mut(|tidied| tidied.insert(folder.into())) {
        tidy(folder);
    }
    let fill = |mut file: &File| {
        // This tells `tidy` that the file is in use. Some network drives have no locks.
        _ = file.try_lock();
        file.write_all(bytes)?;
        if durably {
            file.sync_all()?;
        }
        old.as_ref().map_or(Ok(()), |old| file.set_permissions(old.permissions()))
    };
    let file = match nameless(folder) {
        Some(file) => fill(&file).map(|()| named(&file, folder).ok())?,
        None => None,
    };
    let file = match file {
        Some(file) => file,
        None => {
            // `create_new` gives the ordinary permissions, where tempfile's own would be private.
            let file = temporary().make_in(folder, |path| File::create_new(path))?;
            fill(file.as_file()).map(|()| file)?
        }
    };
    file.persist(&target).map(drop).map_err(|failure| failure.error)
}

fn temporary() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    builder
}

/// A file that vanishes with the process, until it is given a name.
#[cfg(target_os = "linux")]
fn nameless(folder: &Path) -> Option<File> {
    use rustix::fs::{Mode, OFlags, open};
    open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, Mode::from_raw_mode(0o666))
        .ok()
        .map(File::from)
}

#[cfg(target_os = "linux")]
fn named(file: &File, folder: &Path) -> io::Result<NamedTempFile> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let itself = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    temporary().make_in(folder, |path| {
        linkat(CWD, &itself, CWD, path, AtFlags::SYMLINK_FOLLOW)?;
        file.try_clone()
    })
}

#[cfg(not(target_os = "linux"))]
fn nameless(_: &Path) -> Option<File> {
    None
}

#[cfg(not(target_os = "linux"))]
fn named(_: &File, _: &Path) -> io::Result<NamedTempFile> {
    Err(ErrorKind::Unsupported.into())
}

/// Removes what a killed save has left. An empty file may be so new that it is not locked yet.
fn tidy(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        let is_settled = |facts: fs::Metadata| {
            let age = facts.modified().ok().and_then(|time| time.elapsed().ok());
            facts.is_file() && (facts.len() > 0 || age > Some(Duration::from_secs(2)))
        };
        if is_ours
            && entry.metadata().is_ok_and(is_settled)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
