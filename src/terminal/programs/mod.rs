//! Runs students' programs, each in a temporary folder. A script is in the sandbox. Any other is
//! limited in time and output, but not confined.

mod faults;
mod process;
mod tools;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::sandbox::{self, Job, JobEnd, Limits};
use crate::base::files;
use crate::base::limits::{self, MEGABYTE, Stop};
use crate::classroom::grade::Run;
use crate::classroom::intake::language::Language;
use crate::classroom::intake::project::Project;
use crate::classroom::marking::lab::{self, BOARD_FILE, Lab, Prepared};
use process::{Ending, Outcome};

const TIME_TO_COMPILE: Duration = Duration::from_secs(60);
const ROOM_TO_COMPILE: u64 = 256 * MEGABYTE as u64;

pub struct Computer {
    pub limits: Limits,
    /// What was given to `--run`.
    pub run: Option<String>,
}

struct Program<'a> {
    project: Project,
    /// Its files, and what the compiler made of them. Each run gets a copy.
    built: TempDir,
    /// The teacher's own command, if it is not `auto`.
    command: Option<&'a str>,
    limits: Limits,
}

/// By their paths from `folder`, without links and hidden files.
fn files_within(folder: &Path) -> Vec<PathBuf> {
    let (mut found, mut folders) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(inner) = folders.pop() {
        for entry in fs::read_dir(folder.join(&inner)).into_iter().flatten().flatten() {
            match entry.file_type() {
                _ if entry.file_name().to_string_lossy().starts_with('.') => {}
                Ok(kind) if kind.is_dir() => folders.push(inner.join(entry.file_name())),
                Ok(kind) if kind.is_file() => found.push(inner.join(entry.file_name())),
                _ => {}
            }
        }
    }
    found.sort();
    found
}

/// The file is made old, so that those which a program writes can be told.
fn give(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(files::folder_of(path))?;
    let mut file = fs::File::create(path)?;
    file.write_all(bytes)?;
    file.set_modified(SystemTime::UNIX_EPOCH)
}

fn not_started(error: io::Error) -> String {
    format!("it could not be started: {}", error.kind())
}

impl Lab for Computer {
    fn runs_all_languages(&self) -> bool {
        self.run.is_some()
    }

    fn prepare(&self, project: Project) -> Result<Prepared<'_>, Stop> {
        let copied = tempfile::tempdir().and_then(|built| {
            project.files.iter().try_for_each(|(name, bytes)| give(&built.path().join(name), bytes))?;
            Ok(built)
        });
        let command = self.run.as_deref().filter(|command| *command != "auto");
        let program = match copied {
            Ok(built) => Program { project, built, command, limits: self.limits },
            Err(error) => return Ok(Prepared::CannotRun(not_started(error))),
        };
        if command.is_none() && program.project.language != Language::Rhai {
            let folder = program.built.path();
            let compiler = tools::compiler(&program.project);
            let refusal = match compiler
                .and_then(|compiler| tools::runner(&program.project, folder).map(|_| compiler))
            {
                Ok(compiler) => compiler.map(|compiler| compile(compiler, folder)).transpose()?.flatten(),
                Err(missing) => Some(Prepared::CannotRun(missing)),
            };
            if let Some(refusal) = refusal {
                return Ok(refusal);
            }
        }
        Ok(Prepared::Ready(Box::new(move |board, parameters| {
            let run = program.run(board, parameters).unwrap_or_else(Run::failed);
            limits::check().map(|()| run)
        })))
    }
}

/// Gives nothing if all went well.
fn compile(compiler: Command, folder: &Path) -> Result<Option<Prepared<'static>>, Stop> {
    Ok(Some(match process::run(compiler, folder, "", TIME_TO_COMPILE, ROOM_TO_COMPILE) {
        Ok(Outcome { ending: Ending::Interrupted, .. }) => return Err(Stop::Interrupted),
        Ok(Outcome { ending: Ending::Ended(status), .. }) if status.success() => return Ok(None),
        Ok(Outcome { ending: Ending::Ended(_), errors, .. }) => {
            Prepared::Broken(format!("it does not compile: {}", faults::gist(&errors, folder)))
        }
        Ok(_) => Prepared::Broken("it takes too long or too much room to compile".into()),
        Err(error) => Prepared::CannotRun(not_started(error)),
    }))
}

impl Program<'_> {
    fn command(&self) -> Result<Command, String> {
        let Some(text) = self.command else { return tools::runner(&self.project, self.built.path()) };
        // The name is the student's own choice, so it goes in a variable and is never part of the command.
        let (shell, option, file) =
            if cfg!(windows) { ("cmd", "/C", "\"%LIFE_FILE%\"") } else { ("sh", "-c", "\"$LIFE_FILE\"") };
        let mut command = Command::new(shell);
        command
            .arg(option)
            .arg(text.replace("{file}", file).replace("{board}", BOARD_FILE))
            .env("LIFE_FILE", Path::new(".").join(&self.project.main));
        Ok(command)
    }

    fn run(&self, board: &str, parameters: &[(String, String)]) -> Result<Run, String> {
        let temporary = tempfile::tempdir().map_err(not_started)?;
        let (folder, built) = (temporary.path(), self.built.path());
        for name in files_within(built).iter().filter(|name| !name.ends_with(tools::BINARY)) {
            fs::read(built.join(name))
                .and_then(|bytes| give(&folder.join(name), &bytes))
                .map_err(not_started)?;
        }
        give(&folder.join(BOARD_FILE), board.as_bytes()).map_err(not_started)?;
        let mut run = match self.project.language {
            Language::Rhai => self.run_script(folder, parameters),
            _ => self.run_command(folder, board)?,
        };
        let is_new = |name: &PathBuf| {
            let time = fs::metadata(folder.join(name)).and_then(|facts| facts.modified());
            time.is_ok_and(|time| time != SystemTime::UNIX_EPOCH)
        };
        let written = |name: PathBuf| {
            let bytes = files::read(&folder.join(&name), self.limits.output).ok()?;
            lab::added_to(&self.project, &name, &bytes)
        };
        run.outputs.extend(files_within(folder).into_iter().filter(is_new).filter_map(written));
        Ok(run)
    }

    fn run_command(&self, folder: &Path, board: &str) -> Result<Run, String> {
        let Limits { time, output, .. } = self.limits;
        let Outcome { ending, printed, errors } =
            process::run(self.command()?, folder, board, time, output).map_err(not_started)?;
        let failure = match ending {
            Ending::Ended(status) => {
                (!status.success()).then(|| faults::crash(status, &printed, &errors, folder))
            }
            Ending::TooSlow => Some(format!(
                "it was still running after {} s (--time-limit); look for a loop that never ends",
                time.as_secs_f64()
            )),
            Ending::TooMuchOutput => Some(format!(
                "it printed or wrote more than {} KB (--output-limit); look for a loop that never ends, or a question that it keeps asking",
                output / 1024
            )),
            Ending::Interrupted => None,
        };
        Ok(Run { outputs: vec![printed], failure })
    }

    fn run_script(&self, folder: &Path, parameters: &[(String, String)]) -> Run {
        let mut printed = Vec::new();
        let job = Job { script: &self.project.main, folder, parameters, limits: self.limits };
        let failure = match sandbox::run(&job, |bytes| printed.extend(bytes)) {
            JobEnd::Interrupted | JobEnd::Finished { status: 0, .. } => None,
            JobEnd::Stopped(reason) => Some(reason),
            JobEnd::Finished { error: Some(error), .. } => Some(lab::script_failure(&error)),
            JobEnd::Finished { status, .. } => Some(lab::script_status(status)),
        };
        Run { outputs: vec![String::from_utf8_lossy(&printed).into_owned()], failure }
    }
}
