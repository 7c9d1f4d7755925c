//! Steps a board under a binary rule.
//!
//! A large board is cut into bands that fit in the processor's cache. Each band is copied out with
//! some extra rows above and below, and run alone, on any thread, for as many generations as it has
//! extra rows. What is wrong at the cuts spreads one row a generation, so it never reaches the band.

use crate::base::host;
use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use fearless_simd::{Level, dispatch};

use super::kernel::{BoardKernel, with_kernel};
use super::legs::in_legs;
use super::wiring::Wiring;
use crate::base::geometry::Point;
use crate::base::limits::{self, Stop};
use crate::world::rule::Rule;
use crate::world::space::{Board, rim};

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
    fn suiting(board: &Board, rule: Rule, generations: u64) -> Option<Self> {
        let fewest_words = if rule.is_counted() { 1 << 14 } else { 1 << 12 };
        if board.words.len() < fewest_words || board.rows() < 512 || generations < 8 || !board.edge.is_plain()
        {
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
    advance_in(board, rule, generations, Bands::suiting(board, rule, generations))
}

pub fn advance_in(board: &Board, rule: Rule, generations: u64, bands: Option<Bands>) -> Result<Board, Stop> {
    limits::reserve(3 * size_of_val(&board.words[..]))?;
    let (mut now, mut spare) = (board.clone(), board.clone());
    let leg = bands.map_or(leg_for(board.words.len()), |bands| bands.extra_rows as u64);
    in_legs(&mut now, generations, leg, true, |now, length| match bands {
        Some(bands) => run_bands(now, &mut spare, rule, length as usize, bands),
        None => {
            run(now, &mut spare, rule, length);
            Ok(())
        }
    })?;
    Ok(now)
}

/// The generations between looks at Ctrl-C, if each is as much work as stepping so many words.
pub fn leg_for(words: usize) -> u64 {
    (WORDS_PER_CHECK / (words + 64)).max(1) as u64
}

pub fn run(now: &mut Board, spare: &mut Board, rule: Rule, generations: u64) {
    with_kernel!(rule, Wiring, |kernel| for _ in 0..generations {
        rim::surround(now);
        dispatch!(Level::new(), simd => kernel.step_board(simd, now, &mut spare.words));
        rim::trim(spare);
        std::mem::swap(now, spare);
    })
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
