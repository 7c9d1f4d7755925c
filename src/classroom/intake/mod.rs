//! What was handed in: the files in folders and zips, who sent them, and the text in each.

pub mod archive;
pub mod document;
mod item;
pub mod language;
mod platform;
pub mod project;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub use item::{Item, Origin};

use crate::base::files;
use crate::base::host::{self, FileKind};
use crate::base::limits::{self, MEGABYTE, Stop};
use crate::base::text::grouped;
use archive::Archive;
use item::Content;

const LARGEST_ZIP: u64 = 256 * MEGABYTE as u64;
/// For a zip, with all the zips inside it.
const MOST_UNPACKED: u64 = 2048 * MEGABYTE as u64;
const MOST_ENTRIES: u64 = 100_000;
const DEEPEST_ZIP: usize = 4;
/// What a computer or an editor puts in a folder unasked.
const LITTER: [&str; 5] = ["__MACOSX", "Thumbs.db", "desktop.ini", "__pycache__", "node_modules"];

#[derive(Default)]
pub struct Intake {
    pub items: Vec<Item>,
    /// The given folders, and those directly in them. Each may be a student's.
    pub folders: Vec<PathBuf>,
}

/// What a zip may still bring.
#[derive(Clone, Copy)]
struct Room {
    bytes: u64,
    entries: u64,
}

fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.') || name.starts_with("~$") || LITTER.contains(&&*name)
}

impl Origin {
    fn of(path: &Path) -> Self {
        let above = path.parent().unwrap_or(Path::new("")).to_owned();
        let outside = Self { path: above.clone(), place: above.clone(), above, ..Self::default() };
        match path.file_name() {
            Some(name) => Self { path: path.into(), is_named: true, ..outside.join(name) },
            None => Self { path: path.into(), place: path.into(), above: path.into(), ..outside },
        }
    }

    fn join(&self, name: &OsStr) -> Self {
        let (mut inner, text) = (Self { is_named: false, ..self.clone() }, name.to_string_lossy());
        inner.path.push(name);
        match self.sender.is_none().then(|| platform::sender_of(&text)).flatten() {
            Some((sender, own_name)) => {
                inner.place.push(sender.folder());
                inner.place.extend(Path::new(own_name).file_name());
                inner.sender = Some(sender);
            }
            None => inner.place.push(name),
        }
        inner
    }
}

impl Intake {
    /// A file that is named is always taken. In a folder or a zip, hidden files are not.
    pub fn of(paths: &[PathBuf]) -> Result<Self, Stop> {
        let mut intake = Self::default();
        paths.iter().try_for_each(|path| intake.add(Origin::of(path), 0))?;
        Ok(intake)
    }

    fn add(&mut self, origin: Origin, depth: usize) -> Result<(), Stop> {
        limits::check()?;
        match host::get().kind(&origin.path) {
            Some(FileKind::Folder) => {
                self.folders.extend((depth <= 1).then(|| origin.path.clone()));
                for entry in host::get().entries_in(&origin.path) {
                    let inner = origin.join(&entry.name);
                    // A link to a folder could lead round in a circle.
                    let may_circle = entry.is_link && host::get().kind(&inner.path) == Some(FileKind::Folder);
                    if !is_litter(&entry.name) && !may_circle {
                        self.add(inner, depth + 1)?;
                    }
                }
            }
            // Opening a named pipe would wait for ever.
            Some(FileKind::Other) => {
                self.items.push(Item::new(origin, Content::Refused("it is not an ordinary file".into())))
            }
            _ => {
                let mut room = Room { bytes: MOST_UNPACKED, entries: MOST_ENTRIES };
                self.add_file(Item::new(origin, Content::Stored), 0, &mut room)?
            }
        }
        Ok(())
    }

    fn add_file(&mut self, item: Item, zips: usize, room: &mut Room) -> Result<(), Stop> {
        limits::check()?;
        if item.extension() != "zip" {
            self.items.push(item);
            return Ok(());
        }
        let (archive, mut origin) = (open(&item, zips, room), item.origin);
        let archive = match archive {
            Ok(archive) => archive,
            Err(why) => {
                self.items.push(Item::new(origin, Content::Refused(why)));
                return Ok(());
            }
        };
        origin.parcel = (!origin.is_named).then(|| origin.place.clone());
        let mut entries: Vec<_> =
            archive.entries().filter(|entry| !entry.path.iter().any(is_litter)).collect();
        entries.sort_by(|one, other| one.path.cmp(&other.path));
        if entries.is_empty() {
            self.items.push(Item::new(origin.clone(), Content::Refused("it is an empty zip".into())));
        }
        for entry in entries {
            let inner = entry.path.iter().fold(origin.clone(), |origin, name| origin.join(name));
            self.add_file(Item::new(inner, Content::Zipped(archive.clone(), entry.index)), zips + 1, room)?;
        }
        Ok(())
    }

    /// Drops the teacher's own files and folders, which may well lie among the students'.
    pub fn leave_out(&mut self, own: &[PathBuf]) {
        let own: Vec<PathBuf> = own.iter().filter_map(|path| host::get().true_name(path)).collect();
        let is_own = |path: &Path| {
            let name = files::true_name(path);
            own.iter().any(|own| name.starts_with(own))
        };
        if !own.is_empty() {
            self.items.retain(|item| !item.is_stored() || !is_own(&item.origin.path));
            self.folders.retain(|folder| !is_own(folder));
        }
    }
}

fn open(zip: &Item, zips_around: usize, room: &mut Room) -> Result<Archive, String> {
    const ADVICE: &str = "unzip it, and give the folder";
    if zips_around >= DEEPEST_ZIP {
        return Err(format!("it is inside {DEEPEST_ZIP} other zips, which is the limit; {ADVICE}"));
    }
    let bytes = zip.read(LARGEST_ZIP).map_err(|why| match why == archive::too_large(LARGEST_ZIP) {
        true => format!("{why}; {ADVICE}"),
        false => why,
    })?;
    let archive = Archive::open(bytes)?;
    let left = archive.entries().try_fold(*room, |room, entry| {
        Some(Room { bytes: room.bytes.checked_sub(entry.bytes)?, entries: room.entries.checked_sub(1)? })
    });
    *room = left.ok_or_else(|| {
        let (files, megabytes) = (grouped(MOST_ENTRIES), MOST_UNPACKED / MEGABYTE as u64);
        format!("it unpacks to more than the limit of {files} files or {megabytes} MB; {ADVICE}")
    })?;
    Ok(archive)
}
