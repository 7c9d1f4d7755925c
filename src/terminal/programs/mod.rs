//! Runs a student's program in another language. It is limited in time and output, but not confined.

mod language;
mod parts;
mod process;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

pub use language::{Language, source_of};

use super::sandbox::Limits;
use crate::base::files;
use crate::base::limits::{MEGABYTE, Stop};
use crate::base::text::shortened;
use crate::classroom::grade::Run;
use process::{Ending, Outcome};

const TIME_TO_COMPILE: Duration = Duration::from_secs(60);
const ROOM_TO_COMPILE: u64 = 256 * MEGABYTE as u64;
/// The name under which a program or a script finds its board.
pub const BOARD_FILE: &str = "assignment-board.txt";
/// What Python, Java and Node say when there is nothing more to read.
const OUT_OF_INPUT: [&str; 4] =
    ["EOFError", "NoSuchElementException", "No line found", "ERR_USE_AFTER_CLOSE"];

pub struct Program<'a> {
    /// Its files, and what the compiler made of them. Each run gets a copy.
    built: TempDir,
    main: PathBuf,
    language: Option<Language>,
    /// The teacher's own command, if it is not `auto`.
    command: Option<&'a str>,
    limits: Limits,
}

fn files_within(folder: &Path) -> Vec<PathBuf> {
    parts::files_within(folder, usize::MAX).0
}

fn not_started(error: io::Error) -> String {
    format!("it could not be started: {}", error.kind())
}

/// The line that says most, without the temporary folder's name.
fn gist(errors: &str, folder: &Path) -> String {
    let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty());
    let names_a_fault = |line: &&str| {
        ["error:", "Error:", "Exception", "undefined reference"].iter().any(|word| line.contains(word))
    };
    let line = lines().find(names_a_fault).or(lines().next_back()).unwrap_or("it gave no reason");
    let place = lines().rfind(|line| line.starts_with("File \"")).and_then(|line| line.split(", ").nth(1));
    let place = place.map(|place| format!(" ({place})")).unwrap_or_default();
    format!(
        "{}{place}",
        shortened(&line.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), ""), 200)
    )
}

fn crash(status: ExitStatus, errors: &str, folder: &Path) -> String {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(rustix::process::Signal::SEGV.as_raw())
    {
        return "it crashed with a segmentation fault; look for an index that is outside its array".into();
    }
    match () {
        () if OUT_OF_INPUT.iter().any(|words| errors.contains(words)) => {
            "it waited for more input, but it is given only the board; take out any questions that it asks"
                .into()
        }
        () if errors.contains("SyntaxError") || errors.contains("IndentationError") => {
            format!("it does not compile: {}", gist(errors, folder))
        }
        () if errors.trim().is_empty() => format!("it ended with a failure ({status})"),
        () => format!("it crashed: {}", gist(errors, folder)),
    }
}

impl<'a> Program<'a> {
    /// The inner error is for the student: why it cannot be run.
    pub fn prepare(
        main: &Path,
        command: Option<&'a str>,
        limits: Limits,
    ) -> Result<Result<Self, String>, Stop> {
        let language = Language::of(main);
        let source_folder = files::folder_of(main);
        let name_for = |name: &Path| match Language::of(name) {
            Some(language) => name.with_file_name(language.name_for(&source_folder.join(name))),
            None => name.to_owned(),
        };
        let copied = tempfile::tempdir().and_then(|built| {
            for name in parts::of(main) {
                let copy = built.path().join(name_for(&name));
                fs::create_dir_all(files::folder_of(&copy))?;
                fs::write(copy, fs::read(source_folder.join(name))?)?;
            }
            Ok(built)
        });
        let program = match copied {
            Ok(built) => Self {
                built,
                main: name_for(main.file_name().unwrap_or_default().as_ref()),
                language,
                command,
                limits,
            },
            Err(error) => return Ok(Err(not_started(error))),
        };
        let folder = program.built.path();
        let compiler = match language
            .filter(|_| command.is_none())
            .map(|language| language.compiler(folder, &files_within(folder)))
        {
            Some(Ok(Some(compiler))) => compiler,
            Some(Err(missing)) => return Ok(Err(missing)),
            _ => return Ok(Ok(program)),
        };
        Ok(match process::run(compiler, folder, "", TIME_TO_COMPILE, ROOM_TO_COMPILE) {
            Ok(Outcome { ending: Ending::Interrupted, .. }) => return Err(Stop::Interrupted),
            Ok(Outcome { ending: Ending::Ended(status), .. }) if status.success() => Ok(program),
            Ok(Outcome { ending: Ending::Ended(_), errors, .. }) => {
                Err(format!("it does not compile: {}", gist(&errors, folder)))
            }
            Ok(_) => Err("it takes too long or too much room to compile".into()),
            Err(error) => Err(not_started(error)),
        })
    }

    fn command_in(&self, folder: &Path) -> Result<Command, String> {
        let Some(text) = self.command else {
            let language = self
                .language
                .ok_or("--run auto does not know its language; give a command in place of auto")?;
            return language.runner(&folder.join(&self.main), self.built.path());
        };
        // The name is the student's own choice, so it goes in a variable and is never part of the command.
        let (shell, option, file) =
            if cfg!(windows) { ("cmd", "/C", "\"%LIFE_FILE%\"") } else { ("sh", "-c", "\"$LIFE_FILE\"") };
        let mut command = Command::new(shell);
        command
            .arg(option)
            .arg(text.replace("{file}", file).replace("{board}", BOARD_FILE))
            .env("LIFE_FILE", Path::new(".").join(&self.main));
        Ok(command)
    }

    /// In a folder of its own, with the board as its input.
    pub fn run(&self, board: &str) -> Result<Run, Stop> {
        let run = self.try_to_run(board).unwrap_or_else(Run::failed);
        crate::base::limits::check().map(|()| run)
    }

    fn try_to_run(&self, board: &str) -> Result<Run, String> {
        let temporary = tempfile::tempdir().map_err(not_started)?;
        let folder = temporary.path();
        // Each file that it is given is made old, so that those which it writes can be told.
        let give = |name: &Path, bytes: &[u8]| -> io::Result<()> {
            fs::create_dir_all(files::folder_of(&folder.join(name)))?;
            let mut file = fs::File::create(folder.join(name))?;
            io::Write::write_all(&mut file, bytes)?;
            file.set_modified(SystemTime::UNIX_EPOCH)
        };
        for name in files_within(self.built.path()).iter().filter(|name| !name.ends_with(language::BINARY)) {
            fs::read(self.built.path().join(name))
                .and_then(|bytes| give(name, &bytes))
                .map_err(not_started)?;
        }
        give(BOARD_FILE.as_ref(), board.as_bytes()).map_err(not_started)?;
        let Limits { time, output, .. } = self.limits;
        let Outcome { ending, printed, errors } =
            process::run(self.command_in(folder)?, folder, board, time, output).map_err(not_started)?;
        let failure = match ending {
            Ending::Ended(status) => (!status.success()).then(|| crash(status, &errors, folder)),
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
        let is_new = |path: &PathBuf| {
            fs::metadata(path)
                .and_then(|facts| facts.modified())
                .is_ok_and(|time| time != SystemTime::UNIX_EPOCH)
        };
        let added_to = |name: PathBuf| {
            let text = files::read_text_up_to(&folder.join(&name), output).ok()?;
            // A program that appends must not be graded on the report that came with it.
            let old = files::read_text_up_to(&self.built.path().join(name), output).unwrap_or_default();
            Some(text.strip_prefix(&old).filter(|added| !added.trim().is_empty()).unwrap_or(&text).to_owned())
        };
        let written = files_within(folder).into_iter().filter(|name| is_new(&folder.join(name)));
        let outputs = [printed].into_iter().chain(written.filter_map(added_to)).collect();
        Ok(Run { outputs, failure })
    }
}
