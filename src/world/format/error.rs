//! Why a text could not be read as a pattern.

use std::fmt;

use crate::base::files::FileError;
use crate::base::limits::Stop;
use crate::world::grid::GridError;

/// Something wrong in a text. The cause's first line says what, and the rest what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(line: Option<usize>, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }

    /// The fault as a message, where `source` names the text.
    pub fn within(&self, source: &str) -> String {
        match self.line {
            Some(line) => format!("{source}, line {line}: {}", self.cause),
            None => format!("{source}: {}", self.cause),
        }
    }
}

impl From<Stop> for Fault {
    fn from(stop: Stop) -> Self {
        Self::new(None, stop)
    }
}

impl From<GridError> for Fault {
    fn from(error: GridError) -> Self {
        Self::new(None, error)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot read {}", .1.within(.0))]
    Content(String, Fault),
}

impl ReadError {
    pub fn new(source: impl fmt::Display, fault: Fault) -> Self {
        Self::Content(source.to_string(), fault)
    }
}
