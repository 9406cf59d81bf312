//! The match that is about to be shown.

use std::sync::Arc;

use bevy::ecs::resource::Resource;

use super::replay::{Recorder, Replay, ReplayError};
use super::sim::MatchSetup;

#[derive(Resource)]
pub(crate) enum NextMatch {
    /// With no person in it, a royale.
    New(MatchSetup),
    Watch(Arc<Replay>),
    Resume(Box<Replay>, Result<Recorder, ReplayError>),
}
