//! What the keys and the mouse do in the live view.

use std::path::Path;

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{Drag, Mode, Watch};
use crate::geometry::{Point, Rect, Symmetry};
use crate::grid::{Grid, GridError};
use crate::layer::{Cancer, Growth};
use crate::library::{PATTERNS, Pattern};
use crate::live::colors::Colors;
use crate::live::viewport::ZOOMS;
use crate::render::palette::THEMES;
use crate::render::save::save_grid;
use crate::space::Edge;
use crate::text::simplified;

/// A random fill, or a stroke, covers no more than this many cells a side however far out the zoom is.
const LONGEST_REACH: i64 = 1000;

/// The item after `current`, going round.
fn following<T: Copy + PartialEq>(items: impl IntoIterator<Item = T> + Clone, current: T) -> T {
    items
        .clone()
        .into_iter()
        .skip_while(|item| *item != current)
        .nth(1)
        .or(items.into_iter().next())
        .unwrap_or(current)
}

pub fn direction(key: KeyCode) -> Option<Point> {
    Some(match key {
        KeyCode::Up => Point::new(-1, 0),
        KeyCode::Down => Point::new(1, 0),
        KeyCode::Left => Point::new(0, -1),
        KeyCode::Right => Point::new(0, 1),
        _ => return None,
    })
}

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

/// Every cell on the straight line between two, with no gaps.
fn stroke(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let offset = to - from;
    let steps = offset.row.abs().max(offset.col.abs()).clamp(1, LONGEST_REACH);
    let part = move |distance: i64, step: i64| (distance as f64 * step as f64 / steps as f64).round() as i64;
    (0..=steps).map(move |step| from + Point::new(part(offset.row, step), part(offset.col, step)))
}

impl Watch {
    /// Says whether to quit.
    pub(super) fn on_key(&mut self, key: KeyCode, modifiers: KeyModifiers) -> bool {
        match (std::mem::replace(&mut self.mode, Mode::Normal), key) {
            (Mode::Normal, KeyCode::Esc) if self.cursor.is_some() => (self.cursor, self.pen) = (None, None),
            (Mode::Normal | Mode::Stamping(_), KeyCode::Char('q' | 'Q')) => return true,
            (Mode::Help, _) | (_, KeyCode::Esc) => {}
            (Mode::Choosing { typed, selected }, _) => self.choose(typed, selected, key),
            (Mode::Saving { name, is_confirmed }, _) => self.name_file(name, is_confirmed, key),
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
            KeyCode::Char('c') => {
                simulation.is_playing = false;
                simulation.edit(|grid| Ok(grid.clear()?))?;
            }
            KeyCode::Char('r') => self.randomise()?,
            KeyCode::Char('d') => {
                self.pen = following([None, Some(true), Some(false)], self.pen);
                if self.pen == Some(true) {
                    self.move_cursor(Point::ORIGIN)?;
                }
            }
            KeyCode::Char('p') => self.mode = Mode::Choosing { typed: String::new(), selected: 0 },
            KeyCode::Char('s') => self.mode = Mode::Saving { name: String::new(), is_confirmed: false },
            KeyCode::Char('?') => self.mode = Mode::Help,
            KeyCode::Char('z') => self.zoom(1, self.cursor),
            KeyCode::Char('x') => self.zoom(-1, None),
            KeyCode::Char('f') => self.fit(*ZOOMS.end()),
            KeyCode::Char('w') => settings.follows ^= true,
            KeyCode::Char('g') => settings.has_lines ^= true,
            KeyCode::Char('t') => {
                settings.theme = following(THEMES, settings.theme);
                simulation.show_ages(settings.theme.ages.is_some());
                self.colors = Colors::new(&settings.theme, self.depth);
            }
            KeyCode::Char('e') => self.change_edge()?,
            KeyCode::Char('k') if simulation.grid().layers().cancer.is_some() => simulation.edit(|grid| {
                grid.stop_cancer();
                Ok(())
            })?,
            KeyCode::Char('k') => {
                self.need_board()?;
                self.simulation.edit(|grid| grid.start_cancer(self.settings.cancer))?;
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

    pub(super) fn on_mouse(&mut self, mouse: MouseEvent) {
        let result = match (mouse.kind, self.viewport.cell_at(mouse.column, mouse.row)) {
            (MouseEventKind::Up(_), _) => {
                self.drag = None;
                return;
            }
            (kind, Some(cell)) if matches!(self.mode, Mode::Normal | Mode::Stamping(_)) => {
                self.on_cell(kind, cell)
            }
            _ => return,
        };
        self.report(result);
    }

    fn on_cell(&mut self, kind: MouseEventKind, cell: Point) -> Result<(), GridError> {
        match (kind, self.drag) {
            (MouseEventKind::ScrollUp, _) => self.zoom(1, Some(cell)),
            (MouseEventKind::ScrollDown, _) => self.zoom(-1, None),
            (MouseEventKind::Down(MouseButton::Middle), _) => {
                self.drag = Some(Drag::Panning { grabbed: cell })
            }
            (MouseEventKind::Drag(_), Some(Drag::Panning { grabbed })) => {
                self.settings.follows = false;
                self.viewport.pan(grabbed - cell);
            }
            (MouseEventKind::Moved | MouseEventKind::Down(MouseButton::Left), _)
                if matches!(self.mode, Mode::Stamping(_)) =>
            {
                self.cursor = Some(cell);
                if kind != MouseEventKind::Moved {
                    self.act_at_cursor()?;
                }
            }
            (MouseEventKind::Down(button), _) => {
                // A stroke that starts on a live cell rubs out, for those with one button.
                let alive = button == MouseButton::Left && !self.simulation.grid().space().get(cell);
                (self.drag, self.message) = (Some(Drag::Painting { alive, last: cell }), None);
                self.simulation.edit(|grid| paint(grid, [cell], alive))?;
            }
            (MouseEventKind::Drag(_), Some(Drag::Painting { alive, last })) => {
                self.drag = Some(Drag::Painting { alive, last: cell });
                self.simulation.amend(|grid| paint(grid, stroke(last, cell), alive))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The cursor, which appears in the middle when it is first needed.
    fn cursor(&mut self) -> Point {
        let shown = self.viewport.window().intersection(self.simulation.grid().extent());
        *self.cursor.insert(self.cursor.filter(|&cell| shown.contains(cell)).unwrap_or(shown.centre()))
    }

    fn move_cursor(&mut self, way: Point) -> Result<(), GridError> {
        let scale = self.viewport.scale();
        let cell = self.cursor() + Point::new(way.row * scale, way.col * scale);
        if self.simulation.grid().extent().contains(cell) {
            (self.cursor, self.settings.follows) = (Some(cell), false);
            self.viewport.reveal(cell);
            if let Some(alive) = self.pen {
                self.simulation.is_playing = false;
                self.simulation.edit(|grid| grid.set(cell, alive))?;
            }
        }
        Ok(())
    }

    fn act_at_cursor(&mut self) -> Result<(), GridError> {
        let cell = self.cursor();
        match &self.mode {
            Mode::Stamping(pattern) => {
                self.simulation.edit(|grid| grid.place(pattern, cell - pattern.bounds().centre()))
            }
            _ => {
                self.simulation.is_playing = false;
                self.simulation.edit(|grid| grid.set(cell, !grid.get(cell)?))
            }
        }
    }

    fn pan(&mut self, way: Point) -> Result<(), GridError> {
        let window = self.viewport.window();
        self.viewport
            .pan(Point::new(way.row * (window.height() / 4).max(1), way.col * (window.width() / 4).max(1)));
        self.settings.follows = false;
        Ok(())
    }

    fn zoom(&mut self, change: i32, towards: Option<Point>) {
        self.viewport.zoom = (self.viewport.zoom + change).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.viewport.centre = towards.unwrap_or(self.viewport.centre);
    }

    pub(super) fn fit(&mut self, closest: i32) {
        let grid = self.simulation.grid();
        self.viewport.fit(if grid.is_board() { grid.extent() } else { grid.bounds().grown(1) }, closest);
    }

    fn randomise(&mut self) -> Result<(), GridError> {
        self.settings.seed = self.settings.seed.wrapping_add(1);
        let (settings, window) = (self.settings, self.viewport.window());
        self.simulation.edit(|grid| {
            grid.clear()?;
            let area = if grid.is_board() {
                grid.extent()
            } else {
                window.intersection(Rect::cell(window.centre()).grown(LONGEST_REACH / 2))
            };
            grid.sprinkle(area, settings.density, settings.seed)
        })
    }

    /// An edge and cancer need a board, so the plane gives way to one that holds what is on the screen.
    fn need_board(&mut self) -> Result<(), GridError> {
        if self.simulation.grid().is_board() {
            return Ok(());
        }
        let area = self.viewport.window().union(self.simulation.grid().bounds());
        self.simulation.edit(|grid| grid.on_board(area.height(), area.width()).map(|board| *grid = board))?;
        (self.cursor, self.message) =
            (None, Some("The pattern is now on a board. b takes it back to the plane.".into()));
        self.fit(self.viewport.zoom);
        Ok(())
    }

    fn change_edge(&mut self) -> Result<(), GridError> {
        let Some(edge) = self.simulation.grid().edge() else { return self.need_board() };
        let allows_alive = !self.simulation.grid().layers().teams;
        let edges = [Edge::Dead, Edge::Alive, Edge::Wrap]
            .into_iter()
            .filter(|edge| allows_alive || *edge != Edge::Alive);
        self.simulation.edit(|grid| grid.set_edge(following(edges, edge)))
    }

    fn change_cancer(&mut self, change: impl FnOnce(&mut Cancer)) -> Result<(), GridError> {
        change(&mut self.settings.cancer);
        if self.simulation.grid().layers().cancer.is_none() {
            self.message = Some(format!(
                "Cancer is off. k starts it: {}",
                super::display::cancer_in_words(self.settings.cancer)
            ));
            return Ok(());
        }
        self.simulation.edit(|grid| grid.start_cancer(self.settings.cancer))
    }

    fn choose(&mut self, mut typed: String, mut selected: usize, key: KeyCode) {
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

    fn name_file(&mut self, mut name: String, is_confirmed: bool, key: KeyCode) {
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
        let said = save_grid(&grid, Path::new(&name))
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

/// Passes over whatever is off the board.
fn paint(grid: &mut Grid, cells: impl IntoIterator<Item = Point>, alive: bool) -> Result<(), GridError> {
    let extent = grid.extent();
    cells.into_iter().filter(|&cell| extent.contains(cell)).try_for_each(|cell| grid.set(cell, alive))
}
