//! Plays an animation in place, in the scrolling terminal.

use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveToPreviousLine, Show};
use crossterm::terminal::{Clear, ClearType};

use super::streams;
use super::system::{bar, keyboard};
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::show::animation::Animation;
use crate::show::{Screen, picture};

const MOST_FRAMES: u64 = 400;
/// A longer run is shown faster, so that it lasts about this long.
const USUAL_LENGTH: Duration = Duration::from_secs(6);

/// The screen to play it on, and the lines that it will take up. It is drawn at half size if that
/// makes it fit in `free_lines`.
pub fn fit(animation: &Animation, screen: Screen, free_lines: usize) -> Result<(Screen, usize), Stop> {
    let window = animation.window(MOST_FRAMES)?;
    let height = |screen| {
        let picture = picture::draw(&animation.start, window, screen)?;
        Ok(picture::with_caption(picture, Some(picture::caption(&animation.start)), screen).len())
    };
    let smaller = Screen { height: free_lines + 2, ..screen };
    // A board's cells are there to be counted, and only full-size ones tell the teams apart without colour.
    let fits_at_half_size = screen.unicode
        && !animation.start.is_board()
        && !animation.start.layers().teams
        && free_lines > 5
        && window.height() <= 2 * (free_lines as i64 - 4);
    let screen = if height(screen)? > free_lines && fits_at_half_size { smaller } else { screen };
    Ok((screen, height(screen)?))
}

/// Leaves the last generation on the screen.
pub fn play(animation: &Animation, screen: Screen) -> Result<(), Stop> {
    let window = animation.window(MOST_FRAMES)?;
    let _no_bars = Meter::silence();
    let frames = animation.generations.clamp(1, MOST_FRAMES) as u32;
    let delay = (USUAL_LENGTH / frames).clamp(Duration::from_millis(20), Duration::from_millis(200));
    let mut drawn_lines = 0;
    bar::hide();
    let _quiet = keyboard::Quiet::new();
    streams::write_raw(&Hide.to_string());
    let played = animation.grids(if animation.is_repeat { 1 } else { MOST_FRAMES }).try_for_each(|grid| {
        let (started, grid) = (Instant::now(), grid?);
        let lines = picture::with_caption(
            picture::draw(&grid, window, screen)?,
            Some(picture::caption(&grid)),
            screen,
        );
        let mut text =
            if drawn_lines > 0 { MoveToPreviousLine(drawn_lines).to_string() } else { String::new() };
        for line in &lines {
            // Clearing after a full line would rub out its last character.
            let is_full = textwrap::core::display_width(line) >= screen.width;
            text += &streams::as_shown(line);
            text += &if is_full { "\n".into() } else { format!("{}\n", Clear(ClearType::UntilNewLine)) };
        }
        streams::write_raw(&format!("{text}{}", Clear(ClearType::FromCursorDown)));
        drawn_lines = lines.len() as u16;
        // Somebody who has pressed Enter wants to get on.
        limits::sleep(if keyboard::waiting_bytes() > 0 || animation.is_repeat {
            Duration::ZERO
        } else {
            delay.saturating_sub(started.elapsed())
        })
    });
    streams::write_raw(&Show.to_string());
    played
}
