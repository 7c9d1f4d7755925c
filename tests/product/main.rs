//! The `life` command, tested as its users meet it. One test program keeps linking quick.

mod architecture;
mod assignment;
mod class;
mod command_line;
mod data;
mod errors;
mod files;
mod golly;
mod language;
mod lessons;
mod limits;
mod notebooks;
#[cfg(unix)]
mod programs;
mod project;
mod prompt;
mod released;
mod replay;
mod support;
mod teaching;
#[cfg(unix)]
mod terminal;
