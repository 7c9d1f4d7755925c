//! What everything else stands on: geometry, randomness, text, limits, and the host.

pub mod builtin;
pub mod files;
pub mod geometry;
pub mod host;
pub mod limits;
pub mod meter;
pub mod random;
pub mod syntax;
pub mod text;
