//! Writes any rule as a `@TREE`, by going through the neighbourhoods that it can tell apart.

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Question};
use super::tree::PLACES;
use super::{Around, CENTRE, Law, Occasion, Rule, Shape};

/// Neighbourhoods to go through in writing one: a second or two.
const MOST_TO_WRITE: usize = 20_000_000;

struct Writer {
    rule: Rule,
    /// The places whose cells are only counted, so that their order does not matter.
    counted: Vec<usize>,
    /// For each place, a state that stands for each state there, since the rule cannot tell the two apart.
    stand_ins: [Vec<u8>; 9],
    known: FxHashMap<(usize, Around), usize>,
    numbers: FxHashMap<String, usize>,
    text: String,
}

impl Writer {
    /// The cells of greater depths are filled in.
    fn node(&mut self, depth: usize, mut around: Around) -> Option<usize> {
        let filled: Vec<usize> =
            PLACES[depth..].iter().copied().filter(|place| self.counted.contains(place)).collect();
        let mut sorted: Vec<u8> = filled.iter().map(|&place| around[place]).collect();
        sorted.sort_unstable();
        filled.iter().zip(sorted).for_each(|(&place, state)| around[place] = state);
        if depth == 0 {
            return Some(self.rule.next_state(&around, Occasion::default()).into());
        }
        if let Some(&number) = self.known.get(&(depth, around)) {
            return Some(number);
        }
        let (mut line, mut next, place) = (depth.to_string(), around, PLACES[depth - 1]);
        for state in 0..self.rule.states() {
            next[place] = self.stand_ins[place][state];
            line.extend([" ", &self.node(depth - 1, next)?.to_string()]);
        }
        let count = self.numbers.len();
        let number = *self.numbers.entry(line).or_insert_with_key(|line| {
            self.text.extend([line, "\n"]);
            count
        });
        self.known.insert((depth, around), number);
        (self.known.len() * self.rule.states().max(10) <= MOST_TO_WRITE).then_some(number)
    }
}

/// `diagram` is the rule's, if it has one.
pub fn write(rule: Rule, diagram: Option<&Diagram>) -> Result<String, String> {
    let firing = match rule.definition().map(|it| &it.law) {
        Some(Law::Generations { firing, .. }) => Some(*firing),
        _ => None,
    };
    let is_counted = |place: &usize| {
        diagram.map_or(firing.is_some_and(Rule::is_counted), |diagram| {
            !diagram.asks(Question::StateAt(*place as u8))
        })
    };
    let counted: Vec<usize> = rule.shape().ring().iter().copied().filter(is_counted).collect();
    let states = || (0..rule.states()).map(|state| state as u8);
    let ignored = Vec::from_iter(
        states().filter(|&state| diagram.is_some_and(|diagram| !diagram.asks(Question::CountOf(state)))),
    );
    let stand_in = |place: usize, state: u8| match () {
        () if !rule.shape().has(place) => 0,
        () if firing.is_some() && place != CENTRE => u8::from(state == 1),
        () if counted.contains(&place) && ignored.contains(&state) => ignored[0],
        () => state,
    };
    let stand_ins = std::array::from_fn(|place| states().map(|state| stand_in(place, state)).collect());
    let mut writer = Writer {
        rule,
        counted,
        stand_ins,
        known: FxHashMap::default(),
        numbers: FxHashMap::default(),
        text: String::new(),
    };
    let neighbors = if matches!(rule.shape(), Shape::VonNeumann | Shape::Line) { 4 } else { 8 };
    writer.node(neighbors + 1, Around::default()).ok_or("this rule has too many different neighbourhoods to write out\nKeep the script or the file that it came from.")?;
    let (states, nodes) = (rule.states(), writer.numbers.len());
    Ok(format!("num_states={states}\nnum_neighbors={neighbors}\nnum_nodes={nodes}\n{}", writer.text))
}
