//! Finds code that would run without complaint and give a wrong answer. Right code gets no warning,
//! so each check errs on the side of silence.

mod hidden;
mod loops;
mod lost_change;
mod slips;
mod unused;

use std::rc::Rc;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Scope, Stmt};

use super::functions::Functions;
use super::help::{self, Effect};
use super::source::Place;
use super::tree::{body_of, last_call, root};
use super::workarounds::{operators, yielding};
use super::{Diagnostic, Source};
use crate::base::syntax::{self, Kind};
use crate::base::text::listed;

struct Linter<'a> {
    ast: &'a AST,
    source: &'a Rc<Source>,
    earlier_functions: &'a Functions,
    found: Vec<Diagnostic>,
}

/// In the order of the code. An error among them means that the code should not be run.
pub fn check(
    ast: &AST,
    source: &Rc<Source>,
    earlier_functions: &Functions,
    scope: &Scope,
) -> Vec<Diagnostic> {
    let mut linter = Linter { ast, source, earlier_functions, found: Vec::new() };
    linter.check_strings();
    linter.check_function_names();
    slips::check(&mut linter);
    hidden::check(&mut linter);
    linter.found.extend(super::division::warning(source));
    unused::check(&mut linter, ast.statements(), false);
    loops::check(&mut linter, ast.statements(), &|name| scope.contains(name));
    for definition in ast.iter_fn_def() {
        let body = body_of(definition);
        unused::check(&mut linter, &body, false);
        loops::check(&mut linter, &body, &|name| definition.params.iter().any(|parameter| parameter == name));
        lost_change::check_function(&mut linter, definition, &body);
    }
    ast.walk(&mut |path| {
        match path.last() {
            Some(ASTNode::Stmt(statement)) => linter.check_statement(statement),
            Some(ASTNode::Expr(Expr::FnCall(call, position))) => linter.check_operator(call, *position),
            Some(ASTNode::Expr(Expr::MethodCall(call, position))) => {
                loops::check_for_each(&mut linter, call, *position)
            }
            _ => {}
        }
        true
    });
    let mut found = linter.found;
    found.sort_by_key(|diagnostic| diagnostic.place.as_ref().map(|place| place.span.start));
    found.dedup_by_key(|diagnostic| diagnostic.place.as_ref().map(|place| place.span.start));
    found
}

/// One slip that is made several times is told once, so that it does not fill the screen.
pub fn without_repeats(found: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let line_of = |diagnostic: &Diagnostic| diagnostic.place.as_ref().map(Place::line_number);
    let mut kinds: Vec<(Diagnostic, Vec<usize>)> = Vec::new();
    for diagnostic in found {
        let is_like = |first: &Diagnostic| first.message == diagnostic.message && !diagnostic.is_error;
        match kinds.iter_mut().find(|(first, _)| is_like(first)) {
            Some((_, lines)) => lines.extend(line_of(&diagnostic)),
            None => kinds.push((diagnostic, Vec::new())),
        }
    }
    let with_others = |(first, mut lines): (Diagnostic, Vec<usize>)| {
        lines.dedup();
        match lines[..] {
            [] => first,
            [line] if Some(line) == line_of(&first) => {
                first.advise("It happens again further along the line.")
            }
            [line] => first.advise(format!("It happens again on line {line}.")),
            _ => first.advise(format!("It happens again on lines {}.", listed(lines, "and"))),
        }
    };
    kinds.into_iter().map(with_others).collect()
}

impl Linter<'_> {
    fn warn(&mut self, position: rhai::Position, text: String) {
        self.found.push(Diagnostic::warning(text).at(Place::at(self.source, position)));
    }

    /// Whether a call reaches a built-in function, and not one of the user's with the same name.
    fn is_built_in(&self, call: &FnCallExpr, effect: Effect) -> bool {
        help::effect(&call.name) == Some(effect)
            && !self.earlier_functions.contains_key(&(call.name.to_string(), call.args.len()))
            && !self
                .ast
                .iter_functions()
                .any(|function| function.name == call.name && function.params.len() == call.args.len())
    }

    fn check_strings(&mut self) {
        for token in syntax::tokens(&self.source.text).filter(|token| token.kind == Kind::Text) {
            // With double quotes inside, the \n may be in those; with other backslashes, this is a path.
            let only_line_ends = token.text.matches('\\').count() == token.text.matches("\\n").count()
                && !token.text.contains(['"', '\n'])
                && !token.text.contains(":\\");
            if let Some(at) = token.text.find("\\n").filter(|_| token.text.starts_with('`') && only_line_ends)
            {
                let text = "between backticks, \\n is a backslash and an n, not a new line\n\
                            Add the line end in double quotes:\n  \
                            `generation ${n}` + \"\\n\"";
                self.found.push(
                    Diagnostic::warning(text)
                        .at(Place::new(self.source, token.start + at..token.start + at + 2)),
                );
            }
            if token.text.starts_with('"')
                && token.text.split_once("${").is_some_and(|(_, rest)| {
                    rest.starts_with(syntax::is_name_character) && rest.contains('}')
                })
            {
                let fixed = token.text.trim_matches('"');
                let text = format!(
                    "${{...}} is only filled in between backticks, so this text will show it as it is\n\
                     Change the quotes to backticks{}:\n  \
                     `{}`",
                    if fixed.contains("\\n") { ", and keep each \\n in double quotes" } else { "" },
                    fixed.replace("\\n", "` + \"\\n\" + `")
                )
                .replace(" + ``", "");
                self.found.push(Diagnostic::warning(text).at(Place::new(self.source, token.span())));
            }
        }
    }

    /// `g.step(30)` calls a user's `fn step(x)` with 30, and `load("x")` calls their `fn load(x)`.
    fn check_function_names(&mut self) {
        for function in self.ast.iter_functions() {
            let (name, count) = (function.name, function.params.len());
            if yielding::gives_way(name, count) {
                continue;
            }
            let Some(taken) = help::entry(name).and_then(|entry| entry.form_with(count)) else { continue };
            let words: Vec<_> = syntax::significant(&self.source.text).collect();
            let span = words
                .windows(2)
                .find(|pair| pair[0].text == "fn" && pair[1].text == name)
                .map(|pair| pair[1].span());
            let text = format!(
                "your function `{name}` takes over the built-in {taken}, which will now run yours\n\
                 Give yours another name, such as `my_{name}`."
            );
            self.found.push(Diagnostic::warning(text).at(span.map(|span| Place::new(self.source, span))));
        }
    }

    fn check_statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Assignment(assignment) => {
                self.check_assigned(root(&assignment.1.lhs).unwrap_or("g"), &assignment.1.rhs, false)
            }
            Stmt::Var(variable, ..) => self.check_assigned(&variable.0.name, &variable.1, true),
            Stmt::FnCall(call, position) => self.check_operator(call, *position),
            Stmt::For(details, position) => {
                lost_change::check_loop(self, &details.0.name, &details.2);
                loops::check_goes_round(self, details.2.body.statements(), *position);
            }
            Stmt::Switch(switch, position) if matches!(switch.0, Expr::Index(..)) => {
                let after = Place::at(self.source, *position)
                    .map(|place| syntax::masked(place.after()))
                    .unwrap_or_default();
                let cases = after.split_once('{').map_or("", |(_, cases)| cases.trim_start());
                if after.split('{').next().is_some_and(|subject| subject.contains("]["))
                    && (cases.starts_with("true") || cases.starts_with("false"))
                {
                    self.warn(
                        *position,
                        "a cell is 0 or 1, so it matches neither `true` nor `false` in a switch\n\
                         Write the cases as 1 => ... and 0 => ..."
                            .into(),
                    );
                }
            }
            _ => {}
        }
    }

    /// `g = g.step()` would replace the grid with nothing.
    fn check_assigned(&mut self, variable: &str, value: &Expr, is_new: bool) {
        let Some((call, position, _)) =
            last_call(value).filter(|(call, ..)| self.is_built_in(call, Effect::Changes))
        else {
            return;
        };
        let (name, changed) = (&call.name, root(value).unwrap_or("g"));
        let advice = match name.as_str() {
            "step" => format!(
                "To move `{changed}` on, write just {changed}.step(); for a new grid, use after:\n  \
                 {}{variable} = {changed}.after(1);",
                if is_new { "let " } else { "" }
            ),
            _ => format!("Call it by itself, with no `=`:\n  {changed}.{name}(...);"),
        };
        let text = format!(
            "`{name}` changes `{changed}` and gives nothing back, so `{variable}` would be left with \
             nothing\n\
             {advice}"
        );
        let diagnostic = Diagnostic {
            is_error: variable == changed && root(value).is_some(),
            ..Diagnostic::warning(text)
        };
        self.found.push(diagnostic.at(Place::at(self.source, position)));
    }

    fn check_operator(&mut self, call: &FnCallExpr, position: rhai::Position) {
        let text = match (operators::written(&call.name).unwrap_or(&call.name), &call.args[..]) {
            ("/", [Expr::IntegerConstant(top @ 1.., _), Expr::IntegerConstant(bottom, _)])
                if top < bottom =>
            {
                format!(
                    "dividing whole numbers drops the remainder, so {top} / {bottom} is 0\n\
                     For a fraction, write:\n  \
                     {top}.0 / {bottom}"
                )
            }
            ("==" | "!=", sides)
                if !sides.iter().any(|side| matches!(side, Expr::Unit(_)))
                    && sides
                        .iter()
                        .filter_map(last_call)
                        .any(|(call, ..)| call.name == "step" && self.is_built_in(call, Effect::Changes)) =>
            {
                "`step` gives nothing back, so this compares with nothing\n\
                 For the next generation, write after(1) instead."
                    .into()
            }
            _ => return,
        };
        self.warn(position, text);
    }
}
