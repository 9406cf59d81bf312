//! Gives the match on show as many ticks as this frame covers, and passes on what happened.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::hands::Hands;
use super::repeat::Repeat;
use super::{Happened, Mover, Pace, Role, Seek, Show};
use crate::shell::toast::Toast;
use crate::worms::sim::Ticks;
use crate::worms::view::ViewSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (seek, play_ticks, report_trouble).chain().in_set(ViewSet::Tick));
}

impl Show {
    fn remember_positions(&mut self) {
        let game = self.game();
        let worms = game.worms().map(|worm| (Mover::Worm(worm.id), worm.position));
        let props = game.props().map(|prop| (Mover::Object(prop.id), prop.position));
        let shots = game.projectiles().map(|shot| (Mover::Object(shot.id), shot.position));
        self.before = worms.chain(props).chain(shots).collect();
    }

    fn tick(&mut self, hands: &mut Hands) {
        if let Some(repeat) = &mut self.repeat {
            return repeat.tick();
        }
        let controls = hands.controls(self.session.game());
        self.session.tick(controls);
        if self.role == Role::Royale {
            self.highlight.watch(&self.session);
        }
    }

    /// Between ticks: ends a repeat that is over, or begins one that the last turn earned.
    fn cue_repeat(&mut self) {
        if self.repeat.take_if(|repeat| repeat.is_over()).is_some() {
            debug!("repeat ends");
        } else if self.repeat.is_none() {
            self.repeat = self.highlight.take_repeat(&self.session);
        }
    }
}

fn play_ticks(
    time: Res<Time>,
    pace: Res<Pace>,
    mut show: ResMut<Show>,
    mut hands: ResMut<Hands>,
    mut happenings: MessageWriter<Happened>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    show.seconds_shown = pace.match_seconds(time.delta_secs());
    if show.seconds_shown > 0.0 {
        redraw.write(RequestRedraw);
    }
    if show.role == Role::Preview {
        return;
    }
    show.cue_repeat();
    show.blend += show.seconds_shown / Ticks::STEP;
    let ticks = show.blend as u32;
    show.blend = show.blend.fract();
    for remaining in (0..ticks).rev() {
        if remaining == 0 {
            show.remember_positions();
        }
        show.tick(&mut hands);
        for &event in show.game().events() {
            debug!("{event:?}");
            happenings.write(Happened(event));
        }
        // So that a frame's events are all live or all repeated.
        if show.highlight.is_due() || show.repeat.as_ref().is_some_and(Repeat::is_over) {
            show.remember_positions();
            break;
        }
    }
}

fn seek(mut requests: MessageReader<Seek>, mut show: ResMut<Show>) {
    if let Some(&Seek(turn)) = requests.read().last() {
        show.session.seek(turn);
        show.remember_positions();
        debug!("sought turn {}", show.game().turn());
    }
}

fn report_trouble(
    mut show: ResMut<Show>,
    mut toasts: MessageWriter<Toast>,
    mut told: Local<String>,
) {
    if let Some(cause) = show.session.take_recording_error().map(|error| error.to_string())
        && cause != *told
    {
        toasts.write(Toast::problem("The match goes on, but is not being saved", &cause));
        *told = cause;
    }
}
