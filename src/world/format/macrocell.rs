//! Golly's macrocell format: a quadtree written one distinct square to a line, so that it is read
//! and written without ever listing its cells.

use rustc_hash::FxHashMap;

use super::surface::{self, Surface};
use super::{Fault, Line, Reading, lines};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::world::grid::Grid;
use crate::world::space::tree::store::{EMPTY, Id, LEAF_LEVEL, Leaf, Store};
use crate::world::space::tree::{Root, with_store};
use crate::world::space::{Space, Tree};

/// The file's own leaves are 8x8.
const PATCH_LEVEL: u32 = 3;
/// Far more than the plane has room for, but a file may pad a small pattern.
const DEEPEST_LEVEL: u32 = 255;

#[derive(Clone, Copy)]
enum Part {
    /// Up to 8x8 cells, a byte to a row.
    Patch([u8; 8]),
    /// The numbers of four earlier lines, or 0.
    Quarters([usize; 4]),
}

pub fn read(text: &str) -> Option<Result<Reading, Fault>> {
    let first = lines(text).find(|line| !line.is_blank()).filter(|line| line.after("[M2]").is_some())?;
    Some(read_from(lines(text).skip(first.number)))
}

fn read_from<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Reading, Fault> {
    let (mut surface, mut generation, mut edge, mut comments) = (Surface::default(), 0, None, Vec::new());
    let (mut parts, mut last) = (vec![(0, Part::Patch([0; 8]))], None);
    for line in lines.filter(|line| !line.is_blank()) {
        limits::check()?;
        if let Some(rule) = line.after("#R ") {
            surface = Surface::parse(rule.trim()).map_err(|cause| line.fault(cause))?;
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
            parts.push(read_part(line.text.trim(), &parts, surface.history).map_err(|cause| {
                line.fault(format!("{cause}\nThe file seems to be damaged: copy or download it again."))
            })?);
            last = Some(line.number);
        }
    }
    let tree = Tree::made_by(|store| Ok(build(&parts, store)?)).map_err(|stop| Fault::new(last, stop))?;
    let (cells, origin) = (Grid::from(Space::Tree(tree)), surface.origin());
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
fn read_part(text: &str, earlier: &[(u32, Part)], history: bool) -> Result<(u32, Part), String> {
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
        .ok_or(format!("this square's level is not between 1 and the limit of {DEEPEST_LEVEL}"))?;
    let mut patches = [[0; 8]; 4];
    for (patch, number) in patches.iter_mut().zip([a, b, c, d]) {
        match earlier.get(number) {
            _ if level == 1 && (number < 2 || history && number < 6) => patch[0] = number as u8 % 2,
            _ if level == 1 => {
                return Err(format!("a cell here has state {number}, which plain Life has nothing like"));
            }
            None => {
                return Err(format!(
                    "this square is made from square {number}, which does not come before it"
                ));
            }
            Some((inner, _)) if number != 0 && *inner != level - 1 => {
                return Err(format!("this square is made from square {number}, which has the wrong size"));
            }
            Some((_, Part::Patch(rows))) => *patch = *rows,
            Some(_) => {}
        }
    }
    if level > PATCH_LEVEL {
        return Ok((level, Part::Quarters([a, b, c, d])));
    }
    let half = 1 << (level - 1);
    Ok((
        level,
        Part::Patch(std::array::from_fn(|row| {
            if row < 2 * half { joined_row(&patches, half, row) as u8 } else { 0 }
        })),
    ))
}

/// A row across four patches whose side is `half`.
fn joined_row(patches: &[[u8; 8]; 4], half: usize, row: usize) -> u16 {
    u16::from(patches[row / half * 2][row % half])
        | u16::from(patches[row / half * 2 + 1][row % half]) << half
}

/// The last part is the whole pattern.
fn build(parts: &[(u32, Part)], store: &mut Store) -> Result<Root, crate::world::space::tree::store::Full> {
    let patch = |number: usize| if let Part::Patch(rows) = parts[number].1 { rows } else { [0; 8] };
    let leaf = |quarters: [usize; 4]| Leaf::from_rows(|row| joined_row(&quarters.map(patch), 8, row));
    let mut ids = Vec::with_capacity(parts.len());
    for &(level, part) in parts {
        ids.push(match part {
            Part::Patch(_) => EMPTY,
            Part::Quarters(quarters) if level == LEAF_LEVEL => store.add_leaf(leaf(quarters))?,
            Part::Quarters(quarters) => store.join(quarters.map(|number| ids[number]))?,
        });
    }
    let (level, part) = parts[parts.len() - 1];
    if level > LEAF_LEVEL {
        return Ok(Root { id: ids[parts.len() - 1], level });
    }
    // A root is at least 32x32, so a smaller square is laid in the middle of one.
    let small = match part {
        Part::Patch(rows) => Leaf::from_rows(|row| rows.get(row).copied().unwrap_or(0).into()),
        Part::Quarters(quarters) => leaf(quarters),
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

pub fn write(grid: &Grid) -> Result<String, Stop> {
    let mut centred = Space::plane();
    centred.paint_from(grid.space(), Rect::PLANE, Point::ORIGIN - surface::origin(grid), true)?;
    let tree = centred.to_tree()?;
    let text = format!(
        "[M2] (life {})\n#R {}\n#G {}\n{}",
        env!("CARGO_PKG_VERSION"),
        surface::rule_field(grid),
        grid.generation,
        surface::edge_comment(grid)
    );
    let mut writer = Writer { text, lines: 0, squares: FxHashMap::default(), patches: FxHashMap::default() };
    with_store(|store| writer.square(store, tree.root().id, tree.root().level))?;
    Ok(writer.text)
}

struct Writer {
    text: String,
    lines: usize,
    /// The number of the line that each has been given.
    squares: FxHashMap<Id, usize>,
    patches: FxHashMap<[u8; 8], usize>,
}

impl Writer {
    fn line(&mut self, line: &str) -> usize {
        self.text.extend([line, "\n"]);
        self.lines += 1;
        self.lines
    }

    fn square(&mut self, store: &Store, id: Id, level: u32) -> Result<usize, Stop> {
        if let Some(&number) = self.squares.get(&id).or((id == EMPTY).then_some(&0)) {
            return Ok(number);
        }
        limits::check()?;
        let mut parts = [0; 4];
        for (quarter, part) in parts.iter_mut().enumerate() {
            *part = match level {
                LEAF_LEVEL => self.patch(std::array::from_fn(|row| {
                    (store.leaf(id).row(row + quarter / 2 * 8) >> (quarter % 2 * 8)) as u8
                })),
                _ => self.square(store, store.quarters(id)[quarter], level - 1)?,
            };
        }
        let number = self.line(&format!("{level} {} {} {} {}", parts[0], parts[1], parts[2], parts[3]));
        self.squares.insert(id, number);
        Ok(number)
    }

    fn patch(&mut self, rows: [u8; 8]) -> usize {
        if let Some(&number) = self.patches.get(&rows).or((rows == [0; 8]).then_some(&0)) {
            return number;
        }
        let drawn = |bits: &u8| {
            (0..8 - bits.leading_zeros())
                .map(|col| if bits >> col & 1 == 1 { '*' } else { '.' })
                .chain(['$'])
                .collect::<String>()
        };
        let number =
            self.line(&format!("{}$", rows.iter().map(drawn).collect::<String>().trim_end_matches('$')));
        self.patches.insert(rows, number);
        number
    }
}
