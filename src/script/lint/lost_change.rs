//! A function's parameters and a loop's variable are copies. A change to one is lost unless it is
//! read again afterwards.

use rhai::{ASTNode, Expr, FlowControl, Position, ScriptFuncDef, Stmt};

use super::Linter;
use crate::script::help::Effect;
use crate::script::tree::{is_closure, last_call, root};

pub fn check_function(linter: &mut Linter, function: &ScriptFuncDef, body: &[Stmt]) {
    // A closure's first parameters are the variables that it captures, and those are shared.
    for parameter in function.params.iter().filter(|_| !is_closure(&function.name)) {
        if let Some(position) = lost_change(linter, parameter, body) {
            let name = &function.name;
            let asks = ["is_", "has_", "can_", "same"].iter().any(|start| name.starts_with(start));
            let assigned = last_assigned(body, position);
            // On its own, `count = 0` is more likely meant to change the caller's variable.
            let is_a_branch = matches!(body.last(), Some(Stmt::If(..)));
            if assigned.is_some_and(|value| asks || is_a_branch && value.is_constant()) {
                let text = format!(
                    "`=` gives `{parameter}` a new value, which is never used; it does not compare\n\
                     To ask whether the two sides are the same, write == with two equals signs."
                );
                linter.warn(position, text);
                continue;
            }
            linter.warn(
                position,
                format!(
                    "this changes only the function's own copy of `{parameter}`, and the copy is never used \
                     again\n\
                     End the function with `{parameter}` to hand it back, and keep the result where you \
                     call it:\n  \
                     {parameter} = {name}(...);{}",
                    if assigned.is_some() {
                        "\nIf you meant to compare, write == with two equals signs."
                    } else {
                        ""
                    }
                ),
            );
        }
    }
}

/// The new value, if the change is a plain `=` to the whole variable, where the function's result should be.
fn last_assigned(body: &[Stmt], change: Position) -> Option<&Expr> {
    match body.last()? {
        Stmt::Assignment(assignment)
            if !assignment.0.is_op_assignment()
                && matches!(assignment.1.lhs, Expr::Variable(.., position) if position == change) =>
        {
            Some(&assignment.1.rhs)
        }
        Stmt::If(flow, _) if !flow.branch.is_empty() => {
            [&flow.body, &flow.branch].iter().find_map(|block| last_assigned(block.statements(), change))
        }
        _ => None,
    }
}

pub fn check_loop(linter: &mut Linter, variable: &str, flow: &FlowControl) {
    if let Some(position) = lost_change(linter, variable, flow.body.statements()) {
        let advice = match &flow.expr {
            _ if let Some(other) = copied_from(flow.body.statements(), position) => format!(
                "`=` changes what is on its left. To keep `{variable}` in `{other}`, write:\n  {other} = {variable};"
            ),
            Expr::FnCall(range, _) if range.op_token.is_some() => {
                "The loop chooses the next number itself. To choose it yourself, use `while`.".into()
            }
            items => format!(
                "To change the items themselves, go through them by index:\n  \
                 for i in 0..{0}.len() {{ {0}[i]... }}",
                root(items).unwrap_or("items")
            ),
        };
        linter.warn(
            position,
            format!(
                "this changes only the loop's own copy, `{variable}`, and the copy is never used again\n\
                 {advice}"
            ),
        );
    }
}

/// The `best` of `p = best;`, where that is the change.
fn copied_from(statements: &[Stmt], change: Position) -> Option<&str> {
    statements.iter().find_map(|statement| match statement {
        Stmt::If(flow, _) => copied_from(flow.body.statements(), change),
        _ => match last_assigned(std::slice::from_ref(statement), change)? {
            variable @ Expr::Variable(..) => root(variable),
            _ => None,
        },
    })
}

/// One mention of the variable, in the order of the code.
struct Mention {
    is_change: bool,
    position: Position,
    /// The outermost loop round it. Everything in that loop can come after it.
    within_loop: Option<Position>,
}

/// The first change to `name` in `statements` that nothing reads afterwards.
fn lost_change(linter: &Linter, name: &str, statements: &[Stmt]) -> Option<Position> {
    let (mut mentions, mut is_shadowed) = (Vec::new(), false);
    let mut visit = |path: &[ASTNode]| {
        match path.last() {
            Some(ASTNode::Stmt(Stmt::Var(variable, ..))) => is_shadowed |= variable.0.name == name,
            Some(ASTNode::Stmt(Stmt::For(details, _))) => is_shadowed |= details.0.name == name,
            Some(ASTNode::Expr(variable @ Expr::Variable(details, _, position))) if details.1 == name => {
                let statements = || {
                    path.iter().filter_map(|node| {
                        if let ASTNode::Stmt(statement) = node { Some(*statement) } else { None }
                    })
                };
                let is_loop =
                    |statement: &&Stmt| matches!(statement, Stmt::For(..) | Stmt::While(..) | Stmt::Do(..));
                let statement = statements().next_back();
                let is_change = statement.is_some_and(|statement| {
                    target_of(linter, statement).is_some_and(|target| std::ptr::eq(target, *variable))
                });
                // In `g = g.after(1)` the right side is read before the change, and only for its sake.
                let feeds_change = !is_change
                    && statement.and_then(|statement| target_of(linter, statement)).and_then(root)
                        == Some(name);
                let has_effect = path.iter().any(
                    |node| matches!(node, ASTNode::Expr(Expr::FnCall(call, _)) if call.op_token.is_none()),
                );
                if !feeds_change || has_effect {
                    mentions.push(Mention {
                        is_change,
                        position: *position,
                        within_loop: statements().find(is_loop).map(Stmt::position),
                    });
                }
            }
            _ => {}
        }
        true
    };
    statements.iter().for_each(|statement| _ = statement.walk(&mut Vec::new(), &mut visit));
    let last_read = mentions.iter().rposition(|mention| !mention.is_change);
    let read_loop = last_read.and_then(|index| mentions[index].within_loop);
    let later = &mentions[last_read.map_or(0, |index| index + 1)..];
    later
        .iter()
        .find(|change| !is_shadowed && (change.within_loop.is_none() || change.within_loop != read_loop))
        .map(|change| change.position)
}

/// The variable that a statement changes, if changing it is all that the statement does.
fn target_of<'a>(linter: &Linter, statement: &'a Stmt) -> Option<&'a Expr> {
    let mut target = match statement {
        Stmt::Assignment(assignment) => &assignment.1.lhs,
        Stmt::Expr(chain)
            if last_call(chain)
                .is_some_and(|(call, _, is_only)| is_only && linter.is_built_in(call, Effect::Changes)) =>
        {
            chain
        }
        _ => return None,
    };
    while let Expr::Dot(chain, ..) | Expr::Index(chain, ..) = target {
        target = &chain.lhs;
    }
    Some(target)
}
