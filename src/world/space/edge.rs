//! What lies beyond a board. This is the only file that knows.

use std::fmt;
use std::str::FromStr;

use super::{Board, low_bits};
use crate::base::geometry::{Point, Rect};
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
}

impl Edge {
    pub const NAMES: [(&str, Self); 4] =
        [("dead", Self::Dead), ("alive", Self::Alive), ("wrap", Self::Wrap), ("infertile", Self::Infertile)];

    /// The position on the board that `point` stands for, if there is one.
    pub fn resolve(self, board: Rect, point: Point) -> Option<Point> {
        match self {
            _ if board.contains(point) => Some(point),
            Self::Wrap => {
                Some(Point::new(point.row.rem_euclid(board.height()), point.col.rem_euclid(board.width())))
            }
            _ => None,
        }
    }

    /// Whether `point`, on the board or off it, counts as alive.
    pub fn look(self, board: Rect, point: Point, is_alive: impl Fn(Point) -> bool) -> bool {
        self.resolve(board, point).map_or(self == Self::Alive, is_alive)
    }

    /// Whether a cell at `point` can be alive after a step.
    pub fn is_fertile(self, board: Rect, point: Point) -> bool {
        board.grown(if self == Self::Infertile { -1 } else { 0 }).contains(point)
    }
}

/// Before a step: fills the board's spare cells with what its edge says is there.
pub fn surround(board: &mut Board) {
    let (rows, last_col, stride) = (board.rows(), board.cols() - 1, board.stride());
    let (beyond_word, beyond_bit) = (board.cols() / 64, board.cols() % 64);
    let (above, below) = (board.row_start(-1), board.row_start(rows as isize));
    let (first, last) = (board.row_words(0..1), board.row_words(rows - 1..rows));
    let words = &mut board.words;
    match board.edge {
        Edge::Dead | Edge::Infertile => return,
        Edge::Alive => {
            words[above..above + stride].fill(!0);
            words[below..below + stride].fill(!0);
        }
        Edge::Wrap => {
            words.copy_within(last, above);
            words.copy_within(first, below);
        }
    }
    let always = u64::from(board.edge == Edge::Alive);
    for start in (above..=below).step_by(stride) {
        let leftmost = words[start] & 1 | always;
        let rightmost = words[start + last_col / 64] >> (last_col % 64) & 1 | always;
        words[start + beyond_word] |= leftmost << beyond_bit;
        words[start - 1] |= rightmost << 63;
    }
}

/// After a step: empties the spare cells, and an infertile ring with them.
pub fn trim(board: &mut Board) {
    let ring = usize::from(board.edge == Edge::Infertile);
    let (stride, end_col) = (board.stride(), board.cols() - ring);
    let kept = board.row_words(ring..(board.rows() - ring).max(ring));
    board.words[..kept.start].fill(0);
    board.words[kept.end..].fill(0);
    let (end_word, end_mask) = (end_col / 64, low_bits(end_col as u32 % 64));
    for row in board.words[kept].chunks_exact_mut(stride) {
        row[0] &= !(ring as u64);
        row[end_word] &= end_mask;
        if end_word + 1 < stride {
            row[stride - 1] = 0;
        }
    }
}

impl FromStr for Edge {
    type Err = UnknownChoice;

    fn from_str(name: &str) -> Result<Self, UnknownChoice> {
        choose("edge", name, &Self::NAMES)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(name_of(self, &Self::NAMES))
    }
}
