//! The text of a report, whatever it was saved as. A file's first bytes count for more than its name.

mod notebook;
mod office;
mod page;
mod pdf;
mod rich_text;
mod writing;

use super::archive;
use crate::base::limits::MEGABYTE;
use crate::base::text::{self, NotText, cause};

/// Of what a document unpacks to.
const LARGEST_PART: u64 = 32 * MEGABYTE as u64;
const PICTURES: [&str; 12] =
    ["png", "jpg", "jpeg", "gif", "bmp", "webp", "heic", "heif", "avif", "tif", "tiff", "svg"];
/// What cannot be read, with what it is.
const OTHERS: [(&[&str], &str); 6] = [
    (&["doc"], "an old kind of Word document"),
    (&["pages"], "a Pages document"),
    (&["xlsx", "xls", "ods", "numbers"], "a spreadsheet"),
    (&["pptx", "ppt", "odp", "key"], "a set of slides"),
    (&["rar", "7z", "tar", "tgz", "jar"], "an archive of another kind than zip"),
    (&["gdoc", "gsheet", "url", "webloc"], "only a link to a document"),
];

#[derive(Debug, Default)]
pub struct Document {
    pub text: String,
    /// What is in them cannot be read.
    pub has_pictures: bool,
    /// Its blanks are the student's own, so they show whether it is lined up.
    pub is_plain: bool,
}

impl Document {
    pub fn read(bytes: Vec<u8>, extension: &str) -> Result<Self, String> {
        let picture = Self { has_pictures: true, ..Self::default() };
        let refusal = OTHERS.iter().find(|(endings, _)| endings.contains(&extension)).map(|(_, kind)| {
            format!("it is {kind}, which life cannot read; ask for text, .docx or PDF, or mark it by eye")
        });
        match &bytes[..] {
            start if start.starts_with(b"%PDF") => pdf::read(bytes),
            start if start.starts_with(b"{\\rtf") => Ok(rich_text::read(&bytes)),
            start if start.starts_with(archive::SIGNATURE) => {
                refusal.map_or_else(|| office::read(bytes), Err)
            }
            _ if PICTURES.contains(&extension) => Ok(picture),
            _ => match (text::decode(bytes, LARGEST_PART), refusal) {
                (Err(NotText::Binary(kind)), _) if kind.ends_with("picture") => Ok(picture),
                (Err(_), Some(refusal)) => Err(refusal),
                (Ok(text), Some(refusal)) if text.starts_with(['{', '[']) => Err(refusal),
                (Err(error), None) => Err(cause(error)),
                (Ok(text), _) => match extension {
                    "html" | "htm" => Ok(page::read(&text)),
                    "ipynb" => notebook::read(&text),
                    _ => Ok(Self { text, has_pictures: false, is_plain: true }),
                },
            },
        }
    }
}
