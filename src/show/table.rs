//! Rows under headings, lined up as text or as a page's table.

use colored::Colorize;
use textwrap::core::display_width;

use super::{Screen, escape_markup};
use crate::base::text::{counted, one_line};

/// More would make a page slow to lay out, and scroll out of a terminal's reach.
pub const MOST_ROWS: usize = 1000;
const GAP: &str = "  ";

#[derive(Clone, Debug)]
pub struct Column {
    pub heading: String,
    /// Numbers line up on the right.
    pub is_numeric: bool,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// All of one length.
    pub columns: Vec<Column>,
    pub rows_left_out: usize,
}

impl Table {
    /// A column is numeric if all that it has are numbers.
    pub fn of(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let rows: Vec<Vec<String>> = rows.into_iter().collect();
        let column = |(index, heading): (usize, &&str)| {
            let cells: Vec<String> = rows.iter().map(|row| row[index].clone()).collect();
            let filled = || cells.iter().filter(|cell| !cell.is_empty());
            let is_numeric = filled().next().is_some() && filled().all(|cell| cell.parse::<f64>().is_ok());
            Column { heading: (*heading).into(), is_numeric, cells }
        };
        Self { columns: headings.iter().enumerate().map(column).collect(), rows_left_out: 0 }
    }

    /// The cells of each row, starting with the headings if there are any.
    fn rows(columns: &[Column]) -> impl Iterator<Item = impl Iterator<Item = (&Column, &str)>> {
        let count = columns.first().map_or(0, |column| column.cells.len());
        (usize::from(!Self::has_headings(columns))..=count).map(move |row| {
            columns.iter().map(move |column| {
                (column, row.checked_sub(1).map_or(&column.heading, |row| &column.cells[row]).as_str())
            })
        })
    }

    fn has_headings(columns: &[Column]) -> bool {
        columns.iter().any(|column| !column.heading.is_empty())
    }

    fn remark(&self) -> Option<String> {
        (self.rows_left_out > 0).then(|| {
            format!("And {}. write_csv saves them all.", counted(self.rows_left_out as u64, "more row"))
        })
    }

    /// Columns that do not fit a terminal go underneath, with the first one beside them again.
    pub fn to_text(&self, screen: Screen) -> String {
        let width = |column: &Column| {
            column
                .cells
                .iter()
                .chain([&column.heading])
                .map(|cell| display_width(&one_line(cell)))
                .max()
                .unwrap_or(0)
        };
        let mut parts: Vec<Vec<Column>> = Vec::new();
        let mut used = 0;
        for column in &self.columns {
            used += width(column) + GAP.len();
            match parts.last_mut() {
                Some(part) if !screen.is_terminal || used <= screen.width + GAP.len() || part.len() < 2 => {
                    part.push(column.clone())
                }
                Some(_) => {
                    used = width(&self.columns[0]) + width(column) + 2 * GAP.len();
                    parts.push(vec![self.columns[0].clone(), column.clone()]);
                }
                None => parts.push(vec![column.clone()]),
            }
        }
        let lined_up = |columns: &Vec<Column>| {
            let widths: Vec<usize> = columns.iter().map(width).collect();
            let padded = |((column, cell), width): ((&Column, &str), &usize)| {
                let cell = one_line(cell);
                let padding = " ".repeat(width - display_width(&cell));
                if column.is_numeric { format!("{padding}{cell}") } else { format!("{cell}{padding}") }
            };
            let mut lines: Vec<String> = Self::rows(columns)
                .map(|row| row.zip(&widths).map(padded).collect::<Vec<_>>().join(GAP).trim_end().to_owned())
                .collect();
            if Self::has_headings(columns) {
                let stroke = if screen.unicode { "─" } else { "-" };
                lines[0] = lines[0].bold().to_string();
                lines.insert(
                    1,
                    widths.iter().map(|&width| stroke.repeat(width)).collect::<Vec<_>>().join(GAP),
                );
            }
            lines.join("\n")
        };
        parts.iter().map(lined_up).chain(self.remark()).collect::<Vec<_>>().join("\n\n")
    }

    pub fn to_html(&self) -> String {
        let mut html = String::from("<table class=\"data\" tabindex=\"0\">\n");
        for (index, row) in Self::rows(&self.columns).enumerate() {
            let tag = if index == 0 && Self::has_headings(&self.columns) { "th" } else { "td" };
            let cell = |(column, cell): (&Column, &str)| {
                let class = if column.is_numeric { " class=\"numeric\"" } else { "" };
                format!("<{tag}{class}>{}</{tag}>", escape_markup(cell))
            };
            html += &format!("<tr>{}</tr>\n", row.map(cell).collect::<String>());
        }
        format!(
            "{html}</table>\n{}",
            self.remark().map(|remark| format!("<p>{remark}</p>\n")).unwrap_or_default()
        )
    }

    pub fn to_markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let inert = |cell: &str| {
            let escaped = |symbol: char| match symbol {
                '<' => "&lt;".to_owned(),
                _ if "\\`*_[]|&~".contains(symbol) => format!("\\{symbol}"),
                _ => symbol.to_string(),
            };
            one_line(cell).chars().map(escaped).collect::<String>()
        };
        let alignment = |column: &Column| if column.is_numeric { "--:" } else { "---" }.to_owned();
        let mut text = line(self.columns.iter().map(|column| inert(&column.heading)).collect());
        text += &line(self.columns.iter().map(alignment).collect());
        for row in Self::rows(&self.columns).skip(usize::from(Self::has_headings(&self.columns))) {
            text += &line(row.map(|(_, cell)| inert(cell)).collect());
        }
        format!("{text}\n{}", self.remark().unwrap_or_default()).trim_end().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::uncolored;

    fn sample() -> Table {
        let column = |heading: &str, is_numeric, cells: [&str; 2]| Column {
            heading: heading.into(),
            is_numeric,
            cells: cells.map(String::from).to_vec(),
        };
        let columns = vec![
            column("who", false, ["生命", "<b>|"]),
            column("n", true, ["5", "120"]),
            column("m", true, ["1", "2"]),
        ];
        Table { columns, rows_left_out: 0 }
    }

    #[test]
    fn columns_line_up_and_go_underneath_in_a_narrow_window() {
        let text = |screen| uncolored(&sample().to_text(screen));
        assert_eq!(text(Screen::PIPE), "who     n  m\n----  ---  -\n生命    5  1\n<b>|  120  2");
        assert_eq!(
            text(Screen { width: 10, is_terminal: true, ..Screen::PIPE }),
            "who     n\n----  ---\n生命    5\n<b>|  120\n\nwho   m\n----  -\n生命  1\n<b>|  2"
        );
    }

    #[test]
    fn a_cell_stays_text_on_a_page() {
        assert!(sample().to_html().contains("<tr><td>&lt;b&gt;|</td><td class=\"numeric\">120</td>"));
        assert!(
            sample()
                .to_markdown()
                .ends_with("| --- | --: | --: |\n| 生命 | 5 | 1 |\n| &lt;b>\\| | 120 | 2 |")
        );
    }
}
