//! Names a bug by making it: each known one, and then each pair, is replayed on the student's own
//! board, and fits only if it gives every one of their grids exactly.

use super::assignment::{Assignment, Cells, at};
use super::mistake::Mistake;
use super::program::{Bug, Program};
use crate::base::geometry::Point;
use crate::world::rule::Rule;

/// With fewer wrong cells than this, another rule would only be a way of describing a slip.
const LEAST_EVIDENCE: usize = 3;
/// The same for the rarer bugs, and for two at once, of which there are many more to fit by chance.
const LEAST_FOR_A_RARE_BUG: usize = 2;
const LEAST_FOR_A_PAIR: usize = 8;

fn is_common(mistake: Mistake) -> bool {
    use Mistake::{FlatArray, NeighborDoubled, NeighborMissed, ShortNeighborLoop, WrongBound};
    !matches!(mistake, NeighborMissed(_) | NeighborDoubled(_) | WrongBound(_) | ShortNeighborLoop | FlatArray)
}

struct Evidence<'a> {
    assignment: &'a Assignment,
    grids: &'a [Cells],
    /// Each cell that does not follow from the grid before, with the generation of that grid.
    wrong: Vec<(usize, Point)>,
}

impl<'a> Evidence<'a> {
    fn of(grids: &'a [Cells], assignment: &'a Assignment) -> Self {
        let mut evidence = Self { assignment, grids, wrong: Vec::new() };
        evidence.wrong = evidence.all_cells().filter(|&place| !evidence.explains(&[], place)).collect();
        evidence
    }

    fn all_cells(&self) -> impl Iterator<Item = (usize, Point)> {
        (0..self.grids.len() - 1)
            .flat_map(|step| self.assignment.area().points().map(move |cell| (step, cell)))
    }

    fn explains(&self, bugs: &[Bug], (step, cell): (usize, Point)) -> bool {
        let (before, after) = (&self.grids[step], &self.grids[step + 1]);
        Program { assignment: self.assignment, bugs }.cell(before, after, cell) == at(after, cell)
    }

    /// The wrong cells come first, since nearly every guess fails on one of those.
    fn fits(&self, bugs: &[Bug]) -> bool {
        self.wrong.iter().copied().chain(self.all_cells()).all(|place| self.explains(bugs, place))
    }
}

/// What all the explanations that fit have in common, or nothing if they are of different kinds.
fn agreed(explanations: impl Iterator<Item = Vec<Mistake>>) -> Vec<Mistake> {
    let merged = |known: Vec<Mistake>, other: Vec<Mistake>| {
        let shared = |pair: (&Mistake, &Mistake)| match pair {
            (one, other) if one == other => Some(*one),
            // A board that wraps has a fertile border too.
            (Mistake::FertileBorder, Mistake::Wraps) => Some(Mistake::FertileBorder),
            (one, other) => Some(one.in_general()).filter(|general| *general == other.in_general()),
        };
        known
            .iter()
            .zip(&other)
            .map(shared)
            .collect::<Option<_>>()
            .filter(|_| known.len() == other.len())
            .unwrap_or_default()
    };
    explanations.reduce(merged).unwrap_or_default()
}

/// `grids` start with generation 0, and at least one of them is wrong.
pub fn diagnose(grids: &[Cells], assignment: &Assignment) -> Vec<Mistake> {
    let mistyped = (grids[0] != assignment.generations[0]).then_some(Mistake::MistypedStart);
    let evidence = Evidence::of(grids, assignment);
    mistyped
        .into_iter()
        .chain(if evidence.wrong.is_empty() { Vec::new() } else { of_steps(&evidence) })
        .collect()
}

fn of_steps(evidence: &Evidence) -> Vec<Mistake> {
    let Evidence { assignment, grids, wrong } = evidence;
    let bugs = Bug::all(assignment);
    let alone: Vec<Mistake> =
        bugs.iter().filter(|&&bug| evidence.fits(&[bug])).map(|&bug| bug.into()).collect();
    let mut common: Vec<Mistake> = alone.iter().copied().filter(|&mistake| is_common(mistake)).collect();
    common.dedup();
    // Cells that are not born across the edge look just like rows that a loop has missed.
    if common.contains(&Mistake::DeadEdge) {
        common.retain(|mistake| *mistake != Mistake::ShortLoop);
    }
    let stays_at = |grid: &Cells| grids[1..].iter().all(|later| later == grid);
    common.extend(
        (stays_at(&grids[0]) || stays_at(&assignment.next(&grids[0]))).then_some(Mistake::NoCopyBack),
    );
    // A board that is wiped at once fits much, but has a hundred likelier causes.
    if !common.is_empty() || !grids[1].concat().contains(&true) {
        return common;
    }
    let rule =
        inferred_rule(grids, assignment).filter(|_| wrong.len() >= LEAST_EVIDENCE).map(Mistake::OtherRule);
    if rule.is_some() || !alone.is_empty() {
        let enough = wrong.len() >= LEAST_FOR_A_RARE_BUG;
        return agreed(rule.into_iter().chain(alone).filter(|_| enough).map(|mistake| vec![mistake]));
    }
    if wrong.len() < LEAST_FOR_A_PAIR {
        return Vec::new();
    }
    let pairs = bugs
        .iter()
        .enumerate()
        .flat_map(|(index, &first)| bugs[index + 1..].iter().map(move |&second| [first, second]));
    let is_twice = |[first, second]: &[Bug; 2]| Mistake::from(*first) == Mistake::from(*second);
    agreed(
        pairs
            .filter(|pair| !is_twice(pair) && evidence.fits(pair))
            .map(|pair| pair.map(Mistake::from).to_vec()),
    )
}

/// From the last generation alone. Only one bug is looked for, and it must leave enough to go by.
pub fn diagnose_last(last: &Cells, assignment: &Assignment) -> Vec<Mistake> {
    const LEAST_ALIVE: usize = 8;
    let [start, later @ ..] = &assignment.generations[..] else { return Vec::new() };
    let right = later.last().unwrap_or(start).concat();
    let wrong = last.concat().iter().zip(right).filter(|(given, right)| **given != *right).count();
    if wrong < LEAST_EVIDENCE || last.concat().iter().filter(|alive| **alive).count() < LEAST_ALIVE {
        return Vec::new();
    }
    let leads_there = |bug: &Bug| {
        let program = Program { assignment, bugs: &[*bug] };
        later.iter().fold(start.clone(), |cells, _| program.step(&cells)) == *last
    };
    agreed(Bug::all(assignment).into_iter().filter(leads_there).map(|bug| vec![bug.into()]))
}

/// What shows at a glance in a wrong report, though no diagnosis has a name for it.
pub fn clue(grids: &[Cells], assignment: &Assignment) -> Option<&'static str> {
    let start = &assignment.generations[0];
    let swapped: Cells = (0..start[0].len()).map(|col| start.iter().map(|row| row[col]).collect()).collect();
    let has_one_row = |cells: &Cells| cells.iter().all(|row| *row == cells[0]);
    if grids[0] != *start && grids[0] == swapped {
        Some("its rows and columns are swapped; look for [col][row] where [row][col] belongs")
    } else if grids.len() > 1 && grids.iter().all(|cells| Some(cells) == assignment.generations.last()) {
        Some("every grid is the last generation; print each board when it is made, or keep a copy of it")
    } else if grids.len() > 1 && !has_one_row(start) && grids[1..].iter().all(has_one_row) {
        Some(
            "all its rows come out alike; either the new board is never filled in, or its rows are one \
             shared list, as Python's [[0] * n] * n makes them",
        )
    } else {
        None
    }
}

/// The B/S rule that explains every cell of every step. Counts that never arise are taken as right.
fn inferred_rule(grids: &[Cells], assignment: &Assignment) -> Option<Rule> {
    let mut seen = [[None; 9]; 2];
    for pair in grids.windows(2) {
        for cell in
            assignment.area().points().filter(|&cell| assignment.edge.is_fertile(assignment.area(), cell))
        {
            let (alive, count, lives) = (
                at(&pair[0], cell),
                assignment.neighbors(&pair[0], cell, assignment.edge),
                at(&pair[1], cell),
            );
            seen[usize::from(alive)][usize::from(count)] = Some(lives);
        }
    }
    let rule = Rule::from_fn(|alive, count| {
        seen[usize::from(alive)][usize::from(count)].unwrap_or(assignment.rule.next(alive, count))
    });
    let fits = grids.windows(2).all(|pair| assignment.next_under(&pair[0], rule, assignment.edge) == pair[1]);
    fits.then_some(rule)
}
