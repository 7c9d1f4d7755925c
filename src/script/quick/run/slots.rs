//! Variables, and how an array or a map is lent instead of copied.
//!
//! A caller waits while the function runs, so its variables cannot change, and the function can read them where
//! they are. Only a closure could change one, so a captured variable is lent only if no closure does.

use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, Position};

use super::copying::{Cause, is_worth_lending};
use super::{Machine, Outcome, failed};
use crate::script::quick::node::{Closure, Node, Root, Variable};
use crate::script::quick::shortcut::{self, follow, follow_mut};

pub type Operands = smallvec::SmallVec<[Dynamic; 4]>;

pub enum Slot {
    Own(Dynamic),
    /// To be copied before it is changed.
    Lent(Place),
    /// A method's `this`, through which the caller's value is changed.
    Receiver(Place),
}

#[derive(Clone)]
pub struct Place {
    /// A slot that is `Own`.
    pub owner: usize,
    keys: Option<Rc<Operands>>,
}

impl Place {
    fn keys(&self) -> &[Dynamic] {
        self.keys.as_deref().map_or(&[], |keys| keys)
    }

    pub fn within(self, more: &[Dynamic]) -> Self {
        if more.is_empty() {
            return self;
        }
        Self { keys: Some(Rc::new(self.keys().iter().chain(more).cloned().collect())), ..self }
    }
}

impl Slot {
    #[inline(always)]
    pub fn own(&self) -> Option<&Dynamic> {
        if let Self::Own(value) = self { Some(value) } else { None }
    }
}

/// Rhai gives this error no place.
pub fn check_unlocked(value: &Dynamic) -> Outcome<()> {
    let race = || failed(EvalAltResult::ErrorDataRace(String::new(), Position::NONE));
    if value.is_shared() && value.is_locked() { Err(race()) } else { Ok(()) }
}

/// The value of a slot, wherever it is.
#[inline(always)]
pub fn edit<T>(slots: &mut [Slot], index: usize, then: impl FnOnce(&mut Dynamic) -> Option<T>) -> Option<T> {
    match slots[..=index].split_last_mut()? {
        (Slot::Own(value), _) => then(value),
        (Slot::Lent(place) | Slot::Receiver(place), earlier) => match &mut earlier[place.owner] {
            Slot::Own(value) => follow_mut(value, place.keys(), then),
            _ => None,
        },
    }
}

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn view<T>(&self, index: usize, then: impl FnOnce(&Dynamic) -> Option<T>) -> Option<T> {
        match &self.slots[index] {
            Slot::Own(value) => then(value),
            Slot::Lent(place) | Slot::Receiver(place) => self.view_place(place, then),
        }
    }

    #[inline(always)]
    pub(super) fn view_place<T>(&self, place: &Place, then: impl FnOnce(&Dynamic) -> Option<T>) -> Option<T> {
        follow(self.slots[place.owner].own()?, place.keys(), then)
    }

    /// Of an array that cannot change while the item is in use.
    pub(super) fn item_of(&self, place: &Place, index: usize) -> Slot {
        let key = [Dynamic::from_int(index as i64)];
        let small =
            |items: &Dynamic| follow(items, &key, |item| (!is_worth_lending(item)).then(|| item.clone()));
        self.view_place(place, small).map_or_else(|| Slot::Lent(place.clone().within(&key)), Slot::Own)
    }

    pub(super) fn value_of_slot(&self, slot: Slot) -> Dynamic {
        match slot {
            Slot::Own(value) => value,
            Slot::Lent(place) | Slot::Receiver(place) => {
                self.view_place(&place, |value| Some(value.flatten_clone())).unwrap_or_default()
            }
        }
    }

    pub(super) fn place_of(&self, index: usize) -> Place {
        match &self.slots[index] {
            Slot::Own(_) => Place { owner: index, keys: None },
            Slot::Lent(place) | Slot::Receiver(place) => place.clone(),
        }
    }

    pub(super) fn is_shared(&self, place: &Place) -> bool {
        self.slots[place.owner].own().is_some_and(Dynamic::is_shared)
    }

    #[inline(never)]
    pub(super) fn copy_of(&mut self, variable: &Variable) -> Outcome {
        let index = self.base + variable.slot;
        self.slots[index].own().map_or(Ok(()), check_unlocked)?;
        let copy = self.view(index, |value| Some(value.flatten_clone())).unwrap_or_default();
        self.note_copy(copy, variable, Cause::Use)
    }

    /// Before a variable is changed.
    #[inline(always)]
    pub(super) fn make_own(&mut self, variable: &Variable) -> Outcome<()> {
        let index = self.base + variable.slot;
        if matches!(self.slots[index], Slot::Lent(_)) {
            self.end_loan(index, variable, Cause::Change)
        } else {
            Ok(())
        }
    }

    #[cold]
    pub(super) fn end_loan(&mut self, index: usize, variable: &Variable, cause: Cause) -> Outcome<()> {
        let copy = self.view(index, |value| Some(value.flatten_clone())).unwrap_or_default();
        self.slots[index] = Slot::Own(self.note_copy(copy, variable, cause)?);
        Ok(())
    }

    /// What a node gives, as a loan if it names an array or a map that `may_lend` allows.
    #[inline(always)]
    pub(super) fn slot_for(&mut self, node: &Node, may_lend: bool) -> Outcome<Slot> {
        match self.plain_number(node) {
            Some(number) => Ok(Slot::Own(Dynamic::from_int(number))),
            None if may_lend => self.loan_of(node),
            None => self.evaluate(node).map(Slot::Own),
        }
    }

    #[inline(never)]
    fn loan_of(&mut self, node: &Node) -> Outcome<Slot> {
        match node {
            Node::Variable(variable) => match self.lend(variable, &[]) {
                Some(place) => Ok(Slot::Lent(place)),
                None => self.copy_of(variable).map(Slot::Own),
            },
            Node::Operation(operation) if let Root::Variable(variable) = &operation.root => {
                let mut keys = self.operands_of(operation)?;
                match self.lend(variable, &keys) {
                    Some(place) => Ok(Slot::Lent(place)),
                    None => self.carry_out(operation, &mut keys).map(Slot::Own),
                }
            }
            _ => self.evaluate(node).map(Slot::Own),
        }
    }

    fn lend(&self, variable: &Variable, keys: &[Dynamic]) -> Option<Place> {
        let index = self.base + variable.slot;
        self.view(index, |value| follow(value, keys, |value| is_worth_lending(value).then_some(())))?;
        let may_change =
            |value: &Dynamic| value.is_shared() && self.surroundings().closure_may_change(&variable.name);
        (!self.slots[index].own().is_some_and(may_change)).then(|| self.place_of(index).within(keys))
    }

    /// A second name for part of a loan can be a loan too.
    #[inline(never)]
    pub(super) fn declare(&mut self, value: &Node, is_constant: bool) -> Outcome {
        let slot = match self.slot_for(value, !is_constant && self.is_from_a_loan(value))? {
            Slot::Own(value) if is_constant => Slot::Own(value.into_read_only()),
            slot => slot,
        };
        self.slots.push(slot);
        Ok(Dynamic::UNIT)
    }

    pub(super) fn is_from_a_loan(&self, node: &Node) -> bool {
        node.origin().is_some_and(|variable| matches!(self.slots[self.base + variable.slot], Slot::Lent(_)))
    }

    #[inline(never)]
    pub(super) fn capture(&mut self, variable: &Variable) -> Outcome {
        match self.slots[self.base + variable.slot].own().filter(|value| value.is_shared()) {
            Some(shared) => check_unlocked(shared).map(|()| shared.clone()),
            None => self.copy_of(variable),
        }
    }

    #[inline(never)]
    pub(super) fn closure(&mut self, closure: &Closure) -> Outcome {
        let mut pointer = closure.pointer.clone();
        for (variable, only_looks) in &closure.captures {
            let Some(variable) = variable else {
                pointer.add_curry(Dynamic::UNIT);
                continue;
            };
            let (mut index, mut is_for_now) = (self.base + variable.slot, false);
            match &self.slots[index] {
                Slot::Lent(place) if *only_looks && place.keys.is_none() => {
                    (index, is_for_now) = (place.owner, true)
                }
                Slot::Lent(_) => self.end_loan(index, variable, Cause::Capture)?,
                _ => {}
            }
            if let Slot::Own(value) = &mut self.slots[index] {
                check_unlocked(value)?;
                if !value.is_shared() {
                    *value = value.take().into_shared();
                    self.shared_for_now.extend(is_for_now.then_some(index));
                }
                pointer.add_curry(value.clone());
            }
        }
        Ok(pointer.into())
    }

    /// The closures are gone by now, so nothing is copied.
    #[cold]
    pub(super) fn stop_sharing(&mut self, from: usize) {
        for index in self.shared_for_now.drain(from..) {
            if let Slot::Own(value) = &mut self.slots[index] {
                *value = value.take().flatten();
            }
        }
    }

    /// Drops the variables of a block or a call.
    #[inline(always)]
    pub(super) fn rewind(&mut self, length: usize) {
        while self.slots.len() > length {
            let slot = self.slots.pop();
            if slot.as_ref().and_then(Slot::own).is_some_and(shortcut::owns_nothing) {
                std::mem::forget(slot);
            }
        }
    }
}
