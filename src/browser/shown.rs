//! An output, in the form in which the page shows it.

use serde::Serialize;

use super::film::{Film, FilmName};
use crate::base::limits::Stop;
use crate::base::text::{harmless, shortened};
use crate::script::{Diagnostic, Output, Place};
use crate::show::animation::Animation;
use crate::show::comparison::{self, Comparison};
use crate::show::embedded::Picture;
use crate::show::{highlight, markup};

/// More would make the page slow to lay out.
const LONGEST_TEXT: usize = 50_000;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Shown {
    Text {
        text: String,
    },
    /// Made by the core, with users' text escaped.
    Prose {
        html: String,
    },
    Plot {
        html: String,
    },
    Code {
        code: String,
        html: String,
    },
    Film {
        film: Film,
    },
    Census {
        /// Each ends with a seed, if it comes from a search.
        rows: Vec<Vec<String>>,
        remarks: Vec<String>,
    },
    /// `wrong` has the row and column of each differing pixel in sight.
    Comparison {
        given: Film,
        right: Film,
        wrong: Vec<(i64, i64)>,
        wrong_count: usize,
    },
    Trace {
        trace: serde_json::Value,
    },
    Diagnostic {
        is_error: bool,
        message: String,
        advice: Vec<String>,
        place: Option<Excerpt>,
        /// Those that led to the place, innermost first, each with what to say about it.
        calls: Vec<(String, Excerpt)>,
    },
}

#[derive(Serialize)]
pub struct Excerpt {
    source: String,
    line: usize,
    /// The line, cut where the place starts and where it ends.
    parts: [String; 3],
}

impl Excerpt {
    fn of(place: &Place) -> Self {
        Self {
            source: place.source.name.clone(),
            line: place.line_number(),
            parts: place.line_in_parts().map(str::to_owned),
        }
    }
}

/// With those of its pictures that are among the files.
pub fn prose(markdown: &str) -> String {
    markup::prose(markdown, |address| Picture::read(address, ".".as_ref())?.ok())
}

impl Shown {
    pub fn text(text: &str) -> Self {
        Self::Text { text: harmless(&shortened(text, LONGEST_TEXT)).into_owned() }
    }

    pub fn diagnostic(Diagnostic { is_error, message, advice, place, calls }: Diagnostic) -> Self {
        let calls = calls.into_iter().map(|(label, place)| (label, Excerpt::of(&place))).collect();
        Self::Diagnostic { is_error, message, advice, place: place.as_ref().map(Excerpt::of), calls }
    }

    /// `keep` names an animation, so that its cells can be asked about later.
    pub fn of(output: Output, keep: impl FnOnce(&Animation) -> FilmName) -> Result<Self, Stop> {
        let film = |animation: Animation, keep| Film::of(&animation, keep).map(|film| Self::Film { film });
        Ok(match output {
            Output::Text(text) | Output::Value(text) => Self::text(&text),
            Output::AnswerSpace(lines) => Self::text(&"\n".repeat(lines)),
            Output::Markdown(text) => Self::Prose { html: prose(&text) },
            Output::Code(code) => Self::Code { html: highlight::for_page(&code), code },
            Output::Grid { grid, .. } => film(Animation::new(grid, 0), keep)?,
            Output::Animation(animation) => film(animation, keep)?,
            Output::Chart(chart) => Self::Plot { html: chart.to_svg() },
            Output::Table(table) => Self::Prose { html: table.to_html() },
            Output::Saved(saved) => return Self::of(*saved, keep),
            Output::Census(census) => Self::Census {
                rows: census
                    .entries()
                    .into_iter()
                    .map(|entry| {
                        let seed = entry.first_seen_in.map(|soup| soup.seed.to_string());
                        [entry.count.to_string(), entry.name, entry.apgcode].into_iter().chain(seed).collect()
                    })
                    .collect(),
                remarks: census.remarks(),
            },
            Output::Comparison(Comparison { given, right, .. }) => {
                let wrong = comparison::differences(&given, &right)?;
                let window = comparison::window(&given, &right, &wrong);
                let in_sight = wrong.iter().filter(|&&cell| window.contains(cell));
                Self::Comparison {
                    given: Film::still(&given, window)?,
                    right: Film::still(&right, window)?,
                    wrong: in_sight.map(|cell| (cell.row - window.top, cell.col - window.left)).collect(),
                    wrong_count: wrong.len(),
                }
            }
            Output::Trace(trace) => Self::Trace { trace: serde_json::json!(*trace) },
            Output::Diagnostic(diagnostic) => Self::diagnostic(diagnostic),
        })
    }
}
