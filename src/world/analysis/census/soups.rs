//! The census of many soups, on all cores. Each soup depends only on its number, and their counts are added
//! in order, so the result is the same on any number of cores.

use std::rc::Rc;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::plain_ash::{self, Look};
use super::{Census, Soup, Tally};
use crate::base::host;
use crate::base::limits;
use crate::base::meter::Meter;
use crate::world::analysis::classify;
use crate::world::analysis::fate::Fate;
use crate::world::analysis::settling::Settled;
use crate::world::analysis::symmetry::Class;
use crate::world::engine::tiles::Runner;
use crate::world::grid::{Grid, GridError};
use crate::world::rule::Rule;
use crate::world::space::{Cells, Space};

/// A search's soups have the seeds from its own times this, so two searches share none.
pub const MOST_SOUPS: u64 = 1_000_000_000;
/// Between looks at the population. Nearly all ash has a period that divides it.
const LEG: u64 = 30;
/// A soup that outlasts this is left to `classify`.
const MOST_VISITS: u64 = 1_000_000;
const BATCHES_PER_THREAD: u64 = 32;
/// Between reports of progress. Only the sharing out depends on time.
const ROUND: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Search {
    pub seed: u64,
    pub symmetry: Class,
    pub rule: Rule,
}

impl Search {
    /// After Ctrl-C it gives the census of the soups before the first that was cut short.
    pub fn run(self, soups: u64, threads: usize) -> Result<Census, GridError> {
        limits::at_most(
            soups,
            MOST_SOUPS,
            "soups in one search",
            "Add up several searches, each with its own seed.",
        )?;
        Grid::plane().set_rule(self.rule)?;
        let (meter, mut total, mut round) =
            (Meter::new("Searching", soups), Census::default(), threads as u64);
        while total.soups < soups {
            let (started, end) = (host::get().now(), soups.min(total.soups + round));
            match meter
                .update(total.soups)
                .map_err(Into::into)
                .and_then(|()| self.add_up_to(end, threads, &mut total))
            {
                Err(_) if limits::is_interrupted() => break,
                result => result?,
            }
            round *= if host::get().now() - started < ROUND { 2 } else { 1 };
            round = round.min(1 << 16);
        }
        Ok(total)
    }

    fn add_up_to(self, end: u64, threads: usize, total: &mut Census) -> Result<(), GridError> {
        let size = (end - total.soups).div_ceil(BATCHES_PER_THREAD * threads as u64);
        let batches: Vec<_> =
            (total.soups..end).step_by(size as usize).map(|first| (first, OnceLock::new())).collect();
        let next = AtomicUsize::new(0);
        host::get().in_parallel(threads, &|| {
            let (_silence, mut runner) = (Meter::silence(), Runner::default());
            while let Some((first, result)) = batches.get(next.fetch_add(1, Relaxed)) {
                let mut census = Census::default();
                let counted = (*first..end.min(first + size))
                    .try_for_each(|number| self.count(number, &mut runner, &mut census));
                _ = result.set(counted.map(|()| census));
            }
        });
        let mut results = batches.into_iter().filter_map(|(_, result)| result.into_inner());
        results.try_for_each(|result| result.map(|census| total.add(&census)))
    }

    fn count(self, number: u64, runner: &mut Runner, census: &mut Census) -> Result<(), GridError> {
        let seed = self.seed.wrapping_mul(MOST_SOUPS).wrapping_add(number) as i64;
        let soup = Soup { seed, symmetry: self.symmetry, rule: self.rule };
        let grid = soup.grid()?;
        census.soups += 1;
        let ash = match ordinary_ash(&grid, runner)? {
            Some(Ash::Counted(groups)) => {
                let one = Tally { count: 1, first_seen_in: Some(soup) };
                groups.iter().flat_map(|codes| codes.iter()).for_each(|code| census.tally(code, one));
                return Ok(());
            }
            Some(Ash::Uncounted(ash)) => ash,
            None => match classify::classify(&grid, None)? {
                Fate::Gun { .. } | Fate::Grows { .. } => {
                    census.growing.add(1, &[soup]);
                    return Ok(());
                }
                Fate::Unknown { .. } => {
                    census.unfinished.add(1, &[soup]);
                    return Ok(());
                }
                fate => grid.after(fate.lifespan().unwrap_or(0))?,
            },
        };
        for (code, tally) in Census::of(&ash)?.counts {
            census.tally(&code, Tally { first_seen_in: Some(soup), ..tally });
        }
        Ok(())
    }
}

enum Ash {
    Counted(Vec<Rc<[String]>>),
    Uncounted(Grid),
}

/// The soup at some generation by which it is proved to have settled. Not asking which generation was the
/// first is what makes this quicker than `classify`.
fn ordinary_ash(soup: &Grid, runner: &mut Runner) -> Result<Option<Ash>, GridError> {
    if soup.rule().has_many_states() {
        return Ok(None);
    }
    let (mut tiles, mut populations, mut next_try) = (soup.space().to_tiles()?, Vec::new(), 0);
    runner.visits = 0;
    while runner.visits < MOST_VISITS {
        limits::check()?;
        runner.run(&mut tiles, soup.rule(), LEG);
        runner.visits += tiles.tiles.len() as u64 / 4;
        populations.push(tiles.population());
        let repeats = |&legs: &usize| {
            let mut earlier = populations.iter().rev().skip(legs);
            populations.iter().rev().take(legs.max(2)).all(|latest| earlier.next() == Some(latest))
        };
        if let Some(legs) = (1..=8).find(repeats).filter(|_| populations.len() >= next_try) {
            let may_be_plain = legs == 1 && soup.rule().is_isotropic();
            match if may_be_plain { plain_ash::look_at(&tiles, soup.rule(), runner)? } else { Look::NotPlain }
            {
                Look::Settled(groups) => return Ok(Some(Ash::Counted(groups))),
                Look::ShipOnItsWay => {}
                Look::NotPlain => {
                    let mut ash = Grid::from(Space::Tiles(tiles.clone()));
                    ash.set_rule(soup.rule())?;
                    if Settled::prove(&ash, LEG * legs as u64, 0)?.is_some() {
                        return Ok(Some(Ash::Uncounted(ash)));
                    }
                }
            }
            // Most often a glider is still on its way out.
            next_try = populations.len() + 4 + populations.len() / 16;
            runner.visits += 20 * tiles.population();
        }
    }
    Ok(None)
}
