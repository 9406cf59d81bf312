//! The pause menu's ways to begin again or to get it over with, and a mission's key for retrying.

use bevy::prelude::*;
use shell::input::just_pressed;
use shell::pause::PauseExtras;
use shell::screens::{Overlay, Screen, close_overlay};
use shell::widgets::{Activate, Widgets};
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_view::actions::WormAction;
use worms_view::on_screen::{MatchOnScreen, SkipToResult, Viewer, begin};
use worms_view::{ViewSet, WormsScreen};

use super::missions::{leave, start};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |added: On<Add, PauseExtras>, screen: Res<State<Screen>>, mut commands: Commands| {
            if *screen == WormsScreen::MATCH {
                commands.run_system_cached_with(offer_choices, added.entity);
            }
        },
    );
    let is_asked_for = just_pressed(WormAction::RETRY).and_then(in_state(Overlay::None));
    app.add_systems(Update, retry.run_if(is_asked_for).in_set(ViewSet::Input));
}

fn offer_choices(
    In(extras): In<Entity>,
    mut commands: Commands,
    game: MatchOnScreen,
    viewer: Viewer,
) {
    commands.entity(extras).with_children(|extras| {
        if let Some(mission) = game.session().attempt().map(|attempt| attempt.mission()) {
            let again = if viewer.may_play() { "Restart" } else { "Try it yourself" };
            extras.button(again).observe(start(mission, MissionStart::AtOnce));
            if mission.solution.is_some() && viewer.may_play() {
                extras
                    .button("Watch the solution")
                    .observe(start(mission, MissionStart::ShowingSolution));
            }
            extras.button("Leave the mission").observe(leave::<Activate>(mission));
        } else if viewer.may_restart() {
            if viewer.may_skip_to_result() {
                let skip =
                    |_: On<Activate>, mut commands: Commands| _ = commands.spawn(SkipToResult);
                extras
                    .button("Skip to the result")
                    .observe(skip)
                    .observe(close_overlay::<Activate>);
            }
            extras.button("Restart").observe(restart);
        }
    });
}

/// The same land and the same dice. The match so far stays among the replays.
fn restart(_: On<Activate>, mut commands: Commands, game: MatchOnScreen) {
    begin(NextMatch::New(game.setup().clone()), &mut commands);
}

fn retry(mut commands: Commands, game: MatchOnScreen) {
    if let Some(attempt) = game.session().attempt() {
        begin(NextMatch::Mission(attempt.mission().clone(), MissionStart::AtOnce), &mut commands);
    }
}
