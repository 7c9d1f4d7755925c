//! The functions that a `[check]` cell can call. They reach the learner's functions in the learner's
//! own session, so nothing that the learner has defined can change how a check runs.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use rhai::{Array, Dynamic, Map, NativeCallContext};

use super::difference::{Case, difference, is_small, shown};
use crate::base::text::counted;
use crate::script::echo::brief;
use crate::script::errors::{ScriptResult, failure};
use crate::script::fence::Fence;
use crate::script::{Detacher, Failure, Output, Session, arguments};
use crate::world::analysis::classify::classify;
use crate::world::analysis::fate::Fate;
use crate::world::grid::Grid;
use crate::world::rule::Rule;

/// Far more than any right answer takes, even on a slow computer.
const TIME_PER_CALL: Duration = Duration::from_secs(5);

pub struct Checker {
    pub learner: Rc<RefCell<Session>>,
    /// What the learner is told when a check fails.
    pub feedback: RefCell<Vec<Output>>,
    /// The one that was tried last, which is the one that failed.
    pub case: RefCell<Option<Case>>,
    /// Those of this check so far, or none if the last stopped with an error.
    pub answered: RefCell<Vec<Case>>,
    pub fence: RefCell<Option<Fence>>,
}

impl Case {
    /// Its arguments, which the learner's function can then do what it likes with.
    pub fn copies(&self) -> Vec<Dynamic> {
        let mut detacher = Detacher::default();
        self.arguments.iter().map(|argument| detacher.copy(argument)).collect()
    }
}

impl Checker {
    pub fn new(learner: Rc<RefCell<Session>>) -> Rc<Self> {
        Rc::new(Self {
            learner,
            feedback: RefCell::default(),
            case: RefCell::default(),
            answered: RefCell::default(),
            fence: RefCell::default(),
        })
    }

    pub fn register(self: &Rc<Self>, teacher: &mut Session) {
        let (engine, [first, second, third, fourth, fifth, sixth]) =
            (teacher.engine_mut(), [(); 6].map(|()| Rc::clone(self)));
        engine.register_fn(
            "require",
            move |holds: bool, message: &str| if holds { Ok(()) } else { first.fail(message, Vec::new()) },
        );
        engine.register_fn("attempt", move |name: &str, arguments: Array| {
            second.attempt(&Case { name: name.into(), arguments })
        });
        engine.register_fn(
            "expect",
            move |context: NativeCallContext, name: &str, arguments: Array, right: Dynamic| {
                third.expect(&context, &Case { name: name.into(), arguments }, &right)
            },
        );
        engine.register_fn(
            "expect_equal",
            move |context: NativeCallContext, given: Dynamic, right: Dynamic, message: &str| {
                let difference = difference(&context, &given, &right)?;
                if difference.is_some() {
                    fourth.fail(message, shown(Vec::new(), None, difference))
                } else {
                    Ok(())
                }
            },
        );
        engine.register_fn("effort", move |name: &str, arguments: Array| {
            fifth.effort(&Case { name: name.into(), arguments })
        });
        engine.register_fn("in_life", move |grid: Grid| sixth.in_life(&grid));
        engine.register_fn("describe", describe);
    }

    fn fail<T>(&self, message: &str, details: Vec<Output>) -> ScriptResult<T> {
        self.feedback.replace([Output::Markdown(message.to_owned())].into_iter().chain(details).collect());
        Err(failure("the check did not pass"))
    }

    /// What to say, if the learner's code has called a function that is out of reach.
    pub fn take_refusal(&self) -> Option<String> {
        let (name, advice) = self.fence.borrow().as_ref()?.take_refusal()?;
        Some(format!("Your answer uses `{name}`, which is out of reach in this task. {advice}"))
    }

    fn attempt(&self, case: &Case) -> ScriptResult<Dynamic> {
        let (mut learner, name) = (self.learner.borrow_mut(), &case.name);
        let counts: Vec<usize> = learner
            .functions()
            .filter(|(known, _)| known == name)
            .map(|(_, function)| function.parameters.len())
            .collect();
        match counts[..] {
            [] => {
                return self.fail(
                    &format!("There is no function called `{name}` yet. Start yours with `fn {name}(`."),
                    Vec::new(),
                );
            }
            [count, ..] if !counts.contains(&case.arguments.len()) => {
                let count = counted(count as u64, "parameter");
                return self.fail(
                    &format!("Your `{name}` has {count}, but it needs {}.", case.arguments.len()),
                    Vec::new(),
                );
            }
            _ => {}
        }
        self.case.replace(Some(case.clone()));
        let result = learner.call(name, case.copies(), TIME_PER_CALL);
        if let Some(refusal) = self.take_refusal() {
            self.case.take();
            return self.fail(&refusal, Vec::new());
        }
        match result {
            Ok(_) => self.answered.borrow_mut().push(case.clone()),
            Err(_) => self.answered.borrow_mut().clear(),
        }
        result.or_else(|failure| self.stopped(case, &learner, failure))
    }

    fn stopped<T>(&self, case: &Case, learner: &Session, failure: Failure) -> ScriptResult<T> {
        let call = case.call(learner);
        match failure {
            Failure::Error(mut diagnostic) => {
                // The outermost call is in the function being checked. The others are for the trace to show.
                diagnostic.calls.drain(..diagnostic.calls.len().saturating_sub(1));
                let error = Output::Diagnostic(*diagnostic);
                let is_low = |output: &Output| matches!(output, Output::Text(text) if (2..=6).contains(&text.lines().count()));
                let details = case.details(learner, None).into_iter().filter(is_low).chain([error]);
                self.fail(&format!("{call} stopped with an error."), details.collect())
            }
            Failure::Interrupted => self.fail(
                &format!("{call} was stopped by Ctrl-C. Does it have a loop that never ends?"),
                Vec::new(),
            ),
            Failure::Exit(_) => {
                self.fail(&format!("{call} called `exit`. To hand back a value, use `return`."), Vec::new())
            }
        }
    }

    /// Its cells alone, so that no other rule, edge or layer can do the work.
    fn in_life(&self, grid: &Grid) -> ScriptResult<Grid> {
        if grid.rule() != Rule::LIFE {
            return self.fail(
                &format!("That obeys the rule {}. Keep to the rules of Life.", grid.rule()),
                Vec::new(),
            );
        }
        Ok(Grid::from_points(grid.cells()?, Rule::LIFE)?)
    }

    fn effort(&self, case: &Case) -> ScriptResult<Map> {
        // The counted run is in a copy of the session, which cannot say what the learner must mend.
        _ = self.attempt(case)?;
        let learner = self.learner.borrow();
        let effort = learner
            .effort_of(&case.name, case.copies())
            .or_else(|failure| self.stopped(case, &learner, failure))?;
        let count = |count: u64| Dynamic::from(arguments::integer(count));
        let calls: Map = effort.calls.into_iter().map(|(name, calls)| (name.into(), count(calls))).collect();
        Ok(Map::from([
            ("statements".into(), count(effort.statements)),
            ("calls".into(), calls.into()),
            ("items".into(), count(effort.items)),
        ]))
    }

    fn expect(&self, context: &NativeCallContext, case: &Case, right: &Dynamic) -> ScriptResult<()> {
        let prints_before = self.learner.borrow().prints();
        let given = self.attempt(case)?;
        let Some(difference) = difference(context, &given, right)? else { return Ok(()) };
        let learner = self.learner.borrow();
        let call = case.call(&learner);
        if given.is_unit() {
            let wanted = if is_small(right) {
                format!(", but it should give `{}`", brief(context.engine(), right))
            } else {
                String::new()
            };
            let cause = if learner.prints() > prints_before {
                "`print` only shows something, and does not give it back."
            } else {
                "A loop that runs out, or an `if` with no `else`, leaves it with none."
            };
            let message = format!(
                "{call} gave nothing back{wanted}. A function's result is its last value, or what follows `return`. {cause}"
            );
            return self.fail(&message, case.details(&learner, None));
        }
        if let Some(function) = given.read_lock::<rhai::FnPtr>() {
            let name = function.fn_name();
            return self.fail(
                &format!("{call} gave the function `{name}` itself. To run it, add brackets: `{name}(...)`."),
                Vec::new(),
            );
        }
        if is_small(&given) && is_small(right) {
            let is_parameter = learner.functions().any(|(name, function)| {
                name == case.name && given.is_string() && function.parameters.contains(&given.to_string())
            });
            let advice = match is_parameter {
                true => " In quotes it is that very word. For the value in the variable, leave them out.",
                false => slip_in_text(&given, right),
            };
            let [given, right] = [&given, right].map(|value| brief(context.engine(), value));
            return self.fail(
                &format!("{call} gave `{given}`, but it should give `{right}`.{advice}"),
                case.details(&learner, None),
            );
        }
        self.fail(&format!("{call} did not give the right result."), case.details(&learner, Some(difference)))
    }
}

/// A difference that is easy to overlook when the two values are shown side by side.
fn slip_in_text(given: &Dynamic, right: &Dynamic) -> &'static str {
    let (theirs, wanted) = (given.to_string(), right.to_string());
    match (given.is_string(), right.is_string()) {
        (true, false) if theirs == wanted => " Leave out the quotes, which make it text.",
        (true, true) if theirs.to_lowercase() == wanted.to_lowercase() => " Capital letters count.",
        (true, true) if theirs.replace(' ', "") == wanted.replace(' ', "") => " Only the spaces differ.",
        _ => "",
    }
}

/// What a pattern is, in words that can follow "That is".
fn describe(grid: Grid) -> ScriptResult<String> {
    let cells = counted(grid.population(), "cell");
    Ok(match classify(&grid, None)? {
        Fate::Dies { lifespan: 0 } => "an empty grid".into(),
        fate @ Fate::Repeats(motion) if !motion.moves() && motion.period == 1 => {
            format!("a {} of {cells}", fate.kind())
        }
        fate => match fate.predicate().strip_prefix("is a") {
            Some(rest) => format!("a{rest}, with {cells}"),
            None => format!("a pattern of {cells} that {}", fate.predicate()),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_in_text_is_pointed_out() {
        let said = |given: &str, right: Dynamic| slip_in_text(&given.into(), &right).trim();
        assert_eq!(said("3", 3_i64.into()), "Leave out the quotes, which make it text.");
        assert_eq!(said("Red", "red".into()), "Capital letters count.");
        assert_eq!(said(" 7", "  7".into()), "Only the spaces differ.");
        assert_eq!(said("blue", "red".into()), "");
    }
}
