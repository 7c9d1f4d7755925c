//! A small pattern on the plane in which hardly anything moves, such as an ant.
//!
//! While it wanders, bytes are three or four times as fast as HashLife. It may also repeat itself, so a long run
//! first lends HashLife a share of what bytes would take. HashLife has it back if it grows large or busy.

use super::by_leaps;
use super::bytes::{self, Limit};
use crate::base::limits::Stop;
use crate::world::engine::Engine;
use crate::world::engine::hashlife::Allowance;
use crate::world::rule::Rule;
use crate::world::space::{Digits, Space};

/// A shorter one would not repay laying out the bytes.
const SHORTEST_RUN: u64 = 64;
const LARGEST_AREA_AT_FIRST: u64 = 64 * 64;
const LIMIT: Limit = Limit { area: 160 * 160, changes: 16 };
/// A quarter of what a generation costs as bytes.
const FUTURES_LENT_FOR_A_GENERATION: f64 = 0.5;
/// A smaller loan would be used up before HashLife had learnt anything.
const SMALLEST_LOAN: f64 = 2048.0;

/// Tries one generation, and does not keep it: HashLife is quickest with a round number of them.
pub fn suits(live: &Space, digits: &Digits, rule: Rule, generations: u64) -> Result<bool, Stop> {
    Ok(generations >= SHORTEST_RUN
        && live.bounds().area() <= LARGEST_AREA_AT_FIRST
        && bytes::on_plane(live, digits, rule, 0..2, LIMIT)?.1 == 2)
}

pub fn advance(
    live: &Space,
    digits: &Digits,
    rule: Rule,
    generations: u64,
) -> Result<((Space, Digits), Engine), Stop> {
    let loan = FUTURES_LENT_FOR_A_GENERATION * generations as f64;
    let (cells, leapt) = match loan < SMALLEST_LOAN {
        true => ((live.clone(), digits.clone()), 0),
        false => by_leaps(live, digits, rule, generations, Allowance::only(loan))?,
    };
    if leapt == generations {
        return Ok((cells, Engine::HashLife));
    }
    let (cells, walked) = bytes::on_plane(&cells.0, &cells.1, rule, leapt..generations, LIMIT)?;
    Ok(match generations - leapt - walked {
        0 => (cells, Engine::Tiles),
        left => (by_leaps(&cells.0, &cells.1, rule, left, Allowance::UNLIMITED)?.0, Engine::HashLife),
    })
}
