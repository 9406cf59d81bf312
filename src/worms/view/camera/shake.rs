//! Blasts shake the picture.

use bevy::prelude::*;
use shell::settings::Settings;
use worms_sim::Event;

use super::{CameraSet, Picture};
use crate::on_screen::{MatchEvent, MatchOnScreen, MatchTime, Presentation};

/// The share of the picture's height that a full shake moves it.
const REACH: f32 = 0.016;
const SECONDS: f32 = 0.55;
/// In radians a second, across and up. They differ, so that the path never closes.
const FREQUENCIES: Vec2 = Vec2::new(53.0, 67.0);
/// The radius, in metres, of a blast that gives a full shake.
const GREATEST_BLAST: f32 = 2.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shake>();
    app.add_systems(Update, (feel_blasts, tremble).chain().in_set(CameraSet::Shake));
}

#[derive(Resource, Default)]
pub(super) struct Shake {
    /// From 0 to 1.
    strength: f32,
    offset: Vec2,
}

impl Shake {
    /// In heights of the picture.
    pub(super) fn offset(&self) -> Vec2 {
        self.offset
    }
}

fn feel_blasts(
    mut events: MessageReader<MatchEvent>,
    match_time: Res<MatchTime>,
    picture: Res<Picture>,
    mut shake: ResMut<Shake>,
) {
    shake.strength = (shake.strength - match_time.delta_secs() / SECONDS).max(0.0);
    for event in events.read() {
        if let Event::Explosion { position, radius, .. } = **event {
            debug!("impact in frame: {}", picture.area().contains(position));
            shake.strength = shake.strength.max(radius / GREATEST_BLAST).min(1.0);
        }
    }
}

fn tremble(
    game: MatchOnScreen,
    presentation: Res<Presentation>,
    settings: Res<Settings>,
    mut shake: ResMut<Shake>,
) {
    let is_steady = settings.reduced_motion || presentation.is_behind_menus;
    let reach = if is_steady { 0.0 } else { REACH * shake.strength * shake.strength };
    let phase = FREQUENCIES * game.now().seconds();
    shake.offset = vec2(phase.x.sin(), phase.y.cos()) * reach;
}
