//! `life learn`.

use std::path::Path;

use super::arguments::Learn;
use crate::lesson::progress::Store;
use crate::lesson::{catalogue, report, verify};
use crate::notebook::export::PageFormat;
use crate::render::{Screen, uncolored};
use crate::script::console::Terminal;
use crate::script::{Console, Diagnostic, Failure, Output};
use crate::text::counted;
use crate::{account, files, repl, terminal};

pub fn learn(options: &Learn) -> Result<(), Failure> {
    match options {
        Learn { verify: Some(lesson), .. } => verify(lesson),
        Learn { report: Some(path), name, .. } => {
            write_report(path, &name.clone().unwrap_or_else(account::name))
        }
        Learn { list: true, .. } => Ok(Terminal.show(Output::Text(report::list(&store())))?),
        Learn { lesson, .. } => Err(Failure::Exit(repl::course::run(lesson.as_deref()))),
    }
}

fn store() -> Store {
    let mut store = Store::open(files::home());
    store.take_warnings().into_iter().for_each(|warning| Terminal.report(Diagnostic::warning(warning)));
    store
}

fn verify(wanted: &str) -> Result<(), Failure> {
    let lesson = catalogue::open(wanted).map_err(Failure::Error)?.lesson;
    let faults = verify::verify(&lesson)?;
    if !faults.is_empty() {
        faults.into_iter().for_each(|fault| Terminal.report(fault));
        return Err(Failure::Exit(1));
    }
    let samples = lesson.tasks().map(|task| task.samples.len() as u64).sum();
    let summary = format!(
        "{} and {}",
        counted(lesson.tasks().count() as u64, "task"),
        counted(samples, "sample answer")
    );
    Ok(Terminal.show(Output::Text(format!("\"{}\" works: {summary} verified.", lesson.title)))?)
}

fn write_report(path: &Path, name: &str) -> Result<(), Failure> {
    let page = report::page(&store(), name);
    let kept = match PageFormat::of(path) {
        Ok(format) => format.write(report::TITLE, page, path, None).map_err(Diagnostic::error)?,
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
    kept.iter().for_each(|kept| terminal::remark(&kept.to_string()));
    terminal::say(&format!("Wrote {}.", files::shown(path)));
    Ok(())
}
