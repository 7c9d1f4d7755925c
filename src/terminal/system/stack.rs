//! Scripts need a far deeper stack than a program starts with.

use std::{io, thread};

use crate::base::limits::STACK_BYTES;

/// Fails if there is no memory for the stack, and catches a panic.
///
/// Starting a thread is up to a tenth of a brief run, so such a run just changes stacks. Others get a thread,
/// since Rust reports an overflow only of a thread's own stack, and the sandbox reads that report.
pub fn on_a_deep_one(
    is_brief: bool,
    work: impl FnOnce() -> u8 + Send + 'static,
) -> io::Result<thread::Result<u8>> {
    match is_brief {
        #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
        true => corosensei::stack::DefaultStack::new(STACK_BYTES).map(|stack| {
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| corosensei::on_stack(stack, work)))
        }),
        _ => thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(thread::JoinHandle::join),
    }
}
