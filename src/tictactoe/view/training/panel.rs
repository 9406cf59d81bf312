//! The training screen's controls, and what they say.

use bevy::prelude::*;
use shell::screens::{Screen, go_to};
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{set_text, text};
use shell::widgets::{Activate, AutoFocus, Chosen, Dismissed, Widgets, spawn_dialog};
use tictactoe_game::ai::{Opponent, Player};

use super::{Lesson, curve};
use crate::board::spawn_beside_board;
use crate::learning::{LearnerTask, Learning};
use crate::setup::spawn_board_chooser;
use crate::{BoardScreen, NextGame, ViewSet};

const PANEL_WIDTH: f32 = 480.0;
const PARTNERS: [(&str, Opponent); 4] = [
    ("Itself", Opponent::Learner),
    ("Random", Opponent::Random),
    ("Rules", Opponent::Rules),
    ("Master", Opponent::Master),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(BoardScreen::TRAINING), spawn_panel);
    app.add_systems(Update, (label_run_button, describe_memory).in_set(ViewSet::Show));
}

#[derive(Component)]
struct RunLabel;

#[derive(Component)]
struct MemoryLabel;

#[derive(Component)]
struct Confirmation;

fn spawn_panel(mut commands: Commands, next: Res<NextGame>) {
    spawn_beside_board(&mut commands, "Train the learner", PANEL_WIDTH, |panel| {
        spawn_board_chooser(panel, next.variant);
        panel.chooser("Practises against", PARTNERS.map(|(name, _)| name), 0).observe(
            |chosen: On<Chosen>, mut lesson: Single<&mut Lesson>| {
                lesson.against = PARTNERS[chosen.value].1
            },
        );
        curve::spawn(panel);
        panel.spawn((MemoryLabel, text(" ", TextSize::Small, theme::INK)));
        let label = (RunLabel, text("", TextSize::Body, theme::INK));
        panel.blank_button().insert(AutoFocus).with_child(label).observe(start_or_stop);
        let shared_row = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(3, 1.0),
            ..theme::row()
        };
        panel.spawn(shared_row).with_children(|row| {
            row.button("Play it").observe(play_the_learner);
            row.button("Forget all").observe(ask_before_forgetting);
            row.button("Back").observe(go_to::<Activate>(BoardScreen::SETUP));
        });
    })
    .insert((Lesson::new(), DespawnOnExit(BoardScreen::TRAINING)))
    .observe(go_to::<Dismissed>(BoardScreen::SETUP));
}

fn start_or_stop(_: On<Activate>, mut lesson: Single<&mut Lesson>, mut learning: ResMut<Learning>) {
    match lesson.run {
        Some(_) => lesson.stop_for(LearnerTask::SaveAndExamine, &mut learning),
        None => lesson.run = Some(0),
    }
}

fn play_the_learner(
    _: On<Activate>,
    mut next: ResMut<NextGame>,
    mut screen: ResMut<NextState<Screen>>,
) {
    next.players = [Player::Human, Player::Ai(Opponent::Learner)];
    screen.set(BoardScreen::GAME);
}

fn ask_before_forgetting(_: On<Activate>, mut commands: Commands, next: Res<NextGame>) {
    let warning = format!("The learner will lose all that it knows of {}, for good.", next.variant);
    spawn_dialog(&mut commands, "Forget everything?", 400.0, |dialog| {
        dialog.spawn(text(warning, TextSize::Body, theme::INK));
        dialog.button("Keep it").observe(close_confirmation::<Activate>);
        dialog.button("Forget").observe(close_confirmation::<Activate>).observe(
            |_: On<Activate>, mut lesson: Single<&mut Lesson>, mut learning: ResMut<Learning>| {
                lesson.stop_for(LearnerTask::Forget, &mut learning);
            },
        );
    })
    .insert((Confirmation, DespawnOnExit(BoardScreen::TRAINING)))
    .observe(close_confirmation::<Dismissed>);
}

fn close_confirmation<E: EntityEvent>(
    _: On<E>,
    dialog: Single<Entity, With<Confirmation>>,
    mut commands: Commands,
) {
    commands.entity(*dialog).despawn();
}

fn label_run_button(
    lesson: Single<&Lesson, Changed<Lesson>>,
    mut label: Single<&mut Text, With<RunLabel>>,
) {
    set_text(&mut label, if lesson.run.is_some() { "Stop" } else { "Train" });
}

fn describe_memory(learning: Res<Learning>, mut label: Single<&mut Text, With<MemoryLabel>>) {
    if let Some(memory) = learning.memory() {
        set_text(&mut label, format!("It remembers {}.", memory.extent()));
    }
}
