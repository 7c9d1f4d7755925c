//! Golly's rule field, which also says what the pattern lives on: `B3/S23:T20,10`.

use crate::base::geometry::Point;
use crate::base::text::{quoted, simplified};
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::space::Edge;

pub struct Surface {
    /// Empty, but with the size, edge and rule.
    pub grid: Grid,
    /// LifeHistory marks cells with extra states, of which the odd ones are alive.
    pub history: bool,
}

impl Default for Surface {
    fn default() -> Self {
        Self { grid: Grid::plane(), history: false }
    }
}

const INSTEAD: &str = "life has the plane, bounded planes (:P) and plain tori (:T). Golly can run this one.";

impl Surface {
    pub fn parse(field: &str) -> Result<Self, String> {
        let (rule, bounds) = field.split_once(':').unwrap_or((field, ""));
        let name = simplified(rule);
        let history = name.ends_with("history");
        let rule = if history {
            rule.trim().get(..rule.trim().len().saturating_sub("history".len())).unwrap_or(rule)
        } else {
            rule
        };
        let rule: Rule = rule.parse().map_err(|error| format!("{error}"))?;
        let mut grid = bounded_grid(&bounds.to_uppercase().replace(' ', ""))?;
        grid.set_rule(rule).map_err(|_| {
            format!(
                "the rule {rule} gives birth to cells with no neighbours, so it would fill the endless \
                 plane\n\
                 Give it a board by writing the rule as {rule}:T100,100 (width, height)."
            )
        })?;
        Ok(Self { grid, history })
    }

    pub fn origin(&self) -> Point {
        origin(&self.grid)
    }
}

/// Where Golly's origin is. It centres a bounded grid, while boards start at (0, 0).
pub fn origin(grid: &Grid) -> Point {
    if grid.is_board() { grid.extent().centre() } else { Point::ORIGIN }
}

pub fn generation(text: &str) -> Option<u64> {
    text.trim().replace(',', "").parse().ok().filter(|&count| count <= crate::base::limits::COUNT)
}

/// The comment that holds an edge for which Golly has no notation.
pub const EDGE_COMMENT: &str = "#C life edge =";

/// That comment with its line end, if the grid needs it.
pub fn edge_comment(grid: &Grid) -> String {
    grid.edge()
        .filter(|edge| matches!(edge, Edge::Alive | Edge::Infertile))
        .map(|edge| format!("{EDGE_COMMENT} {edge}\n"))
        .unwrap_or_default()
}

fn bounded_grid(bounds: &str) -> Result<Grid, String> {
    let unsupported = |what: &str| {
        Err(format!(
            "the grid {} is {what}, which life does not run\n{INSTEAD}",
            quoted(&format!(":{bounds}"))
        ))
    };
    let malformed = || {
        format!(
            "cannot read the grid size {}\n\
             Write :T20,10 for a torus 20 wide and 10 high, or :P20,10 for a plain board.",
            quoted(bounds)
        )
    };
    let mut characters = bounds.chars();
    let edge = match characters.next() {
        None => return Ok(Grid::plane()),
        Some('T') => Edge::Wrap,
        Some('P') => Edge::Dead,
        Some('K') => return unsupported("a Klein bottle"),
        Some('C') => return unsupported("a cross-surface"),
        Some('S') => return unsupported("a sphere"),
        Some(_) => return Err(malformed()),
    };
    let size = characters.as_str();
    if size.contains(['+', '-']) {
        return unsupported("a shifted torus");
    }
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    let number =
        |digits: &str| if digits.is_empty() { Ok(0) } else { digits.parse::<i64>().map_err(|_| malformed()) };
    match (number(width)?, number(height)?) {
        (0, 0) => Ok(Grid::plane()),
        (0, _) | (_, 0) if edge == Edge::Wrap => unsupported("an endless torus (a tube)"),
        (0, _) | (_, 0) => unsupported("an endless strip"),
        (width, height) => {
            let mut board = Grid::board(height, width).map_err(|error| error.to_string())?;
            board.set_edge(edge).map_err(|error| error.to_string())?;
            Ok(board)
        }
    }
}

/// The rule field for a grid. Golly has no edge that is alive or infertile; both are written `:P`.
pub fn rule_field(grid: &Grid) -> String {
    let (rule, size) = (grid.rule(), grid.extent());
    match grid.edge() {
        None => rule.to_string(),
        Some(edge) => {
            format!("{rule}:{}{},{}", if edge == Edge::Wrap { 'T' } else { 'P' }, size.width(), size.height())
        }
    }
}
