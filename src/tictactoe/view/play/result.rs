//! When a game ends: a tune, and once the last piece has landed, the offer of another.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::hud::{ResultSlot, SIDEBAR_WIDTH, send};
use super::rewards::result_for;
use super::{Playing, Request, Series};
use crate::shell::audio::{CommonSound, PlaySound, Sound};
use crate::shell::profile::GameResult;
use crate::shell::screens::{Overlay, Screen, go_to, open};
use crate::shell::theme::Layer;
use crate::shell::widgets::{Activate, Dismissed, Menu, Unasked, Widgets, panel};
use crate::tictactoe::view::{BoardScreen, ViewSet};

/// Also long enough that a double click on the last move does not start the next game.
const DELAY_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_result.in_set(Playing).in_set(ViewSet::Animate));
}

/// Seconds since the game ended.
#[derive(Component, Default)]
pub(super) struct SinceTheEnd(f32);

impl SinceTheEnd {
    pub(super) fn is_announced(&self) -> bool {
        self.0 >= DELAY_SECONDS
    }
}

fn announce_result(
    table: Single<(&Series, &mut SinceTheEnd)>,
    slot: Single<Entity, With<ResultSlot>>,
    time: Res<Time>,
    mut commands: Commands,
    mut sounds: MessageWriter<PlaySound>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (series, mut since_the_end) = table.into_inner();
    if !series.position().is_over() {
        if since_the_end.0 > 0.0 {
            since_the_end.0 = 0.0;
            commands.entity(*slot).despawn_children();
        }
    } else if !since_the_end.is_announced() {
        since_the_end.0 += time.delta_secs();
        redraw.write(RequestRedraw);
        if since_the_end.is_announced() {
            debug!("offering another game");
            sounds.write(tune(series).into());
            commands.entity(*slot).with_children(spawn_menu);
        }
    }
}

fn tune(series: &Series) -> Sound {
    let last_mover = series.position().turn().other();
    match result_for(series.lone_person().unwrap_or(last_mover), &series.game) {
        GameResult::Win => CommonSound::WIN,
        GameResult::Loss => CommonSound::LOSE,
        GameResult::Draw => CommonSound::DRAW,
    }
}

fn spawn_menu(slot: &mut ChildSpawnerCommands) {
    slot.spawn((Menu, Unasked, Layer::Menu.z(), panel(SIDEBAR_WIDTH)))
        .observe(open::<Dismissed>(Overlay::Pause))
        .with_children(|menu| {
            menu.button("Play again").observe(send(Request::NewGame));
            menu.button("Board and players").observe(go_to::<Activate>(BoardScreen::SETUP));
            menu.button("Main menu").observe(go_to::<Activate>(Screen::MENU));
        });
}
