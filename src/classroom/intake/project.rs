//! Which files make up a program.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::item::{Content, Item, LARGEST_FILE, Origin};
use super::language::{self, Language};
use crate::base::host::{self, FileKind};

/// A folder with more in it than this is not one student's.
const MOST_OF_ONE_STUDENT: usize = 30;

/// A program, ready to be put in a folder of its own.
pub struct Project {
    pub language: Language,
    pub main: PathBuf,
    /// By their paths from that folder.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

/// The files that programs may draw on, by their places.
pub struct Library<'a>(BTreeMap<&'a Path, &'a Item>);

/// The folder of a program, or for Java the one that its packages start from.
fn root_of(main: &Item) -> &Path {
    let folder = main.place().parent().unwrap_or(Path::new(""));
    let is_java = Language::of(main.place()) == Some(Language::Java);
    let package: PathBuf = is_java
        .then(|| language::package_of(main.source()))
        .flatten()
        .unwrap_or_default()
        .split('.')
        .collect();
    folder.ancestors().nth(package.iter().count()).filter(|_| folder.ends_with(&package)).unwrap_or(folder)
}

/// What lies round programs that were named one by one, and so came without their folders.
pub fn surroundings(items: &[Item]) -> Vec<Item> {
    let is_named = |item: &&Item| item.is_named() && item.is_code();
    let mut roots: Vec<&Path> = items
        .iter()
        .filter(is_named)
        .map(|item| match item.origin.sender {
            Some(_) => &item.origin.above,
            None => root_of(item),
        })
        .collect();
    roots.sort();
    roots.dedup();
    let mut found = Vec::new();
    for root in roots {
        let mut folders = vec![Origin { path: root.into(), place: root.into(), ..Origin::default() }];
        // The first folder is taken whole, and the others only while it could be one student's.
        let mut looked_at = 0;
        while let Some(folder) = folders.pop().filter(|_| looked_at <= MOST_OF_ONE_STUDENT) {
            for entry in host::get().entries_in(&Path::new(".").join(&folder.path)) {
                let inner = folder.join(&entry.name);
                looked_at += 1;
                match host::get().kind(&inner.path) {
                    _ if entry.is_link || super::is_litter(&entry.name) => {}
                    Some(FileKind::Folder) => folders.push(inner),
                    Some(FileKind::File { .. }) => found.push(Item::new(inner, Content::Stored)),
                    _ => {}
                }
            }
        }
    }
    found
}

impl<'a> Library<'a> {
    pub fn of(items: impl IntoIterator<Item = &'a Item>) -> Self {
        Self(items.into_iter().map(|item| (item.place(), item)).collect())
    }

    fn under(&self, folder: &'a Path) -> impl Iterator<Item = &'a Item> {
        self.0.range(folder..).map(|(_, item)| *item).take_while(move |item| item.place().starts_with(folder))
    }

    /// All that is under its root, and whether that is little enough to be one student's. If it is
    /// not, only what is beside it.
    fn near(&self, main: &'a Item) -> (Vec<&'a Item>, bool) {
        let is_small = self.under(root_of(main)).nth(MOST_OF_ONE_STUDENT).is_none();
        let is_near = |item: &&Item| is_small || item.place().parent() == main.place().parent();
        (
            self.under(root_of(main)).filter(is_near).filter(|item| item.place() != main.place()).collect(),
            is_small,
        )
    }

    /// What its code names, directly or not.
    fn needed_by(&self, main: &'a Item, language: Language) -> Vec<&'a Item> {
        let (mut others, mut needed, mut looked_at) = (self.near(main).0, vec![main], 0);
        while let Some(source) = needed.get(looked_at).map(|item| item.source()) {
            needed.extend(others.extract_if(.., |other| language.needs(source, other)));
            looked_at += 1;
        }
        needed.split_off(1)
    }

    /// The whole of a small folder with no other program to compile. Otherwise it may be a class's.
    fn parts_of(&self, main: &'a Item, language: Language) -> Vec<&'a Item> {
        let (near, is_small) = self.near(main);
        let is_rival =
            |item: &&Item| Language::of(item.place()) == Some(language) && language.has_main(item.source());
        if is_small && !(language.is_compiled() && near.iter().any(is_rival)) {
            near
        } else {
            self.needed_by(main, language)
        }
    }

    /// The places of the files that serve one of `programs`, and are none themselves.
    pub fn helpers(&self, programs: impl Iterator<Item = &'a Item>) -> Vec<&'a Path> {
        let mut helpers = Vec::new();
        for main in programs {
            let Some(language) = Language::of(main.place()) else { continue };
            let parts = match language {
                _ if language == Language::Part || main.own_name() == "__init__.py" => vec![main],
                _ if !language.is_compiled() => self.needed_by(main, language),
                _ if language.has_main(main.source()) => self.parts_of(main, language),
                _ => continue,
            };
            let is_helper = |part: &&Item| {
                Language::of(part.place()) == Some(language) && !language.has_main(part.source())
            };
            helpers.extend(parts.into_iter().filter(is_helper).map(Item::place));
        }
        helpers.sort();
        helpers
    }

    pub fn project(&self, main: &'a Item, language: Language) -> Result<Project, String> {
        let path_of = |item: &Item| {
            let path = item.place().strip_prefix(root_of(main)).unwrap_or(Path::new(""));
            path.with_file_name(language::name_for(item))
        };
        let parts = self.parts_of(main, language).into_iter();
        let mut files: BTreeMap<_, _> =
            parts.filter_map(|part| Some((path_of(part), part.read(LARGEST_FILE).ok()?))).collect();
        files.insert(path_of(main), main.read(LARGEST_FILE)?);
        Ok(Project { language, main: path_of(main), files })
    }
}
