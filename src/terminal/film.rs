//! Plays an animation in place, in the scrolling terminal.

use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveToPreviousLine, Show};
use crossterm::terminal::{Clear, ClearType};

use crate::limits::Stop;
use crate::progress::Task;
use crate::render::animation::Animation;
use crate::render::{Screen, picture};

const MOST_FRAMES: u64 = 400;
/// A longer run is shown faster, so that it lasts about this long.
const USUAL_LENGTH: Duration = Duration::from_secs(6);

/// The lines that it will take up.
pub fn height(animation: &Animation, screen: Screen) -> Result<usize, Stop> {
    let picture = picture::draw(&animation.start, animation.window(MOST_FRAMES)?, screen)?;
    Ok(picture::with_caption(picture, Some(picture::caption(&animation.start)), screen).len())
}

/// Leaves the last generation on the screen.
pub fn play(animation: &Animation, screen: Screen) -> Result<(), Stop> {
    let window = animation.window(MOST_FRAMES)?;
    let _no_bars = Task::silence();
    let frames = animation.generations.clamp(1, MOST_FRAMES) as u32;
    let delay = (USUAL_LENGTH / frames).clamp(Duration::from_millis(20), Duration::from_millis(200));
    let mut drawn_lines = 0;
    super::write_raw(&Hide.to_string());
    let played = animation.grids(MOST_FRAMES).try_for_each(|grid| {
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
            text += &super::as_shown(line);
            text += &if is_full { "\n".into() } else { format!("{}\n", Clear(ClearType::UntilNewLine)) };
        }
        super::write_raw(&format!("{text}{}", Clear(ClearType::FromCursorDown)));
        drawn_lines = lines.len() as u16;
        super::sleep(delay.saturating_sub(started.elapsed()))
    });
    super::write_raw(&Show.to_string());
    played
}

/// What stands in for the film where nothing can move.
pub fn first_and_last(animation: &Animation, screen: Screen) -> Result<String, Stop> {
    let pictures = animation.grids(1).map(|grid| picture::describe(&grid?, screen, true));
    Ok(pictures.collect::<Result<Vec<_>, _>>()?.join("\n\n"))
}
