//! In a sandbox, files can be used in one folder only.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::base::files::{FileError, folder_of};
use crate::base::host::Refusal;

/// The one folder that can be used, and how much may be written there.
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
pub fn check(path: &Path, bytes_to_write: Option<usize>) -> Result<(), Refusal> {
    let Some((folder, most_bytes)) = CONFINEMENT.get() else { return Ok(()) };
    let real = if path.symlink_metadata().is_ok() { path } else { folder_of(path) }.canonicalize();
    if !real.is_ok_and(|real| real.starts_with(folder)) {
        return Err(Refusal::Outside);
    }
    let cost = bytes_to_write.map_or(0, |bytes| SMALLEST_FILE.max(bytes as u64));
    if cost > 0 && BYTES_WRITTEN.fetch_add(cost, Relaxed) + cost > *most_bytes {
        Err(Refusal::WroteTooMuch { limit: *most_bytes })
    } else {
        Ok(())
    }
}
