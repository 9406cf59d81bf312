//! The theme's light, and the leaves, snow or sparks that blow through the picture and show the wind.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use shell::camera::Sun;
use shell::diorama::{clay, tint};

use super::dressing::Dressing;
use super::palette::Palette;
use crate::ViewSet;
use crate::camera::Picture;
use crate::models::Models;
use crate::on_screen::{DespawnWithMatch, MatchChanged, MatchOnScreen, MatchTime};

/// In m/s, for each m/s² of wind.
const BLOWING_SPEED: f32 = 2.6;
const FLUTTER: f32 = 0.7;
/// In metres. Most is behind the play, where it hides nothing.
const DEPTHS: std::ops::Range<f32> = -9.0..3.0;
/// In a picture higher than this, in metres, it grows so as to stay visible.
const LARGEST_TRUE_PICTURE: f32 = 22.0;
/// It leaves and comes back this far outside the picture, as a share of that.
const OVERSCAN: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    let weather = (spawn_flecks.run_if(on_message::<MatchChanged>), blow_flecks);
    app.add_systems(Update, weather.chain().in_set(ViewSet::Mirror));
    app.add_systems(Update, tint_light.after(ViewSet::Choose));
}

#[derive(Component)]
#[require(DespawnWithMatch, NotShadowCaster)]
struct Fleck {
    /// From 0 to 1 across the picture, so that zooming keeps them evenly spread.
    place: Vec2,
    depth: f32,
    /// In radians.
    phase: f32,
}

fn spawn_flecks(mut commands: Commands, game: MatchOnScreen, models: Res<Models>) {
    let weather = Dressing::of(game.setup().theme()).weather;
    for colour in weather.colours.into_iter().cycle().take(weather.count) {
        let (place, depth) = (vec2(rand::random(), rand::random()), rand::random_range(DEPTHS));
        let fleck = Fleck { place, depth, phase: rand::random_range(0.0..100.0) };
        commands.spawn((fleck, clay(&models.speck, tint(colour, 0.8))));
    }
}

fn blow_flecks(
    game: MatchOnScreen,
    (picture, match_time, time): (Res<Picture>, Res<MatchTime>, Res<Time>),
    mut last_centre: Local<Vec2>,
    mut wind: Local<f32>,
    mut flecks: Query<(&mut Fleck, &mut Transform)>,
) {
    // A hurried turn is no gale.
    let seconds = match_time.delta_secs().min(time.delta_secs());
    let (weather, area) = (Dressing::of(game.setup().theme()).weather, picture.area());
    let span = (area.size() * OVERSCAN).max(Vec2::ONE);
    let panned = area.center() - std::mem::replace(&mut *last_centre, area.center());
    let size = weather.size / 2.0 * (area.height() / LARGEST_TRUE_PICTURE).max(1.0).sqrt();
    wind.smooth_nudge(&game.wind(), 2.0, seconds);
    for (mut fleck, mut transform) in &mut flecks {
        fleck.phase += seconds * 2.0;
        let flutter = vec2(fleck.phase.sin(), (fleck.phase * 1.3).cos() / 2.0) * FLUTTER;
        let velocity = vec2(*wind * BLOWING_SPEED, -weather.falling_speed) + flutter;
        fleck.place = (fleck.place + (velocity * seconds - panned) / span).fract_gl();
        *transform = Transform {
            translation: (area.center() + (fleck.place - 0.5) * span).extend(fleck.depth),
            rotation: Quat::from_rotation_z(velocity.to_angle()),
            scale: size.extend(size.y),
        };
    }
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
