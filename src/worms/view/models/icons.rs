//! A picture of each weapon, hat and grave, drawn from its model so that the two never disagree.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shell::pictures::{Photo, Pictures};
use worms_sim::{Grave, Hat, Weapon};

use super::looks::LOOKS;
use super::{Grip, Look, Model, graves, hats, mesh_of, portraits};

/// Rounder than in the world, since an icon is seen from close by.
const MODEL_SIDES: usize = 20;
/// All in radians. A long thing lies toward the diagonal, where it has most room.
const LONG_TILT: f32 = 0.62;
const SHORT_TILT: f32 = -0.16;
const YAW: f32 = -0.3;
const HAT_YAW: f32 = -0.7;
const PITCH: f32 = 0.25;

pub(crate) fn plugin(app: &mut App) {
    let weapons = LOOKS.iter().map(|look| (look.name, icon(look)));
    let hats = Hat::ALL.iter().map(|&hat| (hat.name(), hat_icon(hat)));
    let graves = Grave::ALL.iter().map(|&grave| (grave.name(), grave_icon(grave)));
    for (name, image) in weapons.chain(hats).chain(graves).chain([("worm", portraits::mascot())]) {
        Pictures::add(app.world_mut(), name, image);
    }
}

#[derive(SystemParam, Deref)]
pub struct Icons<'w> {
    pictures: Res<'w, Pictures>,
}

impl Icons<'_> {
    pub fn of(&self, weapon: &Weapon) -> &Handle<Image> {
        self.named(Look::of(weapon).name)
    }

    pub fn of_hat(&self, hat: Hat) -> &Handle<Image> {
        self.named(hat.name())
    }

    pub fn of_grave(&self, grave: Grave) -> &Handle<Image> {
        self.named(grave.name())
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
    Photo::icon(pose).draw(&mesh_of(MODEL_SIDES, model))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: u32 = 96;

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
