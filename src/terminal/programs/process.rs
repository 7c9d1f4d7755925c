//! Runs one command within limits on its time and output, and then ends whatever it has started.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::base::limits;

/// Every process of a run inherits this variable, with the run's folder as its value.
const MARK: &str = "LIFE_RUN";
const LOOK_EVERY: Duration = Duration::from_millis(4);
/// A file takes up a block of the disk, however little is in it.
const SMALLEST_FILE: u64 = 4096;

pub enum Ending {
    Ended(ExitStatus),
    TooSlow,
    TooMuchOutput,
    Interrupted,
}

pub struct Outcome {
    pub ending: Ending,
    pub printed: String,
    pub errors: String,
}

/// Ends a run's processes, however the work ends.
struct Family<'a> {
    child: Child,
    folder: &'a Path,
}

impl Drop for Family<'_> {
    #[cfg(unix)]
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process, kill_process_group};
        _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        _ = self.child.wait();
        // One that has left the group can still be found by its environment, where there is a /proc.
        let mark = [MARK.as_bytes(), b"=", self.folder.as_os_str().as_encoded_bytes()].concat();
        for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
            if let Some(id) =
                entry.file_name().to_str().and_then(|name| name.parse().ok()).and_then(Pid::from_raw)
                && fs::read(entry.path().join("environ"))
                    .is_ok_and(|all| all.split(|&byte| byte == 0).any(|one| one == mark))
            {
                _ = kill_process(id, Signal::KILL);
            }
        }
    }

    #[cfg(not(unix))]
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.child.id().to_string()])
                .current_dir(self.folder)
                .output();
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn size_of_folder(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(facts) if facts.is_dir() => SMALLEST_FILE + size_of_folder(&entry.path()),
        facts => facts.map_or(0, |facts| facts.len().max(SMALLEST_FILE)),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(size).sum()
}

/// It works in `folder`, and may add `output` bytes to that, and print as many.
pub fn run(
    mut command: Command,
    folder: &Path,
    input: &str,
    time: Duration,
    output: u64,
) -> io::Result<Outcome> {
    // Files and not pipes, which a process left in the background would hold open.
    let streams = tempfile::tempdir()?;
    let [stdin, stdout, stderr] = ["in", "out", "errors"].map(|name| streams.path().join(name));
    fs::write(&stdin, input)?;
    command.stdin(File::open(&stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let (started, room) = (Instant::now(), size_of_folder(folder).saturating_add(output));
    let mut family = Family { child: command.current_dir(folder).env(MARK, folder).spawn()?, folder };
    let is_too_much = || {
        [&stdout, &stderr].iter().any(|path| fs::metadata(path).is_ok_and(|facts| facts.len() > output))
            || size_of_folder(folder) > room
    };
    let ending = loop {
        match family.child.try_wait()? {
            _ if limits::is_interrupted() => break Ending::Interrupted,
            _ if is_too_much() => break Ending::TooMuchOutput,
            Some(status) => break Ending::Ended(status),
            None if started.elapsed() > time => break Ending::TooSlow,
            None => std::thread::sleep(LOOK_EVERY),
        }
    };
    drop(family);
    let text = |path: &Path| -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(path)?.take(output).read_to_end(&mut bytes)?;
        Ok(crate::base::text::decode(bytes.clone(), 0)
            .unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into_owned()))
    };
    Ok(Outcome { ending, printed: text(&stdout)?, errors: text(&stderr)? })
}
