//! Run-length encoding, the format of Golly and LifeWiki: comments, a header, then `2o$2o!`.

pub(super) mod body;
mod write;

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

pub use write::write;

use super::Reading;
use super::surface::{self, EDGE_COMMENT, Surface};
use crate::base::geometry::{Point, Rect};
use crate::base::lines::{Fault, Line, lines};
use crate::base::text;
use crate::world::space::Edge;

/// `x = 3, y = 3`, after any forum tag.
static SIZE: LazyLock<Regex> =
    LazyLock::new(|| text::pattern(r"(?i)^\s*(?:\[code\]\s*)?x\s*=\s*(-?\d+)\s*,?\s*y\s*=\s*(-?\d+)"));

/// `, rule = ...` and its like. A rule may have spaces in it, so it runs on until the next key or
/// the first word that could only be cells.
static KEY: LazyLock<Regex> = LazyLock::new(|| text::pattern(r"^[\s,]*([A-Za-z]+)\s*=\s*"));

fn is_header(line: &Line) -> bool {
    // The first test keeps the regular expression away from the millions of lines of a large body.
    line.text.trim_start().starts_with(['x', 'X', '[']) && line.text.contains('=') && SIZE.is_match(line.text)
}

pub fn read(text: &str, folder: Option<&Path>) -> Option<Result<Reading, Fault>> {
    let header = lines(text).find(is_header)?;
    Some(read_from(text, header, true, folder))
}

/// The text cut after each pattern that another follows, with the number of lines before each part.
pub fn parts(text: &str) -> Vec<(usize, &str)> {
    let end_of = |line: Line| line.text.as_ptr() as usize - text.as_ptr() as usize + line.text.len();
    // The number of the line before each part, and where it starts.
    let (mut cuts, mut end, mut has_begun) = (vec![(0, 0)], None, false);
    for line in lines(text) {
        let is_start = is_header(&line)
            || (end.is_some() || !has_begun) && line.text.contains('$') && looks_encoded(&line);
        if is_start {
            cuts.extend(end.take());
            has_begun = true;
        }
        if has_begun && end.is_none() && line.text.contains('!') && !line.text.starts_with('#') {
            end = Some((line.number - 1, end_of(line)));
        }
    }
    let ends = cuts.iter().skip(1).map(|(_, start)| *start).chain([text.len()]);
    cuts.iter().zip(ends).map(|(&(skipped, start), end)| (skipped, &text[start..end])).collect()
}

/// RLE with no `x =` line is known by its cells: only `b`, `o`, `$` and counts.
fn looks_encoded(line: &Line) -> bool {
    let (cells, ended) = line.text.split_once('!').map_or((line.text, false), |(cells, _)| (cells, true));
    let cells = cells.trim();
    let counted_run =
        cells.as_bytes().windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic());
    cells.chars().all(|character| character.is_ascii_digit() || "boBO$".contains(character))
        && cells.contains(['o', 'O', 'b', 'B'])
        && (ended
            || cells.contains('$')
            || counted_run && cells.contains(|digit| ('2'..='9').contains(&digit)))
}

pub fn read_headerless(text: &str) -> Option<Result<Reading, Fault>> {
    let found = lines(text).find(looks_encoded)?;
    // The last row of a picture, with a remark after a `!`.
    let beside = lines(text).filter(|line| line.number.abs_diff(found.number) == 1);
    let cells = Line { text: found.text.split('!').next().unwrap_or_default(), ..found };
    if super::picture::is_row(&cells) && beside.into_iter().any(|line| super::picture::is_row(&line)) {
        return None;
    }
    // A long first row may fill whole lines before the one that gave the format away.
    let is_cells = |line: &Line| {
        !line.is_blank()
            && line
                .text
                .trim()
                .chars()
                .all(|character| character.is_ascii_digit() || "bo".contains(character))
    };
    let earlier: Vec<Line> = lines(text).take(found.number - 1).collect();
    let first = earlier.into_iter().rev().take_while(is_cells).last().unwrap_or(found);
    if let Some(line) =
        lines(text).take(first.number - 1).last().filter(|line| body::starts_with_cells(line.text))
    {
        return Some(Err(line.fault(
            "this line has both cells and other words\nPut remarks on lines of their own that start with #C.",
        )));
    }
    Some(read_from(text, first, false, None))
}

/// What the lines before the cells say.
#[derive(Default)]
struct Preamble {
    surface: Surface,
    /// In Golly's coordinates.
    position: Option<Point>,
    /// From `#P` or `#R`, which older programs wrote.
    old_position: Option<Point>,
    generation: u64,
    edge: Option<Edge>,
    size: Option<Point>,
    comments: Vec<String>,
}

fn read_from(text: &str, first: Line, has_header: bool, folder: Option<&Path>) -> Result<Reading, Fault> {
    let mut preamble = Preamble::default();
    let mut rule = None;
    for line in lines(text).take(first.number - 1) {
        match line.text.trim_start().strip_prefix("#r") {
            Some(field) if field.starts_with(' ') => rule = Some((line, field)),
            _ => preamble.read_comment(line)?,
        }
    }
    let mut first_cells = first.text;
    if has_header {
        let header = split_header(first)?;
        rule = header.rule.map(|field| (first, field)).or(rule);
        (preamble.size, first_cells) = (header.size, header.rest);
    }
    if let Some((line, field)) = rule {
        preamble.surface = Surface::parse(field.trim(), folder).map_err(|cause| line.fault(cause))?;
    }
    let corner = preamble.corner();
    let Preamble { surface, generation, edge, comments, size, .. } = preamble;
    let mut rest =
        std::iter::once(Line { text: first_cells, ..first }).chain(lines(text).skip(first.number)).peekable();
    let (mut grid, mut warnings) = body::read(&mut rest, surface, corner, size)?;
    grid.generation = generation;
    if let Some(edge) = edge.filter(|_| grid.is_board()) {
        grid.set_edge(edge)?;
    }
    if let Some(second) = rest.find(|line| is_header(line) || line.text.contains('$') && looks_encoded(line))
    {
        warnings.push(second.fault(
            "a second pattern starts here, and only the first was read\nread_patterns(path) gives each pattern of a file.",
        ));
    }
    Ok(Reading { comments, warnings, ..Reading::new(grid, "RLE") })
}

struct Header<'a> {
    size: Option<Point>,
    rule: Option<&'a str>,
    /// Cells, if they are on the same line.
    rest: &'a str,
}

fn split_header(line: Line<'_>) -> Result<Header<'_>, Fault> {
    let size = SIZE.captures(line.text).expect("only headers come here");
    let mut header = Header {
        size: size[2].parse().ok().zip(size[1].parse().ok()).map(|(height, width)| Point::new(height, width)),
        rule: None,
        rest: &line.text[size[0].len()..],
    };
    while let Some(key) = KEY.captures(header.rest) {
        let is_rule = key[1].eq_ignore_ascii_case("rule");
        let rest = &header.rest[key[0].len()..];
        let ends_value = |at: usize| {
            let next_word = rest[at..].split_whitespace().next().unwrap_or_default();
            let is_cells = next_word.contains(['$', '!'])
                || next_word.contains('o') && next_word.chars().all(|tag| "0123456789bo".contains(tag));
            KEY.is_match(&rest[at..]) || rest[at..].starts_with(char::is_whitespace) && (!is_rule || is_cells)
        };
        let separators = rest.match_indices([',', ' ', '\t']).map(|(at, _)| at);
        let (value, rest) =
            rest.split_at(separators.take(100).find(|&at| ends_value(at)).unwrap_or(rest.len()));
        if is_rule {
            header.rule = Some(value.trim_end_matches([',', ' ', '\t']));
        }
        header.rest = rest;
    }
    header.rest = header.rest.trim_start_matches([',', ' ', '\t']);
    if header.rule == Some("") {
        return Err(line.fault("nothing follows \"rule =\"\nWrite rule = B3/S23, or leave it out."));
    }
    Ok(header)
}

impl Preamble {
    fn read_comment(&mut self, line: Line) -> Result<(), Fault> {
        if let Some(keys) = line.after("#CXRLE") {
            let unreadable = || {
                line.fault(
                    "cannot read this position or generation\n\
                     It should look like #CXRLE Pos=-1,5 Gen=100, with numbers below 4 * 10**18.",
                )
            };
            for (key, value) in keys
                .replace(" = ", "=")
                .replace(", ", ",")
                .split_whitespace()
                .filter_map(|word| word.split_once('='))
            {
                if key.eq_ignore_ascii_case("pos") {
                    self.position = Some(
                        super::coordinates::x_y(value)
                            .filter(|&point| Rect::PLANE.contains(point))
                            .ok_or_else(unreadable)?,
                    );
                } else if key.eq_ignore_ascii_case("gen") {
                    self.generation = surface::generation(value).ok_or_else(unreadable)?;
                }
            }
        } else if let Some(edge) = line.after(EDGE_COMMENT) {
            self.edge = Some(edge.trim().parse().map_err(|error| line.fault(error))?);
        } else if let Some(point) = line.after("#P").or(line.after("#R")).and_then(super::coordinates::x_y) {
            self.old_position = Some(point);
        } else if let Some(comment) = ["#N", "#O", "#C", "#D"].iter().find_map(|tag| line.after(tag)) {
            self.comments.push(comment.trim().to_owned());
        }
        Ok(())
    }

    /// Where the first cell of the body goes. On a board this follows Golly.
    fn corner(&self) -> Point {
        let (origin, board) = (self.surface.origin(), self.surface.grid.extent());
        match (self.position, self.size) {
            (Some(position), _) => origin + position,
            _ if !self.surface.grid.is_board() => self.old_position.unwrap_or_default(),
            (None, Some(size))
                if (1..=board.height()).contains(&size.row) && (1..=board.width()).contains(&size.col) =>
            {
                origin - Point::new(size.row / 2, size.col / 2)
            }
            (None, Some(_)) => Point::ORIGIN,
            (None, None) => origin,
        }
    }
}
