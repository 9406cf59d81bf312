//! Ctrl-C, for a command that has something to finish first.

use std::sync::atomic::{AtomicBool, Ordering};

use super::failure::{Failure, INTERRUPTED_CODE, Outcome};

static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only shows in [`was_pressed`]. A second one ends a command that is stuck.
pub(super) fn listen() -> Outcome {
    let note = || {
        if WAS_PRESSED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED_CODE.into());
        }
    };
    ctrlc::set_handler(note).map_err(Failure::work)
}

pub(super) fn was_pressed() -> bool {
    WAS_PRESSED.load(Ordering::Relaxed)
}
