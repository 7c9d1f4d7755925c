//! Boards that the student has not seen. Random ones often never meet a bug, such as survival on 7.
//! So each is picked from many, for having the most of what the earlier ones lack.

use std::collections::BTreeSet;

use super::assignment::{Assignment, at};
use crate::base::geometry::Point;
use crate::base::limits::Stop;
use crate::base::random::Random;
use crate::world::space::Edge;

/// Fewer boards are tried where they are large.
const CELLS_TO_TRY: usize = 400_000;
const MOST_CANDIDATES: usize = 600;

/// Something that a program could get wrong, at a moment when that would change a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trial {
    Case {
        is_alive: bool,
        neighbors: u8,
    },
    /// Of a cell on the rim: missing this neighbour, counting it twice, or reading a cell from the far
    /// side in its place.
    Missed(Point, Point),
    Doubled(Point, Point),
    Wrapped(Point, Point),
}

fn trials(board: &Assignment) -> BTreeSet<Trial> {
    let (area, inside, mut found) = (board.area(), board.fertile_area().grown(-1), BTreeSet::new());
    for cells in &board.generations[..board.generations.len() - 1] {
        for cell in board.fertile_area().points() {
            let (is_alive, neighbors) = (at(cells, cell), board.neighbors(cells, cell, board.edge));
            found.insert(Trial::Case { is_alive, neighbors });
            let matters = |count: u8| {
                (count <= 8 && board.rule.next(is_alive, count)) != board.rule.next(is_alive, neighbors)
            };
            for near in cell.neighbors().into_iter().filter(|_| !inside.contains(cell)) {
                let is_seen = |edge: Edge| edge.look(area, near, |there| at(cells, there));
                if is_seen(board.edge) {
                    found.extend(matters(neighbors - 1).then_some(Trial::Missed(cell, near)));
                    found.extend(matters(neighbors + 1).then_some(Trial::Doubled(cell, near)));
                } else if is_seen(Edge::Wrap) {
                    found.extend(matters(neighbors + 1).then_some(Trial::Wrapped(cell, near)));
                }
            }
        }
    }
    found
}

fn random_board(like: &Assignment, seed: u64, density: f64) -> Assignment {
    let is_alive = |cell: Point| Random::keyed(seed, &[cell.row as u64, cell.col as u64]).chance(density);
    like.starting_from(like.filled(like.edge, is_alive))
}

/// A program may rightly stop once nothing changes any more.
fn keeps_changing(board: &Assignment) -> bool {
    board.generations.windows(2).all(|pair| pair[0] != pair[1])
}

/// One student's own. It is the first of those from `seed` that meets every case of the rule, or else the best.
pub fn personal(like: &Assignment, seed: u64) -> Assignment {
    const CASES: usize = 18;
    let cases = |board: &Assignment| {
        let met = trials(board).iter().filter(|trial| matches!(trial, Trial::Case { .. })).count();
        if keeps_changing(board) { met } else { 0 }
    };
    let cells = like.area().area() as usize * like.generations.len();
    let (mut random, mut best) = (Random::new(seed), random_board(like, seed, 0.4));
    let mut most = cases(&best);
    for _ in 0..(CELLS_TO_TRY / cells).min(MOST_CANDIDATES) {
        if most == CASES {
            break;
        }
        let board = random_board(like, random.bits(), 0.5);
        if let met = cases(&board)
            && met > most
        {
            (best, most) = (board, met);
        }
    }
    best
}

/// Of the size, the rule and the edge of `assignment`, whatever its own start. They are always the same.
pub fn boards(assignment: &Assignment, count: usize) -> Result<Vec<Assignment>, Stop> {
    let cells = assignment.area().area() as usize * assignment.generations.len();
    let mut candidates = Vec::new();
    for seed in 0..(CELLS_TO_TRY / cells).min(MOST_CANDIDATES).max(2 * count) {
        crate::base::limits::check()?;
        // Most are as crowded as lives longest, and the rest reach the high counts.
        let density = [0.35, 0.45, 0.3, 0.6, 0.4, 0.85][seed % 6];
        let board = random_board(assignment, seed as u64, density);
        candidates.push((trials(&board), board));
    }
    if candidates.iter().filter(|(_, board)| keeps_changing(board)).count() >= 10 * count {
        candidates.retain(|(_, board)| keeps_changing(board));
    }
    // A case of the rule counts for more than all else, and a corner for more than a cell of a side.
    let rim = assignment.fertile_area();
    let worth = |trial: &Trial| match *trial {
        Trial::Case { .. } => 10_000,
        Trial::Missed(cell, _) | Trial::Doubled(cell, _) | Trial::Wrapped(cell, _) => {
            let is_corner = [rim.top, rim.bottom - 1].contains(&cell.row)
                && [rim.left, rim.right - 1].contains(&cell.col);
            if is_corner { 20 } else { 1 }
        }
    };
    let mut chosen = Vec::new();
    for _ in 0..count {
        let best = (0..candidates.len())
            .rev()
            .max_by_key(|&index| candidates[index].0.iter().map(worth).sum::<u64>());
        let (met, board) = candidates.remove(best.unwrap_or(0));
        candidates.iter_mut().for_each(|(trials, _)| trials.retain(|trial| !met.contains(trial)));
        chosen.push(board);
    }
    Ok(chosen)
}

#[cfg(test)]
mod tests {
    use super::super::assignment::Cells;
    use super::super::program::{Bug, Program};
    use super::*;
    use crate::world::rule::Rule;

    /// One slip in a program: what it makes of a cell, on a board where the right one has got this far.
    type Mutant = Box<dyn Fn(&Assignment, &Cells, Point) -> bool>;

    /// Each with its name and the cells that it bears on.
    fn mutants(assignment: &Assignment) -> Vec<(String, Vec<Point>, Mutant)> {
        let (area, mut all) = (assignment.fertile_area(), Vec::<(String, Vec<Point>, Mutant)>::new());
        for case in [false, true].into_iter().flat_map(|alive| (0..=8).map(move |count| (alive, count))) {
            all.push((
                format!("the case {case:?}"),
                area.points().collect(),
                Box::new(move |board, cells, cell| {
                    let here = (at(cells, cell), board.neighbors(cells, cell, board.edge));
                    board.rule.next(here.0, here.1) != (here == case)
                }),
            ));
        }
        // Everywhere, along one side, or in one corner, one neighbour is read from another place or from none.
        let rows = [None, Some(area.top), Some(area.bottom - 1)];
        for (row, col) in rows
            .into_iter()
            .flat_map(|row| [None, Some(area.left), Some(area.right - 1)].map(|col| (row, col)))
        {
            let is_there =
                |cell: &Point| row.is_none_or(|row| row == cell.row) && col.is_none_or(|col| col == cell.col);
            for offset in Point::ORIGIN.neighbors() {
                let elsewhere =
                    Point::ORIGIN.neighbors().map(Some).into_iter().filter(|_| row.or(col).is_none());
                for (instead, edge) in elsewhere
                    .chain([None])
                    .map(|instead| (instead, assignment.edge))
                    .chain([(Some(offset), Edge::Wrap)])
                {
                    all.push((
                        format!("{offset} read as {instead:?} with {edge} at {row:?}, {col:?}"),
                        area.points().filter(is_there).collect(),
                        Box::new(move |board, cells, cell| {
                            let look = |edge: Edge, offset| {
                                edge.look(board.area(), cell + offset, |near| at(cells, near))
                            };
                            let is_counted = |&each: &Point| match each == offset {
                                true => instead.is_some_and(|instead| look(edge, instead)),
                                false => look(board.edge, each),
                            };
                            board.rule.next(
                                at(cells, cell),
                                Point::ORIGIN.neighbors().into_iter().filter(is_counted).count() as u8,
                            )
                        }),
                    ));
                }
            }
        }
        all
    }

    #[test]
    fn eight_boards_catch_every_single_slip_that_hundreds_of_random_ones_can() {
        for (_, edge) in Edge::PLAIN {
            let assignment = Assignment::new(&Assignment::classic_start(), Rule::LIFE, edge, 4).unwrap();
            let soup = |seed: u64| {
                let is_alive = |cell: Point| {
                    Random::keyed(9000 + seed, &[cell.row as u64, cell.col as u64])
                        .chance(0.2 + (seed % 8) as f64 / 10.0)
                };
                assignment.starting_from(assignment.filled(edge, is_alive))
            };
            let (hidden, random): (_, Vec<_>) =
                (boards(&assignment, 8).unwrap(), (0..200).map(soup).collect());
            let mut harmful = 0;
            let mut judge = |name: &str, goes_wrong: &dyn Fn(&Assignment, &Cells, &Cells) -> bool| {
                let shows = |board: &Assignment| {
                    board.generations.windows(2).any(|pair| goes_wrong(board, &pair[0], &pair[1]))
                };
                let is_caught = hidden.iter().any(shows);
                assert!(is_caught || !random.iter().any(shows), "with the edge {edge}: {name}");
                harmful += usize::from(is_caught);
            };
            for (name, places, mutant) in mutants(&assignment) {
                judge(&name, &|board, cells, next| {
                    places.iter().any(|&cell| mutant(board, cells, cell) != at(next, cell))
                });
            }
            for bug in Bug::all(&assignment) {
                judge(&format!("{bug:?}"), &|board, cells, next| {
                    Program { assignment: board, bugs: &[bug] }.step(cells) != *next
                });
            }
            let cases = hidden.iter().flat_map(trials).filter(|trial| matches!(trial, Trial::Case { .. }));
            assert!(harmful > 180 && cases.collect::<BTreeSet<_>>().len() == 18, "{edge}: {harmful}");
        }
    }
}
