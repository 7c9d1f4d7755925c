//! Which files make up a program.

use std::fs;
use std::path::{Path, PathBuf};

use super::language::{Language, source_of};
use crate::base::files;
use crate::base::limits::MEGABYTE;

const LARGEST_PART: u64 = 16 * MEGABYTE as u64;
/// A folder with more in it than this is not one student's.
const MOST_OF_ONE_STUDENT: usize = 30;

/// The first `most` files and folders, of which it gives the files, by their paths from `folder`. Links
/// and hidden files are left out. Says too whether that was all of them.
pub fn files_within(folder: &Path, most: usize) -> (Vec<PathBuf>, bool) {
    let (mut found, mut folders, mut room) = (Vec::new(), vec![PathBuf::new()], most);
    while let Some(inner) = folders.pop() {
        for entry in fs::read_dir(folder.join(&inner)).into_iter().flatten().flatten() {
            let Some(left) = room.checked_sub(1) else { return (found, false) };
            room = left;
            match entry.metadata() {
                _ if entry.file_name().to_string_lossy().starts_with('.') => {}
                Ok(facts) if facts.is_dir() => folders.push(inner.join(entry.file_name())),
                Ok(facts) if facts.is_file() && facts.len() <= LARGEST_PART => {
                    found.push(inner.join(entry.file_name()))
                }
                _ => {}
            }
        }
    }
    found.sort();
    (found, true)
}

/// By their paths from its folder. That is the whole of a small folder with no other program in it.
/// Otherwise it may be a class's, and only the files that the code names are taken, directly or not.
pub fn of(main: &Path) -> Vec<PathBuf> {
    let (folder, own) = (files::folder_of(main), PathBuf::from(main.file_name().unwrap_or_default()));
    let Some(language) = Language::of(main) else { return vec![own] };
    let (all, is_small) = files_within(folder, MOST_OF_ONE_STUDENT);
    let is_rival = |name: &PathBuf| {
        *name != own
            && Language::of(name) == Some(language)
            && language.has_main(&source_of(&folder.join(name)))
    };
    if is_small && all.contains(&own) && !(language.is_compiled() && all.iter().any(is_rival)) {
        return all;
    }
    let is_part = |entry: &fs::DirEntry| {
        entry.metadata().is_ok_and(|facts| facts.is_file() && facts.len() <= LARGEST_PART)
    };
    let beside = fs::read_dir(folder).into_iter().flatten().flatten().filter(is_part);
    let mut others: Vec<PathBuf> =
        beside.map(|entry| entry.file_name().into()).filter(|name| *name != own).collect();
    let (mut needed, mut looked_at) = (vec![own], 0);
    while let Some(source) = needed.get(looked_at).map(|name| source_of(&folder.join(name))) {
        needed.extend(others.extract_if(.., |other| language.needs(&source, &folder.join(other))));
        looked_at += 1;
    }
    needed
}
