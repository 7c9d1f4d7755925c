//! What the mouse does in the live view.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::{Drag, Mode, Watch};
use crate::base::geometry::Point;
use crate::world::grid::GridError;
use crate::world::playground::Edit;
use crate::world::playground::edit::flipped;

impl Watch {
    pub(super) fn on_mouse(&mut self, mouse: MouseEvent) {
        let result = match (mouse.kind, self.viewport.cell_at(mouse.column, mouse.row)) {
            (MouseEventKind::Up(_), _) => {
                self.drag = None;
                return;
            }
            (kind, Some(cell)) if matches!(self.mode, Mode::Normal | Mode::Stamping(_)) => {
                self.on_cell(kind, cell)
            }
            _ => return,
        };
        self.report(result);
    }

    fn on_cell(&mut self, kind: MouseEventKind, cell: Point) -> Result<(), GridError> {
        match (kind, self.drag) {
            (MouseEventKind::ScrollUp, _) => self.zoom(1, Some(cell)),
            (MouseEventKind::ScrollDown, _) => self.zoom(-1, None),
            (MouseEventKind::Down(MouseButton::Middle), _) => {
                self.drag = Some(Drag::Panning { grabbed: cell })
            }
            (MouseEventKind::Drag(_), Some(Drag::Panning { grabbed })) => {
                self.settings.follows = false;
                self.viewport.pan(grabbed - cell);
            }
            (MouseEventKind::Moved | MouseEventKind::Down(MouseButton::Left), _)
                if matches!(self.mode, Mode::Stamping(_)) =>
            {
                self.cursor = Some(cell);
                if kind != MouseEventKind::Moved {
                    self.act_at_cursor()?;
                }
            }
            (MouseEventKind::Down(button), _) => {
                // A stroke that starts on a live cell rubs out, for those with one button.
                let state = if button == MouseButton::Left {
                    flipped(self.simulation.grid(), cell, self.state)
                } else {
                    0
                };
                (self.drag, self.message) = (Some(Drag::Painting { state, last: cell }), None);
                self.simulation.edit(&Edit::Stroke { from: cell, to: cell, state })?;
            }
            (MouseEventKind::Drag(_), Some(Drag::Painting { state, last })) => {
                self.drag = Some(Drag::Painting { state, last: cell });
                self.simulation.amend(&Edit::Stroke { from: last, to: cell, state })?;
            }
            _ => {}
        }
        Ok(())
    }
}
