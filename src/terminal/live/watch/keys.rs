//! What each key does in the live view.

use crate::world::playground::{Edit, following};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Mode, Watch};
use crate::base::geometry::{Point, Symmetry};
use crate::show::palette::THEMES;
use crate::terminal::live::screen::direction;
use crate::terminal::live::viewport::ZOOMS;
use crate::world::grid::GridError;
use crate::world::layer::{Cancer, Growth};

impl Watch {
    /// Says whether to quit.
    pub(super) fn on_key(&mut self, key: KeyCode, modifiers: KeyModifiers) -> bool {
        match (std::mem::replace(&mut self.mode, Mode::Normal), key) {
            (Mode::Normal, KeyCode::Esc) if self.cursor.is_some() => (self.cursor, self.pen) = (None, None),
            (Mode::Normal | Mode::Stamping(_), KeyCode::Char('q' | 'Q')) => return true,
            (Mode::Help, _) | (_, KeyCode::Esc) => {}
            (Mode::Choosing { typed, selected }, _) => {
                self.choose(typed, selected, KeyEvent::new(key, modifiers))
            }
            (Mode::Ruling { typed, selected }, _) => {
                self.choose_rule(typed, selected, KeyEvent::new(key, modifiers))
            }
            (Mode::Saving { name, is_confirmed }, _) => {
                self.name_file(name, is_confirmed, KeyEvent::new(key, modifiers))
            }
            // Ctrl-R is not r.
            (mode, KeyCode::Char(_)) if modifiers == KeyModifiers::CONTROL => self.mode = mode,
            (Mode::Stamping(pattern), KeyCode::Char(letter @ ('r' | 'f'))) => {
                self.mode = Mode::Stamping(
                    pattern
                        .turned(if letter == 'r' { Symmetry::clockwise(1) } else { Symmetry::LEFT_RIGHT })
                        .unwrap_or(pattern),
                );
            }
            (mode, _) => {
                self.mode = mode;
                let result = self.on_plain_key(key, modifiers);
                self.report(result);
            }
        }
        false
    }

    fn on_plain_key(&mut self, key: KeyCode, modifiers: KeyModifiers) -> Result<(), GridError> {
        let panning = [('K', KeyCode::Up), ('J', KeyCode::Down), ('H', KeyCode::Left), ('L', KeyCode::Right)]
            .into_iter()
            .find(|(letter, _)| key == KeyCode::Char(*letter));
        if let Some(way) = direction(panning.map_or(key, |(_, arrow)| arrow)) {
            return if panning.is_some() || !modifiers.is_empty() {
                self.pan(way)
            } else {
                self.move_cursor(way)
            };
        }
        let (simulation, settings) = (&mut self.simulation, &mut self.settings);
        match key {
            KeyCode::Enter => return self.act_at_cursor(),
            KeyCode::Char(' ') => simulation.is_playing ^= true,
            KeyCode::Char('n' | '.') => {
                simulation.is_playing = false;
                simulation.step(1)?;
            }
            KeyCode::Char('b' | ',') | KeyCode::Backspace => {
                simulation.is_playing = false;
                self.message =
                    (!simulation.step_back()?).then(|| "This is as far back as it remembers.".into());
            }
            KeyCode::Char(sign @ ('+' | '=' | '-' | '_')) => {
                simulation.speed = simulation.speed.changed("+=".contains(sign))
            }
            KeyCode::Char('c') => simulation.edit(&Edit::Clear)?,
            KeyCode::Char('r') => self.randomise()?,
            KeyCode::Char('d') => {
                self.pen = following([None, Some(true), Some(false)], self.pen);
                if self.pen == Some(true) {
                    self.move_cursor(Point::ORIGIN)?;
                }
            }
            KeyCode::Char('p') => self.mode = Mode::Choosing { typed: String::new(), selected: 0 },
            KeyCode::Char('s') => self.mode = Mode::Saving { name: String::new(), is_confirmed: false },
            KeyCode::Char('u') => self.mode = Mode::Ruling { typed: String::new(), selected: 0 },
            KeyCode::Char('v') => match simulation.grid().rule().states() {
                2 => self.message = Some("This rule has only live and dead cells. u chooses another.".into()),
                states => self.state = (usize::from(self.state) % (states - 1) + 1) as u8,
            },
            KeyCode::Char('?') => self.mode = Mode::Help,
            KeyCode::Char('z') => self.zoom(1, self.cursor),
            KeyCode::Char('x') => self.zoom(-1, None),
            KeyCode::Char('f') => self.fit(*ZOOMS.end()),
            KeyCode::Char('w') => settings.follows ^= true,
            KeyCode::Char('g') => settings.has_lines ^= true,
            KeyCode::Char('t') => {
                settings.theme = following(THEMES, settings.theme);
                simulation.show_ages(settings.theme.ages.is_some());
            }
            KeyCode::Char('e') => self.change_edge()?,
            KeyCode::Char('k') if simulation.grid().layers().cancer.is_some() => {
                simulation.edit(&Edit::Cancer(None))?
            }
            KeyCode::Char('k') => {
                self.need_board()?;
                self.simulation.edit(&Edit::Cancer(Some(self.settings.cancer)))?;
            }
            KeyCode::Char('m') => self.change_cancer(|cancer| {
                cancer.growth = following(Growth::NAMES.map(|(_, growth)| growth), cancer.growth)
            })?,
            KeyCode::Char('o') => self.change_cancer(|cancer| {
                cancer.odds = following(Cancer::ODDS.map(|(_, odds)| odds), cancer.odds)
            })?,
            _ => {}
        }
        Ok(())
    }
}
