//! What is done with scripts: a prompt, notebooks, lessons and the course, and grading.

pub mod course;
pub mod entry;
pub mod face;
pub mod grade;
pub mod intake;
pub mod lesson;
pub mod marking;
pub mod notebook;
pub mod overview;
pub mod prompt;
pub mod roster;
