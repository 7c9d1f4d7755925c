//! Runs somebody else's script in a child process, where it can be stopped whatever it does.
//!
//! Rhai's own limits are not enough: native code can hang or overflow the stack. So the child
//! confines its files and memory, and the parent watches the clock and the output.

use super::system::confinement;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use crate::base::files;
use crate::base::limits::{self, MEGABYTE};

/// The hidden option of `life run` that makes it the child. Its value is the output limit in bytes.
pub const CHILD_OPTION: &str = "sandbox-child";
pub const DEFAULT_MEMORY: usize = 256 * MEGABYTE;
/// Parts the child's error from what it wrote before. No message has it, since none has a control code.
const ERROR_MARK: char = '\u{1e}';
const MOST_ERROR_BYTES: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: usize,
    /// For what is printed, and again for all the files written.
    pub output: u64,
}

pub struct Job<'a> {
    pub script: &'a Path,
    /// The only folder that the script can touch.
    pub folder: &'a Path,
    pub parameters: &'a [(String, String)],
    pub limits: Limits,
}

pub enum JobEnd {
    /// With its error in one line, if it had one, and whatever else it wrote to stderr.
    Finished {
        status: u8,
        error: Option<String>,
        remarks: String,
    },
    /// The reason, in one line.
    Stopped(String),
    Interrupted,
}

/// Kills the child however the parent's work ends.
struct Reaper(Child);

impl Drop for Reaper {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// `print` is given each piece of the script's output as it comes.
pub fn run(job: &Job, mut print: impl FnMut(&[u8])) -> JobEnd {
    let mut child = match start(job) {
        Ok(child) => Reaper(child),
        Err(error) => return JobEnd::Stopped(format!("the sandbox could not be started: {}", error.kind())),
    };
    let (sender, pieces) = sync_channel(16);
    let (stdout, stderr) = (child.0.stdout.take(), child.0.stderr.take());
    std::thread::spawn(move || stdout.map(|stdout| forward(stdout, &sender)));
    let errors = std::thread::spawn(move || stderr.map(keep_start).unwrap_or_default());
    let (started, mut printed) = (Instant::now(), 0);
    loop {
        match pieces.recv_timeout(Duration::from_millis(20)) {
            _ if limits::is_interrupted() => return JobEnd::Interrupted,
            _ if started.elapsed() > job.limits.time => {
                return JobEnd::Stopped(format!(
                    "the script ran for longer than the limit of {} s (--time-limit)",
                    job.limits.time.as_secs_f64()
                ));
            }
            Ok(piece) if printed + piece.len() as u64 > job.limits.output => {
                return JobEnd::Stopped(format!(
                    "the script printed more than the limit of {} KB (--output-limit)",
                    job.limits.output / 1024
                ));
            }
            Ok(piece) => {
                printed += piece.len() as u64;
                print(&piece);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    // `wait` would close stdin, which the child takes as the order to die.
    let _lifeline = child.0.stdin.take();
    let (status, errors) =
        (child.0.wait().ok().and_then(|status| status.code()), errors.join().unwrap_or_default());
    match status.and_then(|status| u8::try_from(status).ok()) {
        _ if errors.contains("memory allocation of") => JobEnd::Stopped(format!(
            "the script needed more than the limit of {} MB of memory (--memory)",
            job.limits.memory / MEGABYTE
        )),
        Some(status) => match errors.split_once(ERROR_MARK) {
            Some((remarks, error)) => JobEnd::Finished {
                status,
                error: Some(error.trim_end().to_owned()),
                remarks: remarks.to_owned(),
            },
            None => JobEnd::Finished { status, error: None, remarks: errors },
        },
        None if errors.contains("overflowed its stack") => {
            JobEnd::Stopped("the script made a value that is nested too deeply".into())
        }
        None => JobEnd::Stopped("the script crashed, or was killed".into()),
    }
}

fn start(job: &Job) -> std::io::Result<Child> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .arg("run")
        .arg(format!("--{CHILD_OPTION}={}", job.limits.output))
        .arg(format!("--memory={}", job.limits.memory / MEGABYTE));
    command
        .args(job.parameters.iter().map(|(name, value)| format!("--set={name}={value}")))
        .args(["--color=never", "--"])
        .arg(job.script);
    command
        .current_dir(job.folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
}

fn forward(mut stream: impl Read, sender: &SyncSender<Vec<u8>>) {
    let mut buffer = [0; 1 << 14];
    while stream
        .read(&mut buffer)
        .is_ok_and(|count| count > 0 && sender.send(buffer[..count].to_vec()).is_ok())
    {}
}

fn keep_start(mut stream: impl Read) -> String {
    let mut start = Vec::new();
    _ = stream.by_ref().take(MOST_ERROR_BYTES).read_to_end(&mut start);
    _ = std::io::copy(&mut stream, &mut std::io::sink());
    String::from_utf8_lossy(&start).into_owned()
}

/// How the child tells its parent why it is ending.
pub fn hand_back(error: &str) {
    _ = writeln!(std::io::stderr(), "{ERROR_MARK}{error}");
}

/// What the child does once it has read its script, and before it runs it.
pub fn confine_this_process(output_limit: u64) -> Result<(), files::FileError> {
    limits::enforce_memory_budget();
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    }
    // The pipe closes when the parent dies, even by a kill that lets it clean nothing up.
    std::thread::spawn(|| {
        _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
        std::process::exit(1);
    });
    confinement::confine(Path::new("."), output_limit)
}
