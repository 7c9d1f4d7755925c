//! From a script's values and options to a chart on the screen or in a file.

pub mod data;

use std::path::Path;
use std::rc::Rc;

use rhai::{Array, Dynamic, Map, NativeCallContext};

use crate::base::text::choose;
use crate::script::errors::{ScriptResult, failure};
use crate::script::runtime::Runtime;
use crate::script::{Output, arguments};
use crate::show::chart::{Chart, Content, Scale};
use crate::show::save::Saving;

const OF_EVERY_CHART: [&str; 5] = ["title", "x", "y", "file", "legend"];
pub const X_SCALE: [&str; 3] = ["log_x", "x_min", "x_max"];
pub const Y_SCALE: [&str; 3] = ["log_y", "y_min", "y_max"];

/// By their proper names.
pub struct Options(Map);

impl Options {
    /// `given` is a map, or only a file's name. `own` are the names that this kind of chart adds.
    pub fn new(given: &Dynamic, own: &[&[&str]]) -> ScriptResult<Self> {
        if given.is_string() {
            return Ok(Self(Map::from([("file".into(), given.clone())])));
        }
        let map = given.read_lock::<Map>().ok_or_else(|| {
            let fault = arguments::mismatch("a map of options, such as #{ title: ... }", given);
            if given.is_array() { failure(TWO_ARRAYS) } else { fault }
        })?;
        let names: Vec<(&str, &str)> =
            OF_EVERY_CHART.into_iter().chain(own.concat()).map(|name| (name, name)).collect();
        let known =
            map.iter().map(|(key, value)| Ok((choose("option", key, &names)?.into(), value.flatten_clone())));
        known.collect::<ScriptResult<_>>().map(Self)
    }

    pub fn get(&self, name: &str) -> Option<&Dynamic> {
        self.0.get(name)
    }

    fn text(&self, name: &str) -> ScriptResult<String> {
        self.get(name)
            .map_or(Ok(String::new()), |value| arguments::text(value, &format!("the option {name}")))
    }

    /// From the options with these names.
    pub fn scale(&self, label: &str, [log, min, max]: [&str; 3]) -> ScriptResult<Scale> {
        let limit =
            |name: &str| self.get(name).map(|value| arguments::datum(value, || name.into())).transpose();
        Ok(Scale {
            label: self.text(label)?,
            is_log: self.get(log).map_or(Ok(false), |value| arguments::truth(value, log))?,
            min: limit(min)?,
            max: limit(max)?,
        })
    }

    /// Puts that option's names, if it is given, in the place of as many others.
    pub fn rename(&self, option: &str, names: &mut Vec<String>) -> ScriptResult<()> {
        let Some(value) = self.get(option) else { return Ok(()) };
        let given = value
            .read_lock::<Array>()
            .ok_or_else(|| arguments::mismatch(format!("an array for {option}"), value))?;
        if given.len() != names.len() {
            return Err(failure(format!(
                "{option} needs {} labels, but it has {}\nGive one for each.",
                names.len(),
                given.len()
            )));
        }
        *names = given.iter().map(data::name_of).collect();
        Ok(())
    }

    pub fn chart_of(&self, content: Content) -> ScriptResult<Chart> {
        Ok(Chart {
            title: self.text("title")?,
            x: self.scale("x", X_SCALE)?,
            y: self.scale("y", Y_SCALE)?,
            has_legend: self.get("legend").map_or(Ok(true), |value| arguments::truth(value, "legend"))?,
            content,
        })
    }

    pub fn deliver(&self, context: &NativeCallContext, chart: Chart) -> ScriptResult<()> {
        chart.check()?;
        let (runtime, file) = (Runtime::of(context), self.text("file")?);
        if file.is_empty() {
            return Ok(runtime.console.show(Output::Chart(Rc::new(chart)))?);
        }
        Saving::of_chart(&chart, Path::new(&file))?
            .write(Path::new(&file))?
            .inspect(|warning| runtime.warn(warning));
        Ok(runtime.console.show(Output::Saved(Box::new(Output::Chart(Rc::new(chart)))))?)
    }
}

const TWO_ARRAYS: &str = "a chart takes all its values as one argument, and then a map of options\n\
                          To make points from two arrays, pair them up:\n  \
                          xs.zip(ys, |x, y| [x, y])";
