//! A rule's latest answers, each found again with one multiplication. A pattern meets few of the
//! neighbourhoods that there could be, and meets them over and over.

use std::cell::Cell;

use crate::world::rule::{Occasion, Rule};

/// Few slots are used at first, because touching them all would take longer than a short run does.
const FEWEST_SLOTS: usize = 1 << 9;
const MOST_SLOTS: usize = 1 << 15;

/// Eight of the cells, the ninth, and the answer.
type Slot = (u64, u8, u8);

thread_local! {
    /// The last that were given up, since the next run is most often under the same rule.
    static KEPT: Cell<Option<Answers>> = const { Cell::new(None) };
}

pub struct Answers {
    rule: Rule,
    /// The bytes that the rule looks at, as in a slot.
    masks: (u64, u8),
    slots: Box<[Slot; MOST_SLOTS]>,
    /// The last in use, which is one below a power of two.
    last_slot: usize,
    misses: usize,
}

impl Answers {
    /// Lends `work` the answers of a rule that takes no chances.
    pub fn with<T>(rule: Rule, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut answers = match KEPT.take() {
            Some(kept) if kept.rule == rule => kept,
            Some(kept) => Self::new(rule, kept.slots),
            None => Self::new(rule, vec![(0, 0, 0); MOST_SLOTS].try_into().expect("it has that length")),
        };
        let result = work(&mut answers);
        KEPT.set(Some(answers));
        result
    }

    fn new(rule: Rule, mut slots: Box<[Slot; MOST_SLOTS]>) -> Self {
        let mask = |place: usize| if rule.shape().has(place) { 0xff } else { 0 };
        slots[..FEWEST_SLOTS].fill((0, 0, rule.next_state(&[0; 9], Occasion::default())));
        let masks = (u64::from_le_bytes(std::array::from_fn(mask)), mask(8));
        Self { rule, masks, slots, last_slot: FEWEST_SLOTS - 1, misses: 0 }
    }

    /// Each row has three cells in its lowest bytes.
    #[inline(always)]
    pub fn next(&mut self, [above, row, below]: [u64; 3]) -> u8 {
        let cells = (above & 0xff_ffff | (row & 0xff_ffff) << 24 | below << 48) & self.masks.0;
        let ninth = (below >> 16) as u8 & self.masks.1;
        let product = u128::from(cells ^ u64::from(ninth) << 28) * 0x9e37_79b9_7f4a_7c15;
        let place = ((product >> 64) as u64 ^ product as u64) as usize & self.last_slot & (MOST_SLOTS - 1);
        match self.slots[place] {
            (known, last, answer) if known == cells && last == ninth => answer,
            _ => self.ask(place, cells, ninth),
        }
    }

    #[cold]
    fn ask(&mut self, place: usize, cells: u64, ninth: u8) -> u8 {
        let mut around = [ninth; 9];
        around[..8].copy_from_slice(&cells.to_le_bytes());
        let (answer, count) = (self.rule.next_state(&around, Occasion::default()), self.last_slot + 1);
        self.slots[place] = (cells, ninth, answer);
        self.misses = self.misses.saturating_add(1);
        if self.misses > count / 8 && count < MOST_SLOTS {
            // An answer's new place is its old one, in one half or the other.
            self.slots.copy_within(..count, count);
            self.last_slot += count;
        }
        answer
    }
}
