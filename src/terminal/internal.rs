//! The way in for the benchmark and the fuzzer. Nothing here is kept stable.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::base::random::Random;
use crate::classroom::grade::{Assignment, Grade};
use crate::classroom::intake::document::Document;
use crate::classroom::lesson::Lesson;
use crate::classroom::lesson::progress::Progress;
use crate::classroom::notebook::Notebook;
use crate::classroom::roster::Roster;
use crate::classroom::roster::gradebook::Entry;
use crate::script::Session;
use crate::script::console::Recording;
use crate::show::markdown;
use crate::world::format::write::TextFormat;
use crate::world::format::{PairOrder, Pairs};
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::space::Edge;

/// Steps and draws a soup on a screen of 200x50, and gives frames a second and bytes a frame.
#[cfg(feature = "internal")]
pub fn frame_rate(theme: usize, zoom: i32) -> std::io::Result<(&'static str, f64, usize)> {
    use crate::terminal::live::watch::{Settings, draw_frames};
    const FRAMES: usize = 300;
    crate::base::host::install(&super::system::System);
    let (rows, cols) = [(188, 400), (94, 200), (47, 100)][(zoom + 1) as usize];
    let grid = Grid::soup(rows, cols, 0.35, 1).map_err(|error| std::io::Error::other(error.to_string()))?;
    let settings =
        Settings { theme: crate::show::palette::THEMES[theme], zoom: Some(zoom), ..Settings::default() };
    let started = Instant::now();
    let bytes = draw_frames(grid, settings, (200, 50), FRAMES)?;
    Ok((settings.theme.name, FRAMES as f64 / started.elapsed().as_secs_f64(), bytes / FRAMES))
}

/// A reader to fuzz: its name, the folders of its samples, and what must not panic.
type Target = (&'static str, &'static [&'static str], fn(&[u8]));

const TARGETS: [Target; 6] = [
    ("patterns", &["tests/data/typed", "tests/data/odd", "src/world/library/patterns"], |bytes| {
        as_text(bytes, read_pattern)
    }),
    ("notebooks", &["lessons", "scripts", "tests/errors"], |bytes| as_text(bytes, read_notebook)),
    ("reports", &["tests/data/homework/submissions", "tests/data/typed"], |bytes| {
        as_text(bytes, read_report)
    }),
    ("documents", &["tests/data/homework/documents"], |bytes| _ = Document::read(bytes.into(), "html")),
    ("rosters", &["tests/data/rosters"], |bytes| as_text(bytes, read_roster)),
    ("progress", &["tests/data"], |bytes| as_text(bytes, |text| _ = Progress::read(text))),
];

fn as_text(bytes: &[u8], read: fn(&str)) {
    _ = crate::base::text::decode(bytes.into(), 1 << 20).map(|text| read(&text));
}

fn read_roster(text: &str) {
    let Ok(roster) = Roster::read(text) else { return };
    let entry = |_| Entry { share: Some(0.5), is_missing: false, comment: String::new() };
    let entries = Vec::from_iter(roster.students.iter().map(entry));
    let column = roster.column_for_marks(None).expect("no column was asked for");
    _ = roster.gradebook.as_ref().map(|gradebook| gradebook.with_marks(&entries, column, 100.0));
    assert_eq!(std::collections::BTreeSet::from_iter(roster.file_stems()).len(), entries.len());
}

fn read_pattern(text: &str) {
    _ = crate::world::format::read(
        text,
        Some(Pairs { order: PairOrder::XY, size_line: text.len().is_multiple_of(2) }),
    );
    let Ok(reading) = crate::world::format::read(text, None) else { return };
    let facts = |grid: &Grid| (grid.cells(), grid.extent(), grid.edge(), grid.rule(), grid.generation);
    for format in [TextFormat::Rle, TextFormat::Macrocell]
        .into_iter()
        .filter(|_| reading.grid.population() < 10_000 && reading.grid.frame().height() < 10_000)
    {
        let written = format.write(&reading.grid).expect("a small pattern can be written");
        let back = crate::world::format::read(&written, None)
            .unwrap_or_else(|fault| panic!("{fault:?} in {written}"));
        assert!(facts(&back.grid) == facts(&reading.grid), "it reads back differently from {written}");
    }
}

/// Goes as far as running would without running anything: cells, prose, syntax errors, warnings.
fn read_notebook(text: &str) {
    thread_local! {
        static SESSION: Session = Session::new(std::rc::Rc::new(Recording::default()));
    }
    let notebook = Notebook::parse("fuzz", text);
    let fault = Lesson::parse(&notebook).err().map(|fault| *fault);
    let cells = notebook.cells.iter().take(3);
    cells.clone().for_each(|cell| drop(markdown::for_terminal(&cell.prose(), 30, true)));
    let found = cells.flat_map(|cell| {
        SESSION.with(|session| {
            session.diagnose(&cell.source).map_or_else(|error| vec![*error], |(_, warnings)| warnings)
        })
    });
    found.chain(fault).for_each(|diagnostic| drop(diagnostic.render(50)));
}

fn read_report(text: &str) {
    let small =
        Grid::soup(1 + text.len() as i64 % 5, 1 + text.len() as i64 % 7, 0.5, 1).expect("the size is valid");
    for start in [Assignment::classic_start(), small] {
        let assignment = Assignment::new(&start, Rule::LIFE, Edge::Infertile, text.len() as u64 % 5)
            .expect("the size is valid");
        let grade = Grade::of(text, &assignment);
        assert!(grade.feedback(&assignment).is_ok() && !grade.gradebook_row("fuzz", &assignment).is_empty());
    }
}

/// Pieces that mean something to one reader or another.
const WORDS: [&str; 48] = [
    "\n",
    "\n\n",
    " ",
    "\t",
    ",",
    ";",
    "|",
    "!",
    "$",
    "#",
    "0",
    "1",
    "-1",
    "99999999999",
    "9223372036854775807",
    "-9223372036854775808",
    "4000000000000000000",
    "o",
    "b",
    "O",
    ".",
    "*",
    "-",
    "é",
    "█",
    "\u{a0}",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "\"",
    "'",
    "`",
    "${",
    "/*",
    "\\",
    "x = 3, y = 3",
    ", rule = ",
    ":T",
    "History",
    "#CXRLE Pos=",
    "#P ",
    "#R ",
    "// %% [",
    "\n5 1 1 0 1",
    "xs4_y",
];

fn mutate(bytes: &mut Vec<u8>, samples: &[Vec<u8>], random: &mut Random) {
    let stretch = |length: usize, random: &mut Random| {
        let (start, longest) = (random.between(0, length as i64) as usize, 1 << random.between(0, 9));
        start..length.min(start + random.between(0, longest) as usize)
    };
    let (range, other) = (stretch(bytes.len(), random), random.pick(samples).map_or(&[][..], Vec::as_slice));
    let (replaced, replacement) = match random.between(0, 7) {
        0 => (range, Vec::new()),
        1 => (range.start..bytes.len(), Vec::new()),
        2 => (0..range.start, Vec::new()),
        3 => (range.start..range.start, bytes[range].to_vec()),
        4 => (range, other[stretch(other.len(), random)].to_vec()),
        5 => (range.start..range.end.min(range.start + 1), vec![random.bits() as u8]),
        _ => (
            range.start..range.start,
            random.pick(&WORDS).map_or(Vec::new(), |word| word.as_bytes().to_vec()),
        ),
    };
    bytes.splice(replaced, replacement);
}

/// Feeds a reader mutated samples for as long as `goes_on(inputs so far)`, and gives their number.
/// The error is the input that made it panic, or take longer than `slowest`.
pub fn fuzz(
    target: &str,
    seed: u64,
    slowest: Duration,
    goes_on: impl Fn(u64) -> bool,
) -> Result<u64, String> {
    let (_, folders, read) = TARGETS
        .iter()
        .find(|(name, ..)| *name == target)
        .ok_or_else(|| format!("the targets are {}", TARGETS.map(|(name, ..)| name).join(", ")))?;
    let entries = folders
        .iter()
        .flat_map(|folder| std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .flatten()
        .flatten();
    let mut samples: Vec<Vec<u8>> = entries.filter_map(|entry| std::fs::read(entry.path()).ok()).collect();
    samples.sort();
    let (mut random, mut inputs) = (Random::new(seed), 0);
    while goes_on(inputs) {
        let mut bytes = random.pick(&samples).ok_or("there are no samples")?.clone();
        (0..random.between(1, 8)).for_each(|_| mutate(&mut bytes, &samples, &mut random));
        inputs += 1;
        let started = Instant::now();
        if std::panic::catch_unwind(|| read(&bytes)).is_err() || started.elapsed() > slowest {
            return Err(format!(
                "after {inputs} inputs and {:?}: {}",
                started.elapsed(),
                bytes.escape_ascii()
            ));
        }
    }
    Ok(inputs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_mutated_sample_makes_a_reader_panic() {
        for (target, count) in [
            ("patterns", 5000),
            ("notebooks", 500),
            ("reports", 1500),
            ("documents", 200),
            ("rosters", 2000),
            ("progress", 500),
        ] {
            assert_eq!(fuzz(target, 1, Duration::MAX, |inputs| inputs < count), Ok(count));
        }
    }
}
