//! Writes a teacher's files, and says so. Only what an earlier run wrote is replaced without a copy.

use std::path::{Path, PathBuf};

use crate::base::files;
use crate::base::text::counted;
use crate::classroom::notebook::export;
use crate::script::{Diagnostic, Failure};
use crate::terminal::streams;

fn write_quietly(
    path: &Path,
    bytes: &[u8],
    is_replaceable: impl Fn(Option<&str>) -> bool,
) -> Result<(), Failure> {
    let kept = files::write_keeping(path, bytes, is_replaceable).map_err(Diagnostic::error)?;
    kept.inspect(|kept| streams::remark(&kept.to_string()));
    Ok(())
}

/// What is there is first kept under another name, unless it `is_replaceable`.
pub fn write(path: &Path, bytes: &[u8], is_replaceable: fn(Option<&str>) -> bool) -> Result<(), Failure> {
    write_quietly(path, bytes, is_replaceable)?;
    streams::remark(&format!("Wrote {}.", files::shown(path)));
    Ok(())
}

pub fn fill_folder(
    folder: &Path,
    files: impl Iterator<Item = Result<(String, String), Failure>>,
) -> Result<(), Failure> {
    files::make_folder(folder).map_err(Diagnostic::error)?;
    let mut count = 0;
    for file in files {
        let (name, text) = file?;
        // A handout and a page of feedback have one name, but not one title.
        let title = text.lines().find(|line| line.contains("<title>")).unwrap_or_default();
        let is_earlier =
            |old: Option<&str>| export::is_replaceable(old) && old.is_some_and(|old| old.contains(title));
        write_quietly(&folder.join(name), text.as_bytes(), is_earlier)?;
        count += 1;
    }
    streams::remark(&format!("Wrote {} in {}.", counted(count, "file"), files::shown(folder)));
    Ok(())
}

/// Before any work is done, refuses an `option` whose file is one of `inputs`, or has no folder to go in.
pub fn check_output<'a>(
    option: &str,
    output: &Path,
    mut inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let (name, folder) = (files::shown(output), files::folder_of(output));
    let why = match () {
        () if output.is_dir() => {
            format!("{option} needs the name of a file, but {name} is a folder\nGive it a name of its own.")
        }
        () if !folder.is_dir() => format!(
            "cannot write {name}: there is no folder {}\nCheck the spelling, or make the folder first.",
            files::shown(folder)
        ),
        () if output.is_file() && inputs.any(|input| files::is_same_file(input, output)) => {
            format!(
                "{option} would replace {name}, which is one of the files to be read\nGive it a name of its own."
            )
        }
        () => return Ok(()),
    };
    Err(Diagnostic::error(why).into())
}
