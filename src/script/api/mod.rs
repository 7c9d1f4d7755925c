//! The functions that scripts call: one file a help topic, and each function only a thin wrapper.
//! The doc comments are addressed to the script's author, since `help` shows them.

pub mod arguments;
pub mod cells;
pub mod chance;
mod changing;
mod combining;
mod extras;
mod layers;
mod making;
mod measuring;
mod playing;
mod plotting;
mod program;
mod reading;
mod saving;
mod showing;
mod transforming;

use std::any::{TypeId, type_name};

use rhai::{Dynamic, Engine, EvalAltResult, Module, Position, exported_module};

use crate::analysis::census::{self, Census};
use crate::analysis::fate::Fate;
use crate::geometry::Point;
use crate::grid::Grid;

pub type ScriptResult<T> = Result<T, Box<EvalAltResult>>;

/// An error whose first line says what is wrong, and whose other lines say what to try.
pub fn failure(text: impl ToString) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(text.to_string().into(), Position::NONE).into()
}

/// The one place where the core's errors become a script's. `catch` cannot hold back Ctrl-C, since
/// its flag stays up and ends the script at the next step.
macro_rules! script_errors {
    ($($error:ty),* $(,)?) => {$(
        impl From<$error> for Box<EvalAltResult> {
            fn from(error: $error) -> Self {
                failure(error)
            }
        }
    )*};
}
script_errors!(
    crate::analysis::AnalysisError,
    census::UnknownObject,
    crate::duel::DuelError,
    crate::files::FileError,
    crate::format::ReadError,
    crate::grid::GridError,
    crate::library::LoadError,
    crate::limits::Stop,
    crate::live::ScreenError,
    crate::render::save::SaveError,
    crate::rule::RuleError,
    crate::text::UnknownChoice,
    super::help::NoHelp,
);

pub struct Topic {
    pub name: &'static str,
    pub introduction: &'static str,
    pub module: fn() -> Module,
    /// For its doc comments. Rhai can keep them too, but then copies those of its own thousand
    /// functions at every start, which takes a fifth of a short run.
    pub source: &'static str,
}

macro_rules! topics {
    ($($name:ident: $introduction:literal),* $(,)?) => {
        [$(Topic {
            name: stringify!($name),
            introduction: $introduction,
            module: || exported_module!($name::functions),
            source: include_str!(concat!(stringify!($name), ".rs")),
        }),*]
    };
}

pub static TOPICS: [Topic; 14] = topics![
    making: "A grid is a board, which has a size and an edge, or the plane, which goes on for ever.",
    changing: "These change a grid and give nothing back. Apart from the layers, nothing else changes one.",
    cells: "A position is (row, column). On a board, one that is off the board is an error.",
    reading: "These work with or without parentheses.",
    transforming: "Each of these gives a new grid, and leaves the old one alone.",
    combining: "Two grids are combined and compared cell by cell, where they lie.",
    showing: "Pictures fit the terminal, and are plain ASCII in a file or a pipe.",
    measuring: "What a pattern does, and what is in it.",
    plotting: "Numbers as a picture.",
    saving: "A file is written whole or not at all, and replaces any file of that name.",
    layers: "Live cells can have an age, cancer or a team.",
    playing: "The live view, and two-player Life.",
    chance: "The same seed always gives the same numbers.",
    program: "The script and the world around it.",
];

/// One of our types, as scripts know it.
pub struct Type {
    pub name: &'static str,
    pub in_words: &'static str,
    pub rust_name: fn() -> &'static str,
    pub id: fn() -> TypeId,
}

const fn known<T: 'static>(name: &'static str, in_words: &'static str) -> Type {
    Type { name, in_words, rust_name: type_name::<T>, id: TypeId::of::<T> }
}

pub static TYPES: [Type; 10] = [
    known::<Grid>("Grid", "a grid"),
    known::<cells::Row>("Row", "a row of a grid"),
    known::<Point>("Cell", "a cell"),
    known::<Fate>("Classification", "a classification"),
    known::<Census>("Census", "a census"),
    known::<census::Entry>("CensusEntry", "a line of a census"),
    known::<crate::duel::Duel>("Duel", "a duel"),
    known::<crate::duel::Move>("Move", "a move"),
    known::<chance::Rng>("Rng", "a random number generator"),
    known::<program::Progress>("Progress", "a loop with a progress bar"),
];

pub fn register(engine: &mut Engine) {
    for known in &TYPES {
        engine.register_type_with_name_raw((known.rust_name)(), known.name);
    }
    let mut module = exported_module!(extras::functions);
    for topic in &TOPICS {
        module.combine((topic.module)());
    }
    extras::take_whole_numbers(&mut module);
    cells::ignore_write_back(&mut module);
    module.set_iter_result(TypeId::of::<Grid>(), |grid: Dynamic| cells::rows_of(grid.cast()));
    module.set_iter(TypeId::of::<cells::Row>(), |row: Dynamic| Box::new(row.cast::<cells::Row>().cells()));
    module.set_iter(TypeId::of::<Census>(), |census: Dynamic| {
        Box::new(census.cast::<Census>().entries().into_iter().map(Dynamic::from))
    });
    module.set_iter(TypeId::of::<program::Progress>(), |items: Dynamic| {
        items.cast::<program::Progress>().items()
    });
    engine.register_global_module(module.into());
}
