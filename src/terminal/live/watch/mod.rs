//! The live view: a grid running on the whole screen, to watch and to draw on.

mod dialogs;
mod display;
mod editing;
mod keys;
mod mouse;

use crate::script::console::ScreenError;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyModifiers, MouseEvent};
use ratatui::buffer::Buffer;

use super::colors::{Colors, Depth};
use super::screen::{self, Exit, Program};
use super::viewport::Viewport;
use crate::base::geometry::Point;
use crate::show::palette::{THEMES, Theme};
use crate::world::grid::Grid;
use crate::world::layer::Cancer;
use crate::world::playground::{Simulation, Speed};

/// Rows at the bottom: the state, the settings, and the keys.
const STATUS_ROWS: u16 = 3;

#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: Theme,
    pub speed: Speed,
    pub is_paused: bool,
    /// Rows for a cell; otherwise the pattern is fitted to the screen.
    pub zoom: Option<i32>,
    pub has_lines: bool,
    pub follows: bool,
    /// For when cancer is switched on.
    pub cancer: Cancer,
    pub density: f64,
    /// For the next random fill.
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: THEMES[0],
            speed: Speed::default(),
            is_paused: false,
            zoom: None,
            has_lines: false,
            follows: false,
            cancer: Cancer::default(),
            density: 0.35,
            seed: 1,
        }
    }
}

enum Mode {
    Normal,
    Help,
    /// Typing a name narrows the library's list.
    Choosing {
        typed: String,
        selected: usize,
    },
    Stamping(Grid),
    /// Typing a rule, or choosing one by name.
    Ruling {
        typed: String,
        selected: usize,
    },
    /// A name that is taken must be entered twice.
    Saving {
        name: String,
        is_confirmed: bool,
    },
}

/// What a mouse button that is held down is doing, and where it last was.
#[derive(Clone, Copy)]
enum Drag {
    Painting { state: u8, last: Point },
    Panning { grabbed: Point },
}

pub struct Watch {
    simulation: Simulation,
    settings: Settings,
    depth: Depth,
    colors: Colors,
    /// What `colors` were made from.
    colored_for: Theme,
    /// The state that is drawn.
    state: u8,
    /// It gets its size, and its first fit, when the first frame is drawn.
    viewport: Viewport,
    is_fitted: bool,
    mode: Mode,
    /// Hidden until the keyboard is used to draw.
    cursor: Option<Point>,
    /// What the cursor paints as it moves.
    pen: Option<bool>,
    drag: Option<Drag>,
    /// Shown until the next key.
    message: Option<String>,
}

/// The rows and columns of the board that just fills the terminal.
pub fn full_screen_board(zoom: Option<i32>) -> Result<(i64, i64), ScreenError> {
    screen::check_terminal()?;
    let screen = crate::terminal::streams::screen();
    let area = ratatui::layout::Rect::new(
        0,
        0,
        screen.width as u16,
        (screen.height as u16).saturating_sub(STATUS_ROWS),
    );
    let window = Viewport { area, centre: Point::ORIGIN, zoom: zoom.unwrap_or(1) }.window();
    Ok((window.height().max(3), window.width().max(3)))
}

/// Gives back the grid as the user left it.
pub fn watch(grid: Grid, settings: Settings) -> Result<(Grid, Exit), ScreenError> {
    let mut watch = Watch::new(grid, settings, Depth::of_terminal());
    let exit = screen::run(&mut watch)?;
    Ok((watch.simulation.result(), exit))
}

impl Watch {
    fn new(grid: Grid, mut settings: Settings, depth: Depth) -> Self {
        settings.cancer = grid.layers().cancer.unwrap_or(settings.cancer);
        let is_empty = grid.population() == 0;
        let mut simulation = Simulation::new(grid, settings.speed, !settings.is_paused && !is_empty);
        simulation.show_ages(settings.theme.ages.is_some());
        Self {
            simulation,
            settings,
            depth,
            colors: Colors::new(&settings.theme, depth),
            colored_for: settings.theme,
            state: 1,
            viewport: Viewport::default(),
            is_fitted: false,
            mode: Mode::Normal,
            cursor: None,
            pen: None,
            drag: None,
            message: is_empty
                .then(|| "Draw with the mouse, or with the arrows and Enter. Then press space.".into()),
        }
    }

    /// Shows the first line of an error.
    fn report(&mut self, result: Result<(), impl std::fmt::Display>) {
        if let Err(error) = result {
            self.message = Some(crate::base::text::cause(error));
        }
    }
}

impl Program for Watch {
    fn draw(&mut self, buffer: &mut Buffer) {
        self.display(buffer);
    }

    fn press(&mut self, key: KeyCode, modifiers: KeyModifiers) -> bool {
        self.message = None;
        self.on_key(key, modifiers)
    }

    fn point(&mut self, mouse: MouseEvent) {
        self.on_mouse(mouse);
    }

    fn paste(&mut self, text: &str) {
        self.message = None;
        self.on_paste(text);
    }

    fn next_work(&self) -> Option<Duration> {
        // A stroke would be torn apart if its cells began to die before it was finished.
        self.simulation.until_due().filter(|_| {
            !matches!(self.drag, Some(Drag::Painting { .. }))
                && !matches!(self.mode, Mode::Help | Mode::Saving { .. } | Mode::Ruling { .. })
        })
    }

    fn work(&mut self) {
        let result = self.simulation.run_due();
        self.report(result);
    }
}

/// Steps and draws so many frames into memory, and gives the bytes that a terminal would be sent.
#[cfg(feature = "internal")]
pub fn draw_frames(
    grid: Grid,
    settings: Settings,
    (width, height): (u16, u16),
    frames: usize,
) -> std::io::Result<usize> {
    let (mut watch, mut bytes) = (Watch::new(grid, settings, Depth::Full), Vec::new());
    let viewport = ratatui::Viewport::Fixed(ratatui::layout::Rect::new(0, 0, width, height));
    let mut terminal = ratatui::Terminal::with_options(
        ratatui::backend::CrosstermBackend::new(&mut bytes),
        ratatui::TerminalOptions { viewport },
    )?;
    for _ in 0..frames {
        watch.press(KeyCode::Char('n'), KeyModifiers::NONE);
        terminal.draw(|frame| watch.draw(frame.buffer_mut()))?;
    }
    drop(terminal);
    Ok(bytes.len())
}
