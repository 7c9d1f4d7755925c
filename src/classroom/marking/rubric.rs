//! What each part of the work is worth.

use std::path::Path;

use crate::base::files;
use crate::base::limits::MEGABYTE;
use crate::base::numbers::rounded;
use crate::base::text::{choose, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Start,
    Generations,
    Steps,
    Result,
    Hidden,
    Program,
    Presentation,
}

impl Part {
    pub const NAMES: [(&str, Self); 7] = [
        ("start", Self::Start),
        ("generations", Self::Generations),
        ("steps", Self::Steps),
        ("result", Self::Result),
        ("hidden", Self::Hidden),
        ("program", Self::Program),
        ("presentation", Self::Presentation),
    ];

    /// For the student.
    pub fn description(self) -> &'static str {
        match self {
            Self::Start => "The starting board is shown, and is right",
            Self::Generations => "Every generation is shown",
            Self::Steps => "Each generation follows from your own one before",
            Self::Result => "Every generation is right",
            Self::Hidden => "Nothing is wrong on any board that was tried",
            Self::Program => "A program was run, and gave grids",
            Self::Presentation => "Name, date, row and column numbers, lined up",
        }
    }
}

/// The parts that are worth something.
#[derive(Debug, PartialEq)]
pub struct Rubric(pub Vec<(Part, f64)>);

impl Default for Rubric {
    /// Presentation is partly a guess, so it counts only if the teacher says so.
    fn default() -> Self {
        use Part::{Generations, Hidden, Result, Start, Steps};
        Self(vec![(Start, 10.0), (Generations, 20.0), (Steps, 30.0), (Result, 20.0), (Hidden, 20.0)])
    }
}

pub fn points(number: f64) -> String {
    rounded(number, 2).to_string()
}

impl Rubric {
    /// From a file, or from the text itself.
    pub fn open(given: &str) -> Result<Self, String> {
        let path = Path::new(given);
        if given.contains('=') && !files::is_file(path) {
            return Self::read(given).map_err(|why| format!("cannot read the rubric: {why}"));
        }
        let text = files::read_text_up_to(path, MEGABYTE as u64).map_err(|error| error.to_string())?;
        Self::read(&text).map_err(|why| format!("cannot read the rubric {}: {why}", files::shown(path)))
    }

    /// Names, each followed by its points, with any punctuation between.
    pub fn read(text: &str) -> Result<Self, String> {
        const FORM: &str = "Write each part with its points, as in: steps = 40";
        let mut parts: Vec<(Part, f64)> = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let at = |why: String| format!("line {number}: {why}");
            let line = line.split('#').next().unwrap_or_default();
            let mut rest = line.trim_matches(|letter: char| !letter.is_alphanumeric());
            if parts.is_empty() && rest.to_lowercase().starts_with("part") {
                continue;
            }
            while !rest.is_empty() {
                let (name, after) =
                    rest.split_at(rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len()));
                let (value, after) = after.split_at(after.find(char::is_alphabetic).unwrap_or(after.len()));
                let part =
                    choose("part of the work", name, &Part::NAMES).map_err(|error| at(error.to_string()))?;
                let value =
                    value.trim_matches(|letter: char| letter.is_whitespace() || "=:,;\"%".contains(letter));
                let worth =
                    value.replace(',', ".").parse::<f64>().ok().filter(|worth| (0.0..=1e6).contains(worth));
                let worth = worth.ok_or_else(|| {
                    at(format!("{} needs a number of points, 0 or more\n{FORM}", quoted(name)))
                })?;
                if parts.iter().any(|(other, _)| *other == part) {
                    return Err(at(format!("{} is there twice\nTake one out.", quoted(name))));
                }
                parts.push((part, worth));
                rest = after;
            }
        }
        parts.retain(|(_, worth)| *worth > 0.0);
        if parts.is_empty() {
            Err(format!("nothing in it is worth any points\n{FORM}"))
        } else {
            Ok(Self(parts))
        }
    }

    #[cfg(feature = "browser")]
    pub fn worth_of(&self, wanted: Part) -> f64 {
        self.0.iter().find(|(part, _)| *part == wanted).map_or(0.0, |(_, worth)| *worth)
    }

    pub fn total(&self) -> f64 {
        self.0.iter().map(|(_, worth)| worth).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rubric_is_read_as_it_is_typed_or_saved() {
        for text in [
            "steps=7.5,result=2",
            "# mine\nSteps: 7.5 # most\n\nhidden = 0\nresult 2",
            "part;points\n\"steps\";7,5\nresult;2",
        ] {
            assert_eq!(
                Rubric::read(text),
                Ok(Rubric(vec![(Part::Steps, 7.5), (Part::Result, 2.0)])),
                "{text}"
            );
        }
        for (text, why) in [
            ("\nstep=1", "line 2: there is no part"),
            ("steps=-1", "0 or more"),
            ("steps", "needs a number"),
            ("steps=0", "nothing"),
            ("steps=1,steps=2", "twice"),
        ] {
            assert!(Rubric::read(text).unwrap_err().contains(why), "{text}");
        }
    }
}
