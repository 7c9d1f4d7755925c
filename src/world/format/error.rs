//! Why a text could not be read as a pattern.

use std::fmt;

use crate::base::files::FileError;
use crate::base::lines::Fault;
use crate::world::grid::GridError;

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
