//! `life learn`.

use std::path::Path;
use std::rc::Rc;

use super::options::Learn;
use crate::base::text::counted;
use crate::base::{files, host};
use crate::classroom::course::verify;
use crate::classroom::lesson::progress::{Progress, ProgressFile};
use crate::classroom::lesson::{catalogue, report};
use crate::classroom::notebook::export::{self, PageFormat};
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::show::{Screen, uncolored};
use crate::terminal::console::Terminal;
use crate::terminal::repl;
use crate::terminal::streams;

pub fn learn(options: &Learn) -> Result<(), Failure> {
    match options {
        Learn { verify: Some(lesson), .. } => verify(lesson),
        Learn { report: Some(path), name, .. } => {
            let signature = name.clone().unwrap_or_else(|| host::get().user_name());
            write_report(path, &signature)?;
            if name.is_none() {
                streams::remark(&format!(
                    "It is signed {}. For your full name, add --name \"First Last\".",
                    crate::base::text::quoted(&signature)
                ));
            }
            Ok(())
        }
        Learn { resume: Some(path), .. } => resume(path),
        Learn { list: true, .. } => Ok(Terminal.show(Output::Text(report::list(&store())))?),
        Learn { lesson, .. } => Err(Failure::Exit(repl::learn(lesson.as_deref()))),
    }
}

fn store() -> ProgressFile {
    let mut store = ProgressFile::open();
    store.take_warnings().into_iter().for_each(|warning| Terminal.report(Diagnostic::warning(warning)));
    store
}

fn resume(path: &Path) -> Result<(), Failure> {
    let theirs = Progress::read(&files::read_text(path).map_err(Diagnostic::error)?)
        .map_err(|cause| Diagnostic::error(format!("cannot resume from {}: {cause}", files::shown(path))))?;
    let mut store = store();
    store.update(|progress| progress.absorb(theirs));
    store.take_warnings().into_iter().for_each(|warning| Terminal.report(Diagnostic::warning(warning)));
    Ok(Terminal.show(Output::Text(report::list(&store)))?)
}

fn verify(wanted: &str) -> Result<(), Failure> {
    let listing = Rc::new(catalogue::open(wanted).map_err(Failure::Error)?);
    let (faults, lesson) = (verify::verify(&listing)?, &listing.lesson);
    if !faults.is_empty() {
        faults.into_iter().for_each(|fault| Terminal.report(fault));
        return Err(Failure::Exit(1));
    }
    let samples = lesson.tasks().map(|task| (task.samples.len() + task.misses.len()) as u64).sum();
    let summary = format!(
        "{} and {}",
        counted(lesson.tasks().count() as u64, "task"),
        counted(samples, "sample answer")
    );
    Ok(Terminal.show(Output::Text(format!("\"{}\" works: {summary} verified.", lesson.title)))?)
}

fn write_report(path: &Path, name: &str) -> Result<(), Failure> {
    let store = store();
    let page = report::page(&store, name);
    let adds_nothing = |old: Option<&str>| {
        let theirs =
            old.filter(|old| old.contains(export::ATTACHMENT)).and_then(|old| Progress::read(old).ok());
        export::is_replaceable(old) || theirs.is_some_and(|theirs| store.progress.includes(theirs))
    };
    let kept = match PageFormat::of(path) {
        Ok(PageFormat::Html) => Vec::from_iter(
            files::write_keeping(path, report::as_html(&store, name)?.as_bytes(), adds_nothing)
                .map_err(Diagnostic::error)?,
        ),
        Ok(format) => {
            export::Page::new(report::TITLE, page)?.write(format, path, None).map_err(Diagnostic::error)?
        }
        Err(_) => {
            let blocks =
                page.iter().map(|output| output.render(Screen::PIPE)).collect::<Result<Vec<_>, _>>()?;
            let is_report = |old: Option<&str>| old.is_some_and(|old| old.starts_with(report::TITLE));
            Vec::from_iter(
                files::write_keeping(path, uncolored(&blocks.join("\n")).as_bytes(), is_report)
                    .map_err(Diagnostic::error)?,
            )
        }
    };
    kept.iter().for_each(|kept| streams::remark(&kept.to_string()));
    streams::say(&format!("Wrote {}.", files::shown(path)));
    Ok(())
}
