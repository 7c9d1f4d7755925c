//! Threads that stay alive between pieces of work, since starting one takes as long as many generations.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, TryLockError};
use std::time::{Duration, Instant};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

const LONGEST_WAIT_AWAKE: Duration = Duration::from_micros(300);

pub static COUNT: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));

/// `None` if the system has no threads to spare.
static HELPERS: LazyLock<Mutex<Option<ThreadPool>>> = LazyLock::new(|| {
    let builder = ThreadPoolBuilder::new().num_threads((*COUNT).max(2) - 1);
    #[cfg(target_os = "linux")]
    let builder = {
        let busy_core = rustix::thread::sched_getcpu();
        builder.start_handler(move |_| _ = move_off(busy_core))
    };
    Mutex::new(builder.build().ok())
});

/// Linux may start a thread on its maker's core, and take milliseconds to move it to an idle one.
/// Afterwards it may run anywhere again.
#[cfg(target_os = "linux")]
fn move_off(core: usize) -> rustix::io::Result<()> {
    use rustix::thread::{sched_getaffinity, sched_setaffinity};
    // This fails if there are more cores than a set can hold, so `core` is within it.
    let allowed = sched_getaffinity(None)?;
    let mut others = allowed;
    others.unset(core);
    sched_setaffinity(None, &others)?;
    sched_setaffinity(None, &allowed)
}

pub fn in_parallel(count: usize, work: &(dyn Fn() + Sync)) {
    // Work within work finds them busy, and must not wait for them.
    let helpers = match (count > 1).then(|| HELPERS.try_lock()) {
        Some(Ok(helpers)) => helpers,
        Some(Err(TryLockError::Poisoned(after_a_panic))) => after_a_panic.into_inner(),
        _ => return work(),
    };
    let Some(helpers) = &*helpers else { return work() };
    let at_work = AtomicUsize::new(count - 1);
    helpers.in_place_scope(|scope| {
        for _ in 1..count {
            scope.spawn(|_| {
                work();
                at_work.fetch_sub(1, Ordering::Relaxed);
            });
        }
        work();
        // The end of the scope would put this thread to sleep, and waking takes as long as a short piece of work.
        let start = Instant::now();
        while at_work.load(Ordering::Relaxed) > 0 && start.elapsed() < LONGEST_WAIT_AWAKE {
            std::thread::yield_now();
        }
    });
}
