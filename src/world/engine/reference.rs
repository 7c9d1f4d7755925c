//! The Game of Life as plainly as it can be written: a generation is its live cells, each with its state.
//! It is slow, it runs any rule, and every other engine is tested against it.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::geometry::{Point, Rect};
use crate::world::rule::{Occasion, Rule, Shape};
use crate::world::space::Edge;

pub type Generation = BTreeMap<Point, u8>;

/// On the plane, only live cells and their neighbours can be alive next.
pub fn next_on_plane(live: &Generation, rule: Rule, generation: u64) -> Generation {
    let candidates: BTreeSet<Point> =
        live.keys().take_while(still_wanted).flat_map(|&cell| Rect::cell(cell).grown(1).points()).collect();
    next(candidates.into_iter(), rule, generation, |cell| state_of(cell, live))
}

/// On a board, the edge decides what is beyond it and where anything can live.
pub fn next_on_board(live: &Generation, rule: Rule, generation: u64, board: Rect, edge: Edge) -> Generation {
    let candidates = board.points().filter(|&cell| edge.is_fertile(board, cell));
    next(candidates, rule, generation, |cell| edge.state_at(board, cell, |inside| state_of(inside, live)))
}

fn next(
    cells: impl Iterator<Item = Point>,
    rule: Rule,
    generation: u64,
    state_at: impl Fn(Point) -> u8,
) -> Generation {
    let next_state = |cell| rule.next_state(&Shape::around(cell, &state_at), Occasion { generation, cell });
    cells
        .take_while(still_wanted)
        .map(|cell| (cell, next_state(cell)))
        .filter(|(_, state)| *state != 0)
        .collect()
}

fn state_of(cell: Point, live: &Generation) -> u8 {
    live.get(&cell).copied().unwrap_or(0)
}

/// After Ctrl-C the result will be thrown away, so there is no need to finish it.
fn still_wanted<T>(_: &T) -> bool {
    !crate::base::limits::is_interrupted()
}
