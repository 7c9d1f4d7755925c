//! Steps through a trace: the code above, and under it the variables beside the board.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::screen::{self, Program};
use super::writing::{fitted, write_line};
use crate::base::text::{grouped, shortened};
use crate::script::console::ScreenError;
use crate::show::number_board::NumberBoard;
use crate::show::trace::{Step, Trace};

const KEYS: [&str; 6] =
    ["Right: next", "Left: back", "Down, Up: over calls", "End, Home", "PgDn, PgUp", "q: leave"];
const STEPS_PER_PAGE: usize = 20;
const LINES_FOR_NOTES: usize = 2;
const MOST_LINES_OF_STATE: usize = 10;
const WIDEST_VARIABLE: usize = 52;
const LEAST_LINES_OF_CODE: usize = 5;

struct Viewer<'a> {
    trace: &'a Trace,
    index: usize,
    /// What the variables and boards need at most, so that the code does not move from step to step.
    state_lines: usize,
}

pub fn step_through(trace: &Trace) -> Result<(), ScreenError> {
    let lines =
        |step: &Step| step.variables.len().max(step.boards.iter().map(|board| board.rows.len() + 2).sum());
    let state_lines = trace.steps.iter().map(lines).max().unwrap_or(0).min(MOST_LINES_OF_STATE);
    screen::run(&mut Viewer { trace, index: 0, state_lines }).map(drop)
}

impl Viewer<'_> {
    fn step(&self) -> &Step {
        &self.trace.steps[self.index]
    }

    /// The first of those steps that is not inside a further call.
    fn past_calls(&self, mut indices: impl Iterator<Item = usize>) -> Option<usize> {
        indices.find(|&index| self.trace.steps[index].calls.len() <= self.step().calls.len().max(1))
    }
}

impl Program for Viewer<'_> {
    fn draw(&mut self, buffer: &mut Buffer) {
        let (step, width, height) =
            (self.step(), usize::from(buffer.area.width), usize::from(buffer.area.height));
        let (plain, bold, dim) = (Style::new(), Style::new().bold(), Style::new().dim());
        let place =
            if step.calls.is_empty() { String::new() } else { format!(", in {}", step.calls.join(" > ")) };
        let title = format!(" Step {} of {}{place}", grouped(step.number), grouped(self.trace.last_number()));
        let mut lines = vec![(title, plain.reversed())];

        let code = &self.trace.listings[step.listing].lines;
        let shown = code
            .len()
            .min(height.saturating_sub(LINES_FOR_NOTES + self.state_lines + 2).max(LEAST_LINES_OF_CODE));
        let first = step.line.saturating_sub(shown / 2).min(code.len() - shown);
        for (line, code) in code.iter().enumerate().skip(first).take(shown) {
            if line == step.line {
                let options =
                    textwrap::Options::new(width.max(10)).initial_indent("> ").subsequent_indent(">     ");
                lines.extend(textwrap::wrap(code, options).into_iter().map(|part| (part.into_owned(), bold)));
            } else {
                lines.push((format!("  {code}"), dim));
            }
        }
        let notes = step.notes.join("; ");
        let notes = textwrap::wrap(&notes, width.saturating_sub(2).max(1));
        let count = notes.len().max(LINES_FOR_NOTES);
        lines.extend(
            (0..count).map(|line| (format!("  {}", notes.get(line).map_or("", |note| note)), plain.italic())),
        );

        let boards: Vec<String> = step.boards.iter().flat_map(NumberBoard::lines).collect();
        let room = width
            .saturating_sub(boards.iter().map(|line| line.chars().count() + 2).max().unwrap_or(0))
            .min(WIDEST_VARIABLE);
        let rows = height.saturating_sub(lines.len() + 1);
        // The newest are those that the line is most likely to use.
        let variables = &step.variables[step.variables.len().saturating_sub(rows)..];
        for row in 0..rows {
            let variable = variables.get(row).map_or(String::new(), |variable| {
                let text = format!(
                    "{} {} = {}",
                    if variable.has_changed { '*' } else { ' ' },
                    variable.name,
                    variable.value
                );
                shortened(&text, room.saturating_sub(4))
            });
            lines.push((format!("{variable:room$}{}", boards.get(row).map_or("", String::as_str)), plain));
        }
        lines.push((fitted(&KEYS, buffer.area.width), dim));
        (0..).zip(lines).for_each(|(row, (line, style))| write_line(buffer, row, &line, style));
    }

    fn press(&mut self, key: KeyCode, _: KeyModifiers) -> bool {
        let last = self.trace.steps.len() - 1;
        self.index = match key {
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return true,
            KeyCode::Right | KeyCode::Enter | KeyCode::Char(' ') => self.index + 1,
            KeyCode::Left | KeyCode::Backspace => self.index.saturating_sub(1),
            KeyCode::Down => self.past_calls(self.index + 1..=last).unwrap_or(last),
            KeyCode::Up => self.past_calls((0..self.index).rev()).unwrap_or(0),
            KeyCode::PageDown => self.index + STEPS_PER_PAGE,
            KeyCode::PageUp => self.index.saturating_sub(STEPS_PER_PAGE),
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => self.index,
        }
        .min(last);
        false
    }

    fn point(&mut self, mouse: MouseEvent) {
        match mouse.kind {
            MouseEventKind::ScrollDown => _ = self.press(KeyCode::Right, mouse.modifiers),
            MouseEventKind::ScrollUp => _ = self.press(KeyCode::Left, mouse.modifiers),
            _ => {}
        }
    }

    fn paste(&mut self, _: &str) {}

    fn next_work(&self) -> Option<Duration> {
        None
    }

    fn work(&mut self) {}
}
