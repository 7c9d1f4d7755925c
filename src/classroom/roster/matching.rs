//! Whose each file is. Each kind of clue narrows down the students that the better ones have left,
//! and there is never a choice between two.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::index::{Found, Index};
use super::student::Student;
use crate::classroom::intake::Item;

/// From the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    Id,
    Name,
    NameInside,
    Board,
}

impl Clue {
    pub const NAMES: [(&str, Self); 4] = [
        ("id", Self::Id),
        ("name", Self::Name),
        ("name inside", Self::NameInside),
        ("board inside", Self::Board),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Student(usize, Clue),
    /// With those whose it could be.
    Unknown(Found),
}

impl Owner {
    pub fn student(&self) -> Option<usize> {
        if let Self::Student(student, _) = self { Some(*student) } else { None }
    }
}

/// What a file says of its owner once it is opened.
#[derive(Default)]
pub struct Inside {
    pub text: String,
    pub owner_of_board: Option<usize>,
}

/// The folders and the name of a file, without its ending and without what is above the given path.
fn parts_of(item: &Item) -> Vec<String> {
    let place = item.place().strip_prefix(&item.origin.above).unwrap_or(item.place());
    let without_ending = |part: &Path| match part.extension().is_some_and(|ending| ending == "zip") {
        true => part.with_extension(""),
        false => part.to_owned(),
    };
    let senders_folder = item.origin.sender.as_ref().map(|sender| sender.folder());
    let parts = place.with_extension("");
    let parts = parts.iter().map(|part| without_ending(part.as_ref()).to_string_lossy().into_owned());
    parts.filter(|part| Some(part) != senders_folder.as_ref()).collect()
}

pub struct Matcher<'a> {
    pub index: &'a Index,
    /// By the ids that the platform's download has too.
    pub by_platform_id: &'a BTreeMap<String, usize>,
}

impl Matcher<'_> {
    /// `files` all come from one person.
    fn owner_of(&self, files: &[&Item], open: &impl Fn(&Item) -> Inside) -> Owner {
        let sender = files[0].origin.sender.as_ref();
        if let Some(&student) = sender.and_then(|sender| self.by_platform_id.get(&sender.id)) {
            return Owner::Student(student, Clue::Id);
        }
        let parts: Vec<String> = files.iter().flat_map(|item| parts_of(item)).collect();
        let in_parts =
            |find: fn(&Index, &str) -> Found| parts.iter().flat_map(|part| find(self.index, part)).collect();
        let opened = std::cell::LazyCell::new(|| files.iter().map(|item| open(item)).collect::<Vec<_>>());
        let (ids, names): (Found, Found) = (in_parts(Index::ids_in), in_parts(Index::names_in));
        let clues: [(Clue, &dyn Fn() -> Found); 5] = [
            (Clue::Name, &|| sender.map(|sender| self.index.called(&sender.name)).unwrap_or_default()),
            // A number in a file's name may be anything, so it does not overrule a name there.
            (Clue::Id, &|| if names.is_empty() { ids.clone() } else { &ids & &names }),
            (Clue::Name, &|| names.clone()),
            (Clue::NameInside, &|| {
                opened.iter().flat_map(|inside| self.index.authors_of(&inside.text)).collect()
            }),
            (Clue::Board, &|| opened.iter().filter_map(|inside| inside.owner_of_board).collect()),
        ];
        let mut possible = Found::new();
        for (clue, find) in clues {
            let narrowed = if possible.is_empty() { find() } else { &possible & &find() };
            match narrowed.first() {
                Some(&only) if narrowed.len() == 1 => return Owner::Student(only, clue),
                Some(_) => possible = narrowed,
                None => {}
            }
        }
        Owner::Unknown(if possible.is_empty() { in_parts(Index::parts_of_names_in) } else { possible })
    }

    pub fn owners(&self, items: &[&Item], open: impl Fn(&Item) -> Inside) -> Vec<Owner> {
        let mut groups: BTreeMap<Result<&str, usize>, Vec<usize>> = BTreeMap::new();
        for (number, item) in items.iter().enumerate() {
            groups
                .entry(item.origin.sender.as_ref().map(|sender| sender.id.as_str()).ok_or(number))
                .or_default()
                .push(number);
        }
        let owner_of = |numbers: &Vec<usize>| {
            self.owner_of(&Vec::from_iter(numbers.iter().map(|&number| items[number])), &open)
        };
        let mut found: Vec<Owner> = groups.values().map(owner_of).collect();

        // Two accounts are two people. Only one with the surer clue keeps the student.
        let mut claims: BTreeMap<usize, Vec<(Clue, usize)>> = BTreeMap::new();
        for (group, (key, owner)) in groups.keys().zip(&found).enumerate() {
            if let (Ok(_), Owner::Student(student, clue)) = (key, owner) {
                claims.entry(*student).or_default().push((*clue, group));
            }
        }
        for (student, mut claims) in claims {
            claims.sort();
            let has_winner = claims.get(1).is_none_or(|second| claims[0].0 < second.0);
            claims[usize::from(has_winner)..]
                .iter()
                .for_each(|&(_, group)| found[group] = Owner::Unknown([student].into()));
        }

        let mut owners = vec![Owner::Unknown(Found::new()); items.len()];
        for (numbers, owner) in groups.values().zip(found) {
            numbers.iter().for_each(|&number| owners[number] = owner.clone());
        }
        share_parcels(items, &mut owners);
        owners
    }
}

/// What comes in an inner zip with one student's work, and has no clue of its own, is theirs too.
fn share_parcels(items: &[&Item], owners: &mut [Owner]) {
    let mut parcels: BTreeMap<&Path, Vec<usize>> = BTreeMap::new();
    for (number, item) in items.iter().enumerate().filter(|(_, item)| item.origin.sender.is_none()) {
        if let Some(parcel) = &item.origin.parcel {
            parcels.entry(parcel).or_default().push(number);
        }
    }
    for numbers in parcels.values() {
        let known: Vec<Owner> = numbers
            .iter()
            .map(|&number| owners[number].clone())
            .filter(|owner| owner.student().is_some())
            .collect();
        if let Some(first) =
            known.first().filter(|first| known.iter().all(|owner| owner.student() == first.student()))
        {
            numbers.iter().for_each(|&number| owners[number] = first.clone());
        }
    }
}

/// With no roster, a student is whoever a platform names, or else a folder, a zip or a loose file.
pub fn students_behind(items: &[&Item]) -> (Vec<Student>, Vec<Owner>) {
    let unsent = || items.iter().filter(|item| item.origin.sender.is_none());
    let mut folders = unsent().filter_map(|item| item.place().parent());
    let first = folders.next().unwrap_or(Path::new(""));
    let root = folders.fold(first, |root, folder| {
        root.ancestors().find(|root| folder.starts_with(root)).unwrap_or(Path::new(""))
    });
    // A folder of files with names such as report.txt and life.py is one student's.
    let is_ones_own = unsent()
        .all(|item| item.place().parent() == Some(root) && (item.is_side_file() || item.has_a_usual_name()));
    let root = root.parent().filter(|_| is_ones_own).unwrap_or(root);
    let has_senders = unsent().count() < items.len();
    let (mut students, mut numbers) = (Vec::new(), BTreeMap::<PathBuf, usize>::new());
    let mut owner = |item: &&Item| {
        let (key, student, clue) = match &item.origin.sender {
            Some(sender) => {
                let name = if sender.name.is_empty() { &sender.id } else { &sender.name };
                (
                    Path::new("/").join(&sender.id),
                    Student { name: name.clone(), ids: vec![sender.id.clone()] },
                    Clue::Id,
                )
            }
            None => {
                let inner = item.place().strip_prefix(root).unwrap_or(item.place());
                let home =
                    inner.ancestors().filter(|home| home.file_name().is_some()).last().unwrap_or(inner);
                let is_loose = home == inner;
                let key = if is_loose || home.extension().is_some_and(|ending| ending == "zip") {
                    home.with_extension("")
                } else {
                    home.into()
                };
                let name = key.file_name().unwrap_or_default().to_string_lossy().into_owned();
                if is_loose && (has_senders || item.is_side_file()) {
                    return Owner::Unknown(Found::new());
                }
                (key, Student { name, ids: Vec::new() }, Clue::Name)
            }
        };
        let number = numbers.entry(key).or_insert_with(|| {
            students.push(student);
            students.len() - 1
        });
        Owner::Student(*number, clue)
    };
    let owners = items.iter().map(&mut owner).collect();
    (students, owners)
}
