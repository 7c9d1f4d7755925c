//! `life export`.

use std::rc::Rc;

use super::arguments::Export;
use super::run;
use crate::lesson::present::Edition;
use crate::notebook::Notebook;
use crate::notebook::export::PageFormat;
use crate::script::console::{Recording, Terminal};
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::{builtin, files, terminal};

pub fn export(options: &Export) -> Result<(), Failure> {
    let format = PageFormat::of(&options.output).map_err(Diagnostic::error)?;
    let number = options
        .notebook
        .to_str()
        .and_then(|text| text.parse::<usize>().ok())
        .filter(|_| !options.notebook.exists());
    let notebook = match number.and_then(|number| builtin::lessons().into_iter().nth(number.checked_sub(1)?))
    {
        Some(lesson) => Notebook::parse(&lesson.path, lesson.text),
        None => run::open(&options.notebook)?,
    };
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
    format.write(&notebook.title(), outputs, &options.output).map_err(Diagnostic::error)?;
    terminal::say(&format!("Wrote {}.", files::shown(&options.output)));
    Ok(())
}
