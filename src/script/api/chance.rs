//! Random numbers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments, failure};
use crate::random::Random;
use crate::script::host::Host;

#[derive(Clone)]
struct Stream {
    random: Random,
    /// The round of `Draws` in which it was made, or last noted.
    round: u64,
}

/// Shared by its copies. Otherwise a function that was passed one would draw the same numbers on
/// every call.
#[derive(Clone)]
pub struct Rng(Rc<RefCell<Stream>>);

impl Rng {
    /// The same for its copies, and for no other.
    pub fn identity(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    /// One that will give the same numbers, whatever is drawn from this.
    pub fn detached(&self) -> Self {
        Self(Rc::new(RefCell::new(Stream { random: self.0.borrow().random.clone(), round: 0 })))
    }

    fn draw<T>(&self, context: &NativeCallContext, draw: impl FnOnce(&mut Random) -> T) -> T {
        let (host, mut stream) = (Host::of(context), self.0.borrow_mut());
        if std::mem::replace(&mut stream.round, host.draws.round.get()) != stream.round {
            host.draws.before.borrow_mut().push((self.clone(), stream.random.clone()));
        }
        draw(&mut stream.random)
    }
}

/// Notes each generator as it is first drawn from, wherever it is kept, so that draws can be undone.
#[derive(Default)]
pub struct Draws {
    round: Cell<u64>,
    before: RefCell<Vec<(Rng, Random)>>,
}

impl Draws {
    pub fn start_round(&self) {
        self.round.set(self.round.get() + 1);
        self.before.take();
    }

    pub fn undo_round(&self) {
        self.before.take().into_iter().for_each(|(rng, random)| rng.0.borrow_mut().random = random);
    }
}

#[export_module]
pub mod functions {
    /// `rng(seed)`
    ///
    /// Makes a generator of random numbers. Unlike a grid it is not copied: a function that you pass
    /// it to draws from the same stream.
    ///
    /// ```rhai
    /// rng(7).int(1, 100) == rng(7).int(1, 100)  // => true
    /// ```
    #[rhai_fn(return_raw)]
    pub fn rng(context: NativeCallContext, seed: Dynamic) -> ScriptResult<Rng> {
        let (random, round) = (Random::new(arguments::seed(&seed)?), Host::of(&context).draws.round.get());
        Ok(Rng(Rc::new(RefCell::new(Stream { random, round }))))
    }

    /// `r.int(low, high)`
    ///
    /// A whole number from `low` to `high`, both included.
    ///
    /// ```rhai
    /// let r = rng(7);
    /// [r.int(1, 6), r.int(1, 6), r.int(1, 6)]  // => [4, 2, 6]
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn int(context: NativeCallContext, rng: &mut Rng, low: Dynamic, high: Dynamic) -> ScriptResult<i64> {
        match (arguments::whole(&low, "the low end")?, arguments::whole(&high, "the high end")?) {
            (low, high) if low <= high => Ok(rng.draw(&context, |random| random.between(low, high))),
            (low, high) => Err(failure(format!(
                "there is no number from {low} up to {high}\nPut the smaller one first."
            ))),
        }
    }

    /// `r.float()`
    ///
    /// A decimal number from 0 up to, but not including, 1.
    ///
    /// ```rhai
    /// rng(7).float() < 1.0  // => true
    /// ```
    #[rhai_fn(name = "float", get = "float", pure)]
    pub fn float(context: NativeCallContext, rng: &mut Rng) -> f64 {
        rng.draw(&context, Random::fraction)
    }

    /// `r.pick(items)`
    ///
    /// One item of an array.
    ///
    /// ```rhai
    /// rng(7).pick(["block", "glider", "toad"])  // => "glider"
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn pick(context: NativeCallContext, rng: &mut Rng, items: Array) -> ScriptResult<Dynamic> {
        rng.draw(&context, |random| random.pick(&items).cloned())
            .ok_or_else(|| failure("there is nothing to pick: the array is empty\nCheck its len() first."))
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn to_string(_: &mut Rng) -> String {
        "<random number generator>".into()
    }
}
