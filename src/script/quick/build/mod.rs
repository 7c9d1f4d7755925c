//! Turns Rhai's tree into ours. `None` anywhere leaves the whole function or statement to Rhai.

mod calls;
mod chains;
mod statements;

use rhai::{Dynamic, Engine, Expr, FnCallExpr, FnPtr, GlobalRuntimeState, ImmutableString, Position, Stmt};

use super::fragment::{self, Fragment};
use super::linkage::Linkage;
use super::node::{
    Access, Binary, Closure, Code, Condition, Copying, Node, Operation, Root, Routine, Shortcut, Variable,
};
use super::shortcut::Operator;
use crate::script::workarounds::captured;

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub engine: &'a Engine,
    pub global: &'a GlobalRuntimeState,
    pub linkage: &'a Linkage,
}

impl Surroundings<'_> {
    /// Also `None` while it is being built, so that a function that calls itself assumes the worst.
    #[inline]
    pub fn code_of(self, routine: &Routine) -> Option<&Code> {
        match routine.code.get() {
            Some(code) => code.as_ref(),
            None => self.build(routine),
        }
    }

    #[cold]
    fn build(self, routine: &Routine) -> Option<&Code> {
        if routine.is_being_built.replace(true) {
            return None;
        }
        let written = &routine.written;
        let code = Builder::new(self, &written.name, &written.parameters).code(&written.body);
        routine.code.get_or_init(|| code).as_ref()
    }

    /// Whether any closure that has captured a variable of this name may change it.
    pub fn closure_may_change(self, name: &ImmutableString) -> bool {
        if let Some(&known) = self.linkage.changed_by_closures.borrow().get(name) {
            return known;
        }
        let may_change = self.linkage.closures().any(|closure| {
            let Some(written) = closure.written() else { return true };
            written.parameters.iter().position(|parameter| parameter == name).is_some_and(|index| {
                self.code_of(&self.linkage.routine(written))
                    .is_none_or(|code| code.changed.contains(&(index + 1)))
            })
        });
        self.linkage.changed_by_closures.borrow_mut().insert(name.clone(), may_change);
        may_change
    }
}

pub struct Builder<'a> {
    around: Surroundings<'a>,
    function: ImmutableString,
    /// Of the slots in use. An argument that waits for the others has an empty one.
    names: Vec<ImmutableString>,
    uses_this: bool,
    changed: Vec<usize>,
    locked: Vec<usize>,
    /// The variables that it uses without declaring them.
    pub missing: Vec<ImmutableString>,
    /// Without either, Rhai is as quick.
    pub has_loop_or_call: bool,
}

impl<'a> Builder<'a> {
    pub fn new(around: Surroundings<'a>, function: &ImmutableString, parameters: &[ImmutableString]) -> Self {
        Self {
            around,
            function: function.clone(),
            names: ["this".into()].into_iter().chain(parameters.iter().cloned()).collect(),
            uses_this: false,
            changed: Vec::new(),
            locked: Vec::new(),
            missing: Vec::new(),
            has_loop_or_call: false,
        }
    }

    pub fn code(&mut self, body: &Expr) -> Option<Code> {
        let body = self.expression(body)?;
        Some(Code {
            body,
            uses_this: self.uses_this,
            changed: self.changed.clone(),
            locked: self.locked.clone(),
        })
    }

    fn named(&mut self, name: &str, position: Position) -> Option<Variable> {
        let Some(slot) = self.names.iter().rposition(|known| known == name) else {
            self.missing.push(name.into());
            return None;
        };
        self.uses_this |= slot == 0;
        let copying = Copying { function: self.function.clone(), ..Copying::default() }.into();
        Some(Variable { slot, position, name: self.names[slot].clone(), copying })
    }

    /// If the expression is a variable of the function's own, or `this`.
    fn variable(&mut self, expression: &Expr) -> Option<Variable> {
        match expression {
            Expr::ThisPtr(position) => self.named("this", *position),
            Expr::Variable(variable, _, position)
                if variable.2.is_empty() && captured::unmarked(&variable.1).is_none() =>
            {
                self.named(&variable.1, *position)
            }
            _ => None,
        }
    }

    fn condition(&mut self, expression: &Expr) -> Option<Condition> {
        Some(Condition { value: self.expression(expression)?, position: expression.position() })
    }

    fn all<T>(&mut self, all: &[Expr], each: impl Fn(&mut Self, &Expr) -> Option<T>) -> Option<Box<[T]>> {
        all.iter().map(|expression| each(self, expression)).collect()
    }

    fn expression(&mut self, expression: &Expr) -> Option<Node> {
        if let Some(variable) = self.variable(expression) {
            return Some(Node::Variable(variable));
        }
        Some(match expression {
            Expr::IntegerConstant(number, _) => Node::Number(*number),
            Expr::InterpolatedString(pieces, _) => Node::Text(self.all(pieces, Self::piece_of_text)?),
            _ if expression.is_constant() => Node::Constant(expression.get_literal_value(None)?),
            Expr::Variable(variable, _, position) => match captured::unmarked(&variable.1) {
                Some(name) => Node::Snapshot(self.named(name, *position)?),
                None => Node::Operation(self.chain(expression, None)?.into()),
            },
            Expr::Array(items, _) => Node::Array(self.all(items, Self::expression)?),
            Expr::Map(map, _) => {
                let entries =
                    map.0.iter().map(|(key, value)| Some((key.name.clone(), self.expression(value)?)));
                Node::Map((map.1.clone(), entries.collect::<Option<_>>()?).into())
            }
            Expr::And(all, _) => Node::All(self.all(all, Self::condition)?),
            Expr::Or(all, _) => Node::Any(self.all(all, Self::condition)?),
            Expr::Coalesce(all, _) => Node::FirstSomething(self.all(all, Self::expression)?),
            Expr::Stmt(_) if let Some(closure) = captures_in(expression) => self.closure(closure, false)?,
            Expr::Stmt(block) => self.block(block.statements())?,
            Expr::FnCall(call, position) => self.call(call, *position)?,
            Expr::Dot(..) | Expr::Index(..) if let Some(nested) = chains::nested(expression) => {
                self.expression(&nested)?
            }
            Expr::Dot(..) | Expr::Index(..) => match self.method_of_script(expression) {
                Some(call) => call?,
                None => Node::Operation(self.chain(expression, None)?.into()),
            },
            _ => return None,
        })
    }

    fn piece_of_text(&mut self, piece: &Expr) -> Option<(Node, Fragment)> {
        let alone = std::iter::once(fragment::operand(0, piece.position())).collect();
        Some((self.expression(piece)?, Fragment(Expr::InterpolatedString(alone, piece.position()))))
    }

    fn binary(&mut self, operator: Operator, call: &FnCallExpr, position: Position) -> Option<Node> {
        let (left, right) = (self.expression(&call.args[0])?, self.expression(&call.args[1])?);
        let operands =
            call.args.iter().enumerate().map(|(index, side)| fragment::operand(index, side.start_position()));
        let fragment = Fragment(with_arguments(call, operands).into_fn_call_expr(position));
        Some(Node::Binary(
            Binary { operator, is_inert: left.is_inert() && right.is_inert(), left, right, fragment }.into(),
        ))
    }

    /// A closure is passing if it is given straight to a built-in function, which will not keep it.
    fn closure(&mut self, (pointer, captured): (FnPtr, &[Expr]), is_passing: bool) -> Option<Node> {
        let routine = self.around.linkage.closure(pointer.fn_name());
        let code = routine.as_deref().and_then(|routine| self.around.code_of(routine));
        let mut captures = Vec::new();
        for (expression, inner_slot) in captured.iter().zip(1..) {
            let variable = self.variable(expression);
            if variable.is_none()
                && !matches!(expression, Expr::Variable(name, ..) if captured::unmarked(&name.1).is_some())
            {
                // The caller may be only asking which variables are missing.
                continue;
            }
            let changes = !is_passing || code.is_none_or(|code| code.changed.contains(&inner_slot));
            let locks = code.is_none_or(|code| code.locked.contains(&inner_slot));
            self.changed.extend(variable.iter().filter(|_| changes).map(|variable| variable.slot));
            self.locked.extend(variable.iter().filter(|_| locks).map(|variable| variable.slot));
            captures.push((variable, !changes && !locks));
        }
        (captures.len() == captured.len()).then(|| Node::Closure(Closure { pointer, captures }.into()))
    }

    /// Notes what an operation does to its root.
    fn operation(&mut self, operation: Operation) -> Operation {
        if let (Root::Variable(variable), Access::Changes) = (&operation.root, operation.access) {
            self.changed.push(variable.slot);
        }
        let looks_up = matches!(operation.shortcut, Shortcut::Read | Shortcut::Builtin(..));
        let is_inert =
            looks_up && operation.access == Access::Reads && operation.operands.iter().all(Node::is_inert);
        Operation { is_inert, ..operation }
    }
}

impl Operation {
    fn left_to_rhai(operands: Vec<Node>, fragment: Fragment) -> Self {
        Self {
            root: Root::Elsewhere,
            operands,
            keys: 0..0,
            shortcut: Shortcut::None,
            access: Access::Changes,
            method: None,
            is_function: false,
            is_inert: false,
            fragment,
        }
    }
}

/// Rhai parses a closure that captures as a block, which shares the variables and then curries them.
fn captures_in(expression: &Expr) -> Option<(FnPtr, &[Expr])> {
    let Expr::Stmt(block) = expression else { return None };
    let [Stmt::Share(_), Stmt::Expr(curry)] = block.statements() else { return None };
    let Expr::FnCall(curry, _) = &**curry else { return None };
    let (pointer, captured) = curry.args.split_first()?;
    Some((pointer.get_literal_value(None).and_then(Dynamic::try_cast)?, captured))
}

fn with_arguments(call: &FnCallExpr, arguments: impl IntoIterator<Item = Expr>) -> FnCallExpr {
    let FnCallExpr { namespace, name, hashes, capture_parent_scope, op_token, .. } = call;
    FnCallExpr {
        namespace: namespace.clone(),
        name: name.clone(),
        hashes: *hashes,
        args: arguments.into_iter().collect(),
        capture_parent_scope: *capture_parent_scope,
        op_token: op_token.clone(),
    }
}
