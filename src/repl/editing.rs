//! Writing a longer input in the user's own editor.

use std::process::Command;

use crate::files;
use crate::script::Diagnostic;

/// Tried in turn when neither variable names one.
const USUAL_EDITORS: &[&str] = if cfg!(windows) { &["notepad"] } else { &["nano", "pico", "vi"] };

/// Opens `start` in the editor, and gives back what was saved.
pub fn edit(start: &str) -> Result<String, Box<Diagnostic>> {
    let failed = |cause: String| Box::new(Diagnostic::error(cause));
    let folder = tempfile::tempdir().map_err(|error| {
        failed(format!("cannot make a file to edit: {}\nType your code at the prompt instead.", error.kind()))
    })?;
    let path = folder.path().join("answer.rhai");
    files::write(&path, format!("{}\n", start.trim_end())).map_err(|error| failed(error.to_string()))?;
    let chosen = ["VISUAL", "EDITOR"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|editor| !editor.trim().is_empty()));
    let editors = chosen.as_deref().map_or(USUAL_EDITORS.to_vec(), |editor| vec![editor]);
    let status = editors.iter().find_map(|editor| {
        // The variable may hold options, as in "code --wait", or be a path with spaces in it.
        let words = shlex::split(editor)
            .filter(|_| !std::path::Path::new(editor).is_file())
            .unwrap_or_else(|| vec![(*editor).to_owned()]);
        Command::new(words.first()?).args(&words[1..]).arg(&path).status().ok()
    });
    crate::limits::take_interrupt();
    match status {
        Some(status) if status.success() => {
            files::read_text(&path).map_err(|error| failed(error.to_string()))
        }
        Some(_) => Err(failed(
            "the editor ended with an error, so nothing was run\n\
             Try :edit again, or type your code at the prompt."
                .into(),
        )),
        None => Err(failed(format!(
            "cannot start the editor {}\n\
             Set the variable EDITOR to one that you have, such as nano or \"code --wait\".",
            editors.join(" or ")
        ))),
    }
}
