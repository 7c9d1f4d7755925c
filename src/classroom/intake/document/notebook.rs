//! What a Jupyter notebook's cells printed. Their code has the starting board too, which is no part
//! of the report.

use serde_json::Value;

use super::Document;

pub fn read(json: &str) -> Result<Document, String> {
    let notebook: Value = serde_json::from_str(json).unwrap_or_default();
    let cells = notebook["cells"].as_array().ok_or("it is a damaged notebook, or one of a very old kind")?;
    // The format allows a text to be whole, or a list of its lines.
    let joined = |text: &Value| match text {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    let (mut report, mut has_run) = (Document { is_plain: true, ..Document::default() }, false);
    for cell in cells {
        if cell["cell_type"] == "markdown" {
            report.text.extend([&joined(&cell["source"]), "\n"]);
        }
        for output in cell["outputs"].as_array().into_iter().flatten() {
            has_run = true;
            report.has_pictures |= !output["data"]["image/png"].is_null();
            match &output["data"]["text/plain"] {
                Value::Null => report.text += &joined(&output["text"]),
                value => report.text.extend([&joined(value), "\n"]),
            }
        }
    }
    if has_run {
        Ok(report)
    } else {
        Err("it is a notebook that was saved with no output; run it, and save it again".into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notebook_gives_what_was_printed_and_not_its_code() {
        let cell = |outputs: &str| {
            format!(r#"{{"cells": [{{"cell_type": "code", "source": "0 1", "outputs": [{outputs}]}}]}}"#)
        };
        let outputs = r#"{"text": ["a", "b\n"]}, {"text": "c\n"}, {"data": {"text/plain": ["d"]}}"#;
        assert_eq!(read(&cell(outputs)).unwrap().text, "ab\nc\nd\n");
        assert!(read(&cell("")).is_err() && read("{").is_err());
    }
}
