//! The kinds of value that scripts have, in the words that users know them by.

mod grid_row;
mod metered_loop;
mod rng;

use std::any::{TypeId, type_name};

use rhai::{Array, Dynamic, ImmutableString, Map, Module};

pub use grid_row::GridRow;
pub use metered_loop::MeteredLoop;
pub use rng::{Drawn, Draws, Rng};

use crate::base::geometry::Point;
use crate::base::text::{one_line, quoted};
use crate::world::analysis::census::{self, Census};
use crate::world::analysis::fate::Fate;
use crate::world::duel::{Duel, Move};
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::rule::interview::Interview;

/// What `classify` gives. It keeps the pattern, so that its measures are worked out only if they are asked for.
#[derive(Clone)]
pub struct Classification {
    pub fate: Fate,
    pub grid: Grid,
}

/// What a rule's function calls `around`.
#[derive(Clone)]
pub struct Neighborhood(pub std::rc::Rc<std::cell::RefCell<Interview>>);

/// What `for` can go through.
pub fn iterators() -> Module {
    let mut module = Module::new();
    module.set_iter_result(TypeId::of::<Grid>(), |grid: Dynamic| GridRow::all_of(grid.cast()));
    module.set_iter(TypeId::of::<GridRow>(), |row: Dynamic| Box::new(row.cast::<GridRow>().cells()));
    module.set_iter(TypeId::of::<Census>(), |census: Dynamic| {
        Box::new(census.cast::<Census>().entries().into_iter().map(Dynamic::from))
    });
    module.set_iter(TypeId::of::<MeteredLoop>(), |items: Dynamic| items.cast::<MeteredLoop>().items());
    module
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Whole,
    Decimal,
    Number,
    Truth,
    Character,
    Text,
    Array,
    Map,
    Blob,
    Range,
    Timestamp,
    Function,
    Nothing,
    Grid,
    GridRow,
    Cell,
    Classification,
    Census,
    CensusEntry,
    Duel,
    Move,
    Rng,
    Rule,
    Neighborhood,
    MeteredLoop,
    Other,
}

/// One of our types, as scripts know it.
pub struct Type {
    pub name: &'static str,
    pub rust_name: fn() -> &'static str,
    kind: ValueKind,
    id: fn() -> TypeId,
}

const fn known<T: 'static>(name: &'static str, kind: ValueKind) -> Type {
    Type { name, kind, rust_name: type_name::<T>, id: TypeId::of::<T> }
}

pub static TYPES: [Type; 12] = [
    known::<Grid>("Grid", ValueKind::Grid),
    known::<GridRow>("Row", ValueKind::GridRow),
    known::<Point>("Cell", ValueKind::Cell),
    known::<Classification>("Classification", ValueKind::Classification),
    known::<Census>("Census", ValueKind::Census),
    known::<census::Entry>("CensusEntry", ValueKind::CensusEntry),
    known::<Duel>("Duel", ValueKind::Duel),
    known::<Move>("Move", ValueKind::Move),
    known::<Rng>("Rng", ValueKind::Rng),
    known::<Rule>("Rule", ValueKind::Rule),
    known::<Neighborhood>("Neighborhood", ValueKind::Neighborhood),
    known::<MeteredLoop>("Progress", ValueKind::MeteredLoop),
];

impl ValueKind {
    /// From one of Rhai's names for a type, or one of ours.
    pub fn named(name: &str) -> Self {
        let name = name.trim_start_matches("&mut ").trim();
        match name {
            "i64" | "int" | "integer" => Self::Whole,
            "f64" | "float" => Self::Decimal,
            "number" => Self::Number,
            "bool" => Self::Truth,
            "char" => Self::Character,
            "array" => Self::Array,
            "map" => Self::Map,
            "blob" => Self::Blob,
            "range" | "range=" => Self::Range,
            "timestamp" => Self::Timestamp,
            "Fn" => Self::Function,
            "()" => Self::Nothing,
            _ if name.to_lowercase().contains("string") || name == "&str" => Self::Text,
            _ if name.contains("Range") => Self::Range,
            _ => TYPES
                .iter()
                .find(|known| known.name == name || (known.rust_name)() == name)
                .map_or(Self::Other, |known| known.kind),
        }
    }

    pub fn of(value: &Dynamic) -> Self {
        Self::named(value.type_name())
    }

    pub fn is_ours(self) -> bool {
        TYPES.iter().any(|known| known.kind == self)
    }

    /// For the kinds whose functions are worth listing.
    pub fn id(self) -> Option<TypeId> {
        Some(match self {
            Self::Whole => TypeId::of::<i64>(),
            Self::Decimal => TypeId::of::<f64>(),
            Self::Text => TypeId::of::<ImmutableString>(),
            Self::Array => TypeId::of::<Array>(),
            Self::Map => TypeId::of::<Map>(),
            _ => (TYPES.iter().find(|known| known.kind == self)?.id)(),
        })
    }
}

impl std::fmt::Display for ValueKind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Whole => "a whole number",
            Self::Decimal => "a decimal number",
            Self::Number => "a number",
            Self::Truth => "true or false",
            Self::Character => "a character",
            Self::Text => "text",
            Self::Array => "an array",
            Self::Map => "a map",
            Self::Blob => "a blob",
            Self::Range => "a range",
            Self::Timestamp => "a timestamp",
            Self::Function => "a function",
            Self::Nothing => "nothing",
            Self::Grid => "a grid",
            Self::GridRow => "a row of a grid",
            Self::Cell => "a cell",
            Self::Classification => "a classification",
            Self::Census => "a census",
            Self::CensusEntry => "a line of a census",
            Self::Duel => "a duel",
            Self::Move => "a move",
            Self::Rule => "a rule",
            Self::Neighborhood => "a neighbourhood",
            Self::Rng => "a random number generator",
            Self::MeteredLoop => "a loop with a progress bar",
            Self::Other => "a value of another kind",
        })
    }
}

/// Of either kind.
pub fn as_number(value: &Dynamic) -> Option<f64> {
    value.as_float().or(value.as_int().map(|number| number as f64)).ok()
}

/// A small value itself, or else its kind: `the text "ten"`, `an array`.
pub fn in_words(value: &Dynamic) -> String {
    match ValueKind::of(value) {
        ValueKind::Whole | ValueKind::Decimal => format!("the number {value}"),
        ValueKind::Truth => value.to_string(),
        ValueKind::Character => format!("the character {}", one_line(&format!("{value:?}"))),
        ValueKind::Text => format!("the text {}", quoted(&value.to_string())),
        kind => kind.to_string(),
    }
}
