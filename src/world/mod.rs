//! The Game of Life itself: rules, storage, engines, the grid, its files, and questions about it.

pub mod analysis;
pub mod duel;
pub mod engine;
pub mod format;
pub mod grid;
pub mod layer;
pub mod library;
pub mod playground;
pub mod rule;
pub mod space;
