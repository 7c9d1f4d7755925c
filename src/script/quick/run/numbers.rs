//! Whole-number expressions that change nothing, worked out in registers. On `None` the expression is simply
//! evaluated in the usual way.

use rhai::{Array, Dynamic, ImmutableString, Map};

use super::Machine;
use crate::base::geometry::Point;
use crate::script::quick::node::{Binary, Node, Operation, Root, Shortcut};
use crate::script::quick::shortcut::{self, Builtin};

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn plain_number(&self, node: &Node) -> Option<i64> {
        match node {
            Node::Number(number) => Some(*number),
            Node::Variable(variable) => {
                self.slots[self.base + variable.slot].own().and_then(number_or_captured)
            }
            Node::Binary(binary) if binary.is_inert => self.calculation(binary),
            Node::Operation(operation) if operation.is_inert => self.look_up(operation),
            _ => None,
        }
    }

    #[inline(never)]
    fn calculation(&self, binary: &Binary) -> Option<i64> {
        binary.operator.calculate(self.plain_number(&binary.left)?, self.plain_number(&binary.right)?)
    }

    #[inline(never)]
    fn look_up(&self, operation: &Operation) -> Option<i64> {
        match (&operation.root, &operation.shortcut) {
            (Root::Variable(variable), _) => {
                let keys = &operation.operands[operation.keys.clone()];
                self.view(self.base + variable.slot, |root| self.descend(root, keys, operation))
            }
            (&Root::Operand(index), Shortcut::Builtin(builtin, arguments)) if operation.keys.is_empty() => {
                self.of_number(
                    *builtin,
                    self.plain_number(&operation.operands[index])?,
                    &operation.operands[arguments.clone()],
                )
            }
            _ => None,
        }
    }

    fn descend(&self, value: &Dynamic, keys: &[Node], operation: &Operation) -> Option<i64> {
        match (keys, &operation.shortcut) {
            ([], Shortcut::Read) => shortcut::plain_number(value),
            ([], Shortcut::Builtin(Builtin::Length | Builtin::LengthProperty, _)) => {
                Some(value.read_lock::<Array>()?.len() as i64)
            }
            ([], Shortcut::Builtin(builtin, arguments)) => {
                self.of_number(*builtin, number_or_captured(value)?, &operation.operands[arguments.clone()])
            }
            ([], _) => None,
            ([Node::Constant(name), rest @ ..], _) => {
                let (map, name) = (value.read_lock::<Map>()?, name.read_lock::<ImmutableString>()?);
                self.descend(map.get(name.as_str())?, rest, operation)
            }
            ([index, rest @ ..], shortcut) => {
                match (value.read_lock::<Array>(), self.plain_number(index)?, rest) {
                    (Some(items), index, _) => {
                        self.descend(items.get(usize::try_from(index).ok()?)?, rest, operation)
                    }
                    (None, row, [col]) if matches!(shortcut, Shortcut::Read) => {
                        shortcut::cell(value, Point::new(row, self.plain_number(col)?))
                    }
                    _ => None,
                }
            }
        }
    }

    fn of_number(&self, builtin: Builtin, number: i64, arguments: &[Node]) -> Option<i64> {
        builtin.calculate(number, arguments.first().map_or(Some(0), |other| self.plain_number(other))?)
    }
}

#[inline(always)]
fn number_or_captured(value: &Dynamic) -> Option<i64> {
    #[cold]
    fn captured(value: &Dynamic) -> Option<i64> {
        shortcut::plain_number(&*value.read_lock::<Dynamic>()?)
    }
    if value.is_shared() { captured(value) } else { shortcut::plain_number(value) }
}
