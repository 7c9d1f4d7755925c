//! `life export`.

use std::path::Path;
use std::rc::Rc;

use super::options::Export;
use super::run;
use crate::base::builtin;
use crate::base::files;
use crate::classroom::lesson::present::Edition;
use crate::classroom::lesson::{self, catalogue};
use crate::classroom::notebook::Notebook;
use crate::classroom::notebook::export::{Page, PageFormat};
use crate::script::console::Recording;
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::terminal::console::Terminal;
use crate::terminal::streams;

/// A file, or else a lesson of the course by its number or name.
fn open(path: &Path) -> Result<Notebook, Failure> {
    let (name, from_file) = (path.to_string_lossy(), run::open(path));
    if path.exists() || from_file.is_ok() {
        return from_file;
    }
    match catalogue::open(&name).map(|listing| listing.number) {
        Ok(Some(number)) => {
            let lesson = builtin::lessons().swap_remove(number - 1);
            Ok(Notebook::parse(&lesson.path, lesson.text))
        }
        Err(no_lesson) if name.parse::<i64>().is_ok() => Err(Failure::Error(no_lesson)),
        _ => from_file,
    }
}

pub fn export(options: &Export) -> Result<(), Failure> {
    let format = PageFormat::of(&options.output).map_err(Diagnostic::error)?;
    let notebook = open(&options.notebook)?;
    let is_lesson = lesson::is_lesson(&notebook);
    if is_lesson && options.hide_code {
        return Err(Diagnostic::error(
            "a lesson's tasks are about its code, so that cannot be hidden\nLeave out --hide-code.",
        )
        .into());
    }
    let (recording, edition) = (
        Rc::new(Recording::default()),
        if options.answers { Edition::AnswerKey } else { Edition::Worksheet },
    );
    let result =
        run::run_notebook(&notebook, recording.clone(), options.parameters.set.clone(), Some(edition));
    let (warnings, outputs): (Vec<Output>, _) =
        recording.take().into_iter().partition(|output| matches!(output, Output::Diagnostic(_)));
    warnings.into_iter().try_for_each(|warning| Terminal.show(warning))?;
    if !matches!(result, Err(Failure::Exit(0))) {
        result?;
    }
    let mut page = Page::new(&notebook.title(), outputs)?;
    page.is_worksheet = is_lesson && edition == Edition::Worksheet;
    if options.hide_code {
        page.hide_code();
    }
    page.embed_pictures(files::folder_of(&options.notebook))
        .into_iter()
        .for_each(|warning| Terminal.report(warning));
    let kept = page.write(format, &options.output, Some(&options.notebook));
    kept.map_err(Diagnostic::error)?.iter().for_each(|kept| streams::remark(&kept.to_string()));
    streams::say(&format!("Wrote {}.", files::shown(&options.output)));
    Ok(())
}
