//! Runs the binary in a folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

pub const LIFE: &str = env!("CARGO_BIN_EXE_life");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder of the project that has this extension, in order.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let (mut found, mut folders) = (Vec::new(), vec![project(folder)]);
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                found.push(path);
            }
        }
    }
    assert!(!found.is_empty());
    found.sort();
    found
}

/// For a test that would otherwise keep the others waiting at the end, or that mostly waits.
pub fn side_by_side<T: Sync>(threads: usize, items: &[T], check: impl Fn(&T) + Sync) {
    let queue = Mutex::new(items.iter());
    let take = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| std::iter::from_fn(take).for_each(&check));
        }
    });
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The output of a run that must succeed with no error or warning.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(
            self.status == 0 && !self.err.contains("error") && !self.err.contains("warning"),
            "{}\n{}",
            self.out,
            self.err
        );
        self.out
    }

    #[track_caller]
    pub fn fails_with(self, message: &str) -> Self {
        let unwrapped = self.err.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            self.status == 1 && unwrapped.contains(message),
            "status {}\n{}\n{}",
            self.status,
            self.out,
            self.err
        );
        self
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("{part:?} is missing, or out of order, in:\n{text}")
        };
        rest = after;
    }
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("life tëst ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = std::fs::read_dir(self.path(""))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("LIFE_HOME", self.path("home"))
            .env("TERM", "xterm-256color")
            .env("LC_ALL", "C.UTF-8");
        for name in ["CI", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM", "VISUAL", "EDITOR"] {
            command.env_remove(name);
        }
        command
    }

    pub fn life(&self, arguments: &[&str]) -> Ran {
        self.piped(arguments, "")
    }

    pub fn eval(&self, code: &str) -> Ran {
        self.life(&["eval", code])
    }

    pub fn piped(&self, arguments: &[&str], input: &str) -> Ran {
        run(self.command(LIFE).args(arguments), input)
    }
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}
