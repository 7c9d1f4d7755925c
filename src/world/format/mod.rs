//! Pattern files: one module a format, and working out which one a text is in.
//!
//! The content decides, never the extension. A text is read right or refused with the cause; when
//! something in it is passed over, a warning says so.

pub mod apgcode;
mod array;
mod coordinates;
mod error;
mod macrocell;
mod mcell;
mod picture;
mod remarks;
mod rle;
pub mod rows;
mod surface;
mod table;
#[cfg(test)]
mod tests;
pub mod write;

use std::path::Path;

pub use coordinates::{PairOrder, Pairs};
pub use error::ReadError;

use crate::base::files;
use crate::base::lines::{Fault, lines};
use crate::base::text::with_plain_line_ends;
use crate::world::grid::Grid;
use crate::world::rule::Rule;

/// A pattern as it was read.
pub struct Reading {
    pub grid: Grid,
    pub format: &'static str,
    /// The file's own name for the pattern, its author and its remarks.
    pub comments: Vec<String>,
    pub warnings: Vec<Fault>,
}

impl Reading {
    fn new(grid: Grid, format: &'static str) -> Self {
        Self { grid, format, comments: Vec::new(), warnings: Vec::new() }
    }
}

/// By its ending alone, since a script may well hold an array that reads as a pattern.
pub fn is_named_as_pattern(path: &std::path::Path) -> bool {
    ["rle", "cells", "lif", "life", "mc", "mcl"].contains(&crate::base::files::extension(path).as_str())
}

pub fn read_file(path: &Path, pairs: Option<Pairs>) -> Result<Reading, ReadError> {
    read_in(Some(files::folder_of(path)), &files::read_text(path)?, pairs)
        .map_err(|fault| ReadError::new(files::shown(path), fault))
}

/// Each pattern of a file that has several in RLE, or else its only one.
pub fn read_each(path: &Path) -> Result<Vec<Reading>, ReadError> {
    let text = files::read_text(path)?;
    let read = |(skipped, part): (usize, &str)| {
        let moved = |fault: Fault| Fault { line: fault.line.map(|line| line + skipped), ..fault };
        let reading = read_in(Some(files::folder_of(path)), part, None)
            .map_err(|fault| ReadError::new(files::shown(path), moved(fault)))?;
        Ok(Reading { warnings: reading.warnings.into_iter().map(moved).collect(), ..reading })
    };
    rle::parts(&text).into_iter().map(read).collect()
}

/// `pairs` says how to take a bare list of number pairs, which is otherwise refused.
pub fn read(text: &str, pairs: Option<Pairs>) -> Result<Reading, Fault> {
    read_in(None, text, pairs)
}

fn read_in(folder: Option<&Path>, text: &str, pairs: Option<Pairs>) -> Result<Reading, Fault> {
    // Text that a script hands over has not been through `decode`.
    let mut text = with_plain_line_ends(text);
    if !text.is_ascii() {
        let unseen = ['\u{feff}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{ad}'];
        text = text.replace(unseen, "").replace('\u{a0}', " ").replace('…', "...").into();
    }
    let mut reading = read_clean(folder, &text, pairs)?;
    reading.warnings.extend(differs_in_golly(reading.grid.rule()).map(|cause| Fault::new(None, cause)));
    Ok(reading)
}

/// A warning for a rule under which Golly does not store the true cells.
pub fn differs_in_golly(rule: Rule) -> Option<String> {
    let when = if rule.next(true, 8) { "every generation" } else { "each odd generation" };
    (rule.fills_empty_space() && rule.is_binary() && !rule.needs_a_file()).then(|| {
        format!(
            "under {rule}, Golly's cells do not mean the same as life's\n\
             life holds the true cells. With birth on 0, Golly holds {when} with live and dead cells swapped, \
             so the two programs will not run this pattern alike."
        )
    })
}

fn read_clean(folder: Option<&Path>, text: &str, pairs: Option<Pairs>) -> Result<Reading, Fault> {
    let Some(first) = lines(text).find(|line| !line.is_blank()) else {
        return Err(Fault::new(
            None,
            "it is empty\nFor a grid with no live cells, use plane() or board(12, 12).",
        ));
    };
    if let Some((_, cause)) = REFUSED.iter().find(|(start, _)| first.after(start).is_some()) {
        return Err(first.fault(cause));
    }
    if let Some(pairs) = pairs {
        return coordinates::read_pairs(text, pairs);
    }
    let with_rules =
        [macrocell::read, mcell::read, rle::read].into_iter().find_map(|reader| reader(text, folder));
    let others =
        [coordinates::read_life, apgcode::read, rle::read_headerless, array::read, picture::read_cells];
    with_rules
        .or_else(|| others.into_iter().find_map(|reader| reader(text)))
        .unwrap_or_else(|| table::read(text, first))
}

const WEB_PAGE: &str = "this is a web page, not a pattern\n\
                        Open it in a browser and save the pattern itself, which is often behind a link \
                        called RLE.";

/// Files that are known by their first line, and hold nothing that can be read.
const REFUSED: [(&str, &str); 5] = [
    ("<!doctype", WEB_PAGE),
    ("<html", WEB_PAGE),
    ("<?xml", WEB_PAGE),
    ("<svg", "this is an SVG picture, not a pattern\nSave the pattern as .rle to be able to read it again."),
    ("@RULE", "this is a rule, not a pattern\nGive its name to a grid, as in g.with_rule(\"Codd.rule\")."),
];
