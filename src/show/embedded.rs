//! The user's own pictures, which prose names as `![words](photo.png)`.

use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use base64::Engine;
use pulldown_cmark::{Event, Tag};
use regex_lite::{Captures, Regex};

use super::markdown;
use crate::base::files::{self, FileError};
use crate::base::limits::MEGABYTE;
use crate::base::text;

const LARGEST: u64 = 20 * MEGABYTE as u64;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0} is not a picture that a page can hold\nSave it as PNG, JPEG, GIF, WebP or SVG.")]
    Unknown(String),
}

/// A picture as prose names it.
pub struct Named {
    pub address: String,
    /// For somebody who cannot see it.
    pub words: String,
    pub span: Range<usize>,
}

pub fn named_in(prose: &str) -> Vec<Named> {
    let mut all: Vec<Named> = Vec::new();
    for (event, span) in markdown::parser(prose).into_offset_iter() {
        match (event, all.last_mut().filter(|last| span.start < last.span.end)) {
            (Event::Start(Tag::Image { dest_url, .. }), None) => {
                all.push(Named { address: dest_url.into_string(), words: String::new(), span })
            }
            (Event::Text(words) | Event::Code(words), Some(picture)) => picture.words += &words,
            _ => {}
        }
    }
    all
}

/// Markdown wants `<` and `>` round a name with spaces, as a screenshot's usually has. This adds them.
pub fn allowing_spaces(prose: &str) -> String {
    static SPACED: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r#"(?i)(`[^`]*`)|(!\[[^\]\n]*\])\(([^<>"\n\]]* [^<>"\n\]]*?\.(?:png|jpe?g|gif|webp|svg))\)"#;
        text::pattern(pattern)
    });
    let mended = |found: &Captures| match found.get(1) {
        Some(code) => code.as_str().to_owned(),
        None => format!("{}(<{}>)", &found[2], found[3].trim()),
    };
    if prose.contains("![") { SPACED.replace_all(prose, mended).into_owned() } else { prose.to_owned() }
}

#[derive(Clone)]
pub struct Picture {
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

impl Picture {
    /// There is none for an address on the web. It goes by what is in the file and not by its name,
    /// so that somebody else's notebook can put nothing but a picture into a page.
    pub fn read(address: &str, folder: &Path) -> Option<Result<Self, PictureError>> {
        if address.is_empty() || address.starts_with("//") || address.find(':').is_some_and(|colon| colon > 1)
        {
            return None;
        }
        // One that a script has saved is in the working folder.
        let decoded = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
        let places = [folder.join(address), folder.join(&*decoded), (*decoded).into()];
        let path = places.iter().find(|path| files::exists(path)).unwrap_or(&places[0]);
        Some(files::read(path, LARGEST).map_err(Into::into).and_then(|bytes| {
            let extension = match &bytes[..] {
                [0x89, b'P', b'N', b'G', ..] => "png",
                [0xff, 0xd8, 0xff, ..] => "jpeg",
                [b'G', b'I', b'F', b'8', ..] => "gif",
                [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
                _ if files::extension(path) == "svg" && bytes.windows(4).any(|start| start == b"<svg") => {
                    "svg"
                }
                _ => return Err(PictureError::Unknown(files::shown(path))),
            };
            Ok(Self { extension, bytes })
        }))
    }

    /// For an `img`, in which even an SVG can run nothing.
    pub fn as_address(&self) -> String {
        let suffix = if self.extension == "svg" { "+xml" } else { "" };
        format!(
            "data:image/{}{suffix};base64,{}",
            self.extension,
            base64::prelude::BASE64_STANDARD.encode(&self.bytes)
        )
    }
}
