//! What the live view looks like.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect as Area;
use ratatui::style::Style;

use super::dialogs::{matching, matching_rules};
use super::{Mode, STATUS_ROWS, Watch};
use crate::base::text::{grouped, name_of};
use crate::show::frame::Ink;
use crate::terminal::live::colors::Colors;
use crate::terminal::live::writing::{fitted, show_box, write_line, write_message};
use crate::world::layer::{Cancer, Growth};
use crate::world::rule::Rule;

const HELP: &str = "\
space   play or pause            z x     zoom in, out (or the wheel)
n  b    one step on, or back     f       fit the pattern to the screen
+  -    faster, slower           w       follow the pattern
c  r    clear, randomise         H J K L pan (or Shift and the arrows,
p       stamp a pattern, or paste        or drag with the middle button)
s       save to a file           g       grid lines
q       quit                     t       colour theme

Mouse   drag to draw; start on a live cell, or use the right
        button, to rub out. b undoes a stroke.
Arrows  move the cursor; Enter flips its cell; Esc hides it
d       pen: draw as the cursor moves, then rub out, then off

u  v    rule; the state to draw, if it has more than two
e       edge: dead, alive, wrap, klein, cross-surface, sphere
k       cancer (shown as X) on or off
m       its growth: benign, spreading, growing
o       its odds: rare, frequent, high radiation";

pub fn cancer_in_words(cancer: Cancer) -> String {
    let odds = Some(name_of(&cancer.odds, &Cancer::ODDS))
        .filter(|name| !name.is_empty())
        .map_or(format!("odds {}", cancer.odds), str::to_owned);
    format!("{}, {odds}", name_of(&cancer.growth, &Growth::NAMES))
}

impl Watch {
    pub(super) fn display(&mut self, buffer: &mut Buffer) {
        // In a tiny window the cells come first.
        let status_rows = STATUS_ROWS.min(buffer.area.height / 3);
        self.viewport.area = Area { height: buffer.area.height - status_rows, ..buffer.area };
        if !std::mem::replace(&mut self.is_fitted, true) {
            self.fit(1);
            self.viewport.zoom = self.settings.zoom.unwrap_or(self.viewport.zoom);
        }
        if self.settings.follows && self.simulation.grid().population() > 0 {
            let bounds = self.simulation.grid().bounds();
            // Moving only when it must keeps an oscillator from shaking the view.
            if !self.viewport.window().covers(bounds.grown(1)) {
                self.viewport.fit(bounds.grown(1), self.viewport.zoom);
            }
        }
        let rule = self.simulation.grid().rule();
        self.state = self.state.min((rule.states() - 1) as u8);
        let theme = self.settings.theme.under(rule);
        if std::mem::replace(&mut self.colored_for, theme) != theme {
            self.colors = Colors::new(&theme, self.depth);
        }
        let drawn = self.viewport.draw(buffer, self.simulation.grid(), &self.colors, self.settings.has_lines);
        self.report(drawn);
        self.draw_cursor(buffer);

        let [state, settings, keys] = self.status_lines(buffer.area.width);
        let lines = match status_rows {
            3 => vec![state, settings, keys],
            _ => vec![state, keys],
        };
        for (row, (index, line)) in
            (self.viewport.area.height..buffer.area.height).zip(lines.iter().enumerate())
        {
            write_line(buffer, row, line, if index == 0 { Style::new().reversed() } else { Style::new() });
        }
        if let Some(message) = self.message.as_ref().filter(|_| status_rows > 0) {
            write_message(buffer, buffer.area.height - status_rows.min(2), message, Style::new().bold());
        }
        match &self.mode {
            Mode::Help => show_box(buffer, "Keys (press any to go back)", HELP),
            Mode::Choosing { typed, selected } => {
                let found = matching(typed)
                    .into_iter()
                    .map(|pattern| format!("{:26}{}", pattern.name(), pattern.kind()));
                draw_choices(
                    buffer,
                    &format!("Stamp: {typed}"),
                    found.collect(),
                    *selected,
                    "No pattern has that name.",
                );
            }
            Mode::Ruling { typed, selected } => {
                let found = matching_rules(typed).into_iter().map(String::from).collect();
                draw_choices(
                    buffer,
                    &format!("Rule: {typed}"),
                    found,
                    *selected,
                    "Enter takes it as it is spelt.",
                );
            }
            _ => {}
        }
    }

    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(cursor) = self.cursor else { return };
        let style = self
            .colors
            .style(if self.simulation.grid().rule().has_many_states() {
                Ink::State(self.state)
            } else {
                Ink::Alive
            })
            .bold();
        if let Mode::Stamping(pattern) = &self.mode {
            let corner = cursor - pattern.bounds().centre();
            pattern
                .cells()
                .into_iter()
                .flatten()
                .for_each(|cell| self.viewport.mark(buffer, corner + cell, ['(', ')'], style));
        } else {
            let is_alive = self.simulation.grid().space().get(cursor);
            self.viewport.mark(buffer, cursor, ['[', ']'], if is_alive { style.reversed() } else { style });
        }
    }

    fn status_lines(&self, width: u16) -> [String; 3] {
        let (grid, settings) = (self.simulation.grid(), &self.settings);
        let doing = if self.simulation.is_playing { "playing" } else { "paused" };
        let mut state = format!(
            " generation {}  population {}  {doing} {}",
            grouped(grid.generation),
            grouped(grid.population()),
            self.simulation.speed
        );
        state.extend(self.cursor.map(|cell| format!("  at ({}, {})", cell.row, cell.col)));
        state.extend(self.pen.map(|alive| if alive { "  drawing" } else { "  rubbing out" }));

        let mut parts = vec![grid.edge().map_or("plane".into(), |edge| format!("edge {edge}"))];
        parts.push(match grid.layers().cancer {
            Some(cancer) => format!("cancer {}", cancer_in_words(cancer)),
            None if grid.rule().has_many_states() => format!("v draws {}", grid.rule().describe(self.state)),
            None => "cancer off".into(),
        });
        parts.extend((grid.rule() != Rule::LIFE).then(|| grid.rule().to_string()));
        parts.extend([
            format!("theme {}", settings.theme.name),
            format!("zoom {}", self.viewport.zoom_name()),
        ]);
        parts.extend(settings.follows.then(|| "following".into()));

        let (second, keys): (String, &[&str]) = match &self.mode {
            Mode::Saving { name, is_confirmed: true } => {
                (format!("{name} is there already."), &["Enter replaces it", "Esc cancels"])
            }
            Mode::Saving { name, .. } => (
                format!("Save as: {name}_"),
                &["Enter saves", ".rle .cells .csv .png .svg .gif", "Esc cancels"],
            ),
            Mode::Choosing { .. } | Mode::Ruling { .. } => {
                (parts.join("  "), &["type to search", "arrows choose", "Enter takes it", "Esc cancels"])
            }
            Mode::Stamping(_) => (
                parts.join("  "),
                &["Enter or click stamps", "arrows move", "r turns", "f flips", "space plays", "Esc ends"],
            ),
            _ => (
                parts.join("  "),
                &[
                    "space play",
                    "n step",
                    "b back",
                    "+/- speed",
                    "c clear",
                    "r random",
                    "p stamp",
                    "s save",
                    "z/x zoom",
                    "t theme",
                    "? keys  q quit",
                ],
            ),
        };
        [state, format!(" {second}"), format!(" {}", fitted(keys, width.saturating_sub(1)))]
    }
}

fn draw_choices(buffer: &mut Buffer, title: &str, found: Vec<String>, selected: usize, if_none: &str) {
    let rows = usize::from(buffer.area.height.saturating_sub(STATUS_ROWS + 6)).clamp(1, 12);
    let line = |index: usize| match found.get(index) {
        Some(choice) => format!("{} {choice:41}", if index == selected { '>' } else { ' ' }),
        None => format!("  {:41}", if index == 0 { if_none } else { "" }),
    };
    let first = (selected + 1).saturating_sub(rows);
    show_box(
        buffer,
        &format!("{}_", crate::base::text::one_line(title)),
        &(first..first + rows).map(line).collect::<Vec<_>>().join("\n"),
    );
}
