//! Reads a zip in memory, so that no name in it is ever given to the disk, and writes one.

use std::io::{Cursor, Read};
use std::path::PathBuf;
use std::sync::Arc;

use zip::ZipArchive;

use crate::base::limits::{self, MEGABYTE};
use crate::base::text::cause;

pub const SIGNATURE: &[u8] = b"PK\x03\x04";

#[derive(Clone)]
struct Shared(Arc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A copy is cheap, and shares the bytes.
#[derive(Clone)]
pub struct Archive(ZipArchive<Cursor<Shared>>);

pub struct Entry {
    pub index: usize,
    /// It cannot lead out of a folder.
    pub path: PathBuf,
    /// As the zip states it. No more than that is ever unpacked.
    pub bytes: u64,
}

pub fn too_large(most_bytes: u64) -> String {
    format!("it is larger than the limit of {} MB", most_bytes / MEGABYTE as u64)
}

/// Windows has written zips with backslashes, and takes a name with a colon for a drive's.
fn within_a_folder(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|part| !part.trim_matches(['.', ' ']).is_empty());
    parts.map(|part| part.replace([':', '\0'], "_")).collect()
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Self, String> {
        ZipArchive::new(Cursor::new(Shared(Arc::new(bytes)))).map(Self).map_err(|_| {
            "it is a damaged zip, or only the first part of one; download or make it again".into()
        })
    }

    /// Its files, without its folders.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.0.len()).filter_map(|index| {
            let entry = self.0.by_index_data(index).ok()?;
            // Macs and Canvas write UTF-8 without saying so.
            let name: std::borrow::Cow<str> =
                str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name()).ok()?;
            let is_folder = name.ends_with(['/', '\\']);
            (!is_folder).then(|| Entry { index, path: within_a_folder(&name), bytes: entry.size() })
        })
    }

    pub fn read(&self, index: usize, most_bytes: u64) -> Result<Vec<u8>, String> {
        const DAMAGED: &str = "it is damaged inside its zip";
        let mut archive = self.0.clone();
        let (stated, is_locked) = archive
            .by_index_data(index)
            .map(|entry| (entry.size(), entry.encrypted()))
            .map_err(|_| DAMAGED)?;
        if is_locked {
            return Err("its zip has a password; unzip it, and give the folder".into());
        }
        if stated > most_bytes {
            return Err(too_large(most_bytes));
        }
        limits::reserve(stated as usize).map_err(cause)?;
        let file = archive
            .by_index(index)
            .map_err(|_| "its zip is damaged, or packed in a rare way; unzip it, and give the folder")?;
        let mut bytes = Vec::with_capacity(stated as usize);
        match file.take(stated + 1).read_to_end(&mut bytes) {
            Ok(count) if count as u64 == stated => Ok(bytes),
            _ => Err(DAMAGED.into()),
        }
    }
}

#[cfg(any(test, feature = "browser"))]
pub fn zipped(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    use std::io::Write;
    const SURE: &str = "the names differ, and memory takes any bytes";
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name.to_string(), zip::write::SimpleFileOptions::default()).expect(SURE);
        writer.write_all(bytes.as_ref()).expect(SURE);
    }
    writer.finish().expect(SURE).into_inner()
}
