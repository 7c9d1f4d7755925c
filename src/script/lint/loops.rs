//! Loops that run and do not do what they seem to: they hide the variable that they should change,
//! count down, or get an index where an item was expected.

use rhai::{ASTNode, Expr, FnCallExpr, FnPtr, Position, Stmt};

use super::Linter;
use crate::script::Place;
use crate::script::tree::{self, last_call};

/// `is_outer` says whether a variable exists already where the statements start.
pub fn check(linter: &mut Linter, statements: &[Stmt], is_outer: &dyn Fn(&str) -> bool) {
    Blocks { linter, is_outer, variables: Vec::new() }.check(statements, 0, false);
}

struct Variable<'a> {
    name: &'a str,
    depth: usize,
    /// What its `let` gave it. A loop's own variable has none.
    start: Option<&'a Expr>,
    is_changed: bool,
}

struct Blocks<'a, 'b, 'c> {
    linter: &'a mut Linter<'b>,
    is_outer: &'a dyn Fn(&str) -> bool,
    variables: Vec<Variable<'c>>,
}

impl<'c> Blocks<'_, '_, 'c> {
    fn check(&mut self, statements: &'c [Stmt], depth: usize, is_in_loop: bool) {
        for (index, statement) in statements.iter().enumerate() {
            match statement {
                Stmt::Var(variable, ..) => {
                    let (name, value) = (variable.0.name.as_str(), &variable.1);
                    if depth > 0 && self.hides(name, depth) {
                        let is_counting = is_in_loop && self.counts(name, value);
                        if is_counting || !mentions(&statements[index + 1..], name) {
                            self.warn_of_hiding(name, variable.0.pos);
                        }
                    }
                    self.variables.push(Variable { name, depth, start: Some(value), is_changed: false });
                }
                Stmt::For(details, _) => {
                    self.check_range(&details.0.name, &details.2.expr);
                    self.variables.push(Variable {
                        name: &details.0.name,
                        depth: depth + 1,
                        start: None,
                        is_changed: false,
                    });
                    self.check(details.2.body.statements(), depth + 1, true);
                }
                Stmt::Assignment(assignment) => {
                    let name = tree::root(&assignment.1.lhs);
                    self.variables
                        .iter_mut()
                        .filter(|known| Some(known.name) == name)
                        .for_each(|known| known.is_changed = true);
                }
                Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                    self.check(flow.body.statements(), depth + 1, true)
                }
                Stmt::If(flow, _) => {
                    self.check(flow.body.statements(), depth + 1, is_in_loop);
                    self.check(flow.branch.statements(), depth + 1, is_in_loop);
                }
                _ => {}
            }
        }
        self.variables.truncate(self.variables.partition_point(|variable| variable.depth < depth));
    }

    fn find(&self, name: &str) -> Option<&Variable<'c>> {
        self.variables.iter().rfind(|variable| variable.name == name)
    }

    fn hides(&self, name: &str, depth: usize) -> bool {
        self.find(name)
            .map_or_else(|| (self.is_outer)(name), |outer| outer.depth < depth && outer.start.is_some())
    }

    /// Whether `value` moves `name` on by a fixed amount, or adds anything to a `name` that starts at 0.
    fn counts(&self, name: &str, value: &Expr) -> bool {
        if let Some((call, _, true)) = last_call(value) {
            return call.name == "after"
                && tree::root(value) == Some(name)
                && call.args.iter().all(Expr::is_constant);
        }
        let Expr::FnCall(call, _) = value else { return false };
        let starts_at_zero =
            matches!(self.find(name).and_then(|outer| outer.start), Some(Expr::IntegerConstant(0, _)));
        ["+", "-"].contains(&call.name.as_str())
            && matches!(&call.args[..], [Expr::Variable(variable, ..), amount]
                if variable.1 == name && (starts_at_zero || matches!(amount, Expr::IntegerConstant(..))))
    }

    fn warn_of_hiding(&mut self, name: &str, position: Position) {
        let text = format!(
            "`let` makes a second `{name}`, which is gone at the closing }}, so the first never changes\n\
             To change the first, leave out `let`:\n  \
             {name} = ...;"
        );
        self.linter.warn(position, text);
    }

    /// The least that a value is likely to be, if anything is known of it.
    fn least(&self, value: &Expr) -> Option<i64> {
        match value {
            Expr::IntegerConstant(number, _) => Some(*number),
            Expr::Variable(variable, ..) => {
                match self.find(&variable.1).filter(|known| !known.is_changed)?.start? {
                    Expr::Variable(..) => None,
                    start => self.least(start),
                }
            }
            Expr::FnCall(call, _) => (call.name == "-"
                && matches!(call.args.get(1), Some(Expr::IntegerConstant(1, _))))
            .then_some(1),
            chain => last_call(chain).filter(|(call, ..)| call.name == "len").map(|_| 1),
        }
    }

    fn check_range(&mut self, counter: &str, range: &Expr) {
        let Expr::FnCall(call, position) = range else { return };
        let ([start, Expr::IntegerConstant(end, _), step @ ..], ".." | "..=" | "range") =
            (&call.args[..], call.name.as_str())
        else {
            return;
        };
        let text = match (start, step) {
            (Expr::IntegerConstant(first, _), [Expr::IntegerConstant(..=-1, _)]) if first < end => format!(
                "a negative step counts down, so this loop never runs\n\
                 Put the larger number first:\n  \
                 for {counter} in range({end}, {first}, -1) {{ ... }}"
            ),
            (_, [] | [Expr::IntegerConstant(1.., _)])
                if self.least(start).is_some_and(|first| first > *end) =>
            {
                let before = Place::at(self.linter.source, *position).filter(|_| call.name != "range");
                let first = match (start, &before) {
                    (Expr::IntegerConstant(first, _), _) => first.to_string(),
                    (_, Some(place)) => {
                        place.before().rsplit(" in ").next().unwrap_or_default().trim().to_owned()
                    }
                    _ => tree::root(start).unwrap_or("first").to_owned(),
                };
                // From the last index, the first is wanted too.
                let is_inclusive = call.name == "..=" || *end == 0 && matches!(start, Expr::FnCall(..));
                format!(
                    "a range only counts up, so this loop never runs\n\
                     To count down, give a step of -1. It stops just before the end:\n  \
                     for {counter} in range({first}, {}, -1) {{ ... }}",
                    end.saturating_sub(i64::from(is_inclusive))
                )
            }
            _ => return,
        };
        self.linter.warn(*position, text);
    }
}

fn mentions(statements: &[Stmt], name: &str) -> bool {
    let mut is_found = false;
    tree::walk(statements, |path| {
        is_found |=
            matches!(path.last(), Some(ASTNode::Expr(Expr::Variable(variable, ..))) if variable.1 == name);
    });
    is_found
}

/// `for_each` gives its closure the item as `this`, and the index as its parameter.
pub fn check_for_each(linter: &mut Linter, call: &FnCallExpr, position: Position) {
    let (mut closure, mut captured) = (None, 0);
    let ([argument], "for_each") = (&call.args[..], call.name.as_str()) else { return };
    argument.walk(&mut Vec::new(), &mut |path| {
        match path.last() {
            Some(ASTNode::Expr(Expr::DynamicConstant(value, _))) => {
                closure = value.read_lock::<FnPtr>().map(|function| function.fn_name().to_owned())
            }
            Some(ASTNode::Stmt(Stmt::Share(variables))) => captured = variables.len(),
            _ => {}
        }
        true
    });
    let Some(definition) =
        linter.ast.iter_fn_def().find(|definition| Some(definition.name.as_str()) == closure.as_deref())
    else {
        return;
    };
    let mut uses_this = false;
    tree::walk(&tree::body_of(definition), |path| {
        uses_this |= matches!(path.last(), Some(ASTNode::Expr(Expr::ThisPtr(_))))
    });
    if let Some(parameter) =
        definition.params.get(captured).filter(|name| !uses_this && !["i", "index"].contains(&name.as_str()))
    {
        let text = format!(
            "`for_each` gives `{parameter}` the index of each item, not the item\n\
             For the items, use a loop:\n  \
             for {parameter} in items {{ ... }}"
        );
        linter.warn(position, text);
    }
}

/// Whether every way through these statements ends in `return`.
fn always_returns(statements: &[Stmt]) -> bool {
    match statements.last() {
        Some(Stmt::Return(_, flags, _)) => !flags.contains(rhai::ASTFlags::BREAK),
        Some(Stmt::If(flow, _)) => {
            always_returns(flow.body.statements()) && always_returns(flow.branch.statements())
        }
        _ => false,
    }
}

/// A lone `return` is let be, since it is a way to get the first item.
pub fn check_goes_round(linter: &mut Linter, body: &[Stmt], position: rhai::Position) {
    let mut can_continue = false;
    crate::script::tree::walk(body, |path| {
        can_continue |= matches!(path, [.., rhai::ASTNode::Stmt(Stmt::BreakLoop(..))])
    });
    if always_returns(body) && !can_continue && !matches!(body, [Stmt::Return(..)]) {
        let text = "this loop never gets to its second turn, since the first always ends in `return`\n\
                    A result that is known only once everything has been looked at goes after the loop.";
        linter.warn(position, text.into());
    }
}
