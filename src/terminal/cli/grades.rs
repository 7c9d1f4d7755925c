//! A grade, laid out for the terminal.

use colored::Colorize;

use crate::base::text::{name_of, one_line};
use crate::classroom::grade::feedback::Remark;
use crate::classroom::grade::{Assignment, Grade, Verdict};
use crate::show::wrap;
use crate::world::analysis::why::why;
use crate::world::grid::GridError;

/// The file and its verdict.
pub fn headline(grade: &Grade, file: &str) -> String {
    let word = name_of(&grade.verdict, &Verdict::NAMES);
    let word = match grade.verdict {
        Verdict::Pass => word.green(),
        Verdict::Wrong => word.red(),
        Verdict::Incomplete | Verdict::Unreadable => word.yellow(),
    };
    let detail =
        grade.first_wrong.map(|generation| format!(" from generation {generation} ({})", grade.diagnosis()));
    format!("{}: {}{}", one_line(file), word.bold(), detail.unwrap_or_default())
}

/// Indented, to go under the headline. Empty if there is nothing more to say.
pub fn details(grade: &Grade, assignment: &Assignment, width: usize) -> Result<String, GridError> {
    let laid_out = |remark| {
        Ok(match remark {
            Remark::Words(text) => wrap(&one_line(&text), width, "  ", "  "),
            Remark::Comparison(comparison) => {
                format!("\n{}\n", textwrap::indent(&comparison.to_text()?, "  "))
            }
            Remark::Why { generation, grid, cell } => {
                format!("  In generation {generation}:\n{}", textwrap::indent(&why(&grid, cell)?, "  "))
            }
        })
    };
    Ok(grade
        .feedback(assignment)?
        .into_iter()
        .map(laid_out)
        .collect::<Result<Vec<_>, GridError>>()?
        .join("\n"))
}
