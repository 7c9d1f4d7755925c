//! Finding a lesson: one of the course by number or name, or a teacher's own by path.

use std::cell::RefCell;
use std::path::Path;

use super::Lesson;
use crate::base::text::{did_you_mean, quoted, simplified};
use crate::base::{builtin, files};
use crate::classroom::notebook::Notebook;
use crate::script::Diagnostic;

pub struct Listing {
    /// What its progress is saved under: its file's name without the number, so that lessons can
    /// be put in another order, and a teacher's file can be moved.
    pub key: String,
    /// What `open` takes to find it again.
    pub address: String,
    /// Its place in the course.
    pub number: Option<usize>,
    pub lesson: Lesson,
}

fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Some(stem.trim_start_matches(|character: char| character.is_ascii_digit() || character == '-'))
        .filter(|name| !name.is_empty())
        .unwrap_or(&stem)
        .to_owned()
}

thread_local! {
    /// The addresses of the lessons that a teacher has made the course.
    static CHOSEN: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

#[cfg(any(test, feature = "browser"))]
pub fn choose_course(addresses: Vec<String>) {
    CHOSEN.set(addresses);
}

/// Built-in lessons keep their numbers in a teacher's course, since their prose refers to them.
pub fn course() -> Vec<Listing> {
    let chosen: Vec<Listing> =
        CHOSEN.with_borrow(|chosen| chosen.iter().filter_map(|address| open(address).ok()).collect());
    if chosen.is_empty() { built_in() } else { chosen }
}

pub fn built_in() -> Vec<Listing> {
    let listing = |(file, number): (builtin::File, usize)| {
        let lesson =
            Lesson::parse(&Notebook::parse(&file.path, file.text)).expect("a test reads every lesson");
        let key = name_of(Path::new(&file.path));
        Listing { address: key.clone(), key, number: Some(number), lesson }
    };
    builtin::lessons().into_iter().zip(1..).map(listing).collect()
}

pub fn open(wanted: &str) -> Result<Listing, Box<Diagnostic>> {
    let path = Path::new(wanted);
    if let Some(file) = builtin::instead_of(path) {
        return open(&name_of(Path::new(&file.path)));
    }
    if files::is_file(path) || wanted.contains(['/', '\\']) || wanted.ends_with(".rhai") {
        let lesson = Lesson::parse(&Notebook::open(path, drop).map_err(Diagnostic::error)?)?;
        let address = files::true_name(path).to_string_lossy().into_owned();
        let key = format!("file:{}", path.file_stem().unwrap_or_default().to_string_lossy());
        return Ok(Listing { key, address, number: None, lesson });
    }
    let (mut course, name) = (built_in(), simplified(&name_of(path)));
    let names = |listing: &Listing| [simplified(&listing.key), simplified(&listing.lesson.title)];
    let by_number = |listing: &Listing| listing.number == wanted.parse().ok();
    let exactly = course.iter().position(|listing| by_number(listing) || names(listing).contains(&name));
    let partly = || {
        course
            .iter()
            .position(|listing| name.len() > 2 && names(listing).iter().any(|known| known.contains(&name)))
    };
    match exactly.or_else(partly) {
        Some(index) => Ok(course.swap_remove(index)),
        None => Err(Diagnostic::error(format!(
            "there is no lesson {}\n{}The lessons go from 1 to {}{}.",
            quoted(wanted),
            did_you_mean(wanted, course.iter().map(|listing| listing.key.as_str())),
            course.len(),
            crate::base::host::worded("; `life learn --list` shows them", "")
        ))
        .into()),
    }
}
