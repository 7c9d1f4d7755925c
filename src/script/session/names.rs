//! The variables and functions that a session has.

use crate::script::values::ValueKind;
use rhai::Dynamic;

use super::{Detacher, Function, Session};
use crate::script::fence::{Ban, Fence};
use crate::script::{explain, tree};

impl Session {
    pub fn variable(&self, name: &str) -> Option<Dynamic> {
        self.scope.get(name).map(Dynamic::flatten_clone)
    }

    /// Gives this session its own copy of each of those variables that `other` has.
    pub fn copy_from<'a>(&mut self, other: &Self, names: impl Iterator<Item = &'a str>) {
        let mut detacher = Detacher::default();
        for name in names.collect::<std::collections::BTreeSet<_>>() {
            if let Some(value) = other.scope.get(name) {
                self.define(name, detacher.copy(value));
            }
            if let Some((name, value)) = other.globals.constants.borrow().get_key_value(name) {
                self.globals.constants.borrow_mut().insert(name.clone(), detacher.copy(value));
            }
        }
    }

    /// Gives a variable a value, whatever it was before, even a constant.
    pub fn define(&mut self, name: &str, value: Dynamic) {
        self.undefine(name);
        self.scope.push_dynamic(name, value);
    }

    pub fn undefine(&mut self, name: &str) {
        while self.scope.remove::<Dynamic>(name).is_some() {}
    }

    pub fn undefine_function(&mut self, name: &str) {
        self.functions.retain(|(known, _), _| known != name);
        self.library.retain_functions(|_, _, known, _| known != name);
    }

    /// In place of any earlier fence. With no bans, everything is within reach again.
    pub fn fence_off(&mut self, bans: &[Ban]) -> Fence {
        let fence = Fence::new(bans, &self.engine, &self.functions);
        self.globals.fence = (!bans.is_empty()).then(|| fence.library.clone());
        fence
    }

    /// What can follow `variable.`, with a `(` after those that need one. Where the value is not
    /// known, as after a call, it is most likely a grid.
    pub fn members(&self, variable: &str) -> Vec<String> {
        explain::member_names(self.scope.get(variable).map_or(ValueKind::Grid, ValueKind::of), &self.engine)
    }

    /// Newest first.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Dynamic)> {
        self.scope.iter_raw().map(|(name, _, value)| (name, value))
    }

    /// The user's named functions.
    pub fn functions(&self) -> impl Iterator<Item = (&str, &Function)> {
        self.functions
            .iter()
            .map(|((name, _), function)| (name.as_str(), function))
            .filter(|(name, _)| !tree::is_closure(name))
    }
}
