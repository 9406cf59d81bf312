//! What whoever is looking at the match may do.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use table::{ClockPolicy, Seat};
use worms_game::driving::session::Session;
use worms_sim::{TeamId, Ticks};

use super::{CurrentSession, Presentation};

#[derive(SystemParam)]
pub struct Viewer<'w> {
    session: Res<'w, CurrentSession>,
    presentation: Res<'w, Presentation>,
}

impl Viewer<'_> {
    /// Whether the viewer has, or had, a team of their own.
    pub fn may_play(&self) -> bool {
        self.session.table().has(Seat::Local) && !self.presentation.is_still
    }

    pub fn plays(&self, team: TeamId) -> bool {
        self.may_play() && self.session.is_local(team)
    }

    /// A worm obeys the viewer right now.
    pub fn is_in_control(&self) -> bool {
        self.may_play() && self.session.awaits_person()
    }

    /// To follow any worm: for one with no worm left to play.
    pub fn may_direct(&self) -> bool {
        !has_worm_to_play(&self.session)
    }

    /// To set the speed, and stop the clock.
    pub fn may_set_pace(&self) -> bool {
        self.may_direct() && self.session.table().clock().viewer_sets_pace()
    }

    /// To begin the match again.
    pub fn may_restart(&self) -> bool {
        self.may_play() && self.session.table().allows_help()
    }

    /// To speed a turn up while waiting for one's own.
    pub fn may_hurry(&self) -> bool {
        let sets_pace = self.session.table().clock().viewer_sets_pace();
        self.is_catching_up() || (sets_pace && !self.may_direct() && self.session.mind().is_some())
    }

    /// A slow game is showing the turns that were played while the viewer was away.
    pub(super) fn is_catching_up(&self) -> bool {
        self.session.table().clock() == ClockPolicy::Days && self.session.backlog() > Ticks(0)
    }

    /// For a player whose team is out of a match that goes on.
    pub fn may_skip_to_result(&self) -> bool {
        self.may_play() && self.may_set_pace() && !self.session.is_finished()
    }

    /// To go to any turn, and take over from there.
    pub fn may_seek(&self) -> bool {
        self.session.replay().is_some()
    }

    pub fn may_read_minds(&self) -> bool {
        let is_watched = !self.presentation.is_still && !self.presentation.is_behind_menus;
        is_watched && self.session.table().allows_help()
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
    session.game().opening().worms().iter().any(|worm| session.is_local(worm.team()))
}
