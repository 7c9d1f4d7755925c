//! A notebook is a script cut into cells by `// %%` lines, with prose in `// %% [markdown]` cells.

pub mod export;
pub mod transcript;
mod wording;

use std::path::Path;
use std::rc::Rc;

use crate::base::files::{self, FileError};
use crate::base::syntax::{self, Kind, Token};
use crate::base::{builtin, host};
use crate::script::{Failure, Output, Session, Source};

const MARKER: &str = "// %%";
pub const MARKDOWN: &str = "markdown";

#[derive(Clone)]
pub struct Cell {
    /// What is in square brackets on the marker line, or nothing for code.
    pub tag: String,
    /// The rest of the marker line.
    pub title: String,
    /// The marker line itself, for pointing at.
    pub marker: Rc<Source>,
    pub source: Rc<Source>,
}

impl Cell {
    /// The text, without the comment marks that keep it from being run.
    pub fn prose(&self) -> String {
        let uncommented = |line: &str| {
            line.trim_start()
                .strip_prefix("//")
                .map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest))
                .to_owned()
        };
        let text = self.source.text.lines().map(uncommented).collect::<Vec<_>>().join("\n");
        wording::for_medium(&text, host::get().medium()).trim().to_owned()
    }

    pub fn code(&self) -> &str {
        self.source.text.trim_matches('\n').trim_end()
    }

    pub fn is_prose(&self) -> bool {
        [MARKDOWN, "md", "raw"].contains(&self.tag.as_str())
    }
}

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
            let heading =
                marker.and_then(|marker| marker.text.split_once("%%")).map_or("", |(_, heading)| heading);
            let (before, rest) = heading.split_once('[').unwrap_or((heading, ""));
            let (tag, after) = rest.split_once(']').unwrap_or(("", rest));
            if marker.is_some() || !text[start..end].trim().is_empty() {
                cells.push(Cell {
                    tag: tag.trim().to_lowercase(),
                    title: format!("{} {}", before.trim(), after.trim()).trim().to_owned(),
                    marker: Source::starting_at(name, marker.map_or("", |marker| marker.text), line),
                    source: Source::starting_at(name, &text[start..end], line),
                });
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

    pub fn run(&self, session: &mut Session, show_code: bool) -> Result<(), Failure> {
        for cell in &self.cells {
            if self.has_markers || show_code {
                show_cell(cell, session, show_code)?;
            } else {
                _ = session.run(&cell.source)?;
            }
        }
        Ok(())
    }
}

/// Going by tokens leaves a marker inside a backtick string alone.
fn is_marker(code: &str, token: &Token) -> bool {
    token.kind == Kind::Comment
        && token
            .text
            .strip_prefix("//")
            .is_some_and(|rest| rest.strip_prefix(' ').unwrap_or(rest).starts_with("%%"))
        && code[..token.start].rsplit('\n').next().is_some_and(|before| before.trim().is_empty())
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

/// Shows prose, or runs code and shows its last value as the prompt would.
fn show_cell(cell: &Cell, session: &mut Session, show_code: bool) -> Result<(), Failure> {
    if cell.is_prose() {
        return Ok(session.console().show(Output::Markdown(cell.prose()))?);
    }
    if show_code && !cell.code().is_empty() {
        session.console().show(Output::Code(cell.code().to_owned()))?;
    }
    let value = session.run(&cell.source)?;
    session.echo(value)
}

/// A code cell as it is written in a file.
fn code_cell(code: &str) -> String {
    // A second space keeps a comment that starts with %% from being a marker.
    let kept = |token: Token| {
        if is_marker(code, &token) { token.text.replacen("//", "//  ", 1) } else { token.text.to_owned() }
    };
    format!("{MARKER}\n{}\n", syntax::tokens(code).map(kept).collect::<String>().trim_end())
}

fn prose_cell(prose: &str) -> String {
    // A second space keeps a line that starts with %% from being a marker.
    let commented = |line: &str| {
        format!("// {}{line}", if line.starts_with("%%") { " " } else { "" }).trim_end().to_owned() + "\n"
    };
    format!("{MARKER} [{MARKDOWN}]\n{}", prose.lines().map(commented).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_know_their_kind_and_their_line() {
        let notebook = Notebook::parse(
            "n",
            "let a = 1;\r\n// %% Intro [Markdown]\n// # Hi\n//\n// it's\n\n//%%\nlet t = `\n// %%\n`;\n",
        );
        let cells: Vec<_> = notebook
            .cells
            .iter()
            .map(|cell| (cell.tag.as_str(), cell.title.as_str(), cell.source.first_line))
            .collect();
        assert_eq!(cells, [("", "", 1), ("markdown", "Intro", 2), ("", "", 7)]);
        assert_eq!((notebook.cells[1].prose().as_str(), notebook.title().as_str()), ("# Hi\n\nit's", "Hi"));
    }

    #[test]
    fn what_is_written_parses_back_into_the_same_cells() {
        let notebook = Notebook::parse("n", &[prose_cell("one\n%% two"), code_cell("1 + 1")].join("\n"));
        assert_eq!(notebook.cells.len(), 2);
        assert_eq!((notebook.cells[0].prose().as_str(), notebook.cells[1].code()), ("one\n %% two", "1 + 1"));
    }
}
