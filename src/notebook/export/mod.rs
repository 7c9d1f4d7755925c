//! What a run showed, as one HTML page or as Markdown with its pictures.

mod html;
mod markdown;

use std::path::Path;

use crate::files::{self, FileError};
use crate::limits::Stop;
use crate::script::Output;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("cannot tell which kind of page to write from the name {0}\nEnd it with .html or .md.")]
    UnknownFormat(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Stop(#[from] Stop),
}

#[derive(Clone, Copy)]
pub enum PageFormat {
    Html,
    Markdown,
}

impl PageFormat {
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        match files::extension(path).as_str() {
            "html" | "htm" => Ok(Self::Html),
            "md" | "markdown" => Ok(Self::Markdown),
            _ => Err(ExportError::UnknownFormat(files::shown(path))),
        }
    }

    /// Everything is drawn before anything is written, and the page itself comes last.
    pub fn write(self, title: &str, outputs: Vec<Output>, path: &Path) -> Result<(), ExportError> {
        let outputs = joined(outputs);
        let page = match self {
            Self::Html => html::page(title, &outputs)?,
            Self::Markdown => {
                let folder = format!("{}-pictures", path.file_stem().unwrap_or_default().to_string_lossy());
                let (page, pictures) = markdown::page(&outputs, &folder)?;
                for (name, bytes) in pictures {
                    files::make_folder(&path.with_file_name(&folder))?;
                    files::write(&path.with_file_name(&folder).join(name), bytes)?;
                }
                page
            }
        };
        Ok(files::write(path, page)?)
    }
}

/// Lines printed one after another become one block.
fn joined(outputs: Vec<Output>) -> Vec<Output> {
    let mut blocks = Vec::new();
    for output in outputs {
        match (blocks.last_mut(), output) {
            (Some(Output::Text(block)), Output::Text(line) | Output::Value(line)) => {
                block.extend(["\n", &line])
            }
            (_, Output::Value(text)) => blocks.push(Output::Text(text)),
            (_, other) => blocks.push(other),
        }
    }
    blocks
}
