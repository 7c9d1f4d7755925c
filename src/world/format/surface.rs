//! Golly's rule field, which also says what the pattern lives on: `B3/S23:T20,10`.

use std::path::Path;

use crate::base::geometry::Point;
use crate::base::text::{quoted, simplified};
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::space::{Edge, Seam};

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

impl Surface {
    /// `folder` is where the file is, and so where its rule may be.
    pub fn parse(field: &str, folder: Option<&Path>) -> Result<Self, String> {
        let (rule, bounds) = field.split_once(':').unwrap_or((field, ""));
        let find = |name: &str| Rule::find(name, Some(folder.unwrap_or(Path::new(""))));
        let start = rule.trim().get(..rule.trim().len().saturating_sub("history".len()));
        let marked =
            start.filter(|_| simplified(rule).ends_with("history")).and_then(|start| find(start).ok());
        let marked = marked.filter(|rule| rule.is_binary());
        let (history, rule) =
            (marked.is_some(), marked.map_or_else(|| find(rule), Ok).map_err(|error| error.to_string())?);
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
            "the grid {} is {what}, which life does not run\nGolly can run this one.",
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
    let Some((kind, size)) = bounds.split_at_checked(1) else {
        return if bounds.is_empty() { Ok(Grid::plane()) } else { Err(malformed()) };
    };
    // Its length, whether it is twisted, and its shift.
    let side = |text: &str| {
        let (start, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let number = |digits: &str| {
            if digits.is_empty() { Ok(0) } else { digits.parse::<i32>().map_err(|_| malformed()) }
        };
        Ok::<_, String>((number(start.trim_end_matches('*'))?, start.ends_with('*'), number(shift)?))
    };
    let (across, down) = match size.split_once(',') {
        Some((across, down)) => (side(across)?, side(down)?),
        None => side(size).map(|across| (across, (across.0, false, 0)))?,
    };
    let edge = match (kind, across, down) {
        ("P", (_, false, 0), (_, false, 0)) => Edge::Dead,
        ("C", (_, false, 0), (_, false, 0)) => Edge::CrossSurface,
        ("S", (_, false, 0), (_, false, 0)) => Edge::Sphere,
        ("T", (_, false, shift), (_, false, 0)) | ("K", (_, true, shift), (_, false, 0)) => {
            Edge::sewn(Seam { is_sideways: false, shift }, kind == "K")
        }
        ("T", (_, false, 0), (_, false, shift)) | ("K", (_, false, 0), (_, _, shift)) => {
            Edge::sewn(Seam { is_sideways: true, shift }, kind == "K")
        }
        _ => return Err(malformed()),
    };
    match (across.0, down.0) {
        (0, 0) => Ok(Grid::plane()),
        (0, _) | (_, 0) if edge == Edge::Wrap => unsupported("an endless torus (a tube)"),
        (0, _) | (_, 0) => unsupported("an endless strip"),
        (width, height) => {
            let mut board = Grid::board(height.into(), width.into()).map_err(|error| error.to_string())?;
            board.set_edge(edge).map_err(|error| error.to_string())?;
            Ok(board)
        }
    }
}

/// The rule field for a grid. Golly has no edge that is alive or infertile; both are written `:P`.
pub fn rule_field(grid: &Grid) -> String {
    let (rule, width, height) = (grid.rule(), grid.extent().width(), grid.extent().height());
    let sewn = |kind: char, Seam { is_sideways, shift }, twist: &str| {
        let mark = if shift == 0 { twist.into() } else { format!("{twist}{shift:+}") };
        if is_sideways {
            format!("{rule}:{kind}{width},{height}{mark}")
        } else {
            format!("{rule}:{kind}{width}{mark},{height}")
        }
    };
    match grid.edge() {
        None => rule.to_string(),
        Some(Edge::Dead | Edge::Alive | Edge::Infertile) => format!("{rule}:P{width},{height}"),
        Some(Edge::Wrap) => format!("{rule}:T{width},{height}"),
        Some(Edge::Shifted(seam)) => sewn('T', seam, ""),
        Some(Edge::Klein(seam)) => sewn('K', seam, "*"),
        Some(Edge::CrossSurface) => format!("{rule}:C{width},{height}"),
        Some(Edge::Sphere) => format!("{rule}:S{width}"),
    }
}
