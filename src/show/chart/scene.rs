//! A picture as a list of shapes, in pixels from its top left corner.

use crate::show::palette::{Rgb, hex};

pub type Pixel = (f64, f64);

#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    /// A page may change these three, as for dark mode.
    Paper,
    Lines,
    Ink,
    Fixed(Rgb),
}

impl Paint {
    pub fn color(self) -> Rgb {
        match self {
            Self::Paper => hex(0xffffff),
            Self::Lines => hex(0xdde1e6),
            Self::Ink => hex(0x1b2a41),
            Self::Fixed(color) => color,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone)]
pub struct Label {
    pub words: String,
    /// On its baseline.
    pub at: Pixel,
    pub anchor: Anchor,
    /// Anticlockwise, in degrees.
    pub turn: f64,
    pub is_title: bool,
    pub paint: Paint,
}

impl Label {
    pub const SIZE: f64 = 13.0;
    /// Enough for a usual letter in a wide font, since an SVG's font is the reader's own.
    pub const LETTER: f64 = 7.6;

    pub fn new(words: &str, at: Pixel, anchor: Anchor) -> Self {
        Self {
            words: crate::base::text::one_line(words),
            at,
            anchor,
            turn: 0.0,
            is_title: false,
            paint: Paint::Ink,
        }
    }

    /// A long title is made smaller to fit.
    pub fn size(&self) -> f64 {
        if self.is_title {
            (1120.0 / self.words.chars().count() as f64).clamp(9.0, 17.0).floor()
        } else {
            Self::SIZE
        }
    }
}

pub enum Shape {
    Strokes {
        lines: Vec<Vec<Pixel>>,
        paint: Paint,
        width: f64,
        dashes: &'static [f32],
    },
    /// Each from its top left corner to its bottom right.
    Blocks {
        corners: Vec<(Pixel, Pixel)>,
        paint: Paint,
    },
    /// With no `outline`, each is a circle.
    Markers {
        places: Vec<Pixel>,
        outline: &'static [Pixel],
        radius: f64,
        paint: Paint,
    },
    Label(Label),
}

pub struct Scene {
    pub width: f64,
    pub height: f64,
    pub description: String,
    pub shapes: Vec<Shape>,
}
