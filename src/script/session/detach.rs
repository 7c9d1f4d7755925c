//! Copies for another session. An ordinary copy still shares its random number generators, and the
//! variables that its closures have captured, so one session could change the other's results.

use std::collections::hash_map::Entry;

use rhai::{Array, Dynamic, FnPtr, Map};
use rustc_hash::FxHashMap;

use crate::script::values::Rng;
use crate::script::workarounds::survey::address_of;

/// What is shared among the originals is shared among the copies that one of these makes.
#[derive(Default)]
pub struct Detacher {
    copies: FxHashMap<usize, Dynamic>,
}

impl Detacher {
    pub fn copy(&mut self, value: &Dynamic) -> Dynamic {
        let mut copy = value.clone();
        self.detach(&mut copy);
        copy
    }

    fn detach(&mut self, value: &mut Dynamic) {
        if value.is_shared() {
            let original = value.clone();
            let Some(inner) = original.read_lock::<Dynamic>() else { return };
            if let Entry::Vacant(entry) = self.copies.entry(address_of(&inner)) {
                // It is listed before it is filled, since it may lead back to itself.
                let mut variable = entry.insert(Dynamic::UNIT.into_shared()).clone();
                let copy = self.copy(&inner);
                if let Some(mut slot) = variable.write_lock::<Dynamic>() {
                    *slot = copy;
                }
            }
            *value = self.copies[&address_of(&inner)].clone();
        } else if let Some(rng) = value.read_lock::<Rng>().map(|rng| rng.clone()) {
            *value =
                self.copies.entry(rng.identity()).or_insert_with(|| Dynamic::from(rng.detached())).clone();
        } else if value.is_array() {
            value
                .write_lock::<Array>()
                .iter_mut()
                .flat_map(|items| items.iter_mut())
                .for_each(|item| self.detach(item));
        } else if value.is_map() {
            value
                .write_lock::<Map>()
                .iter_mut()
                .flat_map(|map| map.values_mut())
                .for_each(|item| self.detach(item));
        } else if let Some(mut function) = value.write_lock::<FnPtr>() {
            function.iter_curry_mut().for_each(|item| self.detach(item));
        }
    }
}
