//! `life init`.

use std::path::Path;

use crate::base::builtin;
use crate::base::files;
use crate::base::text::counted;
use crate::script::{Diagnostic, Failure};
use crate::terminal::streams;

/// A file that is already there is left alone, since it may have been edited.
pub fn init(folder: &Path) -> Result<(), Failure> {
    let (present, missing): (Vec<_>, Vec<_>) =
        builtin::all().into_iter().partition(|file| folder.join(&file.path).exists());
    for file in &missing {
        let path = folder.join(&file.path);
        files::make_folder(files::folder_of(&path))
            .and_then(|()| files::write(&path, file.text))
            .map_err(Diagnostic::error)?;
    }
    let kept = if present.is_empty() {
        String::new()
    } else {
        format!(" {} already there, and left alone.", counted(present.len() as u64, "file"))
    };
    streams::say(&format!(
        "Copied {} into {} and {}.{kept}\nTo start an experiment of your own, edit and run {}",
        counted(missing.len() as u64, "file"),
        files::shown(&folder.join("scripts")),
        files::shown(&folder.join("lessons")),
        files::shown(&folder.join("scripts").join("experiment.rhai")),
    ));
    Ok(())
}
