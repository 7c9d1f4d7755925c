//! Reading and writing users' files: plain messages, and never half a file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::footprint;
use super::host::{self, Care, FileKind, Refusal};
use super::limits::{self, MEGABYTE};
use super::text::{self, NotText, did_you_mean, one_line};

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

impl FileError {
    fn new(path: &Path, refusal: Refusal, failed: fn(PathBuf, io::Error) -> Self, most_bytes: u64) -> Self {
        match refusal {
            Refusal::Failed(error) => failed(path.into(), error),
            Refusal::TooLarge => Self::TooLarge(path.into(), most_bytes),
            Refusal::Outside => Self::Outside(path.into()),
            Refusal::WroteTooMuch { limit } => Self::WroteTooMuch(limit),
        }
    }
}

pub fn exists(path: &Path) -> bool {
    let is_there = host::get().kind(path).is_some();
    if !is_there {
        footprint::note_read(path, None);
    }
    is_there
}

pub fn is_file(path: &Path) -> bool {
    matches!(host::get().kind(path), Some(FileKind::File { .. }))
}

pub fn is_folder(path: &Path) -> bool {
    host::get().kind(path) == Some(FileKind::Folder)
}

/// The same for every way to one file.
pub fn true_name(path: &Path) -> PathBuf {
    host::get().true_name(path).unwrap_or_else(|| path.into())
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
        _ if is_folder(path) => "it is a folder\nGive the name of a file.".to_owned(),
        ErrorKind::NotFound | ErrorKind::NotADirectory if !is_folder(folder) => {
            format!("there is no folder {}\nCheck the spelling, or make the folder first.", shown(folder))
        }
        ErrorKind::NotFound => {
            let advice = host::worded("Check the name and the folder.", "Check the name, or add it under Files.");
            format!("there is no such file\n{}{advice}", similar_file(path))
        }
        ErrorKind::AlreadyExists => "a file has that name already\nUse another name.".to_owned(),
        ErrorKind::ResourceBusy => {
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

/// "Did you mean ...? ", if the folder holds a file of nearly that name.
pub fn similar_file(path: &Path) -> String {
    let (names, wanted) =
        (host::get().names_in(folder_of(path)), path.file_name().unwrap_or_default().to_string_lossy());
    // Nobody means a hidden file without typing its dot.
    let visible =
        names.iter().map(String::as_str).filter(|name| !name.starts_with('.') || wanted.starts_with('.'));
    did_you_mean(&wanted, visible)
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    read_text_up_to(path, limits::FILE_BYTES)
}

pub fn read_text_up_to(path: &Path, limit: u64) -> Result<String, FileError> {
    text::decode(read(path, limit)?, limit).map_err(|cause| FileError::NotText(path.into(), cause))
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let bytes = host::get().read(path, limit);
    footprint::note_read(path, bytes.as_deref().ok());
    bytes.map_err(|refusal| FileError::new(path, refusal, FileError::Read, limit))
}

/// A failure leaves the old file whole.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    write_with(path, bytes.as_ref(), Care::Usual)
}

pub fn write_with(path: &Path, bytes: &[u8], care: Care) -> Result<(), FileError> {
    host::get()
        .write(path, bytes, care)
        .map_err(|refusal| FileError::new(path, refusal, FileError::Write, 0))?;
    footprint::note_written(path, bytes);
    Ok(())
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
    let is_at_risk = matches!(host::get().kind(path), Some(FileKind::File { bytes: 1.. }));
    if !is_at_risk || is_replaceable(read_text(path).ok().as_deref()) {
        return write(path, bytes).map(|()| None);
    }
    let old = read(path, limits::FILE_BYTES)?;
    if old == bytes {
        return Ok(None);
    }
    let ending = path.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
    let mut names = (1..).map(|number| path.with_extension(format!("old-{number}{ending}")));
    let copy = names.find(|name| !exists(name)).unwrap_or_default();
    write(&copy, old)?;
    write(path, bytes).inspect_err(|_| _ = host::get().remove(&copy))?;
    Ok(Some(Kept { name: path.into(), copy }))
}

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    true_name(first) == true_name(second)
}

pub fn make_folder(path: &Path) -> Result<(), FileError> {
    // One at a time, so that a sandbox judges each by the one that it is in.
    let missing: Vec<&Path> =
        path.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !is_folder(folder)).collect();
    missing.into_iter().rev().try_for_each(|folder| {
        host::get().make_folder(folder).map_err(|refusal| match refusal {
            Refusal::Failed(error) => FileError::Write(path.into(), error),
            refusal => FileError::new(folder, refusal, FileError::Write, 0),
        })
    })
}
