//! The spare cells round a board, which stand for its edge during a step.

use super::{Board, Cells, Edge, low_bits};
use crate::base::geometry::{Point, Rect};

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
        _ => return surround_cell_by_cell(board),
    }
    let always = u64::from(board.edge == Edge::Alive);
    for row in 0..rows + 2 {
        let start = above + row * stride;
        let leftmost = words[start] & 1 | always;
        let rightmost = words[start + last_col / 64] >> (last_col % 64) & 1 | always;
        words[start + beyond_word] |= leftmost << beyond_bit;
        words[start - 1] |= rightmost << 63;
    }
}

/// The positions just outside.
pub fn ring(area: Rect) -> impl Iterator<Item = Point> {
    let ends = (area.left - 1..=area.right)
        .flat_map(move |col| [area.top - 1, area.bottom].map(|row| Point::new(row, col)));
    ends.chain(
        (area.top..area.bottom)
            .flat_map(move |row| [area.left - 1, area.right].map(|col| Point::new(row, col))),
    )
}

fn surround_cell_by_cell(board: &mut Board) {
    for point in ring(board.area()) {
        let is_alive = board.edge.look(board.area(), point, |cell| board.get(cell));
        let bit = (64 * board.row_start(point.row as isize)).wrapping_add_signed(point.col as isize);
        board.words[bit / 64] |= u64::from(is_alive) << (bit % 64);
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
