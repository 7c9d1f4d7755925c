//! From what was handed in to a grade: finding the files, and running those that are scripts or programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::files;
use crate::base::limits::{MEGABYTE, Stop};
use crate::base::text::cause;
use crate::classroom::grade::{Assignment, Grade, Run, document};
use crate::terminal::programs::{self, BOARD_FILE, Language, Program};
use crate::terminal::sandbox::{self, Job, JobEnd, Limits};

const LARGEST_REPORT: u64 = 16 * MEGABYTE as u64;
/// Unless it is run, its starting array would be graded as an unfinished report.
const SOURCE_CODE: [&str; 18] = [
    "c", "cc", "cpp", "cxx", "cs", "java", "py", "js", "mjs", "cjs", "ts", "rs", "go", "rb", "kt", "swift",
    "lua", "pl",
];
/// These are never a program by themselves.
const PARTS: [&str; 4] = ["h", "hh", "hpp", "class"];

#[derive(Default)]
pub struct Submissions {
    pub takes_programs: bool,
    pub files: Vec<PathBuf>,
    pub source_files: u64,
    /// Of the given folders and those directly in them, the ones with no report. Each may be a student.
    pub bare_folders: Vec<PathBuf>,
}

pub fn is_source_code(path: &Path) -> bool {
    SOURCE_CODE.iter().chain(&PARTS).any(|ending| *ending == files::extension(path)) && path.is_file()
}

impl Submissions {
    /// A file that is named is always taken. In a folder, hidden files are not, and source code only
    /// if it is a program that is to be run.
    pub fn add(&mut self, path: &Path) {
        self.add_from(path, 0);
    }

    fn add_from(&mut self, path: &Path, depth: usize) {
        let found_before = self.files.len();
        let Ok(entries) = fs::read_dir(path) else { return self.files.push(path.into()) };
        let mut entries: Vec<fs::DirEntry> = entries.flatten().collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        let sources = entries
            .iter()
            .map(fs::DirEntry::path)
            .filter(|path| self.takes_programs && Language::of(path).is_some() && path.is_file());
        let beside: Vec<(PathBuf, String)> =
            sources.map(|path| (path.clone(), programs::source_of(&path))).collect();
        let is_part = |path: &Path| {
            PARTS.contains(&files::extension(path).as_str())
                || Language::of(path).is_some_and(|language| language.is_part(path, &beside))
        };
        for entry in entries {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            // A link to a folder could lead round in a circle.
            let is_linked_folder = entry.file_type().is_ok_and(|kind| kind.is_symlink()) && path.is_dir();
            match () {
                () if name.starts_with('.')
                    || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_str())
                    || is_linked_folder => {}
                () if is_source_code(&path) && !self.takes_programs => self.source_files += 1,
                () if is_source_code(&path) && is_part(&path) => {}
                () => self.add_from(&path, depth + 1),
            }
        }
        if depth <= 1 && self.files.len() == found_before {
            self.bare_folders.push(path.into());
        }
    }
}

/// How to run a submission that is a script or a program.
pub struct Runner {
    pub limits: Limits,
    pub parameters: Vec<(String, String)>,
    /// A script is told of the board only if it is not the classic one.
    pub is_classic: bool,
    /// What was given to `--run`.
    pub command: Option<String>,
    pub hidden: Arc<[Assignment]>,
}

/// Gives too the board that the grade is for, which may be a hidden one.
pub fn grade<'a>(
    path: &Path,
    assignment: &'a Assignment,
    runner: &'a Runner,
) -> Result<(Grade, &'a Assignment), Stop> {
    crate::base::limits::check()?;
    let unreadable = |why: String| Ok((Grade::unreadable(why), assignment));
    // Opening a named pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return unreadable("it is not an ordinary file".into());
    }
    if is_source_code(path) {
        let Some(command) = &runner.command else {
            return unreadable(
                "it is source code; run it and save what it prints, or give --run auto".into(),
            );
        };
        return match Program::prepare(
            path,
            Some(command.as_str()).filter(|command| *command != "auto"),
            runner.limits,
        )? {
            Ok(program) => {
                Grade::of_program(assignment, &runner.hidden, |board| program.run(&board.start_as_text()))
            }
            Err(why) => unreadable(why),
        };
    }
    if files::extension(path) == "rhai" && path.is_file() {
        let is_given = |board: &Assignment| !runner.is_classic || !std::ptr::eq(board, assignment);
        return Grade::of_program(assignment, &runner.hidden, |board| {
            run_script(path, is_given(board).then_some(board), runner)
        });
    }
    let report = files::read_text_up_to(path, LARGEST_REPORT).map_err(cause);
    match report.and_then(|text| Ok(document::text_of(text, &files::extension(path))?)) {
        Ok(report) => Ok((Grade::of(&report, assignment), assignment)),
        Err(why) => unreadable(why),
    }
}

fn run_script(path: &Path, board: Option<&Assignment>, runner: &Runner) -> Result<Run, Stop> {
    let Ok((folder, script)) =
        tempfile::tempdir().and_then(|folder| Ok((folder, std::path::absolute(path)?)))
    else {
        return Ok(Run::failed("no temporary folder could be made to run it in"));
    };
    let mut parameters = runner.parameters.clone();
    if let Some(board) = board {
        if let Err(error) = files::write(&folder.path().join(BOARD_FILE), board.start_as_text()) {
            return Ok(Run::failed(cause(error)));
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
    Ok(Run { outputs: [printed].into_iter().chain(reports).collect(), failure })
}
