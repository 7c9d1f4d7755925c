//! A rule file's `@TABLE`: lines of states and variables, of which the first that fits decides.
//!
//! Each line is written out for every symmetry and every value of a variable that it repeats. Each place and
//! state then has a bit for each of those rows that allows it, so 64 rows are tried at once.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{Around, CENTRE, MOST_STATES, Shape};
use crate::base::lines::{Fault, Line};
use crate::base::text::{choose, did_you_mean, grouped, listed, quoted};

const MOST_ROWS: u64 = 250_000;
/// So that one state can be lent as a set, as a variable's are.
static EVERY_STATE: [u8; MOST_STATES] = {
    let (mut states, mut state) = ([0; MOST_STATES], 0);
    while state < MOST_STATES {
        states[state] = state as u8;
        state += 1;
    }
    states
};

/// The states that each of some entries of a line allows.
type Sets<'a> = SmallVec<[&'a [u8]; 10]>;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Transitions {
    states: usize,
    shape: Shape,
    /// For each 64 rows, for each place, for each state.
    allowed: Vec<u64>,
    outcomes: Vec<u8>,
    pub(super) is_isotropic: bool,
}

impl Transitions {
    fn unchanging(states: usize, shape: Shape) -> Self {
        Self { states, shape, allowed: Vec::new(), outcomes: Vec::new(), is_isotropic: true }
    }

    /// A cell that no line fits stays as it is.
    pub fn next(&self, around: &Around) -> u8 {
        for (chunk, allowed) in self.allowed.chunks_exact(9 * self.states).enumerate() {
            let allows = |place: usize| allowed[place * self.states + usize::from(around[place])];
            let rows = self.shape.ring().iter().fold(allows(CENTRE), |rows, &place| rows & allows(place));
            if rows != 0 {
                return self.outcomes[64 * chunk + rows.trailing_zeros() as usize];
            }
        }
        around[CENTRE]
    }

    /// Whether any line gives an empty cell another state.
    pub fn has_births(&self) -> bool {
        let allows_empty =
            |row: usize| self.allowed[(row / 64 * 9 + CENTRE) * self.states] >> (row % 64) & 1 == 1;
        self.outcomes.iter().enumerate().any(|(row, &outcome)| outcome != 0 && allows_empty(row))
    }

    fn push(&mut self, cell: &[u8], ring: &[&[u8]], outcome: u8) {
        let (row, size) = (self.outcomes.len(), 9 * self.states);
        self.allowed.resize((row / 64 + 1) * size, 0);
        for (&place, states) in self.shape.ring().iter().zip(ring).chain([(&CENTRE, &cell)]) {
            for &state in *states {
                self.allowed[row / 64 * size + place * self.states + usize::from(state)] |= 1 << (row % 64);
            }
        }
        self.outcomes.push(outcome);
    }
}

#[derive(Clone, Copy)]
enum Symmetries {
    Turns { count: usize, reflects: bool },
    Permute,
}

impl Symmetries {
    fn named(name: &str, shape: Shape) -> Result<Self, String> {
        let turns = |name, count, reflects| (name, Self::Turns { count, reflects });
        let mut known = vec![turns("none", 1, false), ("permute", Self::Permute)];
        let square = [
            turns("rotate4", 4, false),
            turns("rotate4reflect", 4, true),
            turns("reflect_horizontal", 1, true),
        ];
        match shape {
            Shape::Moore => known.extend(
                square.into_iter().chain([turns("rotate8", 8, false), turns("rotate8reflect", 8, true)]),
            ),
            Shape::VonNeumann => known.extend(square),
            Shape::Hexagonal => known.extend([
                turns("rotate2", 2, false),
                turns("rotate3", 3, false),
                turns("rotate6", 6, false),
                turns("rotate6reflect", 6, true),
            ]),
            Shape::Line => known.push(turns("reflect", 2, false)),
        }
        choose("symmetry for this neighbourhood", name, &known).map_err(|error| error.to_string())
    }

    /// Each distinct way in which a ring of neighbours can lie.
    fn of(self, mut ring: Sets<'_>) -> Vec<Sets<'_>> {
        let (length, mut all) = (ring.len(), Vec::new());
        let Self::Turns { count, reflects } = self else {
            ring.sort();
            // The next permutation in dictionary order, until there is none.
            loop {
                all.push(ring.clone());
                let Some(pivot) = (1..length).rfind(|&at| ring[at - 1] < ring[at]) else { return all };
                let larger = (pivot..length).rfind(|&at| ring[at] > ring[pivot - 1]).unwrap_or(pivot);
                ring.swap(pivot - 1, larger);
                ring[pivot..].reverse();
            }
        };
        for start in (0..length).step_by(length / count) {
            all.push(Sets::from_iter((0..length).map(|step| ring[(start + step) % length])));
            all.extend(
                reflects
                    .then(|| Sets::from_iter((0..length).map(|step| ring[(start + length - step) % length]))),
            );
        }
        all.sort();
        all.dedup();
        all
    }
}

#[derive(Default)]
struct Reader<'a> {
    states: Option<usize>,
    shape: Option<Shape>,
    symmetries: Option<Symmetries>,
    variables: BTreeMap<&'a str, Vec<u8>>,
    table: Option<Transitions>,
}

const SETTINGS: &str =
    "A table starts with the lines n_states:, neighborhood: and symmetries:, in that order.";

impl<'a> Reader<'a> {
    fn values(&self, word: &str) -> Result<&[u8], String> {
        let states =
            self.states.ok_or_else(|| format!("the number of states has not been given\n{SETTINGS}"))?;
        match (word.parse::<usize>(), self.variables.get(word)) {
            (_, Some(values)) => Ok(values),
            (Ok(state), _) if state < states => Ok(&EVERY_STATE[state..=state]),
            (Ok(state), _) => Err(format!(
                "there is no state {state}\nWith n_states:{states}, they go from 0 to {}.",
                states - 1
            )),
            _ => Err(format!(
                "{} is neither a state nor a variable\n{}Give it a line such as var a={{0,1}} before it is used.",
                quoted(word),
                did_you_mean(word, self.variables.keys().copied())
            )),
        }
    }

    fn setting(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name.to_lowercase().as_str() {
            "symmetries" => {
                let shape =
                    self.shape.ok_or_else(|| format!("the neighbourhood has not been given\n{SETTINGS}"))?;
                self.symmetries = Some(Symmetries::named(value, shape)?);
            }
            _ if self.table.is_some() || !self.variables.is_empty() => {
                return Err(format!("this setting comes too late\n{SETTINGS}"));
            }
            "n_states" => {
                let states = value.parse().ok().filter(|states| (2..=MOST_STATES).contains(states));
                self.states = Some(
                    states.ok_or_else(|| format!("the number of states must be from 2 to {MOST_STATES}"))?,
                );
            }
            "neighborhood" | "neighbourhood" => {
                self.shape =
                    Some(choose("neighbourhood", value, &Shape::NAMES).map_err(|error| error.to_string())?);
                self.symmetries = None;
            }
            _ => return Err(format!("there is no setting called {}\n{SETTINGS}", quoted(name))),
        }
        Ok(())
    }

    fn variable(&mut self, text: &'a str) -> Result<(), String> {
        let mut words = text
            .split(|letter: char| "={},".contains(letter) || letter.is_whitespace())
            .filter(|word| !word.is_empty());
        let (name, mut values) = (words.next().unwrap_or_default(), Vec::new());
        for word in words {
            values.extend_from_slice(self.values(word)?);
            values.sort_unstable();
            values.dedup();
        }
        if values.is_empty() {
            return Err("this variable has no states\nWrite it as var a={0,1}.".into());
        }
        self.variables.insert(name, values);
        Ok(())
    }

    fn transition(&mut self, text: &str) -> Result<(), String> {
        let (Some(states), Some(shape), Some(symmetries)) = (self.states, self.shape, self.symmetries) else {
            return Err(format!("a setting is missing before this line\n{SETTINGS}"));
        };
        let words: SmallVec<[&str; 10]> = match text.contains([',', ' ', '\t']) {
            true => text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect(),
            false => text.split_inclusive(|_| true).collect(),
        };
        let wanted = shape.ring().len() + 2;
        if words.len() != wanted {
            return Err(format!(
                "this line has {} entries, not {wanted}\nWrite the cell, its {} neighbours and its next state, with commas between.",
                words.len(),
                wanted - 2
            ));
        }
        let mut table = self.table.take().unwrap_or_else(|| Transitions::unchanging(states, shape));
        let sets = words.iter().map(|word| self.values(word)).collect::<Result<Sets, _>>()?;
        let is_repeated = |name: &&str| words.iter().filter(|word| *word == name).count() > 1;
        // A variable with one state is as good as that state.
        let variables =
            words.iter().copied().zip(sets.iter().copied()).filter(|(_, values)| values.len() > 1);
        let bound: BTreeMap<&str, &[u8]> = variables.filter(|(name, _)| is_repeated(name)).collect();
        if sets[wanted - 1].len() > 1 && !is_repeated(&words[wanted - 1]) {
            return Err(format!(
                "the next state is the variable {}, which is nowhere else on the line\nGive a state, or a variable that is among the cells.",
                quoted(words[wanted - 1])
            ));
        }
        let choices =
            bound.values().fold(1u64, |choices, values| choices.saturating_mul(values.len() as u64));
        let too_many = || {
            let repeated = listed(bound.keys().map(|name| quoted(name)), "and");
            let advice = if bound.is_empty() {
                "Use fewer symmetries.".into()
            } else {
                format!(
                    "It repeats {repeated}. A repeated variable has one value throughout; if that is not meant, use others."
                )
            };
            format!(
                "written out, the table would pass the limit of {} rows here\n{advice}",
                grouped(MOST_ROWS)
            )
        };
        table.is_isotropic &= matches!(shape, Shape::Moore | Shape::VonNeumann)
            && matches!(symmetries, Symmetries::Permute | Symmetries::Turns { count: 4 | 8, reflects: true });
        for choice in 0..choices {
            let (mut row, mut rest) = (sets.clone(), choice as usize);
            for (name, values) in &bound {
                let value = &values[rest % values.len()..][..1];
                row.iter_mut()
                    .zip(&words)
                    .filter(|(_, word)| *word == name)
                    .for_each(|(set, _)| *set = value);
                rest /= values.len();
            }
            let rings = symmetries.of(Sets::from_slice(&row[1..wanted - 1]));
            if (table.outcomes.len() + rings.len()) as u64 > MOST_ROWS || choices > MOST_ROWS {
                return Err(too_many());
            }
            rings.iter().for_each(|ring| table.push(row[0], ring, row[wanted - 1][0]));
        }
        drop(sets);
        self.table = Some(table);
        Ok(())
    }
}

pub fn read(heading: Line, lines: &[Line]) -> Result<(usize, Shape, Transitions), Fault> {
    let mut reader = Reader::default();
    for line in lines {
        let result = match (line.text.split_once(':'), line.text.split_once(char::is_whitespace)) {
            (Some((name, value)), _) => reader.setting(name.trim(), value.trim()),
            (_, Some((start, rest))) if start.eq_ignore_ascii_case("var") => reader.variable(rest),
            _ => reader.transition(line.text),
        };
        result.map_err(|cause| line.fault(cause))?;
    }
    let (states, shape) = reader
        .states
        .zip(reader.shape)
        .ok_or_else(|| heading.fault(format!("this table lacks a setting\n{SETTINGS}")))?;
    Ok((states, shape, reader.table.unwrap_or_else(|| Transitions::unchanging(states, shape))))
}
