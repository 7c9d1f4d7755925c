//! The full-screen programs. This is the only code that puts the terminal in raw mode.

mod colors;
pub mod duel;
mod screen;
mod viewport;
pub mod watch;
mod writing;

pub use screen::{Exit, ScreenError};
