//! A notebook is a script cut into cells by `// %%` lines, with prose in `// %% [markdown]` cells.

mod cell;
pub mod export;
pub mod history;
pub mod runner;
#[cfg(test)]
mod tests;
pub mod transcript;
mod wording;

use std::path::Path;

pub use cell::{Cell, MARKDOWN, uncommented};

use crate::base::builtin;
use crate::base::files::{self, FileError};
use crate::base::syntax::{self, Token};
use crate::script::{Console, Failure, Output, Session, Source};
use cell::is_marker;

pub struct Notebook {
    pub name: String,
    pub cells: Vec<Cell>,
    /// False for a plain script, which is one cell and shows only what it prints.
    pub has_markers: bool,
}

impl Notebook {
    /// A real file wins over a built-in one of the same name. If none does, `remark` says so.
    pub fn open(path: &Path, remark: impl FnOnce(String)) -> Result<Self, FileError> {
        let text = match builtin::instead_of(path) {
            Some(file) => {
                remark(format!(
                    "(using the built-in {}; `life init .` copies it here for editing)",
                    file.path
                ));
                file.text.to_owned()
            }
            None => files::read_text(path)?,
        };
        Ok(Self::parse(&path.to_string_lossy(), &text))
    }

    pub fn parse(name: &str, text: &str) -> Self {
        let whole = Source::new(name, text);
        let text = &whole.text;
        let markers = markers_in(text);
        let ends = markers.iter().map(|marker| marker.start).chain([text.len()]);
        let (mut cells, mut line, mut counted_to) = (Vec::new(), 1, 0);
        for (marker, end) in std::iter::once(None).chain(markers.iter().map(Some)).zip(ends) {
            let start = marker.map_or(0, |marker| marker.span().end);
            line += text[counted_to..start].matches('\n').count();
            counted_to = start;
            if marker.is_some() || !text[start..end].trim().is_empty() {
                cells.push(Cell::new(
                    Source::starting_at(name, marker.map_or("", |marker| marker.text), line),
                    Source::starting_at(name, &text[start..end], line),
                ));
            }
        }
        Self { name: name.to_owned(), cells, has_markers: !markers.is_empty() }
    }

    /// The first heading of its prose, or else the file's name.
    pub fn title(&self) -> String {
        let heading = self.cells.iter().filter(|cell| cell.is_prose()).find_map(|cell| {
            cell.prose().lines().find_map(|line| line.strip_prefix("# ").map(str::to_owned))
        });
        heading.unwrap_or_else(|| {
            Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
        })
    }

    /// As a file. A plain script stays one.
    #[cfg(any(test, feature = "browser"))]
    pub fn written(&self) -> String {
        match &self.cells[..] {
            [only] if !self.has_markers => format!("{}\n", only.code()),
            cells => cells.iter().map(Cell::written).collect::<Vec<_>>().join("\n"),
        }
    }

    pub fn code_cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.is_prose())
    }

    pub fn run(&self, session: &mut Session, show_code: bool) -> Result<(), Failure> {
        self.show(&*session.console().clone(), show_code, |cell| {
            let value = session.run(&cell.source)?;
            if self.has_markers || show_code { session.echo(value) } else { Ok(()) }
        })
    }

    /// Shows the prose, and leaves each code cell's results to `run`.
    fn show(
        &self,
        console: &dyn Console,
        show_code: bool,
        mut run: impl FnMut(&Cell) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        for cell in &self.cells {
            if cell.is_prose() {
                console.show(Output::Markdown(cell.prose()))?;
                cell.stray_code().into_iter().for_each(|warning| console.report(warning));
                continue;
            }
            if show_code && !cell.code().is_empty() {
                console.show(Output::Code(cell.code().to_owned()))?;
            }
            run(cell)?;
        }
        Ok(())
    }
}

/// A plain marker between a brace and its partner is only a comment, since it would cut a function in two.
fn markers_in(code: &str) -> Vec<Token<'_>> {
    let (mut markers, mut counts_at_braces) = (Vec::new(), Vec::new());
    for token in syntax::tokens(code) {
        match token.text {
            "{" | "[" | "(" => counts_at_braces.push(markers.len()),
            "}" | "]" | ")" => markers.truncate(counts_at_braces.pop().unwrap_or(usize::MAX)),
            text if is_marker(code, &token) => {
                if text.contains('[') {
                    counts_at_braces.clear();
                }
                markers.push(token);
            }
            _ => {}
        }
    }
    markers
}
