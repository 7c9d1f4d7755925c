//! Rules with more than two states, and those that take chances.
//!
//! On a board, Generations runs as bits and any other rule as bytes. On the plane, HashLife runs a tree of
//! states, unless chance means that no future can be remembered. Bytes also have the first try at a short run of a
//! small pattern, and keep it while hardly anything moves, as with an ant.

mod bytes;
mod generations;
mod stirred;

use std::ops::{Range, RangeInclusive};

use super::hashlife::{self, Allowance};
use super::{Choice, Engine, reference};
use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::rule::{Law, Rule};
use crate::world::space::tree::states;
use crate::world::space::{Digits, Space, Strip};

/// A shorter one would not repay laying out the bytes, and in a longer one HashLife may find much to skip.
const SHORT_RUNS: RangeInclusive<u64> = 64..=4096;
const LARGEST_AREA_FOR_BYTES: u64 = 96 * 96;
const MOST_CHANGES_FOR_BYTES: usize = 16;

/// `first` is the generation that the cells are at.
pub fn advance(
    live: &Space,
    digits: &Digits,
    rule: Rule,
    first: u64,
    generations: u64,
    choice: Choice,
) -> Result<((Space, Digits), Engine), Stop> {
    let span = first..first + generations;
    Ok(match (live.board(), rule.definition().map(|definition| &definition.law)) {
        _ if choice == Choice::Reference => (plainly(live, digits, rule, span)?, Engine::Reference),
        (Some(board), Some(&Law::Generations { firing, last })) => {
            (generations::advance(board, digits, firing, last, generations)?, Engine::Board)
        }
        (Some(board), _) => (bytes::on_board(live, digits, board.edge, rule, span)?, Engine::Board),
        _ if rule.takes_chances() || choice == Choice::Tiles => {
            (bytes::on_plane(live, digits, rule, span, usize::MAX)?.0, Engine::Tiles)
        }
        _ if choice == Choice::Auto && is_small_job(live, generations) => {
            match bytes::on_plane(live, digits, rule, span, MOST_CHANGES_FOR_BYTES)? {
                (cells, done) if done == generations => (cells, Engine::Tiles),
                ((live, digits), done) => {
                    (by_leaps(&live, &digits, rule, generations - done)?, Engine::HashLife)
                }
            }
        }
        _ => (by_leaps(live, digits, rule, generations)?, Engine::HashLife),
    })
}

fn is_small_job(live: &Space, generations: u64) -> bool {
    SHORT_RUNS.contains(&generations)
        && live.bounds().grown(bytes::MARGIN as i64).area() <= LARGEST_AREA_FOR_BYTES
        && Rect::PLANE.covers(live.bounds().grown((generations + bytes::MARGIN) as i64))
}

fn by_leaps(live: &Space, digits: &Digits, rule: Rule, generations: u64) -> Result<(Space, Digits), Stop> {
    let (tree, meter) = (states::merged(live, digits)?, Meter::new("Stepping", generations));
    let run = hashlife::advance(&tree, rule, generations, Allowance::UNLIMITED, &meter, 0)?;
    states::apart(&run.tree, rule.states())
}

/// By the reference engine, which takes any rule.
pub fn plainly(live: &Space, digits: &Digits, rule: Rule, span: Range<u64>) -> Result<(Space, Digits), Stop> {
    let meter = Meter::new("Stepping", span.end - span.start);
    let mut cells: reference::Generation =
        live.list()?.into_iter().map(|cell| (cell, digits.state_at(live, cell))).collect();
    for (generation, done) in span.zip(1..) {
        cells = match live.board() {
            Some(board) => reference::next_on_board(&cells, rule, generation, board.area(), board.edge),
            None => reference::next_on_plane(&cells, rule, generation),
        };
        meter.update(done)?;
    }
    let (mut next, mut digits) = (live.blank()?, Digits::blank(live, rule.states())?);
    for (cell, state) in cells {
        if !Rect::PLANE.contains(cell) {
            return Err(Stop::OffThePlane);
        }
        next.paint(Strip::cell(cell), true)?;
        digits.add(Strip::cell(cell), state)?;
    }
    Ok((next, digits))
}

#[cfg(test)]
mod tests;
