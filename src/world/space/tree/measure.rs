//! A tree's population and bounds, from its distinct squares.

use rustc_hash::FxHashMap;

use super::store::{EMPTY, Id, LEAF_LEVEL, Leaf, Store};
use super::{Root, Square};
use crate::base::geometry::{Point, Rect};
use crate::world::space::Strip;

/// Stops at `u64::MAX`.
pub fn population(store: &Store, root: Root) -> u64 {
    let cells = |leaf: &Leaf| leaf.words().iter().map(|word| u64::from(word.count_ones())).sum();
    total(store, root.id, root.level, &cells, &mut FxHashMap::default())
}

/// Those that are not empty, each as often as it occurs.
pub fn leaves(store: &Store, root: Root) -> u64 {
    total(store, root.id, root.level, &|_| 1, &mut FxHashMap::default())
}

fn total(
    store: &Store,
    id: Id,
    level: u32,
    of: &impl Fn(&Leaf) -> u64,
    known: &mut FxHashMap<Id, u64>,
) -> u64 {
    match level {
        _ if id == EMPTY => 0,
        LEAF_LEVEL => of(store.leaf(id)),
        _ if let Some(&sum) = known.get(&id) => sum,
        _ => {
            let sum = store
                .quarters(id)
                .into_iter()
                .fold(0, |sum, quarter| total(store, quarter, level - 1, of, known).saturating_add(sum));
            known.insert(id, sum);
            sum
        }
    }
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
