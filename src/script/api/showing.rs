//! Grids and prose on the screen.

use rhai::plugin::*;
use rhai::{Array, Dynamic, FnPtr};

use super::{ScriptResult, arguments, failure};
use crate::base::limits;
use crate::base::meter::Meter;
use crate::script::Output;
use crate::script::runtime::{Halt, Runtime};
use crate::script::values::in_words;
use crate::script::workarounds::printing;
use crate::script::workarounds::yielding::give_way;
use crate::show::animation::Animation;
use crate::show::picture;
use crate::show::save::Saving;
use crate::world::format::write;
use crate::world::grid::Grid;

fn animation(grid: &Dynamic, generations: &Dynamic) -> ScriptResult<Animation> {
    Ok(Animation::new(arguments::grid(grid)?, arguments::generations(generations)?))
}

/// Each is kept whole until the animation has been shown.
const MOST_OWN_FRAMES: u64 = 10_000;

fn frame(value: &Dynamic, whose: impl FnOnce() -> String) -> ScriptResult<Grid> {
    match value {
        _ if value.is::<Grid>() || value.is_array() => arguments::grid(value),
        _ => Err(failure(format!(
            "{} {}, where a grid or rows of 0 and 1 are needed{}",
            whose(),
            in_words(value),
            if value.is_unit() {
                "\nA function's result is its last value. g.step() has none, but g.after(1) has."
            } else {
                ""
            }
        ))),
    }
}

fn of_frames(frames: &Dynamic) -> ScriptResult<Animation> {
    let frames = frames.read_lock::<Array>().filter(|frames| {
        !frames
            .first()
            .and_then(Dynamic::read_lock::<Array>)
            .is_some_and(|row| row.iter().all(Dynamic::is_int))
    });
    let frames = frames.ok_or_else(|| {
        failure("`animate` needs the number of generations, or else an array of grids\nFor example: animate(g, 30)")
    })?;
    let grids = frames.iter().enumerate().map(|(index, value)| frame(value, || format!("frame {index} is")));
    Animation::of_frames(grids.collect::<ScriptResult<_>>()?)
        .ok_or_else(|| failure("there are no frames to show\nGive it an array of grids."))
}

/// The function gets back whatever it gave, so an engine that works on arrays stays with arrays.
fn stepped_by(
    context: &NativeCallContext,
    start: Dynamic,
    generations: &Dynamic,
    step: &Dynamic,
) -> ScriptResult<Animation> {
    let generations = arguments::generations(generations)?;
    limits::at_most(
        generations,
        MOST_OWN_FRAMES,
        "generations for a step function",
        "Let it take several at a time.",
    )?;
    let step: FnPtr = step
        .clone()
        .try_cast()
        .ok_or_else(|| arguments::mismatch("a function such as |g| my_step(g), or a file's name", step))?;
    let (mut frames, mut state, meter) =
        (vec![arguments::grid(&start)?], start, Meter::new("Stepping", generations));
    for generation in 1..=generations {
        state = step.call_within_context(context, (state,))?;
        frames.push(frame(&state, || format!("for generation {generation}, the step function gave"))?);
        meter.update(generation)?;
    }
    Ok(Animation::of_frames(frames).expect("the start is a frame"))
}

fn deliver(context: &NativeCallContext, animation: Animation, path: Option<&Dynamic>) -> ScriptResult<()> {
    let runtime = Runtime::of(context);
    let Some(path) = path.map(super::saving::path_of).transpose()? else {
        return Ok(runtime.console.show(Output::Animation(animation))?);
    };
    Saving::of_animation(&animation, &path)?.write(&path)?.inspect(|warning| runtime.warn(warning));
    Ok(runtime.console.show(Output::Saved(Box::new(Output::Animation(animation))))?)
}

#[export_module]
pub mod functions {
    /// `print(value)`
    ///
    /// Shows a value, and a grid as a picture. A large grid is drawn small or zoomed out to fit, and
    /// says so. Inside text, `${g}` is always plain `.` and `O`, at full size.
    ///
    /// ```rhai
    /// let g = load("blinker");
    /// print(g);
    /// `${g}`  // => "OOO"
    /// ```
    #[rhai_fn(pure)]
    pub fn print(grid: &mut Grid) -> String {
        printing::instead(Output::Grid { grid: grid.clone(), captioned: false })
    }

    #[rhai_fn(name = "to_string", pure, return_raw)]
    pub fn to_string(context: NativeCallContext, grid: &mut Grid) -> ScriptResult<String> {
        let text = if grid.frame().is_empty() { Ok(String::new()) } else { write::picture(grid) };
        Ok(text.inspect_err(|_| Runtime::of(&context).end(Halt::TooLargeForText, &context))?)
    }

    #[rhai_fn(name = "to_debug", name = "debug", pure)]
    pub fn to_debug(grid: &mut Grid) -> String {
        format!("<grid: {}>", picture::caption(grid))
    }

    /// `g.table()`
    ///
    /// The cells as text: 0 and 1, lined up under their column numbers and beside their row numbers.
    ///
    /// ```rhai
    /// load("block").table()  // => "    0  1\n 0  1  1\n 1  1  1"
    /// ```
    #[rhai_fn(name = "table", get = "table", pure, return_raw)]
    pub fn table(grid: &mut Grid) -> ScriptResult<String> {
        Ok(write::numbered_table(grid)?)
    }

    /// `note(text)`
    ///
    /// Shows text as prose, in Markdown. This is how a notebook's own words get computed values in them.
    ///
    /// ```rhai
    /// note(`The diehard lasts **${load("diehard").classify().lifespan}** generations.`);
    /// ```
    #[rhai_fn(return_raw)]
    pub fn note(context: NativeCallContext, text: Dynamic) -> ScriptResult<()> {
        give_way(&context, 1)?;
        let text = arguments::text(&text, "the note")?;
        // Lines that are indented with the code round them would be taken for code.
        let prose = match text.split_once('\n') {
            Some((first, rest)) if !first.starts_with(' ') => format!("{first}\n{}", textwrap::dedent(rest)),
            _ => textwrap::dedent(&text),
        };
        Ok(Runtime::of(&context).console.show(Output::Markdown(prose.trim().to_owned()))?)
    }

    /// `animate(g, generations)`, `animate(g, generations, path)`, `animate(g, generations, step)`, `animate(frames)`
    ///
    /// Shows the next generations moving, and leaves `g` as it is. In a terminal, Ctrl-C stops it.
    /// Into a file or a pipe it prints the first and the last. To watch an engine of your own, give
    /// a `step` function from one generation to the next, or an array of the `frames`. Those may be
    /// grids, or rows of 0 and 1. With a path as the last argument, any of these writes an animated GIF.
    ///
    /// ```rhai
    /// animate(load("Gosper gun"), 60);
    /// animate(load("pulsar"), 2, "pulsar.gif");
    /// animate(load("glider"), 3, |g| g.after(4));
    /// ```
    #[rhai_fn(return_raw)]
    pub fn animate(context: NativeCallContext, subject: Dynamic, second: Dynamic) -> ScriptResult<()> {
        if second.is_string() && subject.is_array() {
            return deliver(&context, of_frames(&subject)?, Some(&second));
        }
        deliver(&context, animation(&subject, &second)?, None)
    }

    #[rhai_fn(name = "animate", return_raw)]
    pub fn animate_frames(context: NativeCallContext, frames: Dynamic) -> ScriptResult<()> {
        give_way(&context, 1)?;
        deliver(&context, of_frames(&frames)?, None)
    }

    #[rhai_fn(name = "animate", return_raw)]
    pub fn animate_with(
        context: NativeCallContext,
        grid: Dynamic,
        generations: Dynamic,
        third: Dynamic,
    ) -> ScriptResult<()> {
        if third.is_string() {
            return deliver(&context, animation(&grid, &generations)?, Some(&third));
        }
        deliver(&context, stepped_by(&context, grid, &generations, &third)?, None)
    }

    #[rhai_fn(name = "animate", return_raw)]
    pub fn animate_steps_to_file(
        context: NativeCallContext,
        grid: Dynamic,
        generations: Dynamic,
        step: Dynamic,
        path: Dynamic,
    ) -> ScriptResult<()> {
        give_way(&context, 4)?;
        deliver(&context, stepped_by(&context, grid, &generations, &step)?, Some(&path))
    }
}
