//! What has worked at a prompt, to be saved as a notebook that replays it.

use std::path::{Path, PathBuf};

use super::{code_cell, prose_cell};
use crate::base::files;
use crate::script::{Source, imports};

enum Part {
    Prose(String),
    /// With the folder in which its imports were looked for.
    Code(String, PathBuf),
}

#[derive(Default)]
pub struct Transcript {
    parts: Vec<Part>,
    /// Why a replay may differ, if it may.
    pub doubt: Option<&'static str>,
}

impl Transcript {
    pub fn add_prose(&mut self, prose: &str) {
        self.parts.push(Part::Prose(prose.to_owned()));
    }

    pub fn add_code(&mut self, source: &Source) {
        let folder = files::folder_of(Path::new(&source.name)).to_owned();
        self.parts.push(Part::Code(source.text.trim_start_matches('\n').to_owned(), folder));
    }

    pub fn cell_count(&self) -> usize {
        self.parts.len()
    }

    /// The notebook, as it must be to run from `path`.
    pub fn text_for(&self, path: &Path) -> String {
        let cell = |part: &Part| match part {
            Part::Prose(prose) => prose_cell(prose),
            Part::Code(code, folder) => code_cell(&imports::moved(code, folder, files::folder_of(path))),
        };
        self.parts.iter().map(cell).collect::<Vec<_>>().join("\n")
    }
}
