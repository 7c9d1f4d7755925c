//! A tree of many states, for HashLife and for macrocell files. It is an ordinary tree whose leaves are read
//! another way, as 4x4 bytes. So each square is `SHRINK` levels smaller than its level says.

use rustc_hash::FxHashMap;

use super::store::{EMPTY, Id, LEAF_LEVEL, Leaf, Store};
use super::{Halt, LOWEST_LEVEL, Root, Tree};
use crate::base::limits::{self, Stop};
use crate::world::space::{Digits, Space};

pub const SHRINK: u32 = 2;
/// The live cells, and at most eight digits.
type Sheets<T> = [T; 9];
/// The same in short pieces, which compare with no call to `memcmp`.
type Key = (Id, [Id; 4], [Id; 4]);

impl Leaf {
    /// Each row has its first state in its lowest byte.
    #[inline(always)]
    pub fn of_states(rows: [u32; 4]) -> Self {
        Self(rows.map(|row| [row as u16, (row >> 16) as u16, 0, 0]))
    }

    #[inline(always)]
    pub fn states(&self) -> [u32; 4] {
        self.0.map(|[low, high, ..]| u32::from(low) | u32::from(high) << 16)
    }
}

/// The lowest four bits, a byte each.
fn spread(bits: u16) -> u32 {
    (u32::from(bits & 15) * 0x0020_4081) & 0x0101_0101
}

/// Where one of sixteen leaves lies in its square, going by its quarter and its quarter of that.
fn corner(outer: usize, inner: usize) -> (usize, usize) {
    (outer / 2 * 8 + inner / 2 * 4, outer % 2 * 8 + inner % 2 * 4)
}

fn merge(store: &mut Store, ids: Sheets<Id>, level: u32, known: &mut FxHashMap<Key, Id>) -> Result<Id, Halt> {
    let [live, a, b, c, d, e, f, g, h] = ids;
    let key = (live, [a, b, c, d], [e, f, g, h]);
    if let Some(&id) = (live == EMPTY).then_some(&EMPTY).or_else(|| known.get(&key)) {
        return Ok(id);
    }
    limits::check()?;
    let mut quarters = [EMPTY; 4];
    for (outer, quarter) in quarters.iter_mut().enumerate() {
        if level > LEAF_LEVEL {
            *quarter = merge(store, ids.map(|id| store.quarters(id)[outer]), level - 1, known)?;
            continue;
        }
        let mut leaves = [EMPTY; 4];
        for (inner, leaf) in leaves.iter_mut().enumerate() {
            let ((top, left), mut rows) = (corner(outer, inner), [0; 4]);
            for (sheet, &id) in ids.iter().enumerate().filter(|(_, id)| **id != EMPTY) {
                for (row, states) in rows.iter_mut().enumerate() {
                    *states +=
                        spread(store.leaf(id).row(top + row) >> left) * u32::from(Digits::weight(sheet));
                }
            }
            *leaf = if rows == [0; 4] { EMPTY } else { store.add_leaf(Leaf::of_states(rows))? };
        }
        *quarter = store.join(leaves)?;
    }
    let id = store.join(quarters)?;
    known.insert(key, id);
    Ok(id)
}

fn split(
    store: &mut Store,
    id: Id,
    level: u32,
    count: usize,
    known: &mut FxHashMap<Id, Sheets<Id>>,
) -> Result<Sheets<Id>, Halt> {
    if let Some(&ids) = (id == EMPTY).then_some(&[EMPTY; 9]).or_else(|| known.get(&id)) {
        return Ok(ids);
    }
    limits::check()?;
    let (mut ids, quarters) = ([EMPTY; 9], store.quarters(id));
    if level > LEAF_LEVEL {
        let mut parts = [[EMPTY; 9]; 4];
        for (part, quarter) in parts.iter_mut().zip(quarters) {
            *part = split(store, quarter, level - 1, count, known)?;
        }
        for (sheet, id) in ids[..count].iter_mut().enumerate() {
            *id = store.join(parts.map(|part| part[sheet]))?;
        }
    } else {
        let mut sheets = [[0u16; 16]; 9];
        for (outer, inner) in (0..16).map(|leaf| (leaf / 4, leaf % 4)) {
            let ((top, left), leaf) = (corner(outer, inner), store.quarters(quarters[outer])[inner]);
            for (row, states) in
                store.leaf(leaf).states().into_iter().enumerate().filter(|(_, states)| *states != 0)
            {
                for (col, state) in states.to_le_bytes().into_iter().enumerate() {
                    for (sheet, rows) in sheets[..count].iter_mut().enumerate() {
                        rows[top + row] |= u16::from(Digits::is_in_sheet(state, sheet)) << (left + col);
                    }
                }
            }
        }
        for (id, rows) in ids[..count].iter_mut().zip(sheets) {
            *id = store.add_leaf(Leaf::from_rows(|row| rows[row]))?;
        }
    }
    known.insert(id, ids);
    Ok(ids)
}

pub fn merged(live: &Space, digits: &Digits) -> Result<Tree, Stop> {
    let trees = digits.sheets(live).map(Space::to_tree).collect::<Result<Vec<_>, _>>()?;
    Tree::made_by(|store| {
        let (level, mut ids) = (trees[0].level, [EMPTY; 9]);
        for (id, tree) in ids.iter_mut().zip(&trees) {
            *id = tree.root().padded_to(level, store)?.id;
        }
        Ok(Root { id: merge(store, ids, level, &mut FxHashMap::default())?, level: level + SHRINK })
    })
}

/// The live cells and the digits, for a rule with so many states.
pub fn apart(tree: &Tree, states: usize) -> Result<(Space, Digits), Stop> {
    let (count, mut digits) = (1 + Digits::count_for(states), Vec::new());
    let live = Tree::made_by(|store| {
        let root = tree.root().padded_to(LOWEST_LEVEL + SHRINK, store)?;
        let level = root.level - SHRINK;
        let ids = split(store, root.id, level, count, &mut FxHashMap::default())?;
        digits.clear();
        for &id in &ids[1..count] {
            digits.push(Space::Tree(Tree::holding(Root { id, level }.trimmed(store)?, store)));
        }
        Ok(Root { id: ids[0], level })
    })?;
    Ok((Space::Tree(live), Digits(digits)))
}
