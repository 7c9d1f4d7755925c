//! Blocks, loops, `switch` and `try`.

use std::any::TypeId;
use std::ops::{Range, RangeInclusive};

use rhai::packages::{BasicIteratorPackage, Package};
use rhai::{Array, Dynamic, Engine, EvalAltResult, GlobalRuntimeState, Module, Position};

use super::slots::{Operands, Place, Slot};
use super::{Exit, Machine, Outcome, failed, placed};
use crate::script::quick::node::{For, Loop, Node, Switch, Try};
use crate::script::quick::shortcut::{self, Operator};
use crate::script::values;

thread_local! {
    /// Rhai shows a type's iterator only as that of an import.
    static ITERATORS: GlobalRuntimeState = {
        let (mut all, mut state) = (values::iterators(), Engine::new_raw().new_global_runtime_state());
        BasicIteratorPackage::init(&mut all);
        Module::build_index(&mut all);
        state.push_import("", all);
        state
    };
}

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn block(&mut self, statements: &[Node]) -> Outcome {
        let (length, mut result) = (self.slots.len(), Ok(Dynamic::UNIT));
        if let Some((last, earlier)) = statements.split_last() {
            result = earlier
                .iter()
                .try_for_each(|statement| self.perform(statement))
                .and_then(|()| self.evaluate(last));
        }
        self.rewind(length);
        result
    }

    #[inline(always)]
    fn perform(&mut self, statement: &Node) -> Outcome<()> {
        let value = self.evaluate(statement)?;
        if shortcut::owns_nothing(&value) {
            std::mem::forget(value);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn leave(&mut self, value: &Node, how: Exit) -> Outcome {
        self.carried = self.value(value)?;
        Err(how)
    }

    /// One turn of a loop. `Some` is the value that it ends with.
    #[inline(always)]
    fn turn(&mut self, body: &Node, position: Position) -> Outcome<Option<Dynamic>> {
        self.count_turn(position)?;
        match self.perform(body) {
            Ok(()) | Err(Exit::Continue) => Ok(None),
            Err(Exit::Break) => Ok(Some(self.carried.take())),
            Err(exit) => Err(exit),
        }
    }

    #[inline(never)]
    pub(super) fn repeat(&mut self, repetition: &Loop) -> Outcome {
        let mut skips_test = repetition.starts_with_body;
        loop {
            if let Some(condition) = repetition.condition.as_ref().filter(|_| !skips_test)
                && self.test(condition)? == repetition.until
            {
                return Ok(Dynamic::UNIT);
            }
            self.count_turn(repetition.position)?;
            skips_test = match self.perform(&repetition.body) {
                Ok(()) => false,
                // As in Rhai.
                Err(Exit::Continue) => repetition.starts_with_body,
                Err(Exit::Break) => return Ok(self.carried.take()),
                Err(exit) => return Err(exit),
            };
        }
    }

    #[inline(never)]
    pub(super) fn go_through(&mut self, head: &For) -> Outcome {
        let number = |number| Ok(Slot::Own(Dynamic::from_int(number)));
        let items = match &head.items {
            // An inner loop of three turns would feel the making of a range.
            Node::Binary(range)
                if let (Some(first), Some(end)) =
                    (self.plain_number(&range.left), self.plain_number(&range.right))
                    && let Some(end) = match range.operator {
                        Operator::Range => Some(end),
                        Operator::InclusiveRange => end.checked_add(1),
                        _ => None,
                    } =>
            {
                return self.for_each(head, first..end, |_, item| number(item));
            }
            node => match self.slot_for(node, self.is_from_a_loan(node))? {
                Slot::Own(items) => items,
                Slot::Lent(place) | Slot::Receiver(place) => return self.go_through_loan(head, &place),
            },
        };
        match items.type_id() {
            kind if kind == TypeId::of::<Range<i64>>() => {
                self.for_each(head, items.cast::<Range<i64>>(), |_, item| number(item))
            }
            kind if kind == TypeId::of::<RangeInclusive<i64>>() => {
                self.for_each(head, items.cast::<RangeInclusive<i64>>(), |_, item| number(item))
            }
            kind if kind == TypeId::of::<Array>() => {
                self.for_each(head, items.cast::<Array>(), |_, item| Ok(Slot::Own(item)))
            }
            kind => {
                let items = ITERATORS.with(|all| all.get_iter(kind).map(|iterate| iterate(items)));
                let items = items.ok_or_else(|| failed(EvalAltResult::ErrorFor(head.start)))?;
                self.for_each(head, items, |_, item| {
                    item.map(Slot::Own).map_err(|error| placed(error, head.position))
                })
            }
        }
    }

    fn go_through_loan(&mut self, head: &For, place: &Place) -> Outcome {
        let length = self.view_place(place, |items| Some(items.read_lock::<Array>()?.len()));
        let length = length.ok_or_else(|| failed(EvalAltResult::ErrorFor(head.start)))?;
        self.for_each(head, 0..length, |machine, index| Ok(machine.item_of(place, index)))
    }

    fn for_each<T>(
        &mut self,
        head: &For,
        items: impl IntoIterator<Item = T>,
        slot_of: impl Fn(&Self, T) -> Outcome<Slot>,
    ) -> Outcome {
        let first = self.slots.len();
        self.slots.resize_with(first + 1 + usize::from(head.has_counter), || Slot::Own(Dynamic::UNIT));
        let mut items = items.into_iter().zip(0..);
        let mut run = || {
            for (item, count) in &mut items {
                if head.has_counter {
                    self.set_loop_variable(first, Slot::Own(Dynamic::from_int(count)));
                }
                self.set_loop_variable(first + usize::from(head.has_counter), slot_of(self, item)?);
                if let Some(value) = self.turn(&head.body, head.position)? {
                    return Ok(value);
                }
            }
            Ok(Dynamic::UNIT)
        };
        let result = run();
        self.rewind(first);
        result
    }

    /// It is one variable throughout, so a closure that has captured it sees each new value.
    #[inline(always)]
    fn set_loop_variable(&mut self, index: usize, item: Slot) {
        match self.slots[index].own() {
            Some(old) if shortcut::owns_nothing(old) => {
                std::mem::forget(std::mem::replace(&mut self.slots[index], item))
            }
            Some(old) if old.is_shared() => {
                let (mut shared, value) = (old.clone(), self.value_of_slot(item));
                shared.write_lock::<Dynamic>().into_iter().zip([value]).for_each(|(mut old, new)| *old = new);
            }
            _ => self.slots[index] = item,
        }
    }

    /// Asks Rhai for the case, as if every guard held, until it names one whose guard does.
    #[inline(never)]
    pub(super) fn switch(&mut self, switch: &Switch) -> Outcome {
        let has_guards = switch.cases.iter().any(|(guard, _)| guard.is_some());
        let mut operands: Operands = smallvec::smallvec![self.value(&switch.value)?];
        operands.resize(1 + if has_guards { switch.cases.len() } else { 0 }, Dynamic::TRUE);
        loop {
            let Ok(number) = self.rhai.run(&switch.fragment, None, &mut operands.clone())?.as_int() else {
                return Ok(Dynamic::UNIT);
            };
            match &switch.cases[number as usize] {
                (Some(guard), _) if !self.test(guard)? => operands[1 + number as usize] = Dynamic::FALSE,
                (_, result) => return self.evaluate(result),
            }
        }
    }

    #[inline(never)]
    pub(super) fn attempt(&mut self, attempt: &Try) -> Outcome {
        let (caught, again) = match self.evaluate(&attempt.body) {
            Err(Exit::Failed(error)) if !error.is_pseudo_error() && error.is_catchable() => {
                self.look(false, error.position())?;
                self.rhai.catch(&attempt.fragment, error)
            }
            other => return other,
        };
        let length = self.slots.len();
        self.slots.extend(attempt.has_variable.then_some(Slot::Own(caught)));
        let result = self.perform(&attempt.handler);
        self.rewind(length);
        match (result, again) {
            // A bare `throw` passes the first error on.
            (Err(Exit::Failed(error)), Err(mut first)) if matches!(&*error, EvalAltResult::ErrorRuntime(value, _) if value.is_unit()) =>
            {
                first.set_position(error.position());
                Err(first.into())
            }
            (result, _) => result.map(|()| Dynamic::UNIT),
        }
    }
}
