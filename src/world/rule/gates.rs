//! Any two-state rule as a circuit, so that it too can run on many cells at once.
//!
//! Each gate chooses between two earlier wires by one of the nine cells. Equal gates are shared, which
//! makes it a binary decision diagram. Its size depends on the order in which the cells are asked, so
//! pairs of them are swapped for as long as that helps.

use rustc_hash::FxHashMap;

use super::table::Table;

/// Wires 0 to 8 are the cells, and the two after them never change. Each gate then adds one.
pub const ALWAYS_DEAD: u8 = 9;
pub const ALWAYS_ALIVE: u8 = 10;
pub const FIRST_GATE: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gate {
    pub cell: u8,
    pub if_dead: u8,
    pub if_alive: u8,
}

/// Nine cells never need more than 141.
#[derive(Debug)]
pub struct Gates {
    pub gates: Vec<Gate>,
    pub result: u8,
}

/// `order` starts with the cell that is asked last.
fn in_order(table: &Table, order: [u8; 9]) -> Gates {
    let wire = |turn: usize| {
        let number: usize = (0..9).map(|bit| (turn >> bit & 1) << (8 - order[bit])).sum();
        if table.0[number] { ALWAYS_ALIVE } else { ALWAYS_DEAD }
    };
    let (mut wires, mut gates, mut known) =
        (Vec::from_iter((0..512).map(wire)), Vec::new(), FxHashMap::default());
    for cell in order {
        let join = |&[if_dead, if_alive]: &[u8; 2]| match (if_dead, if_alive) {
            _ if if_dead == if_alive => if_dead,
            (ALWAYS_DEAD, ALWAYS_ALIVE) => cell,
            _ => *known.entry(Gate { cell, if_dead, if_alive }).or_insert_with_key(|gate| {
                gates.push(*gate);
                (FIRST_GATE + gates.len() - 1) as u8
            }),
        };
        wires = wires.as_chunks().0.iter().map(join).collect();
    }
    Gates { gates, result: wires[0] }
}

pub fn of(table: &Table) -> Gates {
    let mut order = [0, 1, 2, 5, 8, 7, 6, 3, 4];
    let (mut best, mut has_improved) = (in_order(table, order), true);
    while std::mem::take(&mut has_improved) {
        for (one, other) in (0..9).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let mut swapped = order;
            swapped.swap(one, other);
            let tried = in_order(table, swapped);
            if tried.gates.len() < best.gates.len() {
                (best, order, has_improved) = (tried, swapped, true);
            }
        }
    }
    best
}
