//! Threads that stay alive between pieces of work, since starting one takes as long as many generations.

use std::num::NonZero;
use std::sync::{LazyLock, Mutex, TryLockError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

pub static COUNT: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));

/// `None` if the system has no threads to spare.
static HELPERS: LazyLock<Mutex<Option<ThreadPool>>> =
    LazyLock::new(|| Mutex::new(ThreadPoolBuilder::new().num_threads((*COUNT).max(2) - 1).build().ok()));

pub fn in_parallel(count: usize, work: &(dyn Fn() + Sync)) {
    // Work within work finds them busy, and must not wait for them.
    let helpers = match (count > 1).then(|| HELPERS.try_lock()) {
        Some(Ok(helpers)) => helpers,
        Some(Err(TryLockError::Poisoned(after_a_panic))) => after_a_panic.into_inner(),
        _ => return work(),
    };
    let Some(helpers) = &*helpers else { return work() };
    helpers.in_place_scope(|scope| {
        (1..count).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}
