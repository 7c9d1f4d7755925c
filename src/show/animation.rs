//! A run of generations as a film: which generations to show, and one window that holds them all.

use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::world::grid::Grid;

#[derive(Clone)]
pub struct Animation {
    pub start: Grid,
    pub generations: u64,
}

impl Animation {
    /// The start, the end, and evenly spaced generations between: `most` after the start, at most.
    pub fn grids(&self, most: u64) -> impl Iterator<Item = Result<Grid, Stop>> {
        let (mut grid, stride) = (self.start.clone(), self.generations.div_ceil(most).max(1));
        let steps = (0..self.generations.div_ceil(stride))
            .map(move |made| stride.min(self.generations - made * stride));
        std::iter::once(0).chain(steps).map(move |generations| grid.step(generations).map(|()| grid.clone()))
    }

    /// The board, or everywhere that the pattern goes.
    pub fn window(&self, most: u64) -> Result<Rect, Stop> {
        if self.start.is_board() {
            return Ok(self.start.extent());
        }
        self.grids(most).try_fold(Rect::default(), |window, grid| Ok(window.union(grid?.bounds())))
    }
}
