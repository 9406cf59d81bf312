//! A picture of a team's worm, drawn when it is first wanted.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shell::diorama::MeshBuilder;
use shell::pictures::Photo;
use shell::theme;
use worms_sim::Hat;

use super::parts::{SKIN, capsule, flat, placed};
use super::{EYES, face, head, mesh_of, pupils, worm};
use crate::moods::Mood;

const SIDES: usize = 20;
/// In radians: from facing right, toward the viewer.
const BUST_YAW: f32 = -1.15;
const FIGURE_YAW: f32 = -0.95;

#[derive(SystemParam)]
pub struct Portraits<'w, 's> {
    /// These do not keep a picture alive: the league has far more than any screen shows.
    busts: Local<'s, HashMap<(Hat, [u8; 4]), AssetId<Image>>>,
    images: ResMut<'w, Assets<Image>>,
}

impl Portraits<'_, '_> {
    /// Its head, in a hat of `colour`.
    pub fn bust(&mut self, hat: Hat, colour: Color) -> Handle<Image> {
        let bust = |builder: &mut MeshBuilder| {
            capsule(builder, flat(0.06, 0.17), flat(0.05, 0.3), 0.21, SKIN);
            head(builder, SKIN, hat);
        };
        let key = (hat, colour.to_srgba().to_u8_array());
        let drawn = self.busts.get(&key).and_then(|&id| self.images.get_strong_handle(id));
        let picture =
            drawn.unwrap_or_else(|| self.images.add(draw(bust, Mood::Calm, colour, BUST_YAW)));
        self.busts.insert(key, picture.id());
        picture
    }

    /// The whole worm.
    pub fn figure(&mut self, hat: Hat, colour: Color, mood: Mood) -> Handle<Image> {
        self.images.add(draw(|builder| worm(builder, SKIN, hat), mood, colour, FIGURE_YAW))
    }
}

pub(super) fn mascot() -> Image {
    draw(|builder| worm(builder, SKIN, Hat::Helmet), Mood::Calm, theme::CORAL, FIGURE_YAW)
}

fn draw(body: impl FnOnce(&mut MeshBuilder), mood: Mood, tint: Color, yaw: f32) -> Image {
    let mesh = mesh_of(SIDES, |builder| {
        body(builder);
        placed(builder, Transform::from_translation(EYES), pupils);
        face(builder, mood);
    });
    Photo { tint, ..Photo::icon(Quat::from_rotation_y(yaw)) }.draw(&mesh)
}
