//! A grid or an animation, as frames for a canvas.

use serde::Serialize;

use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::show::animation::Animation;
use crate::show::frame::{Frame, scale_to_fit};
use crate::show::palette::{own_background, state_color};
use crate::show::{image, picture};
use crate::world::grid::Grid;
use crate::world::rule::Rule;

pub const MOST_FRAMES: u64 = 240;
const MOST_PIXELS_ACROSS: usize = 200;

/// A request's number, and which of its films this is.
pub type FilmName = (u32, usize);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Film {
    name: Option<FilmName>,
    /// As text, since JavaScript's numbers cannot hold every position.
    top: String,
    left: String,
    scale: String,
    rows: usize,
    cols: usize,
    is_board: bool,
    states: Option<Vec<(String, Option<String>)>>,
    frames: Vec<Still>,
}

#[derive(Serialize)]
struct Still {
    inks: String,
    caption: String,
}

/// A letter a pixel, row by row, with `a` for the first ink.
pub fn letters(frame: &Frame) -> String {
    let inks = (0..frame.rows).flat_map(|row| frame.row(row));
    inks.filter_map(|ink| char::from_u32(u32::from(b'a') + u32::from(ink.index()))).collect()
}

/// Under a rule with many, each state in words and its colour. The page has its own for a plain background.
pub fn states(rule: Rule) -> Option<Vec<(String, Option<String>)>> {
    let color = |state| if state == 0 { own_background(rule) } else { Some(state_color(rule, state)) };
    let state =
        |state: usize| (rule.describe(state as u8), color(state as u8).map(|color| color.to_string()));
    rule.has_many_states().then(|| (0..rule.states()).map(state).collect())
}

impl Film {
    pub fn of(animation: &Animation, keep: impl FnOnce(&Animation) -> FilmName) -> Result<Self, Stop> {
        let window = image::window_around(&animation.start, animation.window(MOST_FRAMES)?);
        // The rule cannot say why a cell changed, if it was somebody's own code that changed it.
        let name = animation.follows_its_rule().then(|| keep(animation));
        Ok(Self { name, ..Self::through(window, animation)? })
    }

    pub fn still(grid: &Grid, window: Rect) -> Result<Self, Stop> {
        Self::through(window, &Animation::new(grid.clone(), 0))
    }

    fn through(window: Rect, animation: &Animation) -> Result<Self, Stop> {
        let scale = scale_to_fit(window, MOST_PIXELS_ACROSS, MOST_PIXELS_ACROSS);
        let still = |grid: Result<Grid, Stop>| {
            let grid = grid?;
            let frame = Frame::new(&grid, window, scale)?;
            Ok(Still { inks: letters(&frame), caption: picture::caption_at_scale(&grid, scale) })
        };
        let Frame { rows, cols, .. } = Frame::new(&animation.start, window, scale)?;
        Ok(Self {
            name: None,
            top: window.top.to_string(),
            left: window.left.to_string(),
            scale: scale.to_string(),
            rows,
            cols,
            is_board: animation.start.is_board(),
            states: states(animation.start.rule()),
            frames: animation.grids(MOST_FRAMES).map(still).collect::<Result<_, Stop>>()?,
        })
    }
}
