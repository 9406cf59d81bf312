//! The worm of the preview: it breathes, looks about, and acts out what it says.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use shell::audio::PlaySound;
use worms_sim::{Voice, Worm};
use worms_view::voices::Saying;

/// In metres from the middle of the grass.
const PLACE: Vec3 = Vec3::new(-0.3, 0.0, 0.3);
/// In radians: from facing right, toward the camera.
const YAW: f32 = -0.9;
const ACTING_SECONDS: f32 = 0.8;
/// Per second.
const RECOVERY_RATE: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Speak>().add_systems(Update, (speak, pose).chain());
}

/// The worm says something in this voice: hello at first, and then each other saying in turn.
#[derive(Message)]
pub(in crate::menus::own_teams) struct Speak(pub(in crate::menus::own_teams) Voice);

#[derive(Component, Default)]
pub(super) struct Mascot {
    /// The last voice, and the place in [`Saying::ALL`] of what it said.
    said: Option<(Voice, usize)>,
    /// How far it is through acting that out, from 0 to 1.
    acted: f32,
    /// Set to 1, and fades.
    squash: f32,
}

#[derive(Component)]
pub(super) struct Pupils;

/// How a worm differs from one at rest: in metres, radians, radians, and as a share of its height.
#[derive(Default)]
struct Gesture {
    hop: f32,
    lean: f32,
    spin: f32,
    stretch: f32,
}

impl Mascot {
    pub(super) fn bounce(&mut self) {
        self.squash = 1.0;
    }

    fn gesture(&self) -> Gesture {
        let wave = |halves: f32| (self.acted * halves * PI).sin();
        let Some((_, place)) = self.said else { return default() };
        match Saying::ALL[place] {
            Saying::Hello => {
                Gesture { hop: wave(2.0).abs() * 0.2, stretch: wave(2.0).abs() * 0.1, ..default() }
            }
            Saying::Ouch => Gesture {
                lean: wave(8.0) * 0.3 * (1.0 - self.acted),
                stretch: wave(1.0) * -0.15,
                ..default()
            },
            Saying::Cheer => {
                let spin = EaseFunction::SineInOut.sample_clamped(self.acted) * TAU;
                Gesture { hop: wave(1.0) * 0.45, spin, ..default() }
            }
            Saying::Farewell => {
                Gesture { lean: wave(1.0) * -0.45, stretch: wave(1.0) * -0.2, ..default() }
            }
        }
    }
}

fn speak(
    mut speeches: MessageReader<Speak>,
    mut mascot: Single<&mut Mascot>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &Speak(voice) in speeches.read() {
        let place = match mascot.said {
            Some((last, place)) if last == voice => (place + 1) % Saying::ALL.len(),
            _ => 0,
        };
        (mascot.said, mascot.acted) = (Some((voice, place)), 0.0);
        sounds.write(Saying::ALL[place].in_voice(voice).into());
    }
}

fn pose(
    time: Res<Time>,
    worm: Single<(&mut Mascot, &mut Transform)>,
    mut pupils: Single<&mut Transform, (With<Pupils>, Without<Mascot>)>,
) {
    let (mut mascot, mut transform) = worm.into_inner();
    mascot.acted = (mascot.acted + time.delta_secs() / ACTING_SECONDS).min(1.0);
    mascot.squash.smooth_nudge(&0.0, RECOVERY_RATE, time.delta_secs());
    let idle = |rate: f32| (time.elapsed_secs_wrapped() * rate).sin();
    let Gesture { hop, lean, spin, stretch } = mascot.gesture();
    let height = 1.0 + stretch + 0.025 * idle(2.6) - 0.25 * mascot.squash;
    *transform = Transform {
        translation: PLACE + Vec3::Y * (height * Worm::RADIUS + hop),
        rotation: Quat::from_rotation_y(YAW + 0.15 * idle(0.8) - spin)
            * Quat::from_rotation_z(lean),
        scale: vec3(height.powf(-0.5), height, height.powf(-0.5)),
    };
    pupils.rotation = Quat::from_rotation_z(0.2 * idle(0.7));
}
