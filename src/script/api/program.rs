//! Parameters, help, progress, and ending a script.

use std::ops::RangeInclusive;

use rhai::plugin::*;
use rhai::{Dynamic, EvalAltResult, Position};

use super::{ScriptResult, arguments, failure};
use crate::base::host;
use crate::base::text::{choose, quoted};
use crate::script::runtime::{Halt, Runtime};
use crate::script::values::{MeteredLoop, ValueKind};
use crate::script::{Output, help};

/// `text` as the type that `default` has.
fn converted(name: &str, text: &str, default: &Dynamic) -> ScriptResult<Dynamic> {
    let number = text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let (value, wanted) = match ValueKind::of(default) {
        ValueKind::Whole => {
            let from_decimal = || arguments::whole(&number?.into(), "").ok();
            (text.trim().parse::<i64>().ok().or_else(from_decimal).map(Dynamic::from), "a whole number")
        }
        ValueKind::Decimal => (number.map(Dynamic::from), "a number"),
        ValueKind::Truth => (
            choose(
                "",
                text,
                &[("true", true), ("yes", true), ("1", true), ("false", false), ("no", false), ("0", false)],
            )
            .ok()
            .map(Dynamic::from),
            "true or false",
        ),
        _ => (Some(text.into()), ""),
    };
    value.ok_or_else(|| {
        failure(format!(
            "--set {name} needs {wanted}, but got {}\nFor example: --set {name}={default}",
            quoted(text)
        ))
    })
}

#[export_module]
pub mod functions {
    /// `param(name, default)`
    ///
    /// The value given on the command line as `--set name=VALUE`, or else the default. The value
    /// takes the default's type: text, a whole number, a decimal number, or true or false.
    ///
    /// ```rhai
    /// param("generations", 4)  // => 4
    /// ```
    #[rhai_fn(return_raw)]
    pub fn param(context: NativeCallContext, name: Dynamic, default: Dynamic) -> ScriptResult<Dynamic> {
        let (runtime, name) = (Runtime::of(&context), arguments::text(&name, "the name")?);
        if !(default.is_string()
            || default.is_int()
            || default.is_float()
            || default.is_bool()
            || default.is_unit())
        {
            return Err(arguments::mismatch("text, a number, true or false for the default", &default));
        }
        let given = runtime.parameters.borrow().get(&name).map(|text| converted(&name, text, &default));
        runtime.parameters_read.borrow_mut().insert(name);
        given.unwrap_or(Ok(default))
    }

    /// `user_name()`
    ///
    /// The full name of the account that is running life, or else its login name.
    ///
    /// ```rhai
    /// user_name() != ""  // => true
    /// ```
    pub fn user_name() -> String {
        host::get().user_name()
    }

    /// `today()`
    ///
    /// The local date, written like `"2026-01-15"`.
    ///
    /// ```rhai
    /// today().len()  // => 10
    /// ```
    pub fn today() -> String {
        host::get().today()
    }

    /// `progress(items)`
    ///
    /// Shows a progress bar while a `for` loop goes through a range or an array. The bar appears
    /// only on a terminal, and only if the loop takes more than half a second.
    ///
    /// ```rhai
    /// let cells = 0;
    /// for seed in progress(0..20) { cells += soup(4, 4, 1, seed).population; }
    /// cells  // => 320
    /// ```
    #[rhai_fn(return_raw)]
    pub fn progress(items: Dynamic) -> ScriptResult<MeteredLoop> {
        let inclusive = items
            .read_lock::<RangeInclusive<i64>>()
            .map(|range| *range.start()..range.end().saturating_add(1));
        match (inclusive.or_else(|| items.clone().try_cast()), items.is_array()) {
            (Some(range), _) => Ok(MeteredLoop::Numbers(range)),
            (_, true) => Ok(MeteredLoop::Items(items.cast())),
            _ => Err(arguments::mismatch("a range such as 0..100, or an array", &items)),
        }
    }

    #[rhai_fn(name = "to_string", name = "to_debug", name = "print", name = "debug", pure)]
    pub fn progress_to_string(_: &mut MeteredLoop) -> String {
        "<a progress bar, for use as in: for seed in progress(0..100) { ... }>".into()
    }

    /// `help()`, `help(subject)`
    ///
    /// Lists the functions, or explains a function, a topic or a library pattern.
    /// `help("language")` explains Rhai.
    ///
    /// ```rhai
    /// help("step");
    /// ```
    #[rhai_fn(return_raw)]
    pub fn help(context: NativeCallContext) -> ScriptResult<()> {
        Ok(Runtime::of(&context).console.show(Output::Markdown(help::overview()))?)
    }

    #[rhai_fn(name = "help", return_raw)]
    pub fn help_on(context: NativeCallContext, subject: Dynamic) -> ScriptResult<()> {
        Ok(Runtime::of(&context)
            .console
            .show(Output::Markdown(help::on(&arguments::text(&subject, "the subject")?)?))?)
    }

    /// `exit()`, `exit(status)`
    ///
    /// Ends the script, or leaves the prompt. A status other than 0 tells the program that started
    /// life that something went wrong.
    ///
    /// ```rhai
    /// if load("diehard").after(130).population == 0 { exit(0); }
    /// ```
    #[rhai_fn(return_raw)]
    pub fn exit(context: NativeCallContext) -> ScriptResult<Dynamic> {
        exit_with(context, Dynamic::from_int(0))
    }

    #[rhai_fn(name = "exit", return_raw)]
    pub fn exit_with(context: NativeCallContext, status: Dynamic) -> ScriptResult<Dynamic> {
        let number = arguments::whole(&status, "the status")?
            .try_into()
            .map_err(|_| arguments::mismatch("a status from 0 to 255", &status))?;
        Runtime::of(&context).halt.set(Some(Halt::Exit(number)));
        Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into())
    }
}
