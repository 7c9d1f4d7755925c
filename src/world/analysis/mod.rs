//! Questions about a grid: what it does, what is in it, and why a cell lives or dies.

mod alone;
mod board_cycle;
pub mod census;
pub mod classify;
mod cycle;
pub mod fate;
mod growth;
mod islands;
pub mod measures;
mod names;
mod objects;
mod puffer;
mod settling;
pub mod symmetry;
#[cfg(test)]
mod tests;
mod torus;
mod whole;
pub mod why;

use crate::base::geometry::Point;
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::grid::{Grid, GridError};

use fate::Fate;

#[derive(Debug, thiserror::Error)]
pub enum AnalysisError {
    #[error(
        "only a still life, an oscillator or a spaceship has an apgcode, but this pattern {0}\n\
         census() gives the apgcode of each separate object."
    )]
    NoApgcode(String),
    #[error(
        "an apgcode is for a two-state rule that is the same every way up, and {0} is not one\nUse rle() instead."
    )]
    RuleHasNoApgcodes(crate::world::rule::Rule),
    #[error("the pattern to find has no live cells\nGive it one, as in find(load(\"block\")).")]
    NothingToFind,
    #[error("the pattern has not settled: it {0}\nafter(n) gives the grid at a generation of your choice.")]
    NotSettled(String),
    #[error(transparent)]
    Grid(#[from] GridError),
}

impl From<Stop> for AnalysisError {
    fn from(stop: Stop) -> Self {
        Self::Grid(stop.into())
    }
}

/// The population now, and after each of the next `generations`.
pub fn populations(grid: &Grid, generations: u64) -> Result<Vec<u64>, Stop> {
    limits::at_most(
        generations,
        limits::ARRAY_ITEMS - 1,
        "populations to list",
        "For one far generation, use after(n).population.",
    )?;
    let meter = Meter::new("Counting", generations);
    let (mut grid, mut history) = (grid.clone(), vec![grid.population()]);
    for done in 0..generations {
        meter.update(done)?;
        grid.step(1)?;
        history.push(grid.population());
    }
    Ok(history)
}

/// A board's pattern is taken as it would behave on the plane.
pub fn apgcode(grid: &Grid) -> Result<String, AnalysisError> {
    if !grid.rule().is_isotropic() {
        return Err(AnalysisError::RuleHasNoApgcodes(grid.rule()));
    }
    if grid.population() == 0 {
        return Ok("xs0_0".into());
    }
    let Some(board) = grid.torus() else { return apgcode_on_plane(&grid.plain().on_plane()?) };
    let mut first_error = None;
    for flat in torus::unrolled(board, &grid.cells()?) {
        match apgcode_on_plane(&Grid::from_points(flat, grid.rule())?) {
            Err(error @ AnalysisError::NoApgcode(_)) => first_error = first_error.or(Some(error)),
            result => return result,
        }
    }
    Err(first_error.unwrap_or(AnalysisError::NoApgcode("goes right round its torus".into())))
}

fn apgcode_on_plane(grid: &Grid) -> Result<String, AnalysisError> {
    match classify::classify(grid, None)? {
        Fate::Repeats(motion) => {
            limits::at_most(
                grid.bounds().height().max(grid.bounds().width()) as u64,
                100_000,
                "rows or columns for an apgcode",
                "Use rle() instead.",
            )?;
            Ok(cycle::code_of(&cycle::phases(grid, motion.period)?, motion))
        }
        other => Err(AnalysisError::NoApgcode(other.predicate())),
    }
}

/// The grid at the first generation from which everything repeats.
pub fn settled(grid: &Grid) -> Result<Grid, AnalysisError> {
    match classify::follow(grid, None)? {
        (Fate::Repeats(_), _) => Ok(grid.clone()),
        (Fate::Settles { lifespan, .. }, Some(mut end)) if !grid.layers().is_active() => {
            (end.generation, end.engine_choice) =
                (grid.generation.saturating_add(lifespan).min(limits::COUNT), grid.engine_choice);
            Ok(end)
        }
        (Fate::Dies { lifespan } | Fate::Settles { lifespan, .. }, _) => Ok(grid.after(lifespan)?),
        (other, _) => Err(AnalysisError::NotSettled(other.predicate())),
    }
}

/// The top-left corners of the places where `pattern`, as it is turned, has no other cell touching.
pub fn find(grid: &Grid, pattern: &Grid) -> Result<Vec<Point>, AnalysisError> {
    let (cells, states): (Vec<Point>, Vec<u8>) = pattern.shape()?.cells_with_states()?.into_iter().unzip();
    let first = *cells.first().ok_or(AnalysisError::NothingToFind)?;
    let mut border: Vec<Point> = cells
        .iter()
        .flat_map(|cell| cell.neighbors())
        .filter(|cell| cells.binary_search(cell).is_err())
        .collect();
    border.sort_unstable();
    border.dedup();
    let resolve = |point| grid.space().resolve(point);
    let state_at = |point| resolve(point).map_or(0, |point| grid.digits().state_at(grid.space(), point));
    let mut places = Vec::new();
    for corner in grid.cells()?.into_iter().map(|cell| cell - first) {
        limits::check()?;
        if cells.iter().zip(&states).all(|(&cell, &state)| state_at(corner + cell) == state)
            && border.iter().all(|&cell| state_at(corner + cell) == 0)
        {
            places.extend(resolve(corner));
        }
    }
    places.sort_unstable();
    Ok(places)
}
