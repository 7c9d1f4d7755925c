//! What a run showed, as one HTML page or as Markdown with its pictures.

mod html;
mod markdown;

use std::path::Path;

use crate::files::{self, FileError, Kept};
use crate::limits::Stop;
use crate::script::Output;

/// Ends each page, unseen, to tell it from a file that somebody wrote.
const SIGNATURE: &str = "<!-- Made by life. Making it again replaces this file. -->";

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

    /// Everything is drawn before anything is written, and the page itself comes last. Only an earlier
    /// page of ours is replaced; anything else is kept, and `input` always is.
    pub fn write(
        self,
        title: &str,
        outputs: Vec<Output>,
        path: &Path,
        input: Option<&Path>,
    ) -> Result<Vec<Kept>, ExportError> {
        let outputs = joined(outputs);
        let is_ours = |old: Option<&str>| {
            old.is_some_and(|old| old.trim_end().ends_with(SIGNATURE))
                && !input.is_some_and(|input| files::is_same_file(input, path))
        };
        let mut kept = Vec::new();
        let page = match self {
            Self::Html => html::page(title, &outputs)?,
            Self::Markdown => {
                let folder = format!("{}-pictures", path.file_stem().unwrap_or_default().to_string_lossy());
                let (page, pictures) = markdown::page(&outputs, &folder)?;
                let has_our_pictures = is_ours(files::read_text(path).ok().as_deref());
                for (name, bytes) in pictures {
                    files::make_folder(&path.with_file_name(&folder))?;
                    kept.extend(files::write_keeping(
                        &path.with_file_name(&folder).join(name),
                        &bytes,
                        |_| has_our_pictures,
                    )?);
                }
                page + "\n"
            }
        };
        kept.extend(files::write_keeping(path, format!("{page}{SIGNATURE}\n").as_bytes(), is_ours)?);
        Ok(kept)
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
