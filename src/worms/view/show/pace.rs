//! How fast the match runs: the viewer's choice of speed, and the hurrying of dead time.

use bevy::prelude::*;

use super::{Role, SetChanged, Show};
use crate::shell::input::{Action, Actions};
use crate::shell::widgets::no_menu_open;
use crate::worms::ai::State;
use crate::worms::sim::{Phase, Ticks};
use crate::worms::view::ViewSet;

const SPEEDS: [(f32, &str); 7] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×"), (16.0, "16×")];
const USUAL_SPEED: usize = 2;
/// While an AI walks about, and while it moves its crosshair.
const WALKING_HURRY: f32 = 2.5;
const AIMING_HURRY: f32 = 1.5;
/// While a player holds the key that hurries an AI's turn.
const IMPATIENT_HURRY: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>();
    app.add_systems(
        Update,
        start_at_usual_speed.run_if(on_message::<SetChanged>).in_set(ViewSet::Mirror),
    );
    app.add_systems(Update, choose_speed.run_if(no_menu_open).in_set(ViewSet::Input));
    app.add_systems(Update, judge_hurry.run_if(resource_exists::<Show>).in_set(ViewSet::Cast));
}

/// The match waits while an entity has this.
#[derive(Component)]
pub(in crate::worms::view) struct HoldsPlay;

#[derive(Resource)]
pub(in crate::worms::view) struct Pace {
    speed: usize,
    motion: Motion,
    hurry: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Running,
    Stopped,
    /// Stopped, but for one tick in this frame.
    Stepping,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: USUAL_SPEED, motion: Motion::Running, hurry: 1.0 }
    }
}

impl Pace {
    pub(super) fn match_seconds(&self, frame_seconds: f32) -> f32 {
        match self.motion {
            Motion::Running => frame_seconds * SPEEDS[self.speed].0 * self.hurry,
            Motion::Stopped => 0.0,
            Motion::Stepping => Ticks::STEP,
        }
    }

    /// The camera keeps up with a viewer who speeds the match up, and still moves in one that is
    /// slowed or stopped. It ignores the hurrying of dead time, which would make it snatch.
    pub(in crate::worms::view) fn camera_seconds(&self, frame_seconds: f32) -> f32 {
        let speed = SPEEDS[self.speed].0 * (self.hurry / WALKING_HURRY).max(1.0);
        frame_seconds * speed.max(1.0)
    }

    pub(in crate::worms::view) fn is_stopped(&self) -> bool {
        self.motion != Motion::Running
    }

    pub(in crate::worms::view) fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }
}

/// One royale hands its speed on to the next.
fn start_at_usual_speed(show: Res<Show>, mut pace: ResMut<Pace>) {
    if show.role != Role::Royale {
        *pace = default();
    }
}

fn choose_speed(actions: Res<Actions>, show: Res<Show>, mut pace: ResMut<Pace>) {
    if !show.is_spectated() {
        return;
    }
    if actions.just_pressed(Action::Faster) {
        pace.speed = (pace.speed + 1).min(SPEEDS.len() - 1);
    }
    if actions.just_pressed(Action::Slower) {
        pace.speed = pace.speed.saturating_sub(1);
    }
    if actions.just_pressed(Action::Freeze) {
        pace.motion = if pace.is_stopped() { Motion::Running } else { Motion::Stopped };
    }
    if actions.repeated(Action::Step) {
        pace.motion = Motion::Stepping;
    }
}

fn judge_hurry(
    show: Res<Show>,
    actions: Res<Actions>,
    holds: Query<(), With<HoldsPlay>>,
    mut pace: ResMut<Pace>,
) {
    if !show.is_spectated() {
        *pace = default();
    }
    if pace.motion == Motion::Stepping {
        pace.motion = Motion::Stopped;
    }
    let is_acting = matches!(show.game().phase(), Phase::Acting { .. });
    let is_waiting = show.role == Role::Play && !show.is_spectated() && show.mind().is_some();
    pace.hurry = match (&show.repeat, show.mind().map(|mind| mind.state)) {
        _ if !holds.is_empty() => 0.0,
        (Some(repeat), _) => repeat.speed(),
        _ if is_waiting && actions.pressed(Action::Freeze) => IMPATIENT_HURRY,
        // The viewer who asks for slow motion wants to see everything.
        _ if pace.speed < USUAL_SPEED => 1.0,
        (_, Some(State::Aim | State::Fire)) if is_acting => AIMING_HURRY,
        (_, Some(_)) if is_acting => WALKING_HURRY,
        _ => 1.0,
    };
}
