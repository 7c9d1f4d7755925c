//! Mirek's Cellebration: settings on lines that start with `#`, and the cells as RLE on those with `#L`.

use std::path::Path;

use super::Reading;
use super::rle::body;
use super::surface::Surface;
use crate::base::geometry::Point;
use crate::base::lines::{Fault, Line, lines};
use crate::base::text::quoted;
use crate::world::grid::Grid;

const GAMES: [&str; 3] = ["life", "generations", "larger than life"];

pub fn read(text: &str, folder: Option<&Path>) -> Option<Result<Reading, Fault>> {
    let first = lines(text).find(|line| !line.is_blank()).filter(|line| line.after("#MCell").is_some())?;
    Some(read_from(text, first, folder))
}

fn tagged<'a>(text: &'a str, tag: &'a str) -> impl Iterator<Item = Line<'a>> {
    lines(text).filter_map(move |line| {
        let (start, rest) = line.text.trim().split_once([' ', '\t'])?;
        start.eq_ignore_ascii_case(tag).then_some(Line { text: rest.trim(), ..line })
    })
}

fn read_from(text: &str, first: Line, folder: Option<&Path>) -> Result<Reading, Fault> {
    let setting = |tag| tagged(text, tag).next();
    // Golly's own files name the rule that it runs them with.
    let rule = match (setting("#GOLLY"), setting("#GAME")) {
        (None, Some(game)) if !GAMES.contains(&game.text.to_lowercase().as_str()) => {
            return Err(game.fault(format!(
                "this is MCell's game {}, which life does not run\nlife reads its Life and Generations files, and those with a line #GOLLY and a rule.",
                quoted(game.text)
            )));
        }
        (rule, _) => rule.or(setting("#RULE")).unwrap_or(Line { text: "B3/S23", ..first }),
    };
    let bounds = setting("#BOARD").zip(setting("#WRAP")).map(|(size, wrap)| {
        format!(":{}{}", if wrap.text == "0" { 'P' } else { 'T' }, size.text.replace(['x', 'X'], ","))
    });
    let surface = Surface::parse(&format!("{}{}", rule.text, bounds.unwrap_or_default()), folder);
    let mut grid: Grid = surface.map_err(|cause| rule.fault(cause))?.grid;
    let last = tagged(text, "#L").last().unwrap_or(first);
    let mut rows = tagged(text, "#L").chain([Line { text: "!", ..last }]).peekable();
    let (pattern, warnings) =
        body::read(&mut rows, Surface { grid: grid.blank_plane()?, history: false }, Point::ORIGIN, None)?;
    let (bounds, board) = (pattern.bounds(), grid.extent());
    let middle = |room: i64, length: i64| (room + 1 - length) / 2;
    let offset = grid
        .is_board()
        .then(|| Point::new(middle(board.height(), bounds.height()), middle(board.width(), bounds.width())));
    grid.place(&pattern, bounds.corner() + offset.unwrap_or_default()).map_err(|error| last.fault(error))?;
    let comments = tagged(text, "#D").map(|line| line.text.into()).collect();
    Ok(Reading { comments, warnings, ..Reading::new(grid, "MCell") })
}
