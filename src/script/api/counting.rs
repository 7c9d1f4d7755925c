//! Counting objects, in one grid or in many soups.

use rhai::plugin::*;
use rhai::{Array, Dynamic, Map};

use super::ScriptResult;
use super::arguments::{self, integer, optional};
use crate::base::text::counted;
use crate::base::{host, limits};
use crate::script::Output;
use crate::script::runtime::{Halt, Runtime};
use crate::script::workarounds::printing;
use crate::script::workarounds::yielding::give_way;
use crate::world::analysis::census::soups::Search;
use crate::world::analysis::census::{Apart, Census, Entry};
use crate::world::analysis::symmetry::{CLASSES, Class};
use crate::world::grid::Grid;
use crate::world::rule::Rule;

fn search(context: &NativeCallContext, soups: &Dynamic, options: &Dynamic) -> ScriptResult<Census> {
    let (runtime, soups) = (Runtime::of(context), arguments::count(soups, "the number of soups")?);
    let [seed, symmetry, rule] = arguments::options(options, ["seed", "symmetry", "rule"])?;
    let search = Search {
        seed: seed.map_or(Ok(0), |seed| arguments::seed(&seed))?,
        symmetry: match symmetry {
            Some(name) => Class::named(&arguments::text(&name, "the symmetry")?)?,
            None => CLASSES[0],
        },
        rule: rule.map_or(Ok(Rule::LIFE), |rule| arguments::rule(&rule))?,
    };
    // Or else Ctrl-C could never end a loop of searches.
    if runtime.has_stopped_a_search.get() {
        runtime.end(Halt::Interrupted, context);
        return Err(limits::Stop::Interrupted.into());
    }
    let census = search.run(soups, host::get().threads())?;
    if census.soups < soups && limits::take_interrupt() {
        runtime.has_stopped_a_search.set(true);
        runtime.warn(format!(
            "the search was stopped after {}\nThe census is of those.",
            counted(census.soups, "soup")
        ));
    }
    Ok(census)
}

fn seeds(apart: &Apart) -> Array {
    arguments::array(apart.first.iter().map(|soup| soup.seed))
}

#[export_module]
pub mod functions {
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

    /// `soup_census(soups)`, `soup_census(soups, options)`
    ///
    /// Runs so many random soups until each settles, and counts what is left. It uses every core, and gives the
    /// same census on any computer. In the terminal, Ctrl-C ends the search and gives what has been counted. The
    /// script then goes on, as far as its next search. The page's Stop cannot keep it.
    ///
    /// | Option | Meaning |
    /// |---|---|
    /// | `seed` | The soups have the seeds from this times 1,000,000,000 on. It is 0 unless you say. |
    /// | `symmetry` | Any that `c.symmetry` gives, or `"8x32"`, `"4x64"`, `"2x128"` or `"1x256"`. With `"C1"`, as usual, a soup is `soup(16, 16, 0.5, seed)` on the plane. The seeds are not Catagolue's. |
    /// | `rule` | Such as `"HighLife"`. |
    ///
    /// ```rhai
    /// let n = soup_census(100, #{ seed: 1, symmetry: "D4_+1" });
    /// [n.soups, n.block > n.pond]  // => [100, true]
    /// ```
    #[rhai_fn(return_raw)]
    pub fn soup_census(context: NativeCallContext, soups: Dynamic) -> ScriptResult<Census> {
        give_way(&context, 1)?;
        search(&context, &soups, &Map::new().into())
    }

    #[rhai_fn(name = "soup_census", return_raw)]
    pub fn soup_census_with(
        context: NativeCallContext,
        soups: Dynamic,
        options: Dynamic,
    ) -> ScriptResult<Census> {
        give_way(&context, 2)?;
        search(&context, &soups, &options)
    }

    /// `n.soups`, `n.growing`, `n.growing_seeds`, `n.unfinished`, `n.unfinished_seeds`
    ///
    /// How many soups a search tried. Those that `classify` finds to grow, or cannot finish, have no ash and are
    /// counted apart. The seeds are those of the first hundred.
    ///
    /// ```rhai
    /// let n = soup_census(20);
    /// [n.soups, n.growing, n.unfinished_seeds]  // => [20, 0, []]
    /// ```
    #[rhai_fn(name = "soups", get = "soups", pure, return_raw)]
    pub fn soups(context: NativeCallContext, census: &mut Census) -> ScriptResult<i64> {
        give_way(&context, 1)?;
        Ok(integer(census.soups))
    }

    #[rhai_fn(name = "growing", get = "growing", pure, return_raw)]
    pub fn growing(context: NativeCallContext, census: &mut Census) -> ScriptResult<i64> {
        give_way(&context, 1)?;
        Ok(integer(census.growing.count))
    }

    #[rhai_fn(name = "growing_seeds", get = "growing_seeds", pure, return_raw)]
    pub fn growing_seeds(context: NativeCallContext, census: &mut Census) -> ScriptResult<Array> {
        give_way(&context, 1)?;
        Ok(seeds(&census.growing))
    }

    #[rhai_fn(name = "unfinished", get = "unfinished", pure, return_raw)]
    pub fn unfinished(context: NativeCallContext, census: &mut Census) -> ScriptResult<i64> {
        give_way(&context, 1)?;
        Ok(integer(census.unfinished.count))
    }

    #[rhai_fn(name = "unfinished_seeds", get = "unfinished_seeds", pure, return_raw)]
    pub fn unfinished_seeds(context: NativeCallContext, census: &mut Census) -> ScriptResult<Array> {
        give_way(&context, 1)?;
        Ok(seeds(&census.unfinished))
    }

    /// `object.seed`, `object.first_soup`
    ///
    /// The first soup of a search that left this object: its seed, and the soup itself. They are `()` in the
    /// census of one grid.
    ///
    /// ```rhai
    /// let rarest = soup_census(50).objects[-1];
    /// rarest.name in rarest.first_soup.settled().census()  // => true
    /// rarest.first_soup == soup("C1", rarest.seed)  // => true
    /// ```
    #[rhai_fn(name = "seed", get = "seed", pure, return_raw)]
    pub fn seed(context: NativeCallContext, entry: &mut Entry) -> ScriptResult<Dynamic> {
        give_way(&context, 1)?;
        Ok(optional(entry.first_seen_in.map(|soup| soup.seed)))
    }

    #[rhai_fn(name = "first_soup", get = "first_soup", pure, return_raw)]
    pub fn first_soup(context: NativeCallContext, entry: &mut Entry) -> ScriptResult<Dynamic> {
        give_way(&context, 1)?;
        Ok(entry.first_seen_in.map(|soup| soup.grid()).transpose()?.map_or(Dynamic::UNIT, Dynamic::from))
    }
}
