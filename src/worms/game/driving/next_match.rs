//! The match that is about to be shown.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::resource::Resource;
use worms_sim::MatchSetup;

use super::session::Session;
use crate::career::contest::next_of_series;
use crate::missions::Mission;
use crate::replay::{Recorder, Replay, ReplayError};

#[derive(Resource)]
pub enum NextMatch {
    /// With no person in it, a royale.
    New(MatchSetup),
    Watch(Arc<Replay>),
    Resume(Box<Replay>, Result<Recorder, ReplayError>),
    Mission(Arc<Mission>, MissionStart),
    Online(Box<Session>),
}

impl NextMatch {
    /// The match in a file, from where it stopped, or the next one of its best of three.
    pub fn continuing(path: &Path) -> Result<Self, ReplayError> {
        Recorder::reopen(path)
            .map(|(replay, recorder)| Self::Resume(replay.into(), recorder))
            .or_else(|refusal| {
                let next = |replay: Replay| next_of_series(replay.setup(), replay.outcome()?);
                Replay::load(path).ok().and_then(next).map(Self::New).ok_or(refusal)
            })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MissionStart {
    WithBriefing,
    AtOnce,
    ShowingSolution,
}
