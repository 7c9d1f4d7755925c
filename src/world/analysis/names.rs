//! The names of objects, by apgcode.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{cycle, whole};
use crate::base::text::simplified;
use crate::world::grid::Grid;
use crate::world::library::{self, KINDS, PATTERNS};

pub const LONGEST_PERIOD: u64 = 320;

pub static NAMES: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
    let periodic = PATTERNS.iter().filter(|pattern| KINDS[..3].contains(&pattern.kind()));
    let code = |grid: Grid| {
        if !grid.rule().is_isotropic() {
            return whole::label(&grid, LONGEST_PERIOD).ok()?;
        }
        let motion = cycle::find_motion(&grid, 1, LONGEST_PERIOD).ok()??;
        Some(cycle::code_of(&cycle::phases(&grid, motion.period).ok()?, motion))
    };
    let listed = include_str!("names.txt").lines().skip(1).filter_map(|line| line.split_once(' '));
    let in_library = periodic.filter_map(|pattern| Some((code(pattern.grid())?, pattern.name())));
    listed.map(|(code, name)| (code.to_owned(), name)).chain(in_library).collect()
});

pub fn code_named(name: &str) -> Option<&'static str> {
    let wanted = simplified(library::find(name).map_or(name, |pattern| pattern.name()));
    NAMES.iter().find(|(_, known)| simplified(known) == wanted).map(|(code, _)| code.as_str())
}
