//! How a face runs students' programs.

use std::path::Path;
use std::time::Duration;

use crate::base::limits::Stop;
use crate::base::text;
use crate::classroom::grade::Run;
use crate::classroom::intake::project::Project;

/// The name under which a program or a script finds its board.
pub const BOARD_FILE: &str = "assignment-board.txt";

pub const USUAL_TIME: Duration = Duration::from_secs(10);
/// In bytes.
pub const USUAL_OUTPUT: u64 = 1 << 20;

/// Runs it afresh, given the board as text and a script's parameters.
pub type Runner<'a> = Box<dyn Fn(&str, &[(String, String)]) -> Result<Run, Stop> + 'a>;

pub enum Prepared<'a> {
    Ready(Runner<'a>),
    /// By a fault of its own, which the text names for the student.
    Broken(String),
    /// Through no fault of the student's.
    CannotRun(String),
}

pub trait Lab: Sync {
    /// Rhai is always run, and other languages only if this is so.
    fn runs_all_languages(&self) -> bool;
    fn prepare(&self, project: Project) -> Result<Prepared<'_>, Stop>;
}

/// The text of a file that a program has written. One that appends must not be graded on the report
/// that came with it.
pub fn added_to(project: &Project, name: &Path, bytes: &[u8]) -> Option<String> {
    let old = project.files.get(name).map_or(&[][..], Vec::as_slice);
    let added = bytes.strip_prefix(old).filter(|added| !added.trim_ascii().is_empty());
    text::decode(added.unwrap_or(bytes).to_vec(), 0).ok()
}

pub fn script_failure(error: &str) -> String {
    format!("the script failed: {error}")
}

pub fn script_status(status: u8) -> String {
    format!("the script ended with status {status}")
}
