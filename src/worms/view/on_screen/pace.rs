//! How fast the match runs: the viewer's choice of speed, and the hurrying of dead time.

use bevy::prelude::*;
use shell::input::Actions;
use shell::settings::{AiSpeed, Settings};
use shell::widgets::no_menu_open;
use worms_ai::State;
use worms_sim::{Cause, Event, Phase, Ticks};

use super::{CurrentSession, MatchChanged, MatchEvent, MatchOnScreen, Presentation, Viewer};
use crate::ViewSet;
use crate::actions::SpectatorAction;

const SPEEDS: [(f32, &str); 7] =
    [(0.25, "¼×"), (0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×"), (16.0, "16×")];
const USUAL_SPEED: usize = 2;
/// While an AI walks about, and while it moves its crosshair.
const WALKING_HURRY: f32 = 2.5;
const AIMING_HURRY: f32 = 1.5;
/// On top of those, through the whole of an AI's turn, for a waiting player who has set it so.
const FAST_HURRY: f32 = 2.0;
const FASTEST_HURRY: f32 = 4.0;
/// While a player holds the key that hurries an AI's turn.
const IMPATIENT_HURRY: f32 = 5.0;
/// A blow of this much damage all but stops the match, for so many seconds.
const BIG_HIT: u16 = 40;
const HOLD_SECONDS: f32 = 0.18;
const HELD_SPEED: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>();
    app.add_systems(
        Update,
        start_at_usual_speed.run_if(on_message::<MatchChanged>).in_set(ViewSet::Mirror),
    );
    app.add_systems(Update, choose_speed.run_if(no_menu_open).in_set(ViewSet::Input));
    app.add_systems(
        Update,
        (decide_hurry, hold_on_big_hits)
            .chain()
            .run_if(resource_exists::<CurrentSession>)
            .in_set(ViewSet::Choose),
    );
}

#[derive(Resource)]
pub struct Pace {
    speed: usize,
    clock: ClockState,
    hurry: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum ClockState {
    Running,
    Stopped,
    /// Stopped, but for one tick in this frame.
    Stepping,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: USUAL_SPEED, clock: ClockState::Running, hurry: 1.0 }
    }
}

impl Pace {
    pub(super) fn match_seconds(&self, frame_seconds: f32) -> f32 {
        match self.clock {
            ClockState::Running => frame_seconds * SPEEDS[self.speed].0 * self.hurry,
            ClockState::Stopped => 0.0,
            ClockState::Stepping => Ticks::STEP,
        }
    }

    /// The camera keeps up with a viewer who speeds the match up, and still moves in one that is
    /// slowed or stopped. It ignores the hurrying of dead time, which would make it snatch.
    pub(crate) fn camera_seconds(&self, frame_seconds: f32) -> f32 {
        let speed = SPEEDS[self.speed].0 * (self.hurry / WALKING_HURRY).max(1.0);
        frame_seconds * speed.max(1.0)
    }

    /// For this frame.
    pub(super) fn scale(&mut self, by: f32) {
        self.hurry *= by;
    }

    pub fn is_stopped(&self) -> bool {
        self.clock != ClockState::Running
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }
}

/// One royale hands its speed on to the next.
fn start_at_usual_speed(presentation: Res<Presentation>, mut pace: ResMut<Pace>) {
    if !presentation.is_series {
        *pace = default();
    }
}

fn choose_speed(actions: Actions, viewer: Viewer, mut pace: ResMut<Pace>) {
    if !viewer.may_set_pace() {
        return;
    }
    if actions.just_pressed(SpectatorAction::FASTER) {
        pace.speed = (pace.speed + 1).min(SPEEDS.len() - 1);
    }
    if actions.just_pressed(SpectatorAction::SLOWER) {
        pace.speed = pace.speed.saturating_sub(1);
    }
    if actions.just_pressed(SpectatorAction::FREEZE) {
        pace.clock = if pace.is_stopped() { ClockState::Running } else { ClockState::Stopped };
    }
    if actions.repeated(SpectatorAction::STEP) {
        pace.clock = ClockState::Stepping;
    }
}

fn decide_hurry(
    (game, viewer): (MatchOnScreen, Viewer),
    (actions, settings): (Actions, Res<Settings>),
    mut pace: ResMut<Pace>,
) {
    if !viewer.may_set_pace() {
        *pace = default();
    }
    if pace.clock == ClockState::Stepping {
        pace.clock = ClockState::Stopped;
    }
    let is_acting = matches!(game.phase(), Phase::Acting { .. });
    pace.hurry = match (game.repeats.speed(), game.mind().map(|mind| mind.state)) {
        // The reel is worth seeing, however fast the match was run.
        (Some(speed), _) if game.session().is_finished() => speed / SPEEDS[pace.speed].0.max(1.0),
        (Some(speed), _) => speed,
        _ if viewer.is_catching_up() && is_acting && game.charge().is_none() => WALKING_HURRY,
        _ if !game.session().table().clock().viewer_sets_pace() => 1.0,
        // The viewer who asks for slow motion wants to see everything.
        _ if pace.speed < USUAL_SPEED => 1.0,
        (_, Some(State::Aim | State::Fire)) if is_acting => AIMING_HURRY,
        (_, Some(_)) if is_acting => WALKING_HURRY,
        _ => 1.0,
    };
    if viewer.may_hurry() {
        pace.hurry *= match settings.ai_speed {
            AiSpeed::Normal => 1.0,
            AiSpeed::Fast => FAST_HURRY,
            AiSpeed::Fastest => FASTEST_HURRY,
        };
        if actions.pressed(SpectatorAction::FREEZE) {
            pace.hurry = pace.hurry.max(IMPATIENT_HURRY);
        }
    }
}

fn hold_on_big_hits(
    mut events: MessageReader<MatchEvent>,
    time: Res<Time>,
    mut seconds_left: Local<f32>,
    mut pace: ResMut<Pace>,
) {
    let is_big = |event: &&MatchEvent| {
        matches!(
            ***event,
            Event::Damage { amount: BIG_HIT.., cause: Cause::Blast(_) | Cause::Blow(_), .. }
        )
    };
    *seconds_left -= time.delta_secs();
    // The viewer who speeds the match up wants to get on.
    if events.read().filter(is_big).count() > 0 && pace.speed <= USUAL_SPEED {
        *seconds_left = HOLD_SECONDS;
    }
    if *seconds_left > 0.0 {
        pace.hurry = HELD_SPEED;
    }
}
