//! What a script's functions can reach of the session that runs them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Instant;

use rhai::{Dynamic, NativeCallContext};

use super::{Console, Diagnostic};
use crate::grid::Grid;

pub struct Host {
    pub console: Rc<dyn Console>,
    /// From `--set NAME=VALUE`.
    pub parameters: RefCell<BTreeMap<String, String>>,
    /// Every name that `param` has been asked for.
    pub parameters_read: RefCell<BTreeSet<String>>,
    /// Rhai turns whatever is printed into a string. A grid waits here, to be drawn in its place.
    pub grid_to_print: RefCell<Option<Grid>>,
    /// Why the script must end. It is kept here because `sort` and `map` can swallow an error.
    pub ending: Cell<Option<Ending>>,
    /// For code that nobody can stop by hand, or should have to wait for.
    pub deadline: Cell<Option<Instant>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exit(u8),
    OutOfMemory,
    TooDeep,
    /// `${g}` of a grid that cannot be written out. Rhai would put the name of its type instead.
    TooLargeForText,
    TooLong,
}

impl Host {
    pub fn new(console: Rc<dyn Console>) -> Rc<Self> {
        Rc::new(Self {
            console,
            parameters: RefCell::default(),
            parameters_read: RefCell::default(),
            grid_to_print: RefCell::default(),
            ending: Cell::default(),
            deadline: Cell::default(),
        })
    }

    pub fn of(context: &NativeCallContext) -> Rc<Self> {
        context
            .tag()
            .and_then(Dynamic::read_lock::<Rc<Self>>)
            .map(|host| Rc::clone(&host))
            .expect("the interpreter's tag is its host")
    }

    pub fn warn(&self, text: impl std::fmt::Display) {
        self.console.report(Diagnostic::warning(text));
    }
}
