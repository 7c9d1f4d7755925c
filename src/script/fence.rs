//! Puts functions out of reach, however they are called.
//!
//! Rhai looks in a script's libraries before its own, and in the last of them first. A fence is such a library,
//! with a function that refuses for each form of each name.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, Engine, FuncRegistration, Module, NativeCallContext, RhaiFunc};

use super::errors::failure;
use super::functions::Functions;
use super::workarounds::yielding::give_way;

/// Names, and what to say to somebody who calls one of them.
#[derive(Clone)]
pub struct Ban {
    pub names: Vec<String>,
    pub advice: String,
}

pub struct Fence {
    pub library: Rc<Module>,
    /// The name that was called last, and its advice.
    refusal: Rc<Cell<Option<(String, String)>>>,
}

/// Without the mark of a property, and in one spelling.
fn plain(name: &str) -> String {
    name.trim_start_matches("get$").replace("neighbour", "neighbor")
}

pub fn is_built_in(name: &str, engine: &Engine) -> bool {
    !engine
        .collect_fn_metadata(
            None,
            |function| (plain(&function.metadata.name) == plain(name)).then_some(()),
            true,
        )
        .is_empty()
}

impl Fence {
    /// `functions` are the user's own, which can be named too.
    pub fn new(bans: &[Ban], engine: &Engine, functions: &Functions) -> Self {
        let (mut library, refusal) = (Module::new(), Rc::new(Cell::new(None)));
        for (name, advice) in bans.iter().flat_map(|ban| ban.names.iter().map(|name| (name, &ban.advice))) {
            library.set_var(name.as_str(), ());
            let refusing = || {
                let (refusal, name, advice) = (Rc::clone(&refusal), name.clone(), advice.clone());
                let refuse = move |context: Option<NativeCallContext>, arguments: &mut [&mut Dynamic]| {
                    context.map_or(Ok(()), |context| give_way(&context, arguments.len()))?;
                    refusal.set(Some((name.clone(), advice.clone())));
                    Err(failure(format!("`{name}` is out of reach in this task\n{advice}")))
                };
                RhaiFunc::Method {
                    func: Rc::new(refuse),
                    has_context: true,
                    is_pure: true,
                    is_volatile: true,
                }
            };
            let forms = engine.collect_fn_metadata(
                None,
                |function| {
                    let metadata = function.metadata;
                    (plain(&metadata.name) == plain(name))
                        .then(|| (metadata.name.clone(), metadata.param_types.to_vec()))
                },
                true,
            );
            // A script's function can only be hidden by another.
            let mut own = functions.keys().filter(|(known, _)| known == name).peekable();
            let is_own = own.peek().is_some();
            for (_, count) in own {
                let parameters: Vec<String> = (0..*count).map(|number| format!("_p{number}")).collect();
                let stand_in = engine
                    .compile(format!("fn {name}({}) {{ out_of_reach_{name}() }}", parameters.join(",")));
                stand_in
                    .iter()
                    .flat_map(|ast| ast.iter_fn_def())
                    .for_each(|function| _ = library.set_script_fn(Rc::clone(function)));
            }
            let callee = is_own.then(|| (format!("out_of_reach_{name}").into(), Vec::new()));
            for (name, types) in forms.into_iter().chain(callee) {
                FuncRegistration::new(name).set_into_module_raw(&mut library, types, refusing());
            }
        }
        Self { library: library.into(), refusal }
    }

    /// The name and the advice, if one has been called since the last look.
    pub fn take_refusal(&self) -> Option<(String, String)> {
        self.refusal.take()
    }
}
