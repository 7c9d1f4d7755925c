//! A window onto a grid, sampled into pixels. The terminal, images and pages all draw from this.

use crate::base::geometry::{Point, Rect};
use crate::base::limits::Stop;
use crate::world::grid::Grid;
use crate::world::layer::Team;
use crate::world::rule::Rule;
use crate::world::space::Digits;

/// What a pixel shows. Where a pixel covers many cells, the greatest of them wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Dead,
    Alive,
    /// From 0, newborn, to `OLDEST`.
    Aged(u8),
    Red,
    Blue,
    Cancer,
    /// From 1, under a rule with many. It is never in one frame with any other ink but `Dead`.
    State(u8),
}

impl Ink {
    pub const OLDEST: u8 = 5;

    /// Every ink that a grid under this rule can have, each at its `index`.
    pub fn all(rule: Rule) -> Vec<Self> {
        match rule.states() {
            2 => [Self::Dead, Self::Alive, Self::Red, Self::Blue, Self::Cancer]
                .into_iter()
                .chain((0..=Self::OLDEST).map(Self::Aged))
                .collect(),
            states => {
                [Self::Dead].into_iter().chain((1..states).map(|state| Self::State(state as u8))).collect()
            }
        }
    }

    pub fn index(self) -> u8 {
        match self {
            Self::Dead => 0,
            Self::Alive => 1,
            Self::Red => 2,
            Self::Blue => 3,
            Self::Cancer => 4,
            Self::Aged(stage) => 5 + stage,
            Self::State(state) => state,
        }
    }

    pub fn of_team(team: Team) -> Self {
        if team == Team::Red { Self::Red } else { Self::Blue }
    }

    fn of_live_cell(grid: &Grid, cell: Point) -> Self {
        let (layers, mark) = (grid.layers(), grid.layers().mark(cell));
        match () {
            () if mark.cancerous => Self::Cancer,
            () if layers.teams => Self::of_team(mark.team),
            () if layers.ages => {
                Self::Aged([1, 2, 5, 11, 50].iter().filter(|&&age| mark.age >= age).count() as u8)
            }
            () => Self::Alive,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    pub rule: Rule,
    pub window: Rect,
    /// The side of the square of cells that one pixel stands for.
    pub scale: i64,
    pub rows: usize,
    pub cols: usize,
    inks: Vec<Ink>,
}

impl Frame {
    pub fn new(grid: &Grid, window: Rect, scale: i64) -> Result<Self, Stop> {
        let pixels = |cells: i64| (cells as u64).div_ceil(scale as u64) as usize;
        let (rows, cols) = (pixels(window.height()), pixels(window.width()));
        let (mut inks, has_layers) = (
            vec![Ink::Dead; rows * cols],
            grid.layers().is_active() && grid.space().check_unfolding().is_ok(),
        );
        let place = |cell: Point| {
            let offset = cell - window.corner();
            (offset.row / scale) as usize * cols + (offset.col / scale) as usize
        };
        let rule = grid.rule();
        if rule.has_many_states() {
            // Zoomed out, a pixel gets each digit that any of its cells has, which is only roughly their colour.
            let mut digits = vec![0; inks.len()];
            for (digit, sheet) in grid.digits().0.iter().zip(1..) {
                digit.sample(window, scale, &mut |cell| digits[place(cell)] |= Digits::weight(sheet))?;
            }
            let last = (rule.states() - 2) as u8;
            grid.space().sample(window, scale, &mut |cell| {
                inks[place(cell)] = Ink::State(1 + digits[place(cell)].min(last))
            })?;
        } else {
            grid.space().sample(window, if has_layers { 1 } else { scale }, &mut |cell| {
                let pixel = &mut inks[place(cell)];
                *pixel = (*pixel).max(if has_layers { Ink::of_live_cell(grid, cell) } else { Ink::Alive });
            })?;
        }
        Ok(Self { rule, window, scale, rows, cols, inks })
    }

    /// The window zoomed out just far enough to fit in so many pixels.
    pub fn fitting(grid: &Grid, window: Rect, rows: usize, cols: usize) -> Result<Self, Stop> {
        let scale = scale_to_fit(window, rows, cols);
        Self::new(grid, window, scale)
    }

    /// Dead outside the frame.
    pub fn ink(&self, row: usize, col: usize) -> Ink {
        if row < self.rows && col < self.cols { self.inks[row * self.cols + col] } else { Ink::Dead }
    }

    pub fn row(&self, row: usize) -> &[Ink] {
        &self.inks[row * self.cols..][..self.cols]
    }
}

pub fn scale_to_fit(window: Rect, rows: usize, cols: usize) -> i64 {
    let needed = |cells: i64, pixels: usize| (cells as u64).div_ceil(pixels.max(1) as u64) as i64;
    needed(window.height(), rows).max(needed(window.width(), cols)).max(1)
}
