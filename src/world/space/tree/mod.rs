//! The plane as a quadtree whose equal squares are shared. It can hold far more cells than could be
//! listed, so everything here works on the distinct squares and never on the cells.

mod build;
mod index;
mod measure;
pub mod states;
pub mod store;
mod table;
mod transform;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::{Cells, Strip, Visitor};
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use store::{EMPTY, Full, Id, LEAF_LEVEL, Store};

pub use transform::Overlay;

/// Every tree is centred here. It is where Golly centres its own, so that a macrocell file is read
/// square for square.
const CENTRE: Point = Point::new(1, 0);
/// A root of this level spans every position of the plane.
pub const HIGHEST_LEVEL: u32 = 63;
/// A root is never a leaf.
const LOWEST_LEVEL: u32 = LEAF_LEVEL + 1;

thread_local! {
    /// One for all grids, so that what HashLife learns from one run serves the next.
    static STORE: RefCell<Store> = RefCell::new(Store::new());
}

pub fn with_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    STORE.with_borrow_mut(work)
}

/// Why work on squares ended early.
#[derive(Debug)]
pub enum Halt {
    Full,
    Stop(Stop),
}

impl From<Full> for Halt {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// A square with its level, centred on `CENTRE`. Its number is good until the next collection.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Root {
    pub id: Id,
    pub level: u32,
}

impl Root {
    /// Twice the side, with the same cells in the middle.
    pub fn padded(self, store: &mut Store) -> Result<Self, Full> {
        let [a, b, c, d] = store.quarters(self.id);
        let quarters = [
            store.join([EMPTY, EMPTY, EMPTY, a])?,
            store.join([EMPTY, EMPTY, b, EMPTY])?,
            store.join([EMPTY, c, EMPTY, EMPTY])?,
            store.join([d, EMPTY, EMPTY, EMPTY])?,
        ];
        Ok(Self { id: store.join(quarters)?, level: self.level + 1 })
    }

    pub fn padded_to(mut self, level: u32, store: &mut Store) -> Result<Self, Full> {
        while self.level < level {
            self = self.padded(store)?;
        }
        Ok(self)
    }

    /// The smallest root with the same cells, so that equal patterns have equal roots.
    pub fn trimmed(mut self, store: &mut Store) -> Result<Self, Full> {
        while self.level > LOWEST_LEVEL {
            let mut outer = store.quarters(self.id).map(|quarter| store.quarters(quarter));
            let middle = std::array::from_fn(|quarter| std::mem::take(&mut outer[quarter][3 - quarter]));
            if outer != [[EMPTY; 4]; 4] {
                break;
            }
            self = Self { id: store.join(middle)?, level: self.level - 1 };
        }
        Ok(self)
    }

    fn square(self) -> Square {
        let half = 1 << (self.level - 1);
        Square { id: self.id, level: self.level, corner: CENTRE - Point::new(half, half) }
    }
}

/// A square in its place.
#[derive(Clone, Copy)]
struct Square {
    id: Id,
    level: u32,
    corner: Point,
}

impl Square {
    fn area(self) -> Rect {
        // In two halves, because the largest side does not fit in an `i64`.
        let half = Point::new(1 << (self.level - 1), 1 << (self.level - 1));
        let end = self.corner + half + half;
        Rect { top: self.corner.row, left: self.corner.col, bottom: end.row, right: end.col }
    }

    fn quarters(self, store: &Store) -> [Self; 4] {
        let (ids, half) = (store.quarters(self.id), 1 << (self.level - 1));
        std::array::from_fn(|quarter| {
            let corner = self.corner + Point::new(quarter as i64 / 2 * half, quarter as i64 % 2 * half);
            Self { id: ids[quarter], level: self.level - 1, corner }
        })
    }

    /// The rows of a leaf.
    fn strips(self, store: &Store) -> impl Iterator<Item = Strip> + use<> {
        let leaf = *store.leaf(self.id);
        (0..16).map(move |row| Strip {
            start: self.corner + Point::new(row as i64, 0),
            bits: leaf.row(row).into(),
        })
    }

    /// Hands over the occupied squares of one level that touch `area`.
    fn descend(
        self,
        area: Rect,
        level: u32,
        found: &mut dyn FnMut(Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        match () {
            () if self.id == EMPTY || self.area().intersection(area).is_empty() => Ok(()),
            () if self.level <= level => found(self),
            // The store is not held meanwhile, since `found` may be reading another tree.
            () => with_store(|store| self.quarters(store))
                .into_iter()
                .try_for_each(|quarter| quarter.descend(area, level, found)),
        }
    }
}

#[derive(Clone)]
pub struct Tree {
    held: Rc<Cell<Id>>,
    level: u32,
    population: OnceCell<u64>,
    bounds: OnceCell<Rect>,
}

impl Tree {
    /// The tree that `make` builds. If the store fills up, it is collected and `make` runs again.
    pub fn made_by(mut make: impl FnMut(&mut Store) -> Result<Root, Halt>) -> Result<Self, Stop> {
        let mut attempt =
            |store: &mut Store| make(store).and_then(|root| Ok(Self::holding(root.trimmed(store)?, store)));
        let made = with_store(|store| match attempt(store) {
            Err(Halt::Full) => {
                store.collect(false);
                attempt(store)
            }
            other => other,
        });
        match made {
            Ok(tree) => tree.checked(),
            Err(Halt::Full) => {
                with_store(|store| store.collect(false));
                Err(Stop::OutOfMemory)
            }
            Err(Halt::Stop(stop)) => Err(stop),
        }
    }

    /// `root` is trimmed. Until it has been `checked`, the tree may be too large to measure.
    pub fn holding(root: Root, store: &mut Store) -> Self {
        Self {
            held: store.hold(root.id),
            level: root.level,
            population: OnceCell::new(),
            bounds: OnceCell::new(),
        }
    }

    /// Refuses a tree whose positions or population do not fit in a script's numbers.
    pub fn checked(self) -> Result<Self, Stop> {
        if self.level > HIGHEST_LEVEL || self.level == HIGHEST_LEVEL && !Rect::PLANE.covers(self.bounds()) {
            return Err(Stop::OffThePlane);
        }
        if self.level > 31 {
            limits::at_most(
                self.population(),
                limits::COUNT,
                "live cells to count",
                "Ask for an earlier generation.",
            )?;
        }
        Ok(self)
    }

    pub fn root(&self) -> Root {
        Root { id: self.held.get(), level: self.level }
    }

    /// How many of its 16x16 squares hold something.
    pub fn leaves(&self) -> u64 {
        with_store(|store| measure::leaves(store, self.root()))
    }
}

impl Cells for Tree {
    fn get(&self, point: Point) -> bool {
        let mut is_alive = false;
        _ = self.visit(Rect::cell(point), &mut |_| {
            is_alive = true;
            Ok(())
        });
        is_alive
    }

    fn paint(&mut self, strip: Strip, alive: bool) -> Result<(), Stop> {
        let mut brush = super::Tiles::default();
        brush.paint(strip, true)?;
        *self = self.overlaid(&Self::of(&brush)?, if alive { Overlay::Add } else { Overlay::Remove })?;
        Ok(())
    }

    fn population(&self) -> u64 {
        *self.population.get_or_init(|| with_store(|store| measure::population(store, self.root())))
    }

    fn bounds(&self) -> Rect {
        *self.bounds.get_or_init(|| with_store(|store| measure::bounds(store, self.root().square())))
    }

    fn visit(&self, area: Rect, visitor: Visitor) -> Result<(), Stop> {
        self.root().square().descend(area, LEAF_LEVEL, &mut |square| {
            with_store(|store| square.strips(store))
                .filter_map(|strip| strip.within(area))
                .try_for_each(&mut *visitor)
        })
    }

    /// Zoomed far out, a whole square counts for the dot that its centre is in.
    fn sample(&self, area: Rect, scale: i64, found: &mut dyn FnMut(Point)) -> Result<(), Stop> {
        let level = scale.ilog2();
        if level < LEAF_LEVEL {
            return super::sample_strips(self, area, scale, found);
        }
        self.root().square().descend(area, level, &mut |square| {
            found(square.area().intersection(area).centre());
            limits::check()
        })
    }
}
