//! Patterns that come back: their period and movement, and whether two of them can ever meet.

use crate::base::geometry::{Point, Rect};
use crate::base::limits::{self, Stop};
use crate::world::format::apgcode;
use crate::world::grid::Grid;

/// When to give up. Work is counted rather than timed, so that every machine gives the same answer.
#[derive(Clone, Copy)]
pub struct Patience {
    pub generations: u64,
    pub visits: u64,
}

/// The shortest period, and the movement in one period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub period: u64,
    pub shift: Point,
}

impl Motion {
    pub const STILL: Self = Self { period: 1, shift: Point::ORIGIN };

    pub fn moves(self) -> bool {
        self.shift != Point::ORIGIN
    }

    /// The movement in a number of generations that is a multiple of the period.
    pub fn shift_over(self, generations: i64) -> Point {
        let periods = generations / self.period as i64;
        Point::new(self.shift.row * periods, self.shift.col * periods)
    }

    /// As a fraction of the speed of light, such as "c/4, diagonal".
    pub fn speed(self) -> String {
        let (rows, cols) = (self.shift.row.unsigned_abs(), self.shift.col.unsigned_abs());
        let (far, near) = (rows.max(cols), rows.min(cols));
        let common = [near, self.period].into_iter().fold(far, common_divisor);
        let over = if self.period == common { String::new() } else { format!("/{}", self.period / common) };
        let times = if far == common { String::new() } else { (far / common).to_string() };
        match near {
            0 => format!("{times}c{over}, orthogonal"),
            _ if near == far => format!("{times}c{over}, diagonal"),
            _ => format!("({},{})c{over}, oblique", far / common, near / common),
        }
    }

    pub fn keeps_pace_with(self, other: Self) -> bool {
        let both = (self.period * other.period) as i64;
        self.shift_over(both) == other.shift_over(both)
    }
}

fn common_divisor(first: u64, second: u64) -> u64 {
    if second == 0 { first } else { common_divisor(second, first % second) }
}

pub fn common_multiple(first: u64, second: u64) -> u64 {
    (first / common_divisor(first, second)).saturating_mul(second)
}

pub fn divisors(number: u64) -> impl Iterator<Item = u64> {
    (1..=number).filter(move |divisor| number.is_multiple_of(*divisor))
}

/// The cells in each generation of one period.
pub fn phases(grid: &Grid, period: u64) -> Result<Vec<Vec<Point>>, Stop> {
    let mut grid = grid.clone();
    (0..period).map(|_| grid.cells().and_then(|cells| grid.step(1).map(|()| cells))).collect()
}

/// The apgcode of something that repeats.
pub fn code_of(phases: &[Vec<Point>], motion: Motion) -> String {
    let prefix = match motion.period {
        period if motion.moves() => format!("xq{period}"),
        1 => format!("xs{}", phases[0].len()),
        period => format!("xp{period}"),
    };
    format!("{prefix}_{}", apgcode::canonical(phases))
}

/// How far `later` is `cells` moved, if that is all that differs. `cells` is in reading order.
fn displacement(cells: &[Point], later: &Grid) -> Option<Point> {
    if later.population() != cells.len() as u64 {
        return None;
    }
    let shift = later.bounds().corner() - Rect::around(cells.iter().copied()).corner();
    cells.iter().all(|&cell| later.space().get(cell + shift)).then_some(shift)
}

/// Looks every `stride` generations, up to `longest`, for the pattern to be back. With a stride
/// over 1 the caller expects that population each time, so another one ends the search.
pub fn find_motion(grid: &Grid, stride: u64, longest: u64) -> Result<Option<Motion>, Stop> {
    let (cells, mut later) = (grid.cells()?, grid.clone());
    for elapsed in (stride..=longest).step_by(stride as usize) {
        limits::check()?;
        later.step(stride)?;
        let population = later.population();
        let has_exploded = population > 20 * cells.len() as u64 + 100;
        if population != cells.len() as u64 && (stride > 1 || population == 0 || has_exploded) {
            break;
        }
        if displacement(&cells, &later).is_some() {
            let (mut later, mut done) = (grid.clone(), 0);
            for period in divisors(elapsed) {
                later.step(period - done)?;
                done = period;
                if let Some(shift) = displacement(&cells, &later) {
                    return Ok(Some(Motion { period, shift }));
                }
            }
        }
    }
    Ok(None)
}

/// Where something periodic will be: a box that holds it, and how that box moves.
#[derive(Clone, Copy)]
pub struct Trajectory {
    pub envelope: Rect,
    pub motion: Motion,
}

impl Trajectory {
    /// Whether the two will always have two dead cells between them, and so cannot interact.
    pub fn stays_clear_of(self, other: Self) -> bool {
        if self.envelope.is_empty() || other.envelope.is_empty() {
            return true;
        }
        // A pattern moves in jerks, up to one shift away from where smooth movement would put it.
        let slack = |motion: Motion| motion.shift.row.abs().max(motion.shift.col.abs());
        let (a, b) = (self.envelope.grown(2 + slack(self.motion) + slack(other.motion)), other.envelope);
        let speed = |axis: fn(Point) -> i64| {
            let of = |motion: Motion| axis(motion.shift) as f64 / motion.period as f64;
            of(self.motion) - of(other.motion)
        };
        // The times at which the boxes overlap along one axis.
        let overlap = |low: i64, high: i64, speed: f64| match (low as f64, high as f64) {
            (low, high) if speed == 0.0 && low <= 0.0 && 0.0 <= high => (0.0, f64::INFINITY),
            _ if speed == 0.0 => (0.0, -1.0),
            (low, high) => ((low / speed).min(high / speed), (low / speed).max(high / speed)),
        };
        let rows = overlap(b.top - a.bottom, b.bottom - a.top, speed(|shift| shift.row));
        let cols = overlap(b.left - a.right, b.right - a.left, speed(|shift| shift.col));
        rows.0.max(cols.0).max(0.0) > rows.1.min(cols.1)
    }
}
