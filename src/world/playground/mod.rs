//! A grid to watch and to draw on: its pace, its edits, and its past for stepping back.

pub mod edit;
mod speed;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

pub use edit::{Edit, LARGEST_STAMP, following};
pub use speed::Speed;

use crate::base::host;
use crate::base::limits::{self, Stop};
use crate::base::text::cause;
use crate::world::grid::{Grid, GridError};
use crate::world::rule::Rule;

const FRAME: Duration = Duration::from_millis(16);
/// Stepping for no longer than this between looks at the keyboard keeps the keys instant.
const WORK_PER_FRAME: Duration = Duration::from_millis(12);
const LARGEST_BATCH: u64 = 1 << 30;
const LONGEST_PAST: usize = 2000;
/// Ages are kept cell by cell, which is too slow for more than this.
const MOST_CELLS_WITH_AGES: u64 = 100_000;

/// A grid on the far side of a change.
struct Moment {
    grid: Grid,
    /// The generations in that change, which an edit has none of.
    generations: u64,
}

pub struct Simulation {
    grid: Grid,
    /// Oldest first: the grid before each edit and each batch of generations.
    past: VecDeque<Moment>,
    /// What `undo` has taken back, the latest last.
    future: Vec<Moment>,
    pub speed: Speed,
    pub is_playing: bool,
    /// When the last run was due. Counting from that, and not from when it came, keeps the speed exact.
    last_run: Duration,
    /// As many generations as fit in a frame, going by the last ones.
    batch: u64,
    had_ages: bool,
    shows_ages: bool,
}

impl Simulation {
    pub fn new(grid: Grid, speed: Speed, is_playing: bool) -> Self {
        Self {
            had_ages: grid.layers().ages,
            grid,
            past: VecDeque::new(),
            future: Vec::new(),
            speed,
            is_playing,
            last_run: host::get().now(),
            batch: 1,
            shows_ages: false,
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The grid without the ages that were only kept for a theme.
    pub fn result(&self) -> Grid {
        let mut grid = self.grid.clone();
        if !self.had_ages && grid.layers().cancer.is_none() {
            grid.forget_ages();
        }
        grid
    }

    pub fn show_ages(&mut self, wanted: bool) {
        self.shows_ages = wanted;
        if wanted && self.grid.population() <= MOST_CELLS_WITH_AGES {
            self.grid.track_ages();
        } else {
            self.grid = self.result();
        }
    }

    /// Changes the grid in a way that stepping back undoes, or not at all.
    fn change(
        &mut self,
        generations: u64,
        change: impl FnOnce(&mut Grid) -> Result<(), GridError>,
    ) -> Result<(), GridError> {
        let mut changed = self.grid.clone();
        change(&mut changed)?;
        self.future.clear();
        self.past.push_back(Moment { grid: std::mem::replace(&mut self.grid, changed), generations });
        while self.past.len() > LONGEST_PAST
            || !self.past.is_empty() && limits::memory_in_use() > limits::memory_budget() / 4
        {
            self.past.pop_front();
        }
        Ok(())
    }

    /// Stepping back undoes it. One that is drawn by hand also pauses, so that it can be seen.
    pub fn edit(&mut self, edit: &Edit) -> Result<(), GridError> {
        self.is_playing &= !matches!(edit, Edit::Set { .. } | Edit::Flip(..) | Edit::Clear);
        self.change(0, |grid| edit.make(grid))
    }

    /// Before a stamp. Gives what there is to say, with any `warning` from reading the pattern.
    pub fn prepare_for(&mut self, pattern: &Grid, warning: Option<String>) -> Option<String> {
        let remarks = self.take_rule(pattern.rule()).into_iter().chain(warning);
        remarks.reduce(|remark, warning| format!("{remark} {warning}"))
    }

    /// Only an empty grid does. Gives a remark if the rules differed.
    fn take_rule(&mut self, theirs: Rule) -> Option<String> {
        let ours = self.grid.rule();
        let difference = format!("That pattern is for the rule {theirs}, but this grid runs {ours}.");
        Some(match () {
            () if theirs == ours => return None,
            // A pattern that names no rule has this one too, and it is often tried under another on purpose.
            () if theirs == Rule::LIFE => difference,
            () if self.grid.population() > 0 => format!("{difference} Clear it first to change that."),
            () => match self.edit(&Edit::Rule(theirs)) {
                Ok(()) => format!("The grid now runs that pattern's rule, {theirs}."),
                Err(error) => format!("This grid keeps the rule {ours}, since {}.", cause(error)),
            },
        })
    }

    /// Goes on with the last edit, so that a whole stroke is undone at once.
    pub fn amend(&mut self, edit: &Edit) -> Result<(), GridError> {
        edit.make(&mut self.grid)
    }

    pub fn step(&mut self, generations: u64) -> Result<(), GridError> {
        self.show_ages(self.shows_ages);
        self.change(generations, |grid| Ok(grid.step(generations)?)).inspect_err(|_| self.is_playing = false)
    }

    /// Undoes one generation or one edit. Says whether there was one.
    pub fn step_back(&mut self) -> Result<bool, Stop> {
        self.future.clear();
        let Some(earlier) = self.past.back_mut() else { return Ok(false) };
        if earlier.generations > 1 {
            self.grid = earlier.grid.after(earlier.generations - 1)?;
            earlier.generations -= 1;
        } else if let Some(earlier) = self.past.pop_back() {
            self.grid = earlier.grid;
        }
        Ok(true)
    }

    /// Takes back a whole edit or a whole batch of generations, or with `is_redo` makes it again.
    #[cfg(any(test, feature = "browser"))]
    pub fn undo(&mut self, is_redo: bool) -> bool {
        self.is_playing = false;
        let Some(other) = (if is_redo { self.future.pop() } else { self.past.pop_back() }) else {
            return false;
        };
        let left = Moment { grid: std::mem::replace(&mut self.grid, other.grid), ..other };
        if is_redo {
            self.past.push_back(left)
        } else {
            self.future.push(left)
        }
        true
    }

    /// The time between runs, and the generations in each.
    fn pace(&self) -> (Duration, u64) {
        match self.speed {
            Speed::FlatOut => (Duration::ZERO, self.batch),
            Speed::PerSecond(rate) => {
                let generations = (f64::from(rate) * FRAME.as_secs_f64()).ceil();
                (Duration::from_secs_f64(generations / f64::from(rate)), self.batch.min(generations as u64))
            }
        }
    }

    pub fn until_due(&self) -> Option<Duration> {
        self.is_playing.then(|| (self.last_run + self.pace().0).saturating_sub(host::get().now()))
    }

    pub fn run_due(&mut self) -> Result<(), GridError> {
        let ((interval, generations), start) = (self.pace(), host::get().now());
        // More than a frame's lateness is a pause, and is not made up for.
        let due = self.last_run + interval;
        self.last_run = if start > due + FRAME { start } else { due };
        self.step(generations)?;
        let room = WORK_PER_FRAME.as_secs_f64() / (host::get().now() - start).as_secs_f64().max(1e-9);
        // A power of two, which is the step that HashLife remembers best.
        self.batch = 1 << ((generations as f64 * room.min(2.0)) as u64).clamp(1, LARGEST_BATCH).ilog2();
        Ok(())
    }
}
