//! Typing in the live view: choosing a pattern to stamp or a rule, and naming a file to save.

use std::path::Path;

use crossterm::event::{KeyCode, KeyEvent};

use super::{Mode, Watch};
use crate::base::text::{cause, one_line, simplified};
use crate::show::save::Saving;
use crate::terminal::keys;
use crate::world::format;
use crate::world::grid::Grid;
use crate::world::library::{PATTERNS, Pattern};
use crate::world::playground::{Edit, LARGEST_STAMP};
use crate::world::rule::rule_names;

const PASTED: &str = "what was pasted";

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

/// The named rules that have these letters in their names.
pub fn matching_rules(typed: &str) -> Vec<&'static str> {
    let is_spelling = typed.contains(['/', '.']);
    let mut names = rule_names(|name| !is_spelling && simplified(name).contains(&simplified(typed)));
    names.sort_by_key(|name| simplified(name) != simplified(typed));
    names
}

/// Up and Down move through a list, and other keys type.
fn browse(typed: &mut String, selected: &mut usize, length: usize, key: KeyEvent) {
    *selected = match key.code {
        KeyCode::Up => selected.saturating_sub(1),
        KeyCode::Down => (*selected + 1).min(length.saturating_sub(1)),
        _ => {
            type_into(typed, key);
            0
        }
    };
}

impl Watch {
    pub(super) fn choose_rule(&mut self, mut typed: String, mut selected: usize, key: KeyEvent) {
        let found = matching_rules(&typed);
        if key.code == KeyCode::Enter {
            let rule = found.get(selected).copied().unwrap_or(&typed).parse().map_err(cause);
            match rule.and_then(|rule| self.simulation.edit(&Edit::Rule(rule)).map_err(cause)) {
                Ok(()) => return,
                Err(why) => self.message = Some(why),
            }
        } else {
            browse(&mut typed, &mut selected, found.len(), key);
        }
        self.mode = Mode::Ruling { typed, selected };
    }

    fn stamp(&mut self, pattern: Grid) {
        self.message = self.simulation.prepare_for(&pattern, self.message.take());
        self.cursor();
        (self.mode, self.pen) = (Mode::Stamping(pattern), None);
    }

    /// A name goes into the box that is open, and anything else is a pattern to stamp.
    pub(super) fn on_paste(&mut self, text: &str) {
        let name = one_line(text.trim());
        match (&mut self.mode, format::read(text, None)) {
            (Mode::Saving { name: typed, is_confirmed }, _) if !text.trim().contains(['\r', '\n']) => {
                (*typed, *is_confirmed) = (format!("{typed}{name}"), false)
            }
            (Mode::Ruling { typed, selected }, _) | (Mode::Choosing { typed, selected }, Err(_)) => {
                (*typed, *selected) = (format!("{typed}{name}"), 0)
            }
            (_, Ok(reading)) if reading.grid.population() > LARGEST_STAMP => {
                self.message = Some(
                    "That pattern is too large to stamp. Save it as a file, and open that with life watch."
                        .into(),
                )
            }
            (_, Ok(reading)) => {
                self.message =
                    reading.warnings.first().map(|warning| format!("In {}", cause(warning.within(PASTED))));
                self.stamp(reading.grid);
            }
            (_, Err(fault)) => self.message = Some(format!("Cannot read {}", cause(fault.within(PASTED)))),
        }
    }

    pub(super) fn choose(&mut self, mut typed: String, mut selected: usize, key: KeyEvent) {
        let found = matching(&typed);
        if let Some(pattern) = found.get(selected).filter(|_| key.code == KeyCode::Enter) {
            return self.stamp(pattern.grid());
        }
        browse(&mut typed, &mut selected, found.len(), key);
        self.mode = Mode::Choosing { typed, selected };
    }

    pub(super) fn name_file(&mut self, mut name: String, is_confirmed: bool, key: KeyEvent) {
        if key.code != KeyCode::Enter || name.trim().is_empty() {
            type_into(&mut name, key);
            self.mode = Mode::Saving { name, is_confirmed: false };
            return;
        }
        let name = if Path::new(&name).extension().is_none() { format!("{name}.rle") } else { name };
        if Path::new(&name).exists() && !is_confirmed {
            self.mode = Mode::Saving { name, is_confirmed: true };
            return;
        }
        let said = Saving::of_simulation(&self.simulation, Path::new(&name))
            .and_then(|saving| saving.write(Path::new(&name)))
            .map_or_else(|error| error.to_string(), |warning| warning.unwrap_or(format!("Saved {name}.")));
        self.report(Err(said));
    }
}

fn type_into(text: &mut String, key: KeyEvent) {
    let without_word = || text.trim_end().trim_end_matches(|letter: char| !letter.is_whitespace()).len();
    match (keys::control(key), keys::character(&crossterm::event::Event::Key(key))) {
        (Some('u'), _) => text.clear(),
        (Some('w'), _) => text.truncate(without_word()),
        (letter, _) if letter == Some('h') || key.code == KeyCode::Backspace => drop(text.pop()),
        (_, Some(character)) if !character.is_control() => text.push(character),
        _ => {}
    }
}
