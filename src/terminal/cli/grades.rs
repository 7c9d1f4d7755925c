//! Grades and marks, laid out for the terminal.

use colored::{ColoredString, Colorize};

use crate::base::text::{name_of, one_line, sentence};
use crate::classroom::grade::{Grade, Verdict};
use crate::classroom::marking::class::Class;
use crate::classroom::marking::rubric::points;
use crate::show::wrap;
use crate::world::grid::GridError;

fn verdict(grade: &Grade) -> String {
    let word = name_of(&grade.verdict, &Verdict::NAMES);
    let word: ColoredString = match grade.verdict {
        Verdict::Pass => word.green(),
        Verdict::Wrong => word.red(),
        Verdict::Incomplete | Verdict::Unreadable => word.yellow(),
    };
    let detail =
        grade.first_wrong.map(|generation| format!(" from generation {generation} ({})", grade.diagnosis()));
    format!("{}{}", word.bold(), detail.unwrap_or_default())
}

/// The file and its verdict.
pub fn headline(grade: &Grade, file: &str) -> String {
    format!("{}: {}", one_line(file), verdict(grade))
}

/// A blank line follows only if there are details.
pub fn with_details(headline: String, details: &str) -> String {
    if details.is_empty() { headline } else { format!("{headline}\n{details}\n") }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Line,
    /// What the teacher must know, where the student's feedback goes elsewhere.
    Notes,
    Feedback,
}

pub fn of_student(class: &Class, student: usize, depth: Depth, width: usize) -> Result<String, GridError> {
    let standing = &class.standings[student];
    let mark = standing.mark().map_or("to mark by eye".into(), |mark| {
        format!("{} of {}", points(mark), points(class.rubric.total()))
    });
    let headline = format!(
        "{}: {}, {mark}{}",
        class.roster.name_of(student),
        standing.deciding.map_or(standing.verdict().yellow().bold().to_string(), |file| verdict(&file.grade)),
        if standing.is_late { ", late" } else { "" }
    );
    let notes = match depth {
        Depth::Notes => standing.notes_for_a_list(),
        Depth::Feedback => [standing.flags.clone(), standing.remarks_on_other_files()].concat(),
        Depth::Line => standing.flags.clone(),
    };
    let mut lines: Vec<String> = notes
        .iter()
        .map(|note| wrap(&one_line(&format!("Note: {}", sentence(note))), width, "  ", "  "))
        .collect();
    match standing.deciding.filter(|_| depth == Depth::Feedback) {
        Some(file) => {
            lines.extend(Some(file.grade.details(file.board, width)?).filter(|details| !details.is_empty()));
            Ok(with_details(headline, &lines.join("\n")))
        }
        None => Ok([vec![headline], lines].concat().join("\n")),
    }
}
