//! The sky, far hills, clouds and sea. They stand close behind the land, like a stage set.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use noise::{NoiseFn, Perlin};
use rand::{RngExt, SeedableRng};

use super::palette::Palette;
use crate::worms::sim::Map;
use crate::worms::view::ViewSet;
use crate::worms::view::kit::{Kit, Paint};
use crate::worms::view::materials::{SKY, WATER, Water, clay, tint};
use crate::worms::view::show::{OnSet, SetChanged, Show};

/// All in metres.
const SKY_DEPTH: f32 = -46.0;
const SKY_FADE: [f32; 2] = [4.0, 42.0];
/// Each ridge's z, its usual height, and how far it has faded into the horizon.
const RIDGES: [(f32, f32, f32); 3] = [(-26.0, 6.0, 0.18), (-34.0, 8.0, 0.45), (-42.0, 10.5, 0.7)];
const RIDGE_STEP: f32 = 0.8;
const METRES_A_CLOUD: f32 = 17.0;
/// Cloud speed in m/s, for each m/s² of wind; and the speed in a calm.
const CLOUD_DRIFT: f32 = 1.1;
const CALM_DRIFT: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (spawn_sky, spawn_clouds, spawn_sea).run_if(on_message::<SetChanged>),
            drift_clouds,
            raise_sea,
        )
            .chain()
            .in_set(ViewSet::Mirror),
    );
}

#[derive(Component)]
struct Cloud;

#[derive(Component)]
struct Sea;

/// From left to right, wide enough for any window at the widest zoom.
fn span(show: &Show) -> (f32, f32) {
    let width = show.game().terrain().size().x;
    (-1.5 * width - 60.0, 2.5 * width + 60.0)
}

fn spawn_sky(mut commands: Commands, show: Res<Show>, mut meshes: ResMut<Assets<Mesh>>) {
    let settings = show.game().settings();
    let palette = Palette::of(settings.map);
    let (left, right) = span(&show);
    let mut kit = Kit::new(0);
    let corner = |x, y, z, colour: Color| (vec3(x, y, z), Vec3::Z, Paint::from(colour));

    // Nearest first, so that what is hidden is never shaded.
    let noise = Perlin::new(settings.seed as u32);
    for (z, height, haze) in RIDGES {
        let wave = |x: f32, size: f32| noise.get([f64::from(x / size), f64::from(z) + 0.37]) as f32;
        let crest = |x| match settings.map {
            Map::Hills => height * (1.0 + 0.8 * wave(x, 31.0) + 0.2 * wave(x, 11.0)),
            Map::Islands => height * (0.5 + 1.0 * wave(x, 27.0) + 0.18 * wave(x, 6.0)),
            Map::Caverns => height * (1.9 - 2.6 * wave(x, 10.0).abs() + wave(x, 27.0)),
        };
        let [top, foot] = [haze, haze + 0.16].map(|haze| palette.hills.mix(&palette.horizon, haze));
        for step in 0..((right - left) / RIDGE_STEP) as u32 {
            let [from, to] = [step, step + 1].map(|step| left + step as f32 * RIDGE_STEP);
            let corners =
                [(from, 0.0), (to, 0.0), (to, crest(to).max(0.0)), (from, crest(from).max(0.0))];
            kit.polygon(
                corners.map(|(x, y)| corner(x, y, z, foot.mix(&top, (y / height).min(1.5)))),
            );
        }
    }

    // In bands, because the eye wants the blend in Oklab and vertices blend in linear RGB.
    let shade =
        |share| Color::from(Oklaba::from(palette.horizon).mix(&palette.zenith.into(), share));
    let mut bands = vec![(0.0, palette.horizon)];
    bands.extend((0..=8u8).map(|step| f32::from(step) / 8.0).map(|share| {
        (SKY_FADE[0].lerp(SKY_FADE[1], share), shade(EaseFunction::SineOut.sample_clamped(share)))
    }));
    bands.push((right - left, palette.zenith));
    for [(low, below), (high, above)] in bands.array_windows().copied() {
        let corners =
            [(left, low, below), (right, low, below), (right, high, above), (left, high, above)];
        kit.polygon(corners.map(|(x, y, colour)| corner(x, y, SKY_DEPTH, colour)));
    }

    commands.spawn((OnSet, Mesh3d(meshes.add(kit.mesh())), MeshMaterial3d(SKY)));
}

fn spawn_clouds(mut commands: Commands, show: Res<Show>, mut meshes: ResMut<Assets<Mesh>>) {
    let settings = show.game().settings();
    let mut kit = Kit::new(16);
    for (x, y, radius) in [(0.0, 0.55, 1.6), (-1.8, 0.1, 1.1), (1.7, 0.2, 1.2), (3.0, -0.1, 0.75)] {
        kit.ball(vec3(x, y, 0.0), radius, Paint::TINT);
    }
    kit.egg(vec3(0.3, -0.35, 0.0), vec3(3.9, 0.7, 1.3), Paint::TINT);
    let mesh = meshes.add(kit.mesh());
    let mut dice = rand_pcg::Pcg32::seed_from_u64(settings.seed);
    let (left, right) = span(&show);
    // A wide map is seen from further off, with more sky to fill.
    let highest = 28.0 + show.game().terrain().size().x * 0.15;
    for place in 0..((right - left) / METRES_A_CLOUD) as u32 {
        let x = left + (place as f32 + dice.random::<f32>()) * METRES_A_CLOUD;
        let position = vec3(x, dice.random_range(13.0..highest), dice.random_range(-40.0..-26.0));
        let size = vec3(1.15, 0.9, 0.6) * dice.random_range(0.7..1.4);
        commands.spawn((
            (Cloud, OnSet, NotShadowCaster),
            clay(&mesh, tint(Palette::of(settings.map).cloud, 0.72)),
            Transform::from_translation(position).with_scale(size),
        ));
    }
}

fn drift_clouds(
    show: Res<Show>,
    time: Res<Time>,
    mut speed: Local<f32>,
    mut clouds: Query<&mut Transform, With<Cloud>>,
) {
    speed.smooth_nudge(&(show.game().wind() * CLOUD_DRIFT + CALM_DRIFT), 1.5, time.delta_secs());
    let (left, right) = span(&show);
    for mut cloud in &mut clouds {
        let x = cloud.translation.x + *speed * show.seconds_shown();
        cloud.translation.x = left + (x - left).rem_euclid(right - left);
    }
}

fn spawn_sea(
    mut commands: Commands,
    show: Res<Show>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut waters: ResMut<Assets<Water>>,
) {
    let palette = Palette::of(show.game().settings().map);
    if let Some(mut water) = waters.get_mut(&WATER) {
        *water = Water { far: palette.far_water.into(), near: palette.near_water.into() };
    }
    let (left, right) = span(&show);
    let front = right - left;
    let mut kit = Kit::new(0);
    let corners = [(left, SKY_DEPTH), (left, front), (right, front), (right, SKY_DEPTH)];
    kit.polygon(corners.map(|(x, z)| (vec3(x, 0.0, z), Vec3::Y, Paint::TINT)));
    commands.spawn((Sea, OnSet, Mesh3d(meshes.add(kit.mesh())), MeshMaterial3d(WATER)));
}

fn raise_sea(show: Res<Show>, mut sea: Single<&mut Transform, With<Sea>>) {
    sea.translation.y = show.game().water();
}
