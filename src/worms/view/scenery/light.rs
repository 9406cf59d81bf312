//! Tints the light to suit the theme, for as long as a match is on screen.

use bevy::prelude::*;
use shell::camera::Sun;

use super::palette::Palette;
use crate::ViewSet;
use crate::on_screen::MatchOnScreen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tint_light.after(ViewSet::Choose));
}

fn tint_light(
    game: Option<MatchOnScreen>,
    sun: Single<&mut DirectionalLight, With<Sun>>,
    ambient: ResMut<GlobalAmbientLight>,
) {
    let palette = game.map(|game| Palette::of(game.setup().theme()));
    let [direct, shade] = palette.map_or([Color::WHITE; 2], |it| [it.sun, it.shade]);
    sun.into_inner().map_unchanged(|sun| &mut sun.color).set_if_neq(direct);
    ambient.map_unchanged(|ambient| &mut ambient.color).set_if_neq(shade);
}
