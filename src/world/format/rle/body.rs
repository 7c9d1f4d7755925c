//! The cells of an RLE file: runs such as `3o`, `2b` and `$`, up to the `!`.

use std::iter::Peekable;

use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::base::lines::{Fault, Line};
use crate::base::text::grouped;
use crate::world::format::surface::Surface;
use crate::world::grid::Grid;
use crate::world::rule::Rule;
use crate::world::space::{Digits, Space, Strip, low_bits};

/// Live cells in one run. A longer one is a damaged file or an attack, and would fill the memory.
const LONGEST_LIVE_RUN: u64 = 10_000_000;

/// With fewer cells than this in a strip, a run of nine still fits.
const FULL_ENOUGH: u64 = 56;
const DIGIT: u8 = 1;
const OTHER: u8 = 2;

/// What a byte means to `read_short_runs`, as numbers and masks that need no branch to apply.
#[derive(Clone, Copy)]
struct Meaning {
    kind: u8,
    cannot_precede: u8,
    /// The length that it gives the next run, and that many bits.
    length: u8,
    cells: u16,
    is_run: u8,
    alive: u16,
}

static MEANINGS: [Meaning; 256] = {
    let dead = Meaning { kind: 0, cannot_precede: OTHER, length: 1, cells: 1, is_run: !0, alive: 0 };
    let mut meanings = [Meaning { kind: OTHER, ..dead }; 256];
    (meanings[b'b' as usize], meanings[b'o' as usize]) = (dead, Meaning { alive: !0, ..dead });
    let mut length = 1;
    while length <= 9 {
        let cells = (1 << length) - 1;
        meanings[(b'0' + length) as usize] =
            Meaning { kind: DIGIT, cannot_precede: DIGIT | OTHER, length, cells, is_run: 0, alive: 0 };
        length += 1;
    }
    meanings
};

struct Body {
    space: Space,
    digits: Digits,
    rule: Rule,
    /// What a letter from `p` on adds to the state that follows it.
    prefix: usize,
    history: bool,
    corner: Point,
    /// Live cells not yet painted, and how far right of their start the next cell goes.
    strip: Strip,
    offset: u64,
    /// `None` until a digit is met.
    count: Option<u64>,
    /// `A` and `B` are alive and dead, unless both turn up: then they are states of another rule.
    capitals_seen: [bool; 2],
    warnings: Vec<Fault>,
}

/// Reads up to the `!`, and leaves the lines after it. `size` is what the header promised.
pub fn read<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>>>,
    surface: Surface,
    corner: Point,
    size: Option<Point>,
) -> Result<(Grid, Vec<Fault>), Fault> {
    let mut body = Body {
        space: surface.grid.space().clone(),
        digits: surface.grid.digits().clone(),
        rule: surface.grid.rule(),
        prefix: 0,
        history: surface.history,
        corner,
        strip: Strip { start: corner, bits: 0 },
        offset: 0,
        count: None,
        capitals_seen: [false; 2],
        warnings: Vec::new(),
    };
    let (mut ended, mut last) = (false, None);
    while !ended && let Some(line) = lines.next_if(|line| !super::is_header(line)) {
        let text = line.text.trim();
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        if is_prose(text) && !starts_with_cells(text) {
            body.warn(
                line,
                "this line is not cells, so it was passed over\n\
                 Start remarks with #C, or put them after the closing !",
            );
            continue;
        }
        limits::check()?;
        ended = body.read_line(line).map_err(|cause| line.fault(cause))?;
        body.flush().map_err(|cause| line.fault(cause))?;
        last = Some(line);
    }
    if !ended {
        let rows = body.strip.start.row.saturating_sub(corner.row).saturating_add(1);
        let cut_short = size.is_some_and(|size| rows < size.row) || body.count.is_some();
        let line = last.map(|line| line.number);
        if cut_short {
            return Err(Fault::new(
                line,
                "the cells stop here with no closing !, before all the rows are there\n\
                 The file seems to be cut short: copy or download it again. If it is whole, add a ! at the \
                 end.",
            ));
        }
        body.warnings
            .push(Fault::new(line, "the cells have no closing !\nCheck that the whole pattern was copied."));
    }
    Ok((surface.grid.with_cells(body.space, body.digits), body.warnings))
}

/// Words rather than cells: a remark where the `!` was forgotten, or a forum tag.
fn is_prose(text: &str) -> bool {
    let start = text.as_bytes().iter().take(24).take_while(|&&byte| byte != b'!');
    let foreign = start.clone().filter(|byte| matches!(byte, b'a' | b'c'..=b'n' | b'`')).count();
    foreign > 1 && foreign * 6 > start.count()
}

/// Whether the first word of a line is runs of cells, whatever follows it.
pub fn starts_with_cells(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    word.bytes().all(|byte| byte.is_ascii_digit() || b"bo$!".contains(&byte))
        && word.contains(['b', 'o'])
        && word.contains(|symbol: char| !symbol.is_alphabetic())
}

impl Body {
    /// One warning of each kind is enough.
    fn warn(&mut self, line: Line, cause: &str) {
        if self.warnings.len() < 5 && !self.warnings.iter().any(|known| known.cause == cause) {
            self.warnings.push(line.fault(cause));
        }
    }

    /// Says whether the line had the closing `!`.
    fn read_line(&mut self, line: Line) -> Result<bool, String> {
        let bytes = line.text.trim().as_bytes();
        let mut at = 0;
        loop {
            at += self.read_short_runs(&bytes[at..])?;
            let Some(&byte) = bytes.get(at) else { return Ok(false) };
            at += 1;
            match byte {
                b'0'..=b'9' => {
                    let count =
                        self.count.unwrap_or(0).saturating_mul(10).saturating_add(u64::from(byte - b'0'));
                    self.count = Some(count);
                }
                b'b' | b'.' => self.dead(),
                b'o' => self.alive()?,
                b'$' => {
                    let rows = self.take_count().min(limits::COUNT) as i64;
                    self.flush()?;
                    self.strip.start = Point::new(self.strip.start.row.saturating_add(rows), self.corner.col);
                }
                b'!' => return Ok(true),
                b'p'..=b'y'
                    if self.rule.has_many_states() && bytes.get(at).is_some_and(u8::is_ascii_uppercase) =>
                {
                    self.prefix = 24 * usize::from(byte - b'o');
                }
                b'A'..=b'X' if self.rule.has_many_states() => self.in_state(usize::from(byte - b'A') + 1)?,
                _ => self.unusual(line, byte, bytes.get(at).copied())?,
            }
        }
    }

    /// Nearly all of a large file is `b`, `o` and one-digit counts, in no order that a processor
    /// could predict. This reads those without branching on them, and says how many bytes it took.
    fn read_short_runs(&mut self, bytes: &[u8]) -> Result<usize, String> {
        if self.count.is_some() || self.offset >= FULL_ENOUGH {
            return Ok(0);
        }
        let (mut bits, mut offset, mut previous, mut taken) =
            (self.strip.bits, self.offset, MEANINGS[usize::from(b'b')], 0);
        for &byte in bytes {
            let meaning = MEANINGS[usize::from(byte)];
            if meaning.kind & previous.cannot_precede != 0 {
                break;
            }
            bits |= u64::from(previous.cells & meaning.alive) << offset;
            offset += u64::from(previous.length & meaning.is_run);
            (previous, taken) = (meaning, taken + 1);
            if offset >= FULL_ENOUGH {
                (self.strip.bits, self.offset) = (bits, offset);
                self.flush()?;
                (bits, offset) = (0, 0);
            }
        }
        (self.strip.bits, self.offset, self.count) =
            (bits, offset, (previous.kind == DIGIT).then_some(previous.length.into()));
        Ok(taken)
    }

    #[cold]
    fn unusual(&mut self, line: Line, byte: u8, next: Option<u8>) -> Result<(), String> {
        let many_states = |state: &str| {
            Err(format!(
                "the cell state \"{state}\" belongs to a rule with more than two states\n\
                 Name that rule in the header, as in x = 3, y = 3, rule = Wireworld."
            ))
        };
        match byte {
            b' ' | b'\t' if self.count.is_some() && next.is_some_and(|next| next.is_ascii_digit()) => {
                return Err(
                    "there are two numbers in a row here\nEach count needs b, o or $ after it.".into()
                );
            }
            b' ' | b'\t' if self.count.is_some() => self.warn(
                line,
                "a space splits a count from its letter; they were read as one run\n\
                 Take the space out, since Golly would drop the count.",
            ),
            b' ' | b'\t' => {}
            b'F' if self.history => {
                return Err("this LifeHistory pattern has boundary cells (F), which kill their neighbours\n\
                            Plain Life has nothing like them. Golly can run this pattern."
                    .into());
            }
            b'A' | b'C' | b'E' if self.history => self.alive()?,
            b'B' | b'D' if self.history => self.dead(),
            b'A' | b'B' => {
                self.capitals_seen[usize::from(byte - b'A')] = true;
                if self.capitals_seen == [true; 2] {
                    return many_states("B");
                }
                if byte == b'A' { self.alive()? } else { self.dead() }
            }
            b'p'..=b'y' if next.is_some_and(|next| (b'A'..=b'X').contains(&next)) => {
                return many_states(&format!("{}{}", byte as char, next.unwrap_or_default() as char));
            }
            b'O' | b'p'..=b'y' => self.alive()?,
            b'C'..=b'X' => return many_states(&(byte as char).to_string()),
            b'*' => {
                return Err("there is a * among the cells, where RLE has o\n\
                            Replace each * with o. If the rows are a picture, take out the \"x =\" line."
                    .into());
            }
            _ => {
                let shown = if byte.is_ascii_graphic() {
                    format!("\"{}\"", byte as char)
                } else {
                    "a character".into()
                };
                // Round a line, these come from quoting it in a mail or in a program. Anything else
                // may stand for a cell, and passing it over would move the rest of its row.
                let is_quoting = |symbol: char| ">\"'`,;+\\()[]| \t".contains(symbol);
                if self.count.is_some()
                    || !is_quoting(byte as char)
                    || line
                        .text
                        .trim_matches(is_quoting)
                        .split('!')
                        .next()
                        .is_some_and(|cells| cells.contains(byte as char))
                {
                    return Err(format!(
                        "{shown} means nothing in RLE, and may stand for a cell\n\
                         Cells are b (dead), o (alive) and $ (next row). Remarks go on lines that start with #C."
                    ));
                }
                self.warn(
                    line,
                    &format!(
                        "{shown} means nothing in RLE, so it was passed over\n\
                         Cells are b (dead), o (alive) and $ (next row)."
                    ),
                );
            }
        }
        Ok(())
    }

    fn take_count(&mut self) -> u64 {
        self.count.take().unwrap_or(1).max(1)
    }

    fn dead(&mut self) {
        self.offset = self.offset.saturating_add(self.take_count());
    }

    #[inline]
    fn alive(&mut self) -> Result<(), String> {
        let mut length = self.take_count();
        if length > LONGEST_LIVE_RUN {
            return Err(format!(
                "a run of live cells is longer than the limit of {}\n\
                 Check the number: the file may be damaged.",
                grouped(LONGEST_LIVE_RUN)
            ));
        }
        while length > 0 {
            if self.offset >= 64 {
                self.flush()?;
            }
            let part = length.min(64 - self.offset);
            self.strip.bits |= low_bits(part as u32) << self.offset;
            (self.offset, length) = (self.offset + part, length - part);
        }
        Ok(())
    }

    fn in_state(&mut self, letter: usize) -> Result<(), String> {
        let (state, last) = (std::mem::take(&mut self.prefix) + letter, self.rule.states() - 1);
        if state > last {
            return Err(format!(
                "a cell here has state {state}, but those of the rule {} go up to {last}\nCheck that the header names the right rule.",
                self.rule
            ));
        }
        let (start, length) = (
            self.strip.start + Point::new(0, self.offset.min(limits::COUNT) as i64),
            self.count.unwrap_or(1).max(1),
        );
        self.alive()?;
        // A run that is off the grid is refused when it is flushed.
        if state > 1
            && self.space.extent().contains(start)
            && self.space.extent().covers(Rect::new(start, 1, length as i64))
        {
            for done in (0..length).step_by(64) {
                let strip = Strip {
                    start: start + Point::new(0, done as i64),
                    bits: low_bits((length - done).min(64) as u32),
                };
                self.digits.add(strip, state as u8).map_err(|stop| stop.to_string())?;
            }
        }
        Ok(())
    }

    /// Paints the waiting cells, and starts a new strip at the next cell.
    fn flush(&mut self) -> Result<(), String> {
        if self.strip.bits != 0 {
            let extent = self.space.extent();
            if self.strip.within(extent) != Some(self.strip)
                || !Rect::PLANE.grown(64).contains(self.strip.start)
            {
                return Err(match self.space.board() {
                    Some(_) => format!(
                        "a live cell here is outside the {} by {} grid that the rule asks for\n\
                         Make the grid after the : in the rule larger, or take it out to use the plane.",
                        extent.width(),
                        extent.height()
                    ),
                    None => Stop::OffThePlane.to_string(),
                });
            }
            self.space.paint(self.strip, true).map_err(|stop| stop.to_string())?;
        }
        let start = self.strip.start + Point::new(0, self.offset.min(limits::COUNT) as i64);
        (self.strip, self.offset) = (Strip { start, bits: 0 }, 0);
        Ok(())
    }
}
