//! What a blast does besides throwing particles: it lights the land, rings out, and leaves a haze.

use bevy::prelude::*;
use shell::diorama::{LAND, LandMaterial, tint};
use shell::settings::Settings;
use shell::theme::rgb;
use worms_sim::Event;

use crate::foreground::ForegroundSet;
use crate::foreground::sketch::{Sketch, sized};
use crate::models::Models;
use crate::on_screen::{DespawnWithMatch, MatchEvent, MatchOnScreen, MatchTime};

const FLASH_SECONDS: f32 = 0.55;
const RING_SECONDS: f32 = 0.35;
const HAZE_SECONDS: f32 = 6.0;
/// In radii of the crater.
const FLASH_REACH: f32 = 4.0;
const RING_REACH: f32 = 2.6;
/// A blast of a smaller radius, in metres, leaves no haze.
const SMOKY_BLAST: f32 = 1.4;
/// Haze is dear to draw without a graphics card.
const MOST_HAZES: usize = 3;
/// In m/s: upward, and sideways for each m/s² of wind.
const HAZE_DRIFT: Vec2 = Vec2::new(0.5, 0.8);
const HAZE: Color = rgb(0x8A7F82);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (age_blasts, note_blasts, light_land).chain().in_set(ForegroundSet::Pose),
    );
    app.add_systems(Update, draw_rings_and_haze.in_set(ForegroundSet::Sketch));
}

#[derive(Component)]
#[require(DespawnWithMatch)]
struct Blast {
    centre: Vec2,
    radius: f32,
    seconds: f32,
    drifted: Vec2,
}

fn note_blasts(mut commands: Commands, mut events: MessageReader<MatchEvent>) {
    for event in events.read() {
        if let Event::Explosion { position, radius, .. } = **event {
            commands.spawn(Blast { centre: position, radius, seconds: 0.0, drifted: Vec2::ZERO });
        }
    }
}

fn age_blasts(
    mut commands: Commands,
    (game, match_time): (MatchOnScreen, Res<MatchTime>),
    mut blasts: Query<(Entity, &mut Blast)>,
) {
    for (entity, mut blast) in &mut blasts {
        blast.seconds += match_time.delta_secs();
        blast.drifted += HAZE_DRIFT * vec2(game.wind(), 1.0) * match_time.delta_secs();
        if blast.seconds >= HAZE_SECONDS {
            commands.entity(entity).despawn();
        }
    }
}

fn light_land(
    settings: Res<Settings>,
    blasts: Query<&Blast>,
    mut lands: ResMut<Assets<LandMaterial>>,
) {
    let flash_of = |blast: &Blast| {
        let brightness = (1.0 - blast.seconds / FLASH_SECONDS).max(0.0).powi(2);
        blast.centre.extend(blast.radius * FLASH_REACH).extend(brightness)
    };
    let flashes = blasts.iter().map(flash_of).filter(|it| it.w > 0.0 && !settings.reduced_motion);
    let flash = flashes.max_by(|a, b| (a.z * a.w).total_cmp(&(b.z * b.w))).unwrap_or_default();
    if let Some(mut land) = lands.get_mut(&LAND).filter(|land| land.flash != flash) {
        land.flash = flash;
    }
}

fn draw_rings_and_haze(models: Res<Models>, blasts: Query<&Blast>, mut sketch: Sketch) {
    for blast in blasts.iter().filter(|blast| blast.seconds < RING_SECONDS) {
        let spread = EaseFunction::QuadraticOut.sample_clamped(blast.seconds / RING_SECONDS);
        sketch.halo(blast.centre, blast.radius * 1.0.lerp(RING_REACH, spread), Color::WHITE);
    }
    let oldest_first = blasts.iter().sort_by::<&Blast>(|a, b| b.seconds.total_cmp(&a.seconds));
    for blast in oldest_first.filter(|blast| blast.radius >= SMOKY_BLAST).take(MOST_HAZES) {
        let age = blast.seconds / HAZE_SECONDS;
        let size = blast.radius * (age * 6.0).min(1.0) * (1.0 - age.powi(3));
        for (reach, share, turn) in [(0.5, 0.55, -1.0), (1.0, 0.8, 1.0)] {
            let place =
                sized((blast.centre + blast.drifted * reach).extend(-1.5 - reach), size * share);
            sketch.hazy(
                &models.billow,
                place.with_rotation(Quat::from_rotation_z(age * turn)),
                tint(HAZE, 0.5),
            );
        }
    }
}
