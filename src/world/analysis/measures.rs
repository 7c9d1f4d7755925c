//! The figures that describe something periodic, as the Life Lexicon defines them.

use rustc_hash::FxHashSet;

use super::cycle::Motion;
use crate::base::geometry::Point;
use crate::base::limits::Stop;
use crate::base::meter::Meter;
use crate::world::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    /// How many cells change in a generation, on average.
    pub heat: f64,
    /// Of the cells that are ever alive, the share that change. A spaceship has none.
    pub volatility: Option<f64>,
    pub least_population: u64,
    pub greatest_population: u64,
}

impl Measures {
    /// `grid` repeats with that motion.
    pub fn of(grid: &Grid, motion: Motion) -> Result<Self, Stop> {
        let (meter, mut grid) = (Meter::new("Measuring", motion.period), grid.plain());
        let first = grid.cells_with_states()?;
        let (mut before, mut rotor, mut changes) = (first.clone(), FxHashSet::<Point>::default(), 0);
        let (mut least_population, mut greatest_population) = (u64::MAX, 0);
        for done in 0..motion.period {
            meter.update(done)?;
            grid.step(1)?;
            let now = grid.cells_with_states()?;
            let died =
                before.iter().filter(|(cell, _)| now.binary_search_by_key(cell, |(cell, _)| *cell).is_err());
            for (cell, _) in now.iter().filter(|cell| before.binary_search(cell).is_err()).chain(died) {
                changes += 1_u64;
                rotor.extend((!motion.moves()).then_some(cell));
            }
            least_population = least_population.min(now.len() as u64);
            greatest_population = greatest_population.max(now.len() as u64);
            before = now;
        }
        let stator = first.iter().filter(|(cell, _)| !rotor.contains(cell)).count();
        Ok(Self {
            heat: changes as f64 / motion.period as f64,
            volatility: (!motion.moves()).then(|| rotor.len() as f64 / (rotor.len() + stator).max(1) as f64),
            least_population,
            greatest_population,
        })
    }
}
