//! Explains one cell's next step, with a drawing of its neighbourhood.

use crate::base::geometry::Point;
use crate::base::text::{counted, listed};
use crate::world::grid::{Grid, GridError};
use crate::world::rule::{Around, CENTRE, Law, Occasion, Rule, Shape, case_name};
use crate::world::space::Edge;

/// A line that a terminal had to break would run through the drawing.
const WIDTH: usize = 80;
const GAP: &str = "   ";

/// The drawing on the left and the explanation beside it, in plain ASCII.
pub fn why(grid: &Grid, cell: Point) -> Result<String, GridError> {
    let sentences = explain(grid, cell)?;
    let is_cancer = |place| {
        let point = cell + Shape::offset(place);
        grid.layers().mark(grid.space().resolve(point).unwrap_or(point)).cancerous
    };
    let rows = drawing(&grid.around(cell), grid.rule().states(), grid.rule().shape(), is_cancer);
    let beside = rows.iter().map(String::as_str).chain(std::iter::repeat(""));
    let lines =
        sentences.iter().flat_map(|sentence| textwrap::wrap(sentence, WIDTH - rows[0].len() - GAP.len()));
    let lines = lines.zip(beside).map(|(line, row)| format!("{row:0$}{GAP}{line}", rows[0].len()));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// Three rows of equal length, with the cell in brackets. What is no neighbour is left blank.
pub fn drawing(
    around: &Around,
    states: usize,
    shape: Shape,
    is_cancer: impl Fn(usize) -> bool,
) -> [String; 3] {
    let width = around.iter().map(|state| state.to_string().len()).max().unwrap_or(1);
    let symbol = |place: usize| {
        let symbol = match around[place] {
            _ if !shape.has(place) => String::new(),
            0 => ".".into(),
            _ if is_cancer(place) => "X".into(),
            _ if states == 2 => "O".into(),
            state => state.to_string(),
        };
        if place == CENTRE { format!("[{symbol:>width$}]") } else { format!(" {symbol:>width$} ") }
    };
    [0, 3, 6].map(|first| (first..first + 3).map(symbol).collect())
}

/// What the cell is, the rule that applies, what follows, and then anything about the edge.
pub fn explain(grid: &Grid, cell: Point) -> Result<Vec<String>, GridError> {
    grid.check_position(cell)?;
    let mut sentences =
        if grid.rule().is_counted() { by_counts(grid, cell)? } else { by_arrangement(grid, cell)? };
    if grid.space().is_fertile(cell) && !grid.extent().grown(-1).contains(cell) {
        sentences.extend(grid.edge().and_then(|edge| match edge {
            Edge::Wrap => Some("(The board wraps: some neighbours are on the far side.)".into()),
            Edge::Alive => Some("(Everything outside this board counts as alive.)".into()),
            Edge::Dead => Some("(Everything outside this board counts as dead.)".into()),
            Edge::Infertile => None,
            _ => Some(format!("(The edge is \"{edge}\": some neighbours are across a seam.)")),
        }));
    }
    Ok(sentences)
}

const INFERTILE: &str = "Infertile edge: nothing survives or is born in the outer ring.";

fn by_arrangement(grid: &Grid, cell: Point) -> Result<Vec<String>, GridError> {
    let (rule, around, is_fertile) = (grid.rule(), grid.around(cell), grid.space().is_fertile(cell));
    let by_the_rule =
        if is_fertile { rule.next_state(&around, Occasion { generation: grid.generation, cell }) } else { 0 };
    let next = if grid.layers().cancer.is_some() { grid.after(1)?.state(cell)? } else { by_the_rule };
    let (state, shape) = (around[CENTRE], rule.shape());
    let kinds =
        (1..=u8::MAX).map(|state| (shape.count(&around, state), state)).filter(|(count, _)| *count > 0);
    let neighbors =
        match listed(kinds.map(|(count, state)| format!("{count} {}", rule.describe(state))), "and") {
            _ if !rule.has_many_states() => counted(shape.count(&around, 1) as u64, "live neighbour"),
            kinds if kinds.is_empty() => "no live neighbours".into(),
            kinds => format!("these neighbours: {kinds}"),
        };
    let verb = |lives: bool| {
        [["no birth", "birth"], ["no survival", "survival"]][usize::from(state != 0)][usize::from(lives)]
    };
    let spelt = |two_state: Rule| two_state.to_string().starts_with('B') && !two_state.needs_a_file();
    let case = |two_state: Rule| match case_name(&around.map(|state| u8::from(state == 1)), shape) {
        name if two_state.is_counted() => name[..1].to_owned(),
        name => name,
    };
    let reason = match rule.definition().map(|definition| &definition.law) {
        _ if !is_fertile => INFERTILE.into(),
        _ if next != by_the_rule => "Cancer: a cancer cell is alive whatever the rule says.".into(),
        Some(Law::Generations { .. }) if state > 1 => {
            "Past state 1, a cell moves on by a state, and from the last to 0.".into()
        }
        Some(&Law::Generations { firing, .. }) if spelt(firing) => {
            format!("Only state 1 counts, and {rule} has {} on {}.", verb(next == 1), case(firing))
        }
        _ if spelt(rule) => format!("The rule {rule} has {} on {}.", verb(next == 1), case(rule)),
        _ if rule.takes_chances() => format!("The rule {rule} decides, by these and by its seeded chances."),
        _ => format!("The rule {rule} decides, by these cells and where they lie."),
    };
    Ok(vec![
        format!("The cell at {cell} is {}, with {neighbors}.", rule.describe(state)),
        reason,
        format!(
            "So in the next generation it {} {}.",
            if next == state { "stays" } else { "is" },
            rule.describe(next)
        ),
    ])
}

fn by_counts(grid: &Grid, cell: Point) -> Result<Vec<String>, GridError> {
    let (alive, neighbors, rule) = (grid.get(cell)?, grid.neighbors(cell)?, grid.rule());
    let is_fertile = grid.space().is_fertile(cell);
    let by_the_rule = is_fertile && rule.next(alive, neighbors);
    let is_cancer = |grid: &Grid| grid.layers().mark(cell).cancerous;
    let turns_cancerous = grid.layers().cancer.is_some() && is_cancer(&grid.after(1)?);
    let lives = by_the_rule || turns_cancerous;
    let needed: Vec<u8> = rule.counts(alive).collect();
    let counts = if let [only] = needed[..] { format!("exactly {only}") } else { listed(&needed, "or") };
    let reason = match (alive, lives) {
        _ if !is_fertile => INFERTILE.to_owned(),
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
    Ok(vec![
        format!("The cell at {cell} is {state}, with {}.", counted(neighbors.into(), "live neighbour")),
        reason,
        format!("So in the next generation it {outcome}."),
    ])
}
