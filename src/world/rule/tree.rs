//! A rule file's `@TREE`: the state of each cell in turn chooses a branch, and the last branch is the next state.

use super::{Around, CENTRE, MOST_STATES, Shape};
use crate::base::lines::{Fault, Line};

/// The place that a node of each depth asks for, from depth 1.
pub const PLACES: [usize; 9] = [CENTRE, 7, 5, 3, 1, 8, 6, 2, 0];

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Tree {
    /// Each node has a branch for every state: where a lower node starts, or at depth 1 the next state.
    branches: Vec<u32>,
    root: u32,
    has_corners: bool,
}

impl Tree {
    /// No step is a choice for the processor, so it can work on several cells at once.
    #[inline(always)]
    pub fn next(&self, around: &Around) -> u8 {
        let follow = |node: u32, &place: &usize| self.branches[node as usize + usize::from(around[place])];
        let (sides, corners) = PLACES.split_at(5);
        let node = if self.has_corners { corners.iter().rfold(self.root, follow) } else { self.root };
        sides.iter().rfold(node, follow) as u8
    }
}

pub fn read(heading: Line, lines: &[Line]) -> Result<(usize, Shape, Tree), Fault> {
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
    let (mut branches, mut depths, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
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
        for &entry in entries {
            branches.push(match depth - 1 {
                0 if entry < states => entry as u32,
                0 => return Err(line.fault(format!("there is no state {entry}"))),
                lower if depths.get(entry) == Some(&lower) => (entry * states) as u32,
                lower => {
                    return Err(line.fault(format!("node {entry} is not an earlier one of depth {lower}")));
                }
            });
        }
        depths.push(depth);
    }
    if depths.len() != stated || depths.last() != Some(&(neighbors + 1)) {
        return Err(lines.last().unwrap_or(&heading).fault(format!(
            "the tree ends here, with {} of its {stated} nodes, and its last must have depth {}\nThe file seems to be cut short: copy or download it again.",
            depths.len(),
            neighbors + 1
        )));
    }
    let root = (branches.len() - states) as u32;
    Ok((states, shape, Tree { branches, root, has_corners: shape == Shape::Moore }))
}
