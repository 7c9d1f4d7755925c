//! Classifying and counting.

use crate::script::Output;
use crate::script::workarounds::printing;
use rhai::plugin::*;
use rhai::{Array, Dynamic};

use super::ScriptResult;
use super::arguments::{self, integer, optional};
use crate::world::analysis::census::{Census, Entry};
use crate::world::analysis::classify;
use crate::world::analysis::fate::Fate;
use crate::world::analysis::{self};
use crate::world::grid::Grid;

#[export_module]
pub mod functions {
    /// `g.classify()`, `g.classify(generations)`
    ///
    /// Works out what the pattern does in the long run. The result prints as a sentence, and has the
    /// fields `kind`, `period`, `down`, `right`, `lifespan` and `final_population`. It looks up to
    /// 100,000 generations ahead, or less for a large pattern, unless you say how far.
    ///
    /// ```rhai
    /// let c = load("R-pentomino").classify();
    /// [c.kind, c.lifespan, c.final_population]  // => ["settles", 1103, 116]
    /// ```
    #[rhai_fn(name = "classify", get = "classify", pure, return_raw)]
    pub fn classify(grid: &mut Grid) -> ScriptResult<Fate> {
        Ok(classify::classify(grid, None)?)
    }

    #[rhai_fn(name = "classify", pure, return_raw)]
    pub fn classify_within(grid: &mut Grid, generations: Dynamic) -> ScriptResult<Fate> {
        Ok(classify::classify(grid, Some(arguments::generations(&generations)?))?)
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
    pub fn kind(fate: &mut Fate) -> String {
        fate.kind().into()
    }

    /// `c.period`, `c.down`, `c.right`
    ///
    /// The shortest period, and how far the pattern moves in it. For one that settles, this is the
    /// period of everything left, spaceships included. A field that does not apply is `()`.
    ///
    /// ```rhai
    /// let c = load("LWSS").classify();
    /// [c.period, c.down, c.right]  // => [4, 0, 2]
    /// ```
    #[rhai_fn(name = "period", get = "period", pure)]
    pub fn period(fate: &mut Fate) -> Dynamic {
        optional(fate.period().map(integer))
    }

    #[rhai_fn(name = "down", get = "down", pure)]
    pub fn down(fate: &mut Fate) -> Dynamic {
        optional(fate.shift().map(|shift| shift.row))
    }

    #[rhai_fn(name = "right", get = "right", pure)]
    pub fn right(fate: &mut Fate) -> Dynamic {
        optional(fate.shift().map(|shift| shift.col))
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
    pub fn lifespan(fate: &mut Fate) -> Dynamic {
        optional(fate.lifespan().map(integer))
    }

    #[rhai_fn(name = "final_population", get = "final_population", pure)]
    pub fn final_population(fate: &mut Fate) -> Dynamic {
        optional(fate.final_population().map(integer))
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn fate_to_string(fate: &mut Fate) -> String {
        fate.to_string()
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

    /// `g.census()`
    ///
    /// Counts the separate objects that are there now, in any phase and orientation. A group that
    /// does not repeat by itself on the plane counts as `unsettled`. Ask for a count by name or
    /// apgcode, add two censuses with `+`, or loop over one, commonest first.
    ///
    /// ```rhai
    /// let n = load("R-pentomino").after(1103).census();
    /// [n.block, n["long boat"], n["xq4_153"]]  // => [8, 0, 6]
    /// for object in n { print(`${object.count} ${object.name} ${object.apgcode}`); }
    /// ```
    #[rhai_fn(name = "census", get = "census", pure, return_raw)]
    pub fn census(grid: &mut Grid) -> ScriptResult<Census> {
        Ok(Census::of(grid)?)
    }

    /// Rhai falls back on this for `n.block`.
    #[rhai_fn(index_get, pure, return_raw)]
    pub fn count_of(census: &mut Census, name: Dynamic) -> ScriptResult<i64> {
        Ok(integer(census.get(&arguments::text(&name, "the object's name")?)?))
    }

    /// `n.total`, `n.objects`
    ///
    /// How many objects a census has counted, and its lines as an array.
    ///
    /// ```rhai
    /// let n = load("block").census() + load("pulsar").census();
    /// [n.total, n.objects[1].name]  // => [2, "pulsar"]
    /// ```
    #[rhai_fn(name = "total", get = "total", pure)]
    pub fn total(census: &mut Census) -> i64 {
        integer(census.total())
    }

    #[rhai_fn(name = "objects", get = "objects", pure)]
    pub fn objects(census: &mut Census) -> Array {
        arguments::array(census.entries())
    }

    #[rhai_fn(name = "len", get = "len", pure)]
    pub fn kinds_counted(census: &mut Census) -> i64 {
        census.entries().len() as i64
    }

    #[rhai_fn(name = "contains", pure, return_raw)]
    pub fn has_object(census: &mut Census, name: Dynamic) -> ScriptResult<bool> {
        Ok(count_of(census, name)? > 0)
    }

    #[rhai_fn(name = "+")]
    pub fn sum(mut left: Census, right: Census) -> Census {
        left.add(&right);
        left
    }

    #[rhai_fn(name = "+=")]
    pub fn add_to(left: &mut Census, right: Census) {
        left.add(&right);
    }

    #[rhai_fn(name = "print", pure)]
    pub fn print_census(census: &mut Census) -> String {
        printing::instead(Output::Census(census.clone()))
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "debug", pure)]
    pub fn census_to_string(census: &mut Census) -> String {
        census.to_string()
    }

    /// `object.name`, `object.count`
    ///
    /// One line of a census. An object with no name goes by its `apgcode`.
    ///
    /// ```rhai
    /// let object = parse("OO.OO\nOO.OO").census().objects[0];
    /// [object.name, object.count, object.apgcode]  // => ["block", 2, "xs4_33"]
    /// ```
    #[rhai_fn(name = "name", get = "name", pure)]
    pub fn name(entry: &mut Entry) -> String {
        entry.name.clone()
    }

    #[rhai_fn(name = "count", get = "count", pure)]
    pub fn count(entry: &mut Entry) -> i64 {
        integer(entry.count)
    }

    #[rhai_fn(name = "apgcode", get = "apgcode", pure)]
    pub fn entry_apgcode(entry: &mut Entry) -> String {
        entry.apgcode.clone()
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn entry_to_string(entry: &mut Entry) -> String {
        format!("{} {}", entry.count, entry.name)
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
