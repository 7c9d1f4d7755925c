//! What a run showed, as one HTML page or as Markdown with its pictures.

mod html;
mod markdown;

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use crate::base::files::{self, FileError, Kept};
use crate::base::limits::Stop;
use crate::script::{Diagnostic, Output};
use crate::show::Screen;
use crate::show::animation::Animation;
use crate::show::chart::Chart;
use crate::show::embedded::{self, Picture};
use crate::show::table::Table;
use crate::world::grid::Grid;

/// Ends each page, unseen, to tell it from a file that somebody wrote.
const SIGNATURE: &str = "<!-- Made by life. Making it again replaces this file. -->";

/// A part of a page.
enum Block {
    Markdown(String),
    Code(String),
    Text(String),
    Grid(Grid),
    Animation(Animation),
    Chart(Rc<Chart>),
    Table(Table),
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
}

pub struct Page {
    title: String,
    blocks: Vec<Block>,
    /// The user's own, by their address in the prose.
    pictures: BTreeMap<String, Picture>,
    /// It is for paper, so its animations are also strips of frames.
    pub is_worksheet: bool,
}

impl Page {
    pub fn new(title: &str, outputs: Vec<Output>) -> Result<Self, Stop> {
        Ok(Self {
            title: title.into(),
            blocks: joined(outputs)?,
            pictures: BTreeMap::new(),
            is_worksheet: false,
        })
    }

    pub fn hide_code(&mut self) {
        self.blocks.retain(|block| !matches!(block, Block::Code(_)));
    }

    /// Takes in the pictures that its prose names. One that cannot be read gives a warning, and is a link.
    pub fn embed_pictures(&mut self, folder: &Path) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for block in &self.blocks {
            let Block::Markdown(prose) = block else { continue };
            for named in embedded::named_in(prose) {
                match Picture::read(&named.address, folder) {
                    Some(Ok(picture)) => _ = self.pictures.insert(named.address, picture),
                    Some(Err(error)) => {
                        warnings.push(Diagnostic::warning(format!("a picture is left out: {error}")))
                    }
                    None => {}
                }
            }
        }
        warnings
    }

    /// With `unseen` markup after its end.
    pub fn to_html(&self, unseen: &str) -> Result<String, Stop> {
        Ok(format!("{}{unseen}{SIGNATURE}\n", html::page(self)?))
    }

    /// Everything is drawn before anything is written, and the page itself comes last. Only an earlier
    /// page of ours is replaced; anything else is kept, and `input` always is.
    pub fn write(
        &self,
        format: PageFormat,
        path: &Path,
        input: Option<&Path>,
    ) -> Result<Vec<Kept>, ExportError> {
        let is_ours = |old: Option<&str>| {
            is_replaceable(old) && !input.is_some_and(|input| files::is_same_file(input, path))
        };
        let mut kept = Vec::new();
        let page = match format {
            PageFormat::Html => self.to_html("")?,
            PageFormat::Markdown => {
                let folder = format!("{}-pictures", path.file_stem().unwrap_or_default().to_string_lossy());
                let (page, pictures) = markdown::page(self, &folder)?;
                let has_our_pictures = is_ours(files::read_text(path).ok().as_deref());
                for (name, bytes) in pictures {
                    files::make_folder(&path.with_file_name(&folder))?;
                    kept.extend(files::write_keeping(
                        &path.with_file_name(&folder).join(name),
                        &bytes,
                        |_| has_our_pictures,
                    )?);
                }
                format!("{page}\n{SIGNATURE}\n")
            }
        };
        kept.extend(files::write_keeping(path, page.as_bytes(), is_ours)?);
        Ok(kept)
    }
}

/// In the style of an exported one, round a body that is HTML already.
pub fn signed_page(title: &str, body: &str) -> String {
    format!("{}{SIGNATURE}\n", html::whole(title, body, ""))
}

/// What comes before a learner's progress, in a report.
pub const ATTACHMENT: &str = "<!-- life progress: ";

/// A page of ours can be made again, unless it holds someone's progress.
pub fn is_replaceable(text: Option<&str>) -> bool {
    text.is_some_and(|text| text.trim_end().ends_with(SIGNATURE) && !text.contains(ATTACHMENT))
}

/// Lines printed one after another become one block.
fn joined(outputs: Vec<Output>) -> Result<Vec<Block>, Stop> {
    let mut blocks = Vec::new();
    for output in outputs {
        let output = if let Output::Saved(saved) = output { *saved } else { output };
        let block = match output {
            Output::Text(text) | Output::Value(text) => Block::Text(text),
            Output::Census(_) | Output::Comparison(_) | Output::Trace(_) => {
                Block::Text(output.render(Screen::PIPE)?)
            }
            Output::Markdown(text) => Block::Markdown(text),
            Output::Code(code) => Block::Code(code),
            Output::Grid { grid, .. } => Block::Grid(grid),
            Output::Animation(animation) => Block::Animation(animation),
            Output::Chart(chart) => Block::Chart(chart),
            Output::Table(table) => Block::Table(table),
            Output::AnswerSpace(lines) => Block::AnswerSpace(lines),
            Output::Diagnostic(_) | Output::Saved(_) => continue,
        };
        match (blocks.last_mut(), block) {
            (Some(Block::Text(text)), Block::Text(line)) => text.extend(["\n", &line]),
            (_, block) => blocks.push(block),
        }
    }
    Ok(blocks)
}
