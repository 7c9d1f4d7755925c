//! What everything else stands on: geometry, randomness, text, limits, and the host.

pub mod builtin;
pub mod files;
pub mod footprint;
pub mod geometry;
pub mod host;
pub mod limits;
pub mod lines;
pub mod meter;
pub mod numbers;
pub mod random;
pub mod spreadsheet;
pub mod syntax;
pub mod text;
