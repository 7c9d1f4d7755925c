//! From all that a class handed in to a mark for each student, and what goes back to them.

pub mod boards;
pub mod checking;
pub mod class;
mod gradescope;
pub mod handouts;
pub mod lab;
pub mod owners;
mod pages;
pub mod rubric;
pub mod sheets;
pub mod standing;
#[cfg(test)]
mod tests;
