//! Chains of indices, properties and built-in methods, and assignments to them.

use rhai::{ASTFlags, BinaryExpr, Expr, FnCallExpr, OpAssignment, Position, Stmt};

use super::{Builder, captures_in, with_arguments};
use crate::script::quick::fragment::{self, Fragment};
use crate::script::quick::node::{Access, Node, Operation, Root, Shortcut, Visit};
use crate::script::quick::shortcut::{Builtin, Operator};
use crate::script::workarounds::captured;
use crate::script::{help, tree};

/// One step of a chain, in Rhai's tree.
pub enum Link<'a> {
    Index(&'a mut Expr),
    /// A property or a method.
    Dot(&'a mut Expr),
}

/// The start of a chain and its links, so that they can be swapped for operands.
pub fn parts(chain: &mut Expr) -> (&mut Expr, Vec<Link<'_>>) {
    let (mut is_index, mut is_last, both) = match chain {
        Expr::Index(both, flags, _) => (true, flags.contains(ASTFlags::BREAK), both),
        Expr::Dot(both, flags, _) => (false, flags.contains(ASTFlags::BREAK), both),
        alone => return (alone, Vec::new()),
    };
    let BinaryExpr { lhs: start, rhs } = &mut **both;
    let (mut rest, mut links) = (rhs, Vec::new());
    let link = |is_index, expression| if is_index { Link::Index(expression) } else { Link::Dot(expression) };
    loop {
        let was_index = is_index;
        is_index = matches!(rest, Expr::Index(..));
        match (is_last, rest) {
            (false, Expr::Index(both, flags, _) | Expr::Dot(both, flags, _)) => {
                let BinaryExpr { lhs, rhs } = &mut **both;
                links.push(link(was_index, lhs));
                (is_last, rest) = (flags.contains(ASTFlags::BREAK), rhs);
            }
            (_, last) => {
                links.push(link(was_index, last));
                return (start, links);
            }
        }
    }
}

/// `a.f(x).g(y)` as `(a.f(x)).g(y)`, so that each call can have its shortcut. That works `y` out sooner, so
/// it must be a constant or a closure.
pub fn nested(chain: &Expr) -> Option<Expr> {
    /// Takes the last link off, with its dot. `?.` would skip it.
    fn take_last(chain: &mut Expr) -> Option<(Expr, ASTFlags, Position)> {
        let is_index = matches!(chain, Expr::Index(..));
        let (Expr::Dot(both, flags, position) | Expr::Index(both, flags, position)) = chain else {
            return None;
        };
        if flags.intersects(ASTFlags::NEGATED | ASTFlags::BREAK) {
            return None;
        }
        if !matches!(both.rhs, Expr::MethodCall(..)) {
            // What is left of `r[a.len()].push(x)` ends at the index, which is no part of the chain.
            if is_index
                && matches!(&both.rhs, Expr::Dot(rest, ..) if matches!(rest.rhs, Expr::MethodCall(..)))
            {
                flags.insert(ASTFlags::BREAK);
            }
            return take_last(&mut both.rhs);
        }
        let last = (std::mem::take(&mut both.rhs), *flags, *position);
        *chain = std::mem::take(&mut both.lhs);
        Some(last)
    }
    let mut lhs = chain.clone();
    let (rhs, flags, position) = take_last(&mut lhs)?;
    let Expr::MethodCall(call, _) = &rhs else { return None };
    let can_go_first =
        call.args.iter().all(|argument| argument.is_constant() || captures_in(argument).is_some());
    let follows_a_call = matches!(parts(&mut lhs).1.last(), Some(Link::Dot(Expr::MethodCall(..))));
    // Once it is nested, its one link follows the start.
    let is_nested = matches!(chain, Expr::Dot(both, ..) if matches!(both.rhs, Expr::MethodCall(..)));
    (can_go_first && follows_a_call && !is_nested)
        .then(|| Expr::Dot(BinaryExpr { lhs, rhs }.into(), flags, position))
}

impl Builder<'_> {
    /// Adds an expression to the operands, and leaves a node that gives its value.
    pub(super) fn hoist(&mut self, expression: &mut Expr, operands: &mut Vec<Node>) -> Option<()> {
        operands.push(self.expression(expression)?);
        *expression = fragment::operand(operands.len() - 1, expression.start_position());
        Some(())
    }

    /// The arguments of a built-in function.
    pub(super) fn hoist_all(
        &mut self,
        name: &str,
        arguments: &mut [Expr],
        operands: &mut Vec<Node>,
    ) -> Option<()> {
        for argument in arguments {
            match captures_in(argument)
                .filter(|_| help::takes_closure(name) && !self.around.linkage.defines(name))
            {
                Some(closure) => {
                    operands.push(self.closure(closure, true)?);
                    *argument = fragment::operand(operands.len() - 1, argument.start_position());
                }
                None => self.hoist(argument, operands)?,
            }
        }
        Some(())
    }

    /// A variable becomes `this`, and any other value the last operand.
    pub(super) fn root(&mut self, start: &mut Expr, operands: &mut Vec<Node>) -> Option<Root> {
        if let Some(variable) = self.variable(start) {
            *start = Expr::ThisPtr(variable.position);
            return Some(Root::Variable(variable));
        }
        match start {
            Expr::Variable(variable, short_index, _) if captured::unmarked(&variable.1).is_none() => {
                (variable.0, *short_index) = (None, None);
                let is_global = variable.2.path.len() == 1
                    && variable.2.root() == "global"
                    && self.around.global.find_import("global").is_none();
                Some(if is_global { Root::Constant(variable.1.clone()) } else { Root::Elsewhere })
            }
            _ => self.hoist(start, operands).map(|()| Root::Operand(operands.len() - 1)),
        }
    }

    /// An index, or a property's name, as an operand. `false` for a method.
    pub(super) fn key(&mut self, link: &mut Link, operands: &mut Vec<Node>) -> Option<bool> {
        match link {
            Link::Index(index) => self.hoist(index, operands)?,
            Link::Dot(Expr::Property(property, _)) => {
                operands.push(Node::Constant(property.2.clone().into()))
            }
            Link::Dot(_) => return Some(false),
        }
        Some(true)
    }

    /// What a built-in function does to the value that it is called on.
    pub(super) fn access_of(&self, call: &FnCallExpr) -> Access {
        let name = call.name.as_str();
        let reads =
            matches!(name, "len" | "contains" | "type_of" | "print" | "debug") || tree::only_reads(call);
        if reads && !self.around.linkage.defines(name) { Access::Reads } else { Access::Changes }
    }

    pub(super) fn builtin(&self, name: &str, arguments: usize) -> Option<Builtin> {
        Builtin::named(name, arguments).filter(|_| !self.around.linkage.defines(name))
    }

    /// A closure that uses `this`, or a pointer to a built-in function, can change the items that it is
    /// called on. Rhai also holds the root locked while it calls one.
    pub(super) fn allow_for_closures(&mut self, call: &FnCallExpr, root: &Root, access: Access) -> Access {
        let (Root::Variable(variable), true) = (root, help::takes_closure(&call.name)) else { return access };
        self.locked.push(variable.slot);
        let is_harmless = |argument: &Expr| {
            let literal =
                || argument.get_literal_value(None).filter(|_| !matches!(argument, Expr::FnCall(..)));
            let pointer = match captures_in(argument) {
                Some((pointer, _)) => pointer,
                None => match literal().map(|value| value.try_cast::<rhai::FnPtr>()) {
                    Some(Some(pointer)) => pointer,
                    constant => return constant.is_some(),
                },
            };
            let routine = self.around.linkage.closure(pointer.fn_name());
            routine.is_some_and(|routine| {
                self.around.code_of(&routine).is_some_and(|code| !code.changed.contains(&0))
            })
        };
        let closure = call.args.get(usize::from(call.name == "zip"));
        if closure.is_none_or(is_harmless) { access } else { Access::Changes }
    }

    pub(super) fn chain(
        &mut self,
        chain: &Expr,
        assignment: Option<(&OpAssignment, &Expr)>,
    ) -> Option<Operation> {
        let (mut chain, mut operands) = (chain.clone(), Vec::new());
        let mut value = assignment.map(|(_, value)| value.clone());
        value.iter_mut().try_for_each(|value| self.hoist(value, &mut operands))?;
        let (start, mut links) = parts(&mut chain);
        let (mut keys, mut first_call, count) = (operands.len()..operands.len(), None, links.len());
        let ends_in_length = matches!(links.last(), Some(Link::Dot(Expr::Property(name, _))) if name.2 == "len")
            && !self.around.linkage.defines("len");
        for link in &mut links {
            if self.key(link, &mut operands)? {
                keys.end += usize::from(first_call.is_none());
            } else if let Link::Dot(Expr::MethodCall(call, position)) = link {
                first_call.get_or_insert_with(|| (call.clone(), *position));
                let FnCallExpr { name, args, .. } = &mut **call;
                self.hoist_all(name, args, &mut operands)?;
            }
        }
        let arguments = keys.end..operands.len();
        let root = self.root(start, &mut operands)?;
        let (shortcut, access) = match (&first_call, assignment) {
            (None, Some((how, _))) => {
                let operator = how.get_op_assignment_info().map(|(.., name)| Operator::named(name));
                (
                    operator.map_or(Shortcut::Assign(None), |known| {
                        known.map_or(Shortcut::None, |known| Shortcut::Assign(Some(known)))
                    }),
                    Access::Changes,
                )
            }
            (Some(_), Some(_)) => (Shortcut::None, Access::Changes),
            (None, None) if ends_in_length => {
                keys.end -= 1;
                (Shortcut::Builtin(Builtin::LengthProperty, 0..0), Access::Reads)
            }
            (None, None) => (Shortcut::Read, Access::Reads),
            (Some((call, position)), None) => {
                let (name, given) = (&call.name, call.args.len());
                let shortcut = (Builtin::named(name, given)
                    .map(|builtin| Shortcut::Builtin(builtin, arguments)))
                .or_else(|| Visit::named(name, given).map(|visit| Shortcut::Visit(visit, *position)))
                .filter(|_| keys.len() + 1 == count && !self.around.linkage.defines(name));
                (
                    shortcut.unwrap_or(Shortcut::None),
                    self.allow_for_closures(call, &root, self.access_of(call)),
                )
            }
        };
        let fragment = match assignment.zip(value) {
            Some(((how, _), rhs)) => {
                Fragment::of_statement(Stmt::Assignment((how.clone(), BinaryExpr { lhs: chain, rhs }).into()))
            }
            None => Fragment(chain),
        };
        let method = first_call.map(|(call, _)| call.name);
        Some(self.operation(Operation {
            root,
            operands,
            keys,
            shortcut,
            access,
            method,
            is_function: false,
            is_inert: false,
            fragment,
        }))
    }

    /// `f(first, ...)`, where Rhai passes a variable in the first place by reference.
    pub(super) fn function_of_rhai(&mut self, call: &FnCallExpr, position: Position) -> Option<Operation> {
        let (mut arguments, mut operands) = (call.args.to_vec(), Vec::new());
        let mut operation = Operation::left_to_rhai(Vec::new(), Fragment(Expr::Unit(position)));
        if let Some((first, rest)) = arguments.split_first_mut() {
            let is_unqualified = !call.is_qualified();
            let builtin = self.builtin(&call.name, rest.len()).filter(|_| is_unqualified);
            let is_variable = matches!(first, Expr::Variable(..) | Expr::ThisPtr(_));
            if !is_variable || call.op_token.is_some() && rest.len() < 2 && !self.cannot_differ(builtin, rest)
            {
                self.hoist(first, &mut operands)?;
                operation.root = Root::Operand(0);
            }
            let start = operands.len();
            self.hoist_all(&call.name, rest, &mut operands)?;
            let others = start..operands.len();
            if start == 0 {
                operation.root = self.root(first, &mut operands)?;
            }
            let reads = is_unqualified && (call.op_token.is_some() || self.access_of(call) == Access::Reads);
            let as_method = with_arguments(call, call.args[1..].iter().cloned());
            operation.access = self.allow_for_closures(
                &as_method,
                &operation.root,
                if reads { Access::Reads } else { Access::Changes },
            );
            // Rhai would change a copy of a captured variable.
            operation.shortcut = builtin
                .filter(|builtin| !builtin.changes())
                .map_or(Shortcut::None, |builtin| Shortcut::Builtin(builtin, others));
        }
        let fragment = Fragment(with_arguments(call, arguments).into_fn_call_expr(position));
        Some(self.operation(Operation { operands, is_function: true, fragment, ..operation }))
    }

    /// Rhai reads an operator's first operand first, but `item in items` need not copy the items for that.
    fn cannot_differ(&self, builtin: Option<Builtin>, rest: &[Expr]) -> bool {
        let mut has_effects = false;
        for expression in rest {
            expression.walk(&mut Vec::new(), &mut |path| {
                has_effects |= match path.last() {
                    Some(rhai::ASTNode::Expr(Expr::FnCall(call, _))) => {
                        call.op_token.is_none() && call.name == "call"
                    }
                    Some(rhai::ASTNode::Expr(Expr::MethodCall(call, _))) => {
                        self.access_of(call) == Access::Changes
                    }
                    Some(rhai::ASTNode::Stmt(_)) => true,
                    _ => false,
                };
                true
            });
        }
        builtin == Some(Builtin::Contains) && !has_effects
    }
}
