//! What an input may do to the variables that it names, which says what must be kept to undo it.

use std::collections::BTreeMap;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Stmt};

use super::Functions;
use crate::base::syntax::is_name_character;
use crate::script::{help, tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    /// Only its size is asked for.
    Measured,
    /// It stays as it is, but a closure in it may be called.
    Read,
    Changed,
}

#[derive(Default)]
pub struct Uses {
    by_name: BTreeMap<String, Use>,
    /// By `eval`, or by a call with `!`.
    reaches_all: bool,
    /// What the last statement assigns to. No error can leave that changed.
    pub assigned_last: Option<String>,
}

impl Uses {
    pub fn of(ast: &AST, functions: &Functions) -> Self {
        let mut uses = Self::default();
        let is_users = |call: &FnCallExpr| {
            functions.contains_key(&(call.name.to_string(), call.args.len()))
                || ast
                    .iter_functions()
                    .any(|function| function.name == call.name && function.params.len() == call.args.len())
        };
        // A closure can change an item through `this`.
        let only_reads = |call: &FnCallExpr| tree::only_reads(call) && !help::takes_closure(&call.name);
        // Nothing can fail after the last assignment, and it is made whole or not at all.
        let last_target = match ast.statements().last() {
            Some(Stmt::Assignment(assignment)) if !assignment.0.is_op_assignment() => Some(&assignment.1.lhs),
            _ => None,
        };
        uses.assigned_last = last_target.and_then(tree::root).map(Into::into);
        tree::walk(ast.statements(), |path| match path {
            [.., ASTNode::Stmt(Stmt::Assignment(assignment))] => {
                let target = &assignment.1.lhs;
                if !last_target.is_some_and(|last| std::ptr::eq(last, target)) {
                    uses.note(tree::root(target), Use::Changed);
                }
            }
            [.., ASTNode::Stmt(Stmt::Share(variables))] => {
                variables.iter().for_each(|(variable, _)| uses.note(Some(&variable.name), Use::Changed));
            }
            [.., ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _))] => {
                uses.reaches_all |= call.capture_parent_scope || call.name == "eval";
                // A built-in function gets its first argument itself, and not a copy.
                if let Some(first @ Expr::Variable(..)) = call.args.first()
                    && call.name.starts_with(is_name_character)
                    && !is_users(call)
                    && !only_reads(call)
                {
                    uses.note(tree::root(first), Use::Changed);
                }
            }
            [outer @ .., ASTNode::Expr(variable @ Expr::Variable(..))] => {
                let kind = match outer.last() {
                    _ if last_target.is_some_and(|last| last.start_position() == variable.position()) => {
                        Use::Measured
                    }
                    Some(ASTNode::Expr(chain @ (Expr::Dot(both, ..) | Expr::Index(both, ..))))
                        if std::ptr::eq(&both.lhs, *variable) =>
                    {
                        match tree::links(chain).into_iter().find_map(tree::method_call) {
                            Some(call) if is_users(call) || !only_reads(call) => Use::Changed,
                            Some(call) if call.name == "len" => Use::Measured,
                            _ => Use::Read,
                        }
                    }
                    _ => Use::Read,
                };
                uses.note(tree::root(variable), kind);
            }
            _ => {}
        });
        uses
    }

    fn note(&mut self, name: Option<&str>, kind: Use) {
        if let Some(name) = name {
            let known = self.by_name.entry(name.to_owned()).or_insert(kind);
            *known = kind.max(*known);
        }
    }

    /// Each variable that is used, of those in `scope`.
    pub fn within(mut self, scope: &rhai::Scope) -> impl Iterator<Item = (String, Use)> + use<> {
        if self.reaches_all {
            scope.iter_raw().for_each(|(name, ..)| self.note(Some(name), Use::Changed));
        }
        self.by_name.into_iter()
    }
}
