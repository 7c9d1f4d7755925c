//! The full-screen programs.

mod colors;
pub mod duel;
mod screen;
pub mod trace;
mod viewport;
pub mod watch;
mod writing;

pub use screen::Exit;

use crate::script::console::{ScreenError, Screens};
use crate::world::duel::{Duel, Level};
use crate::world::grid::Grid;
use crate::world::layer::Team;

pub struct FullScreen;

impl Screens for FullScreen {
    fn watch(&self, grid: Grid) -> Result<Grid, ScreenError> {
        Ok(watch::watch(grid, watch::Settings::default())?.0)
    }

    fn play(&self, duel: Duel, computer: (Team, Level)) -> Result<Duel, ScreenError> {
        Ok(duel::play(duel, Some(computer))?.0)
    }
}
