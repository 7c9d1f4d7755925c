//! Inputs at the prompt, which are undone when they fail.

use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{AST, ASTNode, Dynamic, Expr};

use super::{Function, Session};
use crate::script::api::chance;
use crate::script::{Failure, Source};

impl Session {
    /// Runs what was typed at the prompt. After an error, everything is as it was before, so the
    /// corrected input can simply be entered again. After Ctrl-C, the work done so far is kept.
    pub fn run_input(&mut self, source: &Rc<Source>) -> Result<Dynamic, Failure> {
        let ast = self.compile(source)?;
        let (count, saved) = (self.scope.len(), self.copy_variables(&ast));
        let replaced = self.replaced_functions(&ast);
        let result = self.execute(ast, source);
        if matches!(result, Err(Failure::Error(_))) {
            self.scope.rewind(count);
            for (name, value) in saved {
                if let Some(mut variable) =
                    self.scope.get_mut(&name).and_then(|variable| variable.write_lock::<Dynamic>())
                {
                    *variable = value;
                }
            }
            for (key, old) in replaced {
                let is_it = |name: &str, count: usize| (name, count) == (key.0.as_str(), key.1);
                self.library.retain_functions(|_, _, name, count| !is_it(name, count));
                if let Some(earlier) = old.as_ref().and_then(|old| self.engine.compile(&old.source.text).ok())
                {
                    self.library.combine(
                        earlier.clone_functions_only_filtered(|_, _, _, name, count| is_it(name, count)),
                    );
                }
                _ = old.map_or(self.functions.remove(&key), |old| self.functions.insert(key, old));
            }
        }
        self.forget_shadowed(count);
        result
    }

    fn replaced_functions(&self, ast: &AST) -> Vec<((String, usize), Option<Function>)> {
        let keys = ast.iter_functions().map(|function| (function.name.to_owned(), function.params.len()));
        keys.map(|key| (key.clone(), self.functions.get(&key).cloned())).collect()
    }

    /// Copies of the variables that the code mentions.
    fn copy_variables(&self, ast: &AST) -> Vec<(String, Dynamic)> {
        let mut names = BTreeSet::new();
        ast.walk(&mut |path| {
            if let Some(ASTNode::Expr(Expr::Variable(variable, ..))) = path.last() {
                names.insert(variable.1.to_string());
            }
            true
        });
        names
            .into_iter()
            .filter_map(|name| self.variable(&name).map(|value| (name, chance::unshared(value))))
            .collect()
    }

    /// `let g` for a second time hides the first `g`, which would otherwise stay in memory.
    fn forget_shadowed(&mut self, older: usize) {
        let names = self.scope.iter_raw().take(self.scope.len().saturating_sub(older));
        let new_names: Vec<String> = names.map(|(name, ..)| name.to_owned()).collect();
        let mut kept: Vec<(String, Dynamic)> = Vec::new();
        for name in new_names {
            if let Some(value) =
                self.scope.remove::<Dynamic>(&name).filter(|_| !kept.iter().any(|(known, _)| *known == name))
            {
                kept.push((name, value));
            }
        }
        for (name, value) in kept.into_iter().rev() {
            self.define(&name, value);
        }
    }
}
