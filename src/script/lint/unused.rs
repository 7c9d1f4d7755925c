//! A value that is worked out and dropped, as in `count + 1;` or `g.after(5);`.

use rhai::{Expr, FnCallExpr, Position, Stmt};

use super::Linter;
use crate::script::help::Effect;
use crate::script::tree::{last_call, root};
use crate::script::workarounds::operators;

/// A block's last statement is its value, so that is dropped only if `is_dropped`.
pub fn check(linter: &mut Linter, statements: &[Stmt], is_dropped: bool) {
    for (index, statement) in statements.iter().enumerate() {
        let is_dropped = is_dropped || index + 1 < statements.len();
        if let [.., Stmt::Return(..)] = statements[..index]
            && !matches!(statement, Stmt::Noop(_))
        {
            let text = "this is never reached, since the `return` before it always leaves\n\
                        If that belongs to an `if`, close the `if` with } straight after it.";
            return linter.warn(statement.position(), text.into());
        }
        match statement {
            Stmt::For(details, _) => check(linter, details.2.body.statements(), true),
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => check(linter, flow.body.statements(), true),
            // The last thing tried may be there only to see whether it fails.
            Stmt::TryCatch(flow, _) => {
                check(linter, flow.body.statements(), false);
                check(linter, flow.branch.statements(), is_dropped);
            }
            Stmt::If(flow, _) => {
                if is_dropped {
                    check_branch(linter, flow.body.statements());
                }
                check(linter, flow.body.statements(), is_dropped);
                check(linter, flow.branch.statements(), is_dropped);
            }
            Stmt::Block(block) => check(linter, block.statements(), is_dropped),
            Stmt::FnCall(call, position) if is_dropped => check_call(linter, call, *position),
            Stmt::Expr(expression) if is_dropped => match &**expression {
                Expr::FnCall(call, position) => check_call(linter, call, *position),
                question @ (Expr::And(..) | Expr::Or(..)) if only_compares(question) => {
                    let text = "this question is asked, but its answer is not used\n\
                                If it is one question with the next line, put || (or) or && (and) in place of the ;";
                    linter.warn(question.position(), text.into());
                }
                chain => check_chain(linter, chain),
            },
            _ => {}
        }
    }
}

/// Unlike `is_ready && start()`, which is there for what it does.
fn only_compares(question: &Expr) -> bool {
    match question {
        Expr::And(parts, _) | Expr::Or(parts, _) => parts.last().is_some_and(only_compares),
        Expr::FnCall(call, _) => operators::written(&call.name).is_some(),
        other => matches!(other, Expr::Variable(..)),
    }
}

/// `if n == 3 { true }` with more code after it.
fn check_branch(linter: &mut Linter, statements: &[Stmt]) {
    if let Some(Stmt::Expr(value)) = statements.last()
        && (value.is_constant() && !matches!(**value, Expr::Unit(_)) || matches!(**value, Expr::Variable(..)))
    {
        let text = "this value is not used, because the code goes on after the `if`\n\
                    To end a function with it, put `return` before it. Or put the code that follows in an `else`.";
        linter.warn(value.position(), text.into());
    }
}

fn check_chain(linter: &mut Linter, chain: &Expr) {
    if let Some((call, position, _)) =
        last_call(chain).filter(|(call, ..)| ["classify", "census"].contains(&call.name.as_str()))
        && (linter.is_built_in(call, Effect::Reads) || linter.is_built_in(call, Effect::Makes))
    {
        let text = format!(
            "what `{0}` finds is not used, so nothing is shown\nTo see it, put print( before it and ) after it.",
            call.name
        );
        return linter.warn(position, text);
    }
    let Some((call, position, _)) = last_call(chain) else { return };
    let Some(variable) = root(chain) else {
        if linter.is_built_in(call, Effect::Makes) {
            warn_of_lost_pattern(linter, call, position);
        }
        return;
    };
    let name = call.name.as_str();
    let made = match name {
        "after_move" if linter.is_built_in(call, Effect::Makes) => "duel",
        _ if linter.is_built_in(call, Effect::Makes) => "grid",
        "filter" | "order" | "extract" if linter.is_built_in(call, Effect::Reads) => "array",
        "to_upper" | "to_lower" | "sub_string" if linter.is_built_in(call, Effect::Reads) => "text",
        _ => return,
    };
    linter.warn(
        position,
        format!(
            "`{name}` makes a new {made} and leaves `{variable}` as it was, but the new {made} is not used\n\
             To keep it, write:\n  \
             {variable} = {variable}.{name}(...);"
        ),
    );
}

fn warn_of_lost_pattern(linter: &mut Linter, call: &FnCallExpr, position: Position) {
    let text = format!(
        "what `{}` makes is neither kept nor shown\nTo keep it, start with `let g =`. To see it, put print( before it and ) after it.",
        call.name
    );
    linter.warn(position, text);
}

fn check_call(linter: &mut Linter, call: &FnCallExpr, position: Position) {
    let is_built_in = linter.is_built_in(call, Effect::Reads);
    match call.name.as_str() {
        "load" | "parse" | "soup" if is_built_in => return warn_of_lost_pattern(linter, call, position),
        name @ ("max" | "min") if is_built_in => {
            let text = format!(
                "`{name}` gives a result and changes nothing, but the result is not used\nTo keep it, write:\n  best = {name}(best, ...);"
            );
            return linter.warn(position, text);
        }
        _ => {}
    }
    let [left, right] = &call.args[..] else { return };
    let variable = if matches!(left, Expr::Variable(..)) { root(left) } else { None };
    let text = match (operators::written(&call.name).unwrap_or(&call.name), variable) {
        (sign @ ("+" | "-" | "*" | "/" | "%"), Some(name)) => format!(
            "this works out a value and leaves `{name}` as it was, but the value is not used\n\
             To change `{name}`, put = after the {sign}:\n  \
             {name} {sign}= ...;"
        ),
        (sign @ ("+" | "-" | "*" | "/" | "%"), None)
            if left.is_constant()
                && let Expr::Variable(name, ..) = right =>
        {
            format!(
                "this works out a value and leaves `{0}` as it was, but the value is not used\n\
             To change `{0}`, write:\n  {0} = ... {sign} {0};",
                name.1
            )
        }
        (sign @ ("+" | "-" | "*" | "/" | "%"), None) => format!(
            "this works out a value, but the value is not used\n\
             To change what is on the left, write {sign}= instead of {sign}. To keep the value, start with `let name =`."
        ),
        ("==", _) => {
            "`==` compares, and the answer is not used\nTo give it a value, write one equals sign: =".into()
        }
        _ => return,
    };
    linter.warn(position, text);
}
