//! Puffs, sparks, clods and drops. They touch nothing in the sim.

use bevy::ecs::system::SystemParam;
use bevy::light::NotShadowCaster;
use bevy::mesh::MeshTag;
use bevy::prelude::*;
use shell::diorama::{clay, tint};
use shell::quality::Detail;

use crate::ViewSet;
use crate::models::Models;
use crate::on_screen::{DespawnWithMatch, MatchOnScreen, MatchTime};

const MOST_AT_LOW_DETAIL: usize = 260;
const MOST_AT_HIGH_DETAIL: usize = 900;
/// The share of its life in which a particle swells to full size.
const SWELLING: f32 = 0.15;
/// Particles smaller than this, in metres, get the rougher mesh.
const SPECK: f32 = 0.35;
/// Metres between the puffs of a trail.
const TRAIL_SPACING: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, age_particles.in_set(ViewSet::Camera));
}

/// A recipe. Each particle gets between 60% and 100% of the size, speed and life.
#[derive(Clone, Copy)]
pub(super) struct Spray {
    pub(super) count: u16,
    /// In metres.
    pub(super) size: f32,
    pub(super) scatter: f32,
    pub(super) depth: f32,
    /// In m/s: away from the centre, and shared by all.
    pub(super) speed: f32,
    pub(super) drift: Vec2,
    /// In m/s², with y up.
    pub(super) pull: Vec2,
    /// The rate at which it loses speed, per second.
    pub(super) drag: f32,
    pub(super) seconds: f32,
    /// At birth and at death.
    pub(super) colours: [Color; 2],
    pub(super) glow: f32,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Round,
    /// It loses its glow as it ages.
    Fire,
    Smoke,
    /// It tumbles.
    Clod,
}

#[derive(Component)]
#[require(DespawnWithMatch, NotShadowCaster)]
pub(super) struct Particle {
    spray: Spray,
    velocity: Vec3,
    age: f32,
}

#[derive(SystemParam)]
pub(super) struct Sprayer<'w, 's> {
    commands: Commands<'w, 's>,
    models: Res<'w, Models>,
    detail: Res<'w, Detail>,
    alive: Query<'w, 's, (), With<Particle>>,
}

impl Sprayer<'_, '_> {
    /// `times` may be any fraction. Rounding at random keeps the density the same at any frame rate.
    pub(super) fn now_and_then(&mut self, times: f32, at: Vec2, spray: Spray) {
        const MOST_IN_A_FRAME: f32 = 6.0;
        for _ in 0..(times.min(MOST_IN_A_FRAME) + rand::random::<f32>()) as u8 {
            self.spray(at, spray);
        }
    }

    pub(super) fn along(&mut self, [from, to]: [Vec2; 2], spray: Spray) {
        let count = (from.distance(to) / TRAIL_SPACING + rand::random::<f32>()) as u16;
        for step in 0..count {
            self.spray(from.lerp(to, f32::from(step) / f32::from(count)), spray);
        }
    }

    pub(super) fn spray(&mut self, at: Vec2, spray: Spray) {
        let (most, count) = match *self.detail {
            Detail::Low => (MOST_AT_LOW_DETAIL, spray.count - spray.count / 3),
            Detail::High => (MOST_AT_HIGH_DETAIL, spray.count),
        };
        let some = || rand::random_range(0.6..1.0);
        let mesh = match spray.form {
            Form::Round if spray.size < SPECK => &self.models.speck,
            Form::Round => &self.models.ball,
            Form::Fire => &self.models.fireball,
            Form::Smoke => &self.models.billow,
            Form::Clod => &self.models.clod,
        };
        for _ in 0..usize::from(count).min(most.saturating_sub(self.alive.count())) {
            let outward = Vec2::from_angle(rand::random_range(0.0..std::f32::consts::TAU))
                .extend(rand::random_range(-0.1..0.2))
                * rand::random_range(0.1..1.0_f32).sqrt();
            let spray =
                Spray { size: spray.size * some(), seconds: spray.seconds * some(), ..spray };
            let start = at.extend(spray.depth) + outward * spray.scatter * rand::random::<f32>();
            self.commands.spawn((
                Particle {
                    spray,
                    velocity: (outward * spray.speed + spray.drift.extend(0.0)) * some(),
                    age: 0.0,
                },
                clay(mesh, tint(spray.colours[0], spray.glow)),
                Transform::from_translation(start)
                    .with_rotation(Quat::from_rotation_z(outward.xy().to_angle()))
                    .with_scale(Vec3::splat(spray.size * 0.5)),
            ));
        }
    }
}

fn age_particles(
    mut commands: Commands,
    game: MatchOnScreen,
    match_time: Res<MatchTime>,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut MeshTag)>,
) {
    let seconds = match_time.delta_secs();
    for (entity, mut particle, mut transform, mut tag) in &mut particles {
        let Particle { spray, velocity, age } = &mut *particle;
        *age += seconds / spray.seconds;
        if *age >= 1.0 || transform.translation.y < game.water() - spray.size - 0.5 {
            commands.entity(entity).despawn();
            continue;
        }
        *velocity = (*velocity + spray.pull.extend(0.0) * seconds) * (-spray.drag * seconds).exp();
        transform.translation += *velocity * seconds;
        let swollen = 0.5.lerp(1.0, EaseFunction::CubicOut.sample_clamped(*age / SWELLING));
        transform.scale = Vec3::splat(spray.size * swollen * (1.0 - age.powi(2)));
        let spin = if spray.form == Form::Clod { 1.0 } else { 0.2 };
        transform.rotate_z(-velocity.x * spin * seconds);
        let cooled = if spray.form == Form::Fire { age.powi(2) } else { 0.0 };
        *tag = tint(spray.colours[0].mix(&spray.colours[1], *age), spray.glow * (1.0 - cooled));
    }
}
