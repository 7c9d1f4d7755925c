//! What the mouse does in the live view.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::editing::LONGEST_REACH;
use super::{Drag, Mode, Watch};
use crate::geometry::Point;
use crate::grid::{Grid, GridError};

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
                let alive = button == MouseButton::Left && !self.simulation.grid().space().get(cell);
                (self.drag, self.message) = (Some(Drag::Painting { alive, last: cell }), None);
                self.simulation.edit(|grid| paint(grid, [cell], alive))?;
            }
            (MouseEventKind::Drag(_), Some(Drag::Painting { alive, last })) => {
                self.drag = Some(Drag::Painting { alive, last: cell });
                self.simulation.amend(|grid| paint(grid, stroke(last, cell), alive))?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Every cell on the straight line between two, with no gaps.
fn stroke(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let offset = to - from;
    let steps = offset.row.abs().max(offset.col.abs()).clamp(1, LONGEST_REACH);
    let part = move |distance: i64, step: i64| (distance as f64 * step as f64 / steps as f64).round() as i64;
    (0..=steps).map(move |step| from + Point::new(part(offset.row, step), part(offset.col, step)))
}

/// Passes over whatever is off the board.
fn paint(grid: &mut Grid, cells: impl IntoIterator<Item = Point>, alive: bool) -> Result<(), GridError> {
    let extent = grid.extent();
    cells.into_iter().filter(|&cell| extent.contains(cell)).try_for_each(|cell| grid.set(cell, alive))
}
