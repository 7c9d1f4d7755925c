//! Classifying and measuring.

use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::ScriptResult;
use super::arguments::{self, integer, optional};
use crate::script::values::Classification;
use crate::script::workarounds::yielding::give_way;
use crate::world::analysis::fate::Fate;
use crate::world::analysis::measures::Measures;
use crate::world::analysis::symmetry::Class;
use crate::world::analysis::{self, classify};
use crate::world::grid::Grid;

/// `()` unless the pattern repeats.
fn measure<T: Into<Dynamic>>(
    context: &NativeCallContext,
    found: &Classification,
    pick: impl Fn(Measures) -> Option<T>,
) -> ScriptResult<Dynamic> {
    give_way(context, 1)?;
    let Fate::Repeats(motion) = found.fate else { return Ok(Dynamic::UNIT) };
    Ok(pick(Measures::of(&found.grid, motion)?).map_or(Dynamic::UNIT, Into::into))
}

#[export_module]
pub mod functions {
    /// `g.classify()`, `g.classify(generations)`
    ///
    /// Works out what the pattern does in the long run. The result prints as a sentence, and has the
    /// fields `kind`, `period`, `down`, `right`, `lifespan`, `final_population`, `heat`, `volatility`,
    /// `min_population`, `max_population` and `symmetry`. It looks up to
    /// 100,000 generations ahead, or less for a large pattern, unless you say how far.
    ///
    /// ```rhai
    /// let c = load("R-pentomino").classify();
    /// [c.kind, c.lifespan, c.final_population]  // => ["settles", 1103, 116]
    /// ```
    #[rhai_fn(name = "classify", get = "classify", pure, return_raw)]
    pub fn classify(grid: &mut Grid) -> ScriptResult<Classification> {
        Ok(Classification { fate: classify::classify(grid, None)?, grid: grid.clone() })
    }

    #[rhai_fn(name = "classify", pure, return_raw)]
    pub fn classify_within(grid: &mut Grid, generations: Dynamic) -> ScriptResult<Classification> {
        Ok(Classification {
            fate: classify::classify(grid, Some(arguments::generations(&generations)?))?,
            grid: grid.clone(),
        })
    }

    /// `c.kind`
    ///
    /// What `classify` found.
    ///
    /// | Kind | Meaning |
    /// |---|---|
    /// | `"still life"` | It never changes. |
    /// | `"oscillator"` | It comes back to how it is now. On a board, so does a glider that wraps round. |
    /// | `"spaceship"` | It comes back to how it is now, in another place. |
    /// | `"dies"` | Nothing is left. |
    /// | `"settles"` | It ends as still lifes, oscillators and spaceships that will never meet. |
    /// | `"grows"` | It spreads, and its population gains the same in every period (or the same amount more). That trend held at each check up to generation 1,000,000 or beyond; the sentence says how far. It is evidence, not proof. |
    /// | `"gun"` | It grows in that way, it is back after each period, and all that is new is spaceships flying clear. |
    /// | `"unknown"` | None of these could be shown in the generations looked at. |
    ///
    /// ```rhai
    /// load("Gosper gun").classify().kind  // => "gun"
    /// ```
    #[rhai_fn(name = "kind", get = "kind", pure)]
    pub fn kind(found: &mut Classification) -> String {
        found.fate.kind().into()
    }

    /// `c.period`, `c.down`, `c.right`
    ///
    /// The shortest period, and how far the pattern moves in it. For one that settles, this is the
    /// period of everything left, spaceships included. For a puffer or a rake, whose kind is `"grows"`, they are
    /// those of its front, which was seen to repeat 256 periods later. A field that does not apply is `()`.
    ///
    /// ```rhai
    /// let c = load("LWSS").classify();
    /// [c.period, c.down, c.right]  // => [4, 0, 2]
    /// ```
    #[rhai_fn(name = "period", get = "period", pure)]
    pub fn period(found: &mut Classification) -> Dynamic {
        optional(found.fate.period().map(integer))
    }

    #[rhai_fn(name = "down", get = "down", pure)]
    pub fn down(found: &mut Classification) -> Dynamic {
        optional(found.fate.shift().map(|shift| shift.row))
    }

    #[rhai_fn(name = "right", get = "right", pure)]
    pub fn right(found: &mut Classification) -> Dynamic {
        optional(found.fate.shift().map(|shift| shift.col))
    }

    /// `c.lifespan`, `c.final_population`
    ///
    /// The steps from now until everything repeats, and the population then. They are `()` unless
    /// the pattern dies or settles; `c.lifespan ?? 0` gives 0 instead.
    ///
    /// ```rhai
    /// load("diehard").classify().lifespan  // => 130
    /// ```
    #[rhai_fn(name = "lifespan", get = "lifespan", pure)]
    pub fn lifespan(found: &mut Classification) -> Dynamic {
        optional(found.fate.lifespan().map(integer))
    }

    #[rhai_fn(name = "final_population", get = "final_population", pure)]
    pub fn final_population(found: &mut Classification) -> Dynamic {
        optional(found.fate.final_population().map(integer))
    }

    /// `c.heat`, `c.volatility`, `c.min_population`, `c.max_population`
    ///
    /// For a still life, an oscillator or a spaceship, and otherwise `()`. Heat is how many cells change in a
    /// generation, on average. Volatility is the share of the cells ever alive that change; a spaceship has none.
    ///
    /// ```rhai
    /// let c = load("beacon").classify();
    /// [c.heat, c.volatility, c.min_population, c.max_population]  // => [2.0, 0.25, 6, 8]
    /// ```
    #[rhai_fn(name = "heat", get = "heat", pure, return_raw)]
    pub fn heat(context: NativeCallContext, found: &mut Classification) -> ScriptResult<Dynamic> {
        measure(&context, found, |measures| Some(measures.heat))
    }

    #[rhai_fn(name = "volatility", get = "volatility", pure, return_raw)]
    pub fn volatility(context: NativeCallContext, found: &mut Classification) -> ScriptResult<Dynamic> {
        measure(&context, found, |measures| measures.volatility)
    }

    #[rhai_fn(name = "min_population", get = "min_population", pure, return_raw)]
    pub fn min_population(context: NativeCallContext, found: &mut Classification) -> ScriptResult<Dynamic> {
        measure(&context, found, |measures| Some(integer(measures.least_population)))
    }

    #[rhai_fn(name = "max_population", get = "max_population", pure, return_raw)]
    pub fn max_population(context: NativeCallContext, found: &mut Classification) -> ScriptResult<Dynamic> {
        measure(&context, found, |measures| Some(integer(measures.greatest_population)))
    }

    /// `c.symmetry`
    ///
    /// The symmetry of the live cells as they were when classified, by Catagolue's name for it.
    ///
    /// | Name | Meaning |
    /// |---|---|
    /// | `"C1"` | None. |
    /// | `"C2_1"`, `"C2_2"`, `"C2_4"` | The same after half a turn. The number is how many cells touch the middle. |
    /// | `"C4_1"`, `"C4_4"` | The same after a quarter turn. |
    /// | `"D2_+1"`, `"D2_+2"`, `"D2_x"` | One mirror line: through cells, between cells, or diagonal. |
    /// | `"D4_+1"`, `"D4_+2"`, `"D4_+4"` | Two mirror lines, upright and level. |
    /// | `"D4_x1"`, `"D4_x4"` | Two diagonal mirror lines. |
    /// | `"D8_1"`, `"D8_4"` | All the symmetry of a square. |
    ///
    /// ```rhai
    /// load("pulsar").classify().symmetry  // => "D8_1"
    /// ```
    #[rhai_fn(name = "symmetry", get = "symmetry", pure, return_raw)]
    pub fn symmetry(context: NativeCallContext, found: &mut Classification) -> ScriptResult<String> {
        give_way(&context, 1)?;
        Ok(Class::of(&found.grid)?.name.into())
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn fate_to_string(found: &mut Classification) -> String {
        found.fate.to_string()
    }

    /// `g.settled()`
    ///
    /// The grid at the end of its lifespan, when everything repeats. It is an error if the pattern
    /// grows, or does not settle as far as `classify` looks.
    ///
    /// ```rhai
    /// load("R-pentomino").settled().generation  // => 1103
    /// ```
    #[rhai_fn(name = "settled", get = "settled", pure, return_raw)]
    pub fn settled(grid: &mut Grid) -> ScriptResult<Grid> {
        Ok(analysis::settled(grid)?)
    }

    /// `g.apgcode()`
    ///
    /// The standard name of a still life, an oscillator or a spaceship, as Catagolue and LifeWiki use
    /// it. It is the same in every phase and orientation, and `parse` reads it back.
    ///
    /// ```rhai
    /// load("glider").apgcode()  // => "xq4_153"
    /// ```
    #[rhai_fn(name = "apgcode", get = "apgcode", pure, return_raw)]
    pub fn apgcode(grid: &mut Grid) -> ScriptResult<String> {
        Ok(analysis::apgcode(grid)?)
    }

    /// `g.populations(generations)`
    ///
    /// The population now, and after each of the next generations.
    ///
    /// ```rhai
    /// load("beacon").populations(3)  // => [6, 8, 6, 8]
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn populations(grid: &mut Grid, generations: Dynamic) -> ScriptResult<Array> {
        Ok(arguments::array(
            analysis::populations(grid, arguments::generations(&generations)?)?.into_iter().map(integer),
        ))
    }

    /// `g.find(pattern)`
    ///
    /// The places where a pattern stands alone, with no other live cell touching it. Each is the
    /// top-left corner of its box. The pattern must match as it is: turn it to find it turned.
    ///
    /// ```rhai
    /// load("Gosper gun").find(load("block"))  // => [(2, 34), (4, 0)]
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn find(grid: &mut Grid, pattern: Dynamic) -> ScriptResult<Array> {
        Ok(arguments::array(analysis::find(grid, &arguments::grid(&pattern)?)?))
    }
}
