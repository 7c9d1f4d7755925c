//! Calls of the script's own functions, methods and closures.

use std::rc::Rc;

use rhai::{Expr, FnCallExpr, Position, RhaiFunc};

use super::chains::{Link, parts};
use super::{Builder, with_arguments};
use crate::script::quick::fragment::{self, Fragment};
use crate::script::quick::linkage::written_in;
use crate::script::quick::node::{Access, Argument, Call, Callee, Node, Operation, Root, Shortcut};
use crate::script::quick::shortcut::Operator;

/// These see the variables of the code that calls them.
const LOOK_INTO_THE_SCOPE: [&str; 2] = ["eval", "is_def_var"];
/// These are given a captured variable itself, and not its value.
const TAKE_CAPTURES: [&str; 3] = ["call", "curry", "is_shared"];

impl Builder<'_> {
    pub(super) fn call(&mut self, call: &FnCallExpr, position: Position) -> Option<Node> {
        if call.capture_parent_scope || LOOK_INTO_THE_SCOPE.contains(&call.name.as_str()) {
            return None;
        }
        if let Some(operator) = Operator::named(&call.name).filter(|_| call.args.len() == 2) {
            return self.binary(operator, call, position);
        }
        let operands = || {
            call.args
                .iter()
                .enumerate()
                .map(|(index, argument)| fragment::operand(index, argument.start_position()))
        };
        let by_rhai = |nodes| {
            Operation::left_to_rhai(
                nodes,
                Fragment(with_arguments(call, operands()).into_fn_call_expr(position)),
            )
        };
        if TAKE_CAPTURES.contains(&call.name.as_str()) && !call.is_qualified() {
            let nodes = self.all(&call.args, |builder, argument| match builder.variable(argument) {
                Some(variable) => {
                    builder.changed.push(variable.slot);
                    Some(Node::Capture(variable))
                }
                None => builder.expression(argument),
            });
            return Some(Node::Operation(by_rhai(nodes?.into()).into()));
        }
        let Some(callee) = self.callee(call).filter(|_| call.op_token.is_none()) else {
            return Some(Node::Operation(self.function_of_rhai(call, position)?.into()));
        };
        let mut arguments = self.arguments(&call.args)?;
        let is_first_late =
            matches!(arguments.first(), Some(Argument { value: Node::Variable(_), may_lend: false }));
        if is_first_late {
            arguments[0].may_lend = true;
        }
        let fallback = by_rhai(Vec::new());
        Some(Node::Call(Call { callee, receiver: None, arguments, is_first_late, position, fallback }.into()))
    }

    fn callee(&self, call: &FnCallExpr) -> Option<Callee> {
        let around = self.around;
        if !call.is_qualified() {
            let definition = around.linkage.find(&call.name, call.args.len())?;
            let routine = Rc::downgrade(&around.linkage.routine(definition.written()?));
            return Some(Callee::Own { routine, source: definition.source.clone() });
        }
        let mut only_that_file = around.engine.new_global_runtime_state();
        only_that_file.push_import(
            "",
            around.global.get_shared_import(around.global.find_import(call.namespace.root())?)?,
        );
        let (function, source) = only_that_file.get_qualified_fn(call.hashes.native(), false)?;
        let RhaiFunc::Script { fn_def, env: Some(surroundings) } = &*function else { return None };
        Some(Callee::Imported {
            written: written_in(fn_def)?,
            source: source.cloned(),
            surroundings: Rc::clone(surroundings),
        })
    }

    /// Each waits in its slot, after the one for `this`, while the later ones are worked out.
    fn arguments(&mut self, all: &[Expr]) -> Option<Vec<Argument>> {
        self.has_loop_or_call = true;
        let (depth, mut built) = (self.names.len(), Vec::new());
        for expression in all {
            self.names.push("".into());
            built.push((self.expression(expression), self.changed.len()));
        }
        self.names.truncate(depth);
        let argument = |(value, later): (Option<Node>, usize)| {
            let may_lend = value
                .as_ref()?
                .origin()
                .is_some_and(|variable| !self.changed[later..].contains(&variable.slot));
            Some(Argument { value: value?, may_lend })
        };
        built.into_iter().map(argument).collect()
    }

    /// `place.method(...)` where the method is the script's, and `closure.call(...)`. `None` for any other chain.
    pub(super) fn method_of_script(&mut self, chain: &Expr) -> Option<Option<Node>> {
        let mut chain = chain.clone();
        let (_, links) = parts(&mut chain);
        let is_call = |link: &Link| matches!(link, Link::Dot(Expr::MethodCall(..)));
        let (Link::Dot(Expr::MethodCall(call, _)), earlier) = links.split_last()? else { return None };
        let callee = if call.name == "call" { Some(Callee::Closure) } else { self.callee(call) };
        let callee = callee.filter(|_| !earlier.iter().any(is_call))?;
        Some(self.method(callee, chain))
    }

    fn method(&mut self, callee: Callee, mut chain: Expr) -> Option<Node> {
        let ((start, mut links), mut operands) = (parts(&mut chain), Vec::new());
        let Some(Link::Dot(Expr::MethodCall(call, position))) = links.pop() else { return None };
        links.iter_mut().try_for_each(|link| self.key(link, &mut operands).map(drop))?;
        let (arguments, keys, position) = (self.arguments(&call.args), 0..operands.len(), *position);
        // Rhai works a receiver that is no variable out last, when the arguments are in their slots.
        let depth = self.names.len();
        self.names.resize(depth + 1 + call.args.len(), "".into());
        let (mut unused, before) = (start.clone(), self.changed.len());
        let roots = self.root(&mut unused, &mut Vec::new()).zip(self.root(start, &mut operands));
        self.names.truncate(depth);
        let ((receiver_root, root), mut arguments) = (roots?, arguments?);
        for argument in &mut arguments {
            argument.may_lend &= argument
                .value
                .origin()
                .is_some_and(|variable| !self.changed[before..].contains(&variable.slot));
        }
        for (argument, index) in call.args.iter_mut().zip(operands.len()..) {
            *argument = fragment::operand(index, argument.position());
        }
        let changes_receiver = match &callee {
            Callee::Own { routine, .. } => {
                let routine = routine.upgrade()?;
                self.around.code_of(&routine).is_none_or(|code| code.changed.contains(&0))
            }
            _ => true,
        };
        let access = if changes_receiver { Access::Changes } else { Access::Reads };
        let method = Some(call.name.clone());
        let receiver_root =
            if let Root::Operand(_) = receiver_root { Root::Operand(keys.end) } else { receiver_root };
        let unused = Operation::left_to_rhai(operands, Fragment(Expr::Unit(position)));
        let receiver = self.operation(Operation {
            root: receiver_root,
            keys,
            shortcut: Shortcut::Read,
            access,
            method,
            ..unused
        });
        let fallback = Operation { root, ..Operation::left_to_rhai(Vec::new(), Fragment(chain)) };
        Some(Node::Call(
            Call { callee, receiver: Some(receiver), arguments, is_first_late: false, position, fallback }
                .into(),
        ))
    }
}
