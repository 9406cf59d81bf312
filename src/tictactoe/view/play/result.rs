//! When a game ends: a tune, and once the last piece has landed, the offer of another.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::feats::result_for;
use super::hud::{SIDEBAR_WIDTH, send};
use super::{Playing, Request, Series};
use crate::shell::audio::{PlaySound, Sound};
use crate::shell::profile::GameResult;
use crate::shell::screens::{Overlay, Screen, go_to, open};
use crate::shell::theme::Layer;
use crate::shell::widgets::{Activate, Dismissed, Menu, Widgets, panel};
use crate::tictactoe::view::ViewSet;

/// Also long enough that a double click on the last move does not start the next game.
const DELAY_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_result.in_set(Playing).in_set(ViewSet::Animate));
}

/// The node that holds the result's menu.
#[derive(Component)]
pub(super) struct ResultSlot;

/// Seconds since the game ended.
#[derive(Component, Default)]
pub(super) struct Aftermath(f32);

impl Aftermath {
    pub(super) fn is_announced(&self) -> bool {
        self.0 >= DELAY_SECONDS
    }
}

fn announce_result(
    table: Single<(&Series, &mut Aftermath)>,
    slot: Single<Entity, With<ResultSlot>>,
    time: Res<Time>,
    mut commands: Commands,
    mut sounds: MessageWriter<PlaySound>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (series, mut aftermath) = table.into_inner();
    if !series.position().is_over() {
        if std::mem::take(&mut aftermath.0) > 0.0 {
            commands.entity(*slot).despawn_children();
        }
    } else if !aftermath.is_announced() {
        aftermath.0 += time.delta_secs();
        redraw.write(RequestRedraw);
        if aftermath.is_announced() {
            debug!("offering another game");
            sounds.write(tune(series).into());
            commands.entity(*slot).with_children(spawn_menu);
        }
    }
}

fn tune(series: &Series) -> Sound {
    let last_mover = series.position().turn().other();
    match result_for(series.lone_person().unwrap_or(last_mover), &series.game) {
        GameResult::Win => Sound::Win,
        GameResult::Loss => Sound::Lose,
        GameResult::Draw => Sound::Draw,
    }
}

fn spawn_menu(slot: &mut ChildSpawnerCommands) {
    slot.spawn((Menu::default(), Layer::Menu.z(), panel(SIDEBAR_WIDTH)))
        .observe(open::<Dismissed>(Overlay::Pause))
        .with_children(|menu| {
            menu.button("Play again").observe(send(Request::NewGame));
            menu.button("Board and players").observe(go_to::<Activate>(Screen::TicTacToeSetup));
            menu.button("Main menu").observe(go_to::<Activate>(Screen::Menu));
        });
}
