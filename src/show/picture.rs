//! A grid as text that fits the screen.

use std::borrow::Cow;

use colored::{Color, Colorize};

use super::animation::Animation;
use super::frame::{Frame, Ink};
use super::{Screen, braille};
use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::base::text::{counted, grouped};
use crate::world::format::write::state_symbol;
use crate::world::grid::Grid;
use crate::world::layer::Team;
use crate::world::rule::Rule;

/// In a pipe there is no width to fit, so only a picture larger than this is zoomed out.
const LARGEST_IN_A_PIPE: i64 = 1000;
/// Lines left free for the column numbers, the caption and the prompt.
const SPARE_LINES: usize = 4;

const STATE_COLORS: [Color; 6] =
    [Color::BrightBlue, Color::Red, Color::Yellow, Color::Green, Color::Magenta, Color::Cyan];

/// How many pixels a character holds. A character is about twice as high as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    /// Two characters a cell, with row and column numbers.
    Wide,
    Ascii,
    HalfBlocks,
    Braille,
}

impl Density {
    /// Rows and columns.
    pub fn pixels(self) -> (usize, usize) {
        match self {
            Self::Wide | Self::Ascii => (1, 1),
            Self::HalfBlocks => (2, 1),
            Self::Braille => (4, 2),
        }
    }
}

/// The picture's lines, and a remark if it is not drawn cell for cell at full size.
pub struct Picture {
    pub lines: Vec<String>,
    pub remark: Option<String>,
}

pub fn draw(grid: &Grid, window: Rect, screen: Screen) -> Result<Picture, Stop> {
    if window.is_empty() {
        return Ok(Picture { lines: vec!["(no live cells)".into()], remark: None });
    }
    let lines = screen.height.saturating_sub(SPARE_LINES).max(4);
    let fits = |rows: usize, cols: usize| window.height() <= rows as i64 && window.width() <= cols as i64;
    let (density, rows, cols) = match screen.is_terminal {
        false if fits(LARGEST_IN_A_PIPE as usize, LARGEST_IN_A_PIPE as usize) => {
            (Density::Ascii, usize::MAX, usize::MAX)
        }
        false => (Density::Ascii, 80, 80),
        true if fits(lines, screen.width.saturating_sub(number_width(window) + 1) / 2) => {
            (Density::Wide, lines, screen.width)
        }
        // Only a character of its own can tell a cell's state without colour.
        true if !screen.unicode || grid.rule().has_many_states() && fits(lines, screen.width) => {
            (Density::Ascii, lines, screen.width)
        }
        true if fits(lines * 2, screen.width) || !screen.braille => {
            (Density::HalfBlocks, lines * 2, screen.width)
        }
        true => (Density::Braille, lines * 4, screen.width * 2),
    };
    let frame = Frame::fitting(grid, window, rows, cols)?;
    let remark = match density {
        _ if frame.scale > 1 => Some(zoom_remark(frame.scale)),
        Density::HalfBlocks => Some("drawn small: 2 cells to a character".into()),
        Density::Braille => Some("drawn small: each dot is a cell".into()),
        Density::Wide | Density::Ascii => None,
    };
    let lines = if density == Density::Wide {
        wide_lines(&frame, screen.unicode)
    } else if screen.is_terminal && frame.scale == 1 {
        let has_edge = grid.is_board() && window == grid.extent();
        with_rulers(dense_lines(&frame, density), &frame, density, has_edge, screen)
    } else {
        dense_lines(&frame, density)
    };
    Ok(Picture { lines, remark })
}

pub fn zoom_remark(scale: i64) -> String {
    format!("zoomed out: each dot is {0} x {0} cells", grouped(scale as u64))
}

/// The whole grid, and under it the caption if that is wanted.
pub fn describe(grid: &Grid, screen: Screen, captioned: bool) -> Result<String, Stop> {
    Ok(with_caption(draw(grid, grid.frame(), screen)?, captioned.then(|| caption(grid)), screen).join("\n"))
}

/// What stands in for an animation where nothing can move.
pub fn first_and_last(animation: &Animation, screen: Screen) -> Result<String, Stop> {
    let pictures = animation.grids(1).map(|grid| describe(&grid?, screen, true));
    Ok(pictures.collect::<Result<Vec<_>, _>>()?.join("\n\n"))
}

pub fn with_caption(picture: Picture, caption: Option<String>, screen: Screen) -> Vec<String> {
    let Picture { mut lines, remark } = picture;
    for text in caption.into_iter().chain(remark.map(|remark| format!("({remark})"))) {
        lines.extend(super::wrap(&text, screen.width, "", "").lines().map(|line| line.dimmed().to_string()));
    }
    lines
}

pub fn caption(grid: &Grid) -> String {
    let (frame, layers) = (grid.frame(), grid.layers());
    let size = format!("{}x{}", frame.height(), frame.width());
    let mut parts =
        vec![format!("generation {}", grouped(grid.generation)), counted(grid.population(), "live cell")];
    match grid.edge() {
        Some(edge) => parts.push(format!("{size} board, edge {edge}")),
        None if frame.is_empty() => {}
        None => parts.push(format!("{size} at ({}, {})", frame.top, frame.left)),
    }
    parts.extend((grid.rule() != Rule::LIFE).then(|| format!("rule {}", grid.rule())));
    parts.extend(
        Team::NAMES
            .iter()
            .filter(|_| layers.teams)
            .map(|&(name, team)| format!("{} {name}", grid.team_population(team))),
    );
    parts.extend(
        (layers.ages && layers.cancer.is_none())
            .then(|| format!("oldest {}", layers.marks.values().map(|mark| mark.age).max().unwrap_or(0))),
    );
    parts.extend(layers.cancer.map(|_| format!("{} cancerous (X)", grid.cancer_cells().len())));
    parts.join(", ")
}

/// The same, for a picture in which a pixel stands for `scale` cells a side.
pub fn caption_at_scale(grid: &Grid, scale: i64) -> String {
    if scale > 1 { format!("{} ({})", caption(grid), zoom_remark(scale)) } else { caption(grid) }
}

/// The terminal's own sixteen colours, which suit its background whatever that is.
fn colored(text: &str, ink: Ink) -> String {
    let color = match ink {
        Ink::Dead => return text.dimmed().to_string(),
        Ink::Alive => Color::Green,
        Ink::Aged(stage) => [
            Color::BrightYellow,
            Color::BrightGreen,
            Color::Green,
            Color::Cyan,
            Color::BrightBlue,
            Color::Blue,
        ][usize::from(stage)],
        Ink::Red => Color::Red,
        Ink::Blue => Color::BrightBlue,
        Ink::Cancer => Color::BrightMagenta,
        Ink::State(state) => STATE_COLORS[usize::from(state - 1) % STATE_COLORS.len()],
    };
    text.color(color).to_string()
}

/// Colours a line, one run of the same ink at a time.
fn line_of(pieces: impl Iterator<Item = (Ink, impl AsRef<str>)>) -> String {
    let mut runs: Vec<(Ink, String)> = Vec::new();
    for (ink, piece) in pieces {
        match runs.last_mut() {
            Some((last, run)) if *last == ink => *run += piece.as_ref(),
            _ => runs.push((ink, piece.as_ref().to_owned())),
        }
    }
    runs.iter().map(|(ink, run)| colored(run, *ink)).collect()
}

/// Two characters for a cell, which differ by ink even without colour.
pub fn wide_symbol(ink: Ink, unicode: bool) -> Cow<'static, str> {
    Cow::Borrowed(match (ink, unicode) {
        (Ink::State(state), _) => return format!(" {}", state_symbol(state)).into(),
        (Ink::Dead, true) => " ·",
        (Ink::Dead, false) => " .",
        (Ink::Cancer, _) => "XX",
        (Ink::Blue, true) => "▒▒",
        (Ink::Blue, false) => " B",
        (Ink::Red, false) => " R",
        (_, true) => "██",
        (_, false) => " O",
    })
}

fn number_width(window: Rect) -> usize {
    window.top.to_string().len().max((window.bottom - 1).to_string().len())
}

fn wide_lines(frame: &Frame, unicode: bool) -> Vec<String> {
    let (window, margin) = (frame.window, number_width(frame.window));
    // Every column is numbered if the numbers fit side by side, and otherwise every second or fifth.
    let digits = window.left.to_string().len().max((window.right - 1).to_string().len());
    let every = [1, 2, 5, 10, 20].into_iter().find(|every| digits < 2 * every).unwrap_or(20) as i64;
    let mut heading = String::new();
    for (index, col) in (window.left..window.right).enumerate().filter(|(_, col)| col % every == 0) {
        let room = (margin + 1 + 2 * (index + 1)).saturating_sub(heading.len());
        if col.to_string().len() < room {
            heading += &format!("{col:>room$}");
        }
    }
    let row = |(index, number): (usize, i64)| {
        let cells = line_of(frame.row(index).iter().map(|&ink| (ink, wide_symbol(ink, unicode))));
        format!("{} {cells}", format!("{number:margin$}").dimmed())
    };
    std::iter::once(heading.dimmed().to_string())
        .chain((window.top..window.bottom).enumerate().map(row))
        .collect()
}

/// Numbers the rows and columns of a picture that is drawn small, and outlines a board, if there is room.
fn with_rulers(
    lines: Vec<String>,
    frame: &Frame,
    density: Density,
    has_edge: bool,
    screen: Screen,
) -> Vec<String> {
    let ((high, wide), window, margin) = (density.pixels(), frame.window, number_width(frame.window));
    let width = frame.cols.div_ceil(wide);
    if margin + width + 2 > screen.width || lines.len() + usize::from(has_edge) + SPARE_LINES > screen.height
    {
        return lines;
    }
    let [side, across, bottom_left, bottom_right] = match (has_edge, screen.unicode) {
        (false, _) => [" ", " ", "", ""],
        (true, true) => ["│", "─", "└", "┘"],
        (true, false) => ["|", "-", "+", "+"],
    };
    let every =
        if window.left.abs().max(window.right.abs()) < 100 { 5 * wide as i64 } else { 20 * wide as i64 };
    let mut ruler = String::new();
    for col in (window.left..window.right).filter(|col| col % every == 0) {
        let (place, length) = ((col - window.left) as usize / wide, ruler.chars().count());
        if (place > length || length == 0) && place + col.to_string().len() <= width {
            ruler += &format!("{}{col}", across.repeat(place - length));
        }
    }
    ruler += &across.repeat(width - ruler.chars().count());
    let [top_left, top_right] = if has_edge && screen.unicode {
        ["┌", "┐"]
    } else if has_edge {
        ["+", "+"]
    } else {
        [" ", ""]
    };
    let top = format!("{:margin$}{top_left}{ruler}{top_right}", "").trim_end().dimmed().to_string();
    let bottom =
        format!("{:margin$}{bottom_left}{}{bottom_right}", "", across.repeat(width)).dimmed().to_string();
    let numbered = lines.into_iter().zip((window.top..).step_by(high)).map(|(line, row)| {
        format!("{}{line}{}", format!("{row:margin$}{side}").dimmed(), side.trim().dimmed())
    });
    std::iter::once(top).chain(numbered).chain(has_edge.then_some(bottom)).collect()
}

fn dense_lines(frame: &Frame, density: Density) -> Vec<String> {
    let (high, wide) = density.pixels();
    let line = |row| {
        let characters = (0..frame.cols).step_by(wide).map(|col| dense_symbol(frame, density, row, col));
        line_of(characters.map(|(ink, symbol)| (ink, symbol.to_string())))
    };
    (0..frame.rows).step_by(high).map(line).collect()
}

/// The character whose top-left pixel is at (`row`, `col`), and the greatest ink in it.
pub fn dense_symbol(frame: &Frame, density: Density, row: usize, col: usize) -> (Ink, char) {
    let (high, wide) = density.pixels();
    // The first two dots also serve half blocks.
    let inks = braille::DOTS[..high * wide].iter().map(|(down, right)| frame.ink(row + down, col + right));
    let dots = inks.clone().zip(0..).fold(0, |dots, (ink, dot)| dots | u8::from(ink != Ink::Dead) << dot);
    let ink = inks.max().unwrap_or(Ink::Dead);
    let symbol = match density {
        _ if ink == Ink::Cancer => 'X',
        Density::HalfBlocks => [' ', '▀', '▄', '█'][usize::from(dots)],
        Density::Braille if dots == 0 => ' ',
        Density::Braille => braille::character(dots),
        Density::Wide | Density::Ascii => wide_symbol(ink, false).chars().last().unwrap_or('?'),
    };
    (ink, symbol)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Point;
    use crate::show::uncolored;

    const TERMINAL: Screen =
        Screen { width: 80, height: 24, is_terminal: true, unicode: true, braille: true, color: true };

    #[test]
    fn a_small_pattern_has_square_numbered_cells() {
        let glider = crate::world::library::find("glider").unwrap().grid().moved(Point::new(9, 0)).unwrap();
        assert_eq!(
            uncolored(&describe(&glider, TERMINAL, true).unwrap()),
            "    0 1 2\n 9  ·██ ·\n10  · ·██\n11 ██████\ngeneration 0, 5 live cells, 3x3 at (9, 0)"
        );
        assert_eq!(uncolored(&describe(&glider, Screen::PIPE, false).unwrap()), ".O.\n..O\nOOO");
    }

    #[test]
    fn a_font_with_no_braille_gets_blocks() {
        let text =
            describe(&Grid::soup(300, 300, 0.5, 1).unwrap(), Screen { braille: false, ..TERMINAL }, false)
                .unwrap();
        assert!(text.contains('█') && !text.contains(|symbol| ('\u{2800}'..='\u{28ff}').contains(&symbol)));
    }

    #[test]
    fn every_size_fits_the_terminal_and_says_when_it_is_shrunk() {
        for (distance, remark) in [
            (15, ""),
            (35, "2 cells to a character"),
            (70, "each dot is a cell"),
            (1_000_000_000_000, "zoomed out"),
        ] {
            let grid =
                Grid::from_points([Point::ORIGIN, Point::new(distance, distance)], Rule::LIFE).unwrap();
            let text = uncolored(&describe(&grid, TERMINAL, true).unwrap());
            assert!(
                text.lines().count() < 24 && text.lines().all(|line| line.chars().count() <= 80),
                "{text}"
            );
            assert!(text.contains(remark), "{text}");
        }
    }
}
