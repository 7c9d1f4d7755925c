//! One operation, as Rhai parsed it, for Rhai to carry out. Its operands have been swapped for nodes
//! that give values worked out beforehand, and the variable that it acts on for `this`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::{
    ASTFlags, Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Expression, FlowControl,
    GlobalRuntimeState, Position, Scope, Stmt, StmtBlock,
};

use super::hook::Hook;
use crate::script::errors::ScriptResult;

/// Boxed, since one is taken out and put back for every fragment.
pub type SpareCaches = Rc<RefCell<Vec<Box<Caches>>>>;

const OPERAND: Hook = Hook("operand ");
const THROW: Hook = Hook("throw ");
const KEEP: Hook = Hook("keep ");

thread_local! {
    /// Rhai takes all of an operation's operands before it calls anything, so one list will do.
    static OPERANDS: RefCell<Vec<Dynamic>> = const { RefCell::new(Vec::new()) };
    static THROWN: Cell<Option<Box<EvalAltResult>>> = const { Cell::new(None) };
    static CAUGHT: Cell<Dynamic> = const { Cell::new(Dynamic::UNIT) };
}

pub fn register(engine: &mut Engine) {
    OPERAND.register(engine, |_, index| {
        Ok(OPERANDS.with_borrow_mut(|operands| operands[index.as_int().unwrap_or(0) as usize].take()))
    });
    THROW.register(engine, |_, _| THROWN.take().map_or(Ok(Dynamic::UNIT), Err));
    KEEP.register(engine, |context, _| {
        CAUGHT.set(context.scope().iter_raw().next().map(|(.., value)| value.clone()).unwrap_or_default());
        Ok(Dynamic::UNIT)
    });
}

pub fn operand(index: usize, position: Position) -> Expr {
    OPERAND.node(Dynamic::from_int(index as i64), position)
}

fn block(statements: impl IntoIterator<Item = Stmt>) -> StmtBlock {
    StmtBlock::new(statements, Position::NONE, Position::NONE)
}

pub struct Fragment(pub Expr);

/// What Rhai evaluates with.
pub struct Rhai<'a> {
    pub engine: &'a Engine,
    pub global: &'a mut GlobalRuntimeState,
    pub caches: SpareCaches,
}

impl Fragment {
    pub fn of_statement(statement: Stmt) -> Self {
        Self(Expr::Stmt(block([statement]).into()))
    }

    /// For `Rhai::catch`. `variable` is the one after `catch`, or `()`.
    pub fn of_catch(variable: &Expr) -> Self {
        let hook = |hook: Hook| Stmt::Expr(hook.node(Dynamic::UNIT, Position::NONE).into());
        let throw_again = Stmt::Return(None, ASTFlags::BREAK, Position::NONE);
        let (body, branch) = (block([hook(THROW)]), block([hook(KEEP), throw_again]));
        Self::of_statement(Stmt::TryCatch(
            FlowControl { expr: variable.clone(), body, branch }.into(),
            Position::NONE,
        ))
    }
}

impl Rhai<'_> {
    /// The operands are left empty.
    #[inline(never)]
    pub fn run(
        &mut self,
        fragment: &Fragment,
        this: Option<&mut Dynamic>,
        operands: &mut [Dynamic],
    ) -> ScriptResult<Dynamic> {
        OPERANDS.with_borrow_mut(|waiting| {
            waiting.clear();
            waiting.extend(operands.iter_mut().map(Dynamic::take));
        });
        let mut caches = self.caches.borrow_mut().pop().unwrap_or_else(|| {
            // Rhai would empty one that it had made itself at the end of a block.
            let mut caches = Box::new(Caches::new());
            caches.push_fn_resolution_cache();
            caches
        });
        let result = EvalContext::new(self.engine, self.global, &mut caches, &mut Scope::new(), this)
            .eval_expression_tree(&Expression::from(&fragment.0));
        self.caches.borrow_mut().push(caches);
        let value = result?.flatten();
        // What comes from a constant is not one itself.
        Ok(if value.is_read_only() { value.clone() } else { value })
    }

    /// What `catch` makes of an error, and the error again.
    pub fn catch(
        &mut self,
        fragment: &Fragment,
        error: Box<EvalAltResult>,
    ) -> (Dynamic, ScriptResult<Dynamic>) {
        THROWN.set(Some(error));
        let again = self.run(fragment, None, &mut []);
        (CAUGHT.take(), again)
    }
}
