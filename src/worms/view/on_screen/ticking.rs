//! Gives the match on screen as many ticks as this frame covers, and passes on what happened.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::input::Presses;
use worms_sim::{Match, Ticks};

use super::viewer::KeysAreFor;
use super::{CurrentSession, MatchEvent, Pace, PlayerInput, Presentation, Repeats, Smoothing};
use crate::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MatchTime>().add_message::<Seek>();
    let runs = |presentation: Res<Presentation>| !presentation.is_still;
    let play = (seek, measure_frame, play_ticks.run_if(runs), ask_for_next_frame);
    app.add_systems(Update, play.chain().in_set(ViewSet::Tick));
}

/// Asks for the start of a turn of the replay on screen.
#[derive(Message)]
pub struct Seek(pub u32);

/// The match time that this frame covers. Effects follow it, through slow motion and pauses.
#[derive(Resource, Default)]
pub struct MatchTime {
    delta_secs: f32,
    /// The player's seat said "not yet" when it was last asked.
    is_waiting: bool,
}

impl MatchTime {
    pub fn delta_secs(&self) -> f32 {
        self.delta_secs
    }
}

#[derive(SystemParam)]
struct Ticker<'w> {
    session: ResMut<'w, CurrentSession>,
    repeats: ResMut<'w, Repeats>,
    input: ResMut<'w, PlayerInput>,
    presses: ResMut<'w, Presses>,
    presentation: Res<'w, Presentation>,
}

enum AfterTick {
    GoOn,
    /// The rest of the frame's ticks were meant for something that is now over.
    EndFrame,
    Wait,
}

impl Ticker<'_> {
    fn game(&self) -> &Match {
        self.repeats.playing().unwrap_or(self.session.game())
    }

    fn tick(&mut self) -> AfterTick {
        let session = &mut self.session.0;
        let keys_were_for = KeysAreFor::now_in(session);
        if self.repeats.playing().is_some() {
            self.repeats.tick();
        } else if !session.tick(&mut *self.input) && !session.is_finished() {
            return AfterTick::Wait;
        } else if self.presentation.is_series {
            self.repeats.watch(session);
        }
        let has_control_passed = KeysAreFor::now_in(session) != keys_were_for;
        if has_control_passed {
            self.presses.interrupt();
        }
        // A frame's events are all live or all repeated.
        if has_control_passed || self.repeats.is_at_a_cut() {
            AfterTick::EndFrame
        } else {
            AfterTick::GoOn
        }
    }
}

fn seek(
    mut requests: MessageReader<Seek>,
    mut session: ResMut<CurrentSession>,
    mut smoothing: ResMut<Smoothing>,
) {
    if let Some(&Seek(turn)) = requests.read().last() {
        session.0.seek(turn);
        smoothing.start_from(session.game());
        debug!("sought turn {}", session.game().turn());
    }
}

fn measure_frame(time: Res<Time>, pace: Res<Pace>, mut match_time: ResMut<MatchTime>) {
    let seconds = pace.match_seconds(time.delta_secs());
    // A frame that ends a wait may have slept through most of its length.
    match_time.delta_secs =
        if match_time.is_waiting && seconds > 0.0 { Ticks::STEP } else { seconds };
}

fn play_ticks(
    mut ticker: Ticker,
    mut match_time: ResMut<MatchTime>,
    mut smoothing: ResMut<Smoothing>,
    mut events: MessageWriter<MatchEvent>,
) {
    ticker.repeats.cut_if_due(&ticker.session);
    let ticks = smoothing.blend + match_time.delta_secs / Ticks::STEP;
    smoothing.blend = ticks.fract();
    for remaining in (0..ticks as u32).rev() {
        if remaining == 0 {
            smoothing.start_from(ticker.game());
        }
        let after = ticker.tick();
        for &event in ticker.game().events() {
            debug!("{event:?}");
            events.write(MatchEvent(event));
        }
        match_time.is_waiting = matches!(after, AfterTick::Wait);
        if !matches!(after, AfterTick::GoOn) {
            smoothing.start_from(ticker.game());
            break;
        }
    }
    if match_time.is_waiting {
        match_time.delta_secs = 0.0;
    }
}

fn ask_for_next_frame(match_time: Res<MatchTime>, mut redraw: MessageWriter<RequestRedraw>) {
    if match_time.delta_secs > 0.0 {
        redraw.write(RequestRedraw);
    }
}
