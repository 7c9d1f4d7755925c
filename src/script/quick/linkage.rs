//! The functions and imports that code can see. They decide what each name means, so a function's tree
//! is built once for each linkage that it runs in.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use rhai::{Expr, GlobalRuntimeState, ImmutableString, Module, ScriptFuncDef, Stmt};
use rustc_hash::FxHashMap;

use super::fragment::SpareCaches;
use super::node::{Routine, Written};
use crate::script::tree;

/// Enough for a script and the files that it calls into.
const REMEMBERED: usize = 16;

thread_local! {
    static RECENT: RefCell<Vec<Rc<Linkage>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
pub struct Linkage {
    /// A weak reference keeps the address from being used again. Rhai moves a module to change it.
    libraries: Vec<Weak<Module>>,
    imports: Vec<Weak<Module>>,
    /// The later of two with the same parameters hides the earlier.
    definitions: FxHashMap<ImmutableString, Vec<Definition>>,
    routines: RefCell<FxHashMap<*const Written, Rc<Routine>>>,
    /// For each variable that has been asked about, whether a closure may change it.
    pub changed_by_closures: RefCell<FxHashMap<ImmutableString, bool>>,
    /// Rhai's memory of which built-in function takes which types.
    pub caches: SpareCaches,
}

pub struct Definition {
    function: Rc<ScriptFuncDef>,
    written: OnceCell<Option<Rc<Written>>>,
    pub source: Option<ImmutableString>,
}

impl Definition {
    pub fn written(&self) -> Option<&Rc<Written>> {
        self.written.get_or_init(|| written_in(&self.function)).as_ref()
    }
}

/// What `entry::function` put in the place of a body.
pub fn written_in(function: &Rc<ScriptFuncDef>) -> Option<Rc<Written>> {
    let [Stmt::Expr(only)] = &tree::body_of(function)[..] else { return None };
    let Expr::Custom(hook, _) = &**only else { return None };
    hook.state.clone().try_cast()
}

impl Linkage {
    pub fn of(global: &GlobalRuntimeState) -> Rc<Self> {
        let imports = || global.scan_imports_raw().map(|(_, module)| module);
        let fits = |known: &&Rc<Self>| {
            known.libraries.iter().map(Weak::as_ptr).eq(global.lib.iter().map(Rc::as_ptr))
                && known.imports.iter().map(Weak::as_ptr).eq(imports().map(Rc::as_ptr))
        };
        if let Some(known) = RECENT.with_borrow(|recent| recent.iter().rfind(fits).cloned()) {
            return known;
        }
        let mut linkage = Self {
            libraries: global.lib.iter().map(Rc::downgrade).collect(),
            imports: imports().map(Rc::downgrade).collect(),
            ..Self::default()
        };
        for library in &global.lib {
            // A fence lists the functions that it hides, which must then have no shortcuts.
            for (name, _) in library.iter_var() {
                linkage.definitions.entry(name.into()).or_default();
            }
            for (.., function) in library.iter_script_fn_info() {
                let (function, source) = (Rc::clone(function), library.id().map(Into::into));
                let same_name = linkage.definitions.entry(function.name.clone()).or_default();
                same_name.push(Definition { function, written: OnceCell::new(), source });
            }
        }
        let linkage = Rc::new(linkage);
        RECENT.with_borrow_mut(|recent| {
            recent.drain(..(recent.len() + 1).saturating_sub(REMEMBERED));
            recent.push(Rc::clone(&linkage));
        });
        linkage
    }

    pub fn defines(&self, name: &str) -> bool {
        self.definitions.contains_key(name)
    }

    /// `None` also where the function depends on the type of `this`.
    pub fn find(&self, name: &str, parameters: usize) -> Option<&Definition> {
        let all = self.definitions.get(name)?;
        let is_plain = all.iter().all(|known| known.function.this_type.is_none());
        all.iter().rfind(|known| is_plain && known.function.params.len() == parameters)
    }

    pub fn closures(&self) -> impl Iterator<Item = &Definition> {
        self.definitions.iter().filter(|(name, _)| tree::is_closure(name)).flat_map(|(_, all)| all)
    }

    /// The closure of that name.
    pub fn closure(&self, name: &str) -> Option<Rc<Routine>> {
        let definition = self.definitions.get(name).filter(|_| tree::is_closure(name))?.last()?;
        Some(self.routine(definition.written()?))
    }

    pub fn routine(&self, written: &Rc<Written>) -> Rc<Routine> {
        let new = || Routine {
            written: Rc::clone(written),
            code: OnceCell::new(),
            is_being_built: Cell::new(false),
        };
        Rc::clone(self.routines.borrow_mut().entry(Rc::as_ptr(written)).or_insert_with(|| new().into()))
    }
}
