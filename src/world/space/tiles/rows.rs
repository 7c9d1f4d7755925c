//! Moving whole rows of tiles from one plane to another, each tile still asleep or awake.

use std::ops::Range;

use super::{Block, NOWHERE, Tiles};
use crate::base::geometry::Point;

#[derive(Clone, Copy)]
pub struct Parcel {
    cells: Block,
    position: Point,
    is_awake: bool,
}

impl Tiles {
    /// The row of each tile that is awake.
    pub fn busy_rows(&self) -> impl Iterator<Item = i64> {
        self.schedule.awake.iter().map(|&id| self.tiles[id as usize].position.row)
    }

    /// Empties the tiles outside `kept`, and adds those in the rows that are `wanted` to `parcels`, as they were.
    pub fn send(&mut self, kept: &Range<i64>, wanted: impl Fn(i64) -> bool, parcels: &mut Vec<Parcel>) {
        let Self { tiles, schedule, .. } = self;
        let mut awake = schedule.awake.iter().peekable();
        for (id, tile) in (0..).zip(&mut *tiles).skip(1) {
            let is_awake = awake.next_if_eq(&&id).is_some();
            if wanted(tile.position.row) && (is_awake || !tile.cells.is_empty()) {
                parcels.push(Parcel { cells: tile.cells, position: tile.position, is_awake });
            }
            if !kept.contains(&tile.position.row) {
                tile.cells = Block::default();
            }
        }
        schedule.awake.retain(|&id| kept.contains(&tiles[id as usize].position.row));
    }

    /// Takes those of the parcels that lie in the rows that are `wanted`, where it has nothing awake.
    pub fn receive(&mut self, wanted: impl Fn(i64) -> bool, parcels: &[Parcel]) {
        for parcel in parcels.iter().filter(|parcel| wanted(parcel.position.row)) {
            let id = match self.find(parcel.position) {
                NOWHERE => self.add(parcel.position),
                id => id,
            };
            self.tiles[id as usize].cells = parcel.cells;
            self.schedule.awake.extend(parcel.is_awake.then_some(id));
        }
    }
}
