//! What whoever is looking at the match may do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use worms_game::driving::session::Session;
use worms_sim::TeamId;

use super::{CurrentSession, Presentation};

#[derive(SystemParam)]
pub struct Viewer<'w> {
    session: Res<'w, CurrentSession>,
    presentation: Res<'w, Presentation>,
}

impl Viewer<'_> {
    /// Whether the viewer has, or had, a team of their own.
    pub fn may_play(&self) -> bool {
        self.session.is_live()
            && !self.presentation.is_still
            && self.session.game().setup().has_human()
    }

    pub fn plays(&self, team: TeamId) -> bool {
        self.may_play() && self.session.game().setup().is_human(team)
    }

    /// A worm obeys the viewer right now.
    pub fn is_in_control(&self) -> bool {
        self.may_play() && self.session.awaits_person()
    }

    /// To set the speed, stop the clock and follow any worm: for one with no worm left to play.
    pub fn may_direct(&self) -> bool {
        !has_worm_to_play(&self.session)
    }

    /// To speed an AI's turn up while waiting for one's own.
    pub fn may_hurry(&self) -> bool {
        !self.may_direct() && self.session.mind().is_some()
    }

    /// For a player whose team is out of a match that goes on.
    pub fn may_skip_to_result(&self) -> bool {
        self.may_play() && self.may_direct() && !self.session.is_finished()
    }

    /// To go to any turn, and take over from there.
    pub fn may_seek(&self) -> bool {
        self.session.replay().is_some()
    }

    pub fn may_read_minds(&self) -> bool {
        !self.presentation.is_still && !self.presentation.is_behind_menus
    }
}

/// What the viewer's keys are for. When this changes, so does what a key would do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum KeysAreFor {
    Playing,
    Waiting,
    Directing,
}

impl KeysAreFor {
    pub(super) fn now_in(session: &Session) -> Self {
        match (session.awaits_person(), has_worm_to_play(session)) {
            (true, _) => Self::Playing,
            (false, true) => Self::Waiting,
            (false, false) => Self::Directing,
        }
    }
}

fn has_worm_to_play(session: &Session) -> bool {
    let game = session.game();
    let mut living = game.opening().worms().iter();
    session.is_live() && living.any(|worm| game.setup().is_human(worm.team()))
}
