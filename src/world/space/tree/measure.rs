//! A tree's population and bounds, from its distinct squares.

use rustc_hash::FxHashMap;

use super::store::{EMPTY, Id, LEAF_LEVEL, Store};
use super::{Root, Square};
use crate::base::geometry::{Point, Rect};
use crate::world::space::Strip;

/// Stops at `u64::MAX`.
pub fn population(store: &Store, root: Root) -> u64 {
    fn count(store: &Store, id: Id, level: u32, known: &mut FxHashMap<Id, u64>) -> u64 {
        match level {
            _ if id == EMPTY => 0,
            LEAF_LEVEL => store.leaf(id).0.as_flattened().iter().map(|row| u64::from(row.count_ones())).sum(),
            _ if let Some(&total) = known.get(&id) => total,
            _ => {
                let total = store
                    .quarters(id)
                    .into_iter()
                    .fold(0, |total, quarter| count(store, quarter, level - 1, known).saturating_add(total));
                known.insert(id, total);
                total
            }
        }
    }
    count(store, root.id, root.level, &mut FxHashMap::default())
}

pub(super) fn bounds(store: &Store, root: Square) -> Rect {
    if root.id == EMPTY {
        return Rect::default();
    }
    let outermost = |depth: fn(Point) -> i64| outermost(store, root, depth);
    Rect {
        top: outermost(|corner| corner.row).top,
        left: outermost(|corner| corner.col).left,
        bottom: outermost(|corner| -corner.row).bottom,
        right: outermost(|corner| -corner.col).right,
    }
}

/// A box that touches one side of the pattern: the side where `depth` is least. Level by level it
/// keeps the squares along that side, and of equal ones only one.
fn outermost(store: &Store, root: Square, depth: fn(Point) -> i64) -> Rect {
    let mut squares = vec![root];
    for _ in LEAF_LEVEL..root.level {
        squares = squares
            .iter()
            .flat_map(|square| square.quarters(store))
            .filter(|square| square.id != EMPTY)
            .collect();
        let least = squares.iter().map(|square| depth(square.corner)).min();
        squares.retain(|square| Some(depth(square.corner)) == least);
        squares.sort_unstable_by_key(|square| square.id);
        squares.dedup_by_key(|square| square.id);
    }
    squares
        .iter()
        .flat_map(|square| square.strips(store))
        .map(Strip::bounds)
        .fold(Rect::default(), Rect::union)
}
