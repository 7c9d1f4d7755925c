//! Every square that any tree has, each kept once. Equal squares have equal numbers, so a pattern
//! that repeats itself costs only its distinct parts, and comparing two trees is comparing numbers.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use crate::limits;

/// A leaf or a node. `EMPTY` is the empty square of every size.
pub type Id = u32;
pub const EMPTY: Id = 0;
const LEAF_FLAG: Id = 1 << 31;
/// A slot of the index holds a position in its low bits, and part of the hash in the rest, which
/// settles most comparisons without a look at the item itself.
const POSITION_BITS: u32 = 28;
const POSITION: u32 = (1 << POSITION_BITS) - 1;

/// A square's side is 2 to the power of its level.
pub const LEAF_LEVEL: u32 = 4;

/// 16 rows of 16 cells. Row `r` is at `[r % 4][r / 4]`, as in the block that the engine steps.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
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

/// There is no room for another square within the memory budget.
#[derive(Debug)]
pub struct Full;

#[inline(always)]
fn fold(first: u64, second: u64) -> u64 {
    let product = u128::from(first ^ 0x9e37_79b9_7f4a_7c15) * u128::from(second ^ 0xd6e8_feb8_6659_fd93);
    product as u64 ^ (product >> 64) as u64
}

trait Item: Copy + Default {
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
}

impl Item for Node {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.quarters.map(u64::from);
        fold(a | b << 32, c | d << 32)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self.quarters == other.quarters
    }
}

impl Item for Leaf {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.words();
        fold(fold(a, b), fold(c, d))
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self == other
    }
}

/// Items in the order in which they were made, which keeps related ones near each other in memory,
/// and an open-addressed index to find them by. Position 0 is the empty item.
struct Table<T> {
    items: Vec<T>,
    slots: Vec<u32>,
}

impl<T: Item> Table<T> {
    fn new() -> Self {
        let mut table = Self { items: vec![T::default()], slots: Vec::new() };
        table.reindex(1 << 10);
        table
    }

    /// Makes room for so many items, a power of two.
    fn reindex(&mut self, capacity: usize) {
        self.slots = Vec::new();
        self.items.shrink_to(capacity);
        self.items.reserve_exact(capacity - self.items.len());
        self.slots = vec![0; 2 * capacity];
        prefer_huge_pages(&mut self.items);
        prefer_huge_pages(&mut self.slots);
        let mask = self.slots.len() - 1;
        for (item, position) in self.items.iter().zip(0..).skip(1) {
            let hash = item.hash();
            let mut slot = hash as usize & mask;
            while self.slots[slot] != 0 {
                slot = (slot + 1) & mask;
            }
            self.slots[slot] = (hash >> 32) as u32 & !POSITION | position;
        }
    }

    #[inline(always)]
    fn intern(&mut self, item: T, hash: u64) -> Result<u32, Full> {
        let (mask, tag) = (self.slots.len() - 1, (hash >> 32) as u32 & !POSITION);
        let mut slot = hash as usize & mask;
        while let found @ 1.. = self.slots[slot] {
            if found & !POSITION == tag && self.items[(found & POSITION) as usize].is_same(&item) {
                return Ok(found & POSITION);
            }
            slot = (slot + 1) & mask;
        }
        let position = self.items.len() as u32;
        if 2 * self.items.len() == self.slots.len() {
            return self.grow_for(item);
        }
        self.items.push(item);
        self.slots[slot] = tag | position;
        Ok(position)
    }

    #[cold]
    fn grow_for(&mut self, item: T) -> Result<u32, Full> {
        let capacity = 2 * self.items.len();
        // An eighth of the budget is left for collecting, and for the script.
        if capacity > POSITION as usize
            || limits::reserve(self.bytes() + limits::memory_budget() / 8).is_err()
        {
            return Err(Full);
        }
        self.items.push(item);
        self.reindex(capacity);
        Ok(self.items.len() as u32 - 1)
    }

    fn bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>() + size_of_val(&self.slots[..])
    }

    /// Keeps the items whose entry in `moved` is not 0, and sets that to their new position.
    fn compact(&mut self, moved: &mut [u32]) {
        let mut kept = 1;
        for (position, new) in moved.iter_mut().enumerate().skip(1).filter(|(_, new)| **new != 0) {
            (self.items[kept], *new) = (self.items[position], kept as u32);
            kept += 1;
        }
        self.items.truncate(kept);
    }

    fn fit_index(&mut self) {
        self.reindex((self.items.len() + 1).next_power_of_two().max(1 << 10));
    }
}

/// HashLife reads all over its tables. With ordinary pages, much of its time goes on translating
/// addresses.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "no safe interface gives this advice for memory that a Vec owns")]
fn prefer_huge_pages<T>(items: &mut Vec<T>) {
    let (start, bytes) = (items.as_mut_ptr().cast::<u8>(), items.capacity() * size_of::<T>());
    let before = start.addr() % rustix::param::page_size();
    if bytes >= 4 * limits::MEGABYTE {
        // SAFETY: the pages are those that the vector lies on, and the advice changes no contents.
        _ = unsafe {
            rustix::mm::madvise(
                start.wrapping_sub(before).cast(),
                before + bytes,
                rustix::mm::Advice::LinuxHugepage,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages<T>(_: &mut Vec<T>) {}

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

    #[inline(always)]
    pub fn join(&mut self, quarters: Quarters) -> Result<Id, Full> {
        self.join_all([quarters]).map(|[id]| id)
    }

    /// Several at once, so that the waits for memory overlap.
    #[inline(always)]
    pub fn join_all<const N: usize>(&mut self, squares: [Quarters; N]) -> Result<[Id; N], Full> {
        let (mut hashes, mut touched) = ([0; N], 0);
        for (hash, &quarters) in hashes.iter_mut().zip(&squares) {
            *hash = Node { quarters, ..Node::default() }.hash();
            // Reading where the node most likely is starts fetching it, with no branch to wait for.
            let slot = self.nodes.slots[*hash as usize & (self.nodes.slots.len() - 1)];
            let is_likely = slot & !POSITION == (*hash >> 32) as u32 & !POSITION;
            touched |= self.nodes.items
                [std::hint::select_unpredictable(is_likely, slot & POSITION, 0) as usize]
                .stamp;
        }
        std::hint::black_box(touched);
        let mut ids = [EMPTY; N];
        for (index, &quarters) in squares.iter().enumerate() {
            if quarters != [EMPTY; 4] {
                ids[index] = self.nodes.intern(Node { quarters, ..Node::default() }, hashes[index])?;
            }
        }
        Ok(ids)
    }

    #[inline(always)]
    pub fn add_leaf(&mut self, leaf: Leaf) -> Result<Id, Full> {
        if leaf == Leaf::default() {
            Ok(EMPTY)
        } else {
            Ok(self.leaves.intern(leaf, leaf.hash())? | LEAF_FLAG)
        }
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
        (self.nodes.slots, self.leaves.slots) = (Vec::new(), Vec::new());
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
        self.nodes.fit_index();
        self.leaves.fit_index();
    }
}
