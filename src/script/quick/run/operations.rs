//! Indexing, assigning and built-in functions: by a shortcut if there is one, and otherwise by Rhai.

use rhai::{Dynamic, EvalAltResult, Map};

use super::copying::Cause;
use super::slots::{Operands, Slot, check_unlocked, edit};
use super::{Machine, Outcome};
use crate::script::quick::node::{Access, Operation, Root, Shortcut, Update, Variable};
use crate::script::quick::shortcut::{self, follow, follow_mut};

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn operands_of(&mut self, operation: &Operation) -> Outcome<Operands> {
        let mut operands = Operands::new();
        for node in &operation.operands {
            operands.push(self.value(node)?);
        }
        Ok(operands)
    }

    #[inline(never)]
    pub(super) fn operation(&mut self, operation: &Operation) -> Outcome {
        let shared = self.shared_for_now.len();
        let result =
            self.operands_of(operation).and_then(|mut operands| self.carry_out(operation, &mut operands));
        if self.shared_for_now.len() > shared {
            self.stop_sharing(shared);
        }
        result
    }

    #[inline(never)]
    pub(super) fn update(&mut self, update: &Update) -> Outcome {
        let operand = &update.operation.operands[0];
        let value = match self.plain_number(operand) {
            Some(number) if self.update_number(update, number) => return Ok(Dynamic::UNIT),
            _ => self.evaluate(operand)?,
        };
        if shortcut::plain_number(&value).is_some_and(|number| self.update_number(update, number)) {
            return Ok(Dynamic::UNIT);
        }
        // What is about to be replaced need not be copied.
        if let (slot @ Slot::Lent(_), None) = (&mut self.slots[self.base + update.slot], update.operator) {
            *slot = Slot::Own(Dynamic::UNIT);
        }
        self.carry_out(&update.operation, &mut [value])
    }

    #[inline(always)]
    fn update_number(&mut self, update: &Update, number: i64) -> bool {
        let Slot::Own(target) = &mut self.slots[self.base + update.slot] else { return false };
        shortcut::update_number(target, update.operator, number).is_some()
    }

    pub(super) fn carry_out(&mut self, operation: &Operation, operands: &mut [Dynamic]) -> Outcome {
        let done = match (&operation.shortcut, &operation.root) {
            (Shortcut::None, _) => None,
            (&Shortcut::Visit(visit, position), _) => {
                self.visit(visit, operation, operands, position).transpose()?
            }
            (&Shortcut::Assign(operator), Root::Variable(variable)) => {
                self.make_own(variable)?;
                let (value, keys) = operands.split_first_mut().expect("an assignment has a value");
                let assign = |root: &mut Dynamic| shortcut::assign(root, keys, operator, value);
                edit(&mut self.slots, self.base + variable.slot, assign).map(|()| Dynamic::UNIT)
            }
            (Shortcut::Builtin(builtin, _), Root::Variable(variable)) if builtin.changes() => {
                self.make_own(variable)?;
                let (keys, arguments) = operands.split_at_mut(operation.keys.end);
                let change =
                    |root: &mut Dynamic| follow_mut(root, keys, |target| builtin.change(target, arguments));
                edit(&mut self.slots, self.base + variable.slot, change)
            }
            (_, Root::Variable(variable)) => {
                match self.view(self.base + variable.slot, |root| read(operation, root, operands)) {
                    Some(copy) => return self.note_copy(copy, variable, Cause::Use),
                    None => None,
                }
            }
            (_, &Root::Operand(index)) => read(operation, &operands[index], operands),
            (_, Root::Constant(name)) => {
                let constants = self.rhai.global.constants.as_ref().and_then(|all| all.try_borrow().ok());
                constants.and_then(|all| read(operation, all.get(name)?, operands))
            }
            (_, Root::Elsewhere) => None,
        };
        done.map_or_else(|| self.by_rhai(operation, operands), Ok)
    }

    #[inline(never)]
    pub(super) fn by_rhai(&mut self, operation: &Operation, operands: &mut [Dynamic]) -> Outcome {
        let Root::Variable(variable) = &operation.root else {
            let result = self.rhai.run(&operation.fragment, None, operands)?;
            return self.look(false, operation.fragment.0.position()).map(|()| result);
        };
        let index = self.base + variable.slot;
        self.slots[index].own().map_or(Ok(()), check_unlocked)?;
        let is_loan = matches!(self.slots[index], Slot::Lent(_));
        if is_loan && !self.only_reads(operation, variable, operands) {
            self.make_own(variable)?;
        }
        let (rhai, copies_constant) = (&mut self.rhai, operation.is_function && !is_loan);
        let result = edit(&mut self.slots, index, |root| {
            let mut copy = (copies_constant && root.is_read_only()).then(|| root.flatten_clone());
            Some(rhai.run(&operation.fragment, Some(copy.as_mut().unwrap_or(root)), operands))
        });
        let result = result.unwrap_or(Ok(Dynamic::UNIT)).map_err(|mut error| {
            if let EvalAltResult::ErrorAssignmentToConstant(name, _) = &mut *error
                && name.is_empty()
                && variable.slot > 0
            {
                *name = variable.name.to_string();
            }
            error
        })?;
        self.look(false, variable.position).map(|()| result)
    }

    /// Whether Rhai can be given a loan where it is.
    fn only_reads(&self, operation: &Operation, variable: &Variable, operands: &[Dynamic]) -> bool {
        let index = self.base + variable.slot;
        let holds_method = |name: &str| {
            let has_key = |target: &Dynamic| target.read_lock::<Map>()?.contains_key(name).then_some(());
            self.view(index, |root| follow(root, &operands[operation.keys.clone()], has_key)).is_some()
        };
        // Rhai would lock it against a closure that knows it by the lender's name.
        let would_lock = self.is_shared(&self.place_of(index)) && operands.iter().any(Dynamic::is_fnptr);
        operation.access == Access::Reads
            && !would_lock
            && !operation.method.as_deref().is_some_and(holds_method)
    }
}

#[inline(always)]
fn read(operation: &Operation, root: &Dynamic, operands: &[Dynamic]) -> Option<Dynamic> {
    let keys = &operands[operation.keys.clone()];
    match &operation.shortcut {
        Shortcut::Read => follow(root, keys, |found| Some(found.flatten_clone()))
            .or_else(|| shortcut::cell(root, shortcut::point(keys)?).map(Dynamic::from_int)),
        Shortcut::Builtin(builtin, arguments) => follow(root, keys, |found| {
            builtin.read(found, operation.method.as_deref(), &operands[arguments.clone()])
        }),
        _ => None,
    }
}
