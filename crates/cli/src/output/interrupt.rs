//! Letting a step finish before a signal ends the program.

use std::io;

/// Does `step` with signals blocked. One that comes meanwhile then does what
/// it would have done, so one that the caller ignores stays ignored.
///
/// Signals are blocked for this thread and those that it starts, so no progress bar may be running
/// yet.
#[cfg(unix)]
pub fn put_off_during<T>(step: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    use nix::sys::signal::{SigSet, SigmaskHow};

    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let outcome = step();
    before.thread_set_mask()?;
    outcome
}

#[cfg(not(unix))]
pub fn put_off_during<T>(step: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    step()
}
