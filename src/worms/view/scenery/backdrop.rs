//! The sky, far hills, clouds and sea. They stand close behind the land, like a stage set.

use bevy::light::NotShadowCaster;
use bevy::prelude::*;
use noise::{NoiseFn, Perlin};
use rand::{RngExt, SeedableRng};
use shell::diorama::{MeshBuilder, Paint, SKY, WATER, WaterMaterial, clay, scenery, steps, tint};
use worms_sim::Match;

use super::dressing::Dressing;
use super::palette::Palette;
use crate::ViewSet;
use crate::on_screen::{DespawnWithMatch, MatchChanged, MatchOnScreen, MatchTime};

/// All in metres.
const SKY_DEPTH: f32 = -46.0;
const SKY_FADE: [f32; 2] = [4.0, 38.0];
const CAVE_FADE: [f32; 2] = [2.0, 26.0];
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
            (spawn_sky, spawn_clouds, spawn_sea).run_if(on_message::<MatchChanged>),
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
fn span(game: &Match) -> (f32, f32) {
    let width = game.terrain().size().x;
    (-1.5 * width - 60.0, 2.5 * width + 60.0)
}

fn spawn_sky(mut commands: Commands, game: MatchOnScreen, mut meshes: ResMut<Assets<Mesh>>) {
    let (palette, mut builder) = (palette_of(&game), MeshBuilder::flat());
    // Nearest first, so that what is hidden is never shaded.
    RIDGES.into_iter().for_each(|ridge| add_ridge(&mut builder, &game, &palette, ridge));

    // In bands, because the eye wants the blend in Oklab and vertices blend in linear RGB.
    let shade =
        |share| Color::from(Oklaba::from(palette.horizon).mix(&palette.zenith.into(), share));
    let ((left, right), fade) = (span(&game), if is_cave(&game) { CAVE_FADE } else { SKY_FADE });
    let mut bands = vec![(0.0, palette.horizon)];
    bands.extend(steps(0.0, 1.0, 8).map(|share| {
        (fade[0].lerp(fade[1], share), shade(EaseFunction::SineOut.sample_clamped(share)))
    }));
    bands.push((right - left, palette.zenith));
    scenery::sky(&mut builder, (left, right), SKY_DEPTH, &bands);

    commands.spawn((DespawnWithMatch, Mesh3d(meshes.add(builder.finish())), MeshMaterial3d(SKY)));
}

fn is_cave(game: &Match) -> bool {
    game.terrain().original().is_roofed()
}

/// In a cave, daylight comes only from far off.
fn palette_of(game: &Match) -> Palette {
    let palette = Palette::of(game.setup().theme());
    if !is_cave(game) {
        return palette;
    }
    let (gloom, dimmed) = (palette.gloom(), |colour: Color, by| colour.mix(&palette.gloom(), by));
    let (horizon, far_water) = (dimmed(palette.horizon, 0.25), dimmed(palette.far_water, 0.3));
    Palette { zenith: gloom, hills: dimmed(palette.hills, 0.75), horizon, far_water, ..palette }
}

/// In a cave, stalactites hang over it.
fn add_ridge(
    builder: &mut MeshBuilder,
    game: &Match,
    palette: &Palette,
    (z, height, haze): (f32, f32, f32),
) {
    let (setup, (left, right)) = (game.setup(), span(game));
    let (noise, skyline) = (Perlin::new(setup.seed as u32), Dressing::of(setup.theme()).skyline);
    let wave = |x: f32, size: f32| noise.get([f64::from(x / size), f64::from(z) + 0.37]) as f32;
    let crest = |x| (height * skyline(&|size| wave(x, size))).max(0.0);
    let [top, foot] = [haze, haze + 0.16].map(|haze| palette.hills.mix(&palette.horizon, haze));
    let roof = is_cave(game).then_some(CAVE_FADE[1] + 2.0);
    for step in 0..((right - left) / RIDGE_STEP) as u32 {
        let [from, to] = [step, step + 1].map(|step| left + step as f32 * RIDGE_STEP);
        let corners = [(from, 0.0), (to, 0.0), (to, crest(to)), (from, crest(from))];
        let on_ridge =
            |(x, y)| (vec3(x, y, z), Vec3::Z, foot.mix(&top, (y / height).min(1.5)).into());
        builder.polygon(corners.map(on_ridge));
        let Some(roof) = roof else { continue };
        let tip =
            |x: f32| roof - 4.0 - 13.0 * (1.0 - 2.2 * wave(x + 500.0, 7.0).abs()).max(0.0).powi(2);
        let corners = [(from, tip(from)), (to, tip(to)), (to, roof), (from, roof)];
        let shade = |y: f32| palette.zenith.mix(&top, (roof - y) / 30.0).into();
        builder.polygon(corners.map(|(x, y)| (vec3(x, y, z - 1.0), Vec3::Z, shade(y))));
    }
}

fn spawn_clouds(mut commands: Commands, game: MatchOnScreen, mut meshes: ResMut<Assets<Mesh>>) {
    if is_cave(&game) {
        return;
    }
    let setup = game.setup();
    let mesh = meshes.add(scenery::cloud());
    let mut dice = rand_pcg::Pcg32::seed_from_u64(setup.seed);
    let (left, right) = span(&game);
    // A wide map is seen from further off, with more sky to fill.
    let highest = 28.0 + game.terrain().size().x * 0.15;
    for place in 0..((right - left) / METRES_A_CLOUD) as u32 {
        let x = left + (place as f32 + dice.random::<f32>()) * METRES_A_CLOUD;
        let position = vec3(x, dice.random_range(13.0..highest), dice.random_range(-40.0..-26.0));
        let size = vec3(1.15, 0.9, 0.6) * dice.random_range(0.7..1.4);
        commands.spawn((
            (Cloud, DespawnWithMatch, NotShadowCaster),
            clay(&mesh, tint(Palette::of(setup.theme()).cloud, scenery::CLOUD_GLOW)),
            Transform::from_translation(position).with_scale(size),
        ));
    }
}

fn drift_clouds(
    game: MatchOnScreen,
    match_time: Res<MatchTime>,
    time: Res<Time>,
    mut speed: Local<f32>,
    mut clouds: Query<&mut Transform, With<Cloud>>,
) {
    speed.smooth_nudge(&(game.wind() * CLOUD_DRIFT + CALM_DRIFT), 1.5, time.delta_secs());
    let (left, right) = span(&game);
    for mut cloud in &mut clouds {
        let x = cloud.translation.x + *speed * match_time.delta_secs();
        cloud.translation.x = left + (x - left).rem_euclid(right - left);
    }
}

fn spawn_sea(
    mut commands: Commands,
    game: MatchOnScreen,
    mut meshes: ResMut<Assets<Mesh>>,
    mut waters: ResMut<Assets<WaterMaterial>>,
) {
    let palette = palette_of(&game);
    if let Some(mut water) = waters.get_mut(&WATER) {
        *water = WaterMaterial { far: palette.far_water.into(), near: palette.near_water.into() };
    }
    let (left, right) = span(&game);
    let front = right - left;
    let mut builder = MeshBuilder::flat();
    let corners = [(left, SKY_DEPTH), (left, front), (right, front), (right, SKY_DEPTH)];
    builder.polygon(corners.map(|(x, z)| (vec3(x, 0.0, z), Vec3::Y, Paint::TINT)));
    commands.spawn((
        Sea,
        DespawnWithMatch,
        Mesh3d(meshes.add(builder.finish())),
        MeshMaterial3d(WATER),
    ));
}

fn raise_sea(game: MatchOnScreen, mut sea: Single<&mut Transform, With<Sea>>) {
    sea.translation.y = game.water();
}
