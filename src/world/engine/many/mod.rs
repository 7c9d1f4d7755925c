//! Rules with more than two states, and those that take chances.
//!
//! On a board, Generations runs as bits and any other rule as bytes. On the plane, HashLife runs a tree of
//! states, unless chance means that no future can be remembered, or the pattern is a quiet one such as an ant.

mod bytes;
mod generations;
mod quiet;
mod stirred;

use std::ops::Range;

use super::hashlife::{self, Allowance};
use super::{Choice, Engine, reference};
use crate::base::geometry::Rect;
use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::rule::{Law, Rule};
use crate::world::space::tree::states;
use crate::world::space::{Digits, Space, Strip};
use bytes::Limit;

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
            match bytes::on_plane(live, digits, rule, span, Limit::NONE)? {
                (cells, done) if done == generations => (cells, Engine::Tiles),
                _ => return Err(Stop::OffThePlane),
            }
        }
        _ if choice == Choice::Auto && quiet::suits(live, digits, rule, generations)? => {
            quiet::advance(live, digits, rule, generations)?
        }
        _ => (by_leaps(live, digits, rule, generations, Allowance::UNLIMITED)?.0, Engine::HashLife),
    })
}

/// Also gives how many generations the allowance lasted for.
fn by_leaps(
    live: &Space,
    digits: &Digits,
    rule: Rule,
    generations: u64,
    allowance: Allowance,
) -> Result<((Space, Digits), u64), Stop> {
    let (tree, meter) = (states::merged(live, digits)?, Meter::new("Stepping", generations));
    let run = hashlife::advance(&tree, rule, generations, allowance, &meter, 0)?;
    Ok((states::apart(&run.tree, rule.states())?, run.generations))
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
