//! What a run showed, as one HTML page or as Markdown with its pictures.

mod html;
mod markdown;

use crate::show::Screen;
use crate::show::animation::Animation;
use crate::show::plot::Plot;
use crate::world::grid::Grid;
use std::path::Path;

use crate::base::files::{self, FileError, Kept};
use crate::base::limits::Stop;
use crate::script::Output;

/// Ends each page, unseen, to tell it from a file that somebody wrote.
const SIGNATURE: &str = "<!-- Made by life. Making it again replaces this file. -->";

/// A part of a page.
enum Block {
    Markdown(String),
    Code(String),
    Text(String),
    Grid(Grid),
    Animation(Animation),
    Plot(Plot),
    AnswerSpace(usize),
}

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
        let outputs = joined(outputs)?;
        let is_ours = |old: Option<&str>| {
            is_signed(old) && !input.is_some_and(|input| files::is_same_file(input, path))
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

/// A whole page, with `unseen` markup after its end.
pub fn as_html(title: &str, outputs: Vec<Output>, unseen: &str) -> Result<String, Stop> {
    Ok(format!("{}{unseen}\n{SIGNATURE}\n", html::page(title, &joined(outputs)?)?))
}

pub fn is_signed(text: Option<&str>) -> bool {
    text.is_some_and(|text| text.trim_end().ends_with(SIGNATURE))
}

/// Lines printed one after another become one block.
fn joined(outputs: Vec<Output>) -> Result<Vec<Block>, Stop> {
    let mut blocks = Vec::new();
    for output in outputs {
        let block = match output {
            Output::Text(text) | Output::Value(text) => Block::Text(text),
            Output::Census(_) | Output::Comparison(_) => Block::Text(output.render(Screen::PIPE)?),
            Output::Markdown(text) => Block::Markdown(text),
            Output::Code(code) => Block::Code(code),
            Output::Grid { grid, .. } => Block::Grid(grid),
            Output::Animation(animation) => Block::Animation(animation),
            Output::Plot(plot) => Block::Plot(plot),
            Output::AnswerSpace(lines) => Block::AnswerSpace(lines),
            Output::Diagnostic(_) => continue,
        };
        match (blocks.last_mut(), block) {
            (Some(Block::Text(text)), Block::Text(line)) => text.extend(["\n", &line]),
            (_, block) => blocks.push(block),
        }
    }
    Ok(blocks)
}
