//! `life run` and `life eval`.

use crate::terminal::streams;
use std::path::Path;
use std::rc::Rc;

use super::options::Run;
use crate::base::files;
use crate::classroom::lesson::present::{Edition, present};
use crate::classroom::lesson::{self, Lesson};
use crate::classroom::notebook::Notebook;
use crate::classroom::notebook::runner::Runner;
use crate::script::{Console, Diagnostic, Failure, Session, Source};
use crate::terminal::console::Terminal;

pub fn eval(code: &str, parameters: Vec<(String, String)>) -> Result<(), Failure> {
    let mut session = Session::new(Rc::new(Terminal));
    let result = with_parameters(&mut session, parameters, |session| {
        let value = session.run(&Source::new("code", if code.trim() == "help" { "help()" } else { code }))?;
        session.echo(value)
    });
    session.end_with_program();
    result
}

/// Gives the session its parameters, and warns at the end of any that were not read.
fn with_parameters(
    session: &mut Session,
    parameters: Vec<(String, String)>,
    work: impl FnOnce(&mut Session) -> Result<(), Failure>,
) -> Result<(), Failure> {
    session.set_parameters(parameters);
    let result = work(session);
    if matches!(result, Ok(()) | Err(Failure::Exit(0))) {
        session.warn_of_unread_parameters();
    }
    result
}

pub fn run(options: &Run) -> Result<(), Failure> {
    if options.watch && !options.file.is_file() {
        open(&options.file)?;
        let name = files::shown(&options.file);
        return Err(Diagnostic::error(format!(
            "{name} is built in, so it cannot change\nCopy it here first with: life init ."
        ))
        .into());
    }
    let parameters = options.parameters.set.clone();
    if !options.watch {
        return run_notebook(&open(&options.file)?, Rc::new(Terminal), parameters, None);
    }
    let runner = Runner::new(Rc::new(Terminal));
    runner.session.set_parameters(parameters.clone());
    super::rerun::on_every_save(&options.file, runner, |runner| {
        let notebook = open(&options.file).inspect_err(|_| runner.run_instead(|| ()))?;
        if notebook.has_markers && !lesson::is_lesson(&notebook) {
            return runner.refresh(&notebook).inspect(|()| runner.session.warn_of_unread_parameters());
        }
        runner.run_instead(|| run_notebook(&notebook, Rc::new(Terminal), parameters.clone(), None))
    })
}

pub fn open(path: &Path) -> Result<Notebook, Failure> {
    let notebook = Notebook::open(path, |remark| streams::remark(&remark)).map_err(|error| {
        let with_extension = path.with_extension("rhai");
        let candidates = [with_extension.clone(), Path::new("scripts").join(with_extension)];
        match candidates.iter().find_map(|candidate| crate::base::builtin::instead_of(candidate)) {
            Some(file) => {
                Diagnostic::error(error).advise(format!("There is a built-in script: life run {}", file.path))
            }
            None => Diagnostic::error(error),
        }
    })?;
    if crate::world::format::is_named_as_pattern(path) {
        let name = files::shown(path);
        return Err(Diagnostic::error(format!(
            "{name} is a pattern, not a script\nSee it run with: life watch {name}"
        ))
        .into());
    }
    Ok(notebook)
}

/// `for_page` shows the code too, and says how a lesson is to appear.
pub fn run_notebook(
    notebook: &Notebook,
    console: Rc<dyn Console>,
    parameters: Vec<(String, String)>,
    for_page: Option<Edition>,
) -> Result<(), Failure> {
    with_parameters(&mut Session::new(Rc::clone(&console)), parameters, |session| {
        match lesson::is_lesson(notebook) {
            true => present(
                &Lesson::parse(notebook).map_err(Failure::Error)?,
                for_page.unwrap_or(Edition::AnswerKey),
                &console,
            ),
            false => notebook.run(session, for_page.is_some()),
        }
    })
}
