//! `map`, `filter` and their kind. Rhai's own first call the closure in a way that fails, for every item.

use rhai::{Array, Dynamic, EvalAltResult, FnPtr, Position};

use super::slots::{Place, Slot};
use super::{Exit, Machine, Outcome, placed};
use crate::script::quick::node::{Operation, Root, Routine, Visit};
use crate::script::quick::shortcut::follow;
use crate::script::workarounds::conditions;

struct Visitor<'a> {
    visit: Visit,
    name: &'a str,
    routine: &'a Routine,
    captured: &'a [Dynamic],
    position: Position,
}

impl Machine<'_> {
    /// `None` unless it is an array, and a closure that takes the item as its last parameter.
    #[inline(never)]
    pub(super) fn visit(
        &mut self,
        visit: Visit,
        operation: &Operation,
        operands: &mut [Dynamic],
        position: Position,
    ) -> Option<Outcome> {
        let (keys, [closure, rest @ ..]) = operands.split_at_mut(operation.keys.end) else { return None };
        let pointer = closure.read_lock::<FnPtr>()?;
        let (routine, captured) = (self.linkage.closure(pointer.fn_name())?, pointer.curry());
        let is_locked = |value: &Dynamic| value.is_shared() && value.is_locked();
        if self.surroundings().code_of(&routine)?.uses_this
            || routine.written.parameters.len() != captured.len() + 1 + usize::from(visit == Visit::Reduce)
            || captured.iter().any(is_locked)
        {
            return None;
        }
        let length_of = |root: &Dynamic| follow(root, keys, |items| Some(items.read_lock::<Array>()?.len()));
        let (first, mut shared) = (self.slots.len(), None);
        let (length, place) = match operation.root {
            Root::Variable(ref variable) => {
                let index = self.base + variable.slot;
                let length = self.view(index, length_of)?;
                shared = self.slots[index].own().filter(|root| root.is_shared()).cloned();
                match &shared {
                    Some(root) if root.is_locked() => return None,
                    Some(root) => {
                        self.slots.push(Slot::Own(follow(root, keys, |items| Some(items.flatten_clone()))?));
                        (length, self.place_of(first))
                    }
                    None => (length, self.place_of(index).within(keys)),
                }
            }
            Root::Operand(_) => {
                let length = length_of(rest.last()?)?;
                self.slots.push(Slot::Own(rest.last_mut()?.take()));
                (length, self.place_of(first).within(keys))
            }
            _ => return None,
        };
        // Rhai keeps a captured array locked meanwhile.
        let _lock = shared.as_mut().map(Dynamic::write_lock::<Dynamic>);
        let total = if visit == Visit::Reduce { rest[0].take() } else { Dynamic::UNIT };
        let visitor = Visitor {
            visit,
            name: operation.method.as_deref().unwrap_or_default(),
            routine: &routine,
            captured,
            position,
        };
        self.rhai.global.level += 1;
        let result = self.visit_each(&visitor, &place, length, total);
        self.rhai.global.level -= 1;
        self.rewind(first);
        Some(result)
    }

    fn visit_each(&mut self, visitor: &Visitor, place: &Place, length: usize, mut total: Dynamic) -> Outcome {
        let &Visitor { visit, name, position, .. } = visitor;
        let (base, mut results) = (self.slots.len(), Array::new());
        for index in 0..length {
            self.slots.push(Slot::Own(Dynamic::UNIT));
            self.slots.extend(visitor.captured.iter().cloned().map(Slot::Own));
            self.slots.extend((visit == Visit::Reduce).then(|| Slot::Own(total.take())));
            self.slots.push(self.item_of(place, index));
            let answer =
                self.run_routine(visitor.routine, base, false, position).unwrap_or(Ok(Dynamic::UNIT));
            self.rewind(base);
            let answer = answer.map_err(|exit| match exit {
                Exit::Failed(error) => {
                    let source = self.rhai.global.source().unwrap_or_default().into();
                    Exit::Failed(
                        EvalAltResult::ErrorInFunctionCall(name.into(), source, error, position).into(),
                    )
                }
                other => other,
            })?;
            let holds = || {
                conditions::truth(self.rhai.engine, name, &answer).map_err(|error| placed(error, position))
            };
            match visit {
                Visit::Map => results.push(answer),
                Visit::Reduce => total = answer,
                Visit::Filter if holds()? => results.push(self.value_of_slot(self.item_of(place, index))),
                Visit::Some if holds()? => return Ok(Dynamic::TRUE),
                Visit::All if !holds()? => return Ok(Dynamic::FALSE),
                _ => {}
            }
        }
        Ok(match visit {
            Visit::Map | Visit::Filter => Dynamic::from_array(results),
            Visit::Some | Visit::All => (visit == Visit::All).into(),
            Visit::Reduce => total,
        })
    }
}
