//! A theme's colours, as near as the terminal can show them.

use ratatui::style::{Color, Style};

use crate::show::frame::Ink;
use crate::show::palette::{Rgb, Theme};
use crate::terminal::streams;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    TwoFiftySix,
    Full,
}

/// What the sixteen colours usually look like.
const SIXTEEN: [(Color, Rgb); 16] = [
    (Color::Black, Rgb(0, 0, 0)),
    (Color::Red, Rgb(190, 40, 30)),
    (Color::Green, Rgb(40, 170, 60)),
    (Color::Yellow, Rgb(200, 160, 30)),
    (Color::Blue, Rgb(40, 70, 190)),
    (Color::Magenta, Rgb(180, 40, 170)),
    (Color::Cyan, Rgb(40, 170, 180)),
    (Color::Gray, Rgb(200, 200, 200)),
    (Color::DarkGray, Rgb(100, 100, 100)),
    (Color::LightRed, Rgb(255, 90, 60)),
    (Color::LightGreen, Rgb(90, 240, 100)),
    (Color::LightYellow, Rgb(255, 240, 100)),
    (Color::LightBlue, Rgb(70, 140, 255)),
    (Color::LightMagenta, Rgb(255, 90, 220)),
    (Color::LightCyan, Rgb(110, 240, 255)),
    (Color::White, Rgb(255, 255, 255)),
];

impl Depth {
    pub fn of_terminal() -> Self {
        let says = |name: &str, word: &str| std::env::var(name).is_ok_and(|value| value.contains(word));
        match () {
            () if !streams::has_color() => Self::None,
            () if cfg!(windows) || says("COLORTERM", "truecolor") || says("COLORTERM", "24bit") => Self::Full,
            () if says("TERM", "256") => Self::TwoFiftySix,
            () => Self::Sixteen,
        }
    }

    /// Never `taken`, so that no cell is lost in the background.
    fn nearest(self, Rgb(red, green, blue): Rgb, taken: Option<Color>) -> Color {
        let distance = |Rgb(r, g, b): Rgb| {
            [(r, red), (g, green), (b, blue)]
                .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
                .iter()
                .sum::<u32>()
        };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let cube = (0..216).map(|index| {
            (Color::Indexed(16 + index), Rgb(level(index / 36), level(index / 6 % 6), level(index % 6)))
        });
        let greys = (0..24)
            .map(|step| (Color::Indexed(232 + step), Rgb(8 + 10 * step, 8 + 10 * step, 8 + 10 * step)));
        let choices: Vec<(Color, Rgb)> = match self {
            Self::None => return Color::Reset,
            Self::Full => return Color::Rgb(red, green, blue),
            Self::Sixteen => SIXTEEN.to_vec(),
            Self::TwoFiftySix => cube.chain(greys).collect(),
        };
        choices
            .into_iter()
            .filter(|(color, _)| Some(*color) != taken)
            .min_by_key(|(_, shade)| distance(*shade))
            .map_or(Color::Reset, |(color, _)| color)
    }
}

pub struct Colors {
    /// By `Ink::index`. A dead cell's is for the grid lines.
    styles: Vec<Style>,
    /// Whether there are enough to tell states apart by.
    pub has_color: bool,
}

impl Colors {
    pub fn new(theme: &Theme, depth: Depth) -> Self {
        let background = depth.nearest(theme.background, None);
        let style = |ink| {
            Style::new().bg(background).fg(depth
                .nearest(if ink == Ink::Dead { theme.lines } else { theme.color(ink) }, Some(background)))
        };
        Self {
            styles: theme.inks().into_iter().map(style).collect(),
            has_color: matches!(depth, Depth::TwoFiftySix | Depth::Full),
        }
    }

    pub fn style(&self, ink: Ink) -> Style {
        self.styles[usize::from(ink.index())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::show::palette::THEMES;

    #[test]
    fn on_sixteen_colours_every_theme_keeps_its_cells_and_teams_apart() {
        for theme in &THEMES {
            let colors = Colors::new(theme, Depth::Sixteen);
            assert!(
                theme.inks().into_iter().all(|ink| colors.style(ink).fg != colors.style(ink).bg),
                "{}",
                theme.name
            );
            assert_ne!(colors.style(Ink::Red), colors.style(Ink::Blue));
            assert_eq!(
                colors.style(Ink::Aged(0)) != colors.style(Ink::Aged(Ink::OLDEST)),
                theme.ages.is_some(),
                "{}",
                theme.name
            );
        }
    }
}
