//! Writing a longer input in the user's own editor.

use std::process::Command;

use crate::base::files;
use crate::script::Diagnostic;

/// The editor that the user has asked for, if any.
pub fn chosen() -> Option<String> {
    ["VISUAL", "EDITOR"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|editor| !editor.trim().is_empty()))
}

/// Opens `start` in the editor, and gives back what was saved.
pub fn edit(editor: &str, start: &str) -> Result<String, Box<Diagnostic>> {
    let failed = |cause: String| Box::new(Diagnostic::error(cause));
    let folder = tempfile::tempdir().map_err(|error| {
        failed(format!("cannot make a file to edit: {}\nType your code at the prompt instead.", error.kind()))
    })?;
    let path = folder.path().join("answer.rhai");
    files::write(&path, format!("{}\n", start.trim_end())).map_err(|error| failed(error.to_string()))?;
    // The variable may hold options, as in "code --wait", or be a path with spaces in it.
    let words = shlex::split(&if cfg!(windows) { editor.replace('\\', "/") } else { editor.to_owned() })
        .filter(|_| !std::path::Path::new(editor).is_file())
        .unwrap_or_else(|| vec![editor.to_owned()]);
    // Windows looks only for an .exe by itself, and VS Code's command is code.cmd.
    let endings: &[&str] = if cfg!(windows) { &["", ".cmd", ".bat"] } else { &[""] };
    let status = words.split_first().and_then(|(program, options)| {
        endings.iter().find_map(|ending| {
            Command::new(format!("{program}{ending}")).args(options).arg(&path).status().ok()
        })
    });
    crate::base::limits::take_interrupt();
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
            "cannot start the editor {editor}\n\
             Set the variable EDITOR to one that you have, such as nano or \"code --wait\". With none set, \
             :edit works at the prompt itself."
        ))),
    }
}
