//! What is done with scripts: a prompt, notebooks, lessons and the course, and grading.

pub mod course;
pub mod entry;
pub mod face;
pub mod grade;
pub mod lesson;
pub mod notebook;
pub mod prompt;
