//! `:trace`, which shows code running a line at a time.

use std::rc::Rc;

use super::{Flow, Prompt};
use crate::base::host;
use crate::script::{Console, Diagnostic, Failure, Output, Source, Traced};

impl Prompt {
    /// With no code, the last input.
    pub(in crate::classroom) fn trace(&mut self, code: &str) -> Flow {
        let code = if code.trim().is_empty() { self.inputs.last().map_or("", String::as_str) } else { code };
        let traced = self.session.borrow().trace(&Source::new("the trace", code));
        self.show_trace(traced)
    }

    pub(in crate::classroom) fn show_trace(&mut self, (trace, result): Traced) -> Flow {
        let result = match (trace, result) {
            (_, Err(Failure::Interrupted)) => Err(Failure::Interrupted),
            (Some(trace), result) => match (self.console.show(Output::Trace(Rc::new(trace))), result) {
                (Err(stop), _) => Err(stop.into()),
                (_, Err(Failure::Error(error))) => Err(Failure::Error(error)),
                _ => Ok(()),
            },
            (None, Err(failure)) => Err(failure),
            (None, Ok(_)) => Err(Diagnostic::error(format!(
                "there is nothing to trace, since a function does not run until it is called\n{}",
                host::worded(
                    "Give a call, such as :trace my_function(3)",
                    "Add a call under it, such as my_function(3)."
                )
            ))
            .into()),
        };
        self.finish(result).map_continue(drop)
    }
}
