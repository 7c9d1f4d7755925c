//! A rule's latest answers, each found again with one multiplication. A pattern meets few of the
//! neighbourhoods that there could be, and meets them over and over.

use std::cell::Cell;
use std::rc::Rc;

use crate::world::rule::{Occasion, Rule};

const SLOT_BITS: u32 = 15;

/// Eight of the cells; and the ninth, the rule's number and the answer, from the top down.
type Slot = Cell<(u64, u64)>;

thread_local! {
    static SLOTS: Rc<[Slot; 1 << SLOT_BITS]> =
        Rc::<[Slot]>::from_iter(std::iter::repeat_n(Slot::default(), 1 << SLOT_BITS)).try_into().expect("it has that length");
}

pub struct Answers {
    rule: Rule,
    /// Of each row of three bytes, those that the rule looks at.
    masks: [u32; 3],
    stamp: u64,
    slots: Rc<[Slot; 1 << SLOT_BITS]>,
}

impl Answers {
    /// The rule takes no chances.
    pub fn of(rule: Rule) -> Self {
        let mask = |row: usize| {
            (0..3).filter(|col| rule.shape().has(3 * row + col)).map(|col| 0xff << (8 * col)).sum()
        };
        Self {
            rule,
            masks: [0, 1, 2].map(mask),
            stamp: u64::from(rule.number()) << 8,
            slots: SLOTS.with(Rc::clone),
        }
    }

    /// Each row has three cells in its lowest bytes.
    #[inline(always)]
    pub fn next(&self, above: u32, row: u32, below: u32) -> u8 {
        let [above, row, below] =
            [above & self.masks[0], row & self.masks[1], below & self.masks[2]].map(u64::from);
        let (cells, rest) = (above | row << 24 | below << 48, below >> 16 << 32 | self.stamp);
        let slot = &self.slots
            [((cells ^ rest << 3).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize];
        match slot.get() {
            (known, answer) if known == cells && answer & !0xff == rest => answer as u8,
            _ => self.ask(slot, cells, rest),
        }
    }

    #[cold]
    fn ask(&self, slot: &Slot, cells: u64, rest: u64) -> u8 {
        let mut around = [(rest >> 32) as u8; 9];
        around[..8].copy_from_slice(&cells.to_le_bytes());
        let state = self.rule.next_state(&around, Occasion::default());
        slot.set((cells, rest | u64::from(state)));
        state
    }
}
