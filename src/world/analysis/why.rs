//! Explains one cell's next step, with a drawing of its neighbourhood.

use crate::base::geometry::{Point, Rect};
use crate::base::text::{counted, listed};
use crate::world::grid::{Grid, GridError};
use crate::world::space::Edge;

/// The drawing on the left and the explanation beside it, in plain ASCII.
pub fn why(grid: &Grid, cell: Point) -> Result<String, GridError> {
    let sentences = explain(grid, cell)?;
    let drawn_row = |row: i64| -> String {
        let symbol = |point: Point| match (grid.space().counts_as_alive(point), point == cell) {
            (true, is_centre)
                if grid.layers().mark(grid.space().resolve(point).unwrap_or(point)).cancerous =>
            {
                [" X ", "[X]"][usize::from(is_centre)]
            }
            (true, true) => "[O]",
            (false, true) => "[.]",
            (true, false) => " O ",
            (false, false) => " . ",
        };
        Rect::new(cell + Point::new(row, -1), 1, 3).points().map(symbol).collect()
    };
    let lines = sentences.iter().zip(-1..).map(|(sentence, row)| {
        format!("{:9}   {sentence}", if row <= 1 { drawn_row(row) } else { String::new() })
    });
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// What the cell is, the rule that applies, what follows, and then anything about the edge.
pub fn explain(grid: &Grid, cell: Point) -> Result<Vec<String>, GridError> {
    let (alive, neighbors, rule) = (grid.get(cell)?, grid.neighbors(cell)?, grid.rule());
    let is_fertile = grid.space().is_fertile(cell);
    let by_the_rule = is_fertile && rule.next(alive, neighbors);
    let is_cancer = |grid: &Grid| grid.layers().mark(cell).cancerous;
    let turns_cancerous = grid.layers().cancer.is_some() && is_cancer(&grid.after(1)?);
    let lives = by_the_rule || turns_cancerous;
    let needed: Vec<u8> = rule.counts(alive).collect();
    let counts = if let [only] = needed[..] { format!("exactly {only}") } else { listed(&needed, "or") };
    let reason = match (alive, lives) {
        _ if !is_fertile => "Infertile edge: nothing survives or is born in the outer ring.".to_owned(),
        _ if is_cancer(grid) => "Cancer: a cancer cell never dies.".to_owned(),
        _ if lives && !by_the_rule => "Cancer: the cancer next to it takes it over.".to_owned(),
        (true, _) if needed.is_empty() => format!("No survival: under {rule}, every live cell dies."),
        (false, _) if needed.is_empty() => format!("No birth: under {rule}, no cell is ever born."),
        (true, true) => format!("Survival: a live cell with {counts} lives on."),
        (false, true) => format!("Birth: a dead cell with {counts} comes to life."),
        (false, false) => format!("No birth: a dead cell needs {counts}."),
        (true, false) if needed.iter().all(|&count| count > neighbors) => {
            format!("Loneliness: too few. A live cell needs {counts}.")
        }
        (true, false) if needed.iter().all(|&count| count < neighbors) => {
            format!("Overcrowding: too many. A live cell needs {counts}.")
        }
        (true, false) => format!("No survival: under {rule}, a live cell needs {counts}."),
    };
    let state = if alive { "alive" } else { "dead" };
    let outcome =
        [["stays dead", "is born"], ["dies", "stays alive"]][usize::from(alive)][usize::from(lives)];
    let mut sentences = vec![
        format!("The cell at {cell} is {state}, with {}.", counted(neighbors.into(), "live neighbour")),
        reason,
        format!("So in the next generation it {outcome}."),
    ];
    if is_fertile && !grid.extent().grown(-1).contains(cell) {
        sentences.extend(match grid.edge() {
            Some(Edge::Wrap) => Some("(The board wraps: some neighbours are on the far side.)".into()),
            Some(Edge::Alive) => Some("(Everything outside this board counts as alive.)".into()),
            Some(Edge::Dead) => Some("(Everything outside this board counts as dead.)".into()),
            _ => None,
        });
    }
    Ok(sentences)
}
