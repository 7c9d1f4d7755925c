//! The plane as sparse square tiles, each linked to its eight neighbours.
//!
//! A tile owns 28x28 cells, kept in the middle of a 32x32 block of bits. The empty margin is where
//! the engine lays the neighbours' cells, and two cells of it are enough for two generations.

mod rows;

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;

use super::{Cells, Strip, Visitor, low_bits};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::world::rule::Rule;

pub use rows::Parcel;

pub const SIDE: i64 = 28;
pub const MARGIN: usize = 2;

/// 32 rows of 32 bits. Row `r` is at `[r % 4][r / 4]`, so that when each inner array is one
/// vector, the rows above and below it are simply the other vectors.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Block(pub [[u32; 8]; 4]);

impl Block {
    /// One of the tile's own 28 rows, without the margin.
    fn row(&self, row: usize) -> u64 {
        u64::from(self.0[(row + MARGIN) % 4][(row + MARGIN) / 4] >> MARGIN)
    }

    #[inline(always)]
    fn population(&self) -> u32 {
        self.0.as_flattened().iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |all, row| all | row) == 0
    }
}

pub type TileId = u32;

/// Stands in for every missing neighbour. It is always empty.
pub const NOWHERE: TileId = 0;

#[derive(Clone, Default)]
pub struct Tile {
    pub cells: Block,
    /// In the order of `Point::neighbors`, so that link `7 - n` points back along link `n`.
    pub links: [TileId; 8],
    /// In tiles, not cells.
    position: Point,
}

impl Tile {
    fn area(&self) -> Rect {
        Rect::new(Point::new(self.position.row * SIDE, self.position.col * SIDE), SIDE, SIDE)
    }

    fn strips(&self) -> impl Iterator<Item = Strip> {
        let corner = self.area().corner();
        (0..SIDE)
            .map(move |row| Strip { start: corner + Point::new(row, 0), bits: self.cells.row(row as usize) })
            .filter(|strip| strip.bits != 0)
    }
}

/// Which tiles can change in the next stride. The engine keeps it between runs; an edit clears it.
#[derive(Clone, Default)]
pub struct Schedule {
    /// In ascending order after a stride.
    pub awake: Vec<TileId>,
    /// The rule and the generations per stride for which all other tiles are known to sleep.
    pub valid_for: Option<(Rule, u64)>,
}

#[derive(Clone)]
pub struct Tiles {
    pub tiles: Vec<Tile>,
    pub schedule: Schedule,
    by_position: FxHashMap<Point, TileId>,
    /// Edits come in runs along a row, and this saves most of their look-ups.
    last_painted: TileId,
    /// How many tiles the last sweep left.
    swept_to: usize,
    /// No tile has been farther from the origin than this many tiles.
    reach: u64,
}

impl Default for Tiles {
    fn default() -> Self {
        Self {
            tiles: vec![Tile { position: Point::new(i64::MAX / SIDE, 0), ..Tile::default() }],
            schedule: Schedule::default(),
            by_position: FxHashMap::default(),
            last_painted: NOWHERE,
            swept_to: 0,
            reach: 0,
        }
    }
}

fn tile_position(point: Point) -> Point {
    Point::new(point.row.div_euclid(SIDE), point.col.div_euclid(SIDE))
}

impl Tiles {
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Result<Self, Stop> {
        let mut tiles = Self::default();
        points.into_iter().try_for_each(|point| tiles.paint(Strip::cell(point), true))?;
        Ok(tiles)
    }

    /// Whether no cell could leave the plane in so many generations, even at the speed of light.
    pub fn has_room_for(&self, generations: u64) -> bool {
        ((self.reach + 1) * SIDE as u64).saturating_add(generations) < Rect::PLANE.right as u64
    }

    /// Adds the neighbour for each link whose bit is set in `missing`.
    #[cold]
    pub fn add_neighbors(&mut self, tile: TileId, missing: u8) {
        for (direction, position) in self.tiles[tile as usize].position.neighbors().into_iter().enumerate() {
            if missing >> direction & 1 == 1 {
                self.add(position);
            }
        }
    }

    fn add(&mut self, position: Point) -> TileId {
        let id = self.tiles.len() as TileId;
        let links = position.neighbors().map(|next| self.by_position.get(&next).copied().unwrap_or(NOWHERE));
        for (direction, &neighbor) in links.iter().enumerate().filter(|(_, link)| **link != NOWHERE) {
            self.tiles[neighbor as usize].links[7 - direction] = id;
        }
        self.tiles.push(Tile { cells: Block::default(), links, position });
        self.by_position.insert(position, id);
        self.reach = self.reach.max(position.row.unsigned_abs()).max(position.col.unsigned_abs());
        id
    }

    /// Sweeps once enough tiles have been added to pay for it.
    #[inline(always)]
    pub fn sweep_if_due(&mut self) {
        if self.tiles.len() > self.swept_to + self.swept_to / 2 + 16 {
            self.sweep();
        }
    }

    /// Frees the tiles that are empty and asleep, such as those behind a glider.
    fn sweep(&mut self) {
        let mut is_awake = vec![false; self.tiles.len()];
        self.schedule.awake.iter().for_each(|&id| is_awake[id as usize] = true);
        let mut renumbered = vec![NOWHERE; self.tiles.len()];
        let mut kept = 1;
        for id in 1..self.tiles.len() {
            if is_awake[id] || !self.tiles[id].cells.is_empty() {
                renumbered[id] = kept as TileId;
                self.tiles.swap(kept, id);
                kept += 1;
            }
        }
        self.tiles.truncate(kept);
        let links = self.tiles.iter_mut().flat_map(|tile| &mut tile.links);
        for id in links.chain(&mut self.schedule.awake).chain(self.by_position.values_mut()) {
            *id = renumbered[*id as usize];
        }
        self.by_position.retain(|_, id| *id != NOWHERE);
        (self.last_painted, self.swept_to) = (NOWHERE, kept);
    }

    fn find(&self, position: Point) -> TileId {
        let last = &self.tiles[self.last_painted as usize];
        match position - last.position {
            Point { row: 0, col: 0 } => self.last_painted,
            Point { row: 0, col: 1 } => last.links[4],
            _ => self.by_position.get(&position).copied().unwrap_or(NOWHERE),
        }
    }

    fn occupied(&self) -> impl Iterator<Item = &Tile> + Clone {
        self.tiles.iter().filter(|tile| !tile.cells.is_empty())
    }
}

impl Cells for Tiles {
    fn get(&self, point: Point) -> bool {
        let tile = &self.tiles[self.find(tile_position(point)) as usize];
        tile.cells.row(point.row.rem_euclid(SIDE) as usize) >> point.col.rem_euclid(SIDE) & 1 == 1
    }

    fn paint(&mut self, strip: Strip, alive: bool) -> Result<(), Stop> {
        if !Rect::PLANE.covers(strip.bounds()) || !Rect::PLANE.grown(64).contains(strip.start) {
            return Err(Stop::OffThePlane);
        }
        self.schedule.valid_for = None;
        let mut position = tile_position(strip.start);
        let row = strip.start.row.rem_euclid(SIDE) as usize + MARGIN;
        let mut rest = u128::from(strip.bits) << strip.start.col.rem_euclid(SIDE);
        while rest != 0 {
            let bits = ((rest as u64 & low_bits(SIDE as u32)) << MARGIN) as u32;
            let mut id = if bits == 0 { NOWHERE } else { self.find(position) };
            if id == NOWHERE && alive && bits != 0 {
                // A full array doubles when it grows.
                let spare = self.tiles.capacity() - self.tiles.len();
                limits::reserve(if spare == 0 { size_of_val(&self.tiles[..]) } else { 0 })?;
                id = self.add(position);
            }
            if id != NOWHERE {
                let word = &mut self.tiles[id as usize].cells.0[row % 4][row / 4];
                *word = if alive { *word | bits } else { *word & !bits };
                self.last_painted = id;
            }
            rest >>= SIDE;
            position.col += 1;
        }
        Ok(())
    }

    fn population(&self) -> u64 {
        dispatch!(Level::new(), _ => {
            let mut population = 0;
            for tile in &self.tiles {
                population += u64::from(tile.cells.population());
            }
            population
        })
    }

    fn bounds(&self) -> Rect {
        // Only the outermost tiles can hold the outermost cells.
        let inner = Rect::around(self.occupied().map(|tile| tile.position)).grown(-1);
        let outermost = self.occupied().filter(|tile| !inner.contains(tile.position));
        outermost.flat_map(Tile::strips).map(Strip::bounds).fold(Rect::default(), Rect::union)
    }

    fn visit(&self, area: Rect, visitor: Visitor) -> Result<(), Stop> {
        let overlapping = self.tiles[1..].iter().filter(|tile| !tile.area().intersection(area).is_empty());
        overlapping.flat_map(Tile::strips).filter_map(|strip| strip.within(area)).try_for_each(visitor)
    }
}
