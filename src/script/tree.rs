//! Questions about Rhai's syntax tree.

use std::rc::Rc;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, ScriptFuncDef, Stmt};

use super::help::{self, Effect};

pub fn is_closure(function: &str) -> bool {
    function.starts_with("anon$")
}

/// Rhai gives no way to a function's statements but walking a tree that holds it.
pub fn body_of(definition: &Rc<ScriptFuncDef>) -> Vec<Stmt> {
    let (mut module, mut body) = (rhai::Module::new(), Vec::new());
    module.set_script_fn(Rc::clone(definition));
    AST::new_from_module(module).walk(&mut |path| {
        if let [ASTNode::Stmt(statement)] = path {
            body.push((*statement).clone());
        }
        true
    });
    body
}

/// The statements of the top level, which has no name, and those of each function.
pub fn bodies(ast: &AST) -> impl Iterator<Item = (Option<String>, Vec<Stmt>)> {
    let functions =
        ast.iter_fn_def().map(|definition| (Some(definition.name.to_string()), body_of(definition)));
    std::iter::once((None, ast.statements().to_vec())).chain(functions)
}

/// Visits every node, with the nodes that it is in before it.
pub fn walk(statements: &[Stmt], mut visit: impl FnMut(&[ASTNode])) {
    for statement in statements {
        statement.walk(&mut Vec::new(), &mut |path| {
            visit(path);
            true
        });
    }
}

/// The last node of `path`, if it is a chain such as `g[1].x.f()`, and not just the tail of one.
pub fn whole_chain<'a>(path: &[ASTNode<'a>]) -> Option<&'a Expr> {
    let (ASTNode::Expr(chain @ (Expr::Dot(..) | Expr::Index(..))), outer) = path.split_last()? else {
        return None;
    };
    let is_tail = match outer.last() {
        Some(ASTNode::Expr(Expr::Dot(outer, ..))) => std::ptr::eq(&outer.rhs, *chain),
        Some(ASTNode::Expr(Expr::Index(outer, flags, _))) => {
            std::ptr::eq(&outer.rhs, *chain) && !flags.contains(rhai::ASTFlags::BREAK)
        }
        _ => false,
    };
    (!is_tail).then_some(*chain)
}

/// The variable at the start of a chain.
pub fn root(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Variable(variable, ..) => Some(variable.1.as_str()),
        Expr::Dot(chain, ..) | Expr::Index(chain, ..) => root(&chain.lhs),
        _ => None,
    }
}

/// The properties, calls and indices that follow the start of a chain.
pub fn links(mut chain: &Expr) -> Vec<&Expr> {
    let mut links = Vec::new();
    while let Expr::Dot(both, flags, _) | Expr::Index(both, flags, _) = chain {
        chain = &both.rhs;
        match chain {
            Expr::Dot(rest, ..) | Expr::Index(rest, ..) if !flags.contains(rhai::ASTFlags::BREAK) => {
                links.push(&rest.lhs)
            }
            last => {
                links.push(last);
                break;
            }
        }
    }
    links
}

pub fn method_call(link: &Expr) -> Option<&FnCallExpr> {
    if let Expr::MethodCall(call, _) = link { Some(call) } else { None }
}

/// The call at the end of a chain, and whether it is the only call in it.
pub fn last_call(expression: &Expr) -> Option<(&FnCallExpr, Position, bool)> {
    match links(expression).split_last()? {
        (Expr::MethodCall(call, position), earlier) => {
            Some((call, *position, earlier.iter().all(|link| method_call(link).is_none())))
        }
        _ => None,
    }
}

/// Whether a built-in function leaves the value that it is called on as it was.
pub fn only_reads(call: &FnCallExpr) -> bool {
    let is_text = |argument: &Expr| {
        matches!(argument, Expr::StringConstant(..) | Expr::CharConstant(..) | Expr::InterpolatedString(..))
    };
    // `items.split(index)` cuts its array, and only its argument tells it from `text.split(",")`.
    let may_cut = call.name == "split" && !call.args.is_empty() && !call.args.iter().any(is_text);
    help::effect(&call.name).is_some_and(Effect::leaves_alone) && !may_cut
}
