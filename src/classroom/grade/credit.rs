//! How much of each thing a report has right, for a rubric to weigh.

use super::{Assignment, Grade, Verdict, presentation};

/// Each is from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Credit {
    pub start: f64,
    pub generations: f64,
    pub steps: f64,
    pub result: f64,
    pub presentation: f64,
}

impl Grade {
    /// On the board that was set. A program that fails only on a hidden one has all of it.
    pub fn credit(&self, assignment: &Assignment) -> Credit {
        let presentation = 1.0 - self.presentation.len() as f64 / presentation::PARTS as f64;
        let right = &assignment.generations;
        // Printing one grid again and again is no work, though an empty board does follow from itself.
        let is_earned = |generation: &usize| {
            let grid = &self.grids[*generation];
            !self.wrong_steps.contains(generation)
                && (*grid == right[*generation] || *grid != self.grids[generation - 1])
        };
        let share = |count: usize| count as f64 / (right.len() - 1).max(1) as f64;
        match self.verdict {
            _ if self.verdict == Verdict::Pass || self.fails_hidden => {
                Credit { start: 1.0, generations: 1.0, steps: 1.0, result: 1.0, presentation }
            }
            Verdict::Unreadable => Credit::default(),
            _ if self.is_last_alone => {
                Credit { start: 1.0, generations: 1.0, presentation, ..Credit::default() }
            }
            _ => Credit {
                start: f64::from(self.first_shown.as_ref() == Some(&right[0])),
                generations: share(self.grids.len() - 1),
                steps: share((1..self.grids.len()).filter(is_earned).count()),
                result: 0.0,
                presentation,
            },
        }
    }
}
