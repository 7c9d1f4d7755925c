//! Runs one piece of code after another, keeping their variables, functions and imports.

mod detach;
mod names;
mod tracing;
mod undo;
mod uses;

use super::functions::{Function, Functions};
use crate::world::analysis::census::Census;
use crate::world::grid::Grid;
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Duration;

use rhai::{AST, Dynamic, Engine, Scope};

pub use detach::Detacher;
pub use tracing::Traced;
pub use undo::{Change, Undo};

use super::errors::ScriptResult;
use super::explain::{self, Surroundings};
use super::imports::Imports;
use super::runtime::{Halt, Runtime};
use super::workarounds::globals::Globals;
use super::workarounds::{captured, growth};
use super::{Console, Diagnostic, Failure, Output, Place, Source, echo, interpreter, lint, quick};
use crate::base::limits;
use crate::base::text::{did_you_mean, listed};

pub struct Session {
    engine: Engine,
    runtime: Rc<Runtime>,
    imports: Imports,
    time_allowed: Option<Duration>,
    scope: Scope<'static>,
    /// Every function so far, and no statements.
    library: AST,
    functions: Functions,
    globals: Globals,
    asked_for: BTreeSet<String>,
    speeds_up: bool,
}

impl Session {
    pub fn new(console: Rc<dyn Console>) -> Self {
        let (runtime, imports) = (Runtime::new(console), Imports::default());
        let mut engine = interpreter::new(&runtime);
        engine.set_module_resolver(imports.clone());
        Self {
            engine,
            runtime,
            imports,
            time_allowed: None,
            scope: Scope::new(),
            library: AST::empty(),
            functions: Functions::new(),
            globals: Globals::default(),
            asked_for: BTreeSet::new(),
            speeds_up: true,
        }
    }

    /// One in which Rhai runs everything itself, for comparison.
    #[cfg(test)]
    pub fn plain(console: Rc<dyn Console>) -> Self {
        Self { speeds_up: false, ..Self::new(console) }
    }

    /// Forgets every variable, function and import.
    pub fn reset(&mut self) {
        let parameters = self.runtime.parameters.take();
        *self = Self { time_allowed: self.time_allowed, ..Self::new(Rc::clone(self.console())) };
        self.set_parameters(parameters);
    }

    /// Leaves the engine unfreed, since freeing its functions one by one is a twentieth of a short run.
    pub fn end_with_program(self) {
        std::mem::forget(self.engine);
    }

    /// Stops any later input that runs for longer than this.
    pub fn limit_time(&mut self, time: Duration) {
        self.time_allowed = Some(time);
    }

    /// Notes that a lesson has asked for this function, so that no advice is to change its parameters.
    pub fn ask_for(&mut self, function: &str) {
        self.asked_for.insert(function.to_owned());
    }

    pub fn console(&self) -> &Rc<dyn Console> {
        &self.runtime.console
    }

    /// For adding functions that only one kind of session has.
    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    pub fn set_parameters(&self, parameters: impl IntoIterator<Item = (String, String)>) {
        self.runtime.parameters.borrow_mut().extend(parameters);
    }

    /// Warns of each parameter that was set but never asked for, which is usually a misspelling.
    pub fn warn_of_unread_parameters(&self) {
        let read = self.runtime.parameters_read.borrow();
        for name in self.runtime.parameters.borrow().keys().filter(|name| !read.contains(*name)) {
            let known = if read.is_empty() {
                "It reads no parameters.".into()
            } else {
                format!("It reads {}.", listed(read.iter(), "and"))
            };
            let suggestion = did_you_mean(name, read.iter().map(String::as_str));
            self.runtime.warn(format!(
                "--set {name} had no effect, because the script never reads it\n{suggestion}{known}"
            ));
        }
    }

    /// Runs a script or a cell, and gives the value of its last statement.
    pub fn run(&mut self, source: &Rc<Source>) -> Result<Dynamic, Failure> {
        let ast = self.compile(source)?;
        self.execute(ast, source)
    }

    /// Defines the functions in `source`, if it can be read, and runs nothing.
    pub fn define_functions_of(&mut self, source: &Rc<Source>) {
        let ast = self.engine.compile(&source.text);
        if let Ok(ast) = ast.and_then(|ast| captured::unlocked(&self.engine, &source.text, ast)) {
            self.add_functions(ast, source);
        }
    }

    fn compile(&self, source: &Rc<Source>) -> Result<AST, Failure> {
        let (ast, found) = self.diagnose(source).map_err(Failure::Error)?;
        self.runtime.warnings_given.take();
        for diagnostic in lint::without_repeats(found) {
            if diagnostic.is_error {
                return Err(diagnostic.into());
            }
            // So that the run does not say it again.
            self.runtime.is_news(diagnostic.message.clone());
            self.runtime.console.report(diagnostic);
        }
        Ok(ast)
    }

    /// Reads code without running it, and gives its warnings too.
    pub fn diagnose(&self, source: &Rc<Source>) -> Result<(AST, Vec<Diagnostic>), Box<Diagnostic>> {
        let ast = self.engine.compile(&source.text).map_err(|error| explain::syntax_error(&error, source))?;
        let found = lint::check(&ast, source, &self.functions, &self.scope);
        Ok((ast, found))
    }

    /// Whether the only thing wrong with `code` is that it stops too soon.
    pub fn wants_more(&self, code: &str) -> bool {
        // Only an error at the very end moves when empty lines are added.
        let position = |code: &str| self.engine.compile(code).err().map(|error| error.1);
        position(code).is_some_and(|at| position(&format!("{code}\n\n")) != Some(at))
    }

    /// How often `print` has been called.
    pub fn prints(&self) -> u64 {
        self.runtime.prints.get()
    }

    /// Whether `code` can be read as it stands.
    pub fn can_read(&self, code: &str) -> bool {
        self.engine.compile(code).is_ok()
    }

    /// Gives the tree to run.
    fn add_functions(&mut self, ast: AST, source: &Rc<Source>) -> AST {
        for definition in ast.iter_fn_def() {
            let parameters: Vec<String> = definition.params.iter().map(ToString::to_string).collect();
            self.functions.insert(
                (definition.name.to_string(), parameters.len()),
                Function { parameters, source: Rc::clone(source), definition: Rc::clone(definition) },
            );
        }
        let ast = if self.speeds_up { quick::sped_up(&self.engine, &ast) } else { ast };
        self.library.combine(ast.clone_functions_only());
        ast
    }

    fn execute(&mut self, ast: AST, source: &Rc<Source>) -> Result<Dynamic, Failure> {
        let mut ast = captured::unlocked(&self.engine, &source.text, ast)
            .map_err(|error| explain::syntax_error(&error, source))?;
        ast.set_source(source.name.as_str());
        let ast = self.add_functions(ast, source);
        self.runtime.has_stopped_a_search.take();
        self.guarded(Some(source), self.time_allowed, |session| {
            let value = session.globals.run(&session.engine, &mut session.scope, &session.library, &ast)?;
            // What the last statement grew has not been looked at yet.
            growth::look(session.scope.iter_raw().map(|(.., value)| value))?;
            Ok(value)
        })
    }

    /// Calls one of the user's functions, allowing it only so long.
    pub fn call(&mut self, name: &str, arguments: Vec<Dynamic>, time: Duration) -> Result<Dynamic, Failure> {
        Rc::clone(&self.runtime).awaiting(time, || {
            self.guarded(None, Some(time), |session| {
                session.globals.call(&session.engine, &session.library, name, arguments)
            })
        })
    }

    /// Turns every way in which evaluation can end, a panic inside Rhai too, into a result.
    fn guarded<T>(
        &mut self,
        source: Option<&Rc<Source>>,
        time: Option<Duration>,
        evaluate: impl FnOnce(&mut Self) -> ScriptResult<T>,
    ) -> Result<T, Failure> {
        let result = limits::within(time, || catch_unwind(AssertUnwindSafe(|| evaluate(self))));
        let (halt, halted_at) = (self.runtime.halt.take(), self.runtime.halted_at.take());
        if limits::take_interrupt() || halt == Some(Halt::Interrupted) {
            return Err(Failure::Interrupted);
        }
        let surroundings = Surroundings {
            engine: &self.engine,
            scope: &self.scope,
            functions: &self.functions,
            imports: &self.imports,
            modules: &self.globals.imports,
            asked_for: &self.asked_for,
        };
        match (result, halt) {
            (_, Some(Halt::Exit(status))) => Err(Failure::Exit(status)),
            (Err(panic), _) => Err(explain::panic(&*panic).into()),
            (Ok(Err(error)), halt) => Err(explain::runtime_error(&error, halt, source, &surroundings).into()),
            (Ok(Ok(_)), Some(halt)) => {
                Err(explain::halt(halt).at(source.and_then(|source| Place::at(source, halted_at))).into())
            }
            (Ok(Ok(value)), None) => Ok(value),
        }
    }

    /// Shows a value as the prompt does, and keeps it as `ans`. `()` is neither shown nor kept.
    pub fn echo(&mut self, value: Dynamic) -> Result<(), Failure> {
        self.show_value(&value).map(|()| self.keep_as_last(value))
    }

    fn show_value(&mut self, value: &Dynamic) -> Result<(), Failure> {
        let output = match value.read_lock::<Grid>() {
            Some(grid) => Output::Grid { grid: grid.clone(), captioned: true },
            None if let Some(census) = value.read_lock::<Census>() => Output::Census(census.clone()),
            None if value.is_unit() => return Ok(()),
            None => Output::Value(self.guarded(None, None, |session| echo::in_full(&session.engine, value))?),
        };
        Ok(self.runtime.console.show(output)?)
    }

    fn keep_as_last(&mut self, value: Dynamic) {
        if !value.is_unit() {
            self.define("ans", value.flatten());
        }
    }

    /// A value on one line, as it would be written in code.
    pub fn brief(&self, value: &Dynamic) -> String {
        let text = echo::brief(&self.engine, value);
        // A value too large to write out must not end the next input.
        self.runtime.halt.take();
        text
    }
}
