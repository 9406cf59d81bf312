//! The camera swings round and moves in on a worm that is about to go off.

use bevy::prelude::*;
use shell::settings::Settings;

use super::CameraSet;
use crate::on_screen::{MatchOnScreen, Viewer};

/// In radians.
const SWING: f32 = 0.3;
/// As a share of its distance.
const APPROACH: f32 = 0.16;
/// Per second, of each of the two smoothing stages.
const RATE: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lean>().add_systems(Update, lean_toward_kills.in_set(CameraSet::Shake));
}

/// Each from -1 to 1.
#[derive(Resource, Default)]
pub(super) struct Lean {
    halfway: f32,
    now: f32,
}

impl Lean {
    pub(super) fn swing(&self) -> Quat {
        Quat::from_rotation_y(self.now * SWING)
    }

    /// What the camera's distance is multiplied by.
    pub(super) fn closeness(&self) -> f32 {
        1.0 - APPROACH * self.now.abs()
    }
}

fn lean_toward_kills(
    (game, viewer): (MatchOnScreen, Viewer),
    (settings, time): (Res<Settings>, Res<Time>),
    mut lean: ResMut<Lean>,
) {
    let is_quiet = game.projectiles().next().is_none() && !viewer.is_in_control();
    let doomed = game.worms().filter(|worm| worm.health.is_spent()).min_by_key(|worm| worm.id);
    let doomed = doomed.filter(|_| is_quiet && !settings.reduced_motion);
    // Round to its face.
    let (wanted, Lean { halfway, now }) =
        (doomed.map_or(0.0, |worm| worm.facing.sign()), &mut *lean);
    halfway.smooth_nudge(&wanted, RATE, time.delta_secs());
    now.smooth_nudge(halfway, RATE, time.delta_secs());
}
