//! Rhai locks a captured variable for the whole of a chain of dots that starts with it, so in
//! `g.cells.map(|c| g.age(c.row, c.col))` the closure cannot read `g`. Where such a chain only reads,
//! the code is parsed again with another name at its start, and that name gives a copy.

use std::cell::RefCell;

use rhai::{AST, ASTNode, Dynamic, Engine, Expr, FnCallExpr, ParseError, Position, Scope, Stmt, Token};

use crate::script::help::{self, Effect};
use crate::script::runtime::Runtime;
use crate::script::tree;

/// Put after a name, which then cannot be typed.
const MARK: char = ' ';

thread_local! {
    /// Where the names to mark are, in the code that is being parsed.
    static STARTS: RefCell<Vec<Position>> = const { RefCell::new(Vec::new()) };
}

pub fn swapped(token: Token, position: Position) -> Token {
    match token {
        Token::Identifier(name) if STARTS.with_borrow(|starts| starts.contains(&position)) => {
            Token::Identifier(Box::new(format!("{name}{MARK}").into()))
        }
        other => other,
    }
}

pub fn unmarked(name: &str) -> Option<&str> {
    name.strip_suffix(MARK)
}

/// A closure round the chain captures the marked name too, perhaps before the variable exists.
#[inline]
pub fn copy_for(name: &str, scope: &Scope) -> Option<Dynamic> {
    Some(scope.get(unmarked(name)?).map(Dynamic::flatten_clone).unwrap_or_default())
}

/// `ast` is `code` as it was first parsed. This gives the tree to run.
pub fn unlocked(engine: &Engine, code: &str, ast: AST) -> Result<AST, ParseError> {
    let runtime = Runtime::of_engine(engine);
    let mut captured = runtime.captured_names.borrow_mut();
    ast.walk(&mut |path| {
        if let Some(ASTNode::Stmt(Stmt::Share(variables))) = path.last() {
            captured.extend(variables.iter().map(|(variable, _)| variable.name.to_string()));
        }
        true
    });
    if captured.is_empty() {
        return Ok(ast);
    }
    let mut starts = Vec::new();
    for (name, body) in tree::bodies(&ast) {
        tree::walk(&body, |path| {
            if let Some(chain) = tree::whole_chain(path)
                && let Some(variable) = tree::root(chain).filter(|variable| captured.contains(*variable))
                && needs_copy(chain, variable, name.as_deref().is_some_and(tree::is_closure))
            {
                starts.push(chain.start_position());
            }
        });
    }
    if starts.is_empty() {
        return Ok(ast);
    }
    STARTS.set(starts);
    let marked = engine.compile(code);
    STARTS.take();
    marked
}

fn needs_copy(chain: &Expr, variable: &str, is_in_closure: bool) -> bool {
    let links = tree::links(chain);
    let calls = || links.iter().filter_map(|link| tree::method_call(link));
    let reads = |call: &FnCallExpr| help::effect(&call.name).is_some_and(Effect::leaves_alone);
    let captures = |argument: &Expr| match argument {
        Expr::Stmt(block) => matches!(block.statements().first(), Some(Stmt::Share(variables))
            if variables.iter().any(|(captured, _)| captured.name == variable)),
        _ => false,
    };
    // What a closure in a variable has captured is not known, so a copy is made if it is cheap: of
    // a whole that is about to be gone through anyway.
    let is_whole = links.iter().all(|link| matches!(link, Expr::Property(..) | Expr::MethodCall(..)));
    let may_capture = |call: &FnCallExpr| {
        is_whole
            && !is_in_closure
            && help::takes_closure(&call.name)
            && matches!(call.args.first(), Some(Expr::Variable(..)))
    };
    calls().next().is_some_and(reads)
        && calls().any(|call| call.args.iter().any(captures) || may_capture(call))
}
