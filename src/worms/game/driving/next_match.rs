//! The match that is about to be shown.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use worms_sim::MatchSetup;

use crate::missions::Mission;
use crate::replay::{Recorder, Replay, ReplayError};

#[derive(Resource)]
pub enum NextMatch {
    /// With no person in it, a royale.
    New(MatchSetup),
    Watch(Arc<Replay>),
    Resume(Box<Replay>, Result<Recorder, ReplayError>),
    Mission(Arc<Mission>, MissionStart),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MissionStart {
    WithBriefing,
    AtOnce,
    ShowingSolution,
}
