//! Opens the window. Everything given here has been loaded and checked.

use crate::app::Start;
use crate::cli::failure::Outcome;
use crate::cli::window;
use crate::worms::replay::{Recorder, Replay, ReplayError};
use crate::worms::sim::Settings;
use crate::worms::view::Programme;

pub(super) fn menu() -> Outcome {
    window::open(Start::Splash)
}

pub(super) fn play(settings: Settings) -> Outcome {
    open(Programme::New(settings))
}

pub(super) fn royale(settings: Settings) -> Outcome {
    open(Programme::New(settings))
}

pub(super) fn watch(replay: Replay) -> Outcome {
    open(Programme::Watch(replay.into()))
}

pub(super) fn resume(replay: Replay, recorder: Result<Recorder, ReplayError>) -> Outcome {
    open(Programme::Resume(replay, recorder))
}

fn open(programme: Programme) -> Outcome {
    window::open(Start::Worms(Box::new(programme)))
}
