//! A rule file's `@TREE`: a diagram that asks for every cell, in a fixed order.

use rustc_hash::FxHashMap;

use super::diagram::{Diagram, Question, Step};
use super::{Around, CENTRE, Law, MOST_STATES, Occasion, Rule, Shape};
use crate::base::lines::{Fault, Line};

/// The place that a node of each depth asks for, from depth 1.
const PLACES: [usize; 9] = [CENTRE, 7, 5, 3, 1, 8, 6, 2, 0];
/// Neighbourhoods to go through in writing one: a second or two.
const MOST_TO_WRITE: usize = 20_000_000;

pub fn read(heading: Line, lines: &[Line]) -> Result<(usize, Shape, Law), Fault> {
    let (settings, nodes) = lines.split_at(lines.iter().take_while(|line| line.text.contains('=')).count());
    let setting = |name: &str, is_valid: fn(&usize) -> bool, valid: &str| {
        let value = |line: &Line| {
            line.text
                .split_once('=')
                .filter(|(key, _)| key.trim() == name)
                .map(|(_, value)| value.trim().parse())
        };
        let found = settings.iter().find_map(|line| Some((*line, value(line)?.ok().filter(is_valid))));
        let (line, number) = found.unwrap_or((heading, None));
        number.ok_or_else(|| line.fault(format!("the tree needs a line {name}= with {valid}")))
    };
    let states =
        setting("num_states", |states| (2..=MOST_STATES).contains(states), "a number from 2 to 256")?;
    let neighbors = setting("num_neighbors", |count| [4, 8].contains(count), "4 or 8")?;
    let stated = setting("num_nodes", |_| true, "a number")?;
    let shape = if neighbors == 4 { Shape::VonNeumann } else { Shape::Moore };
    let (mut diagram, mut made) = (Diagram::new(shape, 0), Vec::<(usize, Step)>::new());
    let (mut numbers, mut steps) = (Vec::new(), Vec::new());
    for line in nodes {
        numbers.clear();
        numbers.extend(line.text.split_whitespace().map_while(|word| word.parse::<usize>().ok()));
        let Some((&depth, entries)) = numbers
            .split_first()
            .filter(|(depth, entries)| (1..=neighbors + 1).contains(depth) && entries.len() == states)
        else {
            return Err(line.fault(format!(
                "this line should be a depth from 1 to {} and then {states} numbers",
                neighbors + 1
            )));
        };
        let step = |&entry: &usize| match made.get(entry) {
            _ if depth == 1 => {
                (entry < states).then_some(entry as Step).ok_or_else(|| format!("there is no state {entry}"))
            }
            Some(&(lower, step)) if lower == depth - 1 => Ok(step),
            _ => Err(format!("node {entry} is not an earlier one of depth {}", depth - 1)),
        };
        steps.clear();
        for entry in entries {
            steps.push(step(entry).map_err(|cause| line.fault(cause))?);
        }
        diagram.first = diagram.add(Question::StateAt(PLACES[depth - 1] as u8), &steps);
        made.push((depth, diagram.first));
    }
    if made.len() != stated || made.last().is_none_or(|(depth, _)| *depth != neighbors + 1) {
        return Err(lines.last().unwrap_or(&heading).fault(format!(
            "the tree ends here, with {} of its {stated} nodes, and its last must have depth {}\nThe file seems to be cut short: copy or download it again.",
            made.len(),
            neighbors + 1
        )));
    }
    Ok((states, shape, Law::Diagram(diagram)))
}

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
