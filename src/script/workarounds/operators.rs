//! Rhai compares its own types before it looks for overloads. Turning that off would slow every
//! operator, so the comparisons alone are swapped for custom operators as the code is read.

use rhai::{Engine, Token};

const COMPARISONS: [Token; 6] = [
    Token::EqualsTo,
    Token::NotEqualsTo,
    Token::LessThan,
    Token::GreaterThan,
    Token::LessThanEqualsTo,
    Token::GreaterThanEqualsTo,
];

/// The custom operator's name. It ends in a space, so that it cannot be typed.
pub fn stand_in(token: &Token) -> String {
    format!("{} ", token.literal_syntax())
}

/// The comparison that a custom operator stands in for.
pub fn written(name: &str) -> Option<&str> {
    name.strip_suffix(' ')
}

pub fn register(engine: &mut Engine) {
    for token in &COMPARISONS {
        let precedence = token.precedence().expect("a comparison is an operator").get();
        engine.register_custom_operator(stand_in(token), precedence).expect("the name is no keyword");
    }
}

pub fn swapped(token: Token) -> Token {
    if COMPARISONS.contains(&token) { Token::Custom(Box::new(stand_in(&token).into())) } else { token }
}
