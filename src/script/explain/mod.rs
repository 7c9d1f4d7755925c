//! Rhai's errors are written for experts. This turns them into messages that teach.

mod callers;
mod calls;
mod habits;
mod names;
mod operators;
mod runtime;
mod syntax;
mod wording;

use super::workarounds::messages::Complaint;
use std::any::Any;
use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{Engine, EvalAltResult, Position, Scope};

pub use calls::member_names;
pub use syntax::syntax_error;

use super::functions::{Function, Functions};
use super::imports::Imports;
use super::runtime::Halt;
use super::source::Place;
use super::tree::is_closure;
use super::{Diagnostic, Source};
use crate::base::limits::DEEPEST_CALLS;
use crate::base::limits::Stop;
use crate::base::text::grouped;

/// More calls than this are not shown; the outermost one always is.
const CALLS_SHOWN: usize = 5;

/// What the session knows that helps to explain an error.
pub struct Surroundings<'a> {
    pub engine: &'a Engine,
    pub scope: &'a Scope<'static>,
    pub functions: &'a Functions,
    pub imports: &'a Imports,
    pub modules: &'a [(rhai::ImmutableString, Rc<rhai::Module>)],
    /// The functions that a lesson has asked for, whose parameters are not the learner's to choose.
    pub asked_for: &'a BTreeSet<String>,
}

/// Where an error happened.
struct Site<'a> {
    place: Option<Place>,
    /// The user's function that was running.
    function: Option<(&'a str, &'a Function)>,
}

pub fn runtime_error(
    error: &EvalAltResult,
    halt: Option<Halt>,
    source: Option<&Rc<Source>>,
    surroundings: &Surroundings,
) -> Diagnostic {
    let (mut error, mut source, mut function) = (error, source.cloned(), None);
    let place_in = |source: &Option<Rc<Source>>, position: Position| Place::at(source.as_ref()?, position);
    let mut calls = Vec::new();
    loop {
        // A position is relative to the code that the running function was written in.
        let (label, inner, inner_source) = match error {
            EvalAltResult::ErrorInModule(path, inner, _) => {
                ("imported here".to_owned(), inner, surroundings.imports.source(path))
            }
            EvalAltResult::ErrorInFunctionCall(name, origin, inner, _) => {
                let imported = surroundings.imports.source(origin);
                let running = surroundings
                    .function_called(name, place_in(&source, error.position()))
                    .filter(|_| imported.is_none());
                // Native functions such as `map` are in the chain too, and change nothing.
                let inner_source = imported.or(running.map(|(_, function)| Rc::clone(&function.source)));
                function = running.or(function);
                let label = if is_closure(name) {
                    "in a closure called here".into()
                } else {
                    format!("`{name}` was called here")
                };
                (label, inner, inner_source.or(source.clone().filter(|_| name != "eval")))
            }
            _ => break,
        };
        calls.extend(place_in(&source, error.position()).map(|place| (label, place)));
        (error, source) = (inner, inner_source);
    }
    calls.reverse();
    let mut place = place_in(&source, error.position());
    if place.is_none() && !calls.is_empty() {
        place = Some(calls.remove(0).1);
    }
    if let (None, Some(Complaint::DataRace { function }), Some(source)) =
        (&place, Complaint::of(error), &source)
    {
        // Rhai gives no position for this one, only the function.
        let call = format!(".{function}(|");
        place = crate::base::syntax::masked(&source.text)
            .find(&call)
            .filter(|_| source.text.matches(&call).count() == 1)
            .map(|at| Place::new(source, at + 1..at + call.len() - 2));
    }
    calls.dedup_by(|(_, outer), (_, inner)| {
        outer.span == inner.span && Rc::ptr_eq(&outer.source, &inner.source)
    });
    if calls.len() > CALLS_SHOWN {
        calls.drain(CALLS_SHOWN - 1..calls.len() - 1);
    }
    let diagnostic = match (halt, error, &source) {
        (Some(why), ..) => self::halt(why).at(place),
        (_, EvalAltResult::ErrorParsing(kind, position), Some(source)) => {
            syntax_error(&rhai::ParseError(Box::new(kind.clone()), *position), source)
        }
        (_, EvalAltResult::ErrorVariableNotFound(..), Some(source))
            if let Some(error) = wording::drawing(source) =>
        {
            error
        }
        _ => runtime::explain(error, &Site { place, function }, surroundings),
    };
    callers::blamed(Diagnostic { calls, ..diagnostic }, error, function, surroundings)
}

impl<'a> Surroundings<'a> {
    /// Of several functions with one name, the one that takes as many arguments as the call has.
    fn function_called(&self, name: &str, call: Option<Place>) -> Option<(&'a str, &'a Function)> {
        let count = call.and_then(|call| call.argument_count());
        self.overloads(name).max_by_key(|(_, function)| Some(function.parameters.len()) == count)
    }

    fn has_imported(&self, function: &str) -> bool {
        self.modules
            .iter()
            .any(|(_, module)| (0..16).any(|count| module.get_script_fn(function, count).is_some()))
    }

    fn overloads(&self, name: &str) -> impl Iterator<Item = (&'a str, &'a Function)> + use<'a> {
        let range = (name.to_owned(), 0)..=(name.to_owned(), usize::MAX);
        self.functions.range(range).map(|((name, _), function)| (name.as_str(), function))
    }
}

pub fn halt(halt: Halt) -> Diagnostic {
    match halt {
        Halt::OutOfMemory => Diagnostic::error(Stop::OutOfMemory)
            .advise("Is there a loop that keeps adding to an array or a string?"),
        Halt::TooLargeForText => Diagnostic::error(format!(
            "too many cells to write out as text: the limit is {}\n\
             print(g) zooms out to fit, and cropped(top, left, height, width) takes a part.",
            grouped(crate::base::limits::LIST_ITEMS)
        )),
        Halt::Interrupted => Diagnostic::error(Stop::Interrupted),
        Halt::TooLong => Diagnostic::error(Stop::TooLong),
        Halt::TooDeep | Halt::Exit(_) => Diagnostic::error(format!(
            "functions have called each other too deeply: the limit is {} calls\n\
             A function that calls itself needs a case in which it stops, such as `if n == 0 {{ return 1; \
             }}`.",
            grouped(DEEPEST_CALLS as u64)
        )),
    }
}

pub fn panic(payload: &(dyn Any + Send)) -> Diagnostic {
    let cause = payload
        .downcast_ref::<&str>()
        .copied()
        .or(payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no reason given");

    Diagnostic::error(format!(
        "this could not be carried out ({})\n\
         A value may be far too large, or contain itself. If not, this is a fault in life.",
        crate::base::text::one_line(cause)
    ))
}
