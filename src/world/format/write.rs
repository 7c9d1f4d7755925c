//! Grids as text, in each format that can be written.

use super::surface::EDGE_COMMENT;
use crate::base::geometry::Point;
use crate::base::limits::Stop;
use crate::base::text::one_line;
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::space::Edge;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    Rle,
    Macrocell,
    Cells,
    Life106,
    Table,
    Csv,
}

impl TextFormat {
    pub const EXTENSIONS: [(&str, Self); 7] = [
        ("rle", Self::Rle),
        ("mc", Self::Macrocell),
        ("cells", Self::Cells),
        ("lif", Self::Life106),
        ("life", Self::Life106),
        ("txt", Self::Table),
        ("csv", Self::Csv),
    ];

    pub fn write(self, grid: &Grid) -> Result<String, Stop> {
        Ok(match self {
            Self::Rle => super::rle::write(grid)?,
            Self::Macrocell => super::macrocell::write(grid)?,
            Self::Cells => format!(
                "!Generation {}\n{}\n",
                grid.generation,
                joined(grid, |state| String::from(['.', 'O'][usize::from(state != 0)]), "")?
            ),
            Self::Life106 => {
                let cells: String =
                    grid.cells()?.iter().map(|cell| format!("{} {}\n", cell.col, cell.row)).collect();
                format!("#Life 1.06\n{cells}")
            }
            Self::Table => joined(grid, |state| state.to_string(), " ")? + "\n",
            Self::Csv => joined(grid, |state| state.to_string(), ",")? + "\n",
        })
    }

    /// With another file's name, author and remarks, if this format has a place for them.
    pub fn write_with_comments(self, grid: &Grid, comments: &[String]) -> Result<String, Stop> {
        let mut text = self.write(grid)?;
        let (tag, place) = match self {
            // Golly looks for its own `#` lines only at the very top.
            Self::Rle | Self::Macrocell => (
                "#C ",
                text.split_inclusive('\n')
                    .take_while(|line| line.starts_with(['#', '[']))
                    .map(str::len)
                    .sum(),
            ),
            Self::Cells => ("!", 0),
            Self::Life106 | Self::Table | Self::Csv => return Ok(text),
        };
        // What we wrote there ourselves may no longer be true.
        let is_ours = |comment: &str| {
            format!("#C {}", comment.to_lowercase()).starts_with(EDGE_COMMENT)
                || comment.strip_prefix("Generation ").is_some_and(|number| number.parse::<u64>().is_ok())
        };
        let kept = comments.iter().filter(|comment| !is_ours(comment));
        text.insert_str(
            place,
            &kept.map(|comment| format!("{tag}{}\n", one_line(comment))).collect::<String>(),
        );
        Ok(text)
    }

    /// What this grid has that would make it behave differently when read back from this format.
    pub fn loses(self, grid: &Grid) -> Vec<&'static str> {
        let keeps_board = matches!(self, Self::Table | Self::Csv) && grid.edge() == Some(Edge::Dead);
        let loses_states = matches!(self, Self::Cells | Self::Life106) && !grid.digits().are_all_zero();
        let lost = [
            ("states", loses_states),
            ("rule", grid.rule() != Rule::LIFE),
            ("edge", grid.is_board() && !keeps_board),
        ];
        let lost = lost
            .into_iter()
            .filter(|(_, is_lost)| *is_lost && !matches!(self, Self::Rle | Self::Macrocell))
            .map(|(what, _)| what);
        lost.chain(grid.layers().in_use()).collect()
    }
}

/// The board or the live box. An empty plane is one dead cell.
fn joined(grid: &Grid, symbol: impl Fn(u8) -> String, separator: &str) -> Result<String, Stop> {
    let frame = Some(grid.frame())
        .filter(|frame| !frame.is_empty())
        .unwrap_or(crate::base::geometry::Rect::cell(Point::ORIGIN));
    let line = |row: Vec<u8>| row.into_iter().map(&symbol).collect::<Vec<_>>().join(separator);
    Ok(grid.states_in(frame)?.into_iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// One character for a cell under a rule with many states.
pub fn state_symbol(state: u8) -> char {
    const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    SYMBOLS.get(usize::from(state)).map_or('#', |&symbol| symbol.into())
}

/// Plain ASCII, one character a cell, with no line end after the last row.
pub fn picture(grid: &Grid) -> Result<String, Stop> {
    joined(
        grid,
        |state| if state == 1 && !grid.rule().has_many_states() { 'O' } else { state_symbol(state) }.into(),
        "",
    )
}

/// The states under their column numbers and beside their row numbers, lined up.
pub fn numbered_table(grid: &Grid) -> Result<String, Stop> {
    let frame = grid.frame();
    let rows = grid.states_in(frame)?;
    let digits = |first: i64, end: i64| first.to_string().len().max((end - 1).to_string().len()).max(2);
    let (margin, width) = (
        digits(frame.top, frame.bottom),
        digits(frame.left, frame.right).max(digits(0, grid.rule().states() as i64)) + 1,
    );
    let mut table = " ".repeat(margin);
    table.extend((frame.left..frame.right).map(|col| format!("{col:width$}")));
    for (number, row) in (frame.top..).zip(rows) {
        table += &format!("\n{number:margin$}");
        table.extend(row.into_iter().map(|state| format!("{state:width$}")));
    }
    Ok(table)
}
