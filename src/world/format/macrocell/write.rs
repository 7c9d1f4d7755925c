//! Writes each distinct square once, after its quarters.

use rustc_hash::FxHashMap;

use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::world::format::surface;
use crate::world::grid::Grid;
use crate::world::space::tree::states::{self, SHRINK};
use crate::world::space::tree::store::{EMPTY, Id, LEAF_LEVEL, Store};
use crate::world::space::tree::with_store;
use crate::world::space::{Digits, Space};

pub fn write(grid: &Grid) -> Result<String, Stop> {
    let centred = |sheet: &Space| {
        let mut centred = Space::plane();
        centred.paint_from(sheet, Rect::PLANE, Point::ORIGIN - surface::origin(grid), true).map(|()| centred)
    };
    let (live, has_states) = (centred(grid.space())?, grid.rule().has_many_states());
    let digits = Digits(grid.digits().0.iter().map(centred).collect::<Result<_, _>>()?);
    let tree = if has_states { states::merged(&live, &digits)? } else { live.to_tree()? };
    let text = format!(
        "[M2] (life {})\n#R {}\n#G {}\n{}",
        env!("CARGO_PKG_VERSION"),
        surface::rule_field(grid),
        grid.generation,
        surface::edge_comment(grid)
    );
    let mut writer = Writer {
        text,
        has_states,
        fours: FxHashMap::default(),
        lines: 0,
        squares: FxHashMap::default(),
        patches: FxHashMap::default(),
    };
    with_store(|store| writer.square(store, tree.root().id, tree.root().level))?;
    Ok(writer.text)
}

struct Writer {
    text: String,
    has_states: bool,
    lines: usize,
    /// The number of the line that each has been given.
    squares: FxHashMap<Id, usize>,
    patches: FxHashMap<[u8; 8], usize>,
    fours: FxHashMap<[u8; 4], usize>,
}

impl Writer {
    fn line(&mut self, line: &str) -> usize {
        self.text.extend([line, "\n"]);
        self.lines += 1;
        self.lines
    }

    /// A large file is little else, and `format!` would take most of the time.
    fn line_of_numbers(&mut self, level: u32, parts: [usize; 4]) -> usize {
        let mut digits = itoa::Buffer::new();
        self.text.push_str(digits.format(level));
        for part in parts {
            self.text.push(' ');
            self.text.push_str(digits.format(part));
        }
        self.line("")
    }

    fn square(&mut self, store: &Store, id: Id, level: u32) -> Result<usize, Stop> {
        if let Some(&number) = self.squares.get(&id).or((id == EMPTY).then_some(&0)) {
            return Ok(number);
        }
        limits::check()?;
        let mut parts = [0; 4];
        for (quarter, part) in parts.iter_mut().enumerate() {
            *part = match level {
                LEAF_LEVEL if self.has_states => self.four(std::array::from_fn(|cell| {
                    store.leaf(id).states()[quarter / 2 * 2 + cell / 2].to_le_bytes()
                        [quarter % 2 * 2 + cell % 2]
                })),
                LEAF_LEVEL => self.patch(std::array::from_fn(|row| {
                    (store.leaf(id).row(row + quarter / 2 * 8) >> (quarter % 2 * 8)) as u8
                })),
                _ => self.square(store, store.quarters(id)[quarter], level - 1)?,
            };
        }
        let level = if self.has_states { level - SHRINK } else { level };
        let number = self.line_of_numbers(level, parts);
        self.squares.insert(id, number);
        Ok(number)
    }

    fn four(&mut self, states: [u8; 4]) -> usize {
        if let Some(&number) = self.fours.get(&states).or((states == [0; 4]).then_some(&0)) {
            return number;
        }
        let number = self.line_of_numbers(1, states.map(usize::from));
        self.fours.insert(states, number);
        number
    }

    fn patch(&mut self, rows: [u8; 8]) -> usize {
        if let Some(&number) = self.patches.get(&rows).or((rows == [0; 8]).then_some(&0)) {
            return number;
        }
        let drawn = |bits: &u8| {
            (0..8 - bits.leading_zeros())
                .map(|col| if bits >> col & 1 == 1 { '*' } else { '.' })
                .chain(['$'])
                .collect::<String>()
        };
        let number =
            self.line(&format!("{}$", rows.iter().map(drawn).collect::<String>().trim_end_matches('$')));
        self.patches.insert(rows, number);
        number
    }
}
