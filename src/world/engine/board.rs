//! Steps a board: down strips 256 cells wide, keeping the last two rows' sums in registers.
//!
//! A large board is cut into bands that fit in the processor's cache. Each band is copied out with
//! some extra rows above and below, and run alone, on any thread, for as many generations as it has
//! extra rows. What is wrong at the cuts spreads one row a generation, so it never reaches the band.

use crate::base::host;
use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};

use super::kernel::{Circuit, Row, with_circuit};
use crate::base::geometry::Point;
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::rule::Rule;
use crate::world::space::{Board, rim};

const LANES: usize = 4;
/// Rows to finish across the whole width before moving down, so that they stay in the cache.
const STRIP_ROWS: usize = 32;
/// About a millisecond of work, between looks at Ctrl-C.
const WORDS_PER_CHECK: usize = 1 << 19;

/// How a large board is shared out.
#[derive(Clone, Copy)]
pub struct Bands {
    pub rows: usize,
    pub extra_rows: usize,
    pub threads: usize,
}

impl Bands {
    /// `None` when starting threads would cost more than it saves.
    fn suiting(board: &Board, generations: u64) -> Option<Self> {
        if board.words.len() < 1 << 14 || board.rows() < 512 || generations < 8 {
            return None;
        }
        let threads = host::get().threads();
        let rows_in_cache = ((1 << 15) / board.stride()).max(256);
        let count = board.rows().div_ceil(rows_in_cache).next_multiple_of(threads.min(board.rows() / 256));
        let rows = board.rows().div_ceil(count);
        (count > 1).then_some(Self { rows, extra_rows: (rows / 16).min(32), threads: threads.min(count) })
    }
}

pub fn advance(board: &Board, rule: Rule, generations: u64) -> Result<Board, Stop> {
    advance_in(board, rule, generations, Bands::suiting(board, generations))
}

pub fn advance_in(board: &Board, rule: Rule, generations: u64, bands: Option<Bands>) -> Result<Board, Stop> {
    limits::reserve(3 * size_of_val(&board.words[..]))?;
    let meter = Meter::new("Stepping", generations);
    let (mut now, mut spare) = (board.clone(), board.clone());
    let leg =
        bands.map_or((WORDS_PER_CHECK / (board.words.len() + 64)).max(1), |bands| bands.extra_rows) as u64;
    let mut shortcut = Shortcut::default();
    let mut left = generations;
    while left > 0 {
        let length = left.min(leg);
        match bands {
            Some(bands) => run_bands(&mut now, &mut spare, rule, length as usize, bands)?,
            None => run(&mut now, &mut spare, rule, length),
        }
        left -= length;
        if left > 0 {
            meter.update(generations - left)?;
            left = shortcut.skip_cycles(&now, generations - left, left);
        }
    }
    Ok(now)
}

/// A board has only so many states, so it must come round again. Once it has, whole cycles can be
/// skipped. This is Brent's method: compare with a snapshot that is retaken ever more rarely.
#[derive(Default)]
struct Shortcut {
    snapshot: Option<(Board, u64)>,
}

impl Shortcut {
    /// The generations that are still worth running.
    fn skip_cycles(&mut self, board: &Board, done: u64, left: u64) -> u64 {
        match &self.snapshot {
            Some((earlier, taken)) if earlier == board => return left % (done - taken),
            Some((_, taken)) if done < 2 * taken => {}
            _ if left > 1000 => self.snapshot = Some((board.clone(), done)),
            _ => {}
        }
        left
    }
}

fn run(now: &mut Board, spare: &mut Board, rule: Rule, generations: u64) {
    for _ in 0..generations {
        rim::surround(now);
        with_circuit!(
            rule,
            |circuit| dispatch!(Level::new(), simd => step(simd, circuit, now, &mut spare.words))
        );
        rim::trim(spare);
        std::mem::swap(now, spare);
    }
}

fn run_bands(
    now: &mut Board,
    spare: &mut Board,
    rule: Rule,
    generations: usize,
    bands: Bands,
) -> Result<(), Stop> {
    let source = &*now;
    let results = spare.words[source.row_words(0..source.rows())].chunks_mut(bands.rows * source.stride());
    let queue = Mutex::new((0..).step_by(bands.rows).zip(results));
    let take_next = || queue.lock().expect("taking a band cannot panic").next();
    let work = || {
        while let Some((top, result)) = take_next() {
            limits::check()?;
            run_band(source, top..top + result.len() / source.stride(), rule, generations, result)?;
        }
        Ok(())
    };
    let stop = OnceLock::new();
    host::get().in_parallel(bands.threads, &|| _ = work().map_err(|cause: Stop| stop.set(cause)));
    stop.into_inner().map_or(Ok(()), Err)?;
    std::mem::swap(now, spare);
    Ok(())
}

fn run_band(
    source: &Board,
    rows: Range<usize>,
    rule: Rule,
    generations: usize,
    result: &mut [u64],
) -> Result<(), Stop> {
    let source_row = |row| Some(source.edge.resolve(source.area(), Point::new(row, 0))?.row as usize);
    let (top, bottom, extra) = (rows.start as i64, rows.end as i64, generations as i64);
    let above = (top - extra..top).filter_map(source_row).count();
    let copied: Vec<usize> = (top - extra..bottom + extra).filter_map(source_row).collect();
    let mut band = Board::new(copied.len(), source.cols(), source.edge)?;
    let mut spare = band.clone();
    for (row, &from) in copied.iter().enumerate() {
        let words = band.row_words(row..row + 1);
        band.words[words].copy_from_slice(&source.words[source.row_words(from..from + 1)]);
    }
    run(&mut band, &mut spare, rule, generations as u64);
    result.copy_from_slice(&band.words[band.row_words(above..above + rows.len())]);
    Ok(())
}

/// A strip may overhang its row. It then computes the start of the next row, and does so rightly,
/// because the rows lie end to end.
#[inline(always)]
fn step<S: Simd>(simd: S, circuit: impl Circuit, board: &Board, next: &mut [u64]) {
    #[inline(always)]
    fn summed<S: Simd>(simd: S, words: &[u64], at: usize) -> Row<u64x4<S>> {
        let words = &words[at - 1..at + LANES + 1];
        let (before, cells) =
            (u64x4::from_slice(simd, &words[..LANES]), u64x4::from_slice(simd, &words[1..=LANES]));
        Row::new(cells << 1 | before >> 63, cells, cells >> 1 | u64x4::from_slice(simd, &words[2..]) << 63)
    }
    let (words, stride) = (&board.words[..], board.stride());
    for top in (0..board.rows()).step_by(STRIP_ROWS) {
        for word in (0..board.cols().div_ceil(64)).step_by(LANES) {
            let mut at = board.row_start(top as isize) + word;
            let (mut above, mut row) = (summed(simd, words, at - stride), summed(simd, words, at));
            for _ in top..board.rows().min(top + STRIP_ROWS) {
                let below = summed(simd, words, at + stride);
                circuit.next_row(above, row, below).store_slice(&mut next[at..at + LANES]);
                (above, row, at) = (row, below, at + stride);
            }
        }
    }
}
