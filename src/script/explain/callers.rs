//! An error that shows inside a function, but comes from what it was called with.

use std::rc::Rc;

use rhai::EvalAltResult;

use super::Surroundings;
use crate::script::functions::Function;
use crate::script::values::ValueKind;
use crate::script::workarounds::messages::Complaint;
use crate::script::{Diagnostic, help};

/// With advice about the call, if that is the likelier place of the slip.
pub fn blamed(
    mut diagnostic: Diagnostic,
    error: &EvalAltResult,
    running: Option<(&str, &Function)>,
    surroundings: &Surroundings,
) -> Diagnostic {
    if let Some(name) = quoted_parameter(&diagnostic, surroundings) {
        diagnostic.advice = vec![format!(
            "\"{name}\" in quotes is that very word. For the value in the variable, write {name} with no quotes."
        )];
    } else if let Some((name, function)) = running
        && let Some(parameter) = parameter_at_fault(&diagnostic, function)
    {
        let given = match Complaint::of(error) {
            Some(Complaint::WrongKind { wanted: ValueKind::Truth, given: ValueKind::Whole }) => {
                "It needs true or false there, so compare a cell first: cells[r][c] == 1"
            }
            Some(Complaint::NoSuchProperty { owner: ValueKind::Nothing, .. }) => {
                "step gives nothing back, and after gives a new grid."
            }
            Some(Complaint::NoSuchCall { name, arguments })
                if arguments.first() == Some(&ValueKind::Text)
                    && help::entry(name).is_some_and(help::Entry::is_for_grids) =>
            {
                "load(name) gives the grid for a name."
            }
            _ => return diagnostic,
        };
        diagnostic.advice = vec![format!(
            "`{parameter}` is what `{name}` was given, so look at where it was called. {given}"
        )];
    }
    diagnostic
}

/// The parameter that the error is at, in a function that was written apart from its call.
fn parameter_at_fault<'a>(error: &Diagnostic, function: &'a Function) -> Option<&'a String> {
    let (place, (_, outermost)) = (error.place.as_ref()?, error.calls.last()?);
    let name = place.receiver().unwrap_or(place.text());
    let is_apart = !Rc::ptr_eq(&outermost.source, &function.source);
    let is_reassigned = place.before().contains(&format!("{name} = "));
    function.parameters.iter().find(|parameter| *parameter == name).filter(|_| is_apart && !is_reassigned)
}

/// In `fn sample(edge) { trial("edge") }`, if the error is about that word.
fn quoted_parameter<'a>(error: &Diagnostic, surroundings: &Surroundings<'a>) -> Option<&'a str> {
    let places = || error.place.iter().chain(error.calls.iter().map(|(_, place)| place));
    surroundings.functions.values().find_map(|function| {
        function.parameters.iter().map(String::as_str).find(|name| {
            let quoted = format!("\"{name}\"");
            error.message.contains(&format!("called {quoted}"))
                && places().any(|place| {
                    Rc::ptr_eq(&place.source, &function.source)
                        && place.line_in_parts().concat().contains(&quoted)
                })
        })
    })
}
