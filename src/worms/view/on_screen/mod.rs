//! The match on screen, which the rest of the view reads and listens to.

mod away;
mod choice;
mod highlights;
mod online;
mod pace;
mod player_input;
mod pointing;
mod repeat;
mod saving;
mod skipping;
mod smoothing;
mod targeting;
mod ticking;
mod viewer;

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use choice::{Presentation, begin, preview, preview_mission, put_on_screen, take_off_screen};
pub use online::OnlineMatch;
pub use pace::Pace;
pub use player_input::{BUTTONS, MenuChoice, PlayerInput};
use repeat::Repeats;
pub use skipping::SkipToResult;
pub use smoothing::{Mover, Smoothing};
pub use targeting::Targeting;
pub use ticking::{MatchTime, Seek};
pub use viewer::Viewer;
use worms_ai::Mind;
use worms_game::driving::session::Session;
use worms_sim::{Event, Match};

pub fn plugin(app: &mut App) {
    app.add_message::<MatchEvent>().add_message::<MatchChanged>();
    app.add_plugins((choice::plugin, pace::plugin, player_input::plugin, away::plugin));
    app.add_plugins((targeting::plugin, ticking::plugin, saving::plugin, skipping::plugin));
}

/// An event of the match on screen, which may be a repeat.
#[derive(Message, Clone, Copy, Deref)]
pub struct MatchEvent(Event);

/// Another match is on screen, and all that had [`DespawnWithMatch`] is gone.
#[derive(Message)]
pub struct MatchChanged;

/// A match can outlive a screen, since the menus share one battle.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub struct DespawnWithMatch;

/// It exists while there is a match on screen.
#[derive(Resource, Deref)]
pub struct CurrentSession(Session);

/// The match to draw: the session's, or a repeat for which that waits.
#[derive(SystemParam)]
pub struct MatchOnScreen<'w> {
    session: Res<'w, CurrentSession>,
    repeats: Res<'w, Repeats>,
}

impl MatchOnScreen<'_> {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_repeat(&self) -> bool {
        self.repeats.playing().is_some()
    }

    /// While one is playing.
    pub fn repeat_caption(&self) -> Option<&str> {
        self.repeats.caption()
    }

    /// Of its best shots, to be shown once it is over.
    pub fn has_reel_to_come(&self) -> bool {
        self.repeats.has_reel()
    }

    pub fn mind(&self) -> Option<&Mind> {
        self.session.mind().filter(|_| !self.is_repeat())
    }
}

impl Deref for MatchOnScreen<'_> {
    type Target = Match;

    fn deref(&self) -> &Match {
        self.repeats.playing().unwrap_or(self.session.game())
    }
}
