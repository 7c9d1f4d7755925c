//! The value of `progress(items)`.

use std::ops::Range;

use rhai::{Array, Dynamic};

use crate::base::meter::Meter;

/// What a `for` loop goes through while a bar shows how far it is.
#[derive(Clone)]
pub enum MeteredLoop {
    Numbers(Range<i64>),
    Items(Array),
}

impl MeteredLoop {
    pub fn items(self) -> Box<dyn Iterator<Item = Dynamic>> {
        let items: Box<dyn Iterator<Item = Dynamic>> = match self {
            Self::Numbers(range) => Box::new(range.map(Dynamic::from)),
            Self::Items(items) => Box::new(items.into_iter()),
        };
        let meter = Meter::new("Working", items.size_hint().0 as u64);
        // The interpreter itself notices whatever would stop the loop.
        Box::new(items.zip(0..).map(move |(item, done)| {
            _ = meter.update(done);
            item
        }))
    }
}
