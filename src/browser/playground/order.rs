//! What the page asks of the playground. Positions here are JavaScript's numbers, which are exact to 9 * 10^15.

use serde::Deserialize;

use crate::base::geometry::{Point, Rect};

type Cell = (i64, i64);
/// Top, left, height and width.
pub type Area = (i64, i64, i64, i64);

pub fn point((row, col): Cell) -> Point {
    Point::new(row, col)
}

pub fn rect((top, left, height, width): Area) -> Rect {
    Rect::new(Point::new(top, left), height, width)
}

pub fn area(rect: Rect) -> Area {
    (rect.top, rect.left, rect.height(), rect.width())
}

#[derive(Clone, Copy, Deserialize)]
pub struct Sight {
    pub area: Area,
    pub scale: i64,
}

impl Sight {
    /// In whole pixels, and never less than one. The rest is dead, and need not be sent.
    pub fn part_with(self, content: Rect) -> Rect {
        let whole = rect(self.area);
        let part = Some(whole.intersection(content))
            .filter(|part| !part.is_empty())
            .unwrap_or(Rect::cell(whole.corner()));
        let down = |at: i64| at.div_euclid(self.scale) * self.scale;
        let up = |at: i64| down(at + self.scale - 1);
        Rect { top: down(part.top), left: down(part.left), bottom: up(part.bottom), right: up(part.right) }
    }
}

#[derive(Deserialize)]
#[serde(tag = "order", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Order {
    Tick,
    Toggle,
    Step {
        generations: u64,
    },
    Back,
    Undo {
        is_redo: bool,
    },
    Speed {
        speed: String,
    },
    /// Its first cell is flipped, and the rest become the same.
    Stroke {
        from: Cell,
        to: Cell,
        is_new: bool,
    },
    Pen {
        state: u8,
    },
    Clear,
    Randomise,
    /// "plane", or the name of an edge.
    Surface {
        name: String,
    },
    Resize {
        rows: i64,
        cols: i64,
    },
    Rule {
        text: String,
    },
    Theme {
        name: String,
    },
    /// "off", or the name of a growth.
    Cancer {
        growth: String,
        odds: String,
    },
    /// A library pattern or a file, or with `is_text` a pattern itself.
    Open {
        source: String,
        is_text: bool,
    },
    Hold {
        source: String,
        is_text: bool,
    },
    /// Takes a selection out of the grid, to be put down elsewhere.
    Lift {
        area: Area,
    },
    Turn {
        is_flip: bool,
    },
    Stamp {
        at: Cell,
    },
    Drop,
    Erase {
        area: Area,
    },
    /// With no area, the whole grid.
    Copy {
        area: Option<Area>,
    },
    Save {
        path: String,
    },
}
