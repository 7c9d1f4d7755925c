//! Any rule on a rectangle of cells, a byte each.

use std::ops::Range;

use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::engine::answers::Answers;
use crate::world::engine::board::leg_for;
use crate::world::engine::legs::in_legs;
use crate::world::rule::{Occasion, Rule};
use crate::world::space::{Digits, Edge, Space, Strip, rim};

/// On the plane, the generations that each rectangle has room for.
const MARGIN: u64 = 16;

/// With a ring of spare cells, and a few more so that four bytes can be read anywhere.
#[derive(Clone, PartialEq, Eq)]
struct Bytes {
    area: Rect,
    states: Vec<u8>,
}

impl Bytes {
    fn of(live: &Space, digits: &Digits, area: Rect) -> Result<Self, Stop> {
        let advice = "Keep the pattern closer together, or put it on a board.";
        limits::at_most(area.area(), limits::BOARD_CELLS, "cells to go through one by one", advice)?;
        let length = area.grown(1).area() as usize + 4;
        limits::reserve(length.saturating_mul(4))?;
        let mut bytes = Self { area, states: vec![0; length] };
        for (sheet, space) in digits.sheets(live).enumerate() {
            space.visit(area, &mut |strip| {
                for cell in strip.points() {
                    let at = bytes.index(cell);
                    bytes.states[at] += Digits::weight(sheet);
                }
                Ok(())
            })?;
        }
        Ok(bytes)
    }

    fn index(&self, point: Point) -> usize {
        ((point.row - self.area.top + 1) * (self.area.width() + 2) + point.col - self.area.left + 1) as usize
    }

    fn into_spaces(self, like: &Space, rule: Rule) -> Result<(Space, Digits), Stop> {
        let (mut live, mut digits) = (like.blank()?, Digits::blank(like, rule.states())?);
        for row in self.area.top..self.area.bottom {
            limits::check()?;
            let states =
                &self.states[self.index(Point::new(row, self.area.left))..][..self.area.width() as usize];
            for (states, col) in states.chunks(64).zip((self.area.left..).step_by(64)) {
                for (sheet, space) in [&mut live].into_iter().chain(&mut digits.0).enumerate() {
                    let bits = states
                        .iter()
                        .rev()
                        .fold(0, |bits, &state| bits << 1 | u64::from(Digits::is_in_sheet(state, sheet)));
                    if bits != 0 {
                        space.paint(Strip { start: Point::new(row, col), bits }, true)?;
                    }
                }
            }
        }
        Ok((live, digits))
    }

    fn surround(&mut self, edge: Edge) {
        for point in rim::ring(self.area) {
            let at = self.index(point);
            self.states[at] = edge.state_at(self.area, point, |cell| self.states[self.index(cell)]);
        }
    }

    /// Without chance, a cell can change only if one of its nine has just changed.
    fn run(&mut self, edge: Edge, rule: Rule, span: Range<u64>) -> Result<(), Stop> {
        let (area, answers, takes_chances) = (self.area, Answers::of(rule), rule.takes_chances());
        let (fertile, stride) = (area.grown(-i64::from(edge == Edge::Infertile)), area.width() as usize + 2);
        let (width, mut before) = (fertile.width().max(0) as usize, self.states.clone());
        let (mut changes, mut stirred) = (vec![1; before.len()], vec![0; width.next_multiple_of(8)]);
        for generation in span.clone() {
            if !matches!(edge, Edge::Dead | Edge::Infertile) {
                self.surround(edge);
            }
            if generation > span.start && !takes_chances {
                changes
                    .iter_mut()
                    .zip(&before)
                    .zip(&self.states)
                    .for_each(|((change, old), new)| *change = old ^ new);
            }
            before.copy_from_slice(&self.states);
            if edge == Edge::Infertile && generation == span.start {
                for cell in area.points().filter(|&cell| !fertile.contains(cell)) {
                    let at = self.index(cell);
                    self.states[at] = 0;
                }
            }
            for row in (fertile.top..fertile.bottom).filter(|_| width > 0) {
                limits::check()?;
                let start = self.index(Point::new(row, fertile.left));
                let corners = [start - stride - 1, start - 1, start + stride - 1];
                stirred.fill(0);
                for corner in corners {
                    let [left, middle, right] = [0, 1, 2].map(|col| &changes[corner + col..][..width]);
                    for (stirred, ((left, middle), right)) in
                        stirred.iter_mut().zip(left.iter().zip(middle).zip(right))
                    {
                        *stirred |= u8::from(left | middle | right != 0);
                    }
                }
                let rows = corners.map(|corner| &before[corner..][..width + 3]);
                for (eight, first) in stirred.as_chunks::<8>().0.iter().zip((0..).step_by(8)) {
                    let mut flags = u64::from_le_bytes(*eight);
                    while flags != 0 {
                        let col = first + flags.trailing_zeros() as usize / 8;
                        flags &= flags - 1;
                        let near = rows.map(|row| *row[col..].first_chunk::<4>().unwrap_or(&[0; 4]));
                        self.states[start + col] = if takes_chances {
                            let [[a, b, c, _], [d, e, f, _], [g, h, i, _]] = near;
                            let cell = Point::new(row, fertile.left + col as i64);
                            rule.next_state(&[a, b, c, d, e, f, g, h, i], Occasion { generation, cell })
                        } else {
                            let [above, level, below] = near.map(u32::from_le_bytes);
                            answers.next(above, level, below)
                        };
                    }
                }
            }
        }
        Ok(())
    }
}

pub fn on_board(
    live: &Space,
    digits: &Digits,
    edge: Edge,
    rule: Rule,
    span: Range<u64>,
) -> Result<(Space, Digits), Stop> {
    let (mut bytes, mut reached) = (Bytes::of(live, digits, live.extent())?, span.start);
    // The first generation of a leg goes through every cell.
    let leg = leg_for(bytes.states.len()).max(64);
    in_legs(&mut bytes, span.end - span.start, leg, !rule.takes_chances(), |bytes, length| {
        reached += length;
        bytes.run(edge, rule, reached - length..reached)
    })?;
    bytes.into_spaces(live, rule)
}

pub fn on_plane(
    live: &Space,
    digits: &Digits,
    rule: Rule,
    span: Range<u64>,
) -> Result<(Space, Digits), Stop> {
    let (meter, mut cells) = (Meter::new("Stepping", span.end - span.start), (live.clone(), digits.clone()));
    for first in span.clone().step_by(MARGIN as usize) {
        meter.update(first - span.start)?;
        let length = MARGIN.min(span.end - first);
        let area = cells.0.bounds().grown(length as i64);
        if cells.0.population() == 0 {
            break;
        } else if !Rect::PLANE.covers(area) {
            return Err(Stop::OffThePlane);
        }
        let mut bytes = Bytes::of(&cells.0, &cells.1, area)?;
        bytes.run(Edge::Dead, rule, first..first + length)?;
        cells = bytes.into_spaces(live, rule)?;
    }
    Ok(cells)
}
