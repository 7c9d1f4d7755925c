//! Random numbers.

use crate::script::values::Rng;
use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::{ScriptResult, arguments, failure};
use crate::base::random::Random;
use crate::script::runtime::Runtime;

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
        Ok(Rng::new(arguments::seed(&seed)?, &Runtime::of(&context).draws))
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
            (low, high) if low <= high => {
                Ok(rng.draw(&Runtime::of(&context).draws, |random| random.between(low, high)))
            }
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
        rng.draw(&Runtime::of(&context).draws, Random::fraction)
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
        rng.draw(&Runtime::of(&context).draws, |random| random.pick(&items).cloned())
            .ok_or_else(|| failure("there is nothing to pick: the array is empty\nCheck its len() first."))
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn to_string(_: &mut Rng) -> String {
        "<random number generator>".into()
    }
}
