//! Any two-state rule as a circuit, so that it too can run on many cells at once.
//!
//! Each gate chooses between two earlier wires by one of the nine cells. Equal gates are shared, which
//! makes it a binary decision diagram. Its size depends on the order in which the cells are asked, so
//! pairs of them are swapped for as long as that helps.

use super::table::Table;

/// Wires 0 to 8 are the cells, and the two after them never change. Each gate then adds one.
pub const ALWAYS_DEAD: u8 = 9;
pub const ALWAYS_ALIVE: u8 = 10;
pub const FIRST_GATE: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub if_dead: u8,
    pub if_alive: u8,
}

#[derive(Debug)]
pub struct Gates {
    /// Each cell, with the gates that choose by it.
    pub by_cell: [(u8, Vec<Gate>); 9],
    pub result: u8,
}

impl Gates {
    /// Nine cells never need more than 141.
    pub fn count(&self) -> usize {
        self.by_cell.iter().map(|(_, gates)| gates.len()).sum()
    }
}

/// `order` starts with the cell that is asked last.
fn in_order(table: &Table, order: [u8; 9]) -> Gates {
    let mut numbers = [0; 512];
    for (bit, cell) in order.into_iter().enumerate() {
        let (known, next) = numbers.split_at_mut(1 << bit);
        known.iter().zip(next).for_each(|(number, next)| *next = number | 256 >> cell);
    }
    let mut wires = numbers.map(|number| if table.0[number] { ALWAYS_ALIVE } else { ALWAYS_DEAD });
    let (mut length, mut first) = (wires.len(), FIRST_GATE);
    let by_cell = order.map(|cell| {
        let mut gates = Vec::new();
        length /= 2;
        for pair in 0..length {
            let gate = Gate { if_dead: wires[2 * pair], if_alive: wires[2 * pair + 1] };
            wires[pair] = match (gate.if_dead, gate.if_alive) {
                (if_dead, if_alive) if if_dead == if_alive => if_dead,
                (ALWAYS_DEAD, ALWAYS_ALIVE) => cell,
                _ => {
                    let known = gates.iter().position(|known| *known == gate);
                    gates.extend(known.is_none().then_some(gate));
                    (first + known.unwrap_or(gates.len() - 1)) as u8
                }
            };
        }
        first += gates.len();
        (cell, gates)
    });
    Gates { by_cell, result: wires[0] }
}

pub fn of(table: &Table) -> Gates {
    let mut order = [0, 1, 2, 5, 8, 7, 6, 3, 4];
    let (mut best, mut has_improved) = (in_order(table, order), true);
    while std::mem::take(&mut has_improved) {
        for (one, other) in (0..9).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let mut swapped = order;
            swapped.swap(one, other);
            let tried = in_order(table, swapped);
            if tried.count() < best.count() {
                (best, order, has_improved) = (tried, swapped, true);
            }
        }
    }
    best
}
