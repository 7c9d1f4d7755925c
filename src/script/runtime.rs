//! What a script's functions can reach of the session that runs them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rhai::{Dynamic, Engine, NativeCallContext, Position};

use super::values::Draws;
use super::{Console, Diagnostic};

pub struct Runtime {
    pub console: Rc<dyn Console>,
    /// From `--set NAME=VALUE`.
    pub parameters: RefCell<BTreeMap<String, String>>,
    /// Every name that `param` has been asked for.
    pub parameters_read: RefCell<BTreeSet<String>>,
    /// Why the script must end. It is kept here because `sort` and `map` can swallow an error.
    pub halt: Cell<Option<Halt>>,
    pub halted_at: Cell<Position>,
    pub draws: Draws,
    /// The columns of each file that `read_csv` has read, in their order, which a map does not keep.
    pub headings_read: RefCell<Vec<Vec<String>>>,
    /// Every name that a closure in the code so far captures.
    pub captured_names: RefCell<BTreeSet<String>>,
    /// What `warn_once` has said during this input.
    pub warnings_given: RefCell<BTreeSet<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Exit(u8),
    OutOfMemory,
    TooDeep,
    /// `${g}` of a grid that cannot be written out. Rhai would put the name of its type instead.
    TooLargeForText,
    TooLong,
}

impl Runtime {
    pub fn new(console: Rc<dyn Console>) -> Rc<Self> {
        Rc::new(Self {
            console,
            parameters: RefCell::default(),
            parameters_read: RefCell::default(),

            halt: Cell::default(),
            halted_at: Cell::default(),
            draws: Draws::default(),
            headings_read: RefCell::default(),
            captured_names: RefCell::default(),
            warnings_given: RefCell::default(),
        })
    }

    pub fn of(context: &NativeCallContext) -> Rc<Self> {
        Self::of_engine(context.engine())
    }

    pub fn of_engine(engine: &Engine) -> Rc<Self> {
        let tag: &Dynamic = engine.default_tag();
        Rc::clone(&tag.read_lock::<Rc<Self>>().expect("the interpreter's tag is its runtime"))
    }

    /// Ends the script from inside a function whose own error Rhai would swallow.
    pub fn end(&self, halt: Halt, context: &NativeCallContext) {
        self.halt.set(Some(halt));
        self.halted_at.set(context.call_position());
    }

    /// For what may happen on every turn of a loop.
    pub fn warn_once(&self, text: String) {
        if self.warnings_given.borrow_mut().insert(text.clone()) {
            self.warn(text);
        }
    }

    pub fn warn(&self, text: impl std::fmt::Display) {
        self.console.report(Diagnostic::warning(text));
    }
}
