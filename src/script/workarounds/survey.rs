//! Rhai can tell neither how large a value is nor which variables its closures have captured.
//! This goes through one and finds out, at a cost that has a bound.

use rhai::{Blob, Dynamic, FnPtr};
use rustc_hash::FxHashSet;

use crate::base::limits;
use crate::world::grid::Grid;

/// Tells captured variables apart. It takes what is inside the lock of one.
pub fn address_of(inner: &Dynamic) -> usize {
    std::ptr::from_ref(inner).addr()
}

#[derive(Default)]
pub struct Survey {
    most_items: usize,
    pub items: usize,
    /// Of arrays, maps and closures within each other. It stops one past the limit.
    pub depth: usize,
    /// The items of the longest array or map.
    pub longest: usize,
    /// Each captured variable that was met, once.
    pub captured: Vec<Dynamic>,
    /// What its grids and texts hold, which a copy shares until one of the two is changed.
    pub shared_bytes: usize,
    seen: FxHashSet<usize>,
}

impl Survey {
    pub fn up_to(most_items: usize) -> Self {
        Self { most_items, ..Self::default() }
    }

    /// Whether everything that was added has been gone through.
    pub fn is_whole(&self) -> bool {
        self.items <= self.most_items && self.depth <= limits::DEEPEST_VALUE
    }

    /// About what a copy of it all would take.
    pub fn bytes(&self) -> usize {
        self.items * size_of::<Dynamic>()
    }

    pub fn add(&mut self, value: &Dynamic) {
        self.visit(value, 0);
    }

    fn visit(&mut self, value: &Dynamic, depth: usize) {
        self.items += 1;
        if value.is_shared() {
            if let Some(inner) =
                value.read_lock::<Dynamic>().filter(|inner| self.seen.insert(address_of(inner)))
            {
                self.captured.push(value.clone());
                self.visit(&inner, depth);
            }
        } else if value.is_int() {
            // Nearly every item of a large array is, and needs no more questions.
        } else if let Ok(items) = value.as_array_ref() {
            self.visit_all(items.iter(), depth);
        } else if let Ok(map) = value.as_map_ref() {
            self.visit_all(map.values(), depth);
        } else if let Some(function) = value.read_lock::<FnPtr>() {
            self.visit_all(function.curry().iter(), depth);
        } else if let Some(bytes) = value.read_lock::<Blob>() {
            self.items += bytes.len() / size_of::<Dynamic>();
        } else if let Ok(text) = value.as_immutable_string_ref() {
            self.shared_bytes = self.shared_bytes.saturating_add(text.len());
        } else if let Some(grid) = value.read_lock::<Grid>() {
            self.shared_bytes = self.shared_bytes.saturating_add(grid.bytes());
        }
    }

    fn visit_all<'a>(&mut self, items: impl ExactSizeIterator<Item = &'a Dynamic>, depth: usize) {
        (self.depth, self.longest) = (self.depth.max(depth + 1), self.longest.max(items.len()));
        for item in items {
            if !self.is_whole() {
                return;
            }
            self.visit(item, depth + 1);
        }
    }
}
