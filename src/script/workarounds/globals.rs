//! Rhai forgets imports, and the constants behind `global::NAME`, at the end of each evaluation.
//! Keeping them needs its inner entry points, and lets inputs and cells run as one file would.

#![allow(deprecated, reason = "Rhai marks its unstable interfaces so, and its version is pinned")]

use std::rc::Rc;

use rhai::{
    AST, Caches, Dynamic, Engine, EvalAltResult, EvalContext, Expr, Expression, GlobalRuntimeState,
    ImmutableString, Module, Position, Scope, StmtBlock,
};

use crate::script::errors::ScriptResult;
use crate::script::tree;

type Constants = std::collections::BTreeMap<ImmutableString, Dynamic>;

#[derive(Default)]
pub struct Globals {
    pub imports: Vec<(ImmutableString, Rc<Module>)>,
    pub constants: Rc<std::cell::RefCell<Constants>>,
    /// The library of a `Fence`.
    pub fence: Option<Rc<Module>>,
}

impl Globals {
    fn state(&self, engine: &Engine, library: &AST) -> GlobalRuntimeState {
        let mut state = engine.new_global_runtime_state();
        // Rhai keeps constants only while there is a function that could ask for them.
        let mut not_empty = Module::new();
        not_empty.set_var("", ());
        state.lib.extend([Rc::clone(library.shared_lib()), not_empty.into()]);
        state.lib.extend(self.fence.clone());
        self.imports.iter().for_each(|(name, module)| state.push_import(name.clone(), Rc::clone(module)));
        state.constants = Some(Rc::clone(&self.constants));
        state
    }

    /// Runs the statements of `ast`, with the functions of `library`.
    pub fn run(
        &mut self,
        engine: &Engine,
        scope: &mut Scope,
        library: &AST,
        ast: &AST,
    ) -> ScriptResult<Dynamic> {
        let mut state = self.state(engine, library);
        state.source = ast.source().map(Into::into);
        let block = StmtBlock::new(ast.statements().iter().cloned(), Position::NONE, Position::NONE);
        let result = EvalContext::new(engine, &mut state, &mut Caches::new(), scope, None)
            .eval_expression_tree_raw(&Expression::from(&Expr::Stmt(block.into())), false);
        self.imports =
            state.scan_imports_raw().map(|(name, module)| (name.clone(), Rc::clone(module))).collect();
        result.or_else(
            |error| if let EvalAltResult::Return(value, _) = *error { Ok(value) } else { Err(error) },
        )
    }

    pub fn call(
        &self,
        engine: &Engine,
        library: &AST,
        name: &str,
        mut arguments: Vec<Dynamic>,
    ) -> ScriptResult<Dynamic> {
        EvalContext::new(
            engine,
            &mut self.state(engine, library),
            &mut Caches::new(),
            &mut Scope::new(),
            None,
        )
        .call_fn_raw(name, false, false, &mut arguments.iter_mut().collect::<Vec<_>>())
    }
}

/// A closure is looked for by its name alone, so those of an imported file must be found without
/// the file's prefix.
pub fn expose_closures(module: &mut Module, ast: &AST) {
    for closure in ast.iter_fn_def().filter(|function| tree::is_closure(&function.name)) {
        let hash = Module::new().set_script_fn(Rc::clone(closure));
        module.update_fn_namespace(hash, rhai::FnNamespace::Global);
    }
    module.build_index();
}
