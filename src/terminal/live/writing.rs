//! Words on the screen, in a window of any size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget};

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// Writes one line across the whole of a row, if the window has that row.
pub fn write_line(buffer: &mut Buffer, row: u16, text: &str, style: Style) {
    let area = Rect::new(0, row, buffer.area.width, 1).intersection(buffer.area);
    Paragraph::new(crate::base::text::one_line(text)).style(style).render(area, buffer);
}

/// Ends on `last_row`, and covers as many rows above it as the whole message needs.
pub fn write_message(buffer: &mut Buffer, last_row: u16, text: &str, style: Style) {
    let text = crate::base::text::one_line(text);
    let lines = textwrap::wrap(&text, usize::from(buffer.area.width.saturating_sub(1)).max(1));
    let rows = lines.len().min(usize::from(last_row) + 1) as u16;
    for (row, line) in (last_row + 1 - rows..=last_row).zip(lines) {
        Clear.render(Rect::new(0, row, buffer.area.width, 1).intersection(buffer.area), buffer);
        write_line(buffer, row, &format!(" {line}"), style);
    }
}

/// As many of the parts as fit side by side, but always the last.
pub fn fitted(parts: &[&str], width: u16) -> String {
    let Some((last, others)) = parts.split_last() else { return String::new() };
    let line = |count: usize| [&others[..count], &[*last]].concat().join("  ");
    (0..=others.len())
        .rev()
        .map(line)
        .find(|line| line.chars().count() <= width.into())
        .unwrap_or_else(|| line(0))
}

/// A box of text in the middle of the screen.
pub fn show_box(buffer: &mut Buffer, title: &str, text: &str) {
    let width = text.lines().chain([title]).map(|line| line.chars().count()).max().unwrap_or(0) as u16 + 4;
    let area =
        buffer.area.centered(Constraint::Length(width), Constraint::Length(text.lines().count() as u16 + 2));
    Clear.render(area, buffer);
    let border = if crate::terminal::streams::has_unicode() { border::PLAIN } else { ASCII_BORDER };
    Paragraph::new(text)
        .block(
            Block::bordered().border_set(border).title(format!(" {title} ")).padding(Padding::horizontal(1)),
        )
        .render(area, buffer);
}
