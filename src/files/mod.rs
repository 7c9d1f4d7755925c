//! Reading and writing users' files: plain messages, and never half a file.

mod replace;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use etcetera::BaseStrategy;

use crate::limits::{self, MEGABYTE};
use crate::text::{self, NotText, did_you_mean, one_line};
use replace::replace;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {}", shown(.0), reason(.0, .1))]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", shown(.0), reason(.0, .1))]
    Write(PathBuf, io::Error),
    #[error("cannot read {}: {}", shown(.0), .1)]
    NotText(PathBuf, NotText),
    #[error(
        "cannot read {}: it is larger than the limit of {} MB\nUse a smaller file.",
        shown(.0), .1 / MEGABYTE as u64
    )]
    TooLarge(PathBuf, u64),
    #[error("{} is outside the working folder, which is all that the sandbox allows", shown(.0))]
    Outside(PathBuf),
    #[error("the script wrote more than the limit of {} KB to files (--output-limit)", .0 / 1024)]
    WroteTooMuch(u64),
}

/// In a sandbox: the one folder that can be used, and how much may be written there.
static CONFINEMENT: OnceLock<(PathBuf, u64)> = OnceLock::new();
static BYTES_WRITTEN: AtomicU64 = AtomicU64::new(0);
/// What a file takes on a disk however little is in it.
const SMALLEST_FILE: u64 = 4096;

/// From now on, for the whole process.
pub fn confine(folder: &Path, most_bytes: u64) -> Result<(), FileError> {
    let folder = folder.canonicalize().map_err(|error| FileError::Read(folder.into(), error))?;
    CONFINEMENT.get_or_init(|| (folder, most_bytes));
    Ok(())
}

/// Follows `..` and symbolic links. A file that is not there yet is judged by its folder.
fn check_confinement(path: &Path, bytes_to_write: Option<usize>) -> Result<(), FileError> {
    let Some((folder, most_bytes)) = CONFINEMENT.get() else { return Ok(()) };
    let real = if path.symlink_metadata().is_ok() { path } else { folder_of(path) }.canonicalize();
    if !real.is_ok_and(|real| real.starts_with(folder)) {
        return Err(FileError::Outside(path.into()));
    }
    let cost = bytes_to_write.map_or(0, |bytes| SMALLEST_FILE.max(bytes as u64));
    if cost > 0 && BYTES_WRITTEN.fetch_add(cost, Relaxed) + cost > *most_bytes {
        Err(FileError::WroteTooMuch(*most_bytes))
    } else {
        Ok(())
    }
}

/// A path as it appears in a message.
pub fn shown(path: &Path) -> String {
    if path.as_os_str().is_empty() { "\"\"".to_owned() } else { one_line(&path.to_string_lossy()) }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn reason(path: &Path, error: &io::Error) -> String {
    let folder = folder_of(path);
    match error.kind() {
        _ if path.is_dir() => "it is a folder\nGive the name of a file.".to_owned(),
        ErrorKind::NotFound | ErrorKind::NotADirectory if !folder.is_dir() => {
            format!("there is no folder {}\nCheck the spelling, or make the folder first.", shown(folder))
        }
        ErrorKind::NotFound => {
            format!("there is no such file\n{}Check the name and the folder.", similar_file(path))
        }
        ErrorKind::AlreadyExists => "a file has that name already\nUse another name.".to_owned(),
        _ if cfg!(windows) && is_open_elsewhere(path, error) => {
            "it may be open in another program, such as Excel\nClose it there and try again, or use another name.".to_owned()
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "it is protected or read-only\nUse another name, or a folder of your own.".to_owned()
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "there is no room left on the disk\nFree some space, or use another disk.".to_owned()
        }
        ErrorKind::Other => error.to_string(),
        kind => format!("{kind}\nCheck the name and the folder."),
    }
}

/// Windows says so with a sharing or a lock violation, or by denying a rename onto a writable file.
fn is_open_elsewhere(path: &Path, error: &io::Error) -> bool {
    let is_writable = fs::metadata(path).is_ok_and(|file| !file.permissions().readonly());
    matches!(error.raw_os_error(), Some(32 | 33)) || error.raw_os_error() == Some(5) && is_writable
}

/// "Did you mean ...? ", if the folder holds a file of nearly that name.
pub fn similar_file(path: &Path) -> String {
    let entries = fs::read_dir(folder_of(path)).into_iter().flatten().flatten();
    let names: Vec<String> =
        entries.take(5000).filter_map(|entry| entry.file_name().into_string().ok()).collect();
    did_you_mean(&path.file_name().unwrap_or_default().to_string_lossy(), names.iter().map(String::as_str))
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    read_text_up_to(path, limits::FILE_BYTES)
}

pub fn read_text_up_to(path: &Path, limit: u64) -> Result<String, FileError> {
    check_confinement(path, None)?;
    let failed = |error| FileError::Read(path.into(), error);
    let mut file = File::open(path).map_err(failed)?;
    let stated_size = file.metadata().map_err(failed)?.len();
    if stated_size > limit {
        return Err(FileError::TooLarge(path.into(), limit));
    }
    // A pipe or a device states no size, and may never end.
    let mut bytes = Vec::with_capacity(stated_size as usize);
    Read::by_ref(&mut file).take(limit).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 == limit && file.read(&mut [0]).map_err(failed)? > 0 {
        return Err(FileError::TooLarge(path.into(), limit));
    }
    text::decode(bytes, limit).map_err(|cause| FileError::NotText(path.into(), cause))
}

/// Writes beside the file and then renames, so that a failure leaves the old file whole.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    check_confinement(path, Some(bytes.as_ref().len()))?;
    replace(path, bytes.as_ref(), false).map_err(|error| FileError::Write(path.into(), error))
}

/// Also waits for the disk, so that not even a power cut leaves half a file. That takes some
/// milliseconds, which is only worth it for what cannot be made again by running a script.
pub fn write_durably(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    replace(path, bytes.as_ref(), true).map_err(|error| FileError::Write(path.into(), error))
}

/// An earlier file that a command would have replaced, and the name that it has now.
pub struct Kept {
    name: PathBuf,
    copy: PathBuf,
}

impl std::fmt::Display for Kept {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "What was in {} is kept as {}.", shown(&self.name), shown(&self.copy))
    }
}

/// For a command, whose file's name may be a slip. What is there is first kept under another name,
/// unless it `is_replaceable`, going by its text if it has one.
pub fn write_keeping(
    path: &Path,
    bytes: &[u8],
    is_replaceable: impl Fn(Option<&str>) -> bool,
) -> Result<Option<Kept>, FileError> {
    let is_at_risk = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
    if !is_at_risk || is_replaceable(read_text(path).ok().as_deref()) {
        return write(path, bytes).map(|()| None);
    }
    let old = fs::read(path).map_err(|error| FileError::Read(path.into(), error))?;
    if old == bytes {
        return Ok(None);
    }
    let ending = path.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
    let mut names = (1..).map(|number| path.with_extension(format!("old-{number}{ending}")));
    let copy = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    write(&copy, old)?;
    write(path, bytes).inspect_err(|_| _ = fs::remove_file(&copy))?;
    Ok(Some(Kept { name: path.into(), copy }))
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    first.canonicalize().is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

pub fn make_folder(path: &Path) -> Result<(), FileError> {
    let failed = |error| FileError::Write(path.into(), error);
    // One at a time, so that a sandbox judges each by the one that it is in.
    let missing: Vec<&Path> =
        path.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()).collect();
    for folder in missing.into_iter().rev() {
        check_confinement(folder, Some(0))?;
        fs::create_dir_all(folder).map_err(failed)?;
    }
    Ok(())
}

/// The folder for history and lesson progress. It may not exist yet.
pub fn home() -> PathBuf {
    match std::env::var_os("LIFE_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => folder.into(),
        None => etcetera::base_strategy::choose_native_strategy()
            .map_or_else(|_| PathBuf::from(".life"), |platform| platform.data_dir().join("life")),
    }
}
