//! The text of a PDF. A PDF has no lines, only letters and where each is painted.

mod font;
mod layout;
mod painter;

use std::io::Read;

use hayro_syntax::{LoadPdfError, Pdf};

use super::Document;
use crate::base::limits::MEGABYTE;
use painter::Painter;

const MOST_PAGES: usize = 200;
const MOST_UNPACKED: u64 = 128 * MEGABYTE as u64;
const DEEPEST_PACKING: usize = 4;

/// The library unpacks a stream whatever its size, so each is measured first. Gives the room that is left.
fn room_after(bytes: &[u8], room: u64, depth: usize) -> Option<u64> {
    let starts = (0..bytes.len()).filter(|&at| bytes[at] == b's' && bytes[at..].starts_with(b"stream"));
    let mut streams = starts.map(|at| bytes[at + "stream".len()..].trim_ascii_start());
    streams.try_fold(room, |mut room, stream| {
        let mut unpacked = None::<Vec<u8>>;
        for _ in 0..depth {
            let mut inner = Vec::new();
            let packed = unpacked.as_deref().unwrap_or(stream);
            _ = flate2::bufread::ZlibDecoder::new(packed).take(room + 1).read_to_end(&mut inner);
            room = room.checked_sub(inner.len() as u64)?;
            if inner.is_empty() {
                return Some(room);
            }
            unpacked = Some(inner);
        }
        None
    })
}

pub fn read(bytes: Vec<u8>) -> Result<Document, String> {
    let too_large = || "it is too large a PDF to be a report; mark it by eye".to_owned();
    room_after(&bytes, MOST_UNPACKED, DEEPEST_PACKING).ok_or_else(too_large)?;
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(_) => "it is a PDF with a password; ask for it without one",
        LoadPdfError::Invalid => "it is a damaged PDF; ask for it again",
    })?;
    if pdf.pages().len() > MOST_PAGES {
        return Err(too_large());
    }
    let mut painter = Painter::default();
    let pages: Option<Vec<_>> = pdf.pages().iter().map(|page| painter.letters_of(page)).collect();
    let text = layout::text_of(pages.ok_or_else(too_large)?);
    // With no letters at all, whatever it shows is drawn.
    Ok(Document { has_pictures: painter.has_pictures || text.trim().is_empty(), text, is_plain: false })
}
