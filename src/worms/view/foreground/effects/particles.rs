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
pub(in crate::foreground) struct Particles {
    pub(in crate::foreground) count: u16,
    /// In metres.
    pub(in crate::foreground) size: f32,
    pub(in crate::foreground) scatter: f32,
    pub(in crate::foreground) depth: f32,
    /// In m/s: away from the centre, and shared by all.
    pub(in crate::foreground) speed: f32,
    pub(in crate::foreground) drift: Vec2,
    /// In m/s², with y up.
    pub(in crate::foreground) pull: Vec2,
    /// The rate at which it loses speed, per second.
    pub(in crate::foreground) drag: f32,
    pub(in crate::foreground) seconds: f32,
    /// At birth and at death.
    pub(in crate::foreground) colours: [Color; 2],
    pub(in crate::foreground) glow: f32,
    pub(in crate::foreground) form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::foreground) enum Form {
    Round,
    /// It loses its glow as it ages.
    Fire,
    Smoke,
    /// It tumbles.
    Clod,
}

#[derive(Component)]
#[require(DespawnWithMatch, NotShadowCaster)]
pub(in crate::foreground) struct Particle {
    particles: Particles,
    velocity: Vec3,
    age: f32,
}

#[derive(SystemParam)]
pub(in crate::foreground) struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    models: Res<'w, Models>,
    detail: Res<'w, Detail>,
    alive: Query<'w, 's, (), With<Particle>>,
}

impl Emitter<'_, '_> {
    /// `times` may be any fraction. Rounding at random keeps the density the same at any frame rate.
    pub(in crate::foreground) fn now_and_then(
        &mut self,
        times: f32,
        at: Vec2,
        particles: Particles,
    ) {
        const MOST_IN_A_FRAME: f32 = 6.0;
        for _ in 0..(times.min(MOST_IN_A_FRAME) + rand::random::<f32>()) as u8 {
            self.emit(at, particles);
        }
    }

    pub(in crate::foreground) fn along(&mut self, [from, to]: [Vec2; 2], particles: Particles) {
        let count = (from.distance(to) / TRAIL_SPACING + rand::random::<f32>()) as u16;
        for step in 0..count {
            self.emit(from.lerp(to, f32::from(step) / f32::from(count)), particles);
        }
    }

    pub(in crate::foreground) fn emit(&mut self, at: Vec2, particles: Particles) {
        let (most, count) = match *self.detail {
            Detail::Low => (MOST_AT_LOW_DETAIL, particles.count - particles.count / 3),
            Detail::High => (MOST_AT_HIGH_DETAIL, particles.count),
        };
        let some = || rand::random_range(0.6..1.0);
        let mesh = match particles.form {
            Form::Round if particles.size < SPECK => &self.models.speck,
            Form::Round => &self.models.ball,
            Form::Fire => &self.models.fireball,
            Form::Smoke => &self.models.billow,
            Form::Clod => &self.models.clod,
        };
        for _ in 0..usize::from(count).min(most.saturating_sub(self.alive.count())) {
            let outward = Vec2::from_angle(rand::random_range(0.0..std::f32::consts::TAU))
                .extend(rand::random_range(-0.1..0.2))
                * rand::random_range(0.1..1.0_f32).sqrt();
            let particles = Particles {
                size: particles.size * some(),
                seconds: particles.seconds * some(),
                ..particles
            };
            let start =
                at.extend(particles.depth) + outward * particles.scatter * rand::random::<f32>();
            self.commands.spawn((
                Particle {
                    particles,
                    velocity: (outward * particles.speed + particles.drift.extend(0.0)) * some(),
                    age: 0.0,
                },
                clay(mesh, tint(particles.colours[0], particles.glow)),
                Transform::from_translation(start)
                    .with_rotation(Quat::from_rotation_z(outward.xy().to_angle()))
                    .with_scale(Vec3::splat(particles.size * 0.5)),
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
        let Particle { particles, velocity, age } = &mut *particle;
        *age += seconds / particles.seconds;
        if *age >= 1.0 || transform.translation.y < game.water() - particles.size - 0.5 {
            commands.entity(entity).despawn();
            continue;
        }
        *velocity =
            (*velocity + particles.pull.extend(0.0) * seconds) * (-particles.drag * seconds).exp();
        transform.translation += *velocity * seconds;
        let swollen = 0.5.lerp(1.0, EaseFunction::CubicOut.sample_clamped(*age / SWELLING));
        transform.scale = Vec3::splat(particles.size * swollen * (1.0 - age.powi(2)));
        let spin = if particles.form == Form::Clod { 1.0 } else { 0.2 };
        transform.rotate_z(-velocity.x * spin * seconds);
        let cooled = if particles.form == Form::Fire { age.powi(2) } else { 0.0 };
        *tag = tint(
            particles.colours[0].mix(&particles.colours[1], *age),
            particles.glow * (1.0 - cooled),
        );
    }
}
