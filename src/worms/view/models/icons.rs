//! A picture of each weapon, drawn from its model so that the two never disagree.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::looks::LOOKS;
use super::{Grip, Look, mesh_of, raster};
use crate::worms::sim::Weapon;

/// In pixels: twice the size at which a small window shows it.
const SIDE: u32 = 96;
/// Rounder than in the world, since an icon is seen from close by.
const MODEL_SIDES: usize = 20;
/// All in radians. A long thing lies toward the diagonal, where it has most room.
const LONG_TILT: f32 = 0.62;
const SHORT_TILT: f32 = -0.16;
const YAW: f32 = -0.3;
const PITCH: f32 = 0.25;

/// By the name of their look.
#[derive(Resource)]
pub(in crate::worms::view) struct Icons(HashMap<&'static str, Handle<Image>>);

impl Icons {
    pub(in crate::worms::view) fn of(&self, weapon: &Weapon) -> &Handle<Image> {
        &self.0[Look::of(weapon).name]
    }

    /// Of a look that this release has.
    pub(in crate::worms::view) fn named(&self, look: &str) -> &Handle<Image> {
        &self.0[look]
    }
}

impl FromWorld for Icons {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        Self(LOOKS.iter().map(|look| (look.name, images.add(icon(look)))).collect())
    }
}

fn icon(look: &Look) -> Image {
    let tilt = if matches!(look.grip, Grip::Gun | Grip::Swung) { LONG_TILT } else { SHORT_TILT };
    let pose = Quat::from_euler(EulerRot::ZXY, tilt, PITCH, YAW);
    Image::new(
        Extent3d { width: SIDE, height: SIDE, ..default() },
        TextureDimension::D2,
        raster::draw(&mesh_of(MODEL_SIDES, look.picture), pose, SIDE as usize),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_fills_its_picture_and_is_not_cut_off() {
        for look in LOOKS {
            let icon = icon(look);
            let is_clear = |x, y| icon.get_color_at(x, y).unwrap().alpha() == 0.0;
            let covered = (0..SIDE * SIDE).filter(|at| !is_clear(at % SIDE, at / SIDE)).count();
            assert!(covered as u32 > SIDE * SIDE / 7, "{} covers {covered} pixels", look.name);
            let has_margin = (0..SIDE).all(|at| is_clear(at, SIDE - 1) && is_clear(SIDE - 1, at));
            assert!(has_margin, "{} runs off its picture", look.name);
        }
    }
}
