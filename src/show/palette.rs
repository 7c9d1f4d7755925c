//! The colours of pictures and of the live view.

use std::fmt;

use super::frame::Ink;
use crate::world::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

pub const fn hex(color: u32) -> Rgb {
    Rgb((color >> 16) as u8, (color >> 8) as u8, color as u8)
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    pub background: Rgb,
    pub lines: Rgb,
    pub alive: Rgb,
    /// From newborn to old, for the themes that show age.
    pub ages: Option<[Rgb; Ink::OLDEST as usize + 1]>,
    pub cancer: Rgb,
    /// Whose states it colours.
    rule: Rule,
}

const fn ages(colors: [u32; 6]) -> Option<[Rgb; 6]> {
    Some([hex(colors[0]), hex(colors[1]), hex(colors[2]), hex(colors[3]), hex(colors[4]), hex(colors[5])])
}

/// For saved pictures: it prints well.
pub const PAPER: Theme = Theme {
    name: "paper",
    background: hex(0xffffff),
    lines: hex(0xdde1e6),
    alive: hex(0x1b2a41),
    ages: ages([0x5ec962, 0x28ae80, 0x21918c, 0x2c728e, 0x3b528b, 0x1b2a41]),
    cancer: hex(0xe0218a),
    rule: Rule::LIFE,
};

const fn dark(name: &'static str, background: u32, alive: u32, ages: Option<[Rgb; 6]>, cancer: u32) -> Theme {
    Theme {
        name,
        background: hex(background),
        lines: hex(0x4a505a),
        alive: hex(alive),
        ages,
        cancer: hex(cancer),
        rule: Rule::LIFE,
    }
}

/// For the live view. The first is the one it starts with.
pub const THEMES: [Theme; 6] = [
    dark("classic", 0x0c1014, 0x5af078, None, 0xff5adc),
    dark(
        "ember",
        0x140a08,
        0xffb030,
        ages([0xfff5a0, 0xffd040, 0xff9a28, 0xf05a28, 0xc02c28, 0x902030]),
        0x6ef0ff,
    ),
    dark(
        "ocean",
        0x06121e,
        0x50c8f0,
        ages([0xe6ffff, 0x8cf0f0, 0x40c8e6, 0x2896dc, 0x3c64d2, 0x5046be]),
        0xffd040,
    ),
    // Yellow to blue, and steadily darker, so that it needs no sense of red against green.
    dark(
        "colour-blind",
        0x000000,
        0xf0e442,
        ages([0xffea46, 0xd3c164, 0xa69d75, 0x7c8a9a, 0x5673b0, 0x3355a8]),
        0xffffff,
    ),
    dark("mono", 0x000000, 0xffffff, None, 0xc8c8c8),
    PAPER,
];

/// From the first state to the last, for a rule with no colours of its own. Each shows on white and on black.
const STATES: [Rgb; 6] =
    [hex(0x2f9be8), hex(0x1fa86a), hex(0xd9a520), hex(0xe8501e), hex(0xd0399b), hex(0x7a5ad8)];

/// The rule's own, if it has one.
fn own_color(rule: Rule, state: u8) -> Option<Rgb> {
    let [red, green, blue] = (*rule.definition()?.looks.colors.get(usize::from(state))?)?;
    Some(Rgb(red, green, blue))
}

pub fn own_background(rule: Rule) -> Option<Rgb> {
    own_color(rule, 0).filter(|_| rule.has_many_states())
}

fn mixed(from: Rgb, to: Rgb, share: f64) -> Rgb {
    let part = |from: u8, to: u8| (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8;
    Rgb(part(from.0, to.0), part(from.1, to.1), part(from.2, to.2))
}

pub fn state_color(rule: Rule, state: u8) -> Rgb {
    let along = (STATES.len() - 1) as f64 * f64::from(state.saturating_sub(1))
        / rule.states().saturating_sub(2).max(1) as f64;
    let stop = (along as usize).min(STATES.len() - 2);
    own_color(rule, state).unwrap_or_else(|| mixed(STATES[stop], STATES[stop + 1], along - stop as f64))
}

impl Theme {
    /// A rule's own colours come before the theme's.
    pub fn under(self, rule: Rule) -> Self {
        let (background, lines) = match own_background(rule) {
            Some(own) => (own, mixed(own, hex(0x808080), 0.35)),
            None => (self.background, self.lines),
        };
        Self { background, lines, rule, ..self }
    }

    /// By `Ink::index`.
    pub fn colors(&self) -> Vec<Rgb> {
        self.inks().into_iter().map(|ink| self.color(ink)).collect()
    }

    pub fn inks(&self) -> Vec<Ink> {
        Ink::all(self.rule)
    }

    pub fn color(&self, ink: Ink) -> Rgb {
        match ink {
            Ink::Dead => self.background,
            Ink::Alive => self.alive,
            Ink::Aged(stage) => self.ages.map_or(self.alive, |ages| ages[usize::from(stage)]),
            // Vermilion and sky blue stay apart under every common kind of colour blindness.
            Ink::Red => hex(0xe8501e),
            Ink::Blue => hex(0x2f9be8),
            Ink::Cancer => self.cancer,
            Ink::State(state) => state_color(self.rule, state),
        }
    }
}
