//! Grids as PNG and SVG, and runs as animated GIF.

use std::fmt::Write;

use super::animation::Animation;
use super::frame::{Frame, Ink, scale_to_fit};
use super::palette::{PAPER, Rgb, own_background};
use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::grid::Grid;
use crate::world::rule::Rule;

/// Cells are drawn as large as fits in this many pixels.
const USUAL_SIDE: usize = 720;
/// With more cells than this along a side, a picture is zoomed out.
const MOST_CELLS: usize = 4096;
const MOST_CELLS_MOVING: usize = 720;
const MOST_CELLS_IN_A_STRIP: usize = 160;
/// Smaller cells are drawn without lines between them.
const SMALLEST_WITH_LINES: usize = 6;

/// A finished file, and the side of the square of cells that each of its dots stands for.
pub struct Image {
    pub bytes: Vec<u8>,
    pub scale: i64,
}

/// The board, or the live box with a border of dead cells.
pub fn window_around(grid: &Grid, content: Rect) -> Rect {
    if grid.is_board() { content } else { content.grown(1) }
}

fn cell_side(frame: &Frame) -> usize {
    (USUAL_SIDE / frame.rows.max(frame.cols)).clamp(1, 24)
}

struct Bitmap {
    width: usize,
    height: usize,
    /// Indices into `palette()`.
    pixels: Vec<u8>,
}

/// Every ink, then the lines if there is room for them.
fn palette(rule: Rule) -> Vec<u8> {
    let theme = PAPER.under(rule);
    let colors = theme.colors().into_iter().chain([theme.lines]).take(256);
    colors.flat_map(|Rgb(red, green, blue)| [red, green, blue]).collect()
}

fn bitmap(frame: &Frame) -> Bitmap {
    let (side, line_color) = (cell_side(frame), u8::try_from(Ink::all(frame.rule).len()).unwrap_or(0));
    let line = usize::from(side >= SMALLEST_WITH_LINES);
    let (width, height) = (frame.cols * side + line, frame.rows * side + line);
    let pixel = |y: usize, x: usize| match (frame.ink(y / side, x / side), y % side, x % side) {
        (_, 0, _) | (_, _, 0) if line == 1 => line_color,
        // A cross, so that cancer can be told apart in black and white.
        (Ink::Cancer, down, right) if line == 1 && (down == right || down + right == side) => {
            Ink::Dead.index()
        }
        (ink, ..) => ink.index(),
    };
    Bitmap { width, height, pixels: (0..height).flat_map(|y| (0..width).map(move |x| pixel(y, x))).collect() }
}

pub fn png(grid: &Grid) -> Result<Image, Stop> {
    let frame = Frame::fitting(grid, window_around(grid, grid.frame()), MOST_CELLS, MOST_CELLS)?;
    let (Bitmap { width, height, pixels }, mut bytes) = (bitmap(&frame), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette(frame.rule));
    finish_png(encoder, &pixels);
    Ok(Image { bytes, scale: frame.scale })
}

pub(super) fn finish_png(encoder: png::Encoder<&mut Vec<u8>>, pixels: &[u8]) {
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels).and_then(|()| writer.finish()));
    written.expect("the pixels match the size, and memory takes any bytes");
}

/// With more generations than `most_frames`, some are left out.
pub fn gif(animation: &Animation, most_frames: u64) -> Result<Image, Stop> {
    const SURE: &str = "the frames match the size, and memory takes any bytes";
    let meter = Meter::new("Drawing", animation.generations.min(most_frames));
    let window = window_around(&animation.start, animation.window(most_frames)?);
    let scale = scale_to_fit(window, MOST_CELLS_MOVING, MOST_CELLS_MOVING);
    let first = bitmap(&Frame::new(&animation.start, window, scale)?);
    let (width, height) = (first.width as u16, first.height as u16);
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, &palette(animation.start.rule())).expect(SURE);
    encoder.set_repeat(gif::Repeat::Infinite).expect(SURE);
    for (done, grid) in (0..).zip(animation.grids(most_frames)) {
        meter.update(done)?;
        let grid = grid?;
        let pixels = bitmap(&Frame::new(&grid, window, scale)?).pixels;
        let hundredths_of_a_second = 8;
        let frame = gif::Frame {
            delay: hundredths_of_a_second,
            palette: (grid.rule() != animation.start.rule()).then(|| palette(grid.rule())),
            ..gif::Frame::from_indexed_pixels(width, height, pixels, None)
        };
        encoder.write_frame(&frame).expect(SURE);
    }
    Ok(Image { bytes: encoder.into_inner().expect(SURE), scale })
}

pub fn svg(grid: &Grid) -> Result<Image, Stop> {
    let frame = Frame::fitting(grid, window_around(grid, grid.frame()), MOST_CELLS / 4, MOST_CELLS / 4)?;
    let description = super::picture::caption(grid);
    Ok(Image { bytes: svg_of(&frame, &description, &svg_cells(&frame)).into_bytes(), scale: frame.scale })
}

/// Some generations of a run, each with its number, as SVG pictures of one window.
pub fn strip(animation: &Animation) -> Result<Vec<(u64, String)>, Stop> {
    let grids = animation.strip().collect::<Result<Vec<Grid>, Stop>>()?;
    let window = grids.iter().fold(Rect::default(), |window, grid| window.union(grid.frame()));
    let drawn = |grid: &Grid| {
        let frame =
            Frame::fitting(grid, window_around(grid, window), MOST_CELLS_IN_A_STRIP, MOST_CELLS_IN_A_STRIP)?;
        Ok((
            grid.generation,
            svg_of(&frame, &super::picture::caption_at_scale(grid, frame.scale), &svg_cells(&frame)),
        ))
    };
    grids.iter().map(drawn).collect()
}

/// One unit is one cell. `cells` is markup from `svg_cells`.
pub fn svg_of(frame: &Frame, description: &str, cells: &str) -> String {
    let (rows, cols, side) = (frame.rows, frame.cols, cell_side(frame));
    let (theme, mut lines) = (PAPER.under(frame.rule), String::new());
    // A page may change the paper's colour, but not one that a rule has chosen.
    let class = if own_background(frame.rule).is_none() { "background" } else { "state0" };
    if side >= SMALLEST_WITH_LINES {
        let path: String = (0..=rows)
            .map(|row| format!("M0 {row}h{cols}"))
            .chain((0..=cols).map(|col| format!("M{col} 0v{rows}")))
            .collect();
        lines = format!(r#"<path class="lines" d="{path}" stroke="{}" stroke-width=".06"/>"#, theme.lines);
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {cols} {rows}" width="{}" height="{}" role="img"><title>{}</title><rect class="{class}" width="{cols}" height="{rows}" fill="{}"/>{cells}{lines}</svg>"#,
        cols * side,
        rows * side,
        super::escape_markup(description),
        theme.background,
    ) + "\n"
}

/// One path for each ink that the frame uses.
pub fn svg_cells(frame: &Frame) -> String {
    let theme = PAPER.under(frame.rule);
    let (mut paths, mut crosses) = (vec![String::new(); theme.inks().len()], String::new());
    for row in 0..frame.rows {
        let mut col = 0;
        for run in frame.row(row).chunk_by(PartialEq::eq) {
            if run[0] != Ink::Dead {
                write!(paths[usize::from(run[0].index())], "M{col} {row}h{0}v1h-{0}z", run.len())
                    .expect("a string takes any text");
            }
            if run[0] == Ink::Cancer {
                crosses.extend((col..col + run.len()).map(|col| format!("M{col} {row}l1 1m0-1l-1 1")));
            }
            col += run.len();
        }
    }
    let filled = theme.inks().into_iter().zip(paths).filter(|(_, path)| !path.is_empty());
    let mut markup: String = filled
        .map(|(ink, path)| {
            let kind = if matches!(ink, Ink::State(_)) { "state" } else { "ink" };
            format!(r#"<path class="{kind}{}" d="{path}" fill="{}"/>"#, ink.index(), theme.color(ink))
        })
        .collect();
    if !crosses.is_empty() {
        markup += &format!(r#"<path d="{crosses}" stroke="{}" stroke-width=".1"/>"#, PAPER.background);
    }
    markup
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;
    use crate::world::library;

    #[test]
    fn a_png_shows_each_cell_where_it_is() {
        let image = png(&library::find("glider").unwrap().grid()).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(image.bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let middle = |row: usize, col: usize| pixels[(row * 24 + 12) * width + col * 24 + 12];
        let rows: Vec<Vec<u8>> = (1..4).map(|row| (1..4).map(|col| middle(row, col)).collect()).collect();
        assert_eq!((width, rows), (121, vec![vec![0, 1, 0], vec![0, 0, 1], vec![1, 1, 1]]));
    }

    #[test]
    fn a_gif_has_the_start_and_every_generation_after_it() {
        let image = gif(&Animation::new(library::find("blinker").unwrap().grid(), 2), 10).unwrap();
        let decoder = gif::DecodeOptions::new().read_info(&image.bytes[..]).unwrap();
        let frames: Vec<_> = decoder.into_iter().map(|frame| frame.unwrap().buffer).collect();
        assert!(frames.len() == 3 && frames[0] == frames[2] && frames[0] != frames[1]);
    }
}
