//! Ctrl-C, for a command that has something to finish first.

use std::sync::atomic::{AtomicBool, Ordering};

use super::failure::{Failure, INTERRUPTED_CODE, Outcome};

static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C only shows in [`was_pressed`].
pub(super) fn listen() -> Outcome {
    ctrlc::set_handler(|| WAS_PRESSED.store(true, Ordering::Relaxed)).map_err(Failure::work)
}

/// The same, for a command with nothing to lose: a second Ctrl-C ends it at once.
pub(super) fn listen_once() -> Outcome {
    let note = || {
        if was_pressed() {
            std::process::exit(INTERRUPTED_CODE.into());
        }
        WAS_PRESSED.store(true, Ordering::Relaxed);
    };
    ctrlc::set_handler(note).map_err(Failure::work)
}

pub(super) fn was_pressed() -> bool {
    WAS_PRESSED.load(Ordering::Relaxed)
}
