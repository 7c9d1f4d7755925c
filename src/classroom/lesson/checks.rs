//! The functions that a `[check]` cell can call. They reach the learner's functions in the learner's
//! own session, so nothing that the learner has defined can change how a check runs.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use rhai::{Array, Dynamic, NativeCallContext};

use crate::base::text::{counted, quoted};
use crate::script::arguments;
use crate::script::echo::brief;
use crate::script::errors::{ScriptResult, failure};
use crate::script::values::in_words;
use crate::script::{Detacher, Failure, Output, Session};
use crate::show::comparison::Comparison;
use crate::world::analysis::classify::classify;
use crate::world::analysis::fate::Fate;
use crate::world::grid::Grid;

/// Far more than any right answer takes, even on a slow computer.
const TIME_PER_CALL: Duration = Duration::from_secs(5);

/// What the learner is told when a check fails.
pub type Feedback = Rc<RefCell<Vec<Output>>>;

#[derive(Clone)]
struct Checker {
    learner: Rc<RefCell<Session>>,
    feedback: Feedback,
}

pub fn register(teacher: &mut Session, learner: &Rc<RefCell<Session>>, feedback: &Feedback) {
    let checker = Checker { learner: Rc::clone(learner), feedback: Rc::clone(feedback) };
    let (engine, [first, second, third, fourth]) = (teacher.engine_mut(), [(); 4].map(|()| checker.clone()));
    engine.register_fn(
        "require",
        move |holds: bool, message: &str| if holds { Ok(()) } else { first.fail(message, Vec::new()) },
    );
    engine.register_fn("attempt", move |name: &str, arguments: Array| second.attempt(name, arguments));
    engine.register_fn(
        "expect",
        move |context: NativeCallContext, name: &str, arguments: Array, right: Dynamic| {
            third.expect(&context, name, arguments, &right)
        },
    );
    engine.register_fn(
        "expect_equal",
        move |context: NativeCallContext, given: Dynamic, right: Dynamic, message: &str| {
            difference(&context, &given, &right)?.map_or(Ok(()), |shown| fourth.fail(message, vec![shown]))
        },
    );
    engine.register_fn("describe", describe);
}

impl Checker {
    fn fail<T>(&self, message: &str, details: Vec<Output>) -> ScriptResult<T> {
        self.feedback.replace([Output::Markdown(message.to_owned())].into_iter().chain(details).collect());
        Err(failure("the check did not pass"))
    }

    fn attempt(&self, name: &str, arguments: Array) -> ScriptResult<Dynamic> {
        let mut learner = self.learner.borrow_mut();
        let counts: Vec<usize> = learner
            .functions()
            .filter(|(known, _)| *known == name)
            .map(|(_, function)| function.parameters.len())
            .collect();
        match counts[..] {
            [] => {
                return self.fail(
                    &format!("There is no function called `{name}` yet. Start yours with `fn {name}(`."),
                    Vec::new(),
                );
            }
            [count, ..] if !counts.contains(&arguments.len()) => {
                return self.fail(
                    &format!(
                        "Your `{name}` has {}, but it needs {}.",
                        counted(count as u64, "parameter"),
                        arguments.len()
                    ),
                    Vec::new(),
                );
            }
            _ => {}
        }
        let (call, mut details) = shown_call(&learner, name, &arguments);
        let mut detacher = Detacher::default();
        match learner.call(
            name,
            arguments.iter().map(|argument| detacher.copy(argument)).collect(),
            TIME_PER_CALL,
        ) {
            Ok(value) => Ok(value),
            Err(Failure::Error(diagnostic)) => {
                details.push(Output::Diagnostic(*diagnostic));
                self.fail(&format!("{call} stopped with an error."), details)
            }
            Err(Failure::Interrupted) => self.fail(
                &format!("{call} was stopped by Ctrl-C. Does it have a loop that never ends?"),
                Vec::new(),
            ),
            Err(Failure::Exit(_)) => {
                self.fail(&format!("{call} called `exit`. To hand back a value, use `return`."), Vec::new())
            }
        }
    }

    fn expect(
        &self,
        context: &NativeCallContext,
        name: &str,
        arguments: Array,
        right: &Dynamic,
    ) -> ScriptResult<()> {
        let given = self.attempt(name, arguments.clone())?;
        let Some(shown) = difference(context, &given, right)? else { return Ok(()) };
        let (call, mut details) = shown_call(&self.learner.borrow(), name, &arguments);
        if given.is_unit() {
            return self.fail(
                &format!(
                    "{call} gave nothing back. A function's result is its last value, or what follows \
                     `return`. An `if` with no `else` can leave it with none, and `print` only shows \
                     something."
                ),
                details,
            );
        }
        if is_small(&given) && is_small(right) {
            let [given, right] = [&given, right].map(|value| brief(context.engine(), value));
            return self.fail(&format!("{call} gave `{given}`, but it should give `{right}`."), details);
        }
        details.push(shown);
        self.fail(&format!("{call} did not give the right result."), details)
    }
}

fn is_small(value: &Dynamic) -> bool {
    let text = value.to_string();
    picture_of(value).is_none() && text.len() < 50 && !text.contains('\n')
}

/// A grid, or rows of cells.
fn as_grid(value: &Dynamic) -> Option<Grid> {
    arguments::grid(value).ok()
}

/// The same, but not rows of two numbers, which are more likely `[row, col]` pairs.
fn picture_of(value: &Dynamic) -> Option<Grid> {
    as_grid(value).filter(|grid| !value.is_array() || grid.extent().width() > 2)
}

/// The call in Markdown, and a picture of each grid that was passed.
fn shown_call(learner: &Session, name: &str, arguments: &[Dynamic]) -> (String, Vec<Output>) {
    let parameters = learner
        .functions()
        .find(|(known, function)| *known == name && function.parameters.len() == arguments.len());
    let (mut words, mut pictures) = (Vec::new(), Vec::new());
    for (argument, parameter) in
        arguments.iter().zip(parameters.iter().flat_map(|(_, function)| &function.parameters))
    {
        match picture_of(argument) {
            Some(grid) => {
                words.push(parameter.clone());
                pictures.extend([
                    Output::Text(format!("Here {parameter} was:")),
                    Output::Grid { grid, captioned: false },
                ]);
            }
            None => words.push(learner.brief(argument)),
        }
    }
    (format!("`{name}({})`", words.join(", ")), pictures)
}

/// How two values differ, if they do. 1 and `true` are the same, and so are a board and its rows.
fn difference(context: &NativeCallContext, given: &Dynamic, right: &Dynamic) -> ScriptResult<Option<Output>> {
    let text = match (as_grid(given), picture_of(right)) {
        (Some(yours), Some(expected))
            if right.is_array() && yours.extent() != expected.extent() && yours.is_board() =>
        {
            let size = |grid: &Grid| {
                format!("{} of {}", counted(grid.extent().height() as u64, "row"), grid.extent().width())
            };
            format!("Yours has {}, but should have {}.", size(&yours), size(&expected))
        }
        (Some(yours), Some(expected)) if yours.same_cells(&expected)? => return Ok(None),
        (Some(yours), Some(expected)) => {
            return Ok(Some(Output::Comparison(Comparison {
                given: yours,
                right: expected,
                title: "yours".into(),
            })));
        }
        (None, Some(_)) => format!(
            "Yours is {}, but should be {}.",
            in_words(given),
            if right.is_array() { "rows of 0 and 1, all of one length" } else { "a grid" }
        ),
        _ if context.call_native_fn::<bool>("==", (given.clone(), right.clone())).unwrap_or(false) => {
            return Ok(None);
        }
        _ if given.is_string() && right.is_string() => {
            first_different_line(&given.to_string(), &right.to_string())
        }
        _ => format!(
            "yours:    {}\nexpected: {}\n",
            brief(context.engine(), given),
            brief(context.engine(), right)
        ),
    };
    Ok(Some(Output::Text(text)))
}

fn first_different_line(given: &str, right: &str) -> String {
    let (mut given, mut right) = (given.split('\n'), right.split('\n'));
    let pairs =
        std::iter::from_fn(|| Some((given.next(), right.next())).filter(|pair| *pair != (None, None)));
    let shown = |line: Option<&str>| line.map_or("(the text has ended)".into(), quoted);
    let found = pairs.zip(1..).find(|((given, right), _)| given != right);
    found.map_or_else(String::new, |((given, right), number)| {
        format!("Line {number} differs:\n  yours:    {}\n  expected: {}\n", shown(given), shown(right))
    })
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
