//! Where edits are made: the cursor and the view.

use super::{Mode, Settings, Watch};
use crate::base::geometry::Point;
use crate::terminal::live::viewport::ZOOMS;
use crate::world::grid::GridError;
use crate::world::layer::Cancer;
use crate::world::playground::Edit;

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
                self.simulation.edit(&Edit::Set { cell, state: if alive { self.state } else { 0 } })?;
            }
        }
        Ok(())
    }

    pub(super) fn act_at_cursor(&mut self) -> Result<(), GridError> {
        let cell = self.cursor();
        self.simulation.edit(&match &self.mode {
            Mode::Stamping(pattern) => Edit::Stamp { pattern, centre: cell },
            _ => Edit::Flip(cell, self.state),
        })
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
        let Settings { density, seed, .. } = self.settings;
        self.simulation.edit(&Edit::Randomise { in_sight: self.viewport.window(), density, seed })
    }

    /// An edge and cancer need a board, so the plane gives way to one that holds what is on the screen.
    pub(super) fn need_board(&mut self) -> Result<(), GridError> {
        if self.simulation.grid().is_board() {
            return Ok(());
        }
        self.simulation.edit(&Edit::Enclose { in_sight: self.viewport.window() })?;
        (self.cursor, self.message) =
            (None, Some("The pattern is now on a board. b takes it back to the plane.".into()));
        self.fit(self.viewport.zoom);
        Ok(())
    }

    pub(super) fn change_edge(&mut self) -> Result<(), GridError> {
        if self.simulation.grid().is_board() {
            self.simulation.edit(&Edit::NextEdge)
        } else {
            self.need_board()
        }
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
        self.simulation.edit(&Edit::Cancer(Some(self.settings.cancer)))
    }
}
