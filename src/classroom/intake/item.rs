//! One file that was handed in, wherever it lies.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::archive::{Archive, too_large};
use super::document::Document;
use super::platform::Sender;
use crate::base::files::{self, FileError};
use crate::base::limits::MEGABYTE;
use crate::base::text::{self, cause};

pub const LARGEST_FILE: u64 = 16 * MEGABYTE as u64;
const LARGEST_SOURCE: u64 = MEGABYTE as u64;

const SIDE_FILES: [&str; 7] = ["readme", "input", "board", "assignmentboard", "start", "notes", "license"];
const USUAL_NAMES: [&str; 11] = [
    "report",
    "lifereport",
    "output",
    "out",
    "life",
    "gameoflife",
    "main",
    "assignment",
    "homework",
    "progress",
    "mywork",
];

pub enum Content {
    Stored,
    Zipped(Archive, usize),
    /// With the cause.
    Refused(String),
}

#[derive(Clone, Default)]
pub struct Origin {
    /// With a zip as if it were a folder.
    pub path: PathBuf,
    /// The same, but what a platform put before the student's own name for it is a folder too.
    pub place: PathBuf,
    /// The part of `place` above what was named on the command line, which says nothing of a student.
    pub above: PathBuf,
    /// It was given by itself, and not found in a folder or a zip.
    pub is_named: bool,
    pub sender: Option<Sender>,
    /// The place of the inner zip that it came in.
    pub parcel: Option<PathBuf>,
}

pub struct Item {
    pub origin: Origin,
    content: Content,
    source: OnceLock<String>,
}

impl Item {
    pub(super) fn new(origin: Origin, content: Content) -> Self {
        Self { origin, content, source: OnceLock::new() }
    }

    pub fn place(&self) -> &Path {
        &self.origin.place
    }

    pub fn extension(&self) -> String {
        files::extension(self.place())
    }

    /// The name that the student gave it.
    pub fn own_name(&self) -> String {
        self.place().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.content, Content::Stored)
    }

    pub fn is_named(&self) -> bool {
        self.origin.is_named
    }

    fn is_called(&self, names: &[&str]) -> bool {
        names.contains(
            &text::simplified(&self.place().file_stem().unwrap_or_default().to_string_lossy()).as_str(),
        )
    }

    /// Whether it has one of the names that go with something else than a report.
    pub fn is_side_file(&self) -> bool {
        self.is_called(&SIDE_FILES)
    }

    /// Whether it has a name that any student might give their work.
    pub fn has_a_usual_name(&self) -> bool {
        self.is_called(&USUAL_NAMES)
    }

    pub fn refusal(&self) -> Option<&str> {
        if let Content::Refused(why) = &self.content { Some(why) } else { None }
    }

    pub fn read(&self, most_bytes: u64) -> Result<Vec<u8>, String> {
        match &self.content {
            Content::Stored => files::read(&self.origin.path, most_bytes).map_err(|error| match error {
                FileError::TooLarge(..) => too_large(most_bytes),
                error => cause(error),
            }),
            Content::Zipped(archive, index) => archive.read(*index, most_bytes),
            Content::Refused(why) => Err(why.clone()),
        }
    }

    pub fn document(&self) -> Result<Document, String> {
        Document::read(self.read(LARGEST_FILE)?, &self.extension())
    }

    /// Its code, or nothing if it has none that can be read.
    pub fn source(&self) -> &str {
        let read = || text::decode(self.read(LARGEST_SOURCE).ok()?, LARGEST_SOURCE).ok();
        self.source.get_or_init(|| read().unwrap_or_default())
    }
}
