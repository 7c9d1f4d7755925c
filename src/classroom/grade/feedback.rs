//! What a grade has to say, to the student and in the gradebook.

use super::mistake::Mistake;
use super::{Assignment, Grade, Verdict};
use crate::base::geometry::Point;
use crate::base::text::{listed, name_of, one_line, sentence};
use crate::show::comparison::{self, Comparison};
use crate::show::wrap;
use crate::world::analysis::why::why;
use crate::world::grid::{Grid, GridError};

pub enum Remark {
    Words(String),
    /// The first wrong generation.
    Comparison(Comparison),
    /// The first wrong cell, in the right generation before that one.
    Why {
        generation: usize,
        grid: Grid,
        cell: Point,
    },
}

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
    pub fn advice(&self, assignment: &Assignment) -> Vec<String> {
        if self.verdict == Verdict::Wrong && self.mistakes.is_empty() {
            // A note may have named the likely cause.
            let unknown =
                if self.notes.is_empty() { "No known mistake gives exactly these grids. " } else { "" };
            return vec![format!("{unknown}Work through a wrong cell by hand, and then through your code.")];
        }
        self.mistakes.iter().map(|mistake| mistake.advice(assignment)).collect()
    }

    pub fn gradebook_row(&self, file: &str, assignment: &Assignment) -> Vec<String> {
        vec![
            one_line(file),
            name_of(&self.verdict, &Verdict::NAMES).into(),
            self.first_wrong.map(|generation| generation.to_string()).unwrap_or_default(),
            self.diagnosis(),
            if self.is_last_alone { 0 } else { self.grids.len().saturating_sub(1) - self.wrong_steps.len() }
                .to_string(),
            self.presentation.join("; "),
            self.advice(assignment).join(" "),
            one_line(&self.notes.join("; ")),
        ]
    }

    fn is_on_another_board(&self) -> bool {
        matches!(self.mistakes[..], [Mistake::IgnoresBoard | Mistake::ClassmatesBoard])
    }

    fn comparison(&self, generation: usize, assignment: &Assignment) -> Result<Comparison, GridError> {
        let [given, right] =
            [&self.grids, &assignment.generations].map(|grids| assignment.as_grid(&grids[generation]));
        Ok(Comparison { given: given?, right: right?, title: format!("your generation {generation}") })
    }

    /// Each generation that the report has.
    pub fn beside_the_right_ones(
        &self,
        assignment: &Assignment,
    ) -> impl Iterator<Item = Result<Comparison, GridError>> {
        let first = match () {
            () if self.is_on_another_board() => self.grids.len(),
            () if self.grids_shown < self.grids.len() && assignment.is_final_only => self.grids.len() - 1,
            () => usize::from(self.first_shown.as_ref() != self.grids.first()),
        };
        (first..self.grids.len()).map(|generation| self.comparison(generation, assignment))
    }

    /// The feedback as indented text. Empty if there is nothing more to say.
    pub fn details(&self, assignment: &Assignment, width: usize) -> Result<String, GridError> {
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
        Ok(self
            .feedback(assignment)?
            .into_iter()
            .map(laid_out)
            .collect::<Result<Vec<_>, GridError>>()?
            .join("\n"))
    }

    /// All that there is to say besides the verdict, in order.
    pub fn feedback(&self, assignment: &Assignment) -> Result<Vec<Remark>, GridError> {
        let mut points: Vec<Remark> =
            self.notes.iter().map(|note| Remark::Words(format!("Note: {}", sentence(note)))).collect();
        points.extend(self.advice(assignment).into_iter().map(Remark::Words));
        if let Some(generation) = self.first_wrong.filter(|_| !self.is_on_another_board()) {
            let both = self.comparison(generation, assignment)?;
            let first_difference = comparison::differences(&both.given, &both.right)?.first().copied();
            points.push(Remark::Comparison(both));
            if let Some((generation, cell)) =
                generation.checked_sub(1).zip(first_difference).filter(|_| !self.is_last_alone)
            {
                points.push(Remark::Why {
                    generation,
                    grid: assignment.as_grid(&assignment.generations[generation])?,
                    cell,
                });
            }
            points.push(Remark::Words(match &self.wrong_steps[..] {
                _ if self.is_last_alone => "Print every generation to see where it first goes wrong.".into(),
                [] => "Taken from your own grid before it, every generation is right.".into(),
                [only] => format!("Taken from your own grid before it, only generation {only} is wrong."),
                several => format!(
                    "Taken from your own grid before each, generations {} are wrong.",
                    listed(several, "and")
                ),
            }));
        }
        points.extend(
            (!self.presentation.is_empty())
                .then(|| Remark::Words(format!("Presentation lacks: {}.", self.presentation.join(", ")))),
        );
        Ok(points)
    }
}
