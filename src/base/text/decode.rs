//! Bytes to text, however the file was saved. Patterns, scripts and reports all come through here.

use std::io::Read;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    #[error("it is {0}, not plain text\nSave it as plain text (.txt or .csv) and try again.")]
    Binary(&'static str),
    #[error("it is a damaged gzip file ({0})\nDownload or copy it again.")]
    DamagedGzip(String),
    #[error(
        "it unpacks to more than the limit of {} MB\nUse a smaller file.",
        .0 >> 20
    )]
    UnpacksTooLarge(u64),
}

/// What a file that starts with these bytes is.
const SIGNATURES: [(&[u8], &str); 8] = [
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a zip archive, or a Word or Excel document"),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document"),
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"\x7fELF", "a compiled program"),
];

/// Unpacks gzip, reads UTF-8, UTF-16 or Latin-1, drops the byte-order mark, and ends every line
/// with `\n`.
pub fn decode(bytes: Vec<u8>, unpacked_limit: u64) -> Result<String, NotText> {
    let bytes = if bytes.starts_with(b"\x1f\x8b") { unpack(&bytes, unpacked_limit)? } else { bytes };
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(NotText::Binary(kind));
    }
    let mut text = match Encoding::for_bom(&bytes).map(|(encoding, _)| encoding).or_else(|| utf16(&bytes)) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()),
    };
    // DOS ended text files with Ctrl-Z, and some editors pad them with zeros.
    text.truncate(text.trim_end_matches(['\x1a', '\0']).len());
    if text.contains('\0') {
        return Err(NotText::Binary("a binary file"));
    }
    if text.contains('\r') {
        // "\r\r\n" is what Windows makes of a program that writes "\r\n" in text mode.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    Ok(text)
}

fn unpack(packed: &[u8], limit: u64) -> Result<Vec<u8>, NotText> {
    let damaged = |error: std::io::Error| NotText::DamagedGzip(error.to_string());
    let mut decoder = MultiGzDecoder::new(packed);
    let mut bytes = Vec::new();
    decoder.by_ref().take(limit).read_to_end(&mut bytes).map_err(damaged)?;
    match decoder.read(&mut [0]).map_err(damaged)? {
        0 => Ok(bytes),
        _ => Err(NotText::UnpacksTooLarge(limit)),
    }
}

/// UTF-16 without a byte-order mark: mostly ASCII, so every other byte is zero.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(200);
    let mostly_zero = |side: usize| {
        pairs().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count() * 3 > pairs().count() * 2
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|(side, _)| mostly_zero(*side))
        .map(|(_, encoding)| encoding)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(bytes).unwrap();
        encoder.finish().unwrap()
    }

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let windows = "größe\r\nok\r\n";
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            format!("\u{feff}{windows}").into_bytes(),
            b"gr\xf6\xdfe\rok\r\x1a".to_vec(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            gzip(&little),
            little,
            big,
        ] {
            assert_eq!(decode(bytes, 100).unwrap(), "größe\nok\n");
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        assert_eq!(decode(b"%PDF-1.4".to_vec(), 100), Err(NotText::Binary("a PDF document")));
        assert_eq!(decode(gzip(&[b'o'; 101]), 100), Err(NotText::UnpacksTooLarge(100)));
        assert!(matches!(decode(gzip(b"3o!")[..14].to_vec(), 100), Err(NotText::DamagedGzip(_))));
    }
}
