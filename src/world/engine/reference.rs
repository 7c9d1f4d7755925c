//! The Game of Life as plainly as it can be written: a generation is a set of live cells.
//! It is slow, and every other engine is tested against it.

use std::collections::BTreeSet;

use crate::base::geometry::{Point, Rect};
use crate::world::rule::Rule;
use crate::world::space::Edge;

pub type Generation = BTreeSet<Point>;

/// On the plane, only live cells and their neighbours can be alive next.
pub fn next_on_plane(live: &Generation, rule: Rule) -> Generation {
    let is_alive = |cell| live.contains(&cell);
    let candidates: Generation =
        live.iter().take_while(still_wanted).flat_map(|cell| cell.neighbors()).chain(live.clone()).collect();
    candidates.into_iter().take_while(still_wanted).filter(|&cell| lives_on(cell, rule, is_alive)).collect()
}

/// On a board, the edge decides what is beyond it and where anything can live.
pub fn next_on_board(live: &Generation, rule: Rule, board: Rect, edge: Edge) -> Generation {
    let is_alive = |cell| edge.look(board, cell, |inside| live.contains(&inside));
    board
        .points()
        .take_while(still_wanted)
        .filter(|&cell| edge.is_fertile(board, cell) && lives_on(cell, rule, is_alive))
        .collect()
}

fn lives_on(cell: Point, rule: Rule, is_alive: impl Fn(Point) -> bool) -> bool {
    rule.next(is_alive(cell), count_neighbors(cell, is_alive))
}

/// After Ctrl-C the result will be thrown away, so there is no need to finish it.
fn still_wanted<T>(_: &T) -> bool {
    !crate::base::limits::is_interrupted()
}

pub fn count_neighbors(cell: Point, is_alive: impl Fn(Point) -> bool) -> u8 {
    cell.neighbors().into_iter().filter(|&neighbor| is_alive(neighbor)).count() as u8
}
