//! What a pattern does in the long run.
//!
//! On the plane the population of every generation is cheap to get, and it suggests a period. The
//! cells then have to bear that period out, since populations alone repeat too soon.

use super::cycle::{Motion, Patience};
use super::fate::{Fate, MOST_GENERATIONS};
use super::growth::Trend;
use super::settling::Settled;
use super::{board_cycle, growth, puffer, whole};
use crate::base::limits::{self, Stop};
use crate::base::meter::Meter;
use crate::world::engine::tiles::Runner;
use crate::world::grid::{Grid, GridError};
use crate::world::space::Space;

const USUAL_PATIENCE: Patience = Patience { generations: 100_000, visits: 4_000_000 };
/// A population must have repeated for this long before the cells are looked at.
const QUIET_GENERATIONS: usize = 24;

/// With `generations`, looks that far however long it takes.
pub fn classify(grid: &Grid, generations: Option<u64>) -> Result<Fate, GridError> {
    Ok(follow(grid, generations)?.0)
}

/// The fate, and the cells at the end of the lifespan if they were met on the way.
pub(super) fn follow(grid: &Grid, generations: Option<u64>) -> Result<(Fate, Option<Grid>), GridError> {
    let patience =
        generations.map_or(USUAL_PATIENCE, |generations| Patience { generations, visits: u64::MAX });
    limits::at_most(
        patience.generations,
        MOST_GENERATIONS,
        "generations to look through",
        "Run ahead with after(n), and classify that.",
    )?;
    if grid.layers().cancer.is_some() {
        return Err(GridError::CancerIsRandom);
    }
    if grid.rule().takes_chances() {
        return Err(GridError::RuleIsRandom(grid.rule()));
    }
    let grid = &grid.plain();
    if grid.is_board() {
        return Ok((board_cycle::classify(grid, patience)?, None));
    }
    if grid.rule().has_many_states() {
        return Ok((whole::classify(grid, patience)?, None));
    }
    let mut end = None;
    let fate = on_plane(grid, patience, &mut end)?;
    let needed = match fate {
        Fate::Repeats(Motion { period, .. }) | Fate::Gun { period } => period,
        Fate::Dies { lifespan } | Fate::Settles { lifespan, .. } => lifespan,
        Fate::Grows { .. } => 0,
        Fate::Unknown { watched } => watched,
    };
    Ok((
        if needed > patience.generations { Fate::Unknown { watched: patience.generations } } else { fate },
        end,
    ))
}

fn on_plane(start: &Grid, patience: Patience, end: &mut Option<Grid>) -> Result<Fate, GridError> {
    // Seeing a cycle twice, and its spaceships clear of the rest, takes longer than reaching it.
    let horizon = patience.generations * 2 + 1000;
    let meter = Meter::new("Watching", horizon);
    limits::at_most(
        start.population(),
        limits::LIST_ITEMS,
        "live cells to classify",
        "Take a part with cropped(top, left, height, width).",
    )?;
    let mut tiles = start.space().to_tiles()?;
    if !tiles.has_room_for(horizon * 2) {
        return Err(Stop::OffThePlane.into());
    }
    let (mut runner, mut history) = (Runner::default(), vec![start.population()]);
    // Saves running from the start again to find the very generation at which it settled.
    let mut checkpoints = vec![(0, tiles.clone())];
    let as_grid = |tiles: &crate::world::space::Tiles| {
        let mut grid = Grid::from(Space::Tiles(tiles.clone()));
        grid.set_rule(start.rule()).map(|()| grid)
    };
    // Looking at the cells costs about a visit for each of them.
    let mut cells_examined = 0;
    // Growth that is known to break off by this generation need not be looked at before it.
    let mut broken_by = 0;
    loop {
        let now = history.len() as u64 - 1;
        if history[now as usize] == 0 {
            return Ok(Fate::Dies { lifespan: history.partition_point(|&population| population > 0) as u64 });
        }
        if let Some(stride) = repeating_tail(&history) {
            cells_examined += 8 * history[now as usize];
            if let Some(settled) = Settled::prove(&as_grid(&tiles)?, stride, now / 4)? {
                let period = settled.period as usize;
                let repeats = |at: &usize| history[*at] == history[at + period];
                let earliest =
                    (0..history.len().saturating_sub(period)).rev().take_while(repeats).last().unwrap_or(0)
                        as u64;
                let (taken, tiles) =
                    checkpoints.iter().rfind(|(taken, _)| *taken <= earliest).expect("the start is kept");
                return when_settled(
                    end.insert(as_grid(tiles)?.after(earliest - taken)?),
                    earliest,
                    &settled,
                    now,
                );
            }
        } else if now >= broken_by
            && let Some(period) = growth::steady_gain(&history)
        {
            cells_examined += 8 * history[now as usize];
            let grid = as_grid(&tiles)?;
            let far = growth::far_enough(start, now).max(patience.generations);
            if let Some(fate) = growth::gun_or_growth(&grid, period, far)? {
                let trend = Trend::of(&history, period);
                match (trend.first_break(grid.clone(), far)?, fate) {
                    (Some(generation), _) => broken_by = generation,
                    (None, Fate::Grows { watched, .. }) if trend.is_linear() => {
                        return Ok(Fate::Grows { watched, front: puffer::front_of(&grid, period)? });
                    }
                    (None, _) => return Ok(fate),
                }
            }
        }
        if now >= horizon || runner.visits + cells_examined > patience.visits {
            return Ok(Fate::Unknown { watched: now });
        }
        meter.update(now)?;
        if checkpoints.len() > 8 {
            checkpoints.remove(1);
        }
        checkpoints.push((now, tiles.clone()));
        runner.run_counting(&mut tiles, start.rule(), (now / 16).max(24) * 2, &mut history)?;
    }
}

/// The shortest period with which the latest populations repeat.
fn repeating_tail(history: &[u64]) -> Option<u64> {
    let repeats = |period: usize| {
        let mut earlier = history.iter().rev().skip(period);
        history
            .iter()
            .rev()
            .take(period.max(QUIET_GENERATIONS).max(history.len() / 32))
            .all(|latest| earlier.next() == Some(latest))
    };
    (1..=history.len() / 2).find(|&period| repeats(period)).map(|period| period as u64)
}

/// Steps `grid`, which is at generation `lifespan`, until it is what was proved at `proved_at`.
fn when_settled(
    grid: &mut Grid,
    mut lifespan: u64,
    settled: &Settled,
    proved_at: u64,
) -> Result<Fate, GridError> {
    while lifespan < proved_at && !settled.matches(grid, lifespan as i64 - proved_at as i64)? {
        grid.step(1)?;
        lifespan += 1;
    }
    Ok(match (lifespan, settled.shift()) {
        (0, Some(shift)) => Fate::Repeats(Motion { period: settled.period, shift }),
        (_, shift) => {
            Fate::Settles { lifespan, period: settled.period, shift, final_population: grid.population() }
        }
    })
}
