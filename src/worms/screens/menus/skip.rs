//! Skipping a turn is asked for twice, so that no slip of one key loses it.

use bevy::prelude::*;
use shell::audio::{CommonSound, PlaySound};
use shell::input::just_pressed;
use shell::widgets::{Activate, ClosedBy, Dismissed, Widgets, no_menu_open, spawn_dialog};
use worms_view::actions::WormAction;
use worms_view::on_screen::{MatchOnScreen, MenuChoice, Viewer};
use worms_view::{ViewSet, WormsScreen};

pub(super) fn plugin(app: &mut App) {
    let is_asked_for = just_pressed(WormAction::SKIP).and_then(no_menu_open);
    app.add_systems(Update, ask_player.run_if(is_asked_for).in_set(ViewSet::Input));
}

#[derive(Component)]
struct SkipQuestion;

fn ask_player(mut commands: Commands, game: MatchOnScreen, viewer: Viewer) {
    if !viewer.is_in_control() {
        return;
    }
    match game.charge() {
        Some(_) => _ = commands.write_message(PlaySound::from(CommonSound::REFUSE)),
        None => ask_whether_to_skip(&mut commands),
    }
}

pub(super) fn ask_whether_to_skip(commands: &mut Commands) {
    spawn_dialog(commands, "Skip this turn?", 340.0, |panel| {
        panel.button("Keep playing").observe(close::<Activate>);
        panel.button("Skip it").observe(close::<Activate>).observe(skip);
    })
    .insert((SkipQuestion, ClosedBy(WormAction::SKIP), DespawnOnExit(WormsScreen::MATCH)))
    .observe(close::<Dismissed>);
}

fn skip(_: On<Activate>, mut choices: MessageWriter<MenuChoice>) {
    choices.write(MenuChoice::Skip);
}

fn close<E: EntityEvent>(
    _: On<E>,
    mut commands: Commands,
    question: Single<Entity, With<SkipQuestion>>,
) {
    commands.entity(*question).despawn();
}
