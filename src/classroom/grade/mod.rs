//! Grading homework reports: what is in one, whether it is right, and if not, which bug made it.

mod assignment;
mod credit;
mod diagnosis;
pub mod feedback;
pub mod hidden;
mod mistake;
mod numbering;
mod presentation;
mod program;
mod reading;
#[cfg(test)]
mod tests;
mod trial;

pub use assignment::{Assignment, Cells};
pub use credit::Credit;
pub use trial::Run;

use mistake::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Wrong,
    /// Right as far as it goes.
    Incomplete,
    Unreadable,
}

impl Verdict {
    pub const NAMES: [(&str, Self); 4] = [
        ("pass", Self::Pass),
        ("wrong", Self::Wrong),
        ("incomplete", Self::Incomplete),
        ("unreadable", Self::Unreadable),
    ];
}

pub struct Grade {
    pub verdict: Verdict,
    /// The student's grids from generation 0, as far as they go. A missing start is filled in.
    grids: Vec<Cells>,
    pub first_wrong: Option<usize>,
    /// Empty when the report is wrong and no known mistake fits.
    mistakes: Vec<Mistake>,
    /// The generations that do not follow from the student's own one before.
    wrong_steps: Vec<usize>,
    /// It is wrong, and nothing is known of the generations on the way.
    is_last_alone: bool,
    /// What is lacking in the layout. It never changes the verdict.
    presentation: Vec<&'static str>,
    /// Why it is unreadable or incomplete, and anything else worth a look.
    pub notes: Vec<String>,
    /// As it was read, whichever generation it is.
    pub first_shown: Option<Cells>,
    grids_shown: usize,
    /// Rows were found that make no whole grid.
    pub has_broken_grid: bool,
    /// It is a program that did not compile, or did not end well.
    pub has_failed: bool,
    /// It is a program that is right on the board that was set, and this is its grade on another.
    pub fails_hidden: bool,
}

impl Grade {
    pub fn unreadable(why: String) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            grids: Vec::new(),
            first_wrong: None,
            mistakes: Vec::new(),
            wrong_steps: Vec::new(),
            is_last_alone: false,
            presentation: Vec::new(),
            notes: vec![why],
            first_shown: None,
            grids_shown: 0,
            has_broken_grid: false,
            has_failed: false,
            fails_hidden: false,
        }
    }

    pub fn of(report: &str, assignment: &Assignment) -> Self {
        let report = &crate::base::text::with_plain_line_ends(report);
        let (right, found) = (&assignment.generations, reading::find_grids(report, assignment));
        let has_broken_grid = found.problem.is_some();
        let Some(first) = found.grids.first() else {
            let (rows, cols) = (right[0].len(), right[0][0].len());
            let why =
                found.problem.unwrap_or(format!("no grid of {rows} rows and {cols} columns was found in it"));
            return Self { has_broken_grid, ..Self::unreadable(why) };
        };
        let (first_shown, grids_shown) = (Some(first.cells.clone()), found.grids.len());
        let presentation = presentation::lacks(&crate::show::uncolored(report), first);
        let mut grids: Vec<Cells> = found.grids.into_iter().map(|grid| grid.cells).collect();
        let mut notes: Vec<String> = found.problem.into_iter().collect();

        if assignment.is_final_only
            && let Some(last) = numbering::last_alone(&grids, assignment)
        {
            return Self { presentation, first_shown, grids_shown, ..Self::of_last(last, assignment) };
        }
        let is_whole = numbering::number(&mut grids, assignment, &mut notes);
        let first_wrong = grids.iter().zip(right).position(|(given, right)| given != right);
        let wrong_steps = (1..grids.len())
            .filter(|&generation| grids[generation] != assignment.next(&grids[generation - 1]))
            .collect();
        let verdict = match first_wrong {
            Some(_) => Verdict::Wrong,
            None if is_whole => Verdict::Pass,
            None => Verdict::Incomplete,
        };
        let mistakes =
            if first_wrong.is_some() { diagnosis::diagnose(&grids, assignment) } else { Vec::new() };
        notes.extend(first_wrong.and_then(|_| diagnosis::clue(&grids, assignment)).map(String::from));
        Self {
            verdict,
            grids,
            first_wrong,
            mistakes,
            wrong_steps,
            presentation,
            notes,
            first_shown,
            grids_shown,
            has_broken_grid,
            ..Self::unreadable(String::new())
        }
    }

    /// The generations that were not shown are taken as right.
    fn of_last(last: &Cells, assignment: &Assignment) -> Self {
        let (mut grids, asked) = (assignment.generations.clone(), assignment.generations.len() - 1);
        let blank = Self { notes: Vec::new(), ..Self::unreadable(String::new()) };
        if *last == grids[asked] {
            return Self { verdict: Verdict::Pass, grids, ..blank };
        }
        let one_too_many = (*last == assignment.next(&grids[asked])).then_some(asked + 1);
        let other = grids.iter().position(|right| right == last).or(one_too_many);
        grids[asked].clone_from(last);
        Self {
            verdict: Verdict::Wrong,
            grids,
            first_wrong: Some(asked),
            mistakes: if other.is_some() { Vec::new() } else { diagnosis::diagnose_last(last, assignment) },
            notes: Vec::from_iter(
                other.map(|other| {
                    format!("it shows generation {other}, not {asked}; the start is generation 0")
                }),
            ),
            is_last_alone: true,
            ..blank
        }
    }

    /// Whether it shows work on the assignment. A README has no grid, and an input file has only a start.
    pub fn is_a_run(&self) -> bool {
        let shows_a_later_one =
            self.verdict == Verdict::Incomplete && self.first_shown.as_ref() != self.grids.first();
        self.verdict == Verdict::Pass
            || self.grids_shown > 1
            || self.is_last_alone
            || self.fails_hidden
            || shows_a_later_one
    }

    /// For a document, whose blanks are not those that were typed.
    pub fn overlook_alignment(&mut self) {
        self.presentation.retain(|lack| *lack != presentation::ALIGNMENT);
    }

    pub fn on_a_classmates_board(self) -> Self {
        Self {
            verdict: Verdict::Wrong,
            first_wrong: Some(0),
            mistakes: vec![Mistake::ClassmatesBoard],
            notes: Vec::new(),
            ..self
        }
    }

    /// The mistakes' names, joined by `+`.
    pub fn diagnosis(&self) -> String {
        match self.verdict {
            Verdict::Wrong if self.mistakes.is_empty() => "unknown".into(),
            _ => self.mistakes.iter().map(|mistake| mistake.name()).collect::<Vec<_>>().join("+"),
        }
    }
}
