//! What a script's functions can reach of the session that runs them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use rhai::{Dynamic, Engine, NativeCallContext, Position};

use super::values::Draws;
use super::{Console, Diagnostic};
use crate::base::host;
use crate::base::limits::{self, STACK_BYTES};
use crate::base::meter::{Meter, Stopwatch};

/// Between looks at the clock and the stack.
const STEPS_PER_LOOK: u8 = 64;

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
    /// Whether Ctrl-C has ended a soup search during this input, and let the input go on.
    pub has_stopped_a_search: Cell<bool>,
    /// How often `print` has been called.
    pub prints: Cell<u64>,
    /// Of the seconds that a call with a time limit has taken, with when it began.
    awaited: RefCell<Option<(Meter, Duration)>>,
    /// While an input at the prompt runs.
    pub stopwatch: RefCell<Option<Stopwatch>>,
    /// Rhai's own count starts again from the same number for each call of a closure by its library.
    steps: Cell<u8>,
    stack_start: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Exit(u8),
    Interrupted,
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
            has_stopped_a_search: Cell::new(false),
            prints: Cell::new(0),
            awaited: RefCell::default(),
            stopwatch: RefCell::default(),
            steps: Cell::new(0),
            stack_start: stack_position(),
        })
    }

    pub fn of(context: &NativeCallContext) -> Rc<Self> {
        Self::of_engine(context.engine())
    }

    pub fn of_engine(engine: &Engine) -> Rc<Self> {
        let tag: &Dynamic = engine.default_tag();
        Rc::clone(&tag.read_lock::<Rc<Self>>().expect("the interpreter's tag is its runtime"))
    }

    /// Asked at every step. It looks at the clock and the stack only now and then, unless it is told to.
    #[inline]
    pub fn must_stop(&self, at_the_clock: bool) -> bool {
        if limits::reserve(0).is_err() {
            self.halt.set(Some(Halt::OutOfMemory));
        }
        self.steps.set(self.steps.get().wrapping_add(1));
        if at_the_clock || self.steps.get().is_multiple_of(STEPS_PER_LOOK) {
            // `eval` and `import` can recurse without counting as calls.
            if self.stack_start.abs_diff(stack_position()) > STACK_BYTES / 2 {
                self.halt.set(Some(Halt::TooDeep));
            } else if limits::is_overdue() {
                self.halt.set(Some(Halt::TooLong));
            } else if let Some((meter, start)) = &*self.awaited.borrow() {
                // Whatever it could stop for is looked at here.
                _ = meter.update((host::get().now() - *start).as_secs());
            } else if let Some(stopwatch) = &*self.stopwatch.borrow() {
                stopwatch.update();
            }
        }
        self.halt.get().is_some() || limits::is_interrupted()
    }

    /// Shows the time going by, since a loop that never ends would otherwise look like a frozen screen.
    pub fn awaiting<T>(&self, time: Duration, call: impl FnOnce() -> T) -> T {
        let meter = Meter::new("Seconds waited for your function", time.as_secs());
        let outer = self.awaited.replace(Some((meter, host::get().now())));
        let result = call();
        self.awaited.replace(outer);
        result
    }

    /// Ends the script from inside a function whose own error Rhai would swallow.
    pub fn end(&self, halt: Halt, context: &NativeCallContext) {
        self.halt.set(Some(halt));
        self.halted_at.set(context.call_position());
    }

    /// For what may happen on every turn of a loop.
    pub fn warn_once(&self, text: String) {
        if self.is_news(crate::base::text::cause(&text)) {
            self.warn(text);
        }
    }

    /// Notes a warning by its first line, and says whether it is the first of its kind.
    pub fn is_news(&self, message: String) -> bool {
        self.warnings_given.borrow_mut().insert(message)
    }

    pub fn warn(&self, text: impl std::fmt::Display) {
        self.console.report(Diagnostic::warning(text));
    }
}

#[inline(always)]
fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(&marker).addr()
}
