//! A web page, as it is seen. Blanks are kept as they were typed, since they may be dead cells.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::Document;
use super::writing::Writing;

const BLOCKS: [&str; 11] = ["p", "div", "pre", "li", "table", "h1", "h2", "h3", "h4", "h5", "h6"];
const UNSEEN: [&str; 3] = ["script", "style", "title"];
const COLOURING: [&[u8]; 3] = [b"bgcolor", b"class", b"style"];

pub fn read(html: &str) -> Document {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut writing, mut is_unseen, mut is_preformatted) = (Writing::default(), false, false);
    // A cell's end tag may be left out.
    let mut is_in_cell = false;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (name, start) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), Some(tag)),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), None),
            Token::String(words) if !is_unseen => {
                let words = String::from_utf8_lossy(words);
                if is_preformatted {
                    writing.write(&words);
                } else if !words.trim().is_empty() || !words.contains('\n') {
                    // Outside `pre`, a line end is only part of the markup's own layout.
                    let words =
                        if words.starts_with('\n') { words.trim_start_matches(['\n', '\t']) } else { &words };
                    writing.write(&words.replace('\n', " "));
                }
                continue;
            }
            _ => continue,
        };
        if ["td", "th", "tr", "table"].contains(&&*name) && std::mem::take(&mut is_in_cell) {
            writing.end_cell();
        }
        match (&*name, start) {
            ("br", _) => writing.write("\n"),
            ("img" | "svg" | "canvas", _) => writing.has_pictures = true,
            ("td" | "th", Some(tag)) => {
                writing.begin_cell();
                is_in_cell = true;
                let values = COLOURING.iter().filter_map(|name| tag.attributes.get(*name));
                writing.shade.extend(values.map(|value| String::from_utf8_lossy(value)));
            }
            ("tr", _) => writing.end_row(),
            // An empty paragraph is an empty line.
            ("p", None) => writing.write("\n"),
            (name, _) if UNSEEN.contains(&name) => is_unseen = start.is_some(),
            (name, _) if BLOCKS.contains(&name) => {
                is_preformatted = if name == "pre" { start.is_some() } else { is_preformatted };
                if !is_in_cell || name == "pre" || start.is_none() {
                    writing.end_line();
                }
            }
            _ => {}
        }
    }
    writing.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_read_as_it_is_seen() {
        let html = "<title>T</title><script>if (a<b) {}</script>\n<p>a&nbsp;&nbsp;<b>&#42;</b></p>\n<p></p><p>b<br />\nc</p>\
                    <table><tr><td><p>0</p></td>\n<td><td>1</tr></table><pre>d\n e</pre>";
        assert_eq!(read(html).text, "a  *\n\nb\nc\n 0     1 \nd\n e\n");
    }
}
