//! The match that is about to be shown.

use std::sync::Arc;

use bevy::ecs::resource::Resource;

use super::missions::Mission;
use super::replay::{Recorder, Replay, ReplayError};
use super::sim::MatchSetup;

#[derive(Resource)]
pub(crate) enum NextMatch {
    /// With no person in it, a royale.
    New(MatchSetup),
    Watch(Arc<Replay>),
    Resume(Box<Replay>, Result<Recorder, ReplayError>),
    Mission(Arc<Mission>, MissionStart),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MissionStart {
    WithBriefing,
    AtOnce,
    ShowingSolution,
}
