//! What can be wrong with something asked of a grid.

use crate::base::geometry::{Point, Rect};
use crate::base::limits::Stop;
use crate::world::rule::Rule;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum GridError {
    #[error("{point} is off the board\n{}", valid_range(*board, *point))]
    OffTheBoard { point: Point, board: Rect },
    #[error(
        "a live cell would land on {point}, which is off the board\n\
         {}\n\
         Choose another place, a larger board, or the edge \"wrap\".",
        valid_range(*board, Point::ORIGIN)
    )]
    LandsOffTheBoard { point: Point, board: Rect },
    #[error(
        "the pattern does not fit on a board of {rows} rows and {cols} columns\n\
         It needs at least on_board({}, {}).",
        needed.height(), needed.width()
    )]
    DoesNotFit { needed: Rect, rows: i64, cols: i64 },
    #[error(
        "a board cannot have {rows} rows and {cols} columns\n\
         It needs at least one of each, as in board(12, 12)."
    )]
    NoSize { rows: i64, cols: i64 },
    #[error(
        "a density of {0} is not between 0 and 1\nIt is the share of cells that start alive: 0.35 means 35%."
    )]
    Density(f64),
    #[error(
        "the plane goes on for ever, so it has no edge to set\n\
         Put the pattern on a board first: g = g.on_board(20, 20);"
    )]
    PlaneHasNoEdge,
    #[error(
        "the rule {0} gives birth to cells with no neighbours, so it would fill the endless plane\n\
         It works on a board: g.on_board(20, 20).with_rule(\"{0}\")"
    )]
    BirthOnZero(Rule),
    #[error(
        "a sphere needs a square board, but this one is {}x{}\nMake it square first, as with on_board(20, 20).",
        .0.height(), .0.width()
    )]
    SphereNotSquare(Rect),
    #[error("a cell cannot be {state}\n{}", valid_states(*rule))]
    NoSuchState { state: i64, rule: Rule },
    #[error("the plane has endlessly many cells in state 0\nCount them on a board: g.on_board(20, 20).")]
    EndlesslyMany,
    #[error("{0} needs a rule with two states, and {1} has {states}\nUse one such as \"B3/S23\".", states = .1.states())]
    TwoStatesOnly(&'static str, Rule),
    #[error(
        "teams need a rule that only counts the eight neighbours, unlike {0}\nUse one such as \"B3/S23\"."
    )]
    TeamsNeedCounts(Rule),
    #[error(
        "the rule {0} takes chances, so nothing under it is known to repeat\npopulations(n) shows how one run goes."
    )]
    RuleIsRandom(Rule),
    #[error(
        "a census cannot follow an object across a seam of the edge \"{0}\"\n\
         with_edge(\"dead\").census() counts what lies on the board, with those on a seam in pieces."
    )]
    AcrossASeam(crate::world::space::Edge),
    #[error("this grid is not keeping track of ages\nCall g.track_ages() first, and then step it.")]
    AgesNotTracked,
    #[error(
        "cancer needs a board, since it could cover the whole plane\n\
         Use g.on_board(40, 40) before starting it, or g.stop_cancer() before leaving the board."
    )]
    CancerNeedsBoard,
    #[error("{0} is in the infertile ring, where nothing can live\nChoose a cell farther in.")]
    CancerInRing(Point),
    #[error(
        "cancer strikes by chance, so this grid's future cannot be classified\n\
         Call stop_cancer() on a copy, and classify that."
    )]
    CancerIsRandom,
    #[error(
        "teams cannot be used with the rule {rule}: the {count} parents of a newborn could be split evenly\n\
         Use a rule with birth on odd counts only, such as B3/S23."
    )]
    TeamsCouldTie { rule: Rule, count: u8 },
    #[error(
        "teams cannot be used with the edge \"alive\": the cells outside have no colour\n\
         Use the edge \"dead\" or \"wrap\"."
    )]
    TeamsWithAliveEdge,
    #[error(transparent)]
    Stop(#[from] Stop),
}

fn valid_range(board: Rect, point: Point) -> String {
    let remark =
        if point.row < 0 || point.col < 0 { " A negative position does not wrap round." } else { "" };
    format!(
        "Its rows go from 0 to {}, and its columns from 0 to {}.{remark}",
        board.bottom - 1,
        board.right - 1
    )
}

pub fn valid_states(rule: Rule) -> String {
    match rule.states() - 1 {
        1 => "It is 1 (alive) or 0 (dead). true and false work too.".into(),
        last => format!("Under the rule {rule}, the states go from 0 to {last}."),
    }
}
