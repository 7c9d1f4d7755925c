//! The way in for the benchmark and the fuzzer. Nothing here is kept stable.

mod fuzzer;
mod readers;

#[cfg(feature = "internal")]
pub use fuzzer::fuzz;

/// Steps and draws a soup on a screen of 200x50, and gives frames a second and bytes a frame.
#[cfg(feature = "internal")]
pub fn frame_rate(theme: usize, zoom: i32) -> std::io::Result<(&'static str, f64, usize)> {
    use crate::terminal::live::watch::{Settings, draw_frames};
    const FRAMES: usize = 300;
    crate::base::host::install(&super::system::System);
    let (rows, cols) = [(188, 400), (94, 200), (47, 100)][(zoom + 1) as usize];
    let grid = crate::world::grid::Grid::soup(rows, cols, 0.35, 1)
        .map_err(|error| std::io::Error::other(error.to_string()))?;
    let settings =
        Settings { theme: crate::show::palette::THEMES[theme], zoom: Some(zoom), ..Settings::default() };
    let started = std::time::Instant::now();
    let bytes = draw_frames(grid, settings, (200, 50), FRAMES)?;
    Ok((settings.theme.name, FRAMES as f64 / started.elapsed().as_secs_f64(), bytes / FRAMES))
}
