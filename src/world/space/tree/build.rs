//! A tree from cells that are stored some other way.

use rustc_hash::FxHashMap;

use super::store::{EMPTY, Id, LEAF_LEVEL, Leaf, Quarters};
use super::{CENTRE, Root, Tree};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::world::space::Cells;

impl Tree {
    /// Cuts the cells into leaves, and then joins them four at a time, a level at a time.
    pub fn of(cells: &dyn Cells) -> Result<Self, Stop> {
        let mut leaves: FxHashMap<Point, Leaf> = FxHashMap::default();
        cells.visit(Rect::PLANE, &mut |strip| {
            let Point { row, col } = strip.start - CENTRE;
            let (mut place, mut rest) =
                (Point::new(row >> LEAF_LEVEL, col >> LEAF_LEVEL), u128::from(strip.bits) << (col & 15));
            while rest != 0 {
                if rest as u16 != 0 {
                    leaves.entry(place).or_default().0[row as usize % 4][row as usize % 16 / 4] |=
                        rest as u16;
                }
                (place.col, rest) = (place.col + 1, rest >> 16);
            }
            limits::check()
        })?;
        Self::made_by(|store| {
            let mut squares = leaves
                .iter()
                .map(|(&place, &leaf)| Ok((place, store.add_leaf(leaf)?)))
                .collect::<Result<Vec<(Point, Id)>, super::Halt>>()?;
            let mut level = LEAF_LEVEL;
            // The last four squares are those round the centre, at places -1 and 0.
            while squares.iter().any(|(place, _)| !Rect::new(Point::new(-1, -1), 2, 2).contains(*place)) {
                limits::check()?;
                let mut parents: FxHashMap<Point, Quarters> = FxHashMap::default();
                for (Point { row, col }, id) in squares.drain(..) {
                    parents.entry(Point::new(row >> 1, col >> 1)).or_default()
                        [(row & 1) as usize * 2 + (col & 1) as usize] = id;
                }
                for (place, quarters) in parents {
                    squares.push((place, store.join(quarters)?));
                }
                level += 1;
            }
            let mut quarters = [EMPTY; 4];
            squares
                .into_iter()
                .for_each(|(place, id)| quarters[(2 * place.row + place.col + 3) as usize] = id);
            Ok(Root { id: store.join(quarters)?, level: level + 1 })
        })
    }
}
