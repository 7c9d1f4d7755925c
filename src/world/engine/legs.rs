//! A long run on a board, a leg at a time.
//!
//! A board has only so many states, so it must come round again. Once it has, whole cycles are skipped.

use super::cycle::Cycle;
use crate::base::limits::Stop;
use crate::base::meter::Meter;

const ROUND_NUMBERS: [u64; 9] = [6, 12, 30, 60, 120, 240, 420, 840, 1680];

/// `run` is never asked for more than `leg` generations at once.
pub fn in_legs<Cells: Clone + Eq>(
    now: &mut Cells,
    generations: u64,
    leg: u64,
    may_skip: bool,
    mut run: impl FnMut(&mut Cells, u64) -> Result<(), Stop>,
) -> Result<(), Stop> {
    // A cycle shows only at the end of a leg, so the sooner the more its period has in common with that.
    let leg = ROUND_NUMBERS.into_iter().rfind(|&round| round <= leg && 2 * round > leg).unwrap_or(leg);
    let (meter, mut left, mut cycle) = (Meter::new("Stepping", generations), generations, Cycle::new());
    while left > 0 {
        run(now, left.min(leg))?;
        left -= left.min(leg);
        let done = generations - left;
        if left > 0 {
            meter.update(done)?;
        }
        let take = || (left > 200 && may_skip).then(|| now.clone());
        if let Some(period) = cycle.period(done, |earlier| earlier == now, take) {
            left %= period;
        }
    }
    Ok(())
}
