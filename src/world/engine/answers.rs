//! A rule's latest answers. A pattern meets few of the neighbourhoods that there could be, and meets them over
//! and over. So it does with squares of 4x4 cells, each of which answers for the four in its middle.

use std::cell::Cell;

use super::recent::{Key, Recent};
use crate::world::rule::{Around, Law, Occasion, Rule};

thread_local! {
    /// The last that were used, since the next run is most often under the same rule.
    static KEPT: Cell<Option<Answers>> = const { Cell::new(None) };
}

pub struct Answers {
    pub cells: ForCells,
    squares: Recent,
}

pub struct ForCells {
    rule: Rule,
    /// The bytes that the rule looks at, of the first eight cells and of the ninth.
    masks: Key,
    known: Recent,
}

impl ForCells {
    /// Each row has three cells in its lowest bytes.
    #[inline(always)]
    pub fn next(&mut self, [above, row, below]: [u32; 3]) -> u8 {
        let [above, row, below] = [above, row, below].map(|cells| u64::from(cells & 0xff_ffff));
        let (eight, ninth) = ((above | row << 24 | below << 48) & self.masks.0, below >> 16 & self.masks.1);
        self.known.get_or((eight, ninth), || ask(self.rule, eight, ninth as u8).into()) as u8
    }

    #[inline(never)]
    fn middle(&mut self, (upper, lower): Key) -> u32 {
        let [a, b, c, d] = [upper as u32, (upper >> 32) as u32, lower as u32, (lower >> 32) as u32];
        // Following a tree costs less than failing to find an answer.
        if let Some(Law::Tree(tree)) = self.rule.definition().map(|it| &it.law) {
            let [a, b, c, d] = [a, b, c, d].map(u32::to_le_bytes);
            return u32::from_le_bytes([
                tree.next(&around([a, b, c], 0)),
                tree.next(&around([a, b, c], 1)),
                tree.next(&around([b, c, d], 0)),
                tree.next(&around([b, c, d], 1)),
            ]);
        }
        u32::from_le_bytes([
            self.next([a, b, c]),
            self.next([a >> 8, b >> 8, c >> 8]),
            self.next([b, c, d]),
            self.next([b >> 8, c >> 8, d >> 8]),
        ])
    }
}

#[inline(always)]
fn around(rows: [[u8; 4]; 3], left: usize) -> Around {
    std::array::from_fn(|place| rows[place / 3][left + place % 3])
}

#[cold]
fn ask(rule: Rule, eight: u64, ninth: u8) -> u8 {
    let mut around = [ninth; 9];
    around[..8].copy_from_slice(&eight.to_le_bytes());
    rule.next_state(&around, Occasion::default())
}

impl Answers {
    /// Lends `work` the answers of a rule. They are of no use if it takes chances.
    pub fn with<T>(rule: Rule, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut answers =
            KEPT.take().filter(|kept| kept.cells.rule == rule).unwrap_or_else(|| Self::new(rule));
        let result = work(&mut answers);
        KEPT.set(Some(answers));
        result
    }

    fn new(rule: Rule) -> Self {
        let mask = |place: usize| if rule.shape().has(place) { 0xff } else { 0 };
        let in_empty_space = ask(rule, 0, 0);
        let known = Recent::new(in_empty_space.into());
        let squares = Recent::new(u32::from_le_bytes([in_empty_space; 4]));
        let masks = (u64::from_le_bytes(std::array::from_fn(mask)), mask(8).into());
        Self { cells: ForCells { rule, masks, known }, squares }
    }

    /// Both the square and its middle have a byte for each cell, in reading order from the lowest.
    #[inline(always)]
    pub fn middle(&mut self, square: Key) -> u32 {
        self.squares.get_or(square, || self.cells.middle(square))
    }
}
