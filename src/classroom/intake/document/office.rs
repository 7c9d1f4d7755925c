//! Word's `.docx` and OpenDocument's `.odt`, each a zip of XML. Neither uses any XML that an HTML
//! tokenizer would read differently, except that it gives names in lower case.

use html5gum::{Token, Tokenizer};

use super::writing::Writing;
use super::{Document, LARGEST_PART};
use crate::classroom::intake::archive::Archive;

/// Tab stops, deleted text, comments, and the second copy of a text box that is there for old programs.
const UNSEEN: [&str; 6] =
    ["w:tabs", "w:del", "w:movefrom", "mc:fallback", "text:tracked-changes", "office:annotation"];
const MOST_BLANKS: usize = 200;

pub fn read(bytes: Vec<u8>) -> Result<Document, String> {
    let archive = Archive::open(bytes)?;
    let is_text = |name: &str| {
        name == "content.xml"
            || name.ends_with(".xml")
                && ["word/header", "word/document"].iter().any(|start| name.starts_with(start))
    };
    let mut parts: Vec<(String, usize)> = archive
        .entries()
        .map(|entry| (entry.path.to_string_lossy().replace('\\', "/"), entry.index))
        .filter(|(name, _)| is_text(name))
        .take(8)
        .collect();
    if parts.is_empty() {
        return Err("it is a zip under another name; end its name with .zip".into());
    }
    // A page's header, which may have the name and the date, comes first.
    parts.sort_by_key(|(name, _)| !name.contains("header"));
    let mut writing = Writing::default();
    for (_, index) in parts {
        write(&archive.read(index, LARGEST_PART)?, &mut writing);
    }
    Ok(writing.finish())
}

fn write(xml: &[u8], writing: &mut Writing) {
    let (mut unseen, mut open_texts) = (0_usize, 0_usize);
    for token in Tokenizer::new(xml).flatten() {
        let (name, start) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), Some(tag)),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), None),
            Token::String(words) if unseen == 0 && open_texts > 0 => {
                writing.write(&String::from_utf8_lossy(words));
                continue;
            }
            _ => continue,
        };
        let (opens, closes) = (start.is_some(), start.is_none_or(|tag| tag.self_closing));
        let nested = |depth: usize| (depth + usize::from(opens)).saturating_sub(closes.into());
        let value = |name: &[u8]| Some(String::from_utf8_lossy(start?.attributes.get(name)?).into_owned());
        match &*name {
            name if UNSEEN.contains(&name) => unseen = nested(unseen),
            _ if unseen > 0 => {}
            "w:t" => open_texts = nested(open_texts),
            "w:p" if closes => writing.write("\n"),
            "text:p" | "text:h" => {
                open_texts = nested(open_texts);
                writing.write(if closes { "\n" } else { "" });
            }
            "w:br" if value(b"w:type").is_some_and(|kind| kind != "textWrapping") => writing.end_line(),
            "w:br" | "w:cr" | "text:line-break" if opens => writing.write("\n"),
            "w:tab" | "text:tab" if opens => writing.write("\t"),
            "w:nobreakhyphen" if opens => writing.write("-"),
            // A symbol font's characters are private ones, which serve as well as any.
            "w:sym" => {
                let code = value(b"w:char").and_then(|code| u32::from_str_radix(&code, 16).ok());
                writing.write(&String::from_iter(code.and_then(char::from_u32)));
            }
            "text:s" if opens => {
                let count = value(b"text:c").and_then(|count| count.parse().ok()).unwrap_or(1);
                writing.write(&" ".repeat(MOST_BLANKS.min(count)));
            }
            "w:tc" | "table:table-cell" => {
                if opens {
                    writing.begin_cell();
                }
                if closes {
                    writing.end_cell();
                }
            }
            "w:shd" => writing.shade.extend(value(b"w:fill").filter(|fill| fill != "auto")),
            "w:tr" | "table:table-row" => writing.end_row(),
            "pic:pic" | "v:imagedata" | "draw:image" => writing.has_pictures = true,
            _ => {}
        }
    }
}
