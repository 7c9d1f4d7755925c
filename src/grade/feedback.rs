//! A grade in words, for the terminal and for the gradebook.

use colored::Colorize;

use super::{Assignment, Grade, Verdict};
use crate::analysis::why;
use crate::grid::GridError;
use crate::render::{comparison, wrap};
use crate::text::{listed, name_of, one_line};

pub const GRADEBOOK_COLUMNS: [&str; 8] = [
    "file",
    "verdict",
    "first_wrong_generation",
    "diagnosis",
    "right_steps",
    "presentation_lacks",
    "advice",
    "notes",
];

impl Grade {
    fn advice(&self, assignment: &Assignment) -> Vec<String> {
        if self.verdict == Verdict::Wrong && self.mistakes.is_empty() {
            return vec![
                "No known mistake gives exactly these grids. Work through a wrong cell by hand, and then \
                 through your code."
                    .into(),
            ];
        }
        self.mistakes.iter().map(|mistake| mistake.advice(assignment)).collect()
    }

    pub fn gradebook_row(&self, file: &str, assignment: &Assignment) -> Vec<String> {
        vec![
            one_line(file),
            name_of(&self.verdict, &Verdict::NAMES).into(),
            self.first_wrong.map(|generation| generation.to_string()).unwrap_or_default(),
            self.diagnosis(),
            (self.grids.len().saturating_sub(1) - self.wrong_steps.len()).to_string(),
            self.presentation.join("; "),
            self.advice(assignment).join(" "),
            one_line(&self.notes.join("; ")),
        ]
    }

    /// The file and its verdict.
    pub fn headline(&self, file: &str) -> String {
        let word = name_of(&self.verdict, &Verdict::NAMES);
        let word = match self.verdict {
            Verdict::Pass => word.green(),
            Verdict::Wrong => word.red(),
            Verdict::Incomplete | Verdict::Unreadable => word.yellow(),
        };
        let detail = self
            .first_wrong
            .map(|generation| format!(" from generation {generation} ({})", self.diagnosis()));
        format!("{}: {}{}", one_line(file), word.bold(), detail.unwrap_or_default())
    }

    /// Indented, to go under the headline. Empty if there is nothing more to say.
    pub fn details(&self, assignment: &Assignment, width: usize) -> Result<String, GridError> {
        let paragraph = |text: &str| wrap(&one_line(text), width, "  ", "  ");
        let mut parts: Vec<String> = self
            .notes
            .iter()
            .map(|note| paragraph(&format!("Note: {}.", note.trim_end_matches('.'))))
            .collect();
        if let Some(generation) = self.first_wrong {
            parts.extend(self.advice(assignment).iter().map(|advice| paragraph(advice)));
            let [given, right] =
                [&self.grids, &assignment.generations].map(|grids| assignment.as_grid(&grids[generation]));
            let (given, right) = (given?, right?);
            let titles = [format!("your generation {generation}"), "right".into()];
            parts.push(format!(
                "\n{}\n",
                textwrap::indent(&comparison::side_by_side(&given, &right, [&titles[0], &titles[1]])?, "  ")
            ));
            if let (Some(before), Some(&cell)) =
                (generation.checked_sub(1), comparison::differences(&given, &right)?.first())
            {
                let explanation = why::why(&assignment.as_grid(&assignment.generations[before])?, cell)?;
                parts.push(format!("  In generation {before}:\n{}", textwrap::indent(&explanation, "  ")));
            }
            parts.push(paragraph(&match &self.wrong_steps[..] {
                [] => "Taken from your own grid before it, every generation is right.".into(),
                [only] => format!("Taken from your own grid before it, only generation {only} is wrong."),
                several => format!(
                    "Taken from your own grid before each, generations {} are wrong.",
                    listed(several, "and")
                ),
            }));
        }
        parts.extend(
            (!self.presentation.is_empty())
                .then(|| paragraph(&format!("Presentation lacks: {}.", self.presentation.join(", ")))),
        );
        Ok(parts.join("\n"))
    }
}
