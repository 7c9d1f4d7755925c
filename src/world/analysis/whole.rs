//! Patterns with many states, or under a rule that is not the same every way up. Less is known of their
//! parts, so these are followed whole: until all of a pattern, or of a separate group, comes back.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cycle::{Motion, Patience};
use super::fate::Fate;
use crate::base::geometry::{Point, Rect};
use crate::base::meter::Meter;
use crate::world::format::write::TextFormat;
use crate::world::grid::{Grid, GridError};

/// The work of a generation besides its cells, in visits.
const VISITS_PER_GENERATION: u64 = 200;

/// With its box at (0, 0).
fn shape_of(grid: &Grid) -> Result<Vec<(Point, u8)>, GridError> {
    let mut cells = grid.cells_with_states()?;
    let corner = Rect::around(cells.iter().map(|(cell, _)| *cell)).corner();
    cells.iter_mut().for_each(|(cell, _)| *cell = *cell - corner);
    Ok(cells)
}

pub fn classify(start: &Grid, patience: Patience) -> Result<Fate, GridError> {
    let (meter, mut grid) = (Meter::new("Watching", patience.generations), start.clone());
    let (mut first_seen, mut now, mut visits) = (FxHashMap::default(), 0, 0);
    loop {
        meter.update(now)?;
        let shape = shape_of(&grid)?;
        if shape.is_empty() {
            return Ok(Fate::Dies { lifespan: now });
        }
        // Equal hashes are only a hint, which running the cycle again confirms.
        if let Some(lifespan) = first_seen.insert(FxBuildHasher.hash_one(&shape), now)
            && let (period, later) = (now - lifespan, grid.after(now - lifespan)?)
            && shape_of(&later)? == shape
        {
            let shift = later.bounds().corner() - grid.bounds().corner();
            return Ok(match lifespan {
                0 => Fate::Repeats(Motion { period, shift }),
                _ => Fate::Settles {
                    lifespan,
                    period,
                    shift: Some(shift),
                    final_population: shape.len() as u64,
                },
            });
        }
        visits += shape.len() as u64 + VISITS_PER_GENERATION;
        if now >= patience.generations || visits > patience.visits {
            return Ok(Fate::Unknown { watched: now });
        }
        grid.step(1)?;
        now += 1;
    }
}

/// What a census calls something that repeats within `longest`, such as `p1 spaceship 2A$2B!`. It is the same
/// in each phase, and however the rule lets it be turned.
pub fn label(grid: &Grid, longest: u64) -> Result<Option<String>, GridError> {
    let visits = longest * (VISITS_PER_GENERATION + 2 * grid.population());
    let fate @ Fate::Repeats(Motion { period, .. }) =
        classify(grid, Patience { generations: longest, visits })?
    else {
        return Ok(None);
    };
    let (mut phase, mut shapes) = (grid.clone(), Vec::new());
    for _ in 0..period {
        for symmetry in grid.rule().symmetries() {
            shapes.push(shape_of(&phase.turned(symmetry)?)?);
        }
        phase.step(1)?;
    }
    let least = shapes
        .into_iter()
        .min_by(|one, other| (one.len(), one).cmp(&(other.len(), other)))
        .unwrap_or_default();
    let text = TextFormat::Rle.write(&Grid::from_cells(least, grid.rule())?)?;
    Ok(Some(format!("p{period} {} {}", fate.kind(), String::from_iter(text.lines().skip(1)))))
}
