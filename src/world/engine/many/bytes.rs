//! Any rule on a rectangle of cells, a byte each.

use std::ops::Range;

use super::stirred::Stirred;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::engine::answers::Answers;
use crate::world::engine::board::leg_for;
use crate::world::engine::cycle::Cycle;
use crate::world::engine::legs::in_legs;
use crate::world::rule::{Occasion, Rule};
use crate::world::space::{Digits, Edge, Space, Strip, rim};

/// On the plane, the empty cells round a pattern at first, and when it is given a new rectangle.
const MARGIN: u64 = 16;
const LEAST_MARGIN: u64 = 4;
/// A pattern may also have shrunk.
const GENERATIONS_PER_RECTANGLE: u64 = 1024;
/// At most: its state, two copies, and its place in the list of changes.
const BYTES_PER_CELL: usize = 12;
/// A pattern that soon needs a new rectangle is not copied in search of a cycle.
const FIRST_SNAPSHOT: u64 = 16;

/// A cell's place, and its new state.
type Change = (u32, u8);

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
        limits::reserve(length.saturating_mul(BYTES_PER_CELL))?;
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

    /// Each spare cell and the cell that it stands for. One that stands for none is filled here, once.
    fn seams(&mut self, edge: Edge) -> Vec<(usize, usize)> {
        let mut seams = Vec::new();
        for point in rim::ring(self.area) {
            let at = self.index(point);
            match edge.resolve(self.area, point) {
                Some(cell) => seams.push((at, self.index(cell))),
                None => self.states[at] = edge.state_at(self.area, point, |_| 0),
            }
        }
        seams
    }

    /// Where each row of a part of the area lies.
    fn rows_of(&self, part: Rect) -> Vec<Range<usize>> {
        let start = |row| self.index(Point::new(row, part.left));
        (part.top..part.bottom)
            .filter(|_| part.width() > 0)
            .map(|row| start(row)..start(row) + part.width() as usize)
            .collect()
    }

    /// How many rings of cells are empty, from the outside in, up to `MARGIN`.
    fn margin(&self) -> u64 {
        let width = self.area.width() as usize;
        let most = (MARGIN as usize).min(width.min(self.area.height() as usize) / 2);
        let rows = self.states[self.index(self.area.corner())..].chunks(width + 2);
        let rows = rows.take(self.area.height() as usize).map(|row| &row[..width]);
        // Columns are gathered a row at a time, since the processor can do that many bytes at once.
        let (mut lefts, mut rights) = ([0; MARGIN as usize], [0; MARGIN as usize]);
        for row in rows.clone() {
            lefts.iter_mut().zip(row).for_each(|(any, state)| *any |= state);
            rights.iter_mut().rev().zip(row.iter().rev()).for_each(|(any, state)| *any |= state);
        }
        let any_in = |row: &[u8]| row.iter().fold(0, |any, state| any | state);
        let sides = lefts.iter().zip(rights.iter().rev()).map(|(left, right)| left | right);
        let ends = rows.clone().zip(rows.rev()).map(|(top, bottom)| any_in(top) | any_in(bottom));
        sides.zip(ends).take(most).take_while(|&(sides, ends)| sides | ends == 0).count() as u64
    }

    /// After each generation, `goes_on` is told which cells changed in it, if the rule takes no chances.
    fn run(
        &mut self,
        edge: Edge,
        rule: Rule,
        span: Range<u64>,
        mut goes_on: impl FnMut(&Self, &[Change]) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let fertile = self.area.grown(-i64::from(edge == Edge::Infertile));
        let (seams, rows) = (self.seams(edge), self.rows_of(fertile));
        let barren = rim::ring(fertile).filter(|&cell| self.area.contains(cell));
        let mut barren: Vec<usize> = barren.map(|cell| self.index(cell)).collect();
        let stride = self.area.width() as usize + 2;
        let has_births = rule.has_births();
        let places = rows.into_iter().flatten().filter(|&at| has_births || self.states[at] != 0);
        let (mut stirred, mut changes) = (Stirred::all(places, self.states.len(), stride), Vec::new());
        Answers::with(rule, |answers| {
            for generation in span {
                for &(spare, cell) in &seams {
                    if self.states[spare] != self.states[cell] {
                        self.states[spare] = self.states[cell];
                        stirred.mark_changed([spare]);
                    }
                }
                let states = &self.states[..];
                if rule.takes_chances() {
                    self.states = self.by_chance(rule, fertile, generation)?;
                } else {
                    stirred.take_each(|at| {
                        let state = answers.cells.next(near(states, stride, at).map(u32::from_le_bytes));
                        if state != states[at] {
                            changes.push((at as u32, state));
                        }
                    })?;
                }
                changes.extend(barren.drain(..).map(|at| (at as u32, 0)));
                changes.iter().for_each(|&(at, state)| self.states[at as usize] = state);
                stirred.mark_changed(changes.iter().map(|&(at, _)| at as usize));
                if !goes_on(self, &changes)? {
                    break;
                }
                changes.clear();
            }
            Ok(())
        })
    }

    /// The next states under a rule that takes chances, where any cell of `part` may change.
    fn by_chance(&self, rule: Rule, part: Rect, generation: u64) -> Result<Vec<u8>, Stop> {
        let (mut next, stride) = (self.states.clone(), self.area.width() as usize + 2);
        for (places, row) in self.rows_of(part).into_iter().zip(part.top..) {
            limits::check()?;
            for (at, col) in places.zip(part.left..) {
                let [[a, b, c, _], [d, e, f, _], [g, h, i, _]] = near(&self.states, stride, at);
                let occasion = Occasion { generation, cell: Point::new(row, col) };
                next[at] = rule.next_state(&[a, b, c, d, e, f, g, h, i], occasion);
            }
        }
        Ok(next)
    }
}

/// The three rows round a cell, each with a byte to spare.
#[inline(always)]
fn near(states: &[u8], stride: usize, at: usize) -> [[u8; 4]; 3] {
    let four = |start: usize| *states[start..].first_chunk::<4>().unwrap_or(&[0; 4]);
    [four(at - stride - 1), four(at - 1), four(at + stride - 1)]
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
    let leg = leg_for(bytes.states.len() / if rule.takes_chances() { 1 } else { 64 }).max(64);
    in_legs(&mut bytes, span.end - span.start, leg, !rule.takes_chances(), |bytes, length| {
        reached += length;
        bytes.run(edge, rule, reached - length..reached, |_, _| Ok(true))
    })?;
    bytes.into_spaces(live, rule)
}

/// The most that bytes should take on: of the rectangle's cells, and of those that change in a generation.
#[derive(Clone, Copy)]
pub struct Limit {
    pub area: u64,
    pub changes: usize,
}

impl Limit {
    pub const NONE: Self = Self { area: u64::MAX, changes: usize::MAX };
}

/// Stops early past the limit, or at the end of the plane. Also gives how many generations it ran.
pub fn on_plane(
    live: &Space,
    digits: &Digits,
    rule: Rule,
    span: Range<u64>,
    limit: Limit,
) -> Result<((Space, Digits), u64), Stop> {
    let (generations, mut done, mut is_too_busy) = (span.end - span.start, 0, false);
    let (meter, mut cells) = (Meter::new("Stepping", generations), (live.clone(), digits.clone()));
    let may_skip = !rule.takes_chances();
    while done < generations && !is_too_busy {
        // Nothing can leave the rectangle in fewer generations than it has empty rings.
        let mut margin = MARGIN.min(generations - done);
        let area = cells.0.bounds().grown(margin as i64);
        if cells.0.population() == 0 {
            return Ok((cells, generations));
        } else if !Rect::PLANE.covers(area) || area.area() > limit.area {
            break;
        }
        let (mut bytes, first) = (Bytes::of(&cells.0, &cells.1, area)?, span.start + done);
        let (mut cycle, laid_out) = (Cycle::<(Vec<Change>, Vec<u8>)>::new(), done);
        bytes.run(
            Edge::Dead,
            rule,
            first..span.end.min(first + GENERATIONS_PER_RECTANGLE),
            |bytes, changes| {
                (done, margin, is_too_busy) = (done + 1, margin - 1, changes.len() > limit.changes);
                let age = done - laid_out;
                // Comparing costs little, since two generations nearly always differ in what has just changed.
                let is_same = |(moves, states): &(_, _)| *moves == changes && *states == bytes.states;
                let take =
                    || (age >= FIRST_SNAPSHOT && may_skip).then(|| (changes.to_vec(), bytes.states.clone()));
                if let Some(period) = cycle.period(age, is_same, take) {
                    done = generations - (generations - done) % period;
                }
                if margin == 0 && done < generations {
                    meter.update(done)?;
                    margin = Some(bytes.margin()).filter(|&margin| margin >= LEAST_MARGIN).unwrap_or(0);
                }
                Ok(done < generations && margin > 0 && !is_too_busy)
            },
        )?;
        cells = bytes.into_spaces(live, rule)?;
    }
    Ok((cells, done))
}
