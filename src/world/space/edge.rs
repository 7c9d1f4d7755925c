//! What lies beyond a board. Only this file and `rim` know.

use std::fmt;
use std::str::FromStr;

use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::text::{UnknownChoice, choose, name_of};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    #[default]
    Dead,
    Alive,
    /// A torus.
    Wrap,
    /// Dead outside, and nothing lives on in the board's own outer ring.
    Infertile,
    /// A torus with one seam sewn askew. The shift is never 0.
    Shifted(Seam),
    /// A torus with one seam twisted. The shift is 0 or 1, and counts only along an even length.
    Klein(Seam),
    /// Both seams are twisted.
    CrossSurface,
    /// The top is joined to the left side, and the bottom to the right.
    Sphere,
}

/// Where the top meets the bottom, or if `is_sideways` where the two sides meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seam {
    pub is_sideways: bool,
    pub shift: i32,
}

impl Edge {
    pub const KLEIN: Self = Self::Klein(Seam { is_sideways: false, shift: 0 });

    /// Those with no twist, which an assignment or a duel can have.
    pub const PLAIN: [(&str, Self); 4] =
        [("dead", Self::Dead), ("alive", Self::Alive), ("wrap", Self::Wrap), ("infertile", Self::Infertile)];

    pub const NAMES: [(&str, Self); 7] = {
        let [dead, alive, wrap, infertile] = Self::PLAIN;
        [
            dead,
            alive,
            wrap,
            infertile,
            ("klein", Self::KLEIN),
            ("cross-surface", Self::CrossSurface),
            ("sphere", Self::Sphere),
        ]
    };

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Dead | Self::Alive | Self::Wrap | Self::Infertile)
    }

    /// A torus, or if `is_twisted` a Klein bottle.
    pub fn sewn(seam: Seam, is_twisted: bool) -> Self {
        match seam.shift {
            shift if is_twisted => Self::Klein(Seam { shift: (shift != 0).into(), ..seam }),
            0 => Self::Wrap,
            _ => Self::Shifted(seam),
        }
    }

    /// The position on the board that `point` stands for, if there is one. Only on a plain torus can it be
    /// farther out than the ring round the board.
    pub fn resolve(self, board: Rect, point: Point) -> Option<Point> {
        let (Point { row, col }, height, width) = (point, board.height(), board.width());
        let wrapped = |row: i64, col: i64| Point::new(row.rem_euclid(height), col.rem_euclid(width));
        let [is_past_end, is_past_side] =
            [(row, height), (col, width)].map(|(at, end)| !(0..end).contains(&at));
        Some(match self {
            _ if board.contains(point) => point,
            Self::Dead | Self::Alive | Self::Infertile => return None,
            Self::Wrap => wrapped(row, col),
            _ if !board.grown(1).contains(point) => return None,
            Self::Shifted(seam) | Self::Klein(seam) if seam.is_sideways => {
                let upright = Self::sewn(Seam { is_sideways: false, ..seam }, matches!(self, Self::Klein(_)));
                let found = upright.resolve(Rect::new(Point::ORIGIN, width, height), Point::new(col, row))?;
                Point::new(found.col, found.row)
            }
            Self::Shifted(seam) => wrapped(row, col + row.div_euclid(height) * i64::from(seam.shift)),
            // The shift goes the way that Golly runs it, which is not the way that its help draws it.
            Self::Klein(seam) if is_past_end => {
                wrapped(row, -1 - col - i64::from(seam.shift) * (1 - width % 2))
            }
            Self::Klein(_) => wrapped(row, col),
            // As in Golly, each corner is its own neighbour.
            _ if is_past_end && is_past_side => Point::new(row.clamp(0, height - 1), col.clamp(0, width - 1)),
            Self::CrossSurface if is_past_end => wrapped(row, -1 - col),
            Self::CrossSurface => wrapped(-1 - row, col),
            Self::Sphere => Point::new(col.clamp(0, height - 1), row.clamp(0, width - 1)),
        })
    }

    /// Whether `point`, on the board or off it, counts as alive.
    pub fn look(self, board: Rect, point: Point, is_alive: impl Fn(Point) -> bool) -> bool {
        self.state_at(board, point, |cell| is_alive(cell).into()) != 0
    }

    pub fn state_at(self, board: Rect, point: Point, state: impl Fn(Point) -> u8) -> u8 {
        self.resolve(board, point).map_or((self == Self::Alive).into(), state)
    }

    /// Whether a cell at `point` can be alive after a step.
    pub fn is_fertile(self, board: Rect, point: Point) -> bool {
        board.grown(if self == Self::Infertile { -1 } else { 0 }).contains(point)
    }

    /// The seams turn with the board.
    pub fn turned(self, symmetry: Symmetry) -> Self {
        let (Self::Shifted(seam) | Self::Klein(seam)) = self else { return self };
        let shift = if symmetry.reverse_rows == symmetry.reverse_cols {
            seam.shift
        } else {
            seam.shift.saturating_neg()
        };
        Self::sewn(
            Seam { is_sideways: seam.is_sideways != symmetry.transpose, shift },
            matches!(self, Self::Klein(_)),
        )
    }
}

impl FromStr for Edge {
    type Err = UnknownChoice;

    /// `wrap` and `klein` may go on with `-sideways`, and then with a shift such as `+5`.
    fn from_str(name: &str) -> Result<Self, UnknownChoice> {
        let shifted = name.rfind(['+', '-']).and_then(|at| Some((&name[..at], name[at..].parse().ok()?)));
        let (start, shift) = shifted.unwrap_or((name, 0));
        let (start, is_sideways) =
            start.strip_suffix("-sideways").map_or((start, false), |start| (start, true));
        match choose("edge", start, &Self::NAMES) {
            Ok(edge @ (Self::Wrap | Self::Klein(_))) => {
                Ok(Self::sewn(Seam { is_sideways, shift }, edge != Self::Wrap))
            }
            _ => choose("edge", name, &Self::NAMES),
        }
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (name, Seam { is_sideways, shift }) = match *self {
            Self::Shifted(seam) => ("wrap", seam),
            Self::Klein(seam) => ("klein", seam),
            _ => return formatter.write_str(name_of(self, &Self::NAMES)),
        };
        write!(formatter, "{name}{}", if is_sideways { "-sideways" } else { "" })?;
        if shift == 0 { Ok(()) } else { write!(formatter, "{shift:+}") }
    }
}
