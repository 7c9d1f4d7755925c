//! The running grid: its pace, and its past for stepping back.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use crate::grid::{Grid, GridError};
use crate::limits::{self, Stop};

const FRAME: Duration = Duration::from_millis(16);
/// Stepping for no longer than this between looks at the keyboard keeps the keys instant.
const WORK_PER_FRAME: Duration = Duration::from_millis(12);
const LARGEST_BATCH: u64 = 1 << 30;
const LONGEST_PAST: usize = 2000;
/// Ages are kept cell by cell, which is too slow for more than this.
const MOST_CELLS_WITH_AGES: u64 = 100_000;

/// Generations a second, or flat out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    PerSecond(u32),
    FlatOut,
}

impl Default for Speed {
    fn default() -> Self {
        Self::PerSecond(10)
    }
}

impl Speed {
    pub fn changed(self, faster: bool) -> Self {
        let mut steps =
            [1, 2, 5, 10, 20, 60, 200, 1000].map(Self::PerSecond).into_iter().chain([Self::FlatOut]);
        if faster { steps.find(|step| *step > self) } else { steps.rfind(|step| *step < self) }
            .unwrap_or(self)
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        match text.parse() {
            Ok(rate @ 1..) => Ok(Self::PerSecond(rate)),
            _ if text == "max" => Ok(Self::FlatOut),
            _ => Err("write the generations a second, from 1 up, or max"),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::PerSecond(rate) => write!(formatter, "{rate}/s"),
            Self::FlatOut => write!(formatter, "flat out"),
        }
    }
}

pub struct Simulation {
    grid: Grid,
    /// Oldest first: the grid before each edit and each batch of generations.
    past: VecDeque<Grid>,
    pub speed: Speed,
    pub is_playing: bool,
    last_run: Instant,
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
            speed,
            is_playing,
            last_run: Instant::now(),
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
    pub fn edit(&mut self, change: impl FnOnce(&mut Grid) -> Result<(), GridError>) -> Result<(), GridError> {
        let mut changed = self.grid.clone();
        change(&mut changed)?;
        self.past.push_back(std::mem::replace(&mut self.grid, changed));
        while self.past.len() > LONGEST_PAST
            || !self.past.is_empty() && limits::memory_in_use() > limits::memory_budget() / 4
        {
            self.past.pop_front();
        }
        Ok(())
    }

    /// Goes on with the last edit, so that a whole stroke is undone at once.
    pub fn amend(
        &mut self,
        change: impl FnOnce(&mut Grid) -> Result<(), GridError>,
    ) -> Result<(), GridError> {
        change(&mut self.grid)
    }

    pub fn step(&mut self, generations: u64) -> Result<(), GridError> {
        self.show_ages(self.shows_ages);
        self.edit(|grid| Ok(grid.step(generations)?)).inspect_err(|_| self.is_playing = false)
    }

    /// Undoes one generation or one edit. Says whether there was one.
    pub fn step_back(&mut self) -> Result<bool, Stop> {
        let Some(earlier) = self.past.back() else { return Ok(false) };
        match self.grid.generation.saturating_sub(earlier.generation) {
            0 | 1 => self.grid = self.past.pop_back().unwrap_or_else(|| self.grid.clone()),
            batch => self.grid = earlier.after(batch - 1)?,
        }
        Ok(true)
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
        self.is_playing.then(|| self.pace().0.saturating_sub(self.last_run.elapsed()))
    }

    pub fn run_due(&mut self) -> Result<(), GridError> {
        let generations = self.pace().1;
        self.last_run = Instant::now();
        self.step(generations)?;
        let room = WORK_PER_FRAME.as_secs_f64() / self.last_run.elapsed().as_secs_f64().max(1e-9);
        // A power of two, which is the step that HashLife remembers best.
        self.batch = 1 << ((generations as f64 * room.min(2.0)) as u64).clamp(1, LARGEST_BATCH).ilog2();
        Ok(())
    }
}
