//! Watches the user's code run, to make a `Trace` or to measure its effort.

mod glimpse;
mod indexing;
pub mod recorder;
#[cfg(test)]
mod tests;
