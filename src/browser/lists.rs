//! What the page lists: lessons, the choices in its menus, and the reference.

use serde_json::{Value, json};

use crate::classroom::course;
use crate::classroom::lesson::catalogue::Listing;
use crate::classroom::lesson::progress::{Outcome, ProgressFile};
use crate::classroom::lesson::report;
use crate::classroom::marking::boards::Terms;
use crate::classroom::marking::handouts::{Design, SIDES};
use crate::classroom::marking::rubric::{Part, Rubric};
use crate::script::help;
use crate::show::palette::THEMES;
use crate::world::duel::Level;
use crate::world::layer::{Cancer, Growth};
use crate::world::library::PATTERNS;
use crate::world::rule::rule_names;
use crate::world::space::Edge;

pub fn lessons() -> Value {
    let store = ProgressFile::open();
    let entry = |Listing { key, address, number, lesson }: &Listing| {
        let record = store.record(key);
        json!({
            "address": address,
            "number": number,
            "title": lesson.title,
            "tasks": lesson.tasks().count(),
            "passed": record.count(lesson, Outcome::Passed) + record.count(lesson, Outcome::PassedAfterSolution),
            "isBegun": store.progress.lessons.contains_key(key),
            "isFinished": record.finished,
        })
    };
    let next = course::choose(None, &store).ok().map(|listing| listing.address);
    json!({ "lessons": report::listings(&store).iter().map(entry).collect::<Vec<_>>(), "next": next })
}

pub fn choices() -> Value {
    json!({
        "patterns": PATTERNS.iter().map(|pattern| (pattern.kind(), pattern.name())).collect::<Vec<_>>(),
        "themes": THEMES.map(|theme| theme.name),
        "edges": Edge::PLAIN.map(|(name, _)| name),
        "surfaces": Edge::NAMES.map(|(name, _)| name),
        "rules": rule_names(|_| true),
        "growths": Growth::NAMES.map(|(name, _)| name),
        "odds": Cancer::ODDS.map(|(name, _)| name),
        "scripts": super::notebook::scripts(),
        "rubric": Part::NAMES.map(|(name, part)| (name, part.description(), Rubric::default().worth_of(part))),
        "classNumbers": {
            "generations": Terms::USUAL_GENERATIONS,
            "mostHidden": Terms::MOST_HIDDEN,
            "side": [Design::USUAL_SIDE, *SIDES.start(), *SIDES.end()],
            "seed": Design::USUAL_SEED,
        },
        "levels": Level::NAMES.map(|(name, _)| name),
    })
}

/// Each subject of the help, with its Markdown.
pub fn reference() -> Value {
    let subjects: std::collections::BTreeSet<&str> = help::subjects().collect();
    subjects.into_iter().filter_map(|subject| Some(json!([subject, help::on(subject).ok()?]))).collect()
}
