//! `life run --sandbox`: the parent's side, and the child's.

use std::path::Path;
use std::rc::Rc;

use super::options::Run;
use super::run;
use crate::base::limits::Stop;
use crate::base::text::harmless;
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::terminal::console::Terminal;
use crate::terminal::sandbox::{self, Job, JobEnd};
use crate::terminal::streams;

pub fn as_parent(options: &Run, memory: Option<usize>) -> Result<(), Failure> {
    let job = Job {
        script: &options.file,
        folder: Path::new("."),
        parameters: &options.parameters.set,
        limits: options.limits.limits(memory),
    };
    // A piece may end in the middle of a character, so only whole lines are passed on.
    let mut waiting: Vec<u8> = Vec::new();
    let ending = sandbox::run(&job, |bytes| {
        waiting.extend(bytes);
        if let Some(end) = bytes.iter().rposition(|&byte| byte == b'\n') {
            let lines: Vec<u8> = waiting.drain(..waiting.len() - (bytes.len() - end - 1)).collect();
            streams::write_raw(&harmless(&String::from_utf8_lossy(&lines)));
        }
    });
    match ending {
        JobEnd::Finished { status, error, remarks } => {
            let error = error.map(|error| format!("error: {error}"));
            remarks.lines().chain(error.as_deref()).for_each(|line| streams::complain(&harmless(line)));
            Err(Failure::Exit(status))
        }
        JobEnd::Stopped(reason) => {
            streams::complain(&format!("error: {}", Diagnostic::error(reason).summary()));
            Err(Failure::Exit(1))
        }
        JobEnd::Interrupted => Err(Failure::Interrupted),
    }
}

pub fn as_child(options: &Run, output_limit: u64) -> Result<(), Failure> {
    let result = run::open(&options.file).and_then(|notebook| {
        sandbox::confine_this_process(output_limit).map_err(Diagnostic::error)?;
        run::run_notebook(&notebook, Rc::new(Guarded), options.parameters.set.clone(), None)
    });
    result.map_err(
        |failure| if let Failure::Error(diagnostic) = &failure { in_one_line(diagnostic) } else { failure },
    )
}

/// Reports an error as a line that can go in a list of many scripts' results.
fn in_one_line(diagnostic: &Diagnostic) -> Failure {
    sandbox::hand_back(&diagnostic.summary());
    Failure::Exit(1)
}

/// Outside the sandbox a control code is merely made visible. Here it ends the script.
struct Guarded;

impl Console for Guarded {
    fn show(&self, output: Output) -> Result<(), Stop> {
        match output {
            Output::Text(text) if text.contains(['\x1b', '\u{9b}']) => {
                in_one_line(&Diagnostic::error("the script tried to send control codes to the terminal"));
                std::process::exit(1);
            }
            Output::Diagnostic(warning) => streams::complain(&format!("warning: {}", warning.summary())),
            other => Terminal.show(other)?,
        }
        Ok(())
    }
}
