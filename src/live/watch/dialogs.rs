//! Typing in the live view: choosing a pattern to stamp, and naming a file to save.

use std::path::Path;

use crossterm::event::KeyCode;

use super::{Mode, Watch};
use crate::library::{PATTERNS, Pattern};
use crate::render::save::save_grid;
use crate::text::simplified;

/// The library's patterns that have these letters in a name, those that start with them first.
pub fn matching(typed: &str) -> Vec<Pattern> {
    let typed = simplified(typed);
    let mut found: Vec<Pattern> = PATTERNS
        .iter()
        .copied()
        .filter(|pattern| pattern.names().any(|name| simplified(name).contains(&typed)))
        .collect();
    found.sort_by_key(|pattern| !simplified(pattern.name()).starts_with(&typed));
    found
}

impl Watch {
    pub(super) fn choose(&mut self, mut typed: String, mut selected: usize, key: KeyCode) {
        let found = matching(&typed);
        match key {
            KeyCode::Enter if let Some(pattern) = found.get(selected) => {
                self.cursor();
                (self.mode, self.pen) = (Mode::Stamping(pattern.grid()), None);
                return;
            }
            KeyCode::Up => selected = selected.saturating_sub(1),
            KeyCode::Down => selected = (selected + 1).min(found.len().saturating_sub(1)),
            _ => {
                type_into(&mut typed, key);
                selected = 0;
            }
        }
        self.mode = Mode::Choosing { typed, selected };
    }

    pub(super) fn name_file(&mut self, mut name: String, is_confirmed: bool, key: KeyCode) {
        if key != KeyCode::Enter || name.trim().is_empty() {
            type_into(&mut name, key);
            self.mode = Mode::Saving { name, is_confirmed: false };
            return;
        }
        let name = if Path::new(&name).extension().is_none() { format!("{name}.rle") } else { name };
        if Path::new(&name).exists() && !is_confirmed {
            self.mode = Mode::Saving { name, is_confirmed: true };
            return;
        }
        let is_picture = ["png", "svg"].contains(&crate::files::extension(Path::new(&name)).as_str());
        let grid = if is_picture { self.simulation.grid().clone() } else { self.simulation.result() };
        let said = save_grid(&grid, &[], Path::new(&name))
            .map_or_else(|error| error.to_string(), |warning| warning.unwrap_or(format!("Saved {name}.")));
        self.report(Err(said));
    }
}

fn type_into(text: &mut String, key: KeyCode) {
    match key {
        KeyCode::Char(character) => text.push(character),
        KeyCode::Backspace => drop(text.pop()),
        _ => {}
    }
}
