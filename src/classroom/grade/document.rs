//! The text of a report that was handed in as a web page or a Jupyter notebook.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use serde_json::Value;

const BLOCKS: [&str; 12] = ["p", "div", "pre", "tr", "li", "table", "h1", "h2", "h3", "h4", "h5", "h6"];
const UNSEEN: [&str; 3] = ["script", "style", "title"];

/// `extension` is that of the file which `text` was in.
pub fn text_of(text: String, extension: &str) -> Result<String, &'static str> {
    match extension {
        "html" | "htm" => Ok(of_page(&text)),
        "ipynb" => of_notebook(&text),
        _ => Ok(text),
    }
}

/// What its cells printed. Their code has the starting board too, which is no part of the report.
fn of_notebook(json: &str) -> Result<String, &'static str> {
    let notebook: Value = serde_json::from_str(json).unwrap_or_default();
    let cells = notebook["cells"].as_array().ok_or("it is a damaged notebook, or one of a very old kind")?;
    // The format allows a text to be whole, or a list of its lines.
    let joined = |text: &Value| match text {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    let (mut report, mut has_run) = (String::new(), false);
    for cell in cells {
        if cell["cell_type"] == "markdown" {
            report.extend([&joined(&cell["source"]), "\n"]);
        }
        for output in cell["outputs"].as_array().into_iter().flatten() {
            has_run = true;
            match &output["data"]["text/plain"] {
                Value::Null => report += &joined(&output["text"]),
                value => report.extend([&joined(value), "\n"]),
            }
        }
    }
    if has_run {
        Ok(report)
    } else {
        Err("it is a notebook that was saved with no output; run it, and save it again")
    }
}

/// Blanks are kept as they were typed, since they may be dead cells.
fn of_page(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut text, mut is_unseen, mut is_preformatted) = (String::new(), false, false);
    let mut cell_start = 0;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            Token::String(words) if !is_unseen => {
                let words = String::from_utf8_lossy(words).replace('\u{a0}', " ");
                if is_preformatted {
                    text += &words;
                } else if !words.trim().is_empty() || !words.contains('\n') {
                    // Outside `pre`, a line end is only part of the markup's own layout.
                    let words =
                        if words.starts_with('\n') { words.trim_start_matches(['\n', '\t']) } else { &words };
                    text += &words.replace('\n', " ");
                }
                continue;
            }
            _ => continue,
        };
        match &*name {
            "br" => text.push('\n'),
            "td" | "th" if opens => cell_start = text.len(),
            // An empty cell takes as much room as one with a symbol.
            "td" | "th" => text += if text.len() == cell_start { "  " } else { " " },
            name if UNSEEN.contains(&name) => is_unseen = opens,
            name if BLOCKS.contains(&name) => {
                is_preformatted = if name == "pre" { opens } else { is_preformatted };
                // An empty paragraph is an empty line.
                if !text.ends_with('\n') && !text.is_empty() || name == "p" && !opens {
                    text.push('\n');
                }
            }
            _ => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_read_as_it_is_seen() {
        let html = "<title>T</title><script>if (a<b) {}</script>\n<p>a&nbsp;&nbsp;<b>&#42;</b></p>\n<p></p><p>b<br />\nc</p>\
                    <table><tr><td>0</td>\n<td></td><td>1</td></tr></table><pre>d\n e</pre>";
        assert_eq!(of_page(html), "a  *\n\nb\nc\n0   1 \nd\n e\n");
    }

    #[test]
    fn a_notebook_gives_what_was_printed_and_not_its_code() {
        let cell = |outputs: &str| {
            format!(r#"{{"cells": [{{"cell_type": "code", "source": "0 1", "outputs": [{outputs}]}}]}}"#)
        };
        let outputs = r#"{"text": ["a", "b\n"]}, {"text": "c\n"}, {"data": {"text/plain": ["d"]}}"#;
        assert_eq!(of_notebook(&cell(outputs)), Ok("ab\nc\nd\n".into()));
        assert!(of_notebook(&cell("")).is_err() && of_notebook("{").is_err());
    }
}
