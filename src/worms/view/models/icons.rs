//! A picture of each weapon, hat and grave, drawn from its model so that the two never disagree.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::looks::LOOKS;
use super::{Grip, Look, Model, graves, hats, mesh_of, raster};
use crate::worms::sim::{Grave, Hat, Weapon};

/// In pixels: twice the size at which a small window shows it.
const SIDE: u32 = 96;
/// Rounder than in the world, since an icon is seen from close by.
const MODEL_SIDES: usize = 20;
/// All in radians. A long thing lies toward the diagonal, where it has most room.
const LONG_TILT: f32 = 0.62;
const SHORT_TILT: f32 = -0.16;
const YAW: f32 = -0.3;
const HAT_YAW: f32 = -0.7;
const PITCH: f32 = 0.25;

#[derive(Resource)]
pub(in crate::worms::view) struct Icons {
    /// By the name of their look.
    weapons: HashMap<&'static str, Handle<Image>>,
    hats: HashMap<Hat, Handle<Image>>,
    graves: HashMap<Grave, Handle<Image>>,
}

impl Icons {
    pub(in crate::worms::view) fn of(&self, weapon: &Weapon) -> &Handle<Image> {
        &self.weapons[Look::of(weapon).name]
    }

    pub(in crate::worms::view) fn of_hat(&self, hat: Hat) -> &Handle<Image> {
        &self.hats[&hat]
    }

    pub(in crate::worms::view) fn of_grave(&self, grave: Grave) -> &Handle<Image> {
        &self.graves[&grave]
    }

    /// Of a look that this release has.
    pub(in crate::worms::view) fn named(&self, look: &str) -> &Handle<Image> {
        &self.weapons[look]
    }
}

impl FromWorld for Icons {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        Self {
            weapons: LOOKS.iter().map(|look| (look.name, images.add(icon(look)))).collect(),
            hats: Hat::ALL.iter().map(|&hat| (hat, images.add(hat_icon(hat)))).collect(),
            graves: Grave::ALL.iter().map(|&it| (it, images.add(grave_icon(it)))).collect(),
        }
    }
}

fn icon(look: &Look) -> Image {
    let tilt = if matches!(look.grip, Grip::Gun | Grip::Swung) { LONG_TILT } else { SHORT_TILT };
    picture_of(look.picture, tilt, YAW)
}

fn hat_icon(hat: Hat) -> Image {
    picture_of(hats::model(hat), -SHORT_TILT, HAT_YAW)
}

fn grave_icon(grave: Grave) -> Image {
    picture_of(graves::model(grave), 0.0, YAW)
}

fn picture_of(model: Model, tilt: f32, yaw: f32) -> Image {
    let pose = Quat::from_euler(EulerRot::ZXY, tilt, PITCH, yaw);
    Image::new(
        Extent3d { width: SIDE, height: SIDE, ..default() },
        TextureDimension::D2,
        raster::draw(&mesh_of(MODEL_SIDES, model), pose, SIDE as usize),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_fills_its_picture_and_is_not_cut_off() {
        let weapons = LOOKS.iter().map(|look| (look.name, icon(look)));
        let hats = Hat::ALL.iter().map(|&hat| (hat.name(), hat_icon(hat)));
        let graves = Grave::ALL.iter().map(|&grave| (grave.name(), grave_icon(grave)));
        for (name, icon) in weapons.chain(hats).chain(graves) {
            let is_clear = |x, y| icon.get_color_at(x, y).unwrap().alpha() == 0.0;
            let covered = (0..SIDE * SIDE).filter(|at| !is_clear(at % SIDE, at / SIDE)).count();
            assert!(covered as u32 > SIDE * SIDE / 7, "{name} covers {covered} pixels");
            let has_margin = (0..SIDE).all(|at| is_clear(at, SIDE - 1) && is_clear(SIDE - 1, at));
            assert!(has_margin, "{name} runs off its picture");
        }
    }

    #[test]
    fn much_of_every_hat_is_in_its_teams_colour() {
        for &hat in Hat::ALL {
            let icon = hat_icon(hat);
            let pixels =
                (0..SIDE * SIDE).map(|at| icon.get_color_at(at % SIDE, at / SIDE).unwrap());
            let covered = Vec::from_iter(pixels.map(Srgba::from).filter(|pixel| pixel.alpha > 0.9));
            // An icon is tinted coral.
            let tinted = covered.iter().filter(|pixel| pixel.red > 1.8 * pixel.green).count();
            assert!(tinted * 4 > covered.len(), "{hat:?}: {tinted} of {}", covered.len());
        }
    }
}
