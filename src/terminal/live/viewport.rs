//! Which cells a part of the screen shows, how large, and drawing them there.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect as Area;
use ratatui::style::Style;

use super::colors::Colors;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Stop;
use crate::base::text::grouped;
use crate::show::frame::{Frame, Ink};
use crate::show::picture::{Density, dense_symbol, wide_symbol};
use crate::world::grid::Grid;

/// From 1 up, a cell is that many rows high. At 0 a character holds two cells, and at -1 eight dots.
/// Each level below that doubles the cells in a dot.
pub const ZOOMS: std::ops::RangeInclusive<i32> = -54..=4;

#[derive(Clone, Copy, Default)]
pub struct Viewport {
    pub area: Area,
    pub centre: Point,
    pub zoom: i32,
}

impl Viewport {
    fn density(self) -> Density {
        match self.zoom {
            1.. => Density::Wide,
            0 => Density::HalfBlocks,
            _ => Density::Braille,
        }
    }

    /// The cells along each side of a dot.
    pub fn scale(self) -> i64 {
        1 << (-1 - self.zoom).max(0)
    }

    /// Rows and columns of characters for one cell, or for one group of cells.
    fn characters(self) -> (i64, i64) {
        if self.zoom >= 1 { (self.zoom.into(), 2 * i64::from(self.zoom)) } else { (1, 1) }
    }

    /// Rows and columns of cells in that many characters.
    fn cells(self) -> (i64, i64) {
        let (rows, cols) = self.density().pixels();
        (rows as i64 * self.scale(), cols as i64 * self.scale())
    }

    /// The cells that are wholly on the screen.
    pub fn window(self) -> Rect {
        let ((high, wide), (rows, cols)) = (self.characters(), self.cells());
        let (height, width) = (
            (i64::from(self.area.height) / high).saturating_mul(rows),
            (i64::from(self.area.width) / wide).saturating_mul(cols),
        );
        // Keeping to whole dots stops a pattern from shimmering as the view moves.
        let snapped = |position: i64| position - position.rem_euclid(self.scale());
        let corner = self.centre - Point::new(height / 2, width / 2);
        Rect::new(Point::new(snapped(corner.row), snapped(corner.col)), height, width)
    }

    /// The largest cells, up to `closest`, with which all of `content` is shown.
    pub fn fit(&mut self, content: Rect, closest: i32) {
        self.centre = content.centre();
        self.zoom = (*ZOOMS.start()..=closest)
            .rev()
            .find(|&zoom| Self { zoom, ..*self }.window().covers(content))
            .unwrap_or(*ZOOMS.start());
    }

    pub fn pan(&mut self, offset: Point) {
        let Point { row, col } = self.centre + offset;
        self.centre = Point::new(
            row.clamp(Rect::PLANE.top, Rect::PLANE.bottom),
            col.clamp(Rect::PLANE.left, Rect::PLANE.right),
        );
    }

    /// Pans just far enough to have the cell on the screen.
    pub fn reveal(&mut self, cell: Point) {
        let window = self.window();
        let beyond =
            |position: i64, first: i64, end: i64| (position - first).min(0) + (position - (end - 1)).max(0);
        self.pan(Point::new(
            beyond(cell.row, window.top, window.bottom),
            beyond(cell.col, window.left, window.right),
        ));
    }

    pub fn cell_at(self, column: u16, row: u16) -> Option<Point> {
        let ((high, wide), (rows, cols)) = (self.characters(), self.cells());
        let (down, right) =
            (i64::from(row.checked_sub(self.area.y)?), i64::from(column.checked_sub(self.area.x)?));
        let window = self.window();
        Some(
            window.corner()
                + Point::new((down / high).saturating_mul(rows), (right / wide).saturating_mul(cols)),
        )
        .filter(|&cell| window.contains(cell))
    }

    pub fn zoom_name(self) -> String {
        match self.zoom {
            1.. => format!("x{}", self.zoom),
            0 => "1/2".into(),
            _ => format!("1/{}", grouped(4 * self.scale() as u64)),
        }
    }

    /// Beyond a board, the screen keeps the terminal's own background.
    pub fn draw(
        self,
        buffer: &mut Buffer,
        grid: &Grid,
        colors: &Colors,
        has_lines: bool,
    ) -> Result<(), Stop> {
        let (window, (high, wide), (rows, cols)) = (self.window(), self.characters(), self.cells());
        let (frame, extent) = (Frame::new(grid, window, self.scale())?, grid.extent());
        let (unicode, (dots_high, dots_wide)) =
            (crate::terminal::streams::has_unicode(), self.density().pixels());
        let braille = crate::terminal::streams::has_braille();
        for (y, x) in (0..window.height() / rows * high)
            .flat_map(|y| (0..window.width() / cols * wide).map(move |x| (y, x)))
        {
            let (row, col) = (y / high, x / wide);
            let covered = Rect::new(window.corner() + Point::new(row * rows, col * cols), rows, cols);
            let Some(character) = buffer.cell_mut((self.area.x + x as u16, self.area.y + y as u16)) else {
                continue;
            };
            if covered.intersection(extent).is_empty() {
                // A faint frame, so that the board shows without colour too.
                let is_beside = !covered.grown(1).intersection(extent).is_empty();
                character
                    .set_char(if is_beside && unicode {
                        '░'
                    } else if is_beside {
                        '#'
                    } else {
                        ' '
                    })
                    .set_style(Style::new().dim());
                continue;
            }
            let (ink, symbol) =
                match (self.zoom, frame.ink(row as usize, col as usize), y % high == 0, x % wide == 0) {
                    (..=0, ..) => dense_symbol(
                        &frame,
                        self.density(),
                        row as usize * dots_high,
                        col as usize * dots_wide,
                    ),
                    (2.., _, on_top, on_left) if has_lines && (on_top || on_left) => (
                        Ink::Dead,
                        if unicode { ['│', '─', '┼'] } else { ['|', '-', '+'] }
                            [usize::from(on_top) + usize::from(on_top && on_left)],
                    ),
                    (zoom, Ink::Dead, ..) if zoom > 1 || !has_lines => (Ink::Dead, ' '),
                    (_, ink @ Ink::State(_), ..) if colors.has_color && unicode => (ink, '█'),
                    (_, ink, ..) => {
                        (ink, wide_symbol(ink, unicode).chars().nth(x as usize % 2).unwrap_or(' '))
                    }
                };
            let is_in_font = symbol.is_ascii() || if self.zoom < 0 { braille } else { unicode };
            character.set_char(if is_in_font { symbol } else { 'o' }).set_style(colors.style(ink));
        }
        Ok(())
    }

    /// Puts a two-character sign on a cell, such as the cursor.
    pub fn mark(self, buffer: &mut Buffer, cell: Point, sign: [char; 2], style: Style) {
        let (window, (high, wide), (rows, cols)) = (self.window(), self.characters(), self.cells());
        if !window.contains(cell) {
            return;
        }
        let offset = cell - window.corner();
        let (y, x) = (offset.row / rows * high + high / 2, offset.col / cols * wide + (wide - 1) / 2);
        for (step, symbol) in (0..wide.min(2)).zip(sign) {
            if let Some(character) =
                buffer.cell_mut((self.area.x + (x + step) as u16, self.area.y + y as u16))
            {
                character.set_char(symbol).set_style(style);
            }
        }
    }
}
