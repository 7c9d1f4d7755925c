//! The ways in which running code can end early.

use super::Diagnostic;
use crate::base::limits::Stop;

#[derive(Debug)]
pub enum Failure {
    Error(Box<Diagnostic>),
    /// Whoever goes on after this must take the interrupt, or the next work would stop too.
    Interrupted,
    /// With this status, and nothing more to say: the script called `exit`, or the cause has been shown.
    Exit(u8),
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Error(Box::new(diagnostic))
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        if stop == Stop::Interrupted { Self::Interrupted } else { Diagnostic::error(stop).into() }
    }
}
