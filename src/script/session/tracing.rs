//! Runs code in a copy of the session, where Rhai's debugger sees every line.

use std::rc::Rc;
use std::time::Duration;

use rhai::{AST, Dynamic, Module};

use super::Session;
use crate::base::text::grouped;
use crate::script::trace::recorder::{Effort, MOST_STEPS, Recorder};
use crate::script::{Console, Failure, Source};
use crate::show::trace::Trace;

const LONGEST_RUN: Duration = Duration::from_secs(5);

/// There is no trace if no line ran.
pub type Traced = (Option<Trace>, Result<Dynamic, Failure>);

impl Session {
    /// Another session with the same variables and functions.
    pub fn duplicate(&self, console: Rc<dyn Console>) -> Self {
        let mut twin = Self { speeds_up: false, time_allowed: Some(LONGEST_RUN), ..Self::new(console) };
        twin.copy_from(self, self.scope.iter_raw().map(|(name, ..)| name));
        let mut plain = Module::new();
        self.functions.values().for_each(|function| _ = plain.set_script_fn(Rc::clone(&function.definition)));
        (twin.library, twin.functions) = (AST::new_from_module(plain), self.functions.clone());
        (twin.globals.imports, twin.globals.fence) =
            (self.globals.imports.clone(), self.globals.fence.clone());
        twin.runtime.captured_names.replace(self.runtime.captured_names.borrow().clone());
        twin
    }

    fn twin(&self, recorder: &Rc<Recorder>) -> Self {
        let mut twin = self.duplicate(recorder.clone());
        recorder.attach(&mut twin.engine);
        twin
    }

    pub fn trace(&self, source: &Rc<Source>) -> Traced {
        let mut with_its_functions = self.twin(&Recorder::counting());
        with_its_functions.define_functions_of(source);
        let recorder = Recorder::tracing(with_its_functions.functions, Some(Rc::clone(source)));
        let mut twin = self.twin(&recorder);
        let result = twin.run(source);
        self.ended(&recorder, &twin, result)
    }

    pub fn trace_call(&self, name: &str, arguments: Vec<Dynamic>) -> Traced {
        let recorder = Recorder::tracing(self.functions.clone(), None);
        let mut twin = self.twin(&recorder);
        let result = twin.call(name, arguments, LONGEST_RUN);
        self.ended(&recorder, &twin, result)
    }

    pub fn effort_of(&self, name: &str, arguments: Vec<Dynamic>) -> Result<Effort, Failure> {
        let recorder = Recorder::counting();
        self.twin(&recorder).call(name, arguments, LONGEST_RUN).map(|_| recorder.effort())
    }

    fn ended(&self, recorder: &Recorder, twin: &Self, result: Result<Dynamic, Failure>) -> Traced {
        let was_cut_short = recorder.was_cut_short();
        let ending = match &result {
            _ if was_cut_short => {
                format!("stopped after {} steps: is there a loop that never ends?", grouped(MOST_STEPS))
            }
            Ok(value) if value.is_unit() => "that is the end".into(),
            Ok(value) => format!("the result is {}", self.brief(value)),
            Err(Failure::Error(error)) => format!("error: {}", error.message),
            Err(_) => "it was stopped".into(),
        };
        let trace = recorder.finish(ending, result.is_ok().then_some(&twin.scope));
        (trace, if was_cut_short { Ok(Dynamic::UNIT) } else { result })
    }
}
