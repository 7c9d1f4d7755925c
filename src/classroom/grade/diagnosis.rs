//! Names a bug by making it: each known mistake is replayed on the student's own board, and fits only
//! if it gives every one of their grids exactly.

use super::assignment::{Assignment, Cells, at};
use crate::base::geometry::{Point, Rect};
use crate::world::engine::reference::count_neighbors;
use crate::world::rule::Rule;
use crate::world::space::Edge;

/// With fewer wrong cells than this, another rule would only be a way of describing a slip.
const LEAST_EVIDENCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    MistypedStart,
    InPlace,
    CountsSelf,
    NoDiagonals,
    BirthOnTwo,
    FertileBorder,
    Wraps,
    ShortLoop,
    NoCopyBack,
    OtherRule(Rule),
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::MistypedStart => "mistyped-start",
            Self::InPlace => "in-place",
            Self::CountsSelf => "counts-self",
            Self::NoDiagonals => "no-diagonals",
            Self::BirthOnTwo => "birth-on-two",
            Self::FertileBorder => "fertile-border",
            Self::Wraps => "wraps",
            Self::ShortLoop => "short-loop",
            Self::NoCopyBack => "no-copy-back",
            Self::OtherRule(_) => "other-rule",
        }
    }

    /// For the student.
    pub fn advice(self, assignment: &Assignment) -> String {
        match self {
            Self::MistypedStart => {
                "Your starting board is not the one that was set. Correct the marked cells."
            }
            Self::InPlace => {
                "You change the board while you are still counting on it. Count in the old board, and write \
                 into a second one."
            }
            Self::CountsSelf => {
                "You count the cell as one of its own neighbours. Leave out the middle of the 3x3 square."
            }
            Self::NoDiagonals => "You count only four neighbours. Add the four diagonal ones.",
            Self::BirthOnTwo => {
                "You give birth to a dead cell that has 2 neighbours. Test whether the cell is alive before \
                 you let 2 count."
            }
            Self::FertileBorder => {
                "You let cells live in the outer ring. Update only the cells inside it, and leave the ring \
                 dead."
            }
            Self::Wraps => {
                "Your board wraps round, so cells at one edge count those at the other. Take out the % or \
                 the negative index."
            }
            Self::ShortLoop => {
                "Your loop misses a row or a column at the edge. Check where it starts and stops (< against \
                 <=)."
            }
            Self::NoCopyBack => {
                "You work out a new board but never carry on from it. Copy it over the old one after each \
                 generation."
            }
            Self::OtherRule(rule) => {
                return format!(
                    "Your program runs the rule {rule}, not {}. Check the counts for birth (B) and survival \
                     (S).",
                    assignment.rule
                );
            }
        }
        .into()
    }
}

/// `grids` start with generation 0, and at least one of them is wrong.
pub fn diagnose(grids: &[Cells], assignment: &Assignment) -> Vec<Mistake> {
    let (rule, edge, area) = (assignment.rule, assignment.edge, assignment.area());
    let fits = |next: &dyn Fn(&Cells) -> Cells| grids.windows(2).all(|pair| next(&pair[0]) == pair[1]);
    let fits_rule = |rule, edge| fits(&|cells| assignment.next_under(cells, rule, edge));
    let mut found = Vec::from_iter((grids[0] != assignment.generations[0]).then_some(Mistake::MistypedStart));
    if fits_rule(rule, edge) {
        return found;
    }
    let by_rows: Vec<Point> = area.points().collect();
    let by_columns: Vec<Point> = Rect::new(Point::ORIGIN, area.width(), area.height())
        .points()
        .map(|cell| Point::new(cell.col, cell.row))
        .collect();
    let orthogonal = |cells: &Cells, cell: Point| {
        let sides = cell.neighbors().into_iter().filter(|near| near.row == cell.row || near.col == cell.col);
        sides.filter(|&near| edge.look(area, near, |inside| at(cells, inside))).count() as u8
    };
    let stays_put = grids[1..].iter().all(|grid| *grid == grids[0])
        || grids[1..].iter().all(|grid| *grid == assignment.next(&grids[0]));
    let trials = [
        (
            Mistake::InPlace,
            [by_rows, by_columns].iter().any(|order| fits(&|cells| in_place(cells, order, assignment))),
        ),
        (
            Mistake::CountsSelf,
            fits_rule(Rule::from_fn(|alive, count| rule.next(alive, count + u8::from(alive))), edge),
        ),
        (
            Mistake::NoDiagonals,
            fits(&|cells| {
                assignment.filled(edge, |cell| rule.next(at(cells, cell), orthogonal(cells, cell)))
            }),
        ),
        (
            Mistake::BirthOnTwo,
            fits_rule(Rule::from_fn(|alive, count| rule.next(alive, count) || !alive && count == 2), edge),
        ),
        (Mistake::FertileBorder, edge == Edge::Infertile && fits_rule(rule, Edge::Dead)),
        (
            Mistake::Wraps,
            fits_rule(rule, Edge::Wrap) || fits(&|cells| with_negative_indexes(cells, assignment)),
        ),
        (
            Mistake::ShortLoop,
            short_loops(assignment)
                .any(|(visited, keeps)| fits(&|cells| partly_updated(cells, visited, keeps, assignment))),
        ),
        (Mistake::NoCopyBack, stays_put),
    ];
    let named = found.len();
    found.extend(trials.into_iter().filter(|(_, fits)| *fits).map(|(mistake, _)| mistake));
    if found.len() == named {
        found.extend(inferred_rule(grids, assignment).map(Mistake::OtherRule));
    }
    found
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

/// In Python, index -1 is the last one. So a program that guards only the far sides wraps at two.
fn with_negative_indexes(cells: &Cells, assignment: &Assignment) -> Cells {
    let area = assignment.area();
    let is_alive = |near: Point| {
        let is_guarded = near.row == area.bottom || near.col == area.right;
        !is_guarded && Edge::Wrap.look(area, near, |inside| at(cells, inside))
    };
    assignment
        .filled(Edge::Wrap, |cell| assignment.rule.next(at(cells, cell), count_neighbors(cell, is_alive)))
}

fn in_place(cells: &Cells, order: &[Point], assignment: &Assignment) -> Cells {
    let mut cells = cells.clone();
    for &cell in order {
        let lives =
            assignment.rule.next(at(&cells, cell), assignment.neighbors(&cells, cell, assignment.edge));
        cells[cell.row as usize][cell.col as usize] =
            lives && assignment.edge.is_fertile(assignment.area(), cell);
    }
    cells
}

/// Each part of the board that loops off by one would visit, and whether the rest keeps its cells.
fn short_loops(assignment: &Assignment) -> impl Iterator<Item = (Rect, bool)> {
    let whole = assignment.area().grown(-i64::from(assignment.edge == Edge::Infertile));
    (1..16).flat_map(move |sides: i64| {
        let short = |side: u8| sides >> side & 1;
        let visited = Rect {
            top: whole.top + short(0),
            left: whole.left + short(1),
            bottom: whole.bottom - short(2),
            right: whole.right - short(3),
        };
        [(visited, true), (visited, false)]
    })
}

fn partly_updated(cells: &Cells, visited: Rect, keeps: bool, assignment: &Assignment) -> Cells {
    let updated =
        |cell| assignment.rule.next(at(cells, cell), assignment.neighbors(cells, cell, assignment.edge));
    assignment.filled(assignment.edge, |cell| {
        if visited.contains(cell) { updated(cell) } else { keeps && at(cells, cell) }
    })
}

/// The B/S rule that explains every cell of every step. Counts that never arise are taken as right.
fn inferred_rule(grids: &[Cells], assignment: &Assignment) -> Option<Rule> {
    let (mut seen, mut wrong_cells) = ([[None; 9]; 2], 0);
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
            wrong_cells += usize::from(lives != assignment.rule.next(alive, count));
        }
    }
    let rule = Rule::from_fn(|alive, count| {
        seen[usize::from(alive)][usize::from(count)].unwrap_or(assignment.rule.next(alive, count))
    });
    // A board that is wiped at once fits a rule too, but has a hundred likelier causes.
    let is_wiped = !grids[1].concat().contains(&true);
    let fits = grids.windows(2).all(|pair| assignment.next_under(&pair[0], rule, assignment.edge) == pair[1]);
    (fits && wrong_cells >= LEAST_EVIDENCE && !is_wiped).then_some(rule)
}
