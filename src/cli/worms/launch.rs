//! Opens the window. Everything given here has been loaded and checked.

use crate::cli::failure::{Failure, Outcome};
use crate::worms::replay::{Recorder, Replay, ReplayError};
use crate::worms::sim::Settings;

pub(super) fn menu() -> Outcome {
    no_window()
}

pub(super) fn play(_settings: Settings) -> Outcome {
    no_window()
}

pub(super) fn royale(_settings: Settings) -> Outcome {
    no_window()
}

pub(super) fn watch(_replay: Replay) -> Outcome {
    no_window()
}

/// `Session::resume(&replay)`, then `record_to(recorder)`.
pub(super) fn resume(_replay: Replay, _recorder: Result<Recorder, ReplayError>) -> Outcome {
    no_window()
}

fn no_window() -> Outcome {
    Err(Failure::work("this build has no window"))
}
