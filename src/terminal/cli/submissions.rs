//! From what was handed in to a grade: finding the files, and running those that are scripts.

use std::fs;
use std::path::{Path, PathBuf};

use crate::base::files;
use crate::base::limits::{MEGABYTE, Stop};
use crate::base::text::cause;
use crate::classroom::grade::{Assignment, Grade};
use crate::terminal::sandbox::{self, Job, JobEnd, Limits};

const LARGEST_REPORT: u64 = 16 * MEGABYTE as u64;
/// The name under which a script finds the board that was set.
const BOARD_FILE: &str = "assignment-board.txt";
/// Programs that `life` cannot run. Their starting array would be graded as an unfinished report.
const SOURCE_CODE: [&str; 12] = ["c", "cc", "cpp", "h", "cs", "java", "class", "py", "js", "ts", "rs", "go"];

#[derive(Default)]
pub struct Submissions {
    pub files: Vec<PathBuf>,
    pub source_files: u64,
    /// Of the given folders and those directly in them, the ones with no report. Each may be a student.
    pub bare_folders: Vec<PathBuf>,
}

fn is_source_code(path: &Path) -> bool {
    SOURCE_CODE.contains(&files::extension(path).as_str()) && path.is_file()
}

impl Submissions {
    /// A file that is named is always taken. In a folder, hidden files and source code are not.
    pub fn add(&mut self, path: &Path) {
        self.add_from(path, 0);
    }

    fn add_from(&mut self, path: &Path, depth: usize) {
        let found_before = self.files.len();
        let Ok(entries) = fs::read_dir(path) else { return self.files.push(path.into()) };
        let mut entries: Vec<fs::DirEntry> = entries.flatten().collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            // A link to a folder could lead round in a circle.
            let is_linked_folder = entry.file_type().is_ok_and(|kind| kind.is_symlink()) && path.is_dir();
            match () {
                () if name.starts_with('.')
                    || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_str())
                    || is_linked_folder => {}
                () if is_source_code(&path) => self.source_files += 1,
                () => self.add_from(&path, depth + 1),
            }
        }
        if depth <= 1 && self.files.len() == found_before {
            self.bare_folders.push(path.into());
        }
    }
}

/// How to run a submission that is a script.
pub struct Runner {
    pub limits: Limits,
    pub parameters: Vec<(String, String)>,
    /// The board that was set, as a table, if it is not the classic one.
    pub board: Option<String>,
}

pub fn grade(path: &Path, assignment: &Assignment, runner: &Runner) -> Result<Grade, Stop> {
    crate::base::limits::check()?;
    // Opening a named pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Ok(Grade::unreadable("it is not an ordinary file".into()));
    }
    if is_source_code(path) {
        return Ok(Grade::unreadable("it is source code; run it, and save what it prints".into()));
    }
    if files::extension(path) == "rhai" && path.is_file() {
        return grade_script(path, assignment, runner);
    }
    Ok(files::read_text_up_to(path, LARGEST_REPORT)
        .map_or_else(|error| Grade::unreadable(cause(error)), |report| Grade::of(&report, assignment)))
}

fn grade_script(path: &Path, assignment: &Assignment, runner: &Runner) -> Result<Grade, Stop> {
    let Ok((folder, script)) =
        tempfile::tempdir().and_then(|folder| Ok((folder, std::path::absolute(path)?)))
    else {
        return Ok(Grade::unreadable("no temporary folder could be made to run it in".into()));
    };
    let mut parameters = runner.parameters.clone();
    if let Some(board) = &runner.board {
        if let Err(error) = files::write(&folder.path().join(BOARD_FILE), board) {
            return Ok(Grade::unreadable(cause(error)));
        }
        parameters.push(("board".into(), BOARD_FILE.into()));
    }
    let mut printed = Vec::new();
    let failure = match sandbox::run(
        &Job { script: &script, folder: folder.path(), parameters: &parameters, limits: runner.limits },
        |bytes| printed.extend(bytes),
    ) {
        JobEnd::Interrupted => return Err(Stop::Interrupted),
        JobEnd::Stopped(reason) => Some(reason),
        JobEnd::Finished { status: 0, .. } => None,
        JobEnd::Finished { error: Some(error), .. } => {
            Some(format!("the script failed: {}", error.replace(&*script.to_string_lossy(), "the script")))
        }
        JobEnd::Finished { status, .. } => Some(format!("the script ended with status {status}")),
    };
    let mut written = Submissions::default();
    written.add(folder.path());
    let reports = written
        .files
        .iter()
        .filter(|file| !file.ends_with(BOARD_FILE))
        .filter_map(|file| files::read_text_up_to(file, LARGEST_REPORT).ok());
    let printed = String::from_utf8_lossy(&printed).into_owned();
    Ok(Grade::of_program([printed].into_iter().chain(reports), failure, assignment))
}
