//! Every square that any tree has, each kept once. Equal squares have equal numbers, so a pattern
//! that repeats itself costs only its distinct parts, and comparing two trees is comparing numbers.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use fearless_simd::{Level, dispatch};
use prefetch_index::prefetch_index;

pub use super::table::Full;
use super::table::{Item, Table};
use crate::base::random::fold;

/// A leaf or a node. `EMPTY` is the empty square of every size.
pub type Id = u32;
pub const EMPTY: Id = 0;
const LEAF_FLAG: Id = 1 << 31;

/// A square's side is 2 to the power of its level.
pub const LEAF_LEVEL: u32 = 4;

/// 16 rows of 16 cells. Row `r` is at `[r % 4][r / 4]`, as in the block that the engine steps.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Leaf(pub [[u16; 4]; 4]);

impl Leaf {
    pub fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        Self(std::array::from_fn(|part| std::array::from_fn(|lane| row(lane * 4 + part))))
    }

    pub fn row(&self, row: usize) -> u16 {
        self.0[row % 4][row / 4]
    }

    #[inline(always)]
    pub fn words(&self) -> [u64; 4] {
        self.0.map(|[a, b, c, d]| u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48)
    }
}

/// North-west, north-east, south-west, south-east.
pub type Quarters = [Id; 4];

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub quarters: Quarters,
    /// What HashLife has worked out for this square, and a stamp that says for which rule and step.
    pub future: Id,
    pub stamp: u32,
}

impl Item for Node {
    type Key = Quarters;
    const LEAST_CAPACITY: usize = 1 << 12;

    #[inline(always)]
    fn new(quarters: Quarters) -> Self {
        Self { quarters, ..Self::default() }
    }

    #[inline(always)]
    fn key(&self) -> Quarters {
        self.quarters
    }

    #[inline(always)]
    fn hash([a, b, c, d]: Quarters) -> u64 {
        fold(u64::from(a) | u64::from(b) << 32, u64::from(c) | u64::from(d) << 32)
    }
}

impl Item for Leaf {
    type Key = Self;
    const LEAST_CAPACITY: usize = 1 << 10;

    #[inline(always)]
    fn new(leaf: Self) -> Self {
        leaf
    }

    #[inline(always)]
    fn key(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn hash(leaf: Self) -> u64 {
        let [a, b, c, d] = leaf.words();
        fold(fold(a, b), fold(c, d))
    }
}

fn leaf_id(number: u32) -> Id {
    if number == 0 { EMPTY } else { number | LEAF_FLAG }
}

pub struct Store {
    nodes: Table<Node>,
    leaves: Table<Leaf>,
    roots: Vec<Weak<Cell<Id>>>,
}

impl Store {
    pub fn new() -> Self {
        Self { nodes: Table::new(), leaves: Table::new(), roots: Vec::new() }
    }

    #[inline(always)]
    pub fn node(&self, id: Id) -> &Node {
        &self.nodes.items[id as usize]
    }

    #[inline(always)]
    pub fn node_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes.items[id as usize]
    }

    #[inline(always)]
    pub fn quarters(&self, id: Id) -> Quarters {
        self.node(id).quarters
    }

    #[inline(always)]
    pub fn leaf(&self, id: Id) -> &Leaf {
        &self.leaves.items[(id & !LEAF_FLAG) as usize]
    }

    /// Starts fetching the quarters from memory, since they will be read soon.
    #[inline(always)]
    pub fn prefetch_quarters(&self, id: Id) {
        for quarter in self.quarters(id) {
            let number = (quarter & !LEAF_FLAG) as usize;
            if quarter == number as Id {
                prefetch_index(&self.nodes.items, number)
            } else {
                prefetch_index(&self.leaves.items, number)
            }
        }
    }

    pub fn join(&mut self, quarters: Quarters) -> Result<Id, Full> {
        self.nodes.add(quarters)
    }

    /// Replaces what is in `ids`. This is much quicker than joining one at a time.
    pub fn join_all(&mut self, squares: &[Quarters], ids: &mut Vec<Id>) -> Result<(), Full> {
        dispatch!(Level::new(), _ => self.nodes.add_all(squares, ids))
    }

    pub fn add_leaf(&mut self, leaf: Leaf) -> Result<Id, Full> {
        self.leaves.add(leaf).map(leaf_id)
    }

    /// Replaces what is in `ids`.
    pub fn add_leaves(&mut self, leaves: &[Leaf], ids: &mut Vec<Id>) -> Result<(), Full> {
        dispatch!(Level::new(), _ => self.leaves.add_all(leaves, ids))?;
        ids.iter_mut().for_each(|id| *id = leaf_id(*id));
        Ok(())
    }

    pub fn squares(&self) -> usize {
        self.nodes.items.len() + self.leaves.items.len()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + self.leaves.bytes()
    }

    /// A number that stays valid, though it changes, through every collection while it is held.
    pub fn hold(&mut self, id: Id) -> Rc<Cell<Id>> {
        if self.roots.len() == self.roots.capacity() {
            self.roots.retain(|root| root.strong_count() > 0);
            self.roots.reserve(self.roots.len());
        }
        let root = Rc::new(Cell::new(id));
        self.roots.push(Rc::downgrade(&root));
        root
    }

    /// Frees every square that no held tree is made of, and if `keeps_futures`, that none of those
    /// is known to turn into. Only held numbers mean anything afterwards.
    pub fn collect(&mut self, keeps_futures: bool) {
        let roots: Vec<Rc<Cell<Id>>> = self.roots.iter().filter_map(Weak::upgrade).collect();
        self.nodes.drop_index();
        self.leaves.drop_index();
        let mut moved = [vec![0; self.nodes.items.len()], vec![0; self.leaves.items.len()]];
        let place = |id: Id| (usize::from(id & LEAF_FLAG != 0), (id & !LEAF_FLAG) as usize);
        let mut waiting: Vec<Id> = roots.iter().map(|root| root.get()).collect();
        while let Some(id) = waiting.pop() {
            let (table, position) = place(id);
            if id != EMPTY && std::mem::replace(&mut moved[table][position], 1) == 0 && table == 0 {
                waiting
                    .extend(self.quarters(id).into_iter().chain(keeps_futures.then(|| self.node(id).future)));
            }
        }
        self.nodes.compact(&mut moved[0]);
        self.leaves.compact(&mut moved[1]);
        let renumbered = |id: Id| {
            Some(moved[place(id).0][place(id).1])
                .filter(|&new| new != 0 || id == EMPTY)
                .map(|new| new | id & LEAF_FLAG)
        };
        for node in &mut self.nodes.items {
            let (future, stamp) = renumbered(node.future).map_or((EMPTY, 0), |future| (future, node.stamp));
            *node = Node { quarters: node.quarters.map(|id| renumbered(id).unwrap_or(EMPTY)), future, stamp };
        }
        roots.iter().for_each(|root| root.set(renumbered(root.get()).unwrap_or(EMPTY)));
        drop(moved);
        self.nodes.reindex();
        self.leaves.reindex();
    }
}
