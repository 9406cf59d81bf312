//! Lets a test of any crate make one step on the disk fail, as a real disk may at any moment.

use std::cell::Cell;
use std::io;

thread_local! {
    static STEPS_TO_FAULT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Does `work` with the disk failing once, after `steps` steps of this thread. Tells whether the
/// work got that far.
pub fn with_fault_after<T>(steps: usize, work: impl FnOnce() -> T) -> (T, bool) {
    STEPS_TO_FAULT.set(Some(steps));
    (work(), STEPS_TO_FAULT.take().is_none())
}

/// Comes before each read, write, rename or sync.
pub(super) fn step() -> io::Result<()> {
    let left = STEPS_TO_FAULT.get();
    STEPS_TO_FAULT.set(left.and_then(|steps| steps.checked_sub(1)));
    if left == Some(0) { Err(io::Error::other("the disk failed")) } else { Ok(()) }
}
