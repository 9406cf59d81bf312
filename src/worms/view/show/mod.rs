//! The match on show, which the rest of the view reads and listens to.

mod away;
mod hands;
mod pace;
mod programme;
mod repeat;
mod ticking;

use std::collections::HashMap;

use bevy::prelude::*;

use crate::worms::ai::Mind;
use crate::worms::session::Session;
use crate::worms::sim::{Event, Match, ObjectId, TeamId, WormId};
pub(super) use hands::Order;
pub(super) use pace::{HoldsPlay, Pace};
pub(super) use programme::preview;
use repeat::{Highlight, Repeat};

/// Nothing moves this far in a tick, in metres, so a longer step is a cut and is not smoothed.
const LONGEST_STEP: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Happened>().add_message::<SetChanged>().add_message::<Seek>();
    app.add_plugins((
        programme::plugin,
        pace::plugin,
        hands::plugin,
        away::plugin,
        ticking::plugin,
    ));
}

/// An event of the match on show, which may be a repeat.
#[derive(Message, Clone, Copy, Deref)]
pub(super) struct Happened(Event);

/// A new match is on show, and everything that was [`OnSet`] is gone.
#[derive(Message)]
pub(super) struct SetChanged;

/// Asks for the start of a turn of the replay on show.
#[derive(Message)]
pub(super) struct Seek(pub(super) u32);

/// Lasts as long as the match on show, which can outlive a screen: the menus share one battle.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(super) struct OnSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Play,
    Royale,
    Replay,
    /// The battle behind the menus.
    Backdrop,
    /// The map on the set-up screen, where no tick is played.
    Preview,
}

/// Anything in the sim that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mover {
    Worm(WormId),
    Object(ObjectId),
}

#[derive(Resource)]
pub(super) struct Show {
    session: Session,
    role: Role,
    highlight: Highlight,
    /// Shown in place of the live match, which waits.
    repeat: Option<Repeat>,
    /// Where everything was before the last tick.
    before: HashMap<Mover, Vec2>,
    /// How far the picture is between the last two ticks, from 0 to 1.
    blend: f32,
    seconds_shown: f32,
}

impl Show {
    fn new(session: Session, role: Role) -> Self {
        let (highlight, before) = default();
        Self { session, role, highlight, repeat: None, before, blend: 0.0, seconds_shown: 0.0 }
    }

    /// What to draw.
    pub(super) fn game(&self) -> &Match {
        self.repeat.as_ref().map_or(self.session.game(), Repeat::game)
    }

    pub(super) fn session(&self) -> &Session {
        &self.session
    }

    pub(super) fn role(&self) -> Role {
        self.role
    }

    pub(super) fn is_repeat(&self) -> bool {
        self.repeat.is_some()
    }

    pub(super) fn mind(&self) -> Option<&Mind> {
        self.session.mind().filter(|_| !self.is_repeat())
    }

    pub(super) fn is_human(&self, team: TeamId) -> bool {
        self.role == Role::Play && self.game().settings().is_human(team)
    }

    /// A person's buttons do something right now.
    pub(super) fn in_human_hands(&self) -> bool {
        self.session.human_team().is_some() && self.game().phase().takes_controls()
    }

    /// Nobody at the keyboard has a worm, or has one left.
    pub(super) fn is_spectated(&self) -> bool {
        !self.game().opening().worms().iter().any(|worm| self.is_human(worm.team()))
    }

    /// The match time that this frame covers. Effects follow it, through slow motion and pauses.
    pub(super) fn seconds_shown(&self) -> f32 {
        self.seconds_shown
    }

    /// Where to draw something that the sim has at `now`.
    pub(super) fn smoothed(&self, mover: Mover, now: Vec2) -> Vec2 {
        let before = self.before.get(&mover).filter(|before| before.distance(now) < LONGEST_STEP);
        before.map_or(now, |before| before.lerp(now, self.blend))
    }
}
