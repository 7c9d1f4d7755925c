//! Inputs and cells, which are undone when they fail, or later to go back to an earlier one.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::{AST, ASTFlags, Dynamic, ImmutableString, Module, Stmt};

use super::uses::{Use, Uses};
use super::{Function, Session};
use crate::base::limits;
use crate::base::meter::Stopwatch;
use crate::base::text::listed;
use crate::script::values::Drawn;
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
    headings_count: usize,
    too_large: Vec<String>,
    assigned_last: Option<String>,
    bytes: usize,
}

/// The way back from one input, once all that came after it have been undone.
pub struct Undo {
    checkpoint: Checkpoint,
    /// Each name that it defined, with the variable that had that name before.
    replaced: Vec<(String, Option<Dynamic>)>,
    drawn: Drawn,
}

impl Undo {
    /// About how much memory it holds on to.
    pub fn bytes(&self) -> usize {
        let mut survey = Survey::up_to(LARGEST_COPY);
        self.replaced.iter().filter_map(|(_, old)| old.as_ref()).for_each(|old| survey.add(old));
        self.checkpoint.bytes.saturating_add(survey.bytes()).saturating_add(survey.shared_bytes)
    }
}

/// What an input has left behind.
pub enum Change {
    Nothing,
    Undoable(Box<Undo>),
    /// There was too much to keep a copy of.
    Lasting,
}

impl Checkpoint {
    /// Says whether there was room to.
    fn keep(&mut self, name: String, value: &Dynamic) -> bool {
        let mut survey = Survey::up_to(LARGEST_COPY);
        survey.add(value);
        let has_room = survey.is_whole() && limits::reserve(survey.bytes()).is_ok();
        if has_room {
            self.variables.push((name, value.flatten_clone()));
            self.bytes = self.bytes.saturating_add(survey.bytes()).saturating_add(survey.shared_bytes);
        }
        has_room
    }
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
    pub fn run_input(&mut self, source: &Rc<Source>) -> (Result<(), Failure>, Change) {
        self.runtime.stopwatch.replace(Some(Stopwatch::start()));
        let outcome = self.undoing(source, |failure| matches!(failure, Failure::Error(_)));
        self.runtime.stopwatch.take();
        outcome
    }

    /// Runs a cell or a lesson's demonstration. If Ctrl-C cuts it short, it is undone and can be run again.
    pub fn run_whole(&mut self, source: &Rc<Source>) -> (Result<(), Failure>, Change) {
        self.undoing(source, |_| true)
    }

    /// Runs code that shows no value, and leaves nothing behind.
    pub fn run_aside(&mut self, source: &Rc<Source>) -> Result<(), Failure> {
        let ast = self.compile(source)?;
        let checkpoint = self.checkpoint(&ast);
        let result = self.execute(ast, source);
        self.abandon(checkpoint);
        result.map(drop)
    }

    fn undoing(
        &mut self,
        source: &Rc<Source>,
        is_undone: fn(&Failure) -> bool,
    ) -> (Result<(), Failure>, Change) {
        let ast = match self.compile(source) {
            Ok(ast) => ast,
            Err(failure) => return (Err(failure), Change::Nothing),
        };
        let mut checkpoint = self.checkpoint(&ast);
        let mut is_whole = checkpoint.too_large.is_empty();
        let is_last_kept = checkpoint.assigned_last.take().is_none_or(|name| {
            checkpoint.variables.iter().any(|(kept, _)| *kept == name)
                || self.scope.get(&name).is_none_or(|value| checkpoint.keep(name.clone(), value))
        });
        let result = self.execute(ast, source).and_then(|value| self.show_value(&value).map(|()| value));
        if result.as_ref().is_err_and(is_undone) {
            self.abandon(checkpoint);
            return (result.map(drop), if is_whole { Change::Nothing } else { Change::Lasting });
        }
        is_whole &= is_last_kept;
        let mut replaced = self.take_shadowed(checkpoint.variable_count);
        let result = result.map(|value| {
            replaced.extend((!value.is_unit()).then(|| ("ans".to_owned(), self.take("ans"))));
            self.keep_as_last(value);
        });
        let undo = Undo { checkpoint, replaced, drawn: self.runtime.draws.end_round() };
        (result, if is_whole { Change::Undoable(Box::new(undo)) } else { Change::Lasting })
    }

    pub fn undo(&mut self, Undo { checkpoint, replaced, drawn }: Undo) {
        for (name, old) in replaced.into_iter().rev() {
            self.undefine(&name);
            old.into_iter().for_each(|old| self.define(&name, old));
        }
        drawn.undo();
        self.restore(checkpoint);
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
            headings_count: self.runtime.headings_read.borrow().len(),
            functions: keys.map(|key| (key.clone(), self.functions.get(&key).cloned())).collect(),
            constants: constants
                .map(|name| (name.clone(), self.globals.constants.borrow().get(name).cloned()))
                .collect(),
            ..Checkpoint::default()
        };
        let (has_closures, mut reached) =
            (!self.runtime.captured_names.borrow().is_empty(), Survey::up_to(LARGEST_COPY));
        let mut uses = Uses::of(ast, &self.functions);
        checkpoint.assigned_last = uses.assigned_last.take();
        for (name, kind) in uses.within(&self.scope) {
            let Some(value) = self.scope.get(&name) else { continue };
            if let Some(inner) = value.read_lock::<Dynamic>().filter(|_| has_closures && kind >= Use::Read) {
                reached.add(&inner);
            }
            if kind == Use::Changed && !checkpoint.keep(name.clone(), value) {
                checkpoint.too_large.push(format!("`{name}`"));
            }
        }
        if has_closures {
            self.globals.constants.borrow().values().for_each(|value| reached.add(value));
            let modules = self.globals.imports.iter().flat_map(|(_, module)| module.iter_var());
            modules.for_each(|(_, value)| reached.add(value));
        }
        // The survey has been through them all, unless it was cut short.
        let is_measured = reached.is_whole();
        if !reached.captured.is_empty() {
            checkpoint.bytes =
                checkpoint.bytes.saturating_add(reached.bytes()).saturating_add(reached.shared_bytes);
        }
        for variable in reached.captured {
            match if is_measured { Some(variable.flatten_clone()) } else { None } {
                Some(copy) => checkpoint.captured.push((variable, copy)),
                None => checkpoint.too_large.push("what a closure has captured".into()),
            }
        }
        checkpoint.too_large.dedup();
        checkpoint
    }

    /// Undoes the input that has just ended.
    fn abandon(&mut self, checkpoint: Checkpoint) {
        if !checkpoint.too_large.is_empty() {
            self.runtime.warn(format!(
                "any change that this input made to {} stays, since there was too much to keep a copy of\n\
                 If it made one, a saved notebook will replay differently.",
                listed(&checkpoint.too_large, "or")
            ));
        }
        self.scope.rewind(checkpoint.variable_count);
        self.runtime.draws.end_round().undo();
        self.restore(checkpoint);
    }

    fn restore(&mut self, checkpoint: Checkpoint) {
        self.globals.imports.truncate(checkpoint.import_count);
        self.runtime.headings_read.borrow_mut().truncate(checkpoint.headings_count);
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
                module.set_script_fn(crate::script::quick::function(&self.engine, &old.definition));
                self.library.combine(AST::new_from_module(module));
                self.functions.insert(key, old);
            }
        }
    }

    /// Takes the newest variable of that name out of the scope.
    fn take(&mut self, name: &str) -> Option<Dynamic> {
        // Rhai would part it from the closures that captured it.
        let shared = self.scope.get(name).filter(|value| value.is_shared()).cloned();
        let is_constant = self.scope.is_constant(name) == Some(true);
        let removed = self.scope.remove::<Dynamic>(name);
        shared.or(removed).map(|value| if is_constant { value.into_read_only() } else { value })
    }

    /// `let g` for a second time hides the first `g`, which would otherwise stay in the scope. Gives
    /// each name that is new since there were `older` variables, with the one that it hid.
    fn take_shadowed(&mut self, older: usize) -> Vec<(String, Option<Dynamic>)> {
        let mut counts = BTreeMap::<String, usize>::new();
        for (name, ..) in self.scope.iter_raw().take(self.scope.len().saturating_sub(older)) {
            *counts.entry(name.to_owned()).or_default() += 1;
        }
        let hidden = |(name, count): (String, usize)| {
            if self.scope.iter_raw().filter(|(other, ..)| *other == name).nth(1).is_none() {
                return (name, None);
            }
            let newest = self.take(&name);
            let old = std::iter::from_fn(|| self.take(&name)).nth(count - 1);
            newest.into_iter().for_each(|value| self.define(&name, value));
            (name, old)
        };
        counts.into_iter().map(hidden).collect()
    }
}
