//! Runs one piece of code after another, keeping their variables, functions and imports.

mod names;
mod undo;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::{Duration, Instant};

use rhai::{AST, CallFnOptions, Dynamic, Engine, EvalAltResult, Position, Scope, Stmt};

use super::api::ScriptResult;
use super::explain::{self, Surroundings};
use super::host::{Ending, Host};
use super::imports::Imports;
use super::{Console, Diagnostic, Failure, Output, Source, interpreter, lint, values};
use crate::limits;
use crate::text::{did_you_mean, listed};

/// A function of the user's, and the code that it was written in.
#[derive(Clone)]
pub struct Function {
    pub parameters: Vec<String>,
    pub source: Rc<Source>,
}

/// By name and number of parameters.
pub type Functions = BTreeMap<(String, usize), Function>;

pub struct Session {
    engine: Engine,
    host: Rc<Host>,
    imports: Imports,
    time_allowed: Option<Duration>,
    scope: Scope<'static>,
    /// Every function so far, and no statements.
    library: AST,
    functions: Functions,
}

impl Session {
    pub fn new(console: Rc<dyn Console>) -> Self {
        let (host, imports) = (Host::new(console), Imports::default());
        let mut engine = interpreter::new(&host);
        engine.set_module_resolver(imports.clone());
        Self {
            engine,
            host,
            imports,
            time_allowed: None,
            scope: Scope::new(),
            library: AST::empty(),
            functions: Functions::new(),
        }
    }

    /// Forgets every variable, function and import.
    pub fn reset(&mut self) {
        *self = Self { time_allowed: self.time_allowed, ..Self::new(Rc::clone(self.console())) };
    }

    /// Stops any later input that runs for longer than this.
    pub fn limit_time(&mut self, time: Duration) {
        self.time_allowed = Some(time);
    }

    pub fn console(&self) -> &Rc<dyn Console> {
        &self.host.console
    }

    /// For adding functions that only one kind of session has.
    pub fn engine_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }

    pub fn set_parameters(&self, parameters: impl IntoIterator<Item = (String, String)>) {
        self.host.parameters.borrow_mut().extend(parameters);
    }

    /// Warns of each parameter that was set but never asked for, which is usually a misspelling.
    pub fn warn_of_unread_parameters(&self) {
        let read = self.host.parameters_read.borrow();
        for name in self.host.parameters.borrow().keys().filter(|name| !read.contains(*name)) {
            let known = if read.is_empty() {
                "It reads no parameters.".into()
            } else {
                format!("It reads {}.", listed(read.iter(), "and"))
            };
            let suggestion = did_you_mean(name, read.iter().map(String::as_str));
            self.host.warn(format!(
                "--set {name} had no effect, because the script never reads it\n{suggestion}{known}"
            ));
        }
    }

    /// Runs a script or a cell, and gives the value of its last statement.
    pub fn run(&mut self, source: &Rc<Source>) -> Result<Dynamic, Failure> {
        let ast = self.compile(source)?;
        self.execute(ast, source)
    }

    /// Runs code that leaves no variables behind.
    pub fn run_aside(&mut self, source: &Rc<Source>) -> Result<(), Failure> {
        let scope = self.scope.clone();
        let result = self.run(source);
        self.scope = scope;
        result.map(drop)
    }

    /// Defines the functions in `source`, if it can be read, and runs nothing.
    pub fn define_functions_of(&mut self, source: &Rc<Source>) {
        if let Ok(ast) = self.engine.compile(&source.text) {
            _ = self.execute(ast.clone_functions_only(), source);
        }
    }

    fn compile(&self, source: &Rc<Source>) -> Result<AST, Failure> {
        let (ast, found) = self.diagnose(source).map_err(Failure::Error)?;
        for diagnostic in found {
            if diagnostic.is_error {
                return Err(diagnostic.into());
            }
            self.host.console.report(diagnostic);
        }
        Ok(ast)
    }

    /// Reads code without running it, and gives its warnings too.
    pub fn diagnose(&self, source: &Rc<Source>) -> Result<(AST, Vec<Diagnostic>), Box<Diagnostic>> {
        let mut ast =
            self.engine.compile(&source.text).map_err(|error| explain::syntax_error(&error, source))?;
        ast.set_source(source.name.as_str());
        let found = lint::check(&ast, source, &self.functions);
        Ok((ast, found))
    }

    /// Whether the only thing wrong with `code` is that it stops too soon.
    pub fn wants_more(&self, code: &str) -> bool {
        // Only an error at the very end moves when empty lines are added.
        let position = |code: &str| self.engine.compile(code).err().map(|error| error.1);
        position(code).is_some_and(|at| position(&format!("{code}\n\n")) != Some(at))
    }

    fn execute(&mut self, ast: AST, source: &Rc<Source>) -> Result<Dynamic, Failure> {
        for definition in ast.iter_fn_def() {
            let parameters: Vec<String> = definition.params.iter().map(ToString::to_string).collect();
            self.functions.insert(
                (definition.name.to_string(), parameters.len()),
                Function { parameters, source: Rc::clone(source) },
            );
        }
        let aliases: Vec<_> = ast
            .statements()
            .iter()
            .filter_map(|statement| match statement {
                Stmt::Import(import, _) => Some((import.0.start_position(), import.1.name.clone())),
                _ => None,
            })
            .collect();
        self.host.deadline.set(self.time_allowed.map(|time| Instant::now() + time));
        self.library.combine(ast).set_source(source.name.as_str());
        let result = self.guarded(Some(source), |session| {
            session.engine.eval_ast_with_scope(&mut session.scope, &session.library)
        });
        self.library.clear_statements();
        for (position, module) in self.imports.take_latest() {
            if let Some((_, alias)) = aliases.iter().find(|(at, alias)| *at == position && !alias.is_empty())
            {
                self.engine.register_static_module(alias.as_str(), module);
            }
        }
        result
    }

    /// Calls one of the user's functions, allowing it only so long.
    pub fn call(&mut self, name: &str, arguments: Vec<Dynamic>, time: Duration) -> Result<Dynamic, Failure> {
        self.host.deadline.set(Some(Instant::now() + time));
        self.guarded(None, |session| {
            let options = CallFnOptions::new().eval_ast(false);
            let result = session.engine.call_fn_with_options(
                options,
                &mut Scope::new(),
                &session.library,
                name,
                arguments,
            );
            // Rhai leaves out this outermost call, which is what says whose code the error is in.
            result.map_err(|error| {
                EvalAltResult::ErrorInFunctionCall(name.into(), String::new(), error, Position::NONE).into()
            })
        })
    }

    /// Turns every way in which evaluation can end, a panic inside Rhai too, into a result.
    fn guarded<T>(
        &mut self,
        source: Option<&Rc<Source>>,
        evaluate: impl FnOnce(&mut Self) -> ScriptResult<T>,
    ) -> Result<T, Failure> {
        let result = catch_unwind(AssertUnwindSafe(|| evaluate(self)));
        let ending = self.host.ending.take();
        self.host.deadline.set(None);
        if limits::take_interrupt() {
            return Err(Failure::Interrupted);
        }
        let surroundings = Surroundings {
            engine: &self.engine,
            scope: &self.scope,
            functions: &self.functions,
            imports: &self.imports,
        };
        match (result, ending) {
            (_, Some(Ending::Exit(status))) => Err(Failure::Exit(status)),
            (Err(panic), _) => Err(explain::panic(&*panic).into()),
            (Ok(Err(error)), ending) => {
                Err(explain::runtime_error(&error, ending, source, &surroundings).into())
            }
            (Ok(Ok(_)), Some(ending)) => Err(explain::ending(ending).into()),
            (Ok(Ok(value)), None) => Ok(value),
        }
    }

    /// Shows a value as the prompt does, and keeps it as `ans`. `()` is neither shown nor kept.
    pub fn echo(&mut self, value: &Dynamic) -> Result<(), Failure> {
        if value.is_unit() {
            return Ok(());
        }
        self.define("ans", value.flatten_clone());
        let output = match value.read_lock::<crate::grid::Grid>() {
            Some(grid) => Output::Grid { grid: grid.clone(), captioned: true },
            None => Output::Value(self.guarded(None, |session| values::echo(&session.engine, value))?),
        };
        Ok(self.host.console.show(output)?)
    }

    /// A value on one line, as it would be written in code.
    pub fn brief(&self, value: &Dynamic) -> String {
        values::brief(&self.engine, value)
    }
}
