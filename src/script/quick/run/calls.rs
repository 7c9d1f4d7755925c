//! Calls of the script's own functions, methods and closures.

use std::rc::Rc;

use rhai::{Dynamic, EncapsulatedEnviron, EvalAltResult, FnPtr, ImmutableString, Map, Position};

use super::copying::Cause;
use super::slots::{Operands, Slot};
use super::{Exit, Machine, Outcome, failed};
use crate::script::quick::linkage::Linkage;
use crate::script::quick::node::{Access, Call, Callee, Operation, Root, Routine, Written};
use crate::script::quick::shortcut::follow;

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn call(&mut self, call: &Call) -> Outcome {
        let base = self.slots.len();
        let result = match &call.receiver {
            Some(receiver) => self.call_method(call, receiver),
            None => self.push_arguments(call).and_then(|()| match self.enter(call, base) {
                Some(result) => result,
                None => self.call_by_rhai(call, base, Operands::new()),
            }),
        };
        self.rewind(base);
        result
    }

    #[inline(always)]
    fn push_arguments(&mut self, call: &Call) -> Outcome<()> {
        let (first, late) = (self.slots.len() + 1, usize::from(call.is_first_late));
        self.slots.resize_with(first + late, || Slot::Own(Dynamic::UNIT));
        for argument in &call.arguments[late..] {
            let slot = self.slot_for(&argument.value, argument.may_lend)?;
            self.slots.push(slot);
        }
        if call.is_first_late {
            self.slots[first] = self.slot_for(&call.arguments[0].value, true)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn call_method(&mut self, call: &Call, receiver: &Operation) -> Outcome {
        let (base, mut operands) = (self.slots.len(), Operands::new());
        let (keys, value) = receiver.operands.split_at(receiver.keys.end);
        keys.iter().try_for_each(|key| self.value(key).map(|key| operands.push(key)))?;
        self.push_arguments(call)?;
        value.iter().try_for_each(|value| self.value(value).map(|value| operands.push(value)))?;
        let result = match (&receiver.root, &call.callee) {
            (Root::Variable(variable), Callee::Closure) => {
                self.call_closure(self.base + variable.slot, &operands, base, call.position)
            }
            _ if self.bind_receiver(call, receiver, &operands, base)? => self.enter(call, base),
            _ => None,
        };
        result.unwrap_or_else(|| self.call_by_rhai(call, base, operands))
    }

    /// Fills the slot of `this`, unless it takes Rhai to find the receiver or to lock it.
    fn bind_receiver(
        &mut self,
        call: &Call,
        receiver: &Operation,
        operands: &[Dynamic],
        base: usize,
    ) -> Outcome<bool> {
        let name = receiver.method.as_deref().unwrap_or_default();
        let is_plain = |value: &Dynamic| {
            (!value.is_shared() && value.read_lock::<Map>().is_none_or(|map| !map.contains_key(name)))
                .then_some(())
        };
        let variable = match (&receiver.root, operands) {
            (Root::Variable(variable), _) => variable,
            (Root::Operand(_), [value]) if is_plain(value).is_some() => {
                self.slots[base] = Slot::Own(value.clone());
                return Ok(true);
            }
            _ => return Ok(false),
        };
        if receiver.access == Access::Changes {
            self.make_own(variable)?;
        }
        let index = self.base + variable.slot;
        let place = self.place_of(index).within(operands);
        let is_captured = self.slots[index].own().is_some_and(Dynamic::is_shared);
        if is_captured || self.view(index, |root| follow(root, operands, is_plain)).is_none() {
            return Ok(false);
        }
        if receiver.access == Access::Reads {
            self.slots[base] = Slot::Lent(place);
            return Ok(true);
        }
        for (argument, index) in call.arguments.iter().zip(base + 1..) {
            if let (Slot::Lent(lent), Some(origin)) = (&self.slots[index], argument.value.origin())
                && lent.owner == place.owner
            {
                self.end_loan(index, origin, Cause::Use)?;
            }
        }
        self.slots[base] = Slot::Receiver(place);
        Ok(true)
    }

    fn call_closure(
        &mut self,
        index: usize,
        keys: &[Dynamic],
        base: usize,
        position: Position,
    ) -> Option<Outcome> {
        let (routine, captured) = self.view(index, |root| {
            follow(root, keys, |found| {
                let pointer = found.read_lock::<FnPtr>()?;
                Some((
                    self.linkage.closure(pointer.fn_name())?,
                    Operands::from_iter(pointer.curry().iter().cloned()),
                ))
            })
        })?;
        let code = self.surroundings().code_of(&routine)?;
        let is_locked = |value: &Dynamic| value.is_shared() && value.is_locked();
        let given = captured.len() + self.slots.len() - base - 1;
        if code.uses_this || given != routine.written.parameters.len() || captured.iter().any(is_locked) {
            return None;
        }
        // Rhai locks a closure that is itself captured, for as long as it runs.
        let mut shared = self.slots[index].own().filter(|root| root.is_shared()).cloned();
        let _lock = shared.as_mut().map(Dynamic::write_lock::<Dynamic>);
        self.slots.splice(base + 1..base + 1, captured.into_iter().map(Slot::Own));
        self.run_routine(&routine, base, false, position)
    }

    /// `None` if only Rhai can run the function.
    #[inline(always)]
    fn enter(&mut self, call: &Call, base: usize) -> Option<Outcome> {
        let (Callee::Own { source, .. } | Callee::Imported { source, .. }) = &call.callee else {
            return None;
        };
        let outer = std::mem::replace(&mut self.rhai.global.source, source.clone());
        let result = match &call.callee {
            Callee::Own { routine, .. } => routine
                .upgrade()
                .and_then(|routine| self.run_routine(&routine, base, call.receiver.is_some(), call.position)),
            Callee::Imported { written, surroundings, .. } => {
                self.run_imported(written, surroundings, base, call.position)
            }
            Callee::Closure => None,
        };
        self.rhai.global.source = outer;
        result
    }

    /// Among the functions, imports and constants of its own file.
    #[inline(never)]
    fn run_imported(
        &mut self,
        written: &Rc<Written>,
        file: &EncapsulatedEnviron,
        base: usize,
        position: Position,
    ) -> Option<Outcome> {
        let global = &mut *self.rhai.global;
        let (libraries, imports) = (global.lib.len(), global.num_imports());
        file.imports.iter().for_each(|(name, module)| global.push_import(name.clone(), Rc::clone(module)));
        global.lib.extend(file.lib.iter().cloned());
        let constants = std::mem::replace(&mut global.constants, file.constants.clone());
        let outer = std::mem::replace(&mut self.linkage, Linkage::of(global));
        self.rhai.caches = Rc::clone(&self.linkage.caches);
        let result = self.run_routine(&self.linkage.routine(written), base, false, position);
        (self.rhai.caches, self.rhai.global.constants) = (Rc::clone(&outer.caches), constants);
        self.linkage = outer;
        self.rhai.global.lib.truncate(libraries);
        self.rhai.global.truncate_imports(imports);
        result
    }

    #[inline(always)]
    pub(super) fn run_routine(
        &mut self,
        routine: &Routine,
        base: usize,
        has_this: bool,
        position: Position,
    ) -> Option<Outcome> {
        let code = self.surroundings().code_of(routine).filter(|code| has_this || !code.uses_this)?;
        if self.rhai.global.level >= self.rhai.engine.max_call_levels() {
            return Some(Err(failed(EvalAltResult::ErrorStackOverflow(position))));
        }
        self.rhai.global.level += 1;
        let outer = std::mem::replace(&mut self.base, base);
        let result = self.count_turn(position).and_then(|()| self.evaluate(&code.body));
        self.base = outer;
        self.rhai.global.level -= 1;
        Some(match result {
            Ok(value) => Ok(value),
            Err(Exit::Failed(error)) => Err(self.in_call(error, &routine.written.name, position)),
            Err(_) => Ok(self.carried.take()),
        })
    }

    /// As Rhai passes an error out of a function.
    #[cold]
    fn in_call(&self, mut error: Box<EvalAltResult>, name: &ImmutableString, position: Position) -> Exit {
        if error.is_system_exception() || matches!(*error, EvalAltResult::Exit(..)) {
            error.set_position(position);
            return error.into();
        }
        let source = self.rhai.global.source().unwrap_or_default();
        failed(EvalAltResult::ErrorInFunctionCall(name.to_string(), source.into(), error, position))
    }

    #[cold]
    fn call_by_rhai(&mut self, call: &Call, base: usize, mut operands: Operands) -> Outcome {
        for (argument, index) in call.arguments.iter().zip(base + 1..) {
            if let (Slot::Lent(_), Some(origin)) = (&self.slots[index], argument.value.origin()) {
                self.end_loan(index, origin, Cause::Use)?;
            }
            operands.push(self.take_variable(index));
        }
        self.by_rhai(&call.fallback, &mut operands)
    }
}
