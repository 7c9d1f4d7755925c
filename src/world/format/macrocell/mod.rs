//! Golly's macrocell format: a quadtree written one distinct square to a line, so that it is read
//! and written without ever listing its cells.

mod write;

use std::path::Path;

pub use write::write;

use super::Reading;
use super::surface::{self, Surface};
use crate::base::limits;
use crate::base::lines::{Fault, Line, lines};
use crate::world::space::tree::Root;
use crate::world::space::tree::store::{EMPTY, Full, LEAF_LEVEL, Leaf, Store};
use crate::world::space::{Digits, Space, Tree};

/// The file's own leaves are 8x8.
const PATCH_LEVEL: u32 = 3;
/// Far more than the plane has room for, but a file may pad a small pattern.
const DEEPEST_LEVEL: u32 = 255;

#[derive(Clone, Copy)]
enum Part {
    /// 8x8 cells, a byte to a row.
    Patch([u8; 8]),
    /// 2x2 cells.
    States([u8; 4]),
    /// The numbers of four earlier lines, or 0.
    Quarters([usize; 4]),
}

pub fn read(text: &str, folder: Option<&Path>) -> Option<Result<Reading, Fault>> {
    let first = lines(text).find(|line| !line.is_blank()).filter(|line| line.after("[M2]").is_some())?;
    Some(read_from(lines(text).skip(first.number), folder))
}

fn read_from<'a>(lines: impl Iterator<Item = Line<'a>>, folder: Option<&Path>) -> Result<Reading, Fault> {
    let (mut surface, mut generation, mut edge, mut comments) = (Surface::default(), 0, None, Vec::new());
    let (mut parts, mut last) = (vec![(0, Part::Patch([0; 8]))], None);
    for line in lines.filter(|line| !line.is_blank()) {
        limits::check()?;
        if let Some(rule) = line.after("#R ") {
            if last.is_some() && surface.grid.rule().has_many_states() {
                return Err(line.fault("a second rule follows the cells\nTake one of the two out."));
            }
            surface = Surface::parse(rule.trim(), folder).map_err(|cause| line.fault(cause))?;
        } else if let Some(number) = line.after("#G ") {
            generation = surface::generation(number).ok_or_else(|| {
                line.fault("cannot read this generation\nIt should be a whole number below 9 * 10**18.")
            })?;
        } else if let Some(name) = line.after(surface::EDGE_COMMENT) {
            edge = Some(name.trim().parse().map_err(|error| line.fault(error))?);
        } else if let Some(comment) = line.after("#") {
            comments
                .extend(comment.strip_prefix(['C', 'N', 'O', 'D']).map(|comment| comment.trim().to_owned()));
        } else {
            parts.push(read_part(line.text.trim(), &parts, &surface).map_err(|cause| {
                line.fault(format!("{cause}\nThe file seems to be damaged: copy or download it again."))
            })?);
            last = Some(line.number);
        }
    }
    let sheet = |sheet| {
        Tree::made_by(|store| Ok(build(&parts, sheet, store)?))
            .map(Space::Tree)
            .map_err(|stop| Fault::new(last, stop))
    };
    let digits = Digits((1..=surface.grid.digits().0.len()).map(sheet).collect::<Result<_, _>>()?);
    let (cells, origin) = (surface.grid.with_cells(sheet(0)?, digits), surface.origin());
    let mut grid = surface.grid;
    if grid.is_board() && !grid.extent().covers(cells.bounds().moved(origin)) {
        return Err(Fault::new(
            last,
            "there are live cells outside the grid that the rule asks for\n\
             Make the grid after the : in the rule larger, or take it out to use the plane.",
        ));
    }
    grid.place(&cells, cells.bounds().corner() + origin)?;
    grid.generation = generation;
    edge.filter(|_| grid.is_board()).map_or(Ok(()), |edge| grid.set_edge(edge))?;
    Ok(Reading { comments, ..Reading::new(grid, "macrocell") })
}

/// A line's level, and what it is made of.
fn read_part(text: &str, earlier: &[(u32, Part)], surface: &Surface) -> Result<(u32, Part), String> {
    if text.starts_with(['.', '*', '$']) {
        let (mut rows, mut row, mut col) = ([0; 8], 0, 0);
        for symbol in text.bytes() {
            match symbol {
                b'$' => (row, col) = (row + 1, 0),
                b'.' => col += 1,
                b'*' if row < 8 && col < 8 => (rows[row], col) = (rows[row] | 1 << col, col + 1),
                _ => return Err("this is not a square of 8 by 8 cells".into()),
            }
        }
        return Ok((PATCH_LEVEL, Part::Patch(rows)));
    }
    let mut words = text.split_ascii_whitespace().map(str::parse::<usize>);
    let [Some(Ok(level)), Some(Ok(a)), Some(Ok(b)), Some(Ok(c)), Some(Ok(d)), None] =
        std::array::from_fn(|_| words.next())
    else {
        return Err("this line should be a level and the numbers of four squares".into());
    };
    let level = u32::try_from(level)
        .ok()
        .filter(|level| (1..=DEEPEST_LEVEL).contains(level))
        .ok_or_else(|| format!("this square's level is not between 1 and the limit of {DEEPEST_LEVEL}"))?;
    for number in [a, b, c, d] {
        let states = if surface.history { 6 } else { surface.grid.rule().states() };
        match earlier.get(number) {
            _ if level == 1 && number < states => {}
            _ if level == 1 => {
                return Err(format!(
                    "a cell here has state {number}, which the rule {} lacks",
                    surface.grid.rule()
                ));
            }
            None => {
                return Err(format!(
                    "this square is made from square {number}, which does not come before it"
                ));
            }
            Some((inner, _)) if number != 0 && *inner != level - 1 => {
                return Err(format!("this square is made from square {number}, which has the wrong size"));
            }
            Some(_) => {}
        }
    }
    let state = |number: usize| if surface.history { number as u8 % 2 } else { number as u8 };
    Ok((level, if level == 1 { Part::States([a, b, c, d].map(state)) } else { Part::Quarters([a, b, c, d]) }))
}

/// A row across four patches whose side is `half`.
fn joined_row(patches: &[[u8; 8]; 4], half: usize, row: usize) -> u16 {
    u16::from(patches[row / half * 2][row % half])
        | u16::from(patches[row / half * 2 + 1][row % half]) << half
}

/// One sheet of the last part, which is the whole pattern.
fn build(parts: &[(u32, Part)], sheet: usize, store: &mut Store) -> Result<Root, Full> {
    let (mut ids, mut patches) = (vec![EMPTY; parts.len()], vec![[0; 8]; parts.len()]);
    let leaf = |quarters: [[u8; 8]; 4]| Leaf::from_rows(|row| joined_row(&quarters, 8, row));
    for (number, &(level, part)) in parts.iter().enumerate() {
        match part {
            Part::Patch(rows) if sheet == 0 => patches[number] = rows,
            Part::Patch(_) => {}
            Part::States(states) => {
                let [a, b, c, d] = states.map(|state| u8::from(Digits::is_in_sheet(state, sheet)));
                patches[number] = [a | b << 1, c | d << 1, 0, 0, 0, 0, 0, 0];
            }
            Part::Quarters(quarters) if level <= PATCH_LEVEL => {
                let (quarters, half) = (quarters.map(|number| patches[number]), 1 << (level - 1));
                (0..2 * half).for_each(|row| patches[number][row] = joined_row(&quarters, half, row) as u8);
            }
            Part::Quarters(quarters) if level == LEAF_LEVEL => {
                ids[number] = store.add_leaf(leaf(quarters.map(|number| patches[number])))?
            }
            Part::Quarters(quarters) => ids[number] = store.join(quarters.map(|number| ids[number]))?,
        }
    }
    let (last, level) = (parts.len() - 1, parts[parts.len() - 1].0);
    if level > LEAF_LEVEL {
        return Ok(Root { id: ids[last], level });
    }
    // A root is at least 32x32, so a smaller square is laid in the middle of one.
    let small = if level == LEAF_LEVEL {
        *store.leaf(ids[last])
    } else {
        leaf([patches[last], [0; 8], [0; 8], [0; 8]])
    };
    let inset = 16 - (1 << level) / 2;
    let wide_row = |row: usize| {
        row.checked_sub(inset).filter(|&row| row < 16).map_or(0, |row| u32::from(small.row(row)) << inset)
    };
    let mut quarters = [EMPTY; 4];
    for (quarter, id) in quarters.iter_mut().enumerate() {
        *id = store.add_leaf(Leaf::from_rows(|row| {
            (wide_row(row + quarter / 2 * 16) >> (quarter % 2 * 16)) as u16
        }))?;
    }
    Ok(Root { id: store.join(quarters)?, level: LEAF_LEVEL + 1 })
}
