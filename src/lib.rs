//! Learn, teach and experiment with Conway's Game of Life.
//!
//! The product is the `life` command and its script interface, so nothing here is public but
//! `main`. `docs/architecture.md` is the map.

// Some of the core is used only by the terminal.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

// Each folder uses only those above it, and a test holds them to that.
mod base;

mod world;

mod show;

mod script;

mod classroom;

#[cfg(feature = "browser")]
mod browser;
#[cfg(feature = "terminal")]
mod terminal;

#[cfg(feature = "internal")]
#[doc(hidden)]
pub use terminal::internal;
#[cfg(feature = "terminal")]
pub use terminal::main;
