//! The named patterns. Each is one RLE file in `patterns/`, whose comments hold its name, its
//! description, and lines of the form `kind: oscillator`.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::base::files;
use crate::base::text::{did_you_mean, quoted, simplified};
use crate::world::format::{self, Pairs, ReadError, Reading};
use crate::world::grid::Grid;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/world/library/patterns");

/// The kinds of pattern, in the order in which they are listed.
pub const KINDS: [&str; 10] = [
    "still life",
    "oscillator",
    "spaceship",
    "methuselah",
    "gun",
    "endless growth",
    "Garden of Eden",
    "circuit",
    "explosion",
    "ants",
];

pub static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let mut patterns: Vec<Pattern> =
        FILES.files().filter_map(|file| file.contents_utf8()).map(Pattern).collect();
    patterns.sort_by_cached_key(|pattern| {
        (KINDS.iter().position(|kind| *kind == pattern.kind()), pattern.name().to_lowercase())
    });
    patterns
});

#[derive(Clone, Copy)]
pub struct Pattern(&'static str);

impl Pattern {
    fn line(self, prefix: &str) -> Option<&'static str> {
        self.0.lines().find_map(|line| line.strip_prefix(prefix))
    }

    pub fn name(self) -> &'static str {
        self.line("#N ").unwrap_or_default()
    }

    pub fn description(self) -> &'static str {
        self.line("#C ").unwrap_or_default()
    }

    pub fn kind(self) -> &'static str {
        self.fact("kind").unwrap_or_default()
    }

    pub fn fact(self, name: &str) -> Option<&'static str> {
        self.line(&format!("#C {name}: "))
    }

    /// Its name, then its aliases.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name())
            .chain(self.fact("aliases").into_iter().flat_map(|aliases| aliases.split(", ")))
    }

    pub fn grid(self) -> Grid {
        self.reading().grid
    }

    fn reading(self) -> Reading {
        let reading = format::read(self.0, None).expect("a test reads every library pattern");
        Reading { format: "library pattern", comments: vec![self.description().to_owned()], ..reading }
    }
}

pub fn all_names() -> impl Iterator<Item = &'static str> {
    PATTERNS.iter().flat_map(|pattern| pattern.names())
}

/// Case, spaces and hyphens do not matter. Anything else that a path could hold does.
pub fn find(name: &str) -> Option<Pattern> {
    if name.contains(['/', '\\', '.']) {
        return None;
    }
    let wanted = simplified(name);
    PATTERNS.iter().copied().find(|pattern| pattern.names().any(|known| simplified(known) == wanted))
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(
        "there is no pattern or file called {}\n{}patterns() lists the built-in patterns.",
        quoted(.0), suggestion(.0)
    )]
    Unknown(String),
    #[error(transparent)]
    Read(#[from] ReadError),
}

fn suggestion(name: &str) -> String {
    let path = Path::new(name);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Some(files::similar_file(path))
        .filter(|file| !file.is_empty())
        .unwrap_or_else(|| did_you_mean(&stem, all_names()))
}

/// A library pattern, or else a file, or else an apgcode.
pub fn load(name: &str, pairs: Option<Pairs>) -> Result<Reading, LoadError> {
    let path = Path::new(name);
    match find(name) {
        Some(pattern) => Ok(pattern.reading()),
        None if files::exists(path) || name.contains(['/', '\\']) => Ok(format::read_file(path, pairs)?),
        None if format::apgcode::is_apgcode(name) => {
            Ok(format::read(name, None).map_err(|fault| ReadError::new("the apgcode", fault))?)
        }
        None => Err(LoadError::Unknown(name.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Point;

    #[test]
    fn every_pattern_is_described_and_found_by_each_of_its_names() {
        for pattern in PATTERNS.iter() {
            assert!(
                KINDS.contains(&pattern.kind()) && pattern.description().ends_with('.'),
                "{}",
                pattern.name()
            );
            assert!(pattern.reading().warnings.is_empty());
            assert_eq!(pattern.grid().bounds().corner(), Point::ORIGIN, "{}", pattern.name());
            for name in pattern.names() {
                assert_eq!(
                    find(&name.to_uppercase().replace(' ', "-")).map(Pattern::name),
                    Some(pattern.name())
                );
            }
        }
    }

    #[test]
    fn periods_and_movements_are_as_stated() {
        for pattern in PATTERNS.iter().filter(|pattern| KINDS[..3].contains(&pattern.kind())) {
            let start = pattern.grid();
            let returns =
                |period: &u64| start.after(*period).unwrap().shape().unwrap().same_cells(&start).unwrap();
            let period = (1..100).find(returns).unwrap();
            let Point { row, col } = start.after(period).unwrap().bounds().corner();
            assert_eq!(period.to_string(), pattern.fact("period").unwrap_or("1"), "{}", pattern.name());
            assert_eq!(format!("{row} {col}"), pattern.fact("moves").unwrap_or("0 0"), "{}", pattern.name());
        }
    }

    #[test]
    fn a_wrong_name_suggests_the_nearest() {
        assert!(load("glidder", None).err().unwrap().to_string().contains("Did you mean \"glider\"?"));
    }
}
