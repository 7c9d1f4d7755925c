//! Inputs at the prompt, which are undone when they fail.

use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{AST, ASTFlags, Dynamic, ImmutableString, Module, Stmt};

use super::uses::{Use, Uses};
use super::{Function, Session};
use crate::base::limits;
use crate::base::text::listed;
use crate::script::workarounds::survey::Survey;
use crate::script::{Failure, Source};

/// The most items that are copied from one variable, which bounds what an input costs.
const LARGEST_COPY: usize = limits::ARRAY_ITEMS as usize + 1;

/// What an input could change, as it was before.
#[derive(Default)]
struct Checkpoint {
    variable_count: usize,
    import_count: usize,
    variables: Vec<(String, Dynamic)>,
    /// Each variable that a closure has captured, and its value.
    captured: Vec<(Dynamic, Dynamic)>,
    constants: Vec<(ImmutableString, Option<Dynamic>)>,
    functions: Vec<((String, usize), Option<Function>)>,
    too_large: Vec<String>,
}

fn copy_of(value: &Dynamic) -> Option<Dynamic> {
    let mut survey = Survey::up_to(LARGEST_COPY);
    survey.add(value);
    (survey.is_whole() && limits::reserve(survey.bytes()).is_ok()).then(|| value.flatten_clone())
}

/// Whether or not it is shared with a closure.
fn set(variable: &mut Dynamic, value: Dynamic) {
    if let Some(mut inner) = variable.write_lock::<Dynamic>() {
        *inner = value;
    }
}

impl Session {
    /// Runs what was typed at the prompt, and shows its value. After an error, everything is as it was
    /// before, so the corrected input can simply be entered again. After Ctrl-C, the work so far is kept.
    pub fn run_input(&mut self, source: &Rc<Source>) -> Result<(), Failure> {
        self.undoing(source, |failure| matches!(failure, Some(Failure::Error(_))))
    }

    /// Runs a lesson's demonstration. If Ctrl-C cuts it short, it is undone and can be run again.
    pub fn run_whole(&mut self, source: &Rc<Source>) -> Result<(), Failure> {
        self.undoing(source, |failure| failure.is_some())
    }

    /// Runs code that shows no value, and leaves nothing behind.
    pub fn run_aside(&mut self, source: &Rc<Source>) -> Result<(), Failure> {
        let ast = self.compile(source)?;
        let checkpoint = self.checkpoint(&ast);
        let result = self.execute(ast, source);
        self.go_back_to(checkpoint);
        result.map(drop)
    }

    fn undoing(
        &mut self,
        source: &Rc<Source>,
        is_undone: fn(Option<&Failure>) -> bool,
    ) -> Result<(), Failure> {
        let ast = self.compile(source)?;
        let checkpoint = self.checkpoint(&ast);
        let result = self.execute(ast, source).and_then(|value| self.show_value(&value).map(|()| value));
        if is_undone(result.as_ref().err()) {
            self.go_back_to(checkpoint);
        } else {
            self.forget_shadowed(checkpoint.variable_count);
        }
        result.map(|value| self.keep_as_last(value))
    }

    fn checkpoint(&self, ast: &AST) -> Checkpoint {
        self.runtime.draws.start_round();
        let keys = ast.iter_functions().map(|function| (function.name.to_owned(), function.params.len()));
        let constants = ast.statements().iter().filter_map(|statement| match statement {
            Stmt::Var(variable, flags, _) if flags.contains(ASTFlags::CONSTANT) => Some(&variable.0.name),
            _ => None,
        });
        let mut checkpoint = Checkpoint {
            variable_count: self.scope.len(),
            import_count: self.globals.imports.len(),
            functions: keys.map(|key| (key.clone(), self.functions.get(&key).cloned())).collect(),
            constants: constants
                .map(|name| (name.clone(), self.globals.constants.borrow().get(name).cloned()))
                .collect(),
            ..Checkpoint::default()
        };
        let (has_closures, mut reached) =
            (!self.runtime.captured_names.borrow().is_empty(), Survey::up_to(LARGEST_COPY));
        for (name, kind) in Uses::of(ast, &self.functions).within(&self.scope) {
            let Some(value) = self.scope.get(&name) else { continue };
            if let Some(inner) = value.read_lock::<Dynamic>().filter(|_| has_closures && kind >= Use::Read) {
                reached.add(&inner);
            }
            match (kind == Use::Changed).then(|| copy_of(value)) {
                Some(Some(copy)) => checkpoint.variables.push((name, copy)),
                Some(None) => checkpoint.too_large.push(format!("`{name}`")),
                None => {}
            }
        }
        if has_closures {
            self.globals.constants.borrow().values().for_each(|value| reached.add(value));
            let modules = self.globals.imports.iter().flat_map(|(_, module)| module.iter_var());
            modules.for_each(|(_, value)| reached.add(value));
        }
        // The survey has been through them all, unless it was cut short.
        let is_measured = reached.is_whole();
        for variable in reached.captured {
            match if is_measured { Some(variable.flatten_clone()) } else { None } {
                Some(copy) => checkpoint.captured.push((variable, copy)),
                None => checkpoint.too_large.push("what a closure has captured".into()),
            }
        }
        checkpoint.too_large.dedup();
        checkpoint
    }

    fn go_back_to(&mut self, checkpoint: Checkpoint) {
        self.scope.rewind(checkpoint.variable_count);
        self.globals.imports.truncate(checkpoint.import_count);
        self.runtime.draws.undo_round();
        for (name, value) in checkpoint.variables {
            if let Some(variable) = self.scope.get_mut(&name) {
                set(variable, value);
            }
        }
        checkpoint.captured.into_iter().for_each(|(mut variable, value)| set(&mut variable, value));
        for (name, value) in checkpoint.constants {
            let mut constants = self.globals.constants.borrow_mut();
            constants.remove(&name);
            constants.extend(value.map(|value| (name, value)));
        }
        for (key, old) in checkpoint.functions {
            self.library.retain_functions(|_, _, name, count| (name, count) != (key.0.as_str(), key.1));
            self.functions.remove(&key);
            if let Some(old) = old {
                let mut module = Module::new();
                module.set_script_fn(Rc::clone(&old.definition));
                self.library.combine(AST::new_from_module(module));
                self.functions.insert(key, old);
            }
        }
        if !checkpoint.too_large.is_empty() {
            self.runtime.warn(format!(
                "any change that this input made to {} stays, since there was too much to keep a copy of\n\
                 If it made one, a saved notebook will replay differently.",
                listed(checkpoint.too_large, "or")
            ));
        }
    }

    /// `let g` for a second time hides the first `g`, which would otherwise stay in memory.
    fn forget_shadowed(&mut self, older: usize) {
        let new = self.scope.iter_raw().take(self.scope.len().saturating_sub(older));
        let names: BTreeSet<String> = new.map(|(name, ..)| name.to_owned()).collect();
        for name in names {
            if self.scope.iter_raw().filter(|(other, ..)| *other == name).nth(1).is_none() {
                continue;
            }
            // Taking a variable out of the scope would part it from the closures that captured it.
            let shared = self.scope.get(&name).filter(|value| value.is_shared()).cloned();
            let is_constant = self.scope.is_constant(&name) == Some(true);
            if let Some(value) = shared.or_else(|| self.scope.remove::<Dynamic>(&name)) {
                self.define(&name, if is_constant { value.into_read_only() } else { value });
            }
        }
    }
}
