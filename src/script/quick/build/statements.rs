//! Blocks, declarations and control flow.

use rhai::{ASTFlags, BinaryExpr, Expr, FlowControl, Position, Stmt, SwitchCasesCollection};

use super::Builder;
use crate::script::quick::fragment::{self, Fragment};
use crate::script::quick::node::{For, Loop, Node, Root, Shortcut, Switch, Try, UNIT, Update};

impl Builder<'_> {
    pub(super) fn block(&mut self, statements: &[Stmt]) -> Option<Node> {
        let depth = self.names.len();
        // Every statement is looked at, so that all the missing variables are found.
        let nodes: Vec<Option<Node>> = statements.iter().map(|statement| self.statement(statement)).collect();
        let declares = self.names.len() > depth;
        self.names.truncate(depth);
        let mut nodes: Vec<Node> = nodes.into_iter().collect::<Option<_>>()?;
        Some(if nodes.len() <= 1 && !declares {
            nodes.pop().unwrap_or(UNIT)
        } else {
            Node::Block(nodes.into())
        })
    }

    fn block_with<'n>(
        &mut self,
        names: impl IntoIterator<Item = &'n str>,
        statements: &[Stmt],
    ) -> Option<Node> {
        let depth = self.names.len();
        self.names.extend(names.into_iter().map(Into::into));
        let block = self.block(statements);
        self.names.truncate(depth);
        block
    }

    fn value_or_unit(&mut self, expression: Option<&Expr>) -> Option<Box<Node>> {
        expression.map_or(Some(UNIT), |expression| self.expression(expression)).map(Box::new)
    }

    fn statement(&mut self, statement: &Stmt) -> Option<Node> {
        Some(match statement {
            Stmt::Noop(_) => UNIT,
            Stmt::Expr(expression) => self.expression(expression)?,
            Stmt::FnCall(call, position) => self.call(call, *position)?,
            Stmt::Block(block) => self.block(block.statements())?,
            Stmt::Var(declaration, flags, _) => {
                let value = self.expression(&declaration.1);
                self.names.push(declaration.0.name.clone());
                Node::Let { value: value?.into(), is_constant: flags.contains(ASTFlags::CONSTANT) }
            }
            Stmt::Assignment(assignment) => {
                let operation = self.chain(&assignment.1.lhs, Some((&assignment.0, &assignment.1.rhs)))?;
                match (&operation.root, &operation.shortcut) {
                    (Root::Variable(variable), &Shortcut::Assign(operator)) if operation.keys.is_empty() => {
                        Node::Update(Update { slot: variable.slot, operator, operation }.into())
                    }
                    _ => Node::Operation(operation.into()),
                }
            }
            Stmt::If(flow, _) => {
                let FlowControl { expr, body, branch } = &**flow;
                Node::If(
                    (self.condition(expr)?, self.block(body.statements())?, self.block(branch.statements())?)
                        .into(),
                )
            }
            Stmt::Switch(switch, position) => self.switch(&switch.0, &switch.1, *position)?,
            Stmt::While(flow, position) => self.repetition(flow, false, false, *position)?,
            Stmt::Do(flow, flags, position) => {
                self.repetition(flow, true, flags.contains(ASTFlags::NEGATED), *position)?
            }
            Stmt::For(head, _) => {
                let (variable, counter, FlowControl { expr, body, .. }) = &**head;
                self.has_loop_or_call = true;
                let names = counter.iter().chain([variable]).map(|name| name.as_str());
                let (items, body) = (self.expression(expr)?, self.block_with(names, body.statements())?);
                let (start, position) = (expr.start_position(), expr.position());
                Node::For(For { items, has_counter: counter.is_some(), body, start, position }.into())
            }
            Stmt::TryCatch(flow, _) => {
                let name = if let Expr::Variable(variable, ..) = &flow.expr {
                    Some(variable.1.as_str())
                } else {
                    None
                };
                let (body, handler) =
                    (self.block(flow.body.statements())?, self.block_with(name, flow.branch.statements())?);
                Node::Try(
                    Try {
                        body,
                        has_variable: name.is_some(),
                        handler,
                        fragment: Fragment::of_catch(&flow.expr),
                    }
                    .into(),
                )
            }
            Stmt::BreakLoop(value, flags, _) if flags.contains(ASTFlags::BREAK) => {
                Node::Break(self.value_or_unit(value.as_deref())?)
            }
            Stmt::BreakLoop(..) => Node::Continue,
            Stmt::Return(value, flags, position) if flags.contains(ASTFlags::BREAK) => {
                Node::Throw(self.value_or_unit(value.as_deref())?, *position)
            }
            Stmt::Return(value, ..) => Node::Return(self.value_or_unit(value.as_deref())?),
            _ => return None,
        })
    }

    fn repetition(
        &mut self,
        flow: &FlowControl,
        starts_with_body: bool,
        until: bool,
        position: Position,
    ) -> Option<Node> {
        self.has_loop_or_call = true;
        let is_endless = !starts_with_body && matches!(flow.expr, Expr::Unit(_));
        let condition = if is_endless { None } else { Some(self.condition(&flow.expr)?) };
        let body = self.block(flow.body.statements())?;
        Some(Node::Loop(Loop { condition, until, starts_with_body, body, position }.into()))
    }

    /// Only Rhai can hash a value as its parser did, so it picks the case.
    fn switch(&mut self, value: &Expr, all: &SwitchCasesCollection, position: Position) -> Option<Node> {
        let (value, mut cases, mut numbered) = (self.expression(value)?, Vec::new(), all.clone());
        for (number, BinaryExpr { lhs: guard, rhs: result }) in numbered.expressions.iter_mut().enumerate() {
            let has_guard = !matches!(guard, Expr::BoolConstant(..));
            cases.push((
                if has_guard { Some(self.condition(guard)?) } else { None },
                self.expression(result)?,
            ));
            if has_guard {
                // A case with both values and ranges asks twice, and an operand is given only once.
                let answer = [fragment::operand(1 + number, position), Expr::BoolConstant(false, position)];
                *guard = Expr::Coalesce(Box::new(answer.into_iter().collect()), position);
            }
            *result = Expr::IntegerConstant(number as i64, position);
        }
        let fragment =
            Fragment::of_statement(Stmt::Switch((fragment::operand(0, position), numbered).into(), position));
        Some(Node::Switch(Switch { value, cases, fragment }.into()))
    }
}
