//! What stops work early: Ctrl-C, the memory budget, and the sizes listed in `docs/limits.md`.

#[cfg(not(target_env = "musl"))]
use std::alloc::System as Allocator;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use cap::Cap;
// musl's own keeps handing small blocks back to the system and asking for them again.
#[cfg(target_env = "musl")]
use dlmalloc::GlobalDlmalloc as Allocator;

use super::host;
use super::text::grouped;

pub const MEGABYTE: usize = 1 << 20;
const IS_WASM: bool = cfg!(target_family = "wasm");
pub const DEFAULT_MEMORY: usize = if IS_WASM { 512 } else { 1024 } * MEGABYTE;
/// A file as stored, and also a gzip file once unpacked.
pub const FILE_BYTES: u64 = 256 * MEGABYTE as u64;
pub const BOARD_SIDE: u64 = 1_000_000;
pub const BOARD_CELLS: u64 = 1 << 30;
/// In a script's array or map. One that grows for ever gets here in about a second.
pub const ARRAY_ITEMS: u64 = 4_000_000;
/// Arrays, maps and closures inside each other. Twice as many still fit on the stack.
pub const DEEPEST_VALUE: usize = 200_000;
/// The cells that can be gone through one by one, or written out as text.
pub const LIST_ITEMS: u64 = 10_000_000;
pub const INSTEAD_OF_LISTING: &str =
    "Take a part with cropped(top, left, height, width), or ask for the population.";
/// The stack that scripts run on. It is only address space until deep recursion touches it.
/// `web/build` gives the linker the page's.
pub const STACK_BYTES: usize = if IS_WASM { 32 } else { 256 } * MEGABYTE;
/// A browser has a small stack of its own for calls, and overflowing it cannot be caught.
pub const DEEPEST_CALLS: usize = if IS_WASM { 100 } else { 1000 };
pub const DEEPEST_NESTING: usize = 256;
/// Scripts count in `i64`.
pub const COUNT: u64 = i64::MAX as u64;

/// Counts what is allocated. Rhai's own size limits make `push` slow and miss our types.
#[global_allocator]
static ALLOCATOR: Cap<Allocator> = Cap::new(Allocator, usize::MAX);
static MEMORY_BUDGET: AtomicUsize = AtomicUsize::new(DEFAULT_MEMORY);

thread_local! {
    static DEADLINE: Cell<Option<Duration>> = const { Cell::new(None) };
}

/// Why work stopped. Whatever returns one leaves the user's grids as they were.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("stopped by Ctrl-C")]
    Interrupted,
    #[error(
        "this ran for a very long time, and was stopped\n\
         Is there a loop that never ends, or a very large number of generations? Check that something in \
         each loop brings it closer to stopping."
    )]
    TooLong,
    #[error(
        "this needs more than the {} MB of memory that life may use\n\
         Try something smaller{}.",
        memory_budget() / MEGABYTE,
        if IS_WASM { "" } else { ", or allow more with the option --memory MB" }
    )]
    OutOfMemory,
    #[error("too many {what}: the limit is {}\n{advice}", grouped(*limit))]
    TooMany { what: &'static str, limit: u64, advice: &'static str },
    #[error(
        "a cell would be beyond the end of the plane\nRows and columns go from -4 * 10**18 to 4 * 10**18."
    )]
    OffThePlane,
}

pub fn at_most(count: u64, limit: u64, what: &'static str, advice: &'static str) -> Result<(), Stop> {
    if count <= limit { Ok(()) } else { Err(Stop::TooMany { what, limit, advice }) }
}

#[inline]
pub fn is_interrupted() -> bool {
    host::get().is_interrupted()
}

/// Clears the Ctrl-C flag, and says whether it was set.
pub fn take_interrupt() -> bool {
    host::get().take_interrupt()
}

/// Sets the budget, or a third of the address space if that is less: a growing array briefly
/// needs room for three times what it holds. dlmalloc also leaves its earlier places as holes, so gets an eighth.
pub fn set_memory_budget(bytes: usize, address_space: usize) {
    let parts = if cfg!(target_env = "musl") { 8 } else { 3 };
    MEMORY_BUDGET.store(bytes.min(address_space / parts), Relaxed);
}

/// Aborts the process if one allocation leaps far past the budget, before any check could see it.
pub fn enforce_memory_budget() {
    _ = ALLOCATOR.set_limit(memory_budget().saturating_mul(2));
}

pub fn memory_budget() -> usize {
    MEMORY_BUDGET.load(Relaxed)
}

pub fn memory_in_use() -> usize {
    ALLOCATOR.allocated()
}

/// Asks before a large allocation, since a failed one cannot be recovered from.
pub fn reserve(bytes: usize) -> Result<(), Stop> {
    if memory_in_use().saturating_add(bytes) > memory_budget() { Err(Stop::OutOfMemory) } else { Ok(()) }
}

/// Adds to a text, unless that would take more memory than there is.
pub fn extend(text: &mut String, more: &str) -> Result<(), Stop> {
    if text.capacity() - text.len() < more.len() {
        reserve(text.capacity().max(more.len()))?;
        check()?;
    }
    text.push_str(more);
    Ok(())
}

/// For work that nobody can stop by hand, or should have to wait for.
pub fn within<T>(time: Option<Duration>, work: impl FnOnce() -> T) -> T {
    let outer = DEADLINE.get();
    DEADLINE.set(time.map(|time| host::get().now() + time).or(outer));
    let result = work();
    DEADLINE.set(outer);
    result
}

pub fn is_overdue() -> bool {
    DEADLINE.get().is_some_and(|deadline| host::get().now() > deadline)
}

/// Every long loop calls this at least every few milliseconds.
pub fn check() -> Result<(), Stop> {
    match () {
        () if is_interrupted() => Err(Stop::Interrupted),
        () if is_overdue() => Err(Stop::TooLong),
        () => reserve(0),
    }
}

/// Sleeps in short naps, so that Ctrl-C is noticed.
pub fn sleep(time: Duration) -> Result<(), Stop> {
    let start = host::get().now();
    while let Some(left) = time.checked_sub(host::get().now() - start).filter(|left| !left.is_zero()) {
        check()?;
        host::get().sleep(left.min(Duration::from_millis(20)));
    }
    check()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_stops_work_and_ends_with_it() {
        let sleep_within =
            |allowed, slept| within(Some(Duration::from_secs(allowed)), || sleep(Duration::from_secs(slept)));
        assert_eq!([sleep_within(2, 1), sleep_within(1, 2), check()], [Ok(()), Err(Stop::TooLong), Ok(())]);
    }
}
