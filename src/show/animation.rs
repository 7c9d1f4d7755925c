//! A run of generations as a film: which generations to show, and one window that holds them all.

use std::rc::Rc;

use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::world::grid::Grid;

#[derive(Clone)]
pub struct Animation {
    pub start: Grid,
    pub generations: u64,
    /// It has been played before, so a terminal need show only its end.
    pub is_repeat: bool,
    /// Every one, if it is not the engine that makes them.
    frames: Option<Rc<[Grid]>>,
}

impl Animation {
    pub fn new(start: Grid, generations: u64) -> Self {
        Self { start, generations, is_repeat: false, frames: None }
    }

    /// There is none without a frame. Frames that all claim one generation are numbered in turn.
    pub fn of_frames(mut frames: Vec<Grid>) -> Option<Self> {
        let start = frames.first()?.clone();
        if frames.iter().all(|frame| frame.generation == start.generation) {
            frames
                .iter_mut()
                .zip(0..)
                .for_each(|(frame, later)| frame.generation = start.generation.saturating_add(later));
        }
        Some(Self {
            start,
            generations: frames.len() as u64 - 1,
            is_repeat: false,
            frames: Some(frames.into()),
        })
    }

    /// Whether each frame follows from the last by the grid's own rule.
    #[cfg(feature = "browser")]
    pub fn follows_its_rule(&self) -> bool {
        self.frames.is_none()
    }

    /// `moments` count generations from the start, and go up.
    pub fn at(&self, moments: impl Iterator<Item = u64>) -> impl Iterator<Item = Result<Grid, Stop>> {
        let (mut grid, mut reached) = (self.start.clone(), 0);
        moments.map(move |moment| match &self.frames {
            Some(frames) => Ok(frames[moment as usize].clone()),
            None => grid.step(moment - std::mem::replace(&mut reached, moment)).map(|()| grid.clone()),
        })
    }

    /// The start, the end, and evenly spaced generations between: `most` after the start, at most.
    pub fn grids(&self, most: u64) -> impl Iterator<Item = Result<Grid, Stop>> {
        let stride = self.generations.div_ceil(most).max(1);
        self.at((0..=self.generations.div_ceil(stride)).map(move |made| (made * stride).min(self.generations)))
    }

    /// For paper: the first generations, which show how it moves, and then a few on the way to the end.
    pub fn strip(&self) -> impl Iterator<Item = Result<Grid, Stop>> {
        const IN_A_ROW: u64 = 5;
        let rest = u128::from(self.generations.saturating_sub(IN_A_ROW));
        let parts = rest.min(4);
        let later = (1..=parts).map(move |part| IN_A_ROW + (rest * part / parts) as u64);
        self.at((0..=self.generations.min(IN_A_ROW)).chain(later))
    }

    /// The board, or everywhere that the pattern goes.
    pub fn window(&self, most: u64) -> Result<Rect, Stop> {
        if self.start.is_board() && self.frames.is_none() {
            return Ok(self.start.extent());
        }
        self.grids(most).try_fold(Rect::default(), |window, grid| Ok(window.union(grid?.frame())))
    }
}
