//! Grades a program by what it prints and writes: on the board that was set, and then on hidden ones.

use super::mistake::Mistake;
use super::{Assignment, Grade, Verdict};
use crate::base::limits::Stop;

/// What came of running a program once.
#[derive(Default)]
pub struct Run {
    /// What it printed, and then each file that it wrote.
    pub outputs: Vec<String>,
    /// Why it did not end well, if it did not.
    pub failure: Option<String>,
}

impl Run {
    pub fn failed(why: impl Into<String>) -> Self {
        Self { outputs: Vec::new(), failure: Some(why.into()) }
    }

    /// The fullest output is taken for the report; the later wins a tie.
    pub fn grade(&self, assignment: &Assignment) -> Grade {
        let grades = self.outputs.iter().map(|report| Grade::of(report, assignment));
        let mut grade =
            grades.max_by_key(|grade| grade.grids.len()).unwrap_or_else(|| Grade::unreadable(String::new()));
        if let Some(failure) = &self.failure {
            grade.notes.retain(|_| !grade.grids.is_empty());
            grade.notes.insert(0, failure.clone());
            grade.has_failed = true;
        }
        grade
    }
}

impl Grade {
    /// `run` runs it on one board. The grade is for the first that it does not pass on, which is given too.
    pub fn of_program<'a>(
        assignment: &'a Assignment,
        hidden: &'a [Assignment],
        mut run: impl FnMut(&Assignment) -> Result<Run, Stop>,
    ) -> Result<(Self, &'a Assignment), Stop> {
        let first_run = run(assignment)?;
        let mut first = first_run.grade(assignment);
        if first.verdict != Verdict::Pass {
            // The classic board is the one that a program is likely to have in it.
            let classic =
                Assignment::new(&Assignment::classic_start(), assignment.rule, assignment.edge, 0).ok();
            let classic = classic.filter(|classic| classic.generations[0] != assignment.generations[0]);
            if let Some(classic) = classic.filter(|classic| classic.area() == assignment.area())
                && first_run.grade(&classic).verdict == Verdict::Pass
            {
                first = first.ignoring_its_board(&classic);
            }
            return Ok((first, assignment));
        }
        for (board, number) in hidden.iter().zip(1..) {
            let later_run = run(board)?;
            let mut grade = later_run.grade(board);
            if grade.verdict == Verdict::Pass {
                continue;
            }
            if later_run.grade(assignment).verdict == Verdict::Pass {
                grade = grade.ignoring_its_board(assignment);
            }
            grade.notes.insert(
                0,
                format!(
                    "it is right on the board that was set, but not on hidden board {number} of {}",
                    hidden.len()
                ),
            );
            return Ok((Self { fails_hidden: true, presentation: first.presentation, ..grade }, board));
        }
        first.notes.extend(
            (!hidden.is_empty())
                .then(|| format!("it is right on the hidden boards too, all {} of them", hidden.len())),
        );
        Ok((first, assignment))
    }

    fn ignoring_its_board(self, own: &Assignment) -> Self {
        Self {
            verdict: Verdict::Wrong,
            grids: own.generations[..1].to_vec(),
            first_wrong: Some(0),
            mistakes: vec![Mistake::IgnoresBoard],
            wrong_steps: Vec::new(),
            is_last_alone: false,
            notes: Vec::new(),
            ..self
        }
    }
}
