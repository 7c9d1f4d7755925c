//! Who is in the class, and whose each file is.

pub mod gradebook;
mod index;
mod matching;
mod names;
mod reading;
mod student;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;

pub use index::Found;
pub use matching::{Clue, Inside, Owner};
pub use student::Student;

use super::intake::Item;
use crate::base::files;
use crate::base::limits::MEGABYTE;
use crate::base::text::{listed, one_line};
use gradebook::{Gradebook, Platform};
use index::Index;
use matching::Matcher;

const LARGEST_ROSTER: u64 = 16 * MEGABYTE as u64;
const MOST_SUGGESTED: usize = 4;

pub struct Roster {
    pub students: Vec<Student>,
    pub gradebook: Option<Gradebook>,
    index: Index,
}

impl Roster {
    pub fn of(students: Vec<Student>) -> Self {
        Self { index: Index::of(&students), students, gradebook: None }
    }

    pub fn open(path: &Path) -> Result<Self, String> {
        let text = files::read_text_up_to(path, LARGEST_ROSTER).map_err(|error| error.to_string())?;
        Self::read(&text).map_err(|why| format!("cannot read the roster {}: {why}", files::shown(path)))
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let (students, gradebook) = reading::read(text)?;
        if students.is_empty() {
            return Err(
                "it has no students\nPut a name on each line, or export the course's gradebook as CSV."
                    .into(),
            );
        }
        Ok(Self { gradebook, ..Self::of(students) })
    }

    /// For when there is none to be read. Gives the owner of each file too.
    pub fn behind(items: &[&Item]) -> (Self, Vec<Owner>) {
        let (students, owners) = matching::students_behind(items);
        (Self::of(students), owners)
    }

    /// `open` is called only for files whose names do not settle it.
    pub fn owners(&self, items: &[&Item], open: impl Fn(&Item) -> Inside) -> Vec<Owner> {
        let mut by_platform_id = BTreeMap::new();
        if self.gradebook.as_ref().is_none_or(|gradebook| gradebook.platform != Platform::MoodleExport) {
            let mut holders = BTreeMap::<&str, Vec<usize>>::new();
            self.students
                .iter()
                .enumerate()
                .for_each(|(number, student)| holders.entry(student.id()).or_default().push(number));
            let unique = holders.into_iter().filter(|(_, holders)| holders.len() == 1);
            by_platform_id.extend(unique.map(|(id, holders)| (id.to_owned(), holders[0])));
        }
        Matcher { index: &self.index, by_platform_id: &by_platform_id }.owners(items, open)
    }

    /// Which column of its gradebook the marks are for, if it is one and has one.
    pub fn column_for_marks(&self, wanted: Option<&str>) -> Result<Option<usize>, String> {
        match &self.gradebook {
            Some(gradebook) => gradebook.column_for_marks(wanted),
            None if wanted.is_none() => Ok(None),
            None => Err("the roster has no assignments to choose a column from\nExport the gradebook from Canvas or Moodle, and give that.".into()),
        }
    }

    pub fn authors_of(&self, report: &str) -> Found {
        self.index.authors_of(report)
    }

    /// A name for each student's own files, which no two share.
    pub fn file_stems(&self) -> Vec<String> {
        let mut stems: Vec<String> =
            self.students.iter().map(|student| names::file_stem(&student.name)).collect();
        let endings: [&dyn Fn(usize) -> String; 2] =
            [&|number| names::file_stem(self.students[number].id()), &|number| format!("row-{}", number + 1)];
        for ending in endings {
            let mut uses = BTreeMap::<String, usize>::new();
            stems.iter().for_each(|stem| *uses.entry(stem.clone()).or_default() += 1);
            for (number, stem) in
                stems.iter_mut().enumerate().filter(|(_, stem)| uses[*stem] > 1 || stem.is_empty())
            {
                *stem = format!("{stem}-{}", ending(number)).trim_matches('-').to_owned();
            }
        }
        stems
    }

    /// A name, with the id if somebody else has that name too.
    pub fn name_of(&self, number: usize) -> String {
        let student = &self.students[number];
        match self.index.called(&student.name).len() > 1 && !student.id().is_empty() {
            true => one_line(&format!("{} ({})", student.name, student.id())),
            false => one_line(&student.name),
        }
    }

    /// What to say of a file that fits nobody.
    pub fn doubt(&self, possible: &Found) -> String {
        match possible.len() {
            1..=MOST_SUGGESTED => format!(
                "it may be from {}",
                listed(possible.iter().map(|&number| self.name_of(number)), "or")
            ),
            _ => "nothing says whose it is".into(),
        }
    }
}
