//! The `scripts/` and `lessons/` folders, built into the binary.

use std::path::{Component, Path};

use include_dir::{Dir, include_dir};

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");

pub struct File {
    /// Such as "scripts/tour.rhai".
    pub path: String,
    pub text: &'static str,
}

fn files_in(name: &str, folder: &'static Dir) -> Vec<File> {
    let file = |file: &'static include_dir::File| {
        Some(File { path: format!("{name}/{}", file.path().display()), text: file.contents_utf8()? })
    };
    let mut files: Vec<File> = folder.files().filter_map(file).collect();
    files.sort_by(|a, b| a.path.cmp(&b.path));
    files
}

/// In the order of the course.
pub fn lessons() -> Vec<File> {
    files_in("lessons", &LESSONS)
}

pub fn all() -> Vec<File> {
    files_in("scripts", &SCRIPTS).into_iter().chain(lessons()).collect()
}

/// The built-in file that stands in for a path, if there is no real file there.
pub fn instead_of(path: &Path) -> Option<File> {
    let parts: Vec<_> = path
        .components()
        .filter(|part| *part != Component::CurDir)
        .map(|part| part.as_os_str().to_string_lossy())
        .collect();
    let wanted = parts.join("/").replace('\\', "/");
    all().into_iter().find(|file| file.path == wanted).filter(|_| !super::files::exists(path))
}
