//! Grids that cannot be read by their symbols: dead cells are blanks, or only colour tells them from
//! live ones, or there are several symbols. The starting board is looked for first, as a place where
//! the live cells look unlike the dead ones. The later grids are taken to be laid out like it.

use super::FoundGrid;
use super::glyphs::{self, Glyph};
use crate::classroom::grade::assignment::{Assignment, Cells};
use crate::world::space::Edge;

const WIDEST_MARGIN: usize = 16;
const WIDEST_CELL: usize = 8;
const MOST_LIVE_SYMBOLS: usize = 10;
const MOST_LINES_BEFORE_THE_START: usize = 1000;
const MOST_LINES: usize = 100_000;

struct Layout {
    left: usize,
    pitch: usize,
    width: usize,
    live: Vec<Glyph>,
    /// The dead cells inside, and then whatever an infertile ring is drawn with.
    dead: Vec<Glyph>,
}

fn glyph_at(line: &[Glyph], column: usize) -> Glyph {
    line.get(column).copied().unwrap_or(Glyph::BLANK)
}

impl Layout {
    /// If `lines` show the starting board with its cells in these columns.
    fn learn(lines: &[Vec<Glyph>], left: usize, pitch: usize, assignment: &Assignment) -> Option<Self> {
        let (start, mut sets) = (&assignment.generations[0], [Vec::new(), Vec::new(), Vec::new()]);
        for cell in assignment.area().points() {
            let (row, col) = (cell.row as usize, cell.col as usize);
            let is_ring =
                assignment.edge == Edge::Infertile && !assignment.edge.is_fertile(assignment.area(), cell);
            let (set, most) = match start[row][col] {
                true => (0, MOST_LIVE_SYMBOLS),
                false if is_ring => (2, MOST_LIVE_SYMBOLS),
                false => (1, 1),
            };
            let glyph = glyph_at(&lines[row], left + col * pitch);
            if !sets[set].contains(&glyph) {
                sets[set].push(glyph);
                let [live, inside, ring] = &sets;
                if sets[set].len() > most
                    || live.iter().any(|glyph| inside.contains(glyph) || ring.contains(glyph))
                {
                    return None;
                }
            }
        }
        let [live, inside, ring] = sets;
        (!live.is_empty() && !inside.is_empty()).then(|| Self {
            left,
            pitch,
            width: start[0].len(),
            live,
            dead: [inside, ring].concat(),
        })
    }

    /// Where there are several symbols for life, as for ages, a later grid may have more.
    fn row(&self, line: &[Glyph]) -> Option<Vec<bool>> {
        let cell = |col: usize| match glyph_at(line, self.left + col * self.pitch) {
            glyph if self.dead.contains(&glyph) => Some(false),
            glyph => {
                (self.live.contains(&glyph) || self.live.len() > 1 && glyph != Glyph::BLANK).then_some(true)
            }
        };
        (0..self.width).map(cell).collect()
    }

    fn cells(&self, lines: &[Vec<Glyph>]) -> Option<Cells> {
        lines.iter().map(|line| self.row(line)).collect()
    }

    /// What is on a line besides cells: a row number, a border, or a heading.
    fn skeleton(&self, line: &[Glyph]) -> String {
        let cells =
            if self.row(line).is_some() { self.left..self.left + self.width * self.pitch } else { 0..0 };
        let others =
            line.iter().enumerate().filter(|(column, glyph)| !cells.contains(column) && glyph.symbol != ' ');
        others.map(|(_, glyph)| glyph.symbol).collect()
    }
}

pub fn find(report: &str, assignment: &Assignment) -> Vec<FoundGrid> {
    let (height, width) = (assignment.generations[0].len(), assignment.generations[0][0].len());
    let mut lines: Vec<Vec<Glyph>> =
        glyphs::lines_of(report, WIDEST_MARGIN + (width + 2) * WIDEST_CELL).take(MOST_LINES).collect();
    let count = lines.len();
    // Empty rows at the very end may have been trimmed away.
    lines.resize(count + height, Vec::new());
    let places = (0..count.min(MOST_LINES_BEFORE_THE_START)).flat_map(|top| {
        (1..=WIDEST_CELL).flat_map(move |pitch| (0..=WIDEST_MARGIN).map(move |left| (top, left, pitch)))
    });
    let mut layouts = places
        .filter_map(|(top, left, pitch)| Some((top, Layout::learn(&lines[top..], left, pitch, assignment)?)));
    let Some((top, layout)) = layouts.next() else { return Vec::new() };

    let skeletons: Vec<String> = lines.iter().map(|line| layout.skeleton(line)).collect();
    let grid_at = |first: usize| {
        layout
            .cells(&lines[first..first + height])
            .filter(|_| skeletons[first..first + height] == skeletons[top..top + height])
    };
    let below_heading =
        |first: usize| skeletons[..first].iter().rev().take(height).position(|skeleton| !skeleton.is_empty());
    // Where an empty line could be a row, only a heading or an even spacing says where a grid begins.
    let is_framed = layout.row(&[]).is_none() || !skeletons[top].is_empty();
    let has_headings = skeletons[top + height..].iter().take(height).any(|skeleton| !skeleton.is_empty());
    let strides = || height..=height + 3;
    let stride = strides()
        .find(|stride| {
            top + stride < count && grid_at(top + stride).as_ref() == assignment.generations.get(1)
        })
        .or_else(|| {
            strides()
                .find(|stride| [0, height].contains(&((count - top) % stride)) && count - top >= 2 * height)
        });
    let (mut grids, mut first) = (Vec::new(), top);
    while first < count {
        let may_begin = match () {
            () if first == top || is_framed => true,
            () if has_headings => {
                below_heading(first).is_some() && below_heading(first) == below_heading(top)
            }
            () => stride.is_some_and(|stride| (first - top).is_multiple_of(stride)),
        };
        match may_begin.then(|| grid_at(first)).flatten() {
            Some(cells) => {
                let columns =
                    vec![(0..width).map(|col| layout.left + col * layout.pitch + 1).collect(); height];
                let has_row_numbers = skeletons[top].contains(char::is_numeric);
                grids.push(FoundGrid { cells, line: first + 1, has_row_numbers, columns });
                first += height;
            }
            None => first += 1,
        }
    }
    grids
}
