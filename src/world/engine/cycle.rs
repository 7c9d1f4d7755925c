//! Notices that cells have come round again, so that whole cycles can be skipped.
//!
//! This is Brent's method: compare with a snapshot that is retaken ever more rarely.

pub struct Cycle<Snapshot> {
    /// With the generation that it shows.
    kept: Option<(Snapshot, u64)>,
}

impl<Snapshot> Cycle<Snapshot> {
    pub fn new() -> Self {
        Self { kept: None }
    }

    /// It may give a multiple of the period. `take` may decline, if a snapshot is not worth its cost.
    pub fn period(
        &mut self,
        generation: u64,
        is_same: impl FnOnce(&Snapshot) -> bool,
        take: impl FnOnce() -> Option<Snapshot>,
    ) -> Option<u64> {
        match &self.kept {
            Some((snapshot, taken)) if is_same(snapshot) => return Some(generation - taken),
            Some((_, taken)) if generation < 2 * taken => {}
            _ if let Some(snapshot) = take() => self.kept = Some((snapshot, generation)),
            _ => {}
        }
        None
    }
}
