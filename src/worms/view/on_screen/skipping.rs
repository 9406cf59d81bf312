//! Plays the rest of a match unseen, for a player who is out of it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::input::just_pressed;
use shell::widgets::no_menu_open;
use worms_sim::Event;

use super::{CurrentSession, DespawnWithMatch, MatchEvent, Smoothing, Viewer};
use crate::ViewSet;
use crate::actions::SpectatorAction;

/// Some tens of milliseconds of work, so that the window still answers.
const TICKS_A_FRAME: u32 = 2000;

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = just_pressed(SpectatorAction::SKIP_TO_RESULT).and_then(no_menu_open);
    let skip = skip.run_if(any_with_component::<SkipToResult>);
    app.add_systems(Update, (begin.run_if(is_asked_for), skip).chain().in_set(ViewSet::Input));
}

/// Spawn one to ask for it.
#[derive(Component)]
#[require(DespawnWithMatch)]
pub struct SkipToResult;

fn begin(mut commands: Commands, viewer: Viewer) {
    if viewer.may_skip_to_result() {
        commands.spawn(SkipToResult);
    }
}

fn skip(
    mut session: ResMut<CurrentSession>,
    mut smoothing: ResMut<Smoothing>,
    mut events: MessageWriter<MatchEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for _ in 0..TICKS_A_FRAME {
        if session.is_finished() {
            break;
        }
        session.0.tick_unattended();
        // The result still counts.
        let end = session.game().events().iter().find(|event| matches!(event, Event::End { .. }));
        events.write_batch(end.copied().map(MatchEvent));
    }
    redraw.write_batch((!session.is_finished()).then_some(RequestRedraw));
    smoothing.start_from(session.game());
}
