//! Many states, and rules of one's own.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::plugin::*;
use rhai::{Array, Dynamic, FnPtr};

use super::arguments::{self, integer};
use super::{ScriptResult, failure, saving};
use crate::base::text::{grouped, one_line, quoted};
use crate::script::runtime::Runtime;
use crate::script::values::{Neighborhood, in_words};
use crate::script::workarounds::yielding::give_way;
use crate::show::save::Saving;
use crate::world::analysis::why::drawing;
use crate::world::grid::Grid;
use crate::world::rule::diagram::Question;
use crate::world::rule::interview::{Failure, Interview, MOST_RUNS, diagram_of};
use crate::world::rule::{Definition, Law, Looks, MOST_STATES, Rule, Shape};

const COLORS: [(&str, u32); 12] = [
    ("black", 0x000000),
    ("white", 0xffffff),
    ("grey", 0x8a9099),
    ("gray", 0x8a9099),
    ("red", 0xe63c32),
    ("orange", 0xf58a1f),
    ("yellow", 0xf0c828),
    ("green", 0x28a050),
    ("blue", 0x1e82ff),
    ("purple", 0x8a50d8),
    ("pink", 0xf078b4),
    ("brown", 0x8c5a32),
];

fn color(value: &Dynamic) -> ScriptResult<Option<[u8; 3]>> {
    if value.is_unit() {
        return Ok(None);
    }
    let text = arguments::text(value, "each colour")?;
    let number = text
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6)
        .and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let [_, red, green, blue] =
        number.map_or_else(|| arguments::choice(value, "colour", &COLORS), Ok)?.to_be_bytes();
    Ok(Some([red, green, blue]))
}

fn for_each_state<T>(
    list: Option<Dynamic>,
    what: &str,
    states: usize,
    read: impl Fn(&Dynamic) -> ScriptResult<T>,
) -> ScriptResult<Vec<T>> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let items = list.read_lock::<Array>().filter(|items| items.len() == states);
    items
        .ok_or_else(|| {
            arguments::mismatch(format!("an array of {states} {what}, one for each state from 0"), &list)
        })?
        .iter()
        .map(read)
        .collect()
}

fn name(value: &Dynamic) -> ScriptResult<String> {
    let name = arguments::text(value, "the name")?.replace(' ', "-");
    if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter)) {
        return Err(failure(format!(
            "a rule cannot be called {}\nIts name is also a file's, so use only letters, digits and hyphens.",
            quoted(&name)
        )));
    }
    if !Rule::is_free_name(&name) || name.to_lowercase().ends_with("history") {
        return Err(failure(format!(
            "{} already means another rule\nChoose a name such as \"My-{name}-1\".",
            quoted(&name)
        )));
    }
    Ok(name)
}

/// What went wrong with one neighbourhood.
enum Fault {
    Error(Box<EvalAltResult>),
    NoState(Dynamic),
}

fn explained(
    context: &NativeCallContext,
    cause: Failure<Fault>,
    states: usize,
    shape: Shape,
) -> Box<EvalAltResult> {
    let drawn = |around| {
        drawing(&around, states.max(3), shape, |_| false)
            .map(|row| format!("\n  {}", row.trim_end()))
            .concat()
    };
    match cause {
        Failure::Function(Fault::Error(error), around) => {
            if error.is_catchable() {
                Runtime::of(context).warn(format!(
                    "the rule's function fails for the cell in brackets\nHere . is state 0:{}",
                    drawn(around)
                ));
            }
            error
        }
        Failure::Function(Fault::NoState(value), around) => failure(format!(
            "the rule's function gives {}, which is not a state from 0 to {}\n{}That happens for the cell in brackets here (. is state 0):{}",
            in_words(&value),
            states - 1,
            if value.is_unit() {
                "Every case needs a result, so end with an `else`, and with no `;`.\n"
            } else if value.as_int().is_ok_and(|state| state == states as i64) {
                "Should that case go back to 0? If not, give make_rule a larger number of states.\n"
            } else {
                ""
            },
            drawn(around)
        )),
        Failure::TooManyCases => failure(format!(
            "this rule has more than the limit of {} different cases\n\
             Each question that it asks multiplies them. Ask only what a cell needs, count neighbours instead of \
             looking at each, or use fewer states.",
            grouped(MOST_RUNS as u64)
        )),
        Failure::Unsteady => failure(UNSTEADY),
    }
}

const UNSTEADY: &str = "the rule's function depends on more than the cell and its neighbours\n\
    Each answer is remembered, so it cannot draw random numbers or change a variable. For luck, use around.chance(0.1).";

fn make(
    context: &NativeCallContext,
    states: &Dynamic,
    function: &Dynamic,
    options: &Dynamic,
) -> ScriptResult<Rule> {
    let count = usize::try_from(arguments::whole(states, "the states")?)
        .ok()
        .filter(|count| (2..=MOST_STATES).contains(count));
    let states =
        count.ok_or_else(|| arguments::mismatch(format!("from 2 to {MOST_STATES} states"), states))?;
    let function: FnPtr = function
        .flatten_clone()
        .try_cast()
        .ok_or_else(|| arguments::mismatch("a function, such as |cell, around| around.north", function))?;
    let [title, names, colors, colours, neighbors, neighbours, seed] = arguments::options(
        options,
        ["name", "names", "colors", "colours", "neighbors", "neighbours", "seed"],
    )?;
    let shape = neighbors
        .or(neighbours)
        .map_or(Ok(Shape::Moore), |name| arguments::choice(&name, "neighbourhood", &Shape::NAMES))?;
    let looks = Looks {
        names: for_each_state(names, "names", states, |name| {
            Ok(one_line(&arguments::text(name, "each name")?))
        })?,
        colors: for_each_state(colors.or(colours), "colours", states, color)?,
    };
    let (title, seed) =
        (title.as_ref().map(name).transpose()?, seed.map_or(Ok(1), |seed| arguments::seed(&seed))?);
    let run = |cell: u8, interview: &mut Interview| {
        let around = Neighborhood(Rc::new(RefCell::new(interview.clone())));
        let result =
            function.call_raw(context, None, [Dynamic::from_int(cell.into()), Dynamic::from(around.clone())]);
        std::mem::swap(interview, &mut around.0.borrow_mut());
        let value = result.map_err(Fault::Error)?.flatten();
        let number = value.as_bool().map(i64::from).ok().or_else(|| arguments::whole(&value, "").ok());
        number
            .filter(|state| (0..states as i64).contains(state))
            .map(|state| state as u8)
            .ok_or(Fault::NoState(value))
    };
    let draws = Runtime::of(context).draws.count();
    let diagram =
        diagram_of(states, shape, seed, run).map_err(|cause| explained(context, cause, states, shape))?;
    if Runtime::of(context).draws.count() != draws {
        return Err(failure(UNSTEADY));
    }
    let unnamed =
        || format!("Own-{:06x}", crate::base::random::mix(diagram.fingerprint() ^ states as u64) >> 40);
    Ok(Definition::rule(title.unwrap_or_else(unnamed), states, shape, Law::Diagram(diagram), looks)
        .remembered(true))
}

fn ask(around: &Neighborhood, question: Question) -> ScriptResult<i64> {
    around.0.borrow_mut().ask(question).map(|answer| answer as i64).ok_or_else(|| failure(UNSTEADY))
}

fn look(around: &Neighborhood, place: u8) -> ScriptResult<i64> {
    if !around.0.borrow().shape.has(place.into()) {
        return Err(failure(
            "the cell in that direction is no neighbour under this rule\nLeave out the option `neighbours` to have all eight.",
        ));
    }
    ask(around, Question::StateAt(place))
}

#[export_module]
pub mod functions {
    /// `g.states`
    ///
    /// How many states a cell can have under the grid's rule. They are numbered from 0.
    ///
    /// ```rhai
    /// let g = board(5, 5).with_rule("Brian's Brain");
    /// g[2][3] = 2;
    /// g.states  // => 3
    /// ```
    #[rhai_fn(name = "states", get = "states", pure, return_raw)]
    pub fn states(context: NativeCallContext, grid: &mut Grid) -> ScriptResult<i64> {
        give_way(&context, 1).map(|()| grid.rule().states() as i64)
    }

    /// `g.population_of(state)`
    ///
    /// How many cells are in one state. `population` counts every state but 0.
    ///
    /// ```rhai
    /// load("Wireworld clock").population_of(1)  // => 1
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn population_of(context: NativeCallContext, grid: &mut Grid, state: Dynamic) -> ScriptResult<i64> {
        give_way(&context, 2)?;
        Ok(integer(grid.population_of(grid.check_state(arguments::whole(&state, "the state")?)?)?))
    }

    /// `make_rule(states, function)`, `make_rule(states, function, options)`
    ///
    /// Makes a rule for `with_rule`. The function takes a cell's state and what is around it, and gives the
    /// cell's next state. It is run now, once for each case that it tells apart, and never again.
    ///
    /// | Option | Is |
    /// |---|---|
    /// | `name` | What the rule is called, in captions and in files |
    /// | `names` | A name for each state, for `why` |
    /// | `colors` | A colour for each state, such as `"green"` or `"#20a050"`. `()` leaves one as it is. |
    /// | `neighbors` | `"Moore"` (all eight), `"von Neumann"` (four), `"hexagonal"` or `"one-dimensional"` |
    /// | `seed` | For its chances; otherwise 1 |
    ///
    /// ```rhai
    /// let brain = make_rule(3, |cell, around| {
    ///     if cell == 0 && around.count(1) == 2 { 1 } else if cell == 1 { 2 } else { 0 }
    /// });
    /// let g = soup(20, 20, 0.3, 1);
    /// g.with_rule(brain).after(9) == g.with_rule("Brian's Brain").after(9)  // => true
    /// ```
    #[rhai_fn(return_raw)]
    pub fn make_rule(context: NativeCallContext, states: Dynamic, function: Dynamic) -> ScriptResult<Rule> {
        give_way(&context, 2)?;
        make(&context, &states, &function, &rhai::Map::new().into())
    }

    #[rhai_fn(name = "make_rule", return_raw)]
    pub fn make_rule_with(
        context: NativeCallContext,
        states: Dynamic,
        function: Dynamic,
        options: Dynamic,
    ) -> ScriptResult<Rule> {
        give_way(&context, 3)?;
        make(&context, &states, &function, &options)
    }

    /// `around.count(state)`
    ///
    /// In a rule's function, how many of the neighbours are in that state.
    ///
    /// ```rhai
    /// let spread = make_rule(2, |cell, around| cell == 1 || around.count(1) > 0);
    /// parse("O").with_rule(spread).after(1).population  // => 9
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn count(around: &mut Neighborhood, state: Dynamic) -> ScriptResult<i64> {
        let (state, states) = (arguments::whole(&state, "the state")?, around.0.borrow().states as i64);
        if !(0..states).contains(&state) {
            return Err(failure(format!(
                "there is no state {state} to count\nThis rule's go from 0 to {}.",
                states - 1
            )));
        }
        ask(around, Question::CountOf(state as u8))
    }

    /// `around.north`, `around.east`, `around.south`, `around.west`, `around.northeast`, `around.southeast`, `around.southwest`, `around.northwest`
    ///
    /// In a rule's function, the state of one neighbour. North is the row above.
    ///
    /// ```rhai
    /// let fall = make_rule(2, |cell, around| around.north);
    /// load("block").with_rule(fall).after(5).top  // => 5
    /// ```
    #[rhai_fn(name = "north", get = "north", pure, return_raw)]
    pub fn north(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 1)
    }

    #[rhai_fn(name = "east", get = "east", pure, return_raw)]
    pub fn east(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 5)
    }

    #[rhai_fn(name = "south", get = "south", pure, return_raw)]
    pub fn south(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 7)
    }

    #[rhai_fn(name = "west", get = "west", pure, return_raw)]
    pub fn west(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 3)
    }

    #[rhai_fn(name = "northeast", get = "northeast", pure, return_raw)]
    pub fn northeast(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 2)
    }

    #[rhai_fn(name = "southeast", get = "southeast", pure, return_raw)]
    pub fn southeast(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 8)
    }

    #[rhai_fn(name = "southwest", get = "southwest", pure, return_raw)]
    pub fn southwest(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 6)
    }

    #[rhai_fn(name = "northwest", get = "northwest", pure, return_raw)]
    pub fn northwest(around: &mut Neighborhood) -> ScriptResult<i64> {
        look(around, 0)
    }

    /// `around.chance(probability)`
    ///
    /// In a rule's function, true with that chance, from 0 to 1. It is drawn afresh for each cell and
    /// generation, and is the same every time with one seed.
    ///
    /// ```rhai
    /// let decay = make_rule(2, |cell, around| cell == 1 && !around.chance(0.5));
    /// soup(100, 100, 1, 1).with_rule(decay).after(1).population in 4800..5200  // => true
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn chance(around: &mut Neighborhood, probability: Dynamic) -> ScriptResult<bool> {
        match arguments::number(&probability, "the chance")? {
            certain @ (0.0 | 1.0) => Ok(certain == 1.0),
            number @ 0.0..1.0 => Ok(ask(around, Question::Chance(number.to_bits()))? == 1),
            _ => Err(arguments::mismatch("a chance from 0 to 1, such as 0.05 for 5%", &probability)),
        }
    }

    /// `rule.save(path)`
    ///
    /// Writes a `.rule` file, which `with_rule` reads and Golly runs. A grid's `save` does that too, for its own
    /// rule. One that takes chances cannot be saved.
    ///
    /// ```rhai
    /// make_rule(3, |cell, around| around.west).save("Drift.rule");
    /// board(4, 4).with_rule("Drift").states  // => 3
    /// ```
    #[rhai_fn(pure, return_raw)]
    pub fn save(rule: &mut Rule, path: Dynamic) -> ScriptResult<()> {
        let path = saving::path_of(&path)?;
        Ok(Saving::of_rule(*rule, &path)?.write(&path).map(drop)?)
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn rule_to_string(rule: &mut Rule) -> String {
        rule.to_string()
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn around_to_string(_: &mut Neighborhood) -> String {
        "<neighbourhood>".into()
    }
}
