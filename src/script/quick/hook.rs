//! Nodes in Rhai's syntax tree that call our code. They are custom syntax whose keywords cannot be typed.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{CustomExpr, Dynamic, Engine, EvalContext, Expr, Position, ScriptFuncDef, Token};

use crate::script::errors::ScriptResult;

/// One kind of node.
#[derive(Clone, Copy)]
pub struct Hook(pub &'static str);

thread_local! {
    /// What the function that is being parsed is to hold.
    static WAITING: Cell<Option<(Hook, Dynamic)>> = const { Cell::new(None) };
}

impl Hook {
    /// `run` is given the state of the node.
    pub fn register(
        self,
        engine: &mut Engine,
        run: impl Fn(&mut EvalContext, &Dynamic) -> ScriptResult<Dynamic> + 'static,
    ) {
        engine.register_custom_syntax_with_state_raw(
            self.0,
            |_, _, state| {
                *state = WAITING.take().map(|(_, state)| state).unwrap_or_default();
                Ok(None)
            },
            false,
            move |context, _, state| run(context, state),
        );
    }

    pub fn node(self, state: Dynamic, position: Position) -> Expr {
        let tokens = std::iter::once(self.0.into()).collect();
        let (inputs, scope_may_be_changed, self_terminated) = (Default::default(), false, false);
        Expr::Custom(
            CustomExpr { inputs, tokens, state, scope_may_be_changed, self_terminated }.into(),
            position,
        )
    }

    /// `like`, with one node for a body. Only Rhai's parser can make a function's body.
    pub fn as_body(self, state: Dynamic, like: &ScriptFuncDef, engine: &Engine) -> Rc<ScriptFuncDef> {
        WAITING.set(Some((self, state)));
        let parsed = engine.compile("fn f() { hook }").expect("it is a function");
        let body = parsed.iter_fn_def().next().expect("it is a function").body.clone();
        Rc::new(ScriptFuncDef { body, ..like.clone() })
    }
}

pub fn swapped(token: Token) -> Token {
    let Token::Identifier(name) = &token else { return token };
    let waiting = WAITING.take();
    let keyword = waiting.as_ref().filter(|_| name.as_str() == "hook").map(|(hook, _)| hook.0);
    WAITING.set(waiting);
    keyword.map_or(token, |keyword| Token::Identifier(Box::new(keyword.into())))
}
