//! The changes that keys and the mouse make to the grid, the cursor and the view.

use super::{Mode, Watch};
use crate::geometry::{Point, Rect};
use crate::grid::GridError;
use crate::layer::Cancer;
use crate::live::viewport::ZOOMS;
use crate::space::Edge;

/// A random fill, or a stroke, covers no more than this many cells a side however far out the zoom is.
pub const LONGEST_REACH: i64 = 1000;

/// The item after `current`, going round.
pub fn following<T: Copy + PartialEq>(items: impl IntoIterator<Item = T> + Clone, current: T) -> T {
    items
        .clone()
        .into_iter()
        .skip_while(|item| *item != current)
        .nth(1)
        .or(items.into_iter().next())
        .unwrap_or(current)
}

impl Watch {
    /// The cursor, which appears in the middle when it is first needed.
    pub(super) fn cursor(&mut self) -> Point {
        let shown = self.viewport.window().intersection(self.simulation.grid().extent());
        *self.cursor.insert(self.cursor.filter(|&cell| shown.contains(cell)).unwrap_or(shown.centre()))
    }

    pub(super) fn move_cursor(&mut self, way: Point) -> Result<(), GridError> {
        let scale = self.viewport.scale();
        let cell = self.cursor() + Point::new(way.row * scale, way.col * scale);
        if self.simulation.grid().extent().contains(cell) {
            (self.cursor, self.settings.follows) = (Some(cell), false);
            self.viewport.reveal(cell);
            if let Some(alive) = self.pen {
                self.simulation.is_playing = false;
                self.simulation.edit(|grid| grid.set(cell, alive))?;
            }
        }
        Ok(())
    }

    pub(super) fn act_at_cursor(&mut self) -> Result<(), GridError> {
        let cell = self.cursor();
        match &self.mode {
            Mode::Stamping(pattern) => {
                self.simulation.edit(|grid| grid.place(pattern, cell - pattern.bounds().centre()))
            }
            _ => {
                self.simulation.is_playing = false;
                self.simulation.edit(|grid| grid.set(cell, !grid.get(cell)?))
            }
        }
    }

    pub(super) fn pan(&mut self, way: Point) -> Result<(), GridError> {
        let window = self.viewport.window();
        self.viewport
            .pan(Point::new(way.row * (window.height() / 4).max(1), way.col * (window.width() / 4).max(1)));
        self.settings.follows = false;
        Ok(())
    }

    pub(super) fn zoom(&mut self, change: i32, towards: Option<Point>) {
        self.viewport.zoom = (self.viewport.zoom + change).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.viewport.centre = towards.unwrap_or(self.viewport.centre);
    }

    pub(super) fn fit(&mut self, closest: i32) {
        let grid = self.simulation.grid();
        self.viewport.fit(if grid.is_board() { grid.extent() } else { grid.bounds().grown(1) }, closest);
    }

    pub(super) fn randomise(&mut self) -> Result<(), GridError> {
        self.settings.seed = self.settings.seed.wrapping_add(1);
        let (settings, window) = (self.settings, self.viewport.window());
        self.simulation.edit(|grid| {
            grid.clear()?;
            let area = if grid.is_board() {
                grid.extent()
            } else {
                window.intersection(Rect::cell(window.centre()).grown(LONGEST_REACH / 2))
            };
            grid.sprinkle(area, settings.density, settings.seed)
        })
    }

    /// An edge and cancer need a board, so the plane gives way to one that holds what is on the screen.
    pub(super) fn need_board(&mut self) -> Result<(), GridError> {
        if self.simulation.grid().is_board() {
            return Ok(());
        }
        let area = self.viewport.window().union(self.simulation.grid().bounds());
        self.simulation.edit(|grid| grid.on_board(area.height(), area.width()).map(|board| *grid = board))?;
        (self.cursor, self.message) =
            (None, Some("The pattern is now on a board. b takes it back to the plane.".into()));
        self.fit(self.viewport.zoom);
        Ok(())
    }

    pub(super) fn change_edge(&mut self) -> Result<(), GridError> {
        let Some(edge) = self.simulation.grid().edge() else { return self.need_board() };
        let allows_alive = !self.simulation.grid().layers().teams;
        let edges = [Edge::Dead, Edge::Alive, Edge::Wrap]
            .into_iter()
            .filter(|edge| allows_alive || *edge != Edge::Alive);
        self.simulation.edit(|grid| grid.set_edge(following(edges, edge)))
    }

    pub(super) fn change_cancer(&mut self, change: impl FnOnce(&mut Cancer)) -> Result<(), GridError> {
        change(&mut self.settings.cancer);
        if self.simulation.grid().layers().cancer.is_none() {
            self.message = Some(format!(
                "Cancer is off. k starts it: {}",
                super::display::cancer_in_words(self.settings.cancer)
            ));
            return Ok(());
        }
        self.simulation.edit(|grid| grid.start_cancer(self.settings.cancer))
    }
}
