//! Any two-state rule as a circuit, so that it too can run on many cells at once.
//!
//! Each gate chooses between two earlier wires by one input: a cell, or a digit of the count of neighbours.
//! The inputs are asked in a fixed order and gates are shared, as in a binary decision diagram. Most rules
//! are settled by the count in most cases, and then only the exceptions need gates. A few orders are tried.

use std::array::from_fn;

use super::CENTRE;
use super::table::Table;

/// Wires 0 to 8 are the cells. The count's three lowest digits follow, and two that never change. Each gate
/// then adds one.
pub const FIRST_DIGIT: u8 = 9;
pub const ALWAYS_DEAD: u8 = 12;
pub const ALWAYS_ALIVE: u8 = 13;
pub const FIRST_GATE: usize = 14;
/// Of all orders, these together came nearest to the fewest gates for eighteen well-known rules.
const ORDERS: [&[u8]; 5] = [
    &[4, 1, 3, 5, 6, 7, 0, 2, 8],
    &[11, 10, 9, 4, 1, 7, 3, 5, 0, 2, 6, 8],
    &[11, 10, 9, 4, 0, 2, 6, 8, 7, 1, 5, 3],
    &[11, 10, 9, 4, 0, 8, 7, 5, 1, 3, 2, 6],
    &[11, 10, 9, 4, 0, 1, 5, 2, 6, 3, 7, 8],
];
/// What working out the count costs, in gates.
const COST_OF_COUNTING: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub if_dead: u8,
    pub if_alive: u8,
}

#[derive(Debug)]
pub struct Gates {
    /// Inputs, each with the gates that choose by it.
    pub by_input: Vec<(u8, Vec<Gate>)>,
    pub needs_count: bool,
    pub result: u8,
}

impl Gates {
    /// Asking only the cells never takes more than 141.
    pub fn count(&self) -> usize {
        self.by_input.iter().map(|(_, gates)| gates.len()).sum()
    }

    pub fn cost(&self) -> usize {
        self.count() + COST_OF_COUNTING * usize::from(self.needs_count)
    }
}

/// A set of the 512 neighbourhoods.
#[derive(Clone, Copy)]
struct Cases([u64; 8]);

impl Cases {
    fn of(holds: impl Fn(usize) -> bool) -> Self {
        Self(from_fn(|word| (0..64).map(|bit| u64::from(holds(64 * word + bit)) << bit).sum()))
    }

    fn among(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn union(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    fn agrees(self, other: Self, cases: Self) -> bool {
        (0..8).all(|word| (self.0[word] ^ other.0[word]) & cases.0[word] == 0)
    }
}

#[derive(Clone, Copy)]
struct Wire {
    is_alive: Cases,
    /// The place of its input in the order, and the wires that it chooses between. `None` is no gate.
    gate: Option<(usize, [usize; 2])>,
}

struct Builder<'a> {
    lives: Cases,
    order: &'a [u8],
    wires: Vec<Wire>,
}

impl Builder<'_> {
    /// One that is right in these cases, whatever it does in others. They agree on the inputs before `place`.
    fn wire_for(&mut self, cases: Cases, place: usize) -> usize {
        let needs_count = self.order.contains(&FIRST_DIGIT);
        let is_usable = |(number, wire): &(usize, &Wire)| match wire.gate {
            Some((its_place, _)) => its_place >= place,
            None => needs_count || !(FIRST_DIGIT..ALWAYS_DEAD).contains(&(*number as u8)),
        };
        let mut usable = self.wires.iter().enumerate().filter(is_usable);
        if let Some((number, _)) = usable.find(|(_, wire)| wire.is_alive.agrees(self.lives, cases)) {
            return number;
        }
        let input = self.wires[usize::from(self.order[place])].is_alive;
        let if_dead = self.wire_for(cases.without(input), place + 1);
        if self.wires[if_dead].is_alive.agrees(self.lives, cases) {
            return if_dead;
        }
        let if_alive = self.wire_for(cases.among(input), place + 1);
        if self.wires[if_alive].is_alive.agrees(self.lives, cases) {
            return if_alive;
        }
        let is_alive =
            self.wires[if_dead].is_alive.without(input).union(self.wires[if_alive].is_alive.among(input));
        self.wires.push(Wire { is_alive, gate: Some((place, [if_dead, if_alive])) });
        self.wires.len() - 1
    }

    /// Those that lead to `result`, with the last input's first. `None` if they are too many to number.
    fn gates(&self, result: usize) -> Option<Gates> {
        let mut is_used = vec![false; self.wires.len()];
        is_used[result] = true;
        for (number, wire) in self.wires.iter().enumerate().rev() {
            if let Some((_, choices)) = wire.gate.filter(|_| is_used[number]) {
                choices.into_iter().for_each(|choice| is_used[choice] = true);
            }
        }
        let (mut numbers, mut next) =
            (Vec::from_iter((0..self.wires.len()).map(|number| number as u8)), FIRST_GATE);
        let mut by_input = Vec::new();
        for (place, &input) in self.order.iter().enumerate().rev() {
            let mut gates = Vec::new();
            for (number, wire) in self.wires.iter().enumerate().filter(|(number, _)| is_used[*number]) {
                if let Some((_, [if_dead, if_alive])) = wire.gate.filter(|(its_place, _)| *its_place == place)
                {
                    gates.push(Gate { if_dead: numbers[if_dead], if_alive: numbers[if_alive] });
                    (numbers[number], next) = (next.try_into().ok()?, next + 1);
                }
            }
            by_input.extend((!gates.is_empty()).then_some((input, gates)));
        }
        Some(Gates { by_input, needs_count: self.order.contains(&FIRST_DIGIT), result: numbers[result] })
    }
}

pub fn of(table: &Table) -> Gates {
    let inputs: [Wire; FIRST_GATE] = from_fn(|wire| {
        let is_alive = Cases::of(|number| match wire as u8 {
            ALWAYS_DEAD => false,
            ALWAYS_ALIVE => true,
            digit @ FIRST_DIGIT.. => {
                (number & !(256 >> CENTRE)).count_ones() >> (digit - FIRST_DIGIT) & 1 == 1
            }
            cell => number & 256 >> cell != 0,
        });
        Wire { is_alive, gate: None }
    });
    let lives = Cases::of(|number| table.0[number]);
    let circuits = ORDERS.into_iter().filter_map(|order| {
        let mut builder = Builder { lives, order, wires: inputs.into() };
        let result = builder.wire_for(inputs[usize::from(ALWAYS_ALIVE)].is_alive, 0);
        builder.gates(result)
    });
    circuits.min_by_key(Gates::cost).expect("the cells alone take few enough gates")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;
    use crate::world::rule::Rule;

    fn outcome(gates: &Gates, number: usize) -> bool {
        let around = Table::neighborhood(number);
        let count = around.iter().sum::<u8>() - around[CENTRE];
        let digits = [0, 1, 2].map(|digit| gates.needs_count && count >> digit & 1 == 1);
        let mut wires = [&around.map(|state| state == 1)[..], &digits, &[false, true]].concat();
        for (input, gate) in
            gates.by_input.iter().flat_map(|(input, gates)| gates.iter().map(move |gate| (*input, gate)))
        {
            wires.push(
                wires[usize::from(if wires[usize::from(input)] { gate.if_alive } else { gate.if_dead })],
            );
        }
        wires[usize::from(gates.result)]
    }

    #[test]
    fn a_circuit_gives_its_table() {
        let mut random = Random::keyed(1, &[]);
        let life = Rule::LIFE.table();
        // From Life itself, through a few exceptions, to no pattern at all.
        for share in [0.0, 0.002, 0.01, 0.05, 0.5, 1.0].repeat(10) {
            let table = Table(life.0.map(|lives| lives != random.chance(share)));
            let gates = of(&table);
            assert_eq!(from_fn::<_, 512, _>(|number| outcome(&gates, number)), table.0);
        }
    }

    #[test]
    fn a_rule_that_mostly_counts_takes_few_gates() {
        assert!(of(&"B2-a/S12".parse::<Rule>().unwrap().table()).count() <= 16);
    }
}
