//! `<`, `>`, `<=` and `>=` without quiet surprises. In plain Rhai they are false between values of
//! different types, so `g.cells > 0` would always be.

use rhai::{Dynamic, Engine, EvalAltResult, NativeCallContext, Position, Token};

use super::operators;
use crate::script::errors::ScriptResult;

pub fn register(engine: &mut Engine) {
    register_one(engine, &Token::LessThan, |left, right| left < right);
    register_one(engine, &Token::GreaterThan, |left, right| left > right);
    register_one(engine, &Token::LessThanEqualsTo, |left, right| left <= right);
    register_one(engine, &Token::GreaterThanEqualsTo, |left, right| left >= right);
}

fn register_one(engine: &mut Engine, token: &Token, holds: impl Fn(i64, i64) -> bool + 'static) {
    let (name, symbol) = (operators::stand_in(token), token.literal_syntax());
    engine.register_fn(&name, holds);
    engine.register_fn(&name, move |context: NativeCallContext, left: Dynamic, right: Dynamic| {
        compare(&context, symbol, left, right)
    });
}

fn compare(context: &NativeCallContext, symbol: &str, left: Dynamic, right: Dynamic) -> ScriptResult<bool> {
    let both = |is_kind: fn(&Dynamic) -> bool| is_kind(&left) && is_kind(&right);
    // A field that does not apply is (), and a search for `c.lifespan > 1000` should pass it by.
    if left.is_unit() || right.is_unit() {
        return Ok(false);
    }
    if left.type_id() == right.type_id()
        || both(|value| value.is_int() || value.is_float())
        || both(|value| value.is_string() || value.is_char())
    {
        return context.call_native_fn(symbol, (left, right));
    }
    let [left, right] = [&left, &right].map(|value| context.engine().map_type_name(value.type_name()));
    Err(EvalAltResult::ErrorFunctionNotFound(format!("{symbol} ({left}, {right})"), Position::NONE).into())
}
