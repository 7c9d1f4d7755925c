//! The notebook's orders. The page holds the cells, and runs them one to a request, so that Stop
//! loses only the cell that it stops.

use std::path::Path;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::base::{builtin, files};
use crate::classroom::lesson;
use crate::classroom::notebook::export::Page;
use crate::classroom::notebook::runner::Runner;
use crate::classroom::notebook::{Cell, Notebook, uncommented};
use crate::script::console::Recording;
use crate::script::{Console, Diagnostic, Failure, Source};

/// A cell as the page edits and stores it.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    /// It stays the same as the cell is changed and moved.
    id: u32,
    is_prose: bool,
    text: String,
    /// The line that began it in its file, which is empty in a plain script.
    marker: Option<String>,
}

impl Draft {
    fn cell(&self) -> Cell {
        let name = format!("cell {}", self.id);
        let as_in_its_file =
            self.marker.as_ref().map(|marker| Cell::new(Source::new("", marker), Source::new("", "")));
        let kind = as_in_its_file.filter(|cell| cell.is_prose() == self.is_prose).unwrap_or_else(|| {
            if self.is_prose { Cell::of_prose("") } else { Cell::of_code(Source::new("", "")) }
        });
        kind.with_text(&name, &self.text)
    }
}

#[derive(Deserialize)]
pub struct Drafts {
    name: String,
    cells: Vec<Draft>,
}

impl Drafts {
    pub fn notebook(&self) -> Notebook {
        let cells: Vec<Cell> = self.cells.iter().map(Draft::cell).collect();
        let has_markers = !matches!(&cells[..], [only] if only.marker.text.is_empty());
        Notebook { name: format!("{}.rhai", self.name), cells, has_markers }
    }
}

#[derive(Deserialize)]
#[serde(tag = "order", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Order {
    /// Both give the number of code cells that are up to date. Only the second takes the others back.
    Standing {
        notebook: Drafts,
    },
    Rewind {
        notebook: Drafts,
    },
    /// Gives whether it succeeded.
    RunNext {
        cell: Draft,
    },
    Export {
        notebook: Drafts,
        hides_code: bool,
    },
}

pub fn take(runner: &mut Runner, order: Order) -> Value {
    let console = Rc::clone(runner.session.console());
    let result = match order {
        Order::Standing { notebook } => Ok(json!(runner.standing(&notebook.notebook()))),
        Order::Rewind { notebook } => Ok(json!(runner.rewind(&notebook.notebook()))),
        Order::RunNext { cell } => runner.run_next(&cell.cell().source).map(|()| json!(true)),
        Order::Export { notebook, hides_code } => export(runner, &notebook.notebook(), hides_code, &*console),
    };
    result.unwrap_or_else(|failure| {
        console.report(match failure {
            Failure::Error(diagnostic) => *diagnostic,
            _ => Diagnostic::warning("this cell calls `exit`, so the later ones do not run"),
        });
        Value::Null
    })
}

fn export(
    runner: &Runner,
    notebook: &Notebook,
    hides_code: bool,
    console: &dyn Console,
) -> Result<Value, Failure> {
    let recording = Recording::default();
    runner.show_with_code(notebook, &recording)?;
    let mut page = Page::new(&notebook.title(), recording.take())?;
    if hides_code {
        page.hide_code();
    }
    page.embed_pictures(Path::new(".")).into_iter().for_each(|warning| console.report(warning));
    Ok(json!(page.to_html("")?))
}

/// The cells of a file or a built-in script, or else why not.
pub fn read(path: &Path) -> Value {
    let name = files::shown(path.file_name().unwrap_or_default().as_ref());
    let draft = |(cell, id): (&Cell, u32)| Draft {
        id,
        is_prose: cell.is_prose(),
        text: cell.text(),
        marker: Some(cell.marker.text.clone()),
    };
    match Notebook::open(path, drop) {
        _ if crate::world::format::is_named_as_pattern(path) => {
            json!({ "fault": format!("{name} is a pattern, not a notebook. The Playground opens it.") })
        }
        Ok(notebook) if notebook.cells.first().is_some_and(|cell| cell.code().starts_with('<')) => {
            json!({ "fault": format!("{name} is a page, not a notebook. Open the .rhai file that Download gives.") })
        }
        Ok(notebook) if lesson::is_lesson(&notebook) => {
            json!({ "fault": format!("{name} is a lesson. A teacher can add it to a copy of the page.") })
        }
        Ok(notebook) => json!({ "cells": notebook.cells.iter().zip(1..).map(draft).collect::<Vec<_>>() }),
        Err(error) => json!({ "fault": error.to_string().replace(&files::shown(path), &name) }),
    }
}

/// Each built-in script's path, and the first sentence of what it says of itself.
pub fn scripts() -> Vec<(String, String)> {
    let described = |file: builtin::File| {
        let opening = Notebook::parse("", file.text)
            .cells
            .first()
            .map(|cell| uncommented(cell.code()))
            .unwrap_or_default();
        let words = opening.split("\n\n").next().unwrap_or_default().replace('\n', " ");
        let sentence =
            words.split_inclusive(". ").next().unwrap_or_default().trim_start_matches('#').trim().to_owned();
        (file.path, sentence)
    };
    builtin::all().into_iter().filter(|file| file.path.starts_with("scripts/")).map(described).collect()
}
