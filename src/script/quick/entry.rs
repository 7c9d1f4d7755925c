//! The ways in from Rhai: the body of a function, and a statement at the top level.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use rhai::{
    AST, Dynamic, Engine, EvalContext, Expr, Expression, ImmutableString, Module, Position, ScriptFuncDef,
    Stmt, StmtBlock,
};

use super::build::{Builder, Surroundings};
use super::fragment;
use super::hook::Hook;
use super::linkage::Linkage;
use super::node::{Node, Written};
use super::run::{Machine, Operands};
use crate::script::errors::ScriptResult;
use crate::script::tree;

const FUNCTION: Hook = Hook("function ");
const TOP_LEVEL: Hook = Hook("top level ");

pub fn register(engine: &mut Engine) {
    fragment::register(engine);
    FUNCTION.register(engine, |context, state| {
        run_function(context, &state.read_lock().expect("it is a function"))
    });
    TOP_LEVEL.register(engine, |context, state| {
        run_at_top_level(context, &state.read_lock::<Rc<Expr>>().expect("it is an expression"))
    });
}

fn block(statements: impl IntoIterator<Item = Stmt>) -> Expr {
    Expr::Stmt(StmtBlock::new(statements, Position::NONE, Position::NONE).into())
}

pub fn function(engine: &Engine, definition: &Rc<ScriptFuncDef>) -> Rc<ScriptFuncDef> {
    let (name, parameters) = (definition.name.clone(), definition.params.to_vec());
    let written = Rc::new(Written { name, parameters, body: block(tree::body_of(definition)) });
    FUNCTION.as_body(Dynamic::from(written), definition, engine)
}

pub fn sped_up(engine: &Engine, ast: &AST) -> AST {
    let hook = |expression: Expr| {
        let position = expression.start_position();
        TOP_LEVEL.node(Dynamic::from(Rc::new(expression)), position)
    };
    let statements = ast.statements().iter().cloned().map(|statement| match statement {
        Stmt::Var(mut declaration, flags, position) => {
            if !declaration.1.is_constant() {
                declaration.1 = hook(declaration.1);
            }
            Stmt::Var(declaration, flags, position)
        }
        // `eval` may declare a variable, which must not be in a block.
        statement if matches!(statement, Stmt::Import(..) | Stmt::Export(..)) || calls_eval(&statement) => {
            statement
        }
        statement => Stmt::Expr(hook(block([statement])).into()),
    });
    let mut functions = Module::new();
    ast.iter_fn_def().for_each(|definition| _ = functions.set_script_fn(function(engine, definition)));
    let mut quick = AST::new(statements, functions);
    if let Some(source) = ast.source() {
        quick.set_source(source);
    }
    quick
}

fn calls_eval(statement: &Stmt) -> bool {
    let mut found = false;
    tree::walk(std::slice::from_ref(statement), |path| {
        found |= matches!(
            path.last(),
            Some(rhai::ASTNode::Expr(Expr::FnCall(call, _)) | rhai::ASTNode::Stmt(Stmt::FnCall(call, _))) if call.name == "eval"
        );
    });
    found
}

fn run_function(context: &mut EvalContext, written: &Rc<Written>) -> ScriptResult<Dynamic> {
    let linkage = Linkage::of(context.global_runtime_state());
    let routine = linkage.routine(written);
    let around =
        Surroundings { engine: context.engine(), global: context.global_runtime_state(), linkage: &linkage };
    // With `f!()`, the caller's variables are in the scope too.
    let is_alone = context.scope().len() == written.parameters.len();
    match around
        .code_of(&routine)
        .filter(|code| is_alone && (context.this_ptr().is_some() || !code.uses_this))
    {
        Some(code) => run(context, linkage, &code.body, &written.parameters, true),
        None => context.eval_expression_tree(&Expression::from(&written.body)),
    }
}

fn run_at_top_level(context: &mut EvalContext, expression: &Expr) -> ScriptResult<Dynamic> {
    let linkage = Linkage::of(context.global_runtime_state());
    let around =
        Surroundings { engine: context.engine(), global: context.global_runtime_state(), linkage: &linkage };
    let mut outer: Vec<ImmutableString> = Vec::new();
    loop {
        let (mut builder, known) = (Builder::new(around, &"".into(), &outer), outer.len());
        let code = builder.code(expression);
        for name in builder.missing {
            if context.scope().contains(&name) && !outer.contains(&name) {
                outer.push(name);
            }
        }
        match code.filter(|code| builder.has_loop_or_call && !code.uses_this) {
            _ if outer.len() > known => {}
            Some(code) => return run(context, linkage, &code.body, &outer, false),
            None => return context.eval_expression_tree(&Expression::from(expression)),
        }
    }
}

/// Takes the variables out of Rhai's scope, and puts back those that outlast the run, even after a panic.
fn run(
    context: &mut EvalContext,
    linkage: Rc<Linkage>,
    body: &Node,
    names: &[ImmutableString],
    is_function: bool,
) -> ScriptResult<Dynamic> {
    let mut variables: Operands =
        smallvec::smallvec![context.this_ptr_mut().map(Dynamic::take).unwrap_or_default()];
    for name in names {
        let taken = context.scope_mut().get_mut(name).map(Dynamic::take);
        variables.push(
            taken.unwrap_or_else(|| context.scope().get(name).cloned().unwrap_or_default().into_read_only()),
        );
    }
    let mut machine =
        Machine::new(context.engine(), context.global_runtime_state_mut(), linkage, variables.drain(..));
    let result = catch_unwind(AssertUnwindSafe(|| machine.run(body, is_function)));
    variables.extend((0..=if is_function { 0 } else { names.len() }).map(|slot| machine.take_variable(slot)));
    drop(machine);
    let mut variables = variables.into_iter();
    if let (Some(value), Some(this)) = (variables.next(), context.this_ptr_mut()) {
        *this = value;
    }
    for (name, value) in names.iter().zip(variables) {
        if let Some(variable) = context.scope_mut().get_mut(name) {
            *variable = value;
        }
    }
    result.unwrap_or_else(|panic| resume_unwind(panic))
}
