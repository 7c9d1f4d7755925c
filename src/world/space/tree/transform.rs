//! Moving, turning, cropping and combining trees. Each remembers the squares that it has done.

use rustc_hash::FxHashMap;

use super::store::{EMPTY, Id, LEAF_LEVEL, Leaf, Quarters, Store};
use super::{CENTRE, Halt, Root, Square, Tree};
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::limits::{self, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Add,
    Remove,
}

/// Builds a square from one or more others of the same level, by way of their quarters.
struct Rebuilder<'a, Key> {
    store: &'a mut Store,
    known: FxHashMap<Key, Id>,
}

impl<'a, Key: std::hash::Hash + Eq + Copy> Rebuilder<'a, Key> {
    fn new(store: &'a mut Store) -> Self {
        Self { store, known: FxHashMap::default() }
    }

    fn remembering(
        &mut self,
        key: Key,
        mut quarter: impl FnMut(&mut Self, usize) -> Result<Id, Halt>,
    ) -> Result<Id, Halt> {
        if let Some(&id) = self.known.get(&key) {
            return Ok(id);
        }
        limits::check()?;
        let quarters = [quarter(self, 0)?, quarter(self, 1)?, quarter(self, 2)?, quarter(self, 3)?];
        let id = self.store.join(quarters)?;
        self.known.insert(key, id);
        Ok(id)
    }
}

impl Tree {
    pub fn overlaid(&self, other: &Self, overlay: Overlay) -> Result<Self, Stop> {
        fn merge(
            work: &mut Rebuilder<[Id; 2]>,
            [base, brush]: [Id; 2],
            level: u32,
            overlay: Overlay,
        ) -> Result<Id, Halt> {
            match overlay {
                _ if brush == EMPTY => Ok(base),
                Overlay::Add if base == EMPTY || base == brush => Ok(brush),
                Overlay::Remove if base == EMPTY || base == brush => Ok(EMPTY),
                _ if level == LEAF_LEVEL => {
                    let (base, brush) = (*work.store.leaf(base), *work.store.leaf(brush));
                    let row = |row| {
                        if overlay == Overlay::Add {
                            base.row(row) | brush.row(row)
                        } else {
                            base.row(row) & !brush.row(row)
                        }
                    };
                    Ok(work.store.add_leaf(Leaf::from_rows(row))?)
                }
                _ => work.remembering([base, brush], |work, quarter| {
                    merge(work, [base, brush].map(|id| work.store.quarters(id)[quarter]), level - 1, overlay)
                }),
            }
        }
        let level = self.level.max(other.level);
        Self::made_by(|store| {
            let ids = [self.root().padded_to(level, store)?.id, other.root().padded_to(level, store)?.id];
            Ok(Root { id: merge(&mut Rebuilder::new(store), ids, level, overlay)?, level })
        })
    }

    pub fn moved(&self, offset: Point) -> Result<Self, Stop> {
        /// The square that lies `inset`, modulo its side, into a two-by-two block of its own size.
        fn cut(
            work: &mut Rebuilder<Quarters>,
            block: Quarters,
            level: u32,
            inset: [i128; 2],
        ) -> Result<Id, Halt> {
            let [down, right] = inset.map(|distance| distance.rem_euclid(1 << level));
            if block == [EMPTY; 4] || (down, right) == (0, 0) {
                return Ok(block[0]);
            }
            if level == LEAF_LEVEL {
                let leaves = block.map(|id| *work.store.leaf(id));
                let wide_row = |row: usize| {
                    u32::from(leaves[row / 16 * 2].row(row % 16))
                        | u32::from(leaves[row / 16 * 2 + 1].row(row % 16)) << 16
                };
                return Ok(work
                    .store
                    .add_leaf(Leaf::from_rows(|row| (wide_row(row + down as usize) >> right) as u16))?);
            }
            work.remembering(block, |work, quarter| {
                let (top, left) = (
                    (down >> (level - 1)) as usize + quarter / 2,
                    (right >> (level - 1)) as usize + quarter % 2,
                );
                let sixteenth = |row: usize, col: usize| {
                    work.store.quarters(block[row / 2 * 2 + col / 2])[row % 2 * 2 + col % 2]
                };
                let inner = std::array::from_fn(|part| sixteenth(top + part / 2, left + part % 2));
                cut(work, inner, level - 1, inset)
            })
        }
        if offset == Point::ORIGIN {
            return Ok(self.clone());
        }
        let distance = offset.row.unsigned_abs().max(offset.col.unsigned_abs());
        let level = self.level.max(distance.ilog2() + 2) + 1;
        Self::made_by(|store| {
            let block = self.root().padded_to(level + 1, store).map(|root| store.quarters(root.id))?;
            let inset = [offset.row, offset.col].map(|distance| (1 << (level - 1)) - i128::from(distance));
            Ok(Root { id: cut(&mut Rebuilder::new(store), block, level, inset)?, level })
        })
    }

    /// Turned or flipped about the tree's centre.
    pub fn turned(&self, symmetry: Symmetry) -> Result<Self, Stop> {
        /// Where each place of a square of this side takes its contents from.
        fn source(symmetry: Symmetry, side: usize, row: usize, col: usize) -> (usize, usize) {
            let (row, col) = (
                if symmetry.reverse_rows { side - 1 - row } else { row },
                if symmetry.reverse_cols { side - 1 - col } else { col },
            );
            if symmetry.transpose { (col, row) } else { (row, col) }
        }
        fn turn(work: &mut Rebuilder<Id>, id: Id, level: u32, symmetry: Symmetry) -> Result<Id, Halt> {
            match level {
                _ if id == EMPTY => Ok(EMPTY),
                LEAF_LEVEL => {
                    let leaf = *work.store.leaf(id);
                    let cell = |(row, col): (usize, usize)| leaf.row(row) >> col & 1;
                    Ok(work.store.add_leaf(Leaf::from_rows(|row| {
                        (0..16).map(|col| cell(source(symmetry, 16, row, col)) << col).sum()
                    }))?)
                }
                _ => work.remembering(id, |work, quarter| {
                    let (row, col) = source(symmetry, 2, quarter / 2, quarter % 2);
                    turn(work, work.store.quarters(id)[row * 2 + col], level - 1, symmetry)
                }),
            }
        }
        Self::made_by(|store| {
            Ok(Root {
                id: turn(&mut Rebuilder::new(store), self.root().id, self.level, symmetry)?,
                level: self.level,
            })
        })
    }

    pub fn cropped(&self, area: Rect) -> Result<Self, Stop> {
        fn crop(work: &mut Rebuilder<(Id, Rect)>, square: Square, area: Rect) -> Result<Id, Halt> {
            let kept = square.area().intersection(area);
            match square.level {
                _ if square.id == EMPTY || kept.is_empty() => Ok(EMPTY),
                _ if kept == square.area() => Ok(square.id),
                LEAF_LEVEL => {
                    let rows: Vec<u16> = square
                        .strips(work.store)
                        .map(|strip| strip.within(area).map_or(0, |strip| strip.bits as u16))
                        .collect();
                    Ok(work.store.add_leaf(Leaf::from_rows(|row| rows[row]))?)
                }
                _ => work.remembering((square.id, kept.moved(CENTRE - square.corner)), |work, quarter| {
                    crop(work, square.quarters(work.store)[quarter], area)
                }),
            }
        }
        Self::made_by(|store| {
            Ok(Root { id: crop(&mut Rebuilder::new(store), self.root().square(), area)?, level: self.level })
        })
    }
}
