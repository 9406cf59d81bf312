//! Lets a room keep the match on screen in step with its server.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use worms_game::driving::session::Session;

use super::CurrentSession;
use super::pace::Pace;
use super::smoothing::Smoothing;

/// For a system in [`ViewSet::Input`](crate::ViewSet::Input).
#[derive(SystemParam)]
pub struct OnlineMatch<'w> {
    session: ResMut<'w, CurrentSession>,
    smoothing: ResMut<'w, Smoothing>,
    pace: ResMut<'w, Pace>,
}

impl OnlineMatch<'_> {
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// `step` may move the match to another tick, and gives the speed for this frame.
    pub fn keep_in_step(&mut self, step: impl FnOnce(&mut Session) -> f32) {
        let before = self.session.game().now();
        self.pace.scale(step(&mut self.session.0));
        if self.session.game().now() != before {
            self.smoothing.start_from(self.session.game());
        }
    }
}
